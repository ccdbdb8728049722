# Facts that decide a vague error.
inferences:
  - id: memory.nearly-full
    if: [vague, gpu_memory_left, cause == memory.device, '!snapshot_hours >= 1']
    causes: {memory.device: 70, setup.library-mismatch: -40, build.*: -40, program.*: -30}
    because: Only {gpu_memory_left} of the GPU's memory was free.
    cite: gpu_memory_left
    scenarios:
      - log: |
          |   0  NVIDIA GeForce GTX 1660   Off | 00000000:01:00.0 Off |      N/A |
          | 41%   52C    P2    61W / 120W |   6020MiB /  6144MiB |     35%      Default |
          RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`
        cause: memory.device

  - id: display.watchdog
    if: [vague, display == on, root == cudaErrorLaunchFailure|cudaErrorUnknown|Xid109, '!os == windows']
    causes: {driver.watchdog: 12}
    because: This GPU drives a display, so a watchdog may end a long kernel.
    cite: display
    scenarios:
      - log: |
          |   0  NVIDIA GeForce GTX 1660   Off | 00000000:01:00.0  On |      N/A |
          RuntimeError: CUDA error: unspecified launch failure
        says: the display watchdog killed it

  - id: display.windows-watchdog
    if: [vague, os == windows, '!display == off', root == cudaErrorLaunchFailure]
    causes: {driver.watchdog: 35}
    because: Windows resets a GPU whose kernel runs for two seconds, and CUDA then reports a launch failure.
    scenarios:
      - log: |
          OS: Windows 11
          RuntimeError: CUDA error: unspecified launch failure
        says: the display watchdog killed it

  - id: display.stopped-channel
    if: [saw == Xid8, display == on]
    causes: {driver.watchdog: 65, program.illegal-access: -60, hardware.unstable: -35}
    because: This GPU drives a display, and Xid 8 is how its watchdog ends a long kernel.
    cite: display
    scenarios:
      - log: |
          |   0  NVIDIA GeForce GTX 1660   Off | 00000000:01:00.0  On |      N/A |
          NVRM: Xid (PCI:0000:01:00): 8, pid=2210, name=solver, Channel 00000010
        cause: driver.watchdog
        confidence: likely

  - id: display.none
    if: [vague, display == off, '!display == on', '!os == windows|wsl']
    causes: {driver.watchdog: -60}
    because: This GPU drives no display.
    scenarios:
      - log: |
          |   0  NVIDIA GeForce GTX 1660   Off | 00000000:01:00.0 Off |      N/A |
          NVRM: Xid (PCI:0000:01:00): 8, pid=2210, name=solver, Channel 00000010
        cause: hardware.unstable

  - id: card.overclocked
    if: [vague, overclock, cause == hardware.unstable]
    causes: {hardware.unstable: 65, program.illegal-access: -45}
    because: The card does not run at its stock clocks or voltage.
    cite: overclock
    scenarios:
      - log: |
          The card is overclocked, and this is what I get:
          RuntimeError: CUDA error: unspecified launch failure
        cause: hardware.unstable

  - id: card.mining
    if: [vague, workload == mining|gpu-burn, cause == hardware.unstable]
    causes: {hardware.unstable: 65, program.illegal-access: -60}
    because: This program runs the same well-tried kernel over and over, so a fault in it is the card's.
    cite: workload
    scenarios:
      - log: |
          Burning for 120 seconds.
          CUDA error at compare.cu:212: an illegal memory access was encountered
        cause: hardware.unstable

  - id: card.mining-unnamed
    if: [vague, workload == mining|gpu-burn, '!top == hardware.*|driver.*|setup.*|build.*|memory.*|storage.*|distributed.*|job.*',
         '!top == program.illegal-access|program.bad-*|program.launch-*|program.unsupported-op|program.numerics|program.fork',
         '!exception', '!root == arguments.*|shell.*|*segfault|SIGSEGV']
    causes: {hardware.unstable: 55, program.exception: -60, program.host-crash: -60}
    because: This program runs the same well-tried kernel over and over, so a fault in it is most likely the card's.
    cite: workload
    scenarios:
      - log: |
          20240704 10:00:01 T-Rex NVIDIA GPU miner v0.26.8  -  [Linux]
          20240704 11:42:17 ERROR: GPU #2 has stopped with an exception
          terminate called after throwing an instance of 'std::runtime_error'
        cause: hardware.unstable

  - id: card.mining-timeout
    if: [workload == mining, root == cudaErrorLaunchTimeout|cudaErrorUnknown]
    causes: {hardware.unstable: 62, driver.watchdog: -50, driver.bad-state: -50}
    because: A miner's kernels are short, so one that never ends has hung the card.
    cite: workload
    scenarios:
      - log: |
          20240704 10:00:01 T-Rex NVIDIA GPU miner v0.26.8  -  [Linux]
          20240704 11:42:17 ERROR: CUDA error in search: the launch timed out and was terminated
        cause: hardware.unstable

  - id: card.hot
    if: [vague, gpu_temperature >= 90, cause == hardware.unstable]
    causes: {hardware.unstable: 45}
    because: The GPU was at {gpu_temperature} C.
    cite: gpu_temperature
    scenarios:
      - log: |
          |   0  NVIDIA GeForce GTX 1660   Off | 00000000:01:00.0 Off |      N/A |
          |100%   94C    P2   118W / 120W |    912MiB /  6144MiB |     99%      Default |
          RuntimeError: CUDA error: unspecified launch failure
        cause: hardware.unstable

  - id: machine.resumed
    if: [vague, resumed, cause == driver.bad-state|setup.no-device|setup.device-busy|hardware.unstable]
    causes: {driver.bad-state: 75, setup.*: -50, hardware.unstable: -50, program.*: -50}
    because: The machine was suspended, which often leaves CUDA unusable until nvidia_uvm is reloaded.
    cite: resumed
    scenarios:
      - log: |
          The laptop was suspended overnight, and now I get this:
          RuntimeError: CUDA error: initialization error
        cause: driver.bad-state

  - id: machine.exclusive-mode
    if: [vague, compute_mode == exclusive|prohibited, cause == setup.device-busy]
    causes: {setup.device-busy: 75}
    because: The GPU's compute mode is {compute_mode}.
    cite: compute_mode
    scenarios:
      - log: |
          Compute Mode     : Exclusive_Process
          ERROR: Could not find/initialize a specified accelerator device (src/GPU/gpu_extra.h:35)
        cause: setup.device-busy

  - id: machine.exclusive-mode-disguised
    if: [compute_mode == exclusive, root == cudaErrorInvalidDevice|cudaErrorUnknown|cudaErrorNoDevice]
    causes: {setup.device-busy: 75, setup.device-index: -45, setup.no-device: -45, driver.bad-state: -45}
    because: The GPU is in exclusive mode and another process holds it, which older CUDA releases report in these words.
    cite: compute_mode
    scenarios:
      - log: |
          Compute Mode     : Exclusive_Process
          CUDA error at main.cu:31: no CUDA-capable device is detected
        cause: setup.device-busy

  - id: machine.nvswitch
    if: [vague, nvswitch, root == cudaErrorInitializationError|cudaErrorIllegalState|pytorch.driver-init-failed,
         '!forking']
    causes: {driver.fabric-manager: 60, program.fork: -40}
    because: On a machine with NVSwitch, CUDA cannot start until the fabric manager has.
    cite: nvswitch
    scenarios:
      - log: |
          GPU0 X NV12 NV12 NV12 NV12 NV12 NV12 NV12 PXB 0-63
          RuntimeError: CUDA error: initialization error
        cause: driver.fabric-manager

  - id: process.forked
    if: [vague, forking, cause == program.fork]
    causes: {program.fork: 72, driver.*: -40}
    because: The error arose in a forked child, which cannot use the CUDA that its parent started.
    cite: forking
    scenarios:
      - log: |
          Process ForkProcess-2:
          RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.
        cause: program.fork

  - id: process.worker-after-exception
    if: [top == program.fork, vague, saw == cpp.terminate,
         saw == python.lookup-error|python.arithmetic-error|python.file-error|python.value-error|python.type-error,
         root == cudaErrorInitializationError]
    causes: {program.exception: 70, program.fork: -45}
    because: A forked worker gives this error as it frees GPU tensors, once an ordinary exception has ended the program.
    scenarios:
      - log: |
          terminate called after throwing an instance of 'c10::Error'
            what():  CUDA error: initialization error
          Traceback (most recent call last):
            File "train.py", line 88, in <module>
          KeyError: 'labels'
        cause: program.exception

  - id: process.never-forks
    if: [vague, top == program.fork, '!forking',
         framework == llama.cpp|ollama|ffmpeg|blender|hashcat|darknet|matlab|julia|gromacs|miner|stress-test]
    causes: {program.fork: -85, driver.bad-state: 38, driver.not-loaded: 15, driver.fabric-manager: 8}
    because: This program does not fork once it has started CUDA.
    scenarios:
      - log: |
          llama_model_loader: loaded meta data with 26 key-value pairs and 291 tensors from model.gguf
          /src/llama.cpp/ggml/src/ggml-cuda/ggml-cuda.cu:75: CUDA error
          CUDA error: initialization error
        cause: driver.bad-state

  - id: container.no-gpu
    if: [vague, container, top == setup.no-device|driver.not-loaded|driver.too-old, cause == setup.no-device,
         '!driver_fit == too-old', '!machine_failed']
    causes: {setup.no-device: 35}
    because: The job runs in a container, which sees a GPU only if it was started with one.
    cite: container
    scenarios:
      - log: |
          $ kubectl logs trainer-0
          E cuda_driver.cc:269] failed call to cuInit: UNKNOWN ERROR (303)
        cause: setup.no-device
        confidence: likely

  - id: ranks.one-bad-batch
    if: [waiting_ranks, top == program.bad-argument, root == pytorch.shape-mismatch, ragged_batch]
    causes: {program.exception: 75, program.bad-argument: -30}
    because: The error arose on one rank only, and the others then waited for it.
    scenarios:
      - log: |
          [rank1]: RuntimeError: stack expects each tensor to be equal size, but got [3] at entry 0
          [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, Timeout(ms)=600000)
        cause: program.exception

  - id: ranks.one-left-early
    if: [peer_left, vague, cause == distributed.desync]
    causes: {distributed.desync: 62, program.exception: -60, distributed.network: -70, memory.host: -90}
    because: The launcher saw no rank fail before those that lost their connection, so one had left with status 0.
    tell: true
    scenarios:
      - log: |
          [rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [127.0.0.1]:40211
          E0311 04:22:41.120000 90 torch/distributed/elastic/multiprocessing/api.py:874] failed (exitcode: 1) local_rank: 0 (pid: 100) of binary: python
          rank : 0 (local_rank: 0)
          exitcode : 1 (pid: 100)
        cause: distributed.desync

  - id: ranks.one-silent
    if: [silent_ranks, vague, cause == distributed.desync]
    causes: {distributed.desync: 55, distributed.network: -50, distributed.p2p: -60}
    because: The other ranks waited for one that reported nothing; a broken network would have shown on all of them.
    scenarios:
      - log: |
          gpu07:4120:4188 [0] NCCL INFO comm 0x55d0c1a0 rank 0 nranks 4 cudaDev 0 busId 5e000 - Init COMPLETE
          [rank0]: [Rank 0] Timeout at NCCL work: 812, last enqueued NCCL work: 812, last completed NCCL work: 811.
          [rank1]: [Rank 1] Timeout at NCCL work: 812, last enqueued NCCL work: 812, last completed NCCL work: 811.
          [rank3]: [Rank 3] Timeout at NCCL work: 812, last enqueued NCCL work: 812, last completed NCCL work: 811.
        cause: distributed.desync
        confidence: likely

  - id: ranks.first-collective-on-one-node
    if: [vague, seq_num <= 2, '!op_type == ALLREDUCE', '!silent_ranks', '!several_nodes', '!nccl_transport == NET',
         '!world_size > 8', top == distributed.desync]
    causes: {distributed.p2p: 48, distributed.desync: -25}
    because: The first collective never finished, so no data may ever have passed between the GPUs.
    cite: seq_num
    scenarios:
      - log: |
          [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLGATHER, Timeout(ms)=600000)
        cause: distributed.p2p

  - id: ranks.first-collective-on-desktop-cards
    if: [vague, seq_num <= 2, op_type == ALLREDUCE, gpu_name == *RTX*|*A6000*|*A5000*, '!several_nodes',
         top == distributed.desync]
    causes: {distributed.p2p: 52, distributed.desync: -25}
    because: The first collective never finished, on cards whose direct copies often hang.
    cite: seq_num
    scenarios:
      - log: |
          GPU 0: NVIDIA GeForce RTX 4090
          [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000)
        cause: distributed.p2p

  - id: ranks.first-collective-across-nodes
    if: [vague, seq_num <= 2, '!silent_ranks', several_nodes, top == distributed.desync]
    causes: {distributed.network: 45, distributed.desync: -25}
    because: The first collective never finished, so no data may ever have passed between the nodes.
    cite: seq_num
    scenarios:
      - log: |
          We train on two nodes, and it ends like this:
          [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000)
        cause: distributed.network

  - id: ranks.links-worked
    if: [vague, seq_num >= 100, cause == distributed.p2p]
    causes: {distributed.p2p: -70}
    because: Many collectives had finished before this one.
    scenarios:
      - log: |
          [2025-01-01 10:00:00 TP0] Setup Custom allreduce failed with CUDART error: peer access is not supported between these two devices.
          [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, Timeout(ms)=600000)
        cause: distributed.desync
        confidence: likely

  - id: container.small-shared-memory
    if: [vague, container, root == ncclSystemError, '!several_nodes', '!nccl_transport == NET']
    causes: {setup.shared-memory: 45, distributed.network: -30}
    because: Ranks on one machine talk through /dev/shm, of which a container has only 64 MB by default.
    cite: container
    scenarios:
      - log: |
          $ kubectl logs trainer-0
          torch.distributed.DistBackendError: NCCL error in: NCCLUtils.hpp:275, unhandled system error
        cause: setup.shared-memory

  - id: container.loader-without-memory
    if: [vague, container, root == pytorch.dataloader-exited]
    causes: {setup.shared-memory: 40}
    because: Data loaders pass batches through /dev/shm, of which a container has only 64 MB by default.
    cite: container
    scenarios:
      - log: |
          $ kubectl logs trainer-0
          RuntimeError: DataLoader worker (pid(s) 1204, 1205) exited unexpectedly
        cause: setup.shared-memory

  - id: container.started-without-gpu
    if: [vague, container_without_gpu, cause == setup.no-device, '!machine_failed']
    causes: {setup.no-device: 55, driver.too-old: -40, driver.not-loaded: -40}
    because: The container was started without --gpus, so it has no driver library.
    cite: container_without_gpu
    scenarios:
      - log: |
          $ docker run -it --rm trainer:latest ./solver
          CUDA error at main.cu:31: CUDA driver version is insufficient for CUDA runtime version
        cause: setup.no-device

  - id: memory.plenty-free
    if: [vague, memory_free_at_failure > 2000000000, cause == memory.device]
    causes: {memory.device: -80, setup.library-mismatch: 30}
    because: Gigabytes of GPU memory were free when the library failed to start.
    cite: memory_free_at_failure
    scenarios:
      - log: |
          E cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
          E cuda_dnn.cc:443] Memory usage: 7516192768 bytes free, 8589934592 bytes total.
        cause: setup.library-mismatch

  # A bad access need not be fatal, and buffered output may follow the report, so later steps do not clear it.
  - id: sanitizer.saw-bad-access
    if: [vague, sanitizer_error, cause == program.illegal-access]
    causes: {program.illegal-access: 85, hardware.unstable: -85}
    because: The sanitizer caught a kernel at a bad address.
    cite: sanitizer_error
    scenarios:
      - log: |
          ========= Invalid __global__ write of size 4 bytes
          step 1: loss = 2.31
          step 2: loss = 2.20
          step 3: loss = 2.14
          step 4: loss = 2.02
          step 5: loss = 1.97
          step 6: loss = 1.91
          step 7: loss = 1.85
          step 8: loss = 1.80
          step 9: loss = 1.76
          RuntimeError: CUDA error: unspecified launch failure
        cause: program.illegal-access
        confidence: likely

  # PyTorch's allocator has a message of its own, so the runtime's comes from another call, such as pinning.
  - id: memory.pinned-under-wsl
    if: [root == cudaErrorMemoryAllocation, framework == pytorch, os == wsl, '!memory_requested']
    causes: {memory.host: 50, memory.device: -30}
    because: Under WSL, pinned host memory that runs short is reported as the GPU's.
    cite: os
    scenarios:
      - log: |
          Linux box 5.15.153.1-microsoft-standard-WSL2
          PyTorch version: 2.4.0
          RuntimeError: CUDA error: out of memory
        cause: memory.device
        confidence: possible

  - id: nccl.cuda-failure-not-memory
    if: [root == ncclUnhandledCudaError, saw == cudaErrorInvalidValue]
    causes: {memory.device: -80, distributed.p2p: 25, setup.library-mismatch: 15}
    because: NCCL says that the CUDA call was refused, not that it lacked memory.
    scenarios:
      - log: |
          torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1333, unhandled cuda error
          Last error:
          Cuda failure 'invalid argument'
        cause: setup.library-mismatch

  - id: unknown-error.after-start
    if: [root == cudaErrorUnknown|CUDA_ERROR_UNKNOWN, message == *Synchronize*|*Memcpy*]
    causes: {driver.bad-state: -90, driver.watchdog: 25, program.illegal-access: 25}
    because: The call that failed waits for a kernel, so CUDA had started.
    scenarios:
      - log: "CUDA error = 999 at main.cu:196 'cudaDeviceSynchronize()'"
        rules_out: driver.bad-state

  - id: jax.plugin-failed-first
    if: [saw == jax.cpu-jaxlib, saw == jax.library-not-found|jax.library-outdated]
    causes: {setup.cpu-only-build: -95}
    because: JAX's CUDA plug-in is installed; it could not load its libraries.
    summary: JAX could not load one of its CUDA libraries, and runs on the CPU.
    actions:
      - text: An LD_LIBRARY_PATH that points at another CUDA hides the libraries that pip installed.
        command: unset LD_LIBRARY_PATH
    scenarios:
      - log: |
          RuntimeError: Unable to load cuSPARSE. Is it installed?
          An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
        rules_out: setup.cpu-only-build

  - id: download.refused-while-fetching
    if: [top == program.exception, message == *Connection refused*, calls == torch/hub.py:*|*:urlretrieve|*:download_url*|huggingface_hub/file_download.py:*]
    causes: {setup.download: 80, program.exception: -70}
    because: The connection was refused during a download.
    scenarios:
      - log: |
          Traceback (most recent call last):
            File "/env/lib/python3.11/site-packages/torch/hub.py", line 9, in download_url_to_file
          urllib.error.URLError: <urlopen error [Errno 111] Connection refused>
        cause: setup.download

  - id: subprocess.program-missing
    if: [top == program.exception, 'calls == *subprocess.py:_execute_child', message == *FileNotFoundError*]
    causes: {setup.package: 80, program.exception: -70}
    because: The file that is missing is a program which the job tried to start.
    summary: The job starts another program, which is not installed or not on its PATH.
    actions:
      - text: Install the program that the error names, or load its module, where the job runs.
    scenarios:
      - log: |
          Traceback (most recent call last):
            File "/usr/lib/python3.11/subprocess.py", line 1901, in _execute_child
          FileNotFoundError: [Errno 2] No such file or directory: 'sox'
        cause: setup.package
