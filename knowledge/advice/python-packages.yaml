# Errors that come from packages whose versions do not go together.
advice:
  - name: update-failing-project
    if: failing_package == triton|torchvision|torchaudio|xformers
    does: update
    text: Install the release of {failing_project} that goes with your PyTorch, or upgrade both together.
  - name: update-failing-project
    if: failing_package == flash-attn
    does: update
    text: Update FlashAttention, built against the installed PyTorch.
    command: pip install -U --no-build-isolation flash-attn
  - name: update-failing-project
    if: [failing_package == lightning, calls == pytorch_lightning/*]
    does: update
    text: Update Lightning, in which the error arose. If an update began this, downgrade it to the version before.
    command: pip install -U pytorch-lightning
  - name: update-failing-project
    if: failing_package == unsloth*
    does: update
    text: Update Unsloth, with unsloth_zoo.
    command: pip install -U unsloth unsloth_zoo
  - name: update-failing-project
    if: '!failing_package == numpy'
    does: update
    text: >-
      Update {failing_project}, in which the error arose. If an update began this, downgrade {failing_project} to
      the version before.
    command: pip install -U {failing_package}
  - name: update-failing-project
    if: '!failing_package'
    does: update
    text: >-
      Update {failing_project}, in which the error arose. If an update began this, downgrade {failing_project} to the version
      before.

  # With no frame of the user's in the traceback, there is nothing of theirs to correct.
  - for: [program.bad-argument, program.launch-config, program.unsupported-op]
    if: ['!frame', message == *same device*|*invalid configuration*|*same dtype*|*scalar type*]
    rank: 61
    use: update-failing-project
    samples:
      - |
        Traceback (most recent call last):
          File "/env/lib/python3.11/site-packages/transformers/models/bert/modeling_bert.py", line 9, in forward
        RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  - for: program.exception
    if: '!frame'
    rank: 29
    use: update-failing-project
  - for: [program.launch-config, program.unsupported-op, program.host-crash]
    rank: 30
    use: update-failing-project
  # A library of arrays that refuses the user's own call is right to.
  - for: program.bad-argument
    if: '!failing_project == JAX|Keras|TensorFlow|pandas|dask|xarray|scipy|sklearn|scikit-learn'
    rank: 30
    use: update-failing-project
  - for: program.bad-argument
    rank: 19
    use: update-failing-project

  # It holds GPU code of its own, or looks for CUDA's libraries by itself.
  - for: [build.arch-unsupported, setup.library-missing, setup.device-index]
    rank: 35
    use: update-failing-project
  # PyTorch itself has code for the GPU, and what is installed as a package has no source folder to build in.
  - for: build.arch-unsupported
    if: [framework == pytorch, arch_fit == ok, '!failing_package == torch*|transformers|diffusers|accelerate|peft|lightning']
    rank: 49
    use: update-failing-project
    samples:
      - |
        GPU: NVIDIA GeForce RTX 5080
        ['sm_75', 'sm_80', 'sm_90', 'sm_120', 'compute_120']
        Traceback (most recent call last):
          File "/work/fit.py", line 9, in main
          File "/env/lib/python3.11/site-packages/fastconv/ops.py", line 9, in convolve
        RuntimeError: CUDA error: no kernel image is available for execution on the device
  - for: [setup.library-mismatch, build.arch-unsupported, setup.cpu-only-build, program.unsupported-op]
    if: message == *No operator found for `memory_efficient*
    rank: 58
    text: Or uninstall xformers, so that PyTorch's own attention is used.
    command: pip uninstall -y xformers

  # A library that trips over its own code, or over another's, is rarely being misused.
  - for: program.exception
    if:
      - message == *AttributeError*|*NameError*|*UnboundLocalError*|*ImportError*|*NotImplementedError*|*values to unpack*|*positional argument*|*unexpected keyword*
      - '!last_call == *:__getattr__|*:__getattribute__|*:wrapper|*:wrapped*|*:inner*'
    rank: 43
    use: update-failing-project
    samples:
      - |
        Traceback (most recent call last):
          File "/work/fit.py", line 9, in main
          File "/env/lib/python3.11/site-packages/peft/tuners/lora/layer.py", line 9, in forward
        AttributeError: 'Linear' object has no attribute 'base'
  # A module's __getattr__ raises for whoever asked. If that was a library, the attribute is one of its own.
  - for: program.exception
    if: [message == *AttributeError*, 'last_call == torch/nn/modules/module.py:__getattr__']
    rank: 43
    use: update-failing-project
    samples:
      - |
        Traceback (most recent call last):
          File "/work/fit.py", line 9, in main
          File "/env/lib/python3.11/site-packages/deepspeed/runtime/zero/hooks.py", line 9, in forward
          File "/env/lib/python3.11/site-packages/torch/nn/modules/module.py", line 9, in __getattr__
        AttributeError: 'Linear' object has no attribute 'ds_count'
  - for: program.exception
    if:
      - message == *TypeError*|*KeyError*|*AssertionError*|*IndexError*|*RuntimeError*
      - '!failing_package == datasets|keras|tensorflow|jax|numba|ray|lightning|huggingface_hub'
      - '!failing_project == pandas|h5py|sklearn|scikit-learn|scipy|pyarrow|xarray|PIL|Pillow'
      - '!last_call == torch/*|*:__getitem__'
    rank: 30
    use: update-failing-project
    samples:
      - |
        Traceback (most recent call last):
          File "/work/fit.py", line 9, in main
          File "/env/lib/python3.11/site-packages/trl/trainer/utils.py", line 9, in pad
        TypeError: 'int' object is not iterable
  - for: program.exception
    if:
      - message == *unexpected keyword argument*
      - '!failing_package'
      - last_call == torch/*|*:wrapper|*:wrapped*|*:inner*
    rank: 44
    text: >-
      Upgrade the library that is called at {frame|the line shown above}, or rename or remove that argument. The code
      was written for another version of it.
    samples:
      - |
        Traceback (most recent call last):
          File "/work/fit.py", line 9, in main
          File "/env/lib/python3.11/site-packages/torch/optim/optimizer.py", line 9, in wrapper
        TypeError: step() got an unexpected keyword argument 'scale'

  # An import that fails because a name has moved. The package is one of a fixed list, never any that the log names.
  - for: setup.package
    if:
      - root == package.name-missing|package.part-missing|package.attribute-missing
      - failing_package
      - '!last_call == {package}/*'
      - '!failing_package == {package}|torchvision|torchaudio|xformers|triton|flash-attn|numpy'
      - package == transformers|diffusers|accelerate|peft|trl|huggingface_hub|datasets|tokenizers|safetensors|timm|pydantic|typing_extensions|keras
    rank: 63
    does: update
    text: >-
      Upgrade {failing_project} and {package} together, so that their versions match. If both are the latest already,
      downgrade {package}.
    command: pip install -U {failing_package} {package}
    samples:
      - |
        Traceback (most recent call last):
          File "/env/lib/python3.11/site-packages/peft/peft_model.py", line 9, in <module>
        ImportError: cannot import name 'AcmeCache' from 'transformers' (unknown location)
  - for: setup.package
    if: [root == package.name-missing|package.part-missing|package.attribute-missing, package == torch, failing_package]
    rank: 62
    does: update
    text: Upgrade PyTorch, or install the release of {failing_project} that was made for the PyTorch you have.
    samples:
      - |
        Traceback (most recent call last):
          File "/env/lib/python3.11/site-packages/diffusers/utils/torch_utils.py", line 9, in <module>
        AttributeError: module 'torch' has no attribute 'acme'
  - for: setup.package
    if:
      - root == package.name-missing|package.part-missing
      - last_call == {package}/*
      - '!last_call == *:__getattr__'
      - '!package == torch*'
    rank: 61
    does: update
    text: >-
      Uninstall {package} and install it again: it cannot import a part of itself, so files of two versions are mixed.
      In a notebook, first try restarting the kernel.
    samples:
      - |
        Traceback (most recent call last):
          File "/env/lib/python3.11/site-packages/scipy/linalg/__init__.py", line 9, in <module>
        ImportError: cannot import name 'acme' from 'scipy._lib' (unknown location)
  - for: setup.package
    if:
      - root == package.name-missing|package.part-missing|package.attribute-missing
      - package == transformers|diffusers|accelerate|peft|trl|huggingface_hub|datasets|timm|typing_extensions|pydantic
    rank: 61
    does: update
    text: >-
      Upgrade {package}, if the code that uses it is recent. If the code is old, downgrade {package} to the version in
      its requirements instead.
    command: pip install -U {package}
    samples:
      - 'ImportError: cannot import name ''AcmeModel'' from ''transformers'' (unknown location)'
