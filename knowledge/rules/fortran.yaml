# The Fortran runtimes of GCC and Intel.
rules:
  - id: fortran.runtime-error
    source: gcc-mirror/gcc libgfortran, Intel Fortran
    literal: [Fortran runtime error, 'forrtl: severe']
    match: '(?:Fortran runtime error|forrtl: severe(?: \(\d+\))?):? ?(?<words>.{0,140})'
    role: symptom
    priority: 5
    causes: {program.exception: 60}
    fatal: true
    summary: 'The Fortran runtime ended the program: {words}'
    samples:
      - 'Fortran runtime error: End of file'

  - id: fortran.error-stop
    source: gcc-mirror/gcc libgfortran/runtime/stop.c
    literal: ERROR STOP
    match: '^(?<words>ERROR STOP\b.{0,140})'
    role: symptom
    priority: 8
    causes: {program.exception: 75}
    fatal: true
    sticky: true
    aborts: true
    summary: 'The program ended itself: {words}'
    detail: This is a check of its own, not a fault of the machine.
    actions:
      - text: Search the program's source for that statement, and mend the input or the setting that the check above it refuses.
    samples:
      - 'ERROR STOP mesh has no cells'
      - 'ERROR STOP 3'

  - id: fortran.error-stop-diverged
    source: gcc-mirror/gcc libgfortran/runtime/stop.c
    literal: ERROR STOP
    match: '^ERROR STOP .*(?i:\bnans?\b|diverge|blew up|not finite)'
    role: error
    fatal: true
    sticky: true
    aborts: true
    causes: {program.numerics: 84, program.exception: 14}
    samples:
      - 'ERROR STOP solution diverged'

  - id: fortran.stop-with-status
    source: gcc-mirror/gcc libgfortran/runtime/stop.c
    literal: 'STOP '
    nearby: true
    match: '^STOP (?<code>[1-9]\d{0,2})$'
    role: echo
    library: exit
    causes: {program.exception: 60}
    fatal: true
    summary: The program ended itself with status {code}. If it gave a reason, that is among its last lines.
    samples: [STOP 2]
    near_misses: [STOP 0]

  - id: fortran.no-memory
    source: gcc-mirror/gcc libgfortran/runtime/error.c, Intel Fortran
    literal: [Error allocating, Allocation would exceed memory limit, insufficient virtual memory]
    match: 'around line \d+: Error allocating \d+ bytes|^(?:Operating system error: .*)?Allocation would exceed memory limit|forrtl: severe \(41\)'
    role: error
    fatal: true
    causes: {memory.host: 88, program.exception: 10}
    samples:
      - "In file 'grid.f90', around line 15: Error allocating 800000000000 bytes: Cannot allocate memory"
      - 'Allocation would exceed memory limit'
      - 'forrtl: severe (41): insufficient virtual memory'

  - id: fortran.trapped-arithmetic
    source: gcc-mirror/gcc libgfortran/runtime/compile_options.c, Intel Fortran
    literal: [erroneous arithmetic operation, 'forrtl: error (']
    match: 'SIGFPE: Floating-point exception - |forrtl: error \((?:65|72|73|75)\): floating'
    role: error
    fatal: true
    causes: {program.numerics: 72, program.host-crash: 22}
    summary: A division by zero, an overflow or a NaN ended the program, which was built to stop at these.
    detail: The first frame of its own in the backtrace below is where the value arose.
    actions:
      - text: Print the operands at that line. If they grew from step to step, take a smaller time step; if one is zero from the start, check the input.
    samples:
      - 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.'
      - 'forrtl: error (73): floating divide by zero'

  - id: fortran.damaged-file
    source: gcc-mirror/gcc libgfortran/runtime/error.c
    literal: [Unformatted file structure has been corrupted, I/O past end of record on unformatted file]
    role: error
    fatal: true
    causes: {storage.damaged-file: 70, program.exception: 28}
    summary: A binary file is cut short, or was written with another layout than the program reads.
    samples:
      - 'Fortran runtime error: Unformatted file structure has been corrupted'
      - 'Fortran runtime error: I/O past end of record on unformatted file'
