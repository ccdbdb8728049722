# PyTorch looks for a driver and a GPU, and checks that it has code for that GPU.
framework: pytorch
rules:
  # Since release 2.7 this goes by the build; before, by the devices present.
  - id: pytorch.no-accelerator
    source: pytorch/pytorch aten/src/ATen/DeviceAccelerator.cpp
    literal: Cannot access accelerator device when none is available
    role: error
    causes: {setup.cpu-only-build: 72, setup.no-device: 24}
    samples: ['RuntimeError: Cannot access accelerator device when none is available.']

  - id: pytorch.device-count-failed
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: [Unexpected error from cudaGetDeviceCount, might have already set an error]
    match: 'already set an error\? Error (?<code>\d+)'
    role: status
    library: cudart
    samples:
      - 'UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized'

  - id: pytorch.device-count-failed-cut
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: Unexpected error from cudaGetDeviceCount
    role: symptom
    causes: {driver.version-mismatch: 45, driver.fabric-manager: 15, driver.bad-state: 15, setup.no-device: 12}
    priority: 18
    samples:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling'

  - id: pytorch.device-count-no-memory
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: 'already set an error? Error 2:'
    role: error
    causes: {driver.bad-state: 35, memory.host: 25, driver.version-mismatch: 12, memory.device: 12, setup.no-device: 10}
    priority: 55
    actions:
      - text: CUDA could not even start, so a smaller batch will not help. Lift any limit on virtual memory; under WSL with several GPUs, try one at a time with CUDA_VISIBLE_DEVICES.
        command: ulimit -v unlimited
    samples:
      - 'Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 2: out of memory'

  - id: pytorch.device-count-bad-ordinal
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: 'already set an error? Error 101:'
    role: error
    causes: {setup.device-index: 35, driver.bad-state: 22, hardware.gpu-lost: 20, setup.no-device: 15}
    priority: 55
    actions:
      - text: 'Check that CUDA_VISIBLE_DEVICES names no GPU twice, and that nvidia-smi lists as many GPUs as lspci: one card that failed to start hides them all.'
        command: 'nvidia-smi -L; lspci -d 10de:'
    samples:
      - 'Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 101: invalid device ordinal'

  - id: pytorch.device-count-no-symbol
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: 'already set an error? Error 500:'
    role: error
    causes: {driver.version-mismatch: 70, setup.no-device: 15, setup.library-mismatch: 10}
    priority: 55
    summary: 'The container got only part of the driver''s libraries: its runtime is older than the Windows driver.'
    actions:
      - text: Update Docker Desktop, or the NVIDIA Container Toolkit inside WSL.
    samples:
      - 'Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 500: named symbol not found'

  - id: pytorch.no-driver
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: Found no NVIDIA driver on your system
    role: error
    causes: {setup.no-device: 52, driver.not-loaded: 44}
    actions:
      - if: '!container'
        text: >-
          Install the NVIDIA driver and reboot; in a container, start it with --gpus all instead. This must list the GPU
          where the job runs.
        command: nvidia-smi
      - if: container
        text: Start the container with --gpus all, on a host where nvidia-smi works. During an image build there is no GPU.
      - text: If the machine has no NVIDIA GPU, as on a login node, ask for a GPU node or set the program's device to the CPU.
    samples:
      - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from'
      - 'Found no NVIDIA driver on your system. Please check that you'

  - id: pytorch.driver-too-old
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: NVIDIA driver on your system is too old
    role: error
    causes: {driver.too-old: 97}
    samples:
      - 'UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver'

  - id: pytorch.driver-found
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: is too old (found version
    match: 'found version (?<major>\d{1,2})0(?<minor>\d)0\)'
    facts: {driver_cuda: '{major}.{minor}'}
    samples:
      - text: 'The NVIDIA driver on your system is too old (found version 10010).'
        facts: {driver_cuda: '10.1'}
      - text: 'The NVIDIA driver on your system is too old (found version 9000).'
        facts: {driver_cuda: '9.0'}

  - id: pytorch.driver-init-failed
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: CUDA driver initialization failed, you might not
    role: symptom
    causes: {setup.no-device: 30, program.fork: 25, driver.bad-state: 22, driver.version-mismatch: 8, driver.fabric-manager: 8}
    samples:
      - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'

  - id: pytorch.unknown-error-at-start
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: CUDA unknown error - this may be due to
    role: error
    causes: {driver.bad-state: 80, setup.no-device: 9, driver.not-loaded: 4, hardware.gpu-lost: 3}
    summary: 'The driver is loaded but CUDA cannot start. Despite the message, CUDA_VISIBLE_DEVICES is rarely why: suspend or a missing nvidia_uvm is.'
    samples:
      - 'UserWarning: CUDA initialization: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start. Setting the available devices to be zero.'

  - id: pytorch.no-gpus
    source: pytorch/pytorch c10/cuda/CUDAFunctions.cpp
    literal: No CUDA GPUs are available
    role: error
    causes: {setup.no-device: 82, setup.device-index: 7, driver.not-loaded: 6, driver.bad-state: 3}
    actions:
      - if: scheduler
        text: 'Request a GPU for the job, such as --gres=gpu:1 in Slurm, and leave CUDA_VISIBLE_DEVICES as the scheduler sets it.'
      - if: '!scheduler'
        text: Set CUDA_VISIBLE_DEVICES to a GPU that exists, in the script too, and start a container with --gpus all. An empty value, or an index that this machine lacks, hides every GPU.
        command: 'echo "$CUDA_VISIBLE_DEVICES"; nvidia-smi -L'
    samples:
      - 'RuntimeError: No CUDA GPUs are available'

  - id: pytorch.fork
    source: pytorch/pytorch torch/cuda/__init__.py
    literal: re-initialize CUDA in forked subprocess
    role: error
    causes: {program.fork: 99}
    actions:
      - text: Call torch.multiprocessing.set_start_method('spawn') first, or keep CUDA out of the parent and out of the dataset's __getitem__.
        does: spawn
    samples:
      - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the ''spawn'' start method'

  - id: pytorch.fork-autograd
    source: pytorch/pytorch
    literal: in combination with fork-based multiprocessing
    role: error
    causes: {program.fork: 96}
    samples:
      - 'RuntimeError: Unable to handle autograd''s threading in combination with fork-based multiprocessing.'

  - id: pytorch.init-error-in-worker
    source: pytorch/pytorch
    literal: initialization error
    match: '(?i)cuda'
    after: 'Caught \w+ in DataLoader worker|_worker_loop|multiprocessing[/\\](?:pool|popen_fork)\.py|Process ForkPoolWorker'
    within: 30
    role: error
    causes: {program.fork: 94}
    priority: 55
    summary: A forked worker used CUDA after its parent had started it.
    actions:
      - text: Keep the dataset's tensors on the CPU and move each batch in the training loop, or start the workers with spawn.
    samples:
      - |-
        RuntimeError: Caught RuntimeError in DataLoader worker process 0.
        Original Traceback (most recent call last):
        RuntimeError: CUDA error: initialization error

  - id: pytorch.nvml-unavailable
    source: pytorch/pytorch
    literal: Can't initialize NVML
    role: symptom
    causes: {setup.no-device: 48, driver.version-mismatch: 22, driver.not-loaded: 20, hardware.gpu-lost: 5}
    samples:
      - '/opt/venv/lib/python3.10/site-packages/torch/cuda/__init__.py:611: UserWarning: Can''t initialize NVML'

  - id: pytorch.cpu-only
    source: pytorch/pytorch
    literal:
      - Torch not compiled with CUDA enabled
      - PyTorch is not linked with support for cuda
      - PyTorch was compiled without CUDA support
      - Cannot initialize CUDA without ATen_cuda library
      - without ATen_cuda library
    unless: '^raise AssertionError'
    role: error
    causes: {setup.cpu-only-build: 98}
    summary: This PyTorch was built without CUDA.
    samples:
      - 'AssertionError: Torch not compiled with CUDA enabled'
      - 'RuntimeError: PyTorch is not linked with support for cuda devices'

  - id: pytorch.cpu-only-attribute
    source: pytorch/pytorch
    literal:
      - has no attribute '_cuda_
      - torch.cuda.FloatTensor not available
      - Tried to instantiate dummy base class
      - libcudart functions unavailable
      - torch.cuda.Stream requires CUDA support
    role: error
    causes: {setup.cpu-only-build: 95}
    summary: This PyTorch was built without CUDA.
    samples:
      - 'AttributeError: module ''torch._C'' has no attribute ''_cuda_setDevice'''
      - 'RuntimeError: torch.cuda.Stream requires CUDA support'
      - 'TypeError: type torch.cuda.FloatTensor not available. Torch not compiled with CUDA'

  - id: pytorch.no-cuda-backend
    source: pytorch/pytorch
    literal: with arguments from the 'CUDA' backend
    match: 'Could not run ''aten::(?:empty|_to_copy|zeros|ones)'
    role: error
    causes: {setup.cpu-only-build: 82, program.unsupported-op: 12}
    samples:
      - 'NotImplementedError: Could not run ''aten::empty_strided'' with arguments from the ''CUDA'' backend. This could be because the operator doesn''t exist for this backend'

  - id: pytorch.load-without-gpu
    source: pytorch/pytorch
    literal: Attempting to deserialize object on a CUDA device
    role: error
    causes: {setup.no-device: 48, setup.cpu-only-build: 36, driver.not-loaded: 8, driver.too-old: 4}
    summary: The checkpoint holds GPU tensors, and PyTorch sees no GPU here.
    actions:
      - text: 'To run on the CPU, pass map_location=''cpu'' to torch.load.'
      - text: 'To use the GPU, see whether this PyTorch has CUDA: None means that it has not.'
        command: 'python -c "import torch; print(torch.version.cuda)"'
    samples:
      - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'

  - id: pytorch.load-on-missing-gpu
    source: pytorch/pytorch
    literal: Attempting to deserialize object on CUDA device
    match: 'on CUDA device (?<wanted>\d+) but torch\.cuda\.device_count\(\) is (?<count>[1-9]\d*)'
    role: error
    causes: {setup.device-index: 96}
    summary: 'The checkpoint was saved from GPU {wanted}, but this process sees only {count}.'
    actions:
      - text: Pass map_location='cuda:0' to torch.load.
    samples:
      - 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1. Please use torch.load with map_location'

  - id: pytorch.load-with-zero-gpus
    source: pytorch/pytorch
    literal: torch.cuda.device_count() is 0
    role: error
    causes: {setup.no-device: 82, setup.device-index: 12}
    samples:
      - 'RuntimeError: Attempting to deserialize object on CUDA device 0 but torch.cuda.device_count() is 0.'

  - id: pytorch.invalid-device-id
    source: pytorch/pytorch
    literal:
      - Invalid device id
      - device >= 0 && device < num_gpus
      - Invalid device argument
      - is not recognized, available devices are
    match: 'Error: Invalid device id|num_gpus.? INTERNAL ASSERT|Invalid device argument \d|Device \S+ is not recognized'
    role: error
    causes: {setup.device-index: 93, setup.no-device: 5}
    actions:
      - text: GPUs count from 0 among those in CUDA_VISIBLE_DEVICES. Set that variable before importing torch.
    samples:
      - 'AssertionError: Invalid device id'
      - 'torch.cuda.DeferredCudaCallError: CUDA call failed lazily at initialization with error: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "../aten/src/ATen/cuda/CUDAContext.cpp":50'

  - id: pytorch.invalid-device-string
    source: pytorch/pytorch
    literal: [Invalid device string, Device index must not be negative, 'Expected a cuda device, but got']
    role: error
    causes: {program.bad-argument: 50, setup.device-index: 35, program.exception: 12}
    samples:
      - 'RuntimeError: Invalid device string: ''cuda:0,1'''

  - id: pytorch.deferred-call
    source: pytorch/pytorch
    literal: [CUDA call failed lazily at initialization, CUDA call was originally invoked at]
    role: echo
    priority: 15
    samples:
      - 'CUDA call was originally invoked at:'

  - id: pytorch.autocast-without-gpu
    source: pytorch/pytorch
    literal: [but CUDA is not available. Disabling, is set as true but no accelerator is found]
    role: warning
    causes: {setup.no-device: 40, setup.cpu-only-build: 40}
    reason: Mixed precision or pinned memory is switched off because PyTorch sees no GPU; the program goes on with the CPU.
    samples:
      - 'UserWarning: User provided device_type of ''cuda'', but CUDA is not available. Disabling'
      - 'UserWarning: torch.cuda.amp.GradScaler is enabled, but CUDA is not available. Disabling.'

  - id: pytorch.thc-check
    source: pytorch/pytorch
    literal: THCudaCheck FAIL
    match: 'THCudaCheck FAIL file=.{1,300} error=(?<code>\d+)'
    role: status
    library: cudart
    samples:
      - 'THCudaCheck FAIL file=/pytorch/aten/src/THC/generic/THCStorage.cu line=58 error=2 : out of memory'

  - id: pytorch.thc-turing-on-cuda-9
    source: pytorch/pytorch
    literal: THCGeneral.cpp
    match: 'line=(?:663|405|383) error=11 : invalid argument|error \(11\) : invalid argument at \S+THCGeneral\.cpp'
    role: symptom
    causes: {build.arch-unsupported: 82, setup.library-mismatch: 8}
    priority: 55
    summary: This PyTorch was built with CUDA 9 or older, which does not know RTX cards.
    samples:
      - 'THCudaCheck FAIL file=/pytorch/aten/src/THC/THCGeneral.cpp line=405 error=11 : invalid argument'

  - id: pytorch.capability-incompatible
    source: pytorch/pytorch
    literal: is not compatible with the current PyTorch
    role: error
    causes: {build.arch-unsupported: 97}
    samples:
      - 'NVIDIA GeForce RTX 5070 Ti with CUDA capability sm_120 is not compatible with the current PyTorch installation.'

  - id: pytorch.capability-of-gpu
    source: pytorch/pytorch
    literal: with CUDA capability sm_
    match: '(?:^|Warning: )(?<name>[A-Z][\w -]{2,60}) with CUDA capability sm_(?<major>\d{1,2})(?<minor>\d) is not'
    facts: {gpu_name: '{name}', gpu_cc: '{major}.{minor}'}
    samples:
      - text: 'GeForce RTX 3080 with CUDA capability sm_86 is not compatible with the current PyTorch installation.'
        facts: {gpu_name: 'GeForce RTX 3080', gpu_cc: '8.6'}

  - id: pytorch.built-capabilities
    source: pytorch/pytorch
    literal: install supports CUDA capabilities
    match: 'supports CUDA capabilities (?<archs>(?:sm|compute)_\w+(?: (?:sm|compute)_\w+)*)'
    facts: {built_archs: '{archs}'}
    samples:
      - text: 'The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70 compute_37.'
        facts: {built_archs: 'sm_37 sm_50 sm_60 sm_70 compute_37'}

  - id: pytorch.arch-list
    source: what torch.cuda.get_arch_list() returns, as Python prints it
    literal: "['sm_"
    nearby: true
    match: '\[(?<archs>''sm_\d+a?''(?:, ''(?:sm|compute)_\d+a?''){2,})\]'
    facts: {built_archs: '{archs}'}
    samples:
      - "(12, 0) ['sm_75', 'sm_80', 'sm_90', 'sm_120', 'compute_120']"
    near_misses:
      - "targets: ['sm_90a']"

  - id: pytorch.found-gpu
    source: pytorch/pytorch
    literal: [which is of cuda capability, which is of compute capability]
    match: 'Found GPU(?<gpu>\d+) (?<name>.{3,60}) which is of (?:cuda|compute) capability (?:\(CC\) )?(?<cc>\d+\.\d)'
    gpu: opens
    facts: {gpu_name: '{name}', gpu_cc: '{cc}'}
    samples:
      - text: 'Found GPU0 Tesla K40c which is of cuda capability 3.5.'
        facts: {gpu_name: 'Tesla K40c', gpu_cc: '3.5'}

  - id: pytorch.capability-out-of-range
    source: pytorch/pytorch
    literal: [which is of cuda capability, which is of compute capability]
    match: 'Found GPU\S+ .{2,60} which is of (?:cuda|compute) capability'
    unless: 'capability (?:\(CC\) )?(?:12\.[1-9]|10\.3|8\.9)'
    role: error
    causes: {build.arch-unsupported: 93}
    samples:
      - 'Found GPU0 GeForce GT 730 which is of cuda capability 3.5.'
      - 'UserWarning: Found GPU1 Tesla P40 which is of compute capability (CC) 6.1.'
    near_misses:
      - 'Found GPU0 NVIDIA Example which is of cuda capability 12.1.'

  # A build that really lacks this major version also prints "is not compatible with the current PyTorch installation".
  - id: pytorch.capability-newer-minor
    source: pytorch/pytorch
    literal: [which is of cuda capability, which is of compute capability]
    match: 'Found GPU\d+ .{2,60} which is of (?:cuda|compute) capability (?:\(CC\) )?(?:12\.[1-9]|10\.3|8\.9)'
    role: warning
    causes: {build.arch-unsupported: 25}
    reason: Code for an earlier minor version of the same architecture runs on this GPU; PyTorch's check is too strict.
    samples:
      - 'UserWarning: Found GPU1 NVIDIA B300 SXM6 AC which is of cuda capability 10.3.'

  - id: pytorch.gpu-too-old
    source: pytorch/pytorch
    literal:
      - PyTorch no longer supports this GPU
      - The minimum cuda capability supported by this library
      - The minimum cuda capability that we support
    role: error
    causes: {build.arch-unsupported: 97}
    summary: This GPU is older than any that this PyTorch has code for.
    samples:
      - 'PyTorch no longer supports this GPU because it is too old.'

  - id: pytorch.cuda-too-old-for-gpu
    source: pytorch/pytorch
    literal: which requires CUDA_VERSION >=
    role: warning
    causes: {build.arch-unsupported: 80}
    reason: This PyTorch predates the GPU. Its own kernels are translated at start-up, but cuDNN and cuBLAS may fail.
    samples:
      - 'UserWarning: Found GPU0 GeForce RTX 2070 which requires CUDA_VERSION >= 9000 for'

  - id: pytorch.shutdown-warning
    source: pytorch/pytorch
    literal:
      - 'CUDA warning: driver shutting down'
      - Producer process has been terminated before all shared CUDA tensors
      - Producer process tried to deallocate over
    role: harmless
    priority: 60
    reason: The process was already exiting and released GPU objects late. If it failed, the reason is further up.
    samples:
      - '[W CUDAGuardImpl.h:46] Warning: CUDA warning: driver shutting down (function getDevice)'
      - '[W CudaIPCTypes.cpp:16] Producer process has been terminated before all shared CUDA tensors released. See Note [Sharing CUDA tensors]'

  - id: pytorch.no-context-yet
    source: pytorch/pytorch
    literal: but there was no current CUDA context
    role: harmless
    reason: PyTorch sets the context itself and carries on.
    samples:
      - 'UserWarning: Attempting to run cuBLAS, but there was no current CUDA context! Attempting to set the primary context...'

  - id: pytorch.performance-hint
    source: pytorch/pytorch
    literal:
      - TensorFloat32 tensor cores for float32
      - There is an imbalance between your GPUs
      - not part of single contiguous chunk of memory
      - that has Tensor Cores. To properly utilize
      - The pynvml package is deprecated
    role: harmless
    reason: This is advice about speed or upkeep; nothing failed.
    samples:
      - 'UserWarning: RNN module weights are not part of single contiguous chunk of memory.'

  - id: pytorch.not-available
    source: pytorch/pytorch torch/cuda/__init__.py
    literal: 'False'
    nearby: true
    match: '^(?:Out ?\[\d+\]: )?False$'
    after: 'cuda\.is_available\(\)\W*$'
    within: 1
    role: echo
    causes: {setup.cpu-only-build: 40, setup.no-device: 30, driver.not-loaded: 20, driver.too-old: 18}
    priority: 8
    facts: {cuda_available: 'no'}
    samples:
      - |-
        >>> torch.cuda.is_available()
        False
    near_misses:
      - |-
        >>> torch.backends.mps.is_available()
        False
