# GCC, and Clang, which words these alike.
rules:
  - id: gcc.header-not-found
    source: GCC
    literal: ': fatal error: '
    match: ':\d+:\d+: fatal error: (?:\S+: No such file or directory|''\S+'' file not found)'
    role: error
    priority: 30
    causes: {build.toolchain: 80}
    summary: The compiler cannot find a header. Install the development package that has it, or add its folder to CPATH.
    samples:
      - 'src/table.h:7:10: fatal error: sparse/hash_map: No such file or directory'
      - 'decode.c:3:10: fatal error: ''jpeglib.h'' file not found'

  - id: gcc.source-refused
    source: gcc-mirror/gcc, llvm/llvm-project
    literal: [': error: ']
    nearby: true
    match: '^(?<place>\S+\.(?:c|cc|cpp|cxx|h|hpp)):\d+:\d+: error: (?<complaint>.{4,140})'
    role: symptom
    priority: 4
    causes: {build.toolchain: 50, program.exception: 40}
    summary: 'The compiler refused {place}: {complaint}'
    actions:
      - text: If the file is yours, mend it at that line. If it is a package's, use the compiler and the versions that the package names.
    samples:
      - "grid.c:41:12: error: 'nx' undeclared (first use in this function)"
