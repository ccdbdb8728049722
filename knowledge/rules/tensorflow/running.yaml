# TensorFlow and Keras fail while running.
framework: tensorflow
rules:
  - id: tensorflow.out-of-memory
    source: tensorflow/tensorflow
    literal: OOM when allocating
    unless: 'by allocator (?:cpu|mklcpu|\w*host)|device:CPU:\d+ by'
    role: error
    causes: {memory.device: 97}
    actions:
      - text: Lower the batch size or the input size.
      - text: If another process shares the GPU, stop each from taking all of its memory.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,256,112,112] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc'

  - id: tensorflow.out-of-host-memory
    source: tensorflow/tensorflow
    literal: [OOM when allocating, ran out of memory trying to allocate]
    match: 'by allocator (?:cpu|mklcpu|\w*host)|Allocator \((?:cpu|mklcpu|\w*host\w*)\)'
    role: error
    causes: {memory.host: 95}
    samples:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'

  - id: tensorflow.allocator-exhausted
    source: tensorflow/tensorflow
    literal: ran out of memory trying to allocate
    match: '(?:\(\w*GPU_\d+_bfc\) r|bfc_allocator\.cc:\d+\] R)an out of memory trying to allocate (?<requested>[\d.]+[KMGT]?i?B)'
    unless: 'not a failure'
    role: error
    causes: {memory.device: 96}
    facts: {memory_requested: '{requested}'}
    samples:
      - 'W bfc_allocator.cc:479] Allocator (GPU_0_bfc) ran out of memory trying to allocate 784.00MiB (rounded to 822083584)requested by op net/conv3/Conv2D'

  - id: tensorflow.allocation-failed
    source: tensorflow/tensorflow
    literal:
      - failed to allocate memory
      - Dst tensor is not initialized
      - SameWorkerRecvDone unable to allocate
      - cuMemAllocAsync failed to allocate
    match: '(?:Exhausted|EXHAUSTED|exhausted|\}\}).{0,12}failed to allocate memory|failed to allocate memory \[Op|Dst tensor is not init|SameWorkerRecvDone|cuMemAllocAsync'
    role: error
    causes: {memory.device: 96}
    actions:
      - text: Lower the batch size. Feed a large array in batches, through tf.data or a generator, so that it is not copied to the GPU whole.
    samples:
      - 'InternalError: Failed copying input tensor from /job:localhost/replica:0/task:0/device:CPU:0 to /job:localhost/replica:0/task:0/device:GPU:0 in order to run _EagerConst: Dst tensor is not initialized.'
      - 'ResourceExhaustedError: failed to allocate memory [Op:AddV2]'

  - id: tensorflow.pinned-memory
    source: tensorflow/tensorflow
    literal: ['bytes on host:', could not allocate pinned host memory]
    match: 'on host: CUDA_ERROR_(?:OUT_OF_MEMORY|INVALID_VALUE)|could not allocate pinned host memory of size'
    role: symptom
    priority: 60
    causes: {memory.host: 80, memory.device: 12}
    summary: TensorFlow could not get page-locked host memory.
    samples:
      - 'E cuda_driver.cc:868] failed to alloc 17179869184 bytes on host: CUDA_ERROR_OUT_OF_MEMORY: out of memory'

  - id: tensorflow.cudnn-handle
    source: tensorflow/tensorflow
    literal: create cudnn handle
    match: 'handle: CUDNN_STATUS_INTERNAL_ERROR'
    role: symptom
    causes: {memory.device: 72, setup.library-mismatch: 18, driver.too-old: 5}
    actions:
      - text: TensorFlow takes nearly all GPU memory and can leave none for cuDNN. Let it take only what it needs.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'E cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'

  - id: tensorflow.cudnn-handle-uninitialised
    source: tensorflow/tensorflow
    literal: create cudnn handle
    match: 'handle: CUDNN_STATUS_NOT_INITIALIZED'
    role: symptom
    causes: {setup.library-mismatch: 38, memory.device: 32, driver.too-old: 30}
    samples:
      - 'E cuda_dnn.cc:439] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED'

  - id: tensorflow.handle-no-memory
    source: tensorflow/tensorflow
    literal: [create cudnn handle, create cublas handle]
    match: 'handle: (?:CU\w+_STATUS_ALLOC_FAILED|the resource allocation failed)'
    role: error
    causes: {memory.device: 95}
    actions:
      - text: TensorFlow takes nearly all GPU memory and can leave none for its libraries. Close other GPU programs, and let it take only what it needs.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'E cuda_blas.cc:238] failed to create cublas handle: CUBLAS_STATUS_ALLOC_FAILED'

  - id: tensorflow.cublas-handle
    source: tensorflow/tensorflow
    literal: [create cublas handle, Failure to initialize cublas may be due to OOM]
    match: 'handle: (?:CUBLAS_STATUS_NOT_INITIALIZED|the library was not initialized|cublas error)|may be due to OOM'
    role: symptom
    causes: {memory.device: 75, setup.library-mismatch: 18}
    actions:
      - text: Close other GPU programs, and let TensorFlow take only the memory that it needs.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'E cuda_blas.cc:226] failed to create cublas handle: CUBLAS_STATUS_NOT_INITIALIZED'

  - id: tensorflow.no-convolution-algorithm
    source: tensorflow/tensorflow
    literal: [Failed to get convolution algorithm, GetConvolveAlgorithms, Fail to find the dnn implementation]
    role: symptom
    causes: {memory.device: 52, setup.library-mismatch: 38, setup.library-missing: 6}
    actions:
      - text: Rule out memory first; if it still fails, compare the cuDNN version with the one that this TensorFlow was built for.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize, so try looking to see if a warning log message was printed above.'

  - id: tensorflow.no-dnn
    source: tensorflow/tensorflow
    literal: [DNN library is not found, No DNN in stream executor, DNN library initialization failed, without DNN support]
    role: symptom
    causes: {setup.library-mismatch: 58, memory.device: 22, setup.library-missing: 14, driver.too-old: 6}
    samples:
      - 'UNIMPLEMENTED: DNN library is not found.'
      - 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'

  - id: tensorflow.no-algorithm-worked
    source: tensorflow/tensorflow
    literal: [No algorithm worked, No algorithm without scratch worked]
    role: symptom
    causes: {memory.device: 65, setup.library-mismatch: 15, program.bad-argument: 12}
    samples:
      - 'NotFoundError: No algorithm worked!'

  - id: tensorflow.blas-failed
    source: tensorflow/tensorflow
    literal: [Blas GEMM launch failed, Blas SGEMM launch failed, Blas xGEMM, Blas GEMV launch failed, Blas xGEMV]
    role: symptom
    causes: {memory.device: 58, build.arch-unsupported: 20, setup.library-mismatch: 14}
    actions:
      - text: Close other programs and notebooks that hold the GPU, and let TensorFlow take only the memory that it needs.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - 'InternalError: Blas GEMM launch failed : a.shape=(64, 512), b.shape=(512, 10), m=64, n=10, k=512'

  - id: tensorflow.cudnn-launch-failed
    source: tensorflow/tensorflow
    literal:
      - cuDNN launch failure
      - cuDNN Backward
      - Failed to call ThenRnn
      - Failed to call DoRnn
      - cudnn PoolForward launch failed
      - cudnn PoolBackward launch failed
    unless: 'CUDNN_STATUS_'
    role: symptom
    causes: {memory.device: 40, setup.library-mismatch: 22, program.illegal-access: 14, program.bad-argument: 12}
    samples:
      - 'InternalError: cuDNN launch failure : input shape ([16,64,128,128]) filter shape([3,3,64,64])'
      - 'InternalError: Failed to call ThenRnnBackward with model config: [rnn_mode, rnn_input_mode, rnn_direction_mode]: 2, 0, 0'

  - id: tensorflow.empty-tensor-to-cudnn
    source: tensorflow/tensorflow
    literal: [could not convert BatchDescriptor, could not set cudnn tensor descriptor, cudnnSetTensorNdDescriptor]
    match: 'BatchDescriptor|descriptor: CUDNN_STATUS_BAD_PARAM|== CUDNN_STATUS_SUCCESS \(3 vs'
    role: error
    causes: {program.bad-argument: 85, program.launch-config: 10}
    actions:
      - text: >-
          Drop the last batch (drop_remainder=True), or any that is empty. With several GPUs, the last may be smaller
          than their number.
    samples:
      - 'F cuda_dnn.cc:430] could not convert BatchDescriptor {count: 0 feature_map_count: 32 spatial: 28 28 layout: BatchDepthYX} to cudnn tensor descriptor: CUDNN_STATUS_BAD_PARAM'

  - id: tensorflow.launch-size
    source: tensorflow/tensorflow
    literal: work_element_count > 0
    role: error
    causes: {program.launch-config: 95}
    summary: A kernel was launched on an empty tensor, or on one with more than 2^31 elements.
    samples:
      - 'F gpu_launch_config.h:129] Check failed: work_element_count > 0 (-1894967296 vs. 0)'

  - id: tensorflow.stream-dead
    source: tensorflow/tensorflow
    literal:
      - did not memcpy
      - did not memzero
      - did not memset
      - did not wait for
      - did not block host until done
      - did not enqueue
      - Unexpected Event status
      - GPU sync failed
      - CPU->GPU Memcpy failed
      - GPU->CPU Memcpy failed
      - error recording event in waiting stream
      - was in error state before adding host callback
    match: 'stream=|[Ss]tream.{0,40}did not|Event status|GPU sync|Memcpy failed|error recording event|error state'
    unless: 'CUDA_ERROR_'
    role: echo
    causes: {program.illegal-access: 35, memory.device: 20, hardware.unstable: 15, driver.watchdog: 12}
    samples:
      - 'I stream.cc:4976] [stream=0x55f0a1c0,impl=0x55f0a260] did not memcpy device-to-host; source: 0x7f3a00400'
      - 'F gpu_event_mgr.cc:221] Unexpected Event status: 1'
    near_misses:
      - 'the client did not wait for an answer'

  - id: tensorflow.wrapper
    source: tensorflow/tensorflow
    literal:
      - Graph execution error
      - Failed to create session
      - Error reported to Coordinator
      - OP_REQUIRES failed at
      - 'BaseCollectiveExecutor::StartAbort'
    role: echo
    priority: 15
    samples:
      - 'tensorflow.python.framework.errors_impl.UnknownError: Graph execution error:'

  - id: tensorflow.not-finite
    source: tensorflow/tensorflow
    literal:
      - Tensor had NaN
      - Tensor had Inf
      - Model diverged with loss
      - NaN loss during training
      - Nan in summary histogram
      - Infinity in summary histogram
      - Detected Infinity or NaN
      - Invalid loss, terminating training
      - Found Inf or NaN global norm
      - abnormal_detected_host
    role: error
    causes: {program.numerics: 96}
    actions:
      - text: Lower the learning rate and check the inputs and labels. To find the first bad operation, call this at the start.
        command: tf.debugging.enable_check_numerics()
    samples:
      - 'InvalidArgumentError: gradient check : Tensor had Inf and NaN values'
      - 'ERROR:tensorflow:Model diverged with loss = NaN.'

  - id: tensorflow.index-out-of-range
    source: tensorflow/tensorflow
    literal: ['is not in [0,', 'which is outside the valid range of [0']
    match: 'indices\[[\d, ]*\] = -?\d+ is not in|label value of'
    role: error
    causes: {program.bad-index: 95}
    samples:
      - 'InvalidArgumentError: indices[12,3] = 5001 is not in [0, 5000)'
      - 'InvalidArgumentError: Received a label value of 10 which is outside the valid range of [0, 10).'

  - id: tensorflow.shapes-differ
    source: tensorflow/tensorflow
    literal:
      - 'Incompatible shapes:'
      - Matrix size-incompatible
      - logits and labels must
      - required broadcastable shapes
      - Input to reshape is a tensor with
      - Dimensions of inputs should match
      - Trying to access resource
      - Negative dimension size caused by
      - is incompatible with the layer
      - '`target` and `output` must have the same'
      - Computed output size would be zero
      - Cannot add tensor to the batch
      - (zero-based) was expected to be a
      - Op has type
    role: error
    causes: {program.bad-argument: 85, program.exception: 12}
    samples:
      - 'InvalidArgumentError: Incompatible shapes: [32,10] vs. [32,12]'
      - 'ValueError: Negative dimension size caused by subtracting 5 from 2 for Conv2D[use_cudnn_on_gpu=true]'
      - 'ValueError: Input 0 of layer "lstm" is incompatible with the layer: expected ndim=3, found ndim=2.'
      - 'ValueError: Arguments `target` and `output` must have the same shape.'
      - 'ValueError: Computed output size would be zero or negative.'
      - 'InvalidArgumentError: Cannot add tensor to the batch: number of elements does not match.'
      - 'InvalidArgumentError: cannot compute AddV2 as input #1(zero-based) was expected to be a float tensor but is a int32 tensor'
      - 'TypeError: Input y of AddV2 Op has type int32 that does not match type float32 of argument x.'

  - id: tensorflow.op-not-on-gpu
    source: tensorflow/tensorflow
    literal:
      - no supported kernel for GPU devices is available
      - A deterministic GPU implementation of
      - Determinism is not yet supported
      - Detected unsupported operations when trying to compile
    role: error
    causes: {program.unsupported-op: 88}
    actions:
      - text: Let TensorFlow run that operation on the CPU.
        command: tf.config.set_soft_device_placement(True)
    samples:
      - 'InvalidArgumentError: Could not satisfy explicit device specification ''/device:GPU:0'' because no supported kernel for GPU devices is available.'

  - id: tensorflow.layout-needs-gpu
    source: tensorflow/tensorflow
    literal: [only supports NHWC, only supports the NHWC]
    role: symptom
    causes: {setup.cpu-only-build: 30, setup.library-missing: 25, program.unsupported-op: 25, setup.no-device: 20}
    samples:
      - 'InvalidArgumentError: Default MaxPoolingOp only supports NHWC on device type CPU'

  - id: tensorflow.root-error
    source: tensorflow/tensorflow tsl/platform/status.cc
    literal: [') Not found: ', ') NOT_FOUND: ', ') Invalid argument: ', ') INVALID_ARGUMENT: ']
    match: '^\(\d+\) (?<exception>(?:Not found|NOT_FOUND|Invalid argument|INVALID_ARGUMENT): .{1,160})'
    unless: '(?i)cuda|cudnn|cublas|\bgpu'
    role: symptom
    priority: 8
    causes: {program.exception: 70}
    samples:
      - '(0) Not found: images/0412.jpg; No such file or directory'
      - '(1) NOT_FOUND: images/0412.jpg; No such file or directory'
      - '(0) Invalid argument: Input is empty.'
      - '(0) INVALID_ARGUMENT: Input is empty.'

  - id: tensorflow.in-user-code
    source: tensorflow/tensorflow python/autograph/impl/api.py; keras-team/keras utils/traceback_utils.py
    literal: [': in user code:', ': in converted code:', Exception encountered when calling]
    match: 'Error: (?:in \w+ code:|Exception encountered when calling (?:layer .{1,120}|\S+\.call\(\))\.)$'
    role: echo
    priority: 15
    causes: {program.exception: 55}
    samples:
      - 'ValueError: in user code:'
      - 'TypeError: in converted code:'
      - 'ValueError: Exception encountered when calling layer "dense" (type Dense).'
