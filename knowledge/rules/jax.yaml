# JAX and jaxlib.
framework: jax
rules:
  - id: jax.cpu-jaxlib
    source: jax-ml/jax jax/_src/xla_bridge.py
    literal: CUDA-enabled jaxlib is not installed
    role: error
    causes: {setup.cpu-only-build: 95}
    summary: This jaxlib was built without CUDA, so JAX runs on the CPU.
    actions:
      - use: install-jax
    samples:
      - 'WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'

  - id: jax.no-gpu-backend
    source: jax-ml/jax jax/_src/xla_bridge.py
    literal:
      - No GPU/TPU found
      - no platforms that are instances of gpu
      - Unknown backend cuda
      - Unknown backend gpu
      - is not in the list of known backends
      - Could not find registered platform with name
      - GpuAllocatorConfig
    match: 'No GPU/TPU|instances of gpu|backend (?:cuda|gpu)|''cuda'' is not in|name: "cuda"|backend ''cuda'''
    role: symptom
    causes: {setup.cpu-only-build: 60, setup.library-missing: 18, setup.no-device: 14}
    actions:
      - use: install-jax
    samples:
      - 'WARNING:absl:No GPU/TPU found, falling back to CPU. (Set TF_CPP_MIN_LOG_LEVEL=0 and rerun for more info.)'
      - 'RuntimeError: Unknown backend: ''gpu'' requested, but no platforms that are instances of gpu are present. Platforms present are: cpu'
      - 'RuntimeError: Unknown backend gpu'

  - id: jax.fork-warning
    source: jax-ml/jax jax/_src/xla_bridge.py
    literal: os.fork() is incompatible with multithreaded code
    role: warning
    causes: {program.fork: 45}
    reason: JAX prints this at every fork. It matters only if the child uses the GPU or hangs.
    samples:
      - 'RuntimeWarning: os.fork() was called. os.fork() is incompatible with multithreaded code, and JAX is multithreaded, so this will likely lead to a deadlock.'

  - id: jax.library-not-found
    source: jax-ml/jax jax_plugins/cuda/__init__.py
    literal: Is it installed?
    match: 'Unable to load (?<library>cu\w+|CUDA|CUPTI)\. Is it'
    role: error
    causes: {setup.library-missing: 70, setup.library-mismatch: 28}
    actions:
      - text: An LD_LIBRARY_PATH that points at another CUDA hides the libraries that pip installed.
        command: unset LD_LIBRARY_PATH
    samples:
      - 'RuntimeError: Unable to load cuSPARSE. Is it installed?'

  - id: jax.library-outdated
    source: jax-ml/jax jax_plugins/cuda/__init__.py
    literal: [installation found., but JAX was built against version]
    match: 'Outdated \w+ installation found|JAX was built against version'
    role: error
    causes: {setup.library-mismatch: 95}
    actions:
      - text: An LD_LIBRARY_PATH that points at an older CUDA hides the libraries that pip installed.
        command: unset LD_LIBRARY_PATH
    samples:
      - 'Outdated cuBLAS installation found.'
      - 'CUDA backend failed to initialize: Found cuSOLVER version 11405, but JAX was built against version 11502, which is newer.'

  - id: jax.plugin-mismatch
    source: jax-ml/jax
    literal:
      - is not compatible with the installed jaxlib version
      - is newer than and incompatible with jax version
      - but this version of jax requires version
      - Mismatched PJRT plugin PJRT API version
      - Unexpected PJRT_
    role: error
    causes: {setup.library-mismatch: 95}
    actions:
      - text: Install jax, jaxlib and the plug-in at one version.
        use: install-jax
    samples:
      - 'RuntimeWarning: JAX plugin jax_cuda12_plugin version 0.4.31 is installed, but it is not compatible with the installed jaxlib version 0.5.0, so it will not be used.'

  - id: jax.solver-handle
    source: jax-ml/jax
    literal:
      - gpusolverDnCreate
      - cuSolver internal error
      - gpublasCreate
      - Failed to create cuFFT batched plan
      - Failed to make cuFFT batched plan
    match: 'failed|[Ff]ailed to|internal error'
    role: symptom
    causes: {memory.device: 50, setup.library-mismatch: 45}
    actions:
      - text: Leave memory for NVIDIA's libraries.
        command: export XLA_PYTHON_CLIENT_PREALLOCATE=false
    samples:
      - 'XlaRuntimeError: INTERNAL: jaxlib/gpu/solver_handle_pool.cc:37: operation gpusolverDnCreate(&handle) failed: cuSolver internal error'

  - id: jax.not-finite
    source: jax-ml/jax
    literal: [invalid value (nan) encountered in, invalid value (inf) encountered in]
    role: error
    causes: {program.numerics: 96}
    samples:
      - 'FloatingPointError: invalid value (nan) encountered in jit(log)'

  - id: jax.devices-differ
    source: jax-ml/jax
    literal: Received incompatible devices for
    role: error
    causes: {program.bad-argument: 95}
    samples:
      - 'ValueError: Received incompatible devices for jitted computation. Got argument x with device ids [0] on platform GPU and argument y with device ids [1] on platform GPU'

  - id: jax.traceback-note
    source: jax-ml/jax
    literal:
      - JAX has removed its internal frames
      - The stack trace below excludes JAX-internal frames
      - The preceding is the original exception that occurred
    role: ignore
    samples:
      - 'For simplicity, JAX has removed its internal frames from the traceback of the following exception. Set JAX_TRACEBACK_FILTERING=off to include these.'

  - id: jax.runtime-error
    source: jax-ml/jax jaxlib and jax/errors.py
    literal: [.XlaRuntimeError, JaxRuntimeError]
    match: '\bjax(?:lib)?\.'
    facts: {framework: jax}
    samples:
      - 'jaxlib.xla_extension.XlaRuntimeError: INTERNAL: failed'
      - 'jax.errors.JaxRuntimeError: INTERNAL: failed'

  - id: jax.no-backend-left
    source: jax-ml/jax jax/_src/xla_bridge.py
    literal: AssertionError
    match: '^AssertionError$'
    after: '^assert _default_backend is not None$'
    within: 1
    nearby: true
    role: error
    causes: {setup.no-device: 55, setup.cpu-only-build: 40}
    summary: JAX was told to use only the GPU (JAX_PLATFORMS), and found none.
    samples:
      - "assert _default_backend is not None\nAssertionError"

  - id: jax.shapes-do-not-fit
    source: jax-ml/jax jax/_src/lax
    literal: [dot_general requires contracting, Cannot concatenate arrays with shapes, vmap got inconsistent sizes]
    match: 'Error: '
    role: error
    causes: {program.bad-argument: 85, program.exception: 12}
    summary: The shapes of the arrays in one call do not fit each other.
    samples:
      - 'TypeError: dot_general requires contracting dimensions to have the same shape, got (3,) and (2,).'
      - 'TypeError: Cannot concatenate arrays with shapes that differ in dimensions other than the one being concatenated'
      - 'ValueError: vmap got inconsistent sizes for array axes to be mapped:'

  - id: jax.too-few-devices
    source: jax-ml/jax jax/_src/sharding_impls.py, jax/_src/mesh_utils.py
    literal: the product of mesh_shape
    match: 'Error: Number of devices \d+ must'
    role: error
    causes: {setup.device-index: 50, setup.no-device: 25, program.exception: 22}
    summary: The mesh does not have as many places as JAX has devices.
    actions:
      - text: Make the mesh's sizes multiply to jax.device_count(). If that is lower than you expect, the job got fewer GPUs, or runs on the CPU.
    samples:
      - 'ValueError: Number of devices 1 must be >= the product of mesh_shape (2, 2)'
