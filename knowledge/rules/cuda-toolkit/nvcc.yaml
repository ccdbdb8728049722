# nvcc and NVRTC reject a target, an option or the source; and nvcc's version.
rules:
  - id: env.nvcc-version
    source: 'nvcc, gcc and CMake'
    literal: ['compilation tools, release', CUDA compiler identification]
    match: '(?:Cuda compilation tools, release|CUDA compiler identification is NVIDIA) (?<version>\d+\.\d)'
    facts: {nvcc_version: '{version}'}
    samples:
      - {text: 'Cuda compilation tools, release 11.5, V11.5.119', facts: {nvcc_version: '11.5'}}
      - {text: '-- The CUDA compiler identification is NVIDIA 12.6.85', facts: {nvcc_version: '12.6'}}

  - id: nvcc.unknown-architecture
    source: NVIDIA nvcc
    literal: [Unsupported gpu architecture, is not defined for option, Unsupported gpu code]
    match: '(?:Unsupported gpu (?:architecture|code)|Value) ''?(?<target>(?:compute|sm)_\w*)'
    role: error
    causes: {build.toolchain: 90, build.arch-unsupported: 10}
    summary: 'This CUDA compiler does not know the target {target}.'
    actions:
      - if: message == *compute_2*|*compute_30*|*compute_35*|*compute_37*|*compute_5*|*compute_6*|*compute_70*|*sm_20*|*sm_30*|*sm_35*
        text: 'Remove that architecture from the build''s list (-gencode, TORCH_CUDA_ARCH_LIST or CMAKE_CUDA_ARCHITECTURES): this toolkit has dropped it. If your GPU needs it, use an older CUDA toolkit.'
      - if: message == *compute_80*|*compute_86*|*sm_80*|*sm_86*
        text: Install a newer CUDA toolkit, 11.1 or later, and put its nvcc first on PATH.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
      - if: message == *compute_89*|*compute_90*|*sm_89*|*sm_90*
        text: Install a newer CUDA toolkit, 11.8 or later, and put its nvcc first on PATH.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
      - if: message == *compute_100*|*compute_120*|*sm_100*|*sm_120*
        text: Install a newer CUDA toolkit, 12.8 or later, and put its nvcc first on PATH.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
      - if: message == *compute_103*|*compute_110*|*compute_121*|*sm_103*|*sm_110*|*sm_121*
        text: Install a newer CUDA toolkit, 13.0 or later, and put its nvcc first on PATH.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
      - text: Build only for targets that this nvcc knows, with TORCH_CUDA_ARCH_LIST or CMAKE_CUDA_ARCHITECTURES. A newer GPU needs a newer toolkit.
        command: nvcc --list-gpu-arch
      - text: With several toolkits installed, check that the build takes the right one.
        command: which nvcc && nvcc --version
    samples:
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_89'''
      - 'ptxas fatal   : Value ''sm_30'' is not defined for option ''gpu-name'''

  - id: nvcc.unknown-dialect
    source: NVIDIA nvcc
    literal: is not defined for option
    match: 'Value ''(?<dialect>c\+\+\w+)'' is not defined'
    role: error
    causes: {build.toolchain: 98}
    summary: 'This nvcc is too old for {dialect}.'
    actions:
      - text: 'Use a newer CUDA toolkit, with its nvcc first on PATH: C++17 needs CUDA 11, and C++20 needs CUDA 12.'
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
    samples:
      - 'nvcc fatal   : Value ''c++17'' is not defined for option ''std'''

  - id: nvcc.no-host-compiler
    source: NVIDIA nvcc
    literal:
      - Cannot find compiler
      - Failed to preprocess host compiler properties
      - Could not set up the environment for Microsoft Visual Studio
      - Microsoft Visual Studio configuration file
    match: 'nvcc|cl\.exe'
    role: error
    causes: {build.toolchain: 95}
    summary: nvcc cannot run the host's C++ compiler.
    actions:
      - if: message == *cl.exe*|*Visual Studio*
        text: 'Put the folder of cl.exe on PATH, or build from Visual Studio''s x64 Native Tools prompt. Install its C++ Build Tools if you have none.'
      - if: '!message == *cl.exe*|*Visual Studio*'
        text: Install a g++ that this toolkit supports, and name it with -ccbin.
    samples:
      - 'nvcc fatal   : Cannot find compiler ''cl.exe'' in PATH'

  - id: nvcc.fatal
    source: NVIDIA nvcc
    literal: nvcc fatal
    match: 'nvcc fatal ?:'
    role: error
    priority: 40
    causes: {build.toolchain: 95}
    samples:
      - 'nvcc fatal   : Unknown option ''-fopenmp'''

  - id: nvcc.killed
    source: NVIDIA nvcc
    literal:
      - died due to signal 9
      - Killed signal terminated program
      - 'internal compiler error: Killed'
      - 'LLVM ERROR: out of memory'
      - 'Catastrophic error: out of memory'
      - compiler is out of heap space
    role: error
    causes: {memory.host: 92, build.toolchain: 6}
    summary: The compiler ran out of host memory.
    actions:
      - text: Compile fewer files at once, and for fewer GPU targets.
        command: export MAX_JOBS=2
    samples:
      - 'nvcc error   : ''cicc'' died due to signal 9 (Kill signal)'

  - id: nvcc.command-killed
    source: sh, under ninja or make
    literal: Killed
    match: '^Killed$'
    after: '\bnvcc .* -c |\bnvcc -c |^FAILED: \S+\.o\b'
    role: error
    causes: {memory.host: 88, build.toolchain: 6}
    summary: The compiler was killed, most likely for running out of host memory.
    actions:
      - text: Compile fewer files at once, and for fewer GPU targets.
        command: export MAX_JOBS=2
    samples:
      - "/usr/local/cuda/bin/nvcc -c fit.cu -o fit.o\nKilled"

  - id: nvcc.stage-crashed
    source: NVIDIA nvcc
    literal: nvcc error
    match: 'nvcc error ?: .{1,60} died'
    unless: 'signal 9\b|signal (?:2|15)\b'
    role: error
    priority: 45
    causes: {build.toolchain: 92}
    samples:
      - 'nvcc error   : ''cudafe++'' died with status 0xC0000005 (ACCESS_VIOLATION)'

  - id: nvcc.not-found
    source: NVIDIA nvcc
    literal:
      - 'nvcc: not found'
      - 'nvcc: command not found'
      - 'nvcc: No such file'
      - 'command not found: nvcc'
      - 'cicc: not found'
      - nvcc was not found
      - nvcc binary could not be located
      - CUDA_HOME environment variable is not set
      - CUDA_HOME does not exist
    unless: 'UserWarning'
    role: error
    causes: {setup.library-missing: 92, build.toolchain: 8}
    summary: The CUDA compiler, nvcc, was not found.
    actions:
      - text: The driver and pip's runtime packages do not bring it. Install the CUDA toolkit, or use a devel image, and name it.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
    samples:
      - '/bin/sh: 1: nvcc: not found'
      - 'make: /usr/local/cuda/bin/nvcc: No such file or directory'

  # A job's script often asks for its version, and works without it.
  - id: nvcc.not-found-by-script
    source: GNU bash
    literal: 'nvcc: command not found'
    match: '(?:\.sh|\.sbatch|\.slurm|slurm_script): line \d+: nvcc: '
    role: symptom
    priority: 55
    causes: {setup.library-missing: 86, build.toolchain: 8}
    summary: The CUDA compiler, nvcc, was not found.
    actions:
      - text: Load the cluster's CUDA module in the script, or install the CUDA toolkit and name it.
        command: 'export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH'
    samples:
      - 'job.sh: line 4: nvcc: command not found'

  - id: nvcc.cannot-run
    source: NVIDIA nvcc
    literal: ["/nvcc'", "'nvcc'", "\\nvcc'", nvcc.exe]
    match: '(?:No such file or directory: |unable to execute |Command )''[^'']*\bnvcc(?:\.exe)?''(?:$|: | not found)|''nvcc'' is not recognized'
    role: error
    causes: {setup.library-missing: 92, build.toolchain: 8}
    summary: The CUDA compiler, nvcc, was not found.
    actions:
      - text: Install the CUDA toolkit, or use a devel image, and point CUDA_HOME at the folder that has bin/nvcc.
        command: export CUDA_HOME=/usr/local/cuda
    samples:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/usr/local/cuda/bin/nvcc'''
      - '''nvcc'' is not recognized as an internal or external command,'

  - id: nvcc.header-not-found
    source: NVIDIA nvcc
    literal: [No such file or directory, file not found, cannot open source file]
    match: '(?:fatal error: |include file: |source file )[''"]?(?<header>(?:cuda|cublas|cudnn|cufft|curand|cusolver|cusparse|cupti|nccl|nvml|nvrtc|nvToolsExt|NvInfer|npp|helper_cuda|helper_functions|crt/|thrust/|cub/|nv/target|nvtx3/)[\w./]*)'
    role: error
    causes: {setup.library-missing: 72, build.toolchain: 28}
    summary: 'The compiler cannot find {header}.'
    actions:
      - text: Install the development package that holds it, and add its folder to the include path.
        command: 'export CPATH=/usr/local/cuda/include:$CPATH'
    samples:
      - 'kernel.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory'
      - 'catastrophic error: cannot open source file "cuda_fp16.h"'
    near_misses:
      - 'main.c:1:10: fatal error: png.h: No such file or directory'

  - id: nvcc.intrinsic-needs-newer-target
    source: NVIDIA nvcc
    literal: [is undefined, no instance of overloaded function]
    match: 'identifier "(?:__(?:h[a-z0-9]+|dp[24]a|ldg|shfl\w*|nv_bfloat\w+|\w*bfloat16\w*)|atomic[A-Z]\w+)" is undefined|overloaded function "atomicAdd"'
    role: error
    priority: 52
    causes: {build.toolchain: 80, build.arch-unsupported: 12, program.unsupported-op: 8}
    summary: The code uses a function that one of the build's GPU targets does not have.
    actions:
      - text: Build only for your own GPU.
        command: 'nvcc -arch=sm_{gpu_sm|XX}'
    samples:
      - 'gemm.cu(88): error: identifier "__hfma2" is undefined'

  - id: nvcc.api-differs
    source: NVIDIA nvcc
    literal: [was not declared in this scope, is undefined, has no member, undeclared, is not a template]
    match: 'error.{0,40}["'' ](?:cuda[A-Z]|cudnn[A-Z]|cublas[A-Z]|cusparse[A-Z]|nccl[A-Z]|CUDNN_|CUBLAS_|CUSPARSE_|CUDA_R_|CU_[A-Z]|thrust"|cub"|texture is not)'
    role: error
    priority: 48
    causes: {build.toolchain: 82, setup.library-mismatch: 18}
    summary: The source was written for another version of CUDA or its libraries.
    actions:
      - text: Use the toolkit version that the project names, or a release of the project that supports yours.
    samples:
      - 'conv.c:153:13: error: ''CUDNN_CONVOLUTION_FWD_PREFER_FASTEST'' undeclared (first use in this function)'
      - 'render.cu(21): error: texture is not a template'
      - 'init.cpp:40:9: error: ''cudaErrorNotPermitted'' was not declared in this scope'

  - id: nvcc.source-error
    source: NVIDIA nvcc
    literal: ['): error', ': error:', ': fatal error']
    match: '\.cuh?(?:\(\d+\)|:\d+:\d+): (?:fatal )?error(?: #[\w-]+| C\d+)?:'
    role: error
    priority: 35
    causes: {build.toolchain: 85}
    samples:
      - '/src/ops/nms.cu(62): error: no suitable conversion function from "const at::Type" to "c10::ScalarType" exists'
    near_misses:
      - '/src/ops/nms.cu(62): warning: variable "n" was declared but never referenced'

  - id: nvcc.summary
    source: NVIDIA nvcc
    literal: [detected in the compilation of, failed with exit, exited with code, Error generating file, '.cu.o] Error']
    match: 'errors? detected in the compilation|nvcc(?:\.exe)?'' failed with exit|MSB3721|Error generating file|\.cu\.o\] Error'
    role: echo
    causes: {build.toolchain: 88}
    samples:
      - '3 errors detected in the compilation of "ops/nms.cu".'
      - 'error: command ''/usr/local/cuda/bin/nvcc'' failed with exit status 1'

  - id: nvcc.warning
    source: NVIDIA nvcc
    literal: nvcc warning
    match: 'nvcc warning ?:'
    role: harmless
    reason: A remark from the compiler, which goes on.
    samples:
      - 'nvcc warning : The ''compute_35'' and ''sm_35'' architectures are deprecated, and may be removed in a future release'

  - id: nvcc.headers-differ
    source: NVIDIA/cccl
    literal:
      - CUDA compiler and CUDA toolkit headers are incompatible
      - The version of CUB in your include path is not compatible
      - requires at least C++1
      - CUDA versions below 12 are not supported
    match: 'error'
    role: error
    causes: {build.toolchain: 92, setup.library-mismatch: 8}
    actions:
      - if: message == *headers are incompatible*
        text: Install an nvcc that matches the headers. With pip, give nvidia-cuda-nvcc the version of nvidia-cuda-runtime.
    samples:
      - 'cuda_toolkit.h:39:6: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'

  - id: nvrtc.unknown-architecture
    source: NVIDIA NVRTC
    literal: invalid value for --gpu-architecture
    role: error
    causes: {build.arch-unsupported: 90, build.toolchain: 10}
    summary: The program's run-time compiler, NVRTC, does not know this GPU.
    actions:
      - text: Install an older CUDA toolkit, or a build of the program for one. CUDA {gpu_last_cuda} is the last that supports this GPU.
      - if: '!gpu_last_cuda'
        text: Install a build of the program for a newer CUDA version, one that supports the GPU.
    samples:
      - 'nvrtc: error: invalid value for --gpu-architecture (-arch)'

  - id: nvrtc.no-builtins
    source: NVIDIA NVRTC
    literal: [failed to load builtins, failed to open libnvrtc-builtins, failed to open nvrtc-builtins]
    role: error
    causes: {setup.library-missing: 84, setup.library-mismatch: 15}
    summary: NVRTC cannot load its companion library, nvrtc-builtins.
    actions:
      - text: Put the folder that holds it on the library path. It lies beside libnvrtc and has the same version.
    samples:
      - 'nvrtc: error: failed to open libnvrtc-builtins.so.12.1.'

  - id: host-compiler.cuda-name-unknown
    source: GCC, Clang and MSVC
    literal: [does not name a type, was not declared in this scope, has not been declared, undeclared identifier]
    match: '\berror\b.{0,40}''(?:cuda|cudnn|cublas|cusparse|cusolver|nccl|nvinfer1|CUDA_|CUDNN_|CUBLAS_|CUSPARSE_|CU_|THC|AT_CHECK)\w*'''
    role: error
    causes: {build.toolchain: 70, setup.library-mismatch: 26}
    priority: 40
    summary: The source was written for another release of CUDA or of one of its libraries.
    samples:
      - 'src/base.h:306:16: error: ''cudaDataType_t'' does not name a type'
