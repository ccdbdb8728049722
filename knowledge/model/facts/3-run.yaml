about: How the run went
facts:
  - name: loss
    type: text
    meaning: The loss that a line reports. Like `step`, it is followed from line to line, and conditions cannot test it.
  - name: nan_step
    type: number
    meaning: The step at which the loss became NaN or infinite.
  - name: loss_climb_step
    type: number
    meaning: The step from which it had been more than twice its usual value.
  - name: gpu_in_use
    type: flag
    meaning: A line shows that the job got a GPU to work.
  - name: vague_exception
    type: flag
    meaning: An exception of a kind that a missing GPU or library may also give, such as a bare assertion or a use of `None`.
  - name: crashed_in_own_code
    type: flag
    meaning: The thread that crashed was in a statement of the user's, or in NumPy's mapping of a file.
  - name: ragged_batch
    type: flag
    meaning: The samples of one batch differ in size, which points to the data.
