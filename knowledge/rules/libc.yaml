# The C library: failed assertions, a corrupt heap, and resources that ran out.
rules:
  - id: libc.assertion
    source: glibc, Microsoft C runtime
    literal: [Assertion `, 'Assertion ''', Assertion failed, 'Assertion "']
    match: 'Assertion [`''"].{1,400}[''"] failed|Assertion failed[:!]'
    role: symptom
    priority: 5
    causes: {program.exception: 45, program.bad-argument: 12}
    fatal: true
    samples:
      - 'solver: grid.c:212: refine: Assertion `depth < 12'' failed.'
      - 'Assertion failed: n > 0, file grid.c, line 212'

  - id: libc.assertion-gpu
    source: glibc, Microsoft C runtime
    literal: [Assertion `, 'Assertion ''', Assertion failed, 'Assertion "']
    match: '(?i)cuda.{0,200}Assertion (?:[`''"]|failed: )[!(]*(?:0|false|err|stat|res|ret|rc\b)|Assertion (?:[`''"]|failed:).{0,200}?(?:cuda|cudnn|cublas|gpu)'
    role: symptom
    priority: 6
    samples:
      - 'solver: pool.c:40: grab: Assertion `rc == cudaSuccess'' failed.'
    near_misses:
      - 'solver: src/cuda/halo.cc:382: exchange: Assertion `checksum == trailer->checksum'' failed.'

  - id: libc.heap-corruption
    source: glibc
    literal: [double free or corruption, 'free(): invalid', 'free(): double free', 'malloc(): corrupted',
              'malloc(): memory corruption', 'malloc(): invalid', corrupted size vs. prev_size,
              corrupted double-linked list, 'munmap_chunk(): invalid', stack smashing detected,
              buffer overflow detected, 'realloc(): invalid', 'malloc(): unaligned', 'malloc(): unsorted',
              'malloc_consolidate(): ', 'free(): corrupted']
    role: symptom
    priority: 6
    causes: {program.host-crash: 80, setup.library-mismatch: 13}
    fatal: true
    summary: The C library found that code on the CPU had damaged its memory, and ended the process.
    actions:
      - text: >-
          The damage was done earlier than this. Update the compiled libraries that the job uses, or have this find the
          bad write, on a small input.
        command: PYTHONMALLOC=malloc valgrind COMMAND
    samples:
      - 'double free or corruption (!prev)'
      - 'free(): invalid pointer'
      - 'realloc(): invalid next size'
      - 'malloc(): unaligned tcache chunk detected'
      - 'malloc(): unsorted double linked list corrupted'
      - 'malloc_consolidate(): invalid chunk size'
      - 'free(): corrupted unsorted chunks'

  - id: libc.no-memory
    source: glibc, OpenBLAS, LLVM
    literal: [Cannot allocate memory, virtual memory exhausted, 'LLVM ERROR: out of memory',
              Memory allocation still failed, 'cc1plus: out of memory']
    unless: '(?i)\bwarn(?:ing)?\b|static TLS|ibv_|cuda|\bgpu|NCCL|\bINFO\b'
    role: error
    priority: 10
    causes: {memory.host: 85, setup.shared-memory: 7}
    samples:
      - 'OSError: [Errno 12] Cannot allocate memory'
      - 'bash: fork: Cannot allocate memory'
    near_misses:
      - 'libgomp.so.1: cannot allocate memory in static TLS block'

  - id: libc.disk-full
    source: glibc, musl, python/cpython, rust-lang/rust, golang/go, Windows
    literal: [No space left on device, not enough space on the disk, 'Errno 28]', (os error 28)]
    match: '(?:(?:[''"`]|\b(?:write|open|mkdir|close|sync) )(?<file>(?<folder>[\w./][^''" ]*)/[^''" :/]*)[''"]?: )?(?:(?:\[Errno 28\] )?(?i:no space left on device)|not enough space on the disk|\[Errno 28\]|\(os error 28\))(?:: ''(?<file>(?:(?<folder>[\w./][^'']*)/)?[^''/]+)'')?'
    unless: '(?&passed_over)|(?i:/dev/shm|shared memory|</torch_|inotify|file watch)'
    role: error
    priority: 14
    causes: {storage.full: 94, setup.shared-memory: 5}
    samples:
      - 'OSError: [Errno 28] No space left on device'
      - 'Error: write /models/blobs/sha256-41-partial: no space left on device'
      - 'SafetensorError: Error while serializing: I/O error: No space left on device (os error 28)'
      - 'OSError: [WinError 112] There is not enough space on the disk'
    near_misses:
      - 'OSError: [Errno 28] inotify watch limit reached'
      - 'WARNING: could not save the preview: [Errno 28] No space left on device'

  - id: libc.no-semaphore
    source: python/cpython Lib/multiprocessing/synchronize.py, Lib/multiprocessing/shared_memory.py
    literal: No space left on device
    match: '\[Errno 28\] No space left on device$'
    after: '\bSemLock\(|\bshm_open\('
    within: 4
    role: error
    priority: 16
    causes: {setup.shared-memory: 95}
    samples:
      - |-
        sl = self._semlock = _multiprocessing.SemLock(
        OSError: [Errno 28] No space left on device
      - |-
        sl = self._semlock = _multiprocessing.SemLock(
        ~~~~~~~~~~~~~~~~~~~~~~~~^
        kind, value, maxvalue, self._make_name(),
        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        unlink_now)
        ^^^^^^^^^^^
        OSError: [Errno 28] No space left on device

  - id: libc.shm-full
    source: glibc
    literal: No space left on device
    match: '/dev/shm.{0,200}No space left|No space left.{0,200}/dev/shm'
    role: error
    priority: 16
    causes: {setup.shared-memory: 95}
    samples:
      - 'OSError: [Errno 28] No space left on device: ''/dev/shm/cache-0007'''

  - id: libc.too-many-files
    source: glibc, python/cpython, rust-lang/rust, golang/go
    literal: [Too many open files, 'Errno 24]']
    unless: '(?&passed_over)'
    role: error
    priority: 14
    causes: {setup.limit: 96}
    summary: The process reached its limit of open files.
    actions:
      - text: Raise the limit as far as you may, in the script or the shell that starts the job.
        command: ulimit -n "$(ulimit -Hn)"
    samples:
      - 'OSError: [Errno 24] Too many open files'
      - 'Error: accept tcp [::]:8000: accept4: too many open files'
    near_misses:
      - 'WARNING: the limit is 1024, which can cause errors like "Too many open files"'

  - id: libc.no-threads
    source: glibc, libgomp, LLVM's OpenMP, python/cpython, rust-lang/rust, golang/go
    literal: ['can''t start new thread', Thread creation failed, 'fork: Resource temporarily', 'fork: retry:', Cannot fork,
              pthread_create, failed to spawn thread, ThreadPoolBuildError, 'OMP: Error #34', unable to create native thread]
    match: 'can''t start new thread|Thread creation failed|fork: (?:Resource|retry: (?:Res|No child))|: Cannot fork|pthread_create\b.{0,40}?(?:Resource temporarily|failed: Operation not)|creation via pthread_create\(\) failed|(?:failed to spawn thread|ThreadPoolBuildError).{0,80}Resource temporarily|OMP: Error #34|unable to create native thread'
    unless: '(?&passed_over)'
    role: symptom
    priority: 14
    causes: {setup.limit: 78, memory.host: 18}
    summary: The job may not start another thread or process.
    actions:
      - text: Raise the limit (for Docker, --pids-limit), and keep each process from starting a thread for every core.
        command: ulimit -u "$(ulimit -Hu)"; export OMP_NUM_THREADS=4 OPENBLAS_NUM_THREADS=4 RAYON_NUM_THREADS=4
    samples:
      - 'libgomp: Thread creation failed: Resource temporarily unavailable'
      - 'RuntimeError: can''t start new thread'
      - 'run.sh: fork: Resource temporarily unavailable'
      - 'run.sh: fork: retry: No child processes'
      - 'run.sh: 4: Cannot fork'
      - 'F env.cc:74] Check failed: ret == 0 (11 vs. 0)Thread tf_data creation via pthread_create() failed.'
      - 'OpenBLAS blas_thread_init: pthread_create failed for thread 41 of 64: Resource temporarily unavailable'
      - 'runtime/cgo: pthread_create failed: Resource temporarily unavailable'
      - 'failed to spawn thread: Os { code: 11, kind: WouldBlock, message: "Resource temporarily unavailable" }'
      - 'PanicException: ThreadPoolBuildError { kind: IOError(Os { code: 11, message: "Resource temporarily unavailable" }) }'
      - 'OMP: Error #34: System unable to allocate necessary resources for OMP thread:'
      - 'java.lang.OutOfMemoryError: unable to create native thread'
    near_misses:
      - '-- Looking for pthread_create in pthreads - not found'

  # EAGAIN is also what a socket or a lock says when it would block.
  - id: libc.no-processes
    source: python/cpython Lib/multiprocessing/popen_fork.py, Lib/subprocess.py, gcc-mirror/gcc libstdc++
    literal: Resource temporarily unavailable
    match: '(?:BlockingIOError: \[Errno 11\]|what\(\):) Resource temporarily unavailable$'
    after: '\bos\.fork\(\)|fork_exec\(|instance of ''std::system_error'''
    role: symptom
    priority: 14
    nearby: true
    causes: {setup.limit: 82, memory.host: 14}
    summary: The job may not start another thread or process.
    actions:
      - text: Raise the limit (for Docker, --pids-limit), and keep each process from starting a thread for every core.
        command: ulimit -u "$(ulimit -Hu)"; export OMP_NUM_THREADS=4 OPENBLAS_NUM_THREADS=4 RAYON_NUM_THREADS=4
    samples:
      - |-
        self.pid = os.fork()
        BlockingIOError: [Errno 11] Resource temporarily unavailable
    near_misses:
      - |-
        data = sock.recv(4096)
        BlockingIOError: [Errno 11] Resource temporarily unavailable

  - id: libc.no-watches
    source: gorakhargosh/watchdog, python/cpython
    literal: [inotify watch limit reached, inotify instance limit reached]
    match: 'Error: '
    role: error
    priority: 16
    nearby: true
    causes: {setup.limit: 95}
    summary: The program reached the limit on files that a user may watch for changes.
    detail: The disk is not full, whatever the error's number says.
    actions:
      - text: Raise the limits, or turn off the program's automatic reloading.
        command: sudo sysctl fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=1024
    samples:
      - 'OSError: [Errno 28] inotify watch limit reached'
      - 'OSError: [Errno 24] inotify instance limit reached'
