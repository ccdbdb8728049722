# A file system that is full or fails, in the words of C, Python, Rust, Go and Windows.
# libc.yaml has the rule for ENOSPC.
rules:
  - id: storage.quota
    source: glibc, musl, python/cpython, rust-lang/rust, golang/go
    literal: [Disk quota exceeded, Disc quota exceeded, 'Errno 122]', (os error 122), QuotaExceeded, storage quota has been exceeded]
    match: '(?:(?:[''"`]|\b(?:write|open|mkdir|close|sync) )(?<file>(?<folder>[\w./][^''" ]*)/[^''" :/]*)[''"]?: )?(?:(?:\[Errno 122\] )?(?i:dis[kc] quota exceeded)|\[Errno 122\]|\(os error 122\)|kind: \w*QuotaExceeded|Drive storage quota has been exceeded)(?:: ''(?<file>(?:(?<folder>[\w./][^'']*)/)?[^''/]+)'')?'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    causes: {storage.full: 98}
    samples:
      - 'OSError: [Errno 122] Disk quota exceeded: ''ckpt/step-4000'''
      - 'cp: error writing ''/home/lab/last.pt'': Disc quota exceeded'
      - 'Error while serializing: I/O error: Quota exceeded (os error 122)'
      - 'Error while serializing: IoError(Os { code: 122, kind: FilesystemQuotaExceeded, message: "Quota exceeded" })'
      - 'The user''s Drive storage quota has been exceeded.'
    near_misses:
      - 'WARNING: could not write the history file: Disk quota exceeded'
      - 'api.QuotaExceededError: 60 requests a minute'

  - id: storage.file-too-large
    source: glibc, bash, python/cpython
    literal: [File too large, File size limit exceeded]
    match: '(?:\[[Ee]rrno 27\] |[:;] |message(?: =|:) ["''])[Ff]ile too large(?:$|[:"'']| [(\[])|File size limit exceeded'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    causes: {storage.full: 62, setup.limit: 35}
    summary: A file reached the largest size that the job or the file system allows.
    detail: The disk may have room. The limit is the job's own (ulimit -f), or the file system's, such as 4 GB on FAT32.
    actions:
      - text: Lift the job's limit on file size.
        command: ulimit -f unlimited
      - text: Or write to another file system, or in smaller pieces.
    samples:
      - 'OSError: [Errno 27] File too large'
      - 'OSError: file write failed: errno = 27, error message = ''File too large'', buf = 0x55'
      - 'rsync: write failed on "/out/a.bin": File too large (27)'
      - './job.sh: line 4: 4121 File size limit exceeded(core dumped) ./solver'
    near_misses:
      - 'HTTP 413: File too large to upload'

  - id: storage.no-room
    source: huggingface/datasets src/datasets/builder.py, sqlite, numpy/numpy
    literal: ['Not enough disk space', database or disk is full, ' requested and ']
    match: 'Error: Not enough disk space|database or disk is full|OSError: \d+ requested and \d+ written'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.full: 94}
    samples:
      - 'OSError: Not enough disk space. Needed: 412.20 GiB (download: 96.10 GiB, generated: 316.10 GiB)'
      - 'sqlite3.OperationalError: database or disk is full'
      - 'OSError: 51200000 requested and 1048560 written'
    near_misses:
      - '8 GPUs requested and 8 granted'

  - id: storage.short-of-room
    source: glibc, huggingface/huggingface_hub src/huggingface_hub/file_download.py, ray-project/ray
    literal: [No space left on device, Disk quota exceeded, Not enough free disk space, '% full, available space']
    match: '(?&passed_over)|Not enough free disk space|% full, available space'
    unless: '(?&source_code)|/dev/shm|shared memory|inotify'
    role: warning
    priority: 12
    causes: {storage.full: 55}
    reason: A disk is full or nearly so, but the program went on.
    samples:
      - 'WARNING: could not save the preview: [Errno 28] No space left on device'
      - 'WARNING: could not write the history file: Disk quota exceeded'
      - 'UserWarning: Not enough free disk space to download the file. The expected file size is: 4976.70 MB.'
      - 'file_system_monitor.cc:111: /tmp/ray/session_1 is over 95% full, available space: 812 MB'

  - id: storage.io-error
    source: glibc, musl, python/cpython, rust-lang/rust, golang/go
    literal: [Input/output error, Remote I/O error, Transport endpoint is not connected, transport endpoint shutdown,
              Structure needs cleaning, Communication error on send, I/O device error, cyclic redundancy check,
              disk I/O error]
    match: '(?:(?:[''"`]|\b(?:write|read|open|stat|close|sync) )(?<file>(?<folder>[\w./][^''" ]*)/[^''" :/]*)[''"]?: )?(?:(?i:input/output error|remote I/O error|structure needs cleaning)|Transport endpoint is not connected(?=: '')|(?<='': )Transport endpoint is not connected|Cannot send after transport endpoint shutdown|Communication error on send|because of an I/O device error|Data error \(cyclic redundancy check\)|Error: disk I/O error)(?:: ''(?<file>(?:(?<folder>[\w./][^'']*)/)?[^''/]+)'')?'
    unless: '(?&passed_over)|(?i:nvidia|nvrm|nvml|cuda|nccl|\bgpu\b|ibv_|\bucx\b|mlx5|/dev/|modprobe|insmod|tty\b|\[\w+ @ 0x)|^(?!.*?(?:Errno|Error\b|os error|(?:runtime|filesystem) error|/\S+: [Ii]nput|\b(?i:read|writ|open|stat|sync|access)))'
    role: symptom
    priority: 14
    causes: {storage.io-error: 86, program.exception: 6}
    samples:
      - 'OSError: [Errno 5] Input/output error: ''/mnt/data/shard-0041.tar'''
      - 'read /mnt/data/shard-0041.tar: input/output error'
      - 'OSError: [Errno 121] Remote I/O error'
      - 'OSError: [Errno 107] Transport endpoint is not connected: ''/content/drive/MyDrive/a.png'''
      - 'BrokenPipeError: [Errno 108] Cannot send after transport endpoint shutdown: ''/lustre/lab/a.npy'''
      - 'OSError: [Errno 117] Structure needs cleaning: ''out/log'''
      - 'OSError: [Errno 70] Communication error on send'
      - 'OSError: [WinError 1117] The request could not be performed because of an I/O device error'
      - 'OSError: [WinError 23] Data error (cyclic redundancy check)'
      - 'sqlite3.OperationalError: disk I/O error'
    near_misses:
      - '(WW) VT_ACTIVATE failed: Input/output error'
      - 'NVIDIA: could not open the device file /dev/nvidia0 (Input/output error).'
      - 'WARNING: read failed with Input/output error, retrying'
      - 'OSError: [Errno 107] Transport endpoint is not connected'

  - id: storage.terminal-gone
    source: python/cpython
    literal: '[Errno 5] Input/output error'
    match: 'Error: \[Errno 5\] Input/output error$'
    after: '^print\(|\bsys\.std(?:out|err)\b|\bfp(?:_write|_flush|\.write)\(|\bstream\.(?:write|flush)\('
    within: 2
    role: symptom
    priority: 16
    nearby: true
    causes: {job.stopped: 56, storage.io-error: 38}
    summary: The program could no longer print, most likely because its terminal had closed.
    actions:
      - text: Start the job inside tmux or screen, or send its output to a file.
        command: nohup COMMAND > job.log 2>&1 &
    samples:
      - |-
        print(f"epoch {epoch}")
        OSError: [Errno 5] Input/output error
    near_misses:
      - |-
        data = source.read()
        OSError: [Errno 5] Input/output error

  - id: storage.stale-handle
    source: glibc, musl, python/cpython, rust-lang/rust, golang/go
    literal: [Stale file handle, Stale NFS file handle]
    match: '(?:(?:[''"`]|\b(?:write|read|open|stat|close|sync) )(?<file>(?<folder>[\w./][^''" ]*)/[^''" :/]*)[''"]?: )?(?i:stale (?:NFS )?file handle)(?:: ''(?<file>(?:(?<folder>[\w./][^'']*)/)?[^''/]+)'')?'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    causes: {storage.io-error: 96}
    summary: The network file system lost {file|a file} while the job had it open.
    actions:
      - if: file == *triton*|*inductor*|*torch_extensions*
        text: Keep the compiler's cache on each node's own disk, so that nodes do not replace each other's files.
        command: TRITON_CACHE_DIR=/tmp/$USER-triton TORCHINDUCTOR_CACHE_DIR=/tmp/$USER-inductor COMMAND
      - text: Run it again, and make sure that no other job or rank deletes or replaces that file meanwhile.
    samples:
      - 'OSError: [Errno 116] Stale file handle: ''/home/lab/.triton/cache/a1/k.json'''
      - 'stat /mnt/models/a.gguf: stale NFS file handle'

  # A network's error with a path after it comes from a mount.
  - id: storage.server-gone
    source: python/cpython Objects/exceptions.c
    literal: ['Host is down: ''', 'caused connection abort: ''', 'Connection timed out: ''', 'No route to host: ''',
              network name is no longer available]
    match: 'Error: (?:\[Errno \d+\] [\w ]+: ''(?<file>(?<folder>/[^'']*)/[^''/]+)''|\[WinError 64\] [\w ]+: '')'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.io-error: 93}
    samples:
      - 'OSError: [Errno 112] Host is down: ''/mnt/share/a.npy'''
      - 'ConnectionAbortedError: [Errno 103] Software caused connection abort: ''/mnt/bucket/a.npy'''
      - 'TimeoutError: [Errno 110] Connection timed out: ''/mnt/share/a.npy'''
      - 'OSError: [Errno 113] No route to host: ''/mnt/share/a.npy'''
      - 'OSError: [WinError 64] The specified network name is no longer available: ''Z:\\data\\a.npy'''
    near_misses:
      - 'TimeoutError: [Errno 110] Connection timed out'

  - id: storage.nfs-leftover
    source: python/cpython Lib/multiprocessing/util.py
    literal: 'resource busy: ''.nfs'
    after: '_remove_temp_dir|_run_finalizers'
    within: 30
    role: harmless
    priority: 14
    nearby: true
    reason: A worker could not delete its temporary folder on NFS as it ended. Set TMPDIR to a local disk to silence it.
    samples:
      - |-
        File "/env/lib/python3.11/multiprocessing/util.py", line 133, in _remove_temp_dir
        OSError: [Errno 16] Device or resource busy: '.nfs0000004120'
    near_misses:
      - 'OSError: [Errno 16] Device or resource busy: ''.nfs0000004120'''

  - id: storage.read-only
    source: glibc, musl, python/cpython, rust-lang/rust, golang/go
    literal: Read-only file system
    match: '(?:(?:[''"`]|\b(?:write|open|mkdir) )(?<file>(?:(?<folder>[\w./][^''" ]*)?/)[^''" :/]*)[''"]?: )?(?i:read-only file system)(?:: ''(?<file>(?:(?<folder>[\w./][^'']*)/)?[^'']+)'')?'
    unless: '(?&passed_over)|(?i:nvidia|/proc/|/sys/|ld\.so\.cache|ldconfig)'
    role: symptom
    priority: 14
    causes: {storage.io-error: 84, program.exception: 12}
    summary: The job cannot write {file|its files}, because that file system is read-only.
    detail: A container's image and some shared folders always are. Linux also makes a disk read-only when it fails.
    actions:
      - text: Point the output or the cache at a folder that can be written; in a container, mount one there.
      - text: If it could be written before, the disk or the server has failed. Tell the administrator what this shows.
        command: findmnt -T {folder|.}
    samples:
      - 'OSError: [Errno 30] Read-only file system: ''/opt/app/.cache'''
      - 'mkdir /models/blobs: read-only file system'
    near_misses:
      - 'sysctl: cannot write /proc/sys/vm/swappiness: Read-only file system'

  - id: storage.no-locks
    source: glibc, HDFGroup/hdf5, tox-dev/filelock
    literal: [No locks available, unable to lock file, does not appear to support flock]
    match: 'Error: .{0,200}?(?:No locks available|unable to lock file|does not appear to support flock)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 15
    nearby: true
    causes: {storage.io-error: 62, program.exception: 32}
    summary: 'A file could not be locked: another process holds it, or this file system has no locks.'
    actions:
      - text: Close the other process that writes the file, or move the file or the cache to the node's own disk.
      - text: For an HDF5 file that nothing is writing, turn locking off.
        command: HDF5_USE_FILE_LOCKING=FALSE COMMAND
    samples:
      - 'OSError: [Errno 37] No locks available'
      - 'BlockingIOError: [Errno 11] Unable to open file (unable to lock file, errno = 11, error message = ''Resource temporarily unavailable'')'
      - 'NotImplementedError: FileSystem does not appear to support flock; use SoftFileLock instead'

  - id: storage.cannot-open
    source: perror and strerror, in C and C++ programs
    literal: [': No such file or directory', ': Permission denied']
    match: '^(?:[\w./-]+(?: \d+)?: |\[[\w ]{1,12}\] )?(?:(?i:cannot|can''t|could not|failed to|unable to) (?:open|read|load) (?:file )?|(?<!: ))[''"]?[\w./-]+\.\w+[''"]?: (?:No such file or directory|Permission denied)$'
    unless: '\.so\b'
    nearby: true
    role: symptom
    priority: 3
    causes: {program.exception: 55}
    samples:
      - 'cannot open mesh_2.bin: No such file or directory'
      - 'mesh.part2: No such file or directory'
      - 'solver: could not read /data/grid.h5: Permission denied'
