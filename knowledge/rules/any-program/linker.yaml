# Any host linker, on a program that uses CUDA.
rules:
  - id: linker.library-not-found
    source: GNU binutils, MSVC
    literal: [cannot find -l, unable to find library -l, LNK1181, LNK1104]
    match: '(?:-l|file '')(?<library>(?:cuda|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl|nvrtc|nvinfer|nvidia-ml|nvToolsExt|npp|nvcuvid)\w*)'
    role: error
    causes: {setup.library-missing: 72, build.toolchain: 28}
    summary: 'The linker cannot find the library {library}.'
    actions:
      - text: Add its folder to the link path. The toolkit's stubs folder stands in for the driver's libraries, at link time only.
        command: 'export LIBRARY_PATH=/usr/local/cuda/lib64:/usr/local/cuda/lib64/stubs:$LIBRARY_PATH'
    samples:
      - '/usr/bin/ld: cannot find -lcudart: No such file or directory'
    near_misses:
      - '/usr/bin/ld: cannot find -lcurl'

  - id: linker.cuda-symbol
    source: GNU binutils, MSVC
    literal: [undefined reference to, unresolved external symbol]
    match: '(?:reference to [`'']|symbol (?:__imp_)?)_{0,2}(?:cu[A-Z]|cuda[A-Z]|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl[A-Z]|nvrtc|nvml|nvJitLink)'
    role: error
    causes: {build.toolchain: 72, setup.library-mismatch: 18, setup.library-missing: 10}
    actions:
      - text: Link the library that holds the function, after the objects that use it, and from the same toolkit as the headers.
    samples:
      - 'main.cpp:(.text+0x4a): undefined reference to `cudaMalloc'''
    near_misses:
      - 'main.cpp:(.text+0x4a): undefined reference to `curl_easy_init'''

  - id: linker.too-large
    source: GNU binutils, MSVC
    literal: relocation truncated to fit
    match: '(?i)fatbin|cuda|\.cu\b'
    role: error
    causes: {build.toolchain: 95}
    actions:
      - text: The library has grown past 2 GiB. Build for fewer GPU targets.
    samples:
      - 'ops.cu.o:(.text+0x1f): relocation truncated to fit: R_X86_64_PC32 against `.nvFatBinSegment'''

  - id: linker.symbol-undefined
    source: GNU binutils ld
    literal: undefined reference to
    match: 'undefined reference to [`''](?<symbol>[^'']{1,120})'
    role: symptom
    priority: 4
    causes: {build.toolchain: 60, setup.library-missing: 25}
    summary: The linker found no definition of {symbol}.
    actions:
      - text: Add the object file or the library (-l) that defines it, after the files that use it.
    samples:
      - "grid.c:(.text+0xa): undefined reference to `dgemm_'"
