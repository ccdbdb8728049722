# Ordinary exceptions whose words point to one fix.
advice:
  # PyTorch
  - for: program.exception
    if: 'exception == *optimizer got an empty parameter list*'
    rank: 50
    does: at-frame
    text: >-
      Give the optimiser parameters that have requires_grad=True. Keep layers in an nn.ModuleList, not a plain list,
      and use a generator of parameters only once.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: optimizer got an empty parameter list
  - for: program.exception
    if: 'exception == *doesn''t match the size of optimizer''s group*|*has a different number of parameter groups*'
    rank: 50
    does: at-frame
    text: >-
      Build the optimiser over the same parameters as when the checkpoint was saved, with the same ones frozen; or
      load only the model's weights.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: loaded state dict has a different number of parameter groups
  - for: program.exception
    if: 'exception == *specified number of total steps is*'
    rank: 50
    does: at-frame
    text: >-
      Give OneCycleLR the real number of steps, counting every epoch and the last short batch, and call its step()
      once for each optimiser step.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Tried to step 11 times. The specified number of total steps is 10
  - for: program.exception
    if: 'exception == *numpy() on Tensor that requires grad*'
    rank: 50
    does: at-frame
    text: >-
      Write x.detach().cpu().numpy() at {frame|that line}.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: Can't call numpy() on Tensor that requires grad.
  - for: program.exception
    if: 'exception == *implicitly created only for scalar outputs*'
    rank: 50
    does: at-frame
    text: >-
      Reduce the loss to one number, with .mean(), before backward(). DataParallel gives one for each GPU.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: grad can be implicitly created only for scalar outputs
  - for: program.exception
    if: 'exception == *Tensor with more than one value is ambiguous*|*array with more than one element is ambiguous*'
    rank: 50
    does: at-frame
    text: >-
      At {frame|that line}, test the array with .any(), .all() or "is None". If it was meant for a loss, create the
      loss first and then call it.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: Boolean value of Tensor with more than one value is ambiguous
  - for: program.exception
    if: 'exception == *batch must contain tensors*'
    rank: 50
    does: at-frame
    text: >-
      Have the data set return only tensors, arrays, numbers and strings. Convert images to tensors, and drop the
      samples that are None in a collate_fn.
    samples:
      - |
        Traceback (most recent call last):
        TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class 'NoneType'>
  - for: program.exception
    if: 'exception == *storage that is not resizable*|*list of batch should be of equal size*'
    rank: 50
    does: at-frame
    text: >-
      Resize, crop or pad the samples to the same size, in the data set or in a collate_fn.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: Trying to resize storage that is not resizable
  - for: program.exception
    if: 'exception == *DataLoader timed out after*'
    rank: 50
    does: at-frame
    text: >-
      Run with num_workers=0 to see which sample is slow to load. If loading is only slow, raise the DataLoader's
      timeout.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: DataLoader timed out after 60 seconds
  - for: program.exception
    if: 'exception == KeyError: ''LOCAL_RANK''|KeyError: ''RANK''|KeyError: ''WORLD_SIZE''|KeyError: ''MASTER_ADDR'''
    rank: 50
    does: at-frame
    text: >-
      Start the script with torchrun, which sets that variable. For one GPU, give it --nproc_per_node=1.
    samples:
      - |
        Traceback (most recent call last):
        KeyError: 'LOCAL_RANK'
  - for: program.exception
    if: 'exception == KeyError: ''SLURM_*'
    rank: 50
    does: at-frame
    text: >-
      Start the script with srun, which sets that variable. Only --array sets those of an array, and only
      --cpus-per-task its own.
    samples:
      - |
        Traceback (most recent call last):
        KeyError: 'SLURM_PROCID'

  # Libraries for training
  - for: program.exception
    if: 'exception == *Early stopping conditioned on metric*|*could not find the monitored key*'
    rank: 50
    does: at-frame
    text: >-
      Set monitor= to one of the names that the message lists, or log a metric of that name in the validation step.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: Early stopping conditioned on metric `val_loss` which is not available.
  - for: program.exception
    if: 'exception == *Unable to create tensor, you should probably activate*'
    rank: 50
    does: at-frame
    text: >-
      Pass padding=True and truncation=True to the tokenizer, and remove the columns that hold text or nested lists
      before batching.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Unable to create tensor, you should probably activate truncation and/or padding
  - for: program.exception
    if: 'exception == *not found in the base model*'
    rank: 50
    does: at-frame
    text: >-
      Print the model, and put the names of its own layers in target_modules; or set it to "all-linear".
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Target modules {'q_proj'} not found in the base model.
  - for: program.exception
    if: 'exception == *No valid checkpoint found in output directory*'
    rank: 50
    does: at-frame
    text: >-
      Resume only if there is a checkpoint: leave resume_from_checkpoint unset for the first run.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: No valid checkpoint found in output directory (out)
  - for: program.exception
    if: 'exception == *requires the save and eval strategy to match*'
    rank: 50
    does: at-frame
    text: >-
      Give eval_strategy and save_strategy the same value.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: --load_best_model_at_end requires the save and eval strategy to match, but found
  - for: program.exception
    if: 'exception == *tokenizer.chat_template is not set*'
    rank: 50
    does: at-frame
    text: >-
      Use the model's instruct or chat variant, or set tokenizer.chat_template. A base model has no template.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Cannot use chat template functions because tokenizer.chat_template is not set
  - for: program.exception
    if: 'exception == *Input length of*but `max_length` is set to*'
    rank: 50
    does: at-frame
    text: >-
      Pass max_new_tokens to generate(), in place of max_length, which counts the prompt too.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Input length of input_ids is 300, but `max_length` is set to 20.
  - for: program.exception
    if: 'exception == *longer than the maximum model length*|*maximum context length is*'
    rank: 50
    does: at-frame
    text: >-
      Shorten the prompt or ask for fewer new tokens. If the model allows more, raise the server's limit
      (max_model_len in vLLM).
    samples:
      - |
        Traceback (most recent call last):
        ValueError: The decoder prompt (length 5000) is longer than the maximum model length of 4096.

  # Services
  - for: program.exception
    if: 'exception == *RateLimitError*'
    rank: 50
    does: at-frame
    text: >-
      Send fewer requests at a time, and try again after a growing pause. If the message speaks of a quota, the
      account has run out.
    samples:
      - |
        Traceback (most recent call last):
        openai.RateLimitError: Error code: 429 - {'error': {'message': 'slow down'}}
  - for: program.exception
    if: 'exception == *AuthenticationError: Error code: 401*'
    rank: 50
    does: at-frame
    text: >-
      Give the job a valid key, such as OPENAI_API_KEY, for the server that it talks to.
    samples:
      - |
        Traceback (most recent call last):
        openai.AuthenticationError: Error code: 401 - {'error': {'message': 'no'}}
  - for: program.exception
    if: 'exception == *APIConnectionError: Connection error*'
    rank: 50
    does: at-frame
    text: >-
      Check base_url, and that the server there has finished starting. Compute nodes often cannot reach the internet.
    samples:
      - |
        Traceback (most recent call last):
        openai.APIConnectionError: Connection error.
  - for: program.exception
    if: 'exception == *OperationalError: database is locked*'
    rank: 50
    does: at-frame
    text: >-
      Give each process a database file of its own, or use a database server. SQLite's locks often fail on a shared
      file system.
    samples:
      - |
        Traceback (most recent call last):
        sqlite3.OperationalError: database is locked

  # Data
  - for: program.exception
    if: 'exception == *is not JSON serializable*'
    rank: 50
    does: at-frame
    text: >-
      Convert the value before it is written at {frame|that line}, with .item() or .tolist(); or pass default=str.
    samples:
      - |
        Traceback (most recent call last):
        TypeError: Object of type float32 is not JSON serializable
  - for: program.exception
    if: 'exception == *could not be broadcast together*|*cannot reshape array of size*|*inconsistent numbers of samples*|*mismatch in its core dimension*'
    rank: 50
    does: at-frame
    text: >-
      Print .shape of each array at {frame|that line}, and compare it with the sizes in the message.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: operands could not be broadcast together with shapes (24,) (48,)
  - for: program.exception
    if: 'exception == *has an inhomogeneous shape*'
    rank: 50
    does: at-frame
    text: >-
      Pad the items to one length before making an array of them, or pass dtype=object.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions.
  - for: program.exception
    if: 'exception == *LinAlgError: Singular matrix*|*LinAlgError: Matrix is not positive definite*'
    rank: 50
    does: at-frame
    text: >-
      Add a small value to the matrix's diagonal, and look for rows or columns that are constant or repeated.
    samples:
      - |
        Traceback (most recent call last):
        numpy.linalg.LinAlgError: Singular matrix
  - for: program.exception
    if: 'exception == *cannot be loaded when allow_pickle=False*'
    rank: 50
    does: at-frame
    text: >-
      If you trust the file, pass allow_pickle=True to np.load.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Object arrays cannot be loaded when allow_pickle=False
  - for: program.exception
    if: 'exception == *could not convert string to float*|*Unable to parse string*'
    rank: 50
    does: at-frame
    text: >-
      Find that value in the input, and mend or drop its row. It may be a heading, a decimal comma or a word for
      "missing".
    samples:
      - |
        Traceback (most recent call last):
        ValueError: could not convert string to float: 'unknown'
  - for: program.exception
    if: 'exception == *Error tokenizing data*'
    rank: 50
    does: at-frame
    text: >-
      Look at the line of the file that the message names. Pass the right sep= to read_csv, or on_bad_lines="warn".
    samples:
      - |
        Traceback (most recent call last):
        pandas.errors.ParserError: Error tokenizing data. C error: Expected 3 fields in line 5, saw 4
  - for: program.exception
    if: 'exception == *No columns to parse from file*'
    rank: 50
    does: at-frame
    text: >-
      The file is empty. Check the step that writes it, which may not have finished.
    samples:
      - |
        Traceback (most recent call last):
        pandas.errors.EmptyDataError: No columns to parse from file
  - for: program.exception
    if: 'exception == *''DataFrame'' object has no attribute ''append''*'
    rank: 50
    does: at-frame
    text: >-
      Use pd.concat: pandas 2 has removed DataFrame.append.
    samples:
      - |
        Traceback (most recent call last):
        AttributeError: 'DataFrame' object has no attribute 'append'
  - for: program.exception
    if: 'exception == *Only one class*present in y_true*'
    rank: 50
    does: at-frame
    text: >-
      Compute the score over the whole set, not a batch, and stratify the split so that each part has both classes.
    samples:
      - |
        Traceback (most recent call last):
        ValueError: Only one class present in y_true. ROC AUC score is not defined in that case.
  - for: program.exception
    if: 'exception == *!_src.empty()*|*!ssize.empty()*'
    rank: 50
    does: at-frame
    text: >-
      Print the path of the image that is used at {frame|that line}. cv2.imread gives None, and no error, for a file
      that it cannot read.
    samples:
      - |
        Traceback (most recent call last):
        cv2.error: OpenCV(4.8.0) color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'

  # Processes
  - for: program.exception
    if: 'exception == *daemonic processes are not allowed to have children*'
    rank: 50
    does: at-frame
    text: >-
      Start processes at one level only: set num_workers=0 or n_jobs=1 inside a pool's or a loader's workers.
    samples:
      - |
        Traceback (most recent call last):
        AssertionError: daemonic processes are not allowed to have children
  - for: program.exception
    if: 'exception == *main thread is not in main loop*'
    rank: 50
    does: at-frame
    text: >-
      Have Matplotlib draw to files, by setting MPLBACKEND=Agg in the job.
    samples:
      - |
        Traceback (most recent call last):
        RuntimeError: main thread is not in main loop
  - for: program.exception
    if: 'exception == *Device or resource busy*.nfs*|*Directory not empty*'
    rank: 50
    does: at-frame
    text: >-
      Close the files in that folder before removing it, and have only one rank remove it.
    samples:
      - |
        Traceback (most recent call last):
        OSError: [Errno 39] Directory not empty: 'out/checkpoint-5'
