about: Failures that are not the GPU's
facts:
  - name: exception
    type: text
    meaning: 'The leading line''s exception, such as `KeyError: ''label''`, in at most 160 characters.'
  - name: large_array
    type: size
    meaning: What one allocation of RAM that failed had asked for, if that was 10 GB or more.
  - name: last_words
    type: text
    meaning: What the program complained of just before it exited, in at most 160 characters.
  - name: file
    type: text
    meaning: The file that the leading line could not read or write.
  - name: folder
    type: text
    meaning: The folder of that file.
  - name: package
    type: text
    meaning: The package that the leading line misses, or finds in the wrong version.
  - name: mpi_call
    type: text
    meaning: The MPI function that failed.
  - name: argument
    type: text
    meaning: The kind of argument that the leading line calls invalid.
  - name: bad_access
    type: text
    meaning: AddressSanitizer's name for what the leading line reports.
  - name: server
    type: text
    meaning: The server that the leading line could not fetch from.
  - name: activation_failed
    type: text
    meaning: 'What the job''s script could not activate: conda, module or venv.'
  - name: checkpoint_prefix
    type: text
    meaning: A prefix, such as `module.`, on a checkpoint's keys that the model's lack.
  - name: model_prefix
    type: text
    meaning: One on the model's keys that the checkpoint's lack.
  - name: resized_weight
    type: text
    meaning: A weight whose shape differs between the checkpoint and the model.
  - name: crashed_in
    type: text
    meaning: The library of NVIDIA's that is at the top of a host crash's stack.
  - name: mpi_denied_access
    type: flag
    meaning: MPI crashed on memory that is mapped but may not be read, as a GPU's is.
  - name: launcher_killed
    type: number
    meaning: A process to which the job's own launcher sent SIGKILL.
  - name: pid
    type: number
    meaning: The process that the leading line names.
  - name: memory_share
    type: number
    meaning: The percentage of its host memory that the job used, in the scheduler's report.
  - name: several_tests_failed
    type: flag
    meaning: pytest counted more than one failed test, so one error may not be the whole story.
