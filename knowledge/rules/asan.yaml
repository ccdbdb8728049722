# Programs that were built with -fsanitize=address. The first finding ends them.
rules:
  - id: asan.bad-access
    source: llvm/llvm-project compiler-rt/lib/asan/asan_errors.cpp
    literal: 'ERROR: AddressSanitizer: '
    match: 'ERROR: AddressSanitizer: (?:attempting )?(?<bad_access>SEGV|[a-z]+(?:-[a-z]+)+)\b'
    role: error
    fatal: true
    causes: {program.host-crash: 92}
    summary: 'AddressSanitizer found a memory error in code that runs on the CPU: {bad_access}.'
    detail: This is a bug in compiled code. The GPU is not at fault.
    actions:
      - text: Mend the code at the first frame below that line which is your own. The stacks after it show where the memory was allocated and freed.
    samples:
      - '==4120==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60200000003c at pc 0x5648a771a0a4'
      - '==4120==ERROR: AddressSanitizer: attempting double-free on 0x602000000010 in thread T0:'
      - '==4120==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000'

  - id: asan.no-memory
    source: llvm/llvm-project compiler-rt/lib/asan/asan_errors.cpp
    literal: ['Sanitizer: requested allocation size', 'Sanitizer: allocator is out of memory', 'Sanitizer: out of memory']
    role: error
    fatal: true
    causes: {memory.host: 70, program.exception: 25}
    summary: The program asked for more host memory than it can have, perhaps from a size that is wrong.
    samples:
      - '==4120==ERROR: AddressSanitizer: requested allocation size 0x1000000000000 (0x1000000001000 after adjustments)'
      - '==4120==ERROR: AddressSanitizer: allocator is out of memory trying to allocate 0x174876e800 bytes'
      - '==4120==ERROR: AddressSanitizer: out of memory: allocator is trying to allocate 0x174876e800 bytes'
