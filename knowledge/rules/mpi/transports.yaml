# How MPI's ranks reach each other, and their GPUs.
rules:
  - id: mpi.unreachable
    source: open-mpi/ompi
    literal: [At least one pair of MPI processes are unable to reach, Open MPI failed to TCP connect,
              unable to complete a TCP connection, was unable to reliably start one or more daemons,
              does not know how to route a message, Open MPI accepted a TCP connection from what appears,
              received unexpected process identifier, 'unable to connect from "']
    role: error
    causes: {distributed.network: 92}
    actions:
      - text: Keep MPI to the interface that all nodes share, and check that ssh between them needs no password.
        command: mpirun --mca btl_tcp_if_include eth0 --mca oob_tcp_if_include eth0 ...
    samples:
      - 'WARNING: Open MPI failed to TCP connect to a peer MPI process. This'

  - id: mpi.peer-already-gone
    source: open-mpi/ompi
    literal: [Open MPI failed to TCP connect, unable to complete a TCP connection]
    after: 'the job has been aborted|End of error message|MPI_ABORT was invoked'
    within: 30
    role: ignore
    priority: 55
    samples:
      - "[gpu07:4120] *** End of error message ***\nWARNING: Open MPI failed to TCP connect to a peer MPI process. This"
      - "[gpu07:4120] *** End of error message ***\nOpen MPI was unable to complete a TCP connection to another process"

  - id: mpi.help-field
    source: open-mpi/ompi opal/mca/btl/tcp/help-mpi-btl-tcp.txt
    literal: 'Error: '
    nearby: true
    match: '^Error: [A-Z][\w ]+ \(\d+\)$'
    after: '^(?:Message|PID|Local host): '
    within: 2
    role: ignore
    samples:
      - "Message: connect() to 10.4.0.12:1026 failed\nError: Operation now in progress (115)"

  - id: mpi.cuda-ipc
    source: open-mpi/ompi
    literal: [The call to cuIpcOpenMemHandle failed, The call to cuIpcGetMemHandle failed]
    role: symptom
    priority: 45
    causes: {distributed.p2p: 45, setup.no-device: 30, memory.device: 10}
    actions:
      - text: 'Let every rank see all the node''s GPUs, or turn CUDA IPC off.'
        command: mpirun --mca btl_smcuda_use_cuda_ipc 0 ...
    samples:
      - 'The call to cuIpcOpenMemHandle failed. This is an unrecoverable error'

  - id: mpi.not-gpu-aware
    source: Cray MPICH, lammps/lammps
    literal: [but GTL library is not linked, MPI library is not CUDA-aware]
    unless: '(?i)\bwarning\b'
    role: error
    causes: {setup.library-missing: 55, setup.cpu-only-build: 40}
    summary: The program passes GPU memory to an MPI that was not built or linked for it.
    samples:
      - 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'

  - id: mpi.openib-notice
    source: open-mpi/ompi
    literal: [error initializing an OpenFabrics device, No OpenFabrics connection schemes reported,
              No preset parameters were found for the device, unable to find any relevant network interfaces,
              no active ports detected, 'libibverbs: Warning: no userspace', 'libibverbs: Warning: couldn''t']
    role: harmless
    reason: One of several transports is not usable here, and another is taken.
    samples:
      - 'WARNING: There was an error initializing an OpenFabrics device.'

  - id: mpi.single-copy
    source: open-mpi/ompi
    literal: [', errno = 1', CMA support was requested]
    match: 'Read -1, expected \d+, errno = 1$|CMA support was requested'
    role: harmless
    reason: The container forbids copies between processes, so Open MPI takes a slower way. --mca btl_vader_single_copy_mechanism none silences it.
    samples:
      - '[gpu07:04120] Read -1, expected 65536, errno = 1'

  - id: mpi.memlock
    source: open-mpi/ompi, linux-rdma/rdma-core
    literal: [RLIMIT_MEMLOCK is, allocate some locked memory, only allow registering part of your physical memory]
    role: warning
    causes: {setup.shared-memory: 65}
    reason: The locked-memory limit is low. InfiniBand fails once it needs more.
    samples:
      - 'libibverbs: Warning: RLIMIT_MEMLOCK is 65536 bytes.'

  - id: mpi.no-cuda-library
    source: open-mpi/ompi opal/mca/common/cuda/help-mpi-common-cuda.txt
    literal: cannot open shared object
    match: 'libcuda\.(?:so|dylib)'
    after: 'CUDA-aware support is disabled'
    within: 5
    role: warning
    causes: {setup.no-device: 45, driver.not-loaded: 25}
    priority: 62
    reason: Open MPI goes on without CUDA, which matters only to ranks that use a GPU.
    samples:
      - |-
        CUDA-aware support is disabled.
        libcuda.so.1: cannot open shared object file: No such file or directory

  - id: mpi.device-pointer-on-host
    source: openucx/ucx src/ucs/debug/debug.c
    literal: invalid permissions for mapped object
    match: 'Caught signal 11'
    role: symptom
    causes: {setup.cpu-only-build: 42, program.illegal-access: 30, program.bad-argument: 22}
    summary: The CPU touched GPU memory, as an MPI or UCX built without CUDA does with a GPU buffer.
    actions:
      - text: Use an Open MPI and a UCX that were built with CUDA (--with-cuda). This shows whether yours were.
        command: ompi_info --parsable --all | grep cuda_support:value; ucx_info -d | grep -i cuda
    samples:
      - '[gpu07:4120 :0:4120] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f15b6a00310)'

  - id: mpi.no-interface
    source: open-mpi/ompi orte/mca/oob/base/help-oob-base.txt
    literal: No network interfaces were found for out-of-band
    role: error
    fatal: true
    causes: {distributed.network: 94}
    summary: Open MPI found no network interface that it may use to start its processes.
    actions:
      - text: Correct or remove the setting that chooses its interfaces, here or among mpirun's --mca options. In a container, give it a network.
        command: env | grep -i 'mca.*if_'; ip -br addr
    samples:
      - 'No network interfaces were found for out-of-band communications. We require'
