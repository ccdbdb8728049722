# CMake's search for CUDA.
rules:
  - id: cmake.no-cuda
    source: Kitware/CMake
    literal:
      - No CMAKE_CUDA_COMPILER could be found
      - Could NOT find CUDA
      - Specify CUDA_TOOLKIT_ROOT_DIR
      - Could not find nvcc
      - Could not find `nvcc`
      - Failed to find nvcc
      - CUDA_TOOLKIT_ROOT_DIR not found
      - Unable to find cuda_runtime.h in
      - CUDA Toolkit not found
    unless: 'unsuitable version'
    role: error
    causes: {setup.library-missing: 72, build.toolchain: 28}
    summary: CMake cannot find the CUDA toolkit.
    actions:
      - text: Install the toolkit and name its compiler, in a fresh build folder.
        command: cmake -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc ..
    samples:
      - 'No CMAKE_CUDA_COMPILER could be found.'
      - 'Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR CUDA_NVCC_EXECUTABLE)'

  - id: cmake.no-toolset
    source: Kitware/CMake
    literal: No CUDA toolset found
    role: error
    causes: {build.toolchain: 80, setup.library-missing: 20}
    summary: Visual Studio lacks the CUDA integration.
    actions:
      - text: 'Copy the files in the CUDA toolkit''s extras\visual_studio_integration\MSBuildExtensions to Visual Studio''s MSBuild\Microsoft\VC\v170\BuildCustomizations, or reinstall CUDA with Visual Studio Integration ticked.'
      - text: Or build with Ninja.
        command: cmake -G Ninja ..
    samples:
      - 'No CUDA toolset found.'

  - id: cmake.cuda-version
    source: Kitware/CMake
    literal:
      - Found unsuitable version
      - FindCUDA says CUDA version is
      - Found two conflicting CUDA
      - requires the language dialect
    match: 'CUDA'
    role: error
    causes: {build.toolchain: 82, setup.library-mismatch: 18}
    actions:
      - text: Name the nvcc of the CUDA toolkit that you mean, in a fresh build folder.
        command: cmake -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc ..
      - text: If that nvcc rejects your compiler, name an older one with CMAKE_CUDA_HOST_COMPILER.
    samples:
      - 'Could NOT find CUDA: Found unsuitable version "10.1", but required is at least "11.4"'

  - id: cmake.compiler-broken
    source: Kitware/CMake
    literal:
      - The CUDA compiler identification is unknown
      - Check for working CUDA compiler
      - Compiling the CUDA compiler identification source file
      - Failed to detect a default CUDA architecture
      - Failed to extract nvcc implicit link line
    unless: '(?:skipped|works)$|working CUDA compiler: \S+$'
    role: symptom
    causes: {build.toolchain: 75, setup.library-missing: 25}
    actions:
      - text: Name the nvcc of the CUDA toolkit that you mean, in a fresh build folder.
        command: cmake -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc ..
      - text: If that nvcc rejects your compiler, name an older one with CMAKE_CUDA_HOST_COMPILER.
    samples:
      - '-- The CUDA compiler identification is unknown'
      - '-- Check for working CUDA compiler: /usr/bin/nvcc - broken'
    near_misses:
      - '-- Check for working CUDA compiler: /usr/local/cuda/bin/nvcc - skipped'
      - '-- Check for working CUDA compiler: /usr/local/cuda/bin/nvcc'

  - id: cmake.no-architectures
    source: Kitware/CMake
    literal:
      - CMAKE_CUDA_ARCHITECTURES must be non-empty
      - CUDA_ARCHITECTURES is empty for target
      - Unknown CUDA Architecture Name
      - but no GPU was detected
    match: 'CUDA.A(?i:rchitecture)'
    role: error
    causes: {build.toolchain: 88, setup.library-missing: 10}
    actions:
      - text: Name the compiler and the targets, in a fresh build folder.
        command: 'cmake -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES={gpu_sm|86} ..'
    samples:
      - 'CMAKE_CUDA_ARCHITECTURES must be non-empty if set.'

  - id: cmake.library-not-found
    source: Kitware/CMake
    literal: ['_LIBRARY (ADVANCED)', but the target was not found, 'CUDA::nvToolsExt', Failed to find nvToolsExt]
    match: 'CUDA_\w+_LIBRARY \(ADVANCED\)|"CUDA::\w+" but the target|^CUDA::nvToolsExt$|Failed to find nvToolsExt'
    role: error
    causes: {build.toolchain: 52, setup.library-missing: 46}
    samples:
      - 'CUDA_cublas_device_LIBRARY (ADVANCED)'

  - id: cmake.cuda-compiler-version
    source: Kitware/CMake
    literal: The CUDA compiler identification is NVIDIA
    match: 'is NVIDIA (?<version>\d+\.\d+)'
    facts: {nvcc_version: '{version}'}
    samples:
      - text: '-- The CUDA compiler identification is NVIDIA 12.1.105'
        facts: {nvcc_version: '12.1'}

  - id: cmake.host-compiler-version
    source: Kitware/CMake
    literal: The CXX compiler identification is GNU
    match: 'is GNU (?<version>[\d.]+)'
    facts: {gcc_version: '{version}'}
    samples:
      - text: '-- The CXX compiler identification is GNU 13.2.0'
        facts: {gcc_version: '13.2.0'}

  - id: cmake.policy-too-old
    source: public reports
    literal: Compatibility with CMake < 3.5 has been removed
    role: error
    causes: {build.toolchain: 95}
    summary: CMake 4 refuses projects that ask for a CMake older than 3.5.
    actions:
      - text: Set CMAKE_POLICY_VERSION_MINIMUM=3.5, or downgrade CMake to 3.31.
        command: export CMAKE_POLICY_VERSION_MINIMUM=3.5
    samples:
      - 'Compatibility with CMake < 3.5 has been removed from CMake.'

  - id: cmake.failed
    source: Kitware/CMake
    literal: [CMake Error at, 'CMake Error: ']
    match: '^CMake Error(?: at \S+:\d+|: )'
    role: symptom
    priority: 4
    causes: {build.toolchain: 55, setup.package: 30}
    summary: CMake could not configure the build. Its reason is in the lines below the one shown.
    actions:
      - text: If it misses a package, install that or add its folder to CMAKE_PREFIX_PATH. Then remove CMakeCache.txt and run it again.
    samples:
      - 'CMake Error at CMakeLists.txt:2 (find_package):'
      - 'CMake Error: The source directory "/work" does not appear to contain CMakeLists.txt.'
