# torch.save, torch.load and load_state_dict.
framework: pytorch
rules:
  # The writer drops errno.
  - id: pytorch.checkpoint-unwritable
    source: pytorch/pytorch caffe2/serialize/inline_container.cc
    literal: [PytorchStreamWriter failed, '. unexpected pos ']
    match: 'PytorchStreamWriter failed (?:writing|closing|finalizing)|inline_container\.cc:\d+\] \. unexpected pos \d+ vs'
    role: error
    causes: {storage.full: 88, storage.io-error: 10}
    summary: torch.save could not write the whole checkpoint, nearly always because the disk or your quota is full.
    samples:
      - 'RuntimeError: [enforce fail at inline_container.cc:778] . PytorchStreamWriter failed writing file data/41: file write failed'
      - 'RuntimeError: [enforce fail at inline_container.cc:603] . unexpected pos 704 vs 598'

  - id: pytorch.checkpoint-stream-failed
    source: pytorch/pytorch caffe2/serialize/inline_container.cc
    literal: 'basic_ios::clear'
    match: 'Error: basic_ios::clear'
    after: 'write_record|write_end_of_file|torch[/\\]serialization\.py'
    within: 8
    role: error
    nearby: true
    causes: {storage.full: 88, storage.io-error: 10}
    summary: torch.save could not write the whole checkpoint, nearly always because the disk or your quota is full.
    samples:
      - |-
        zip_file.write_record(name, storage, num_bytes)
        RuntimeError: basic_ios::clear: iostream error
    near_misses:
      - 'RuntimeError: basic_ios::clear: iostream error'

  - id: pytorch.checkpoint-no-folder
    source: pytorch/pytorch caffe2/serialize/inline_container.cc
    literal: 'Error: Parent directory '
    match: 'Parent directory (?<folder>\S+) does not exist'
    role: error
    nearby: true
    causes: {program.exception: 95}
    summary: torch.save cannot write the checkpoint, because the folder {folder} does not exist.
    actions:
      - text: Create it, or call os.makedirs before saving.
        command: mkdir -p -- {folder}
    samples:
      - 'RuntimeError: Parent directory out/run3 does not exist.'

  - id: pytorch.checkpoint-weights-only
    source: pytorch/pytorch torch/serialization.py
    literal: Weights only load failed
    unless: '(?&passed_over)'
    role: error
    nearby: true
    causes: {program.exception: 80, storage.damaged-file: 10, setup.package: 8}
    summary: torch.load refuses the checkpoint, because it holds more than tensors. That is the default since PyTorch 2.6.
    detail: Loading other objects can run any code that the file's author put there.
    actions:
      - text: If you trust the file, pass weights_only=False to torch.load. PyTorch 2.6 changed the default.
      - text: If the call is inside a library, update that library, or turn the check off for a run whose files you trust.
        command: TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1 COMMAND
      - text: Otherwise allow just the classes that the message names, with torch.serialization.add_safe_globals.
    samples:
      - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options'

  - id: pytorch.checkpoint-prefix
    source: pytorch/pytorch torch/nn/modules/module.py
    literal: Unexpected key(s) in state_dict
    match: 'Unexpected key\(s\) in state_dict: "(?<prefix>(?:module\.|_orig_mod\.)+)'
    nearby: true
    facts: {checkpoint_prefix: '{prefix}'}
    samples:
      - text: 'Unexpected key(s) in state_dict: "module.weight", "module.bias".'
        facts: {checkpoint_prefix: module.}
    near_misses:
      - 'Unexpected key(s) in state_dict: "head.weight".'

  - id: pytorch.model-prefix
    source: pytorch/pytorch torch/nn/modules/module.py
    literal: Missing key(s) in state_dict
    match: 'Missing key\(s\) in state_dict: "(?<prefix>(?:module\.|_orig_mod\.)+)'
    nearby: true
    facts: {model_prefix: '{prefix}'}
    samples:
      - text: 'Missing key(s) in state_dict: "_orig_mod.weight", "_orig_mod.bias".'
        facts: {model_prefix: _orig_mod.}

  - id: pytorch.resized-weight
    source: pytorch/pytorch torch/nn/modules/module.py
    literal: size mismatch for
    match: 'size mismatch for (?<name>[\w.]+): copying a param'
    nearby: true
    facts: {resized_weight: '{name}'}
    samples:
      - text: 'size mismatch for head.weight: copying a param with shape torch.Size([3, 768]) from checkpoint'
        facts: {resized_weight: head.weight}

  - id: pytorch.seek-before-start
    source: pytorch/pytorch torch/serialization.py, which seeks back from the end of a file that is too short
    literal: '[Errno 22] Invalid argument'
    after: 'torch\._C\.PyTorchFileReader\('
    within: 6
    role: error
    causes: {storage.damaged-file: 84}
    samples:
      - |-
        super().__init__(torch._C.PyTorchFileReader(name_or_buffer))
        OSError: [Errno 22] Invalid argument
    near_misses:
      - 'OSError: [Errno 22] Invalid argument'
