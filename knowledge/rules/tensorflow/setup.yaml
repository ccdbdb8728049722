# TensorFlow cannot start on the GPU: driver, libraries, architecture.
framework: tensorflow
rules:
  - id: tensorflow.driver-mismatch
    source: openxla/xla xla/stream_executor/cuda/cuda_diagnostics.cc
    literal: does not match DSO version
    match: 'kernel version (?<kernel>[\d.]+) does not match DSO version (?<library>[\d.]+)'
    role: error
    causes: {driver.version-mismatch: 99}
    summary: 'The loaded kernel module is {kernel}, but the driver library is {library}.'
    samples:
      - 'E cuda_diagnostics.cc:313] kernel version 470.57.2 does not match DSO version 470.82.0 -- cannot find working devices in this configuration'

  - id: tensorflow.no-kernel-driver
    source: openxla/xla xla/stream_executor/cuda/cuda_diagnostics.cc
    literal: kernel driver does not appear to be running
    role: error
    causes: {driver.not-loaded: 70, setup.no-device: 35}
    samples:
      - 'I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (lab3): /proc/driver/nvidia/version does not exist'

  - id: tensorflow.no-device-node
    source: openxla/xla xla/stream_executor/cuda/cuda_diagnostics.cc
    literal: no NVIDIA GPU device is present
    role: error
    causes: {setup.no-device: 75, driver.not-loaded: 25}
    samples:
      - 'I cuda_diagnostics.cc:163] no NVIDIA GPU device is present: /dev/nvidia0 does not exist'

  - id: tensorflow.no-libcuda-loaded
    source: openxla/xla xla/stream_executor/cuda/cuda_diagnostics.cc
    literal: was unable to find libcuda.so DSO
    role: symptom
    causes: {setup.no-device: 50, driver.not-loaded: 35, setup.library-missing: 15}
    samples:
      - 'I cuda_diagnostics.cc:200] libcuda reported version is: NOT_FOUND: was unable to find libcuda.so DSO loaded into this program'

  - id: tensorflow.devices-hidden
    source: openxla/xla xla/stream_executor/cuda/cuda_diagnostics.cc
    literal: this hides all GPUs from CUDA
    role: error
    causes: {setup.no-device: 98}
    summary: CUDA_VISIBLE_DEVICES hides every GPU from this process.
    actions:
      - text: Clear the variable, and look for code that sets it.
        command: unset CUDA_VISIBLE_DEVICES
    samples:
      - 'I cuda_diagnostics.cc:137] CUDA_VISIBLE_DEVICES is set to -1 - this hides all GPUs from CUDA'

  - id: tensorflow.init-no-device
    source: tensorflow/tensorflow
    literal: failed call to cuInit
    match: 'cuInit: .{0,60}CUDA_ERROR_NO_DEVICE'
    role: symptom
    causes: {setup.no-device: 60, driver.not-loaded: 25, driver.version-mismatch: 10}
    samples:
      - 'E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'

  - id: tensorflow.init-no-libcuda
    source: tensorflow/tensorflow
    literal: failed call to cuInit
    match: 'cuInit: (?:UNKNOWN ERROR \((?:303|-1)\)|CUresult\(-1\))'
    role: symptom
    causes: {setup.no-device: 50, driver.not-loaded: 45}
    samples:
      - 'E cuda_driver.cc:269] failed call to cuInit: UNKNOWN ERROR (303)'

  - id: tensorflow.init-stub
    source: tensorflow/tensorflow
    literal: failed call to cuInit
    match: 'cuInit: UNKNOWN ERROR \(34\)'
    role: error
    causes: {driver.version-mismatch: 65, setup.no-device: 30}
    summary: TensorFlow loaded the toolkit's stub libcuda instead of the driver's.
    samples:
      - 'E cuda_driver.cc:267] failed call to cuInit: UNKNOWN ERROR (34)'

  - id: tensorflow.init-unknown
    source: tensorflow/tensorflow
    literal: failed call to cuInit
    match: 'cuInit: CUDA_ERROR_UNKNOWN'
    role: symptom
    causes: {driver.bad-state: 65, setup.no-device: 15, driver.not-loaded: 12, driver.version-mismatch: 8}
    samples:
      - 'E cuda_driver.cc:328] failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error'

  - id: tensorflow.forked
    source: tensorflow/tensorflow
    literal:
      - could not retrieve CUDA device count
      - Failed setting context
      - failed to get device attribute
      - could not retrieve CUDA device attribute
    match: 'CUDA_ERROR_NOT_INITIALIZED'
    role: error
    causes: {program.fork: 88, driver.bad-state: 6}
    actions:
      - text: Start workers with spawn, or import TensorFlow only inside them.
        command: multiprocessing.set_start_method("spawn")
    samples:
      - 'E cuda_driver.cc:1244] could not retrieve CUDA device count: CUDA_ERROR_NOT_INITIALIZED: initialization error'
      - 'F cuda_driver.cc:146] Failed setting context: CUDA_ERROR_NOT_INITIALIZED: initialization error'

  - id: tensorflow.context-refused
    source: tensorflow/tensorflow
    literal: [cuDevicePrimaryCtxRetain, cuCtxCreate]
    match: 'failed call to \w+: CUDA_ERROR_INVALID_DEVICE\b'
    role: error
    causes: {setup.device-busy: 80, setup.device-index: 12}
    samples:
      - 'InternalError: failed initializing StreamExecutor for CUDA device ordinal 0: Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_INVALID_DEVICE'

  - id: tensorflow.no-driver-library
    source: tensorflow/tensorflow
    literal: [Could not load dynamic library, t open CUDA library, Could not dlopen library]
    match: 'library ''?(?:libcuda\.so|nvcuda\.dll)'
    role: error
    priority: 65
    causes: {setup.no-device: 50, driver.not-loaded: 45, setup.library-missing: 10}
    samples:
      - 'W dso_loader.cc:64] Could not load dynamic library ''libcuda.so.1''; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory'

  - id: tensorflow.library-not-found
    source: tensorflow/tensorflow
    literal: [Could not load dynamic library, t open CUDA library, Could not dlopen library]
    match: 'library ''?(?<library>(?:lib)?(?:cublas|cudnn|cufft|curand|cusolver|cusparse|nccl)[\w.]*\w)'
    unless: 'undefined symbol|version .\S+ not found|not defined in file'
    role: error
    priority: 65
    causes: {setup.library-missing: 96}
    summary: 'TensorFlow cannot find {library}, so it cannot use the GPU.'
    actions:
      - text: Install the CUDA and cuDNN versions that this TensorFlow release was built for; the file name gives the version.
      - if: '!os == windows'
        text: From TensorFlow 2.14, pip can bring them along.
        use: install-tensorflow
    samples:
      - 'W dso_loader.cc:64] Could not load dynamic library ''libcudnn.so.8''; dlerror: libcudnn.so.8: cannot open shared object file: No such file or directory'
      - 'W dso_loader.cc:60] Could not load dynamic library ''cusolver64_10.dll''; dlerror: cusolver64_10.dll not found'

  - id: tensorflow.gpu-libraries-missing
    source: tensorflow/tensorflow
    literal: Cannot dlopen some GPU libraries
    role: symptom
    causes: {setup.library-missing: 95}
    summary: TensorFlow cannot find some CUDA libraries, so it skips the GPU.
    samples:
      - 'W gpu_device.cc:2251] Cannot dlopen some GPU libraries. Please make sure the missing libraries mentioned above are installed properly if you would like to use GPU.'

  - id: tensorflow.dll-not-found
    source: tensorflow/tensorflow
    literal: [TensorFlow requires that this DLL be installed, Could not find the DLL(s)]
    unless: 'nvcuda\.dll'
    role: error
    causes: {setup.library-missing: 96}
    samples:
      - 'ImportError: Could not find ''cudart64_90.dll''. TensorFlow requires that this DLL be installed in a directory that is named in your %PATH% environment variable.'

  - id: tensorflow.cudnn-version
    source: tensorflow/tensorflow
    literal: Loaded runtime CuDNN library
    match: 'Loaded runtime CuDNN library: (?<loaded>\d[\d.]*\d).{0,40} but source was compiled with:? (?<built>\d[\d.]*\d)'
    role: error
    causes: {setup.library-mismatch: 99}
    summary: 'cuDNN {loaded} was loaded, but this build needs {built} or a later release of the same major version.'
    actions:
      - text: 'Install cuDNN {built}, and take the other copy off the library path. PyTorch, if imported first, loads its own.'
    samples:
      - 'E cuda_dnn.cc:417] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.  CuDNN library needs to have matching major version and equal or higher minor version.'
      - 'E cuda_dnn.cc:378] Loaded runtime CuDNN library: 7102 (compatibility version 7100) but source was compiled with 7004 (compatibility version 7000).'

  - id: tensorflow.driver-insufficient
    source: tensorflow/tensorflow
    literal: Possibly insufficient driver version
    match: '(?i)driver version: (?<version>[\d.]+)'
    role: error
    causes: {driver.too-old: 55, setup.library-mismatch: 25, memory.device: 20}
    facts: {driver_version: '{version}'}
    samples:
      - 'E cuda_dnn.cc:360] Possibly insufficient driver version: 384.81.0'

  - id: tensorflow.gpu-too-old
    source: tensorflow/tensorflow
    literal: minimum required Cuda capability is
    role: error
    causes: {build.arch-unsupported: 98}
    summary: This GPU is older than this TensorFlow build supports, so it is ignored.
    actions:
      - text: Use an older TensorFlow, or build it with this GPU's number in TF_CUDA_COMPUTE_CAPABILITIES.
    samples:
      - 'I gpu_device.cc:1717] Ignoring visible gpu device (device: 0, name: Quadro K2000, pci bus id: 0000:03:00.0, compute capability: 3.0) with Cuda compute capability 3.0. The minimum required Cuda capability is 3.5.'

  - id: tensorflow.kernel-load-failed
    source: tensorflow/tensorflow
    literal: cuModuleLoadData(&module, data)
    match: 'failed with ''CUDA_ERROR_(?:INVALID_PTX|NO_BINARY_FOR_GPU)'
    role: error
    causes: {build.arch-unsupported: 92, driver.too-old: 6}
    summary: This TensorFlow build has no kernels that the GPU can load.
    actions:
      - text: Use a newer TensorFlow, a nightly build or NVIDIA's TensorFlow container.
    samples:
      - 'W tf_gpu_runtime_wrappers.cc:40] ''cuModuleLoadData(&module, data)'' failed with ''CUDA_ERROR_NO_BINARY_FOR_GPU'''

  - id: tensorflow.kernel-handle-invalid
    source: tensorflow/tensorflow
    literal: [cuModuleGetFunction(&function, cuLaunchKernel(]
    match: 'failed with ''CUDA_ERROR_INVALID_HANDLE'
    role: symptom
    causes: {build.arch-unsupported: 70, driver.too-old: 12, setup.library-mismatch: 10}
    samples:
      - 'InternalError: ''cuLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ, 0, reinterpret_cast<CUstream>(stream), params, nullptr)'' failed with ''CUDA_ERROR_INVALID_HANDLE'' [Op:Cast]'

  - id: tensorflow.jit-failed
    source: tensorflow/tensorflow
    literal: JIT compilation failed
    unless: 'PTX JIT|(?i:a ptx jit)'
    role: symptom
    causes: {setup.library-missing: 80, setup.library-mismatch: 10, build.arch-unsupported: 8}
    actions:
      - text: XLA most likely lacks libdevice or ptxas. Point it at a full CUDA toolkit.
        command: export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda
    samples:
      - 'tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Rsqrt]'

  - id: tensorflow.no-gpu-for-op
    source: tensorflow/tensorflow
    literal:
      - but available devices are
      - To call `multi_gpu_model` with
      - GPU device not found
      - Not enough GPU hardware devices
    match: 'assigned to \S*(?i:gpu):\d+ but available|multi_gpu_model|(?:Error|Exception): (?:GPU device not found|Not enough GPU)'
    role: symptom
    causes: {setup.library-missing: 30, setup.cpu-only-build: 28, setup.no-device: 25, setup.device-index: 17}
    samples:
      - 'InvalidArgumentError: Cannot assign a device for operation MatMul: Operation was explicitly assigned to /device:GPU:0 but available devices are [ /job:localhost/replica:0/task:0/device:CPU:0 ].'
      - 'SystemError: GPU device not found'
    near_misses:
      - 'raise SystemError(''GPU device not found'')'

  - id: tensorflow.device-not-there
    source: tensorflow/tensorflow tensorflow/core/common_runtime/eager/context.cc
    literal: Could not satisfy device specification
    match: 'device:GPU:\d.*All available devices \[(?!.*GPU)'
    role: symptom
    causes: {setup.library-missing: 33, setup.cpu-only-build: 33, setup.no-device: 30}
    summary: The program asks for a GPU, and TensorFlow found none.
    samples:
      - 'InvalidArgumentError: Could not satisfy device specification /device:GPU:0. enable_soft_placement=0. All available devices [/device:CPU:0].'

  - id: tensorflow.no-gpus-listed
    source: tensorflow/tensorflow
    literal: Num GPUs Available
    match: 'Num GPUs Available:? 0\b'
    role: symptom
    causes: {setup.library-missing: 40, setup.cpu-only-build: 30, setup.no-device: 20, driver.not-loaded: 10}
    actions:
      - if: os == windows
        text: TensorFlow 2.10 is the last release with GPU support on native Windows. Use that, or WSL 2.
    samples:
      - 'Num GPUs Available:  0'
    near_misses:
      - 'Num GPUs Available:  2'

  - id: tensorflow.gpu-id-unknown
    source: tensorflow/tensorflow
    literal: [listed an invalid GPU id, Invalid device ordinal value, listed an invalid Device id]
    role: error
    causes: {setup.device-index: 90, setup.no-device: 8}
    samples:
      - 'InvalidArgumentError: ''visible_device_list'' listed an invalid GPU id ''2'' but visible device count is 2'

  - id: tensorflow.no-gpu-kernel-registered
    source: tensorflow/tensorflow
    literal: No OpKernel was registered to support Op
    match: 'support Op ''(?:Cudnn|Nccl)'
    role: error
    causes: {setup.cpu-only-build: 35, setup.library-missing: 30, setup.no-device: 25, program.unsupported-op: 10}
    samples:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''CudnnRNN'' with these attrs. Registered devices: [CPU], Registered kernels:'

  - id: tensorflow.import-failed
    source: tensorflow/tensorflow
    literal: Failed to load the native TensorFlow runtime
    role: echo
    causes: {setup.library-missing: 60, setup.library-mismatch: 20}
    samples:
      - 'Failed to load the native TensorFlow runtime.'

  - id: tensorflow.empty-gpu-list
    source: tensorflow/tensorflow tensorflow/python/framework/config.py
    literal: ['[]', 'False']
    nearby: true
    match: '^(?:Out ?\[\d+\]: )?(?:\[\]|False)$'
    after: '(?:list_physical_devices\([''"]GPU[''"]\)|test\.is_gpu_available\(\))\W*$'
    within: 1
    role: echo
    causes: {setup.library-missing: 40, setup.cpu-only-build: 30, setup.no-device: 20, driver.not-loaded: 10}
    priority: 8
    samples:
      - |-
        >>> tf.config.list_physical_devices('GPU')
        []

  - id: tensorflow.runtime-not-loaded
    source: tensorflow/tensorflow stream_executor/cuda/cudart_stub.cc
    literal: cudaGetErrorString symbol not found
    role: error
    causes: {setup.library-missing: 90, setup.library-mismatch: 8}
    summary: TensorFlow could not load the CUDA runtime of the version that it was built for.
    actions:
      - text: Install the CUDA toolkit that this TensorFlow was built for, and put its library folder (bin on Windows) on the path.
    samples:
      - 'InternalError: cudaGetDevice() failed. Status: cudaGetErrorString symbol not found.'
