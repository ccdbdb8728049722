# The XLA compiler and runtime, which TensorFlow, JAX and others share, so no framework is set.
rules:
  - id: xla.slow-operation
    source: openxla/xla
    literal:
      - slow_operation_alarm
      - Very slow compile
      - Constant folding an instruction is taking
      - Delay kernel timed out
      - Skipping the delay kernel
      - Omitted potentially buggy algorithm
      - is not a recognized feature for this target
      - Registers are spilled to local memory
    role: harmless
    reason: A remark from compiling or tuning kernels. The program goes on.
    samples:
      - 'E external/xla/xla/service/slow_operation_alarm.cc:65] Trying algorithm eng0{} for conv (f32[8,64,56,56]) is taking a while...'
      - 'E cuda_timer.cc:86] Delay kernel timed out: measured time has sub-optimal accuracy. There may be a missing warmup execution'
      - '''+ptx85'' is not a recognized feature for this target (ignoring feature)'

  - id: xla.driver-older-than-ptxas
    source: openxla/xla
    literal: [which is older than the ptxas CUDA version, which is older than the PTX compiler version]
    role: harmless
    reason: XLA compiles on one thread because the driver is older than its ptxas. Only compilation is slower.
    samples:
      - 'W nvptx_compiler.cc:765] The NVIDIA driver''s CUDA version is 12.2 which is older than the ptxas CUDA version (12.5.40). Because the driver is older than the ptxas version, XLA is disabling parallel compilation'

  - id: xla.old-ptxas
    source: openxla/xla
    literal: '*** WARNING *** You are using ptxas'
    role: warning
    causes: {setup.library-mismatch: 40}
    reason: An old ptxas is first on the PATH. XLA goes on with it, though it is known to miscompile some kernels.
    samples:
      - 'E asm_compiler.cc:114] *** WARNING *** You are using ptxas 10.1.243, which is older than 11.1. ptxas before 11.1 is known to miscompile XLA code, leading to incorrect results or invalid-address errors.'

  - id: xla.rematerialisation-short
    source: openxla/xla
    literal: t reduce memory use below
    role: warning
    causes: {memory.device: 85}
    reason: XLA expects the program not to fit in GPU memory, and tries anyway.
    samples:
      - 'W hlo_rematerialization.cc:3005] Can''t reduce memory use below 17.2GiB (18468359372 bytes) by rematerialization; only reduced to 31.0GiB'

  - id: xla.autotune-mismatch
    source: openxla/xla
    literal:
      - Results mismatch between different convolution
      - Results do not match the reference
      - Detected cudnn out-of-bounds write
      - buffer_comparator.cc
    role: warning
    causes: {setup.library-mismatch: 25, hardware.unstable: 15}
    reason: Two candidate algorithms disagreed while XLA was tuning. It carries on with one that it trusts.
    samples:
      - 'E gemm_fusion_autotuner.cc:1080] Results do not match the reference. This is likely a bug/unexpected loss of precision.'

  - id: xla.other-backend-absent
    source: jax-ml/jax jax/_src/xla_bridge.py
    literal: Unable to initialize backend
    match: 'Unable to initialize backend ''?(?:tpu|rocm|plugin|interpreter|METAL)'
    unless: 'RuntimeError'
    role: harmless
    priority: 60
    reason: JAX tries every kind of accelerator at the start. This one is not on the machine.
    samples:
      - 'INFO:jax._src.xla_bridge:Unable to initialize backend ''tpu'': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory'
    near_misses:
      - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'

  - id: xla.device-line
    source: tensorflow/tensorflow
    literal: StreamExecutor device (
    match: 'StreamExecutor device \(\d+\): (?<name>[^,]+), Compute Capability (?<cc>\d+\.\d+)'
    facts: {gpu_name: '{name}', gpu_cc: '{cc}'}
    samples:
      - text: 'I service.cc:176]   StreamExecutor device (0): Tesla T4, Compute Capability 7.5'
        facts: {gpu_cc: '7.5'}

  - id: xla.out-of-memory
    source: openxla/xla
    literal: [Out of memory while trying to allocate, Failed to allocate request for]
    match: '(?:Out of memory while trying to allocate|Failed to allocate request for) (?<requested>[\d.]+ ?(?:[KMGT]iB|bytes|B))'
    role: error
    causes: {memory.device: 96}
    actions:
      - if: framework == jax
        text: JAX keeps to 75% of the GPU. If the program nearly fits, raise that.
        command: export XLA_PYTHON_CLIENT_MEM_FRACTION=.95
    facts: {memory_requested: '{requested}'}
    samples:
      - 'XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 6442450944 bytes.'
      - 'RESOURCE_EXHAUSTED: Failed to allocate request for 512.00MiB (536870912B) on device ordinal 0'

  # The allocator for the CPU has these words; those for a GPU nearly always have the ones above.
  - id: xla.out-of-host-memory
    source: openxla/xla xla/pjrt/cpu
    literal: 'EXHAUSTED: Out of memory allocating'
    role: error
    causes: {memory.host: 80, memory.device: 18}
    summary: XLA could not get host memory (RAM) for an array, so this part ran on the CPU.
    actions:
      - text: Make the array smaller. If it should be on a GPU, check that jax.devices() lists one.
    samples:
      - 'jax.errors.JaxRuntimeError: RESOURCE_EXHAUSTED: Out of memory allocating 4398046511104 bytes.'

  - id: xla.no-blas
    source: openxla/xla
    literal:
      - without BLAS support
      - GetBlasGemmAlgorithms
      - No BLAS support for stream
      - Failed to initialize BLAS support
      - Unable to get Blas support
    role: symptom
    causes: {memory.device: 68, setup.library-mismatch: 22, setup.library-missing: 8}
    actions:
      - text: TensorFlow and JAX each take most of the GPU's memory at the start, and cuBLAS gets none. Turn that off in both.
        command: export TF_FORCE_GPU_ALLOW_GROWTH=true XLA_PYTHON_CLIENT_PREALLOCATE=false
    samples:
      - 'InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support [Op:MatMul]'

  - id: xla.no-cudnn
    source: openxla/xla
    literal:
      - dnn != nullptr
      - dnn_support != nullptr
      - Failed to determine best cudnn convolution algorithm
      - All algorithms tried for
    unless: 'RESOURCE_EXHAUSTED|[Oo]ut of memory'
    role: symptom
    causes: {setup.library-mismatch: 46, memory.device: 42, setup.library-missing: 8}
    samples:
      - 'XlaRuntimeError: INTERNAL: RET_CHECK failure (external/xla/xla/service/gpu/gpu_compiler.cc:2140) dnn_support != nullptr'

  - id: xla.no-libdevice
    source: openxla/xla
    literal: [libdevice not found at, libdevice is required by this HLO module]
    role: error
    causes: {setup.library-missing: 98}
    summary: XLA cannot find libdevice, a part of the CUDA toolkit.
    actions:
      - text: Point XLA at the folder that holds nvvm/libdevice. In conda, install cuda-nvcc and use $CONDA_PREFIX.
        command: export XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda
    samples:
      - 'InternalError: libdevice not found at ./libdevice.10.bc [Op:__inference_step_812]'

  - id: xla.no-ptxas
    source: openxla/xla
    literal:
      - Failed to launch ptxas
      - t find a suitable version of ptxas
      - No PTX compilation provider is available
      - t invoke ptxas
      - t get ptxas
    unless: '^(?!.*OP_REQUIRES).*\bW\d* (?:tensorflow|external|\d)'
    role: error
    causes: {setup.library-missing: 92, setup.library-mismatch: 6}
    summary: XLA cannot find ptxas, the CUDA toolkit's assembler.
    actions:
      - text: Put the toolkit's bin folder on the PATH, or install the cuda-nvcc package.
        command: 'export PATH=/usr/local/cuda/bin:$PATH'
    samples:
      - 'F nvptx_compiler.cc:472] ptxas returned an error during compilation of ptx to sass: ''INTERNAL: Failed to launch ptxas'''

  - id: xla.ptxas-too-old
    source: openxla/xla
    literal: [ptxas too old, ptxas does not support CC, ptxas has a bug that we think can affect XLA]
    unless: 'Falling back|Relying on'
    role: error
    causes: {setup.library-mismatch: 45, build.arch-unsupported: 35, build.toolchain: 25}
    actions:
      - text: Install a newer ptxas, and take any older CUDA toolkit off PATH.
        command: pip install -U nvidia-cuda-nvcc-cu12
    samples:
      - 'XlaRuntimeError: UNIMPLEMENTED: /usr/bin/ptxas ptxas too old.'

  - id: xla.ptxas-failed
    source: openxla/xla
    literal: [ptxas exited with non-zero error code, ptxas returned an error during compilation]
    role: symptom
    priority: 28
    causes: {build.toolchain: 45, setup.library-mismatch: 30, build.arch-unsupported: 15}
    samples:
      - 'XlaRuntimeError: INTERNAL: ptxas exited with non-zero error code 139, output:'

  - id: xla.no-usable-device
    source: openxla/xla
    literal: [no supported devices found for platform CUDA, No visible GPU devices]
    unless: 'CUDA_ERROR_'
    role: symptom
    causes: {setup.no-device: 45, memory.device: 25, driver.too-old: 12, setup.device-busy: 10}
    samples:
      - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'

  - id: xla.rendezvous-slow
    source: openxla/xla
    literal: and may be stuck
    match: 'has been waiting for'
    role: warning
    causes: {distributed.desync: 60, distributed.p2p: 20}
    reason: One GPU's thread reached a collective long before the others, which is common while they compile.
    samples:
      - 'E rendezvous.cc:38] This thread has been waiting for `acquire clique for rank 1` for 10 seconds and may be stuck. Expected 4 threads to join the rendezvous'

  - id: xla.rendezvous-timeout
    source: openxla/xla
    literal:
      - Termination timeout for
      - Termination timeout of
      - Barrier timed out
      - stopped sending heartbeats
      - Terminating process because the JAX distributed service
      - Terminating process because the coordinator detected
    role: victim
    causes: {distributed.desync: 55, distributed.network: 25, program.exception: 15}
    samples:
      - 'F rendezvous.cc:77] Termination timeout for `all reduce RendezvousKey` of 40 seconds exceeded. Exiting to ensure a consistent program state.'

  - id: xla.memory-at-failure
    source: openxla/xla xla/stream_executor/cuda/cuda_dnn.cc
    literal: ' bytes free, '
    match: 'Memory usage: (?<free>\d+) bytes free, \d+ bytes total'
    facts: {gpu_memory_free: '{free}', memory_free_at_failure: '{free}'}
    samples:
      - text: 'E cuda_dnn.cc:443] Memory usage: 20971520 bytes free, 8589934592 bytes total.'
        facts: {memory_free_at_failure: '20971520'}

  - id: xla.program-too-large
    source: openxla/xla
    literal: Ran out of memory in memory space
    role: error
    causes: {memory.device: 95}
    samples:
      - 'RuntimeError: Ran out of memory in memory space hbm. Used 40.38G of 31.75G hbm.'
