# PyTorch's GPU and host allocators, and the DataLoader's worker processes.
framework: pytorch
rules:
  - id: pytorch.out-of-memory
    source: pytorch/pytorch
    literal: [CUDA out of memory, Tried to allocate]
    match: 'CUDA out of memory[.:,]? ?Tried to allocate|OutOfMemoryError: CUDA out of memory|Error: CUDA out of memory|Tried to allocate [\d.]+ (?:[KMGT]iB|bytes)[ .(]+GPU'
    unless: 'more than 1EB'
    role: error
    causes: {memory.device: 98}
    samples:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 7.79 GiB total capacity; 6.41 GiB already allocated; 12.19 MiB free; 6.52 GiB reserved in total by PyTorch)'
      - 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 448.00 MiB. GPU'
      - 'torch.OutOfMemoryError: CUDA out of memory.'
    near_misses:
      - 'Tried to allocate a port'
      - 'Lower the batch size if you see CUDA out of memory'

  - id: pytorch.out-of-memory-request
    source: pytorch/pytorch
    literal: Tried to allocate
    match: 'Tried to allocate (?<requested>[\d.]+ (?:[KMGT]iB|bytes))(?:[ .(]+GPU (?<gpu>\d+))?'
    facts: {memory_requested: '{requested}'}
    samples:
      - text: 'CUDA out of memory. Tried to allocate 1.50 GiB. GPU 1 has a total capacity of 23.65 GiB of which 5.69 MiB is free.'
        facts: {memory_requested: '1.50 GiB'}

  # The wording of 1.0 to 2.0.
  - id: pytorch.out-of-memory-figures-1
    source: pytorch/pytorch
    literal: already allocated;
    match: '(?<total>[\d.]+ (?:[KMGT]iB|bytes)) total capacity; (?<allocated>[\d.]+ (?:[KMGT]iB|bytes)) already allocated; (?<free>[\d.]+ (?:[KMGT]iB|bytes)) free'
    facts: {memory_total: '{total}', memory_allocated: '{allocated}', memory_free: '{free}'}
    samples:
      - text: '(GPU 0; 4.00 GiB total capacity; 3.42 GiB already allocated; 0 bytes free; 3.48 GiB reserved in total by PyTorch)'
        facts: {memory_total: '4.00 GiB', memory_allocated: '3.42 GiB', memory_free: '0 bytes'}

  - id: pytorch.out-of-memory-reserved
    source: pytorch/pytorch
    literal: reserved in total
    match: '(?<reserved>[\d.]+ (?:[KMGT]iB|bytes)) reserved in total'
    facts: {memory_reserved: '{reserved}'}
    samples:
      - text: '91.00 MiB free; 9.50 GiB allowed; 9.31 GiB reserved in total by PyTorch)'
        facts: {memory_reserved: '9.31 GiB'}

  - id: pytorch.out-of-memory-cached
    source: pytorch/pytorch
    literal: [iB cached), bytes cached), but unallocated]
    match: '(?<cached>[\d.]+ (?:[KMGT]iB|bytes)) (?:cached\)|is reserved by PyTorch but unallocated)'
    facts: {memory_cached: '{cached}'}
    samples:
      - text: '9.71 GiB already allocated; 31.50 MiB free; 412.07 MiB cached)'
        facts: {memory_cached: '412.07 MiB'}
      - text: 'and 2.31 GiB is reserved by PyTorch but unallocated.'
        facts: {memory_cached: '2.31 GiB'}

  # The wording since 2.1, which first spelt it "capacty".
  - id: pytorch.out-of-memory-figures-2
    source: pytorch/pytorch
    literal: has a total capac
    match: 'has a total capaci?ty of (?<total>[\d.]+ (?:[KMGT]iB|bytes)) of which (?<free>[\d.]+ (?:[KMGT]iB|bytes)) is free'
    facts: {memory_total: '{total}', memory_free: '{free}'}
    samples:
      - text: 'GPU 0 has a total capacty of 14.75 GiB of which 9.06 MiB is free.'
        facts: {memory_total: '14.75 GiB', memory_free: '9.06 MiB'}
      - 'GPU 3 has a total capacity of 8.00 GiB of which 0 bytes is free.'

  - id: pytorch.out-of-memory-allocated
    source: pytorch/pytorch
    literal: is allocated by PyTorch
    match: '(?<allocated>[\d.]+ (?:[KMGT]iB|bytes)) is allocated by PyTorch'
    facts: {memory_allocated: '{allocated}'}
    samples:
      - text: 'Of the allocated memory 12.90 GiB is allocated by PyTorch, with 24.00 MiB allocated in private pools (e.g., CUDA Graphs)'
        facts: {memory_allocated: '12.90 GiB'}

  # Under WSL the figure is unknown and prints as 2^64 bytes.
  - id: pytorch.out-of-memory-process
    source: pytorch/pytorch
    literal: this process has
    match: 'this process has (?<process>\d{1,4}\.\d+ [KMG]iB) memory in use'
    facts: {memory_process: '{process}'}
    samples:
      - text: 'Including non-PyTorch memory, this process has 21.04 GiB memory in use.'
        facts: {memory_process: '21.04 GiB'}
    near_misses:
      - 'Including non-PyTorch memory, this process has 17179869184.00 GiB memory in use.'

  - id: pytorch.absurd-allocation
    source: pytorch/pytorch
    literal: more than 1EB memory
    role: error
    causes: {memory.device: 35, program.bad-argument: 25, program.illegal-access: 15, distributed.desync: 12, setup.library-mismatch: 10}
    summary: 'PyTorch was asked for more than an exabyte: the size is garbage, and no smaller batch will fit it.'
    actions:
      - text: Print the shapes that go into the failing call. If it gathers objects across ranks, check that every rank makes the same calls.
    samples:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate more than 1EB memory.'

  - id: pytorch.async-out-of-memory
    source: pytorch/pytorch
    literal: Allocation on device
    match: 'Allocation on device(?: (?<gpu>\d+) would exceed allowed memory|\s*$| This error means)|OutOfMemoryError: Allocation on device'
    role: error
    causes: {memory.device: 98}
    samples:
      - 'torch.cuda.OutOfMemoryError: Allocation on device 0 would exceed allowed memory. (out of memory)'
      - 'torch.OutOfMemoryError: Allocation on device'
      - '!!! Exception during processing !!! Allocation on device'
    near_misses:
      - 'Allocation on device 0 took 3 ms'

  - id: pytorch.async-allocated
    source: pytorch/pytorch
    literal: Currently allocated
    match: 'Currently allocated ?: (?<allocated>[\d.]+ (?:[KMGT]iB|bytes))'
    facts: {memory_allocated: '{allocated}'}
    samples:
      - text: 'Currently allocated : 6.12 GiB'
        facts: {memory_allocated: '6.12 GiB'}

  - id: pytorch.async-limit
    source: pytorch/pytorch
    literal: Device limit
    match: 'Device limit ?: (?<total>[\d.]+ (?:[KMGT]iB|bytes))'
    after: 'Requested ?: (?<requested>[\d.]+ (?:[KMGT]iB|bytes))'
    facts: {memory_total: '{total}', memory_requested: '{requested}'}
    samples:
      - |-
        Requested : 1.25 GiB
        Device limit : 8.00 GiB

  - id: pytorch.async-free
    source: pytorch/pytorch
    literal: Free (according to CUDA)
    match: 'CUDA\) ?: (?<free>[\d.]+ (?:[KMGT]iB|bytes))'
    facts: {memory_free: '{free}'}
    samples:
      - text: 'Free (according to CUDA): 0 bytes'
        facts: {memory_free: '0 bytes'}

  - id: pytorch.allocator-nvml-assert
    source: pytorch/pytorch
    literal: NVML_SUCCESS == r
    match: 'NVML_SUCCESS == r INTERNAL ASSERT FAILED'
    role: error
    causes: {memory.device: 90, driver.version-mismatch: 4}
    summary: 'GPU memory ran out, and PyTorch''s report of that failed too: on Jetson and MIG it cannot list the GPU''s processes.'
    samples:
      - 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":995, please report a bug to PyTorch.'

  - id: pytorch.allocator-nvml-init
    source: pytorch/pytorch
    literal: nvmlInit_v2_()
    match: 'INTERNAL ASSERT FAILED'
    role: error
    causes: {driver.version-mismatch: 55, memory.device: 25, setup.no-device: 15}
    actions:
      - text: 'Reboot if nvidia-smi reports a version mismatch: the driver was updated under the running system.'
        command: nvidia-smi
    samples:
      - 'RuntimeError: NVML_SUCCESS == DriverAPI::get()->nvmlInit_v2_() INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":806, please report a bug to PyTorch.'

  - id: pytorch.driver-api-symbol
    source: pytorch/pytorch
    literal: driver_api.cpp
    match: 'INTERNAL ASSERT FAILED.{0,160}(?:Can''t find|Can''t open)'
    role: error
    causes: {driver.too-old: 70, memory.device: 15, setup.library-missing: 10}
    samples:
      - 'RuntimeError: r.nvmlDeviceGetNvLinkRemoteDeviceType_ INTERNAL ASSERT FAILED at "../c10/cuda/driver_api.cpp":27, please report a bug to PyTorch. Can''t find nvmlDeviceGetNvLinkRemoteDeviceType: /lib64/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetNvLinkRemoteDeviceType'

  - id: pytorch.expandable-segments-assert
    source: pytorch/pytorch
    literal: ['!block->expandable_segment_', '!handles_.at(i)']
    match: 'INTERNAL ASSERT FAILED'
    role: error
    causes: {memory.device: 65, program.unsupported-op: 15}
    actions:
      - text: Switch expandable segments off. If it then runs out of memory, use a smaller batch.
        command: 'export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False'
    samples:
      - 'RuntimeError: !handles_.at(i) INTERNAL ASSERT FAILED at "/pytorch/c10/cuda/CUDACachingAllocator.cpp":396, please report a bug to PyTorch.'

  - id: pytorch.allocator-retry
    source: pytorch/pytorch
    literal: [failed with OOM on device, Plan failed with an OutOfMemoryError]
    role: warning
    causes: {memory.device: 70}
    priority: 60
    reason: The allocator frees its cache or picks another plan and tries again; it raises an error if that fails too.
    samples:
      - '[W412 10:11:12.131415161 CUDACachingAllocator.cpp:3933] memory allocation failed with OOM on device 0 while trying to allocate 2147483648 bytes (free: 1181116006, total: 25386352640).'
      - 'UserWarning: Plan failed with an OutOfMemoryError: CUDA out of memory. Tried to allocate 4.50 GiB. GPU'

  - id: pytorch.expandable-segments-unsupported
    source: pytorch/pytorch
    literal: expandable_segments not supported
    role: harmless
    reason: The allocator ignores this setting here and works as usual.
    samples:
      - 'UserWarning: expandable_segments not supported on this platform (Triggered internally at ..\c10/cuda/CUDAAllocatorConfig.h:28.)'

  - id: pytorch.allocator-setting
    source: pytorch/pytorch
    literal:
      - Unrecognized CachingAllocator option
      - CachingAllocator option max_split_size_mb too small
      - Allocator backend parsed at runtime
    role: error
    causes: {program.exception: 80, setup.library-mismatch: 10}
    summary: PyTorch rejects the value of PYTORCH_CUDA_ALLOC_CONF, or it was changed after torch was imported.
    actions:
      - text: Unset the variable, or set it before the program starts to options that this release knows.
        command: unset PYTORCH_CUDA_ALLOC_CONF
    samples:
      - 'RuntimeError: Unrecognized CachingAllocator option: expandable_segments'

  - id: pytorch.memory-summary
    source: pytorch/pytorch
    literal: ['CUDA OOMs:', try setting max_split_size_mb, try setting PYTORCH_]
    unless: 'out of memory|Tried to allocate'
    role: ignore
    samples:
      - '| CUDA OOMs: 0 | cudaMalloc retries: 0 |'
      - 'If reserved memory is >> allocated memory try setting max_split_size_mb to avoid fragmentation.'

  - id: pytorch.host-allocator
    source: pytorch/pytorch
    literal: [DefaultCPUAllocator, Buy new RAM, '$ Torch: not enough memory']
    match: 'can''t allocate memory|not enough memory|Buy new RAM'
    role: error
    causes: {memory.host: 96}
    summary: The computer's own memory (RAM, not the GPU's) ran out.
    samples:
      - 'RuntimeError: [enforce fail at alloc_cpu.cpp:114] data. DefaultCPUAllocator: not enough memory: you tried to allocate 58982400 bytes.'
      - 'RuntimeError: [enforce fail at CPUAllocator.cpp:64] . DefaultCPUAllocator: can''t allocate memory: you tried to allocate 9663676416 bytes. Error code 12 (Cannot allocate memory)'
      - 'RuntimeError: $ Torch: not enough memory: you tried to allocate 3GB. Buy new RAM! at /pytorch/aten/src/TH/THGeneral.cpp:201'

  - id: pytorch.pinned-memory
    source: pytorch/pytorch
    literal: CachingHostAllocator.cpp
    match: 'out of memory|error=2\b'
    role: error
    causes: {memory.host: 60, memory.device: 30, setup.shared-memory: 8}
    priority: 55
    actions:
      - text: Page-locked host memory ran out. Set pin_memory=False in the DataLoader, or use fewer workers.
    samples:
      - 'RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/THCCachingHostAllocator.cpp:278'

  - id: pytorch.mmap-no-memory
    source: pytorch/pytorch
    literal: unable to mmap
    match: 'unable to mmap.{0,300}Cannot allocate memory|you tried to mmap \d+GB'
    role: error
    causes: {memory.host: 80, setup.shared-memory: 15}
    samples:
      - 'RuntimeError: unable to mmap 9976570520 bytes from file <model-00001-of-00002.safetensors>: Cannot allocate memory (12)'

  - id: pytorch.dataloader-shared-memory
    source: pytorch/pytorch
    literal: [Unexpected bus error encountered in worker, workers are out of shared memory, 'is killed by signal: Bus error']
    role: error
    causes: {setup.shared-memory: 97}
    priority: 55
    summary: The DataLoader's workers filled /dev/shm, through which they hand over their batches.
    actions:
      - text: Give the container more shared memory (in Kubernetes, mount an emptyDir with medium Memory at /dev/shm).
        command: docker run --shm-size=8g ...
      - text: 'Or load in the main process: num_workers=0.'
    samples:
      - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
      - 'RuntimeError: DataLoader worker (pid 4410) is killed by signal: Bus error.'

  - id: pytorch.shared-memory-full
    source: pytorch/pytorch
    literal: [unable to write to file </torch_, unable to allocate shared memory, unable to resize file </torch_]
    role: error
    causes: {setup.shared-memory: 96}
    priority: 55
    summary: '/dev/shm is too small for the tensors that PyTorch shares between processes.'
    actions:
      - text: Give the container more shared memory, or use fewer DataLoader workers.
        command: docker run --shm-size=8g ...
    samples:
      - 'RuntimeError: unable to write to file </torch_3120_1893044211_4>: No space left on device (28)'
      - 'RuntimeError: unable to allocate shared memory(shm) for file </torch_88_402_1>: No space left on device (28)'

  - id: pytorch.shared-descriptors
    source: pytorch/pytorch
    literal:
      - unable to open shared memory object
      - received 0 items of ancdata
      - Communication with the workers is no longer possible
    role: error
    causes: {setup.limit: 82, setup.shared-memory: 14}
    summary: The process ran out of file descriptors for the tensors that it shares with its workers.
    actions:
      - text: Raise the limit, or call torch.multiprocessing.set_sharing_strategy('file_system').
        command: ulimit -n "$(ulimit -Hn)"
    samples:
      - 'RuntimeError: received 0 items of ancdata'
      - 'RuntimeError: unable to open shared memory object </torch_9012_77310> in read-write mode: Too many open files (24)'

  - id: pytorch.dataloader-killed
    source: pytorch/pytorch
    literal: 'is killed by signal: Killed'
    role: error
    causes: {memory.host: 84, job.stopped: 12, setup.shared-memory: 4}
    priority: 55
    summary: A DataLoader worker was killed, nearly always by the kernel because the computer's RAM ran out.
    actions:
      - text: Lower num_workers and prefetch_factor. If memory grows through the epoch, keep the dataset's index in NumPy arrays, not in Python lists.
    samples:
      - 'RuntimeError: DataLoader worker (pid 28114) is killed by signal: Killed.'

  - id: pytorch.dataloader-terminated
    source: pytorch/pytorch
    literal: ['is killed by signal: Terminated', 'is killed by signal: Hangup', 'is killed by signal: Interrupt']
    role: echo
    causes: {job.stopped: 55, memory.host: 15, program.exception: 15}
    priority: 55
    samples:
      - 'RuntimeError: DataLoader worker (pid 771) is killed by signal: Terminated.'

  - id: pytorch.dataloader-crashed
    source: pytorch/pytorch
    literal:
      - is killed by signal
      - Unexpected segmentation fault encountered in worker
      - Unexpected floating-point exception encountered in worker
    match: 'DataLoader worker|encountered in worker'
    role: symptom
    causes: {program.host-crash: 62, program.fork: 18, memory.host: 8, setup.shared-memory: 6}
    summary: A DataLoader worker crashed in code that runs on the CPU, such as a decoder.
    priority: 48
    actions:
      - text: Run once with num_workers=0, so that the crash happens in the main process with a traceback.
    samples:
      - 'RuntimeError: DataLoader worker (pid 9931) is killed by signal: Segmentation fault.'
      - 'ERROR: Unexpected segmentation fault encountered in worker.'

  - id: pytorch.dataloader-queue-empty
    source: pytorch/pytorch torch/utils/data/dataloader.py, where a wait ends in a look at the workers
    literal: queue.Empty
    nearby: true
    match: '^_?queue\.Empty$'
    after: 'in _try_get_data'
    within: 12
    role: echo
    samples:
      - |-
        File "torch/utils/data/dataloader.py", line 1243, in _try_get_data
        _queue.Empty

  - id: pytorch.dataloader-exited
    source: pytorch/pytorch
    literal: exited unexpectedly
    match: 'DataLoader worker \(pid'
    role: echo
    causes: {memory.host: 42, setup.shared-memory: 28, program.exception: 25}
    actions:
      - text: Run once with num_workers=0 to see the worker's own error.
    samples:
      - 'RuntimeError: DataLoader worker (pid(s) 1204, 1205) exited unexpectedly'

  # The main process fetches a batch's memory from its worker over a socket.
  - id: pytorch.dataloader-vanished
    source: pytorch/pytorch torch/multiprocessing/reductions.py
    literal: [ConnectionResetError, ConnectionRefusedError, FileNotFoundError, EOFError]
    match: '\b(?:ConnectionResetError|ConnectionRefusedError|FileNotFoundError): \[Errno \d+\] [\w ]+$|\bEOFError$'
    after: 'multiprocessing[/\\]resource_sharer\.py", line \d+, in (?:detach|get_connection)'
    within: 30
    role: victim
    priority: 12
    nearby: true
    causes: {memory.host: 40, job.stopped: 20, setup.shared-memory: 18, program.host-crash: 12}
    summary: A DataLoader worker died while it handed over a batch, most often because host memory (not GPU memory) ran out.
    actions:
      - text: Lower num_workers. With num_workers=0, any error of the worker's own shows in the main process.
    samples:
      - |-
        File "/env/lib/python3.11/multiprocessing/resource_sharer.py", line 86, in get_connection
        ConnectionResetError: [Errno 104] Connection reset by peer
      - |-
        File "/env/lib/python3.11/multiprocessing/resource_sharer.py", line 86, in get_connection
        ConnectionRefusedError: [Errno 111] Connection refused
      - |-
        File "/env/lib/python3.11/multiprocessing/resource_sharer.py", line 86, in get_connection
        FileNotFoundError: [Errno 2] No such file or directory
      - |-
        File "/env/lib/python3.11/multiprocessing/resource_sharer.py", line 58, in detach
        EOFError
    near_misses:
      - 'ConnectionResetError: [Errno 104] Connection reset by peer'

  - id: pytorch.caught-in-worker
    source: pytorch/pytorch
    literal: [in DataLoader worker process, in pin memory thread, in replica, Pin memory thread exited unexpectedly]
    match: 'Caught \w+ in (?:DataLoader|pin memory|replica \d)|Pin memory thread exited'
    unless: 'OutOfMemoryError'
    role: echo
    causes: {program.exception: 40}
    priority: 15
    samples:
      - 'RuntimeError: Caught RuntimeError in replica 0 on device 0.'
      - 'KeyError: Caught KeyError in DataLoader worker process 2.'

  - id: pytorch.caught-out-of-memory
    source: pytorch/pytorch
    literal: Caught OutOfMemoryError in
    role: echo
    causes: {memory.device: 92}
    samples:
      - 'torch.cuda.OutOfMemoryError: Caught OutOfMemoryError in replica 1 on device 1.'

  - id: pytorch.too-many-workers
    source: pytorch/pytorch
    literal: This DataLoader will create
    role: warning
    causes: {memory.host: 10}
    reason: More workers than processor cores only slows the loading down.
    samples:
      - 'UserWarning: This DataLoader will create 8 worker processes in total. Our suggested max number of worker in current system is 2'

  - id: pytorch.garbage-allocation
    source: pytorch/pytorch c10/cuda/CUDACachingAllocator.cpp
    literal: Tried to allocate
    match: 'CUDA out of memory\. Tried to allocate (?<size>\d{5,}\.\d\d GiB)'
    role: error
    causes: {memory.device: 42, build.arch-unsupported: 25, program.illegal-access: 22, program.bad-argument: 15}
    priority: 55
    summary: 'PyTorch was asked for {size}: the size is a mistake, and no smaller batch will fit it.'
    actions:
      - text: 'Print the shapes that go into the failing call. If it is in an extension, rebuild that for this GPU: a kernel that never ran leaves garbage sizes.'
    samples:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 131071.99 GiB. GPU 0 has a total capacity of 23.69 GiB'

  - id: pytorch.expandable-segments-not-shared
    source: pytorch/pytorch c10/cuda/CUDACachingAllocator.cpp
    literal: expandable_segments:True cannot be shared
    match: 'Error: '
    role: error
    causes: {program.unsupported-op: 90}
    summary: This PyTorch cannot pass a GPU tensor to another process while expandable segments are on.
    actions:
      - text: Switch expandable segments off.
        command: export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False
    samples:
      - 'RuntimeError: Tensors allocated with expandable_segments:True cannot be shared between processes.'
    near_misses:
      - '"Tensors allocated with expandable_segments:True cannot be shared between processes."'
