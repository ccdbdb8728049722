# MPI libraries and their launchers. Open MPI 5 ends a line at "exited on", and gives the signal on the next.
rules:
  - id: mpi.rank-killed
    source: open-mpi/ompi
    literal: [exited on signal 9, signal 9 (Killed)]
    match: 'process rank (?<rank>\d+) with PID \d+ on node (?<host>\S+) exited on signal 9\b|^signal 9 \(Killed\)\.$'
    role: echo
    causes: {memory.host: 47, job.stopped: 40}
    facts: {rank_ending: died}
    samples:
      - 'mpirun noticed that process rank 5 with PID 0 on node gpu07 exited on signal 9 (Killed).'
      - 'signal 9 (Killed).'
    near_misses:
      - 'signal 9 (Killed) is what the test expects'

  - id: mpi.rank-segfault
    source: open-mpi/ompi
    literal: [exited on signal 11, signal 11 (Segmentation fault)]
    match: 'process rank (?<rank>\d+) with PID \d+ on node (?<host>\S+) exited on signal 11\b|^signal 11 \(Segmentation fault\)\.$'
    role: echo
    causes: {program.host-crash: 76, setup.library-mismatch: 13, program.illegal-access: 5}
    facts: {rank_ending: died}
    samples:
      - 'mpirun noticed that process rank 5 with PID 0 on node gpu07 exited on signal 11 (Segmentation fault).'
      - 'signal 11 (Segmentation fault).'
    near_misses:
      - 'signal 11 (Segmentation fault) is what the test expects'

  - id: mpi.rank-bus-error
    source: open-mpi/ompi
    literal: [exited on signal 7, signal 7 (Bus error)]
    match: 'process rank (?<rank>\d+) with PID \d+ on node (?<host>\S+) exited on signal 7\b|^signal 7 \(Bus error\)\.$'
    role: echo
    causes: {setup.shared-memory: 78}
    facts: {rank_ending: died}
    samples:
      - 'mpirun noticed that process rank 5 with PID 0 on node gpu07 exited on signal 7 (Bus error).'
      - 'signal 7 (Bus error).'
    near_misses:
      - 'signal 7 (Bus error) is what the test expects'

  - id: mpi.rank-signalled
    source: open-mpi/ompi
    literal: [noticed that process rank, exited on signal, signal 6 (Aborted)]
    match: '(?J)process rank (?<rank>\d+) with PID \d+ on node (?<host>\S+) exited on(?: signal(?: (?<signal>\d+))?|$)|^signal (?<signal>6) \(Aborted\)\.$'
    role: echo
    priority: 45
    facts: {rank_ending: gave-up}
    samples:
      - 'mpirun noticed that process rank 5 with PID 0 on node gpu07 exited on signal 6 (Aborted).'
      - 'prterun noticed that process rank 5 with PID 4120 on node gpu07 exited on'
      - 'signal 6 (Aborted).'

  - id: mpi.rank-gave-up
    source: open-mpi/ompi, openpmix/prrte src/mca/schizo/prte/help-prun.txt, pmodels/mpich
    literal: [MPI_ABORT was invoked, has exited due to process rank, application called MPI_Abort]
    match: '(?|invoked on rank (?<rank>\d+) in communicator MPI_COMM_WORLD|due to process rank (?<rank>\d+) with|MPI_Abort\(MPI_COMM_WORLD, -?\d+\) - process (?<rank>\d+))'
    role: echo
    priority: 52
    causes: {program.exception: 50}
    summary: Rank {rank} ended the job itself. If it gave a reason, that stands just above MPI's message.
    facts: {rank_ending: gave-up}
    samples:
      - 'MPI_ABORT was invoked on rank 2 in communicator MPI_COMM_WORLD'
      - 'prterun has exited due to process rank 2 with PID 0 on node gpu07 calling'
      - 'Abort(1) on node 2 (rank 2 in comm 0): application called MPI_Abort(MPI_COMM_WORLD, 1) - process 2'
    near_misses:
      - 'MPI_ABORT was invoked on rank 0 in communicator MPI COMMUNICATOR 3 SPLIT FROM 0'

  - id: mpi.left-without-finalize
    source: open-mpi/ompi orte/tools/orterun/help-orterun.txt
    literal: exiting improperly
    after: 'has exited due to process rank (?<rank>\d+) with'
    within: 1
    role: echo
    causes: {program.exception: 58, distributed.desync: 25}
    summary: Rank {rank} left without calling MPI_Finalize, so mpirun ended the others.
    actions:
      - text: Find the return or exit that only rank {rank} takes. Let all ranks leave together, or call MPI_Abort with a message.
    facts: {rank_ending: gave-up}
    samples:
      - |-
        mpirun has exited due to process rank 2 with PID 0 on
        node gpu07 exiting improperly. There are three reasons this could occur:

  - id: mpi.rank-exited
    source: openpmix/prrte src/mca/schizo/prte/help-prun.txt
    literal: 'Exit code:'
    match: '^Exit code: (?<code>[1-9]\d{0,2})$'
    after: '^Process name: \[\S+,(?<rank>\d+)\]$'
    within: 1
    role: echo
    library: exit
    facts: {rank_ending: gave-up}
    samples:
      - |-
        Process name: [[49904,1],2]
        Exit code: 3
      - |-
        Process name: [prterun-gpu07-4100@1,2]
        Exit code: 1

  # Intel MPI lists the ranks that it killed itself in the same words.
  - id: mpi.hydra-rank-killed
    source: Intel MPI
    literal: 'KILLED BY SIGNAL: 9'
    after: '^= RANK (?<rank>\d+) PID \d+ RUNNING AT (?<host>\S+)'
    within: 1
    role: echo
    priority: 52
    causes: {memory.host: 47, job.stopped: 40}
    facts: {rank_ending: killed}
    samples:
      - |-
        = RANK 1 PID 4120 RUNNING AT gpu07
        = KILLED BY SIGNAL: 9 (Killed)

  - id: mpi.hydra-rank-ended
    source: Intel MPI
    literal: ['KILLED BY SIGNAL: ', 'EXIT STATUS: ']
    match: '^= (?:KILLED BY SIGNAL: (?!9 |11 )(?<signal>\d+)|EXIT STATUS: (?<code>[1-9]\d*))'
    after: '^= RANK (?<rank>\d+) PID \d+ RUNNING AT (?<host>\S+)'
    within: 1
    role: echo
    library: exit
    facts: {rank_ending: gave-up}
    samples:
      - |-
        = RANK 1 PID 4120 RUNNING AT gpu07
        = KILLED BY SIGNAL: 6 (Aborted)
      - |-
        = RANK 1 PID 4120 RUNNING AT gpu07
        = EXIT STATUS: 3

  - id: mpi.hydra-rank-segfault
    source: Intel MPI
    literal: 'KILLED BY SIGNAL: 11'
    after: '^= RANK (?<rank>\d+) PID \d+ RUNNING AT (?<host>\S+)'
    within: 1
    role: echo
    causes: {program.host-crash: 76, setup.library-mismatch: 13, program.illegal-access: 5}
    facts: {rank_ending: died}
    samples:
      - |-
        = RANK 1 PID 4120 RUNNING AT gpu07
        = KILLED BY SIGNAL: 11 (Segmentation fault)

  - id: mpi.job-aborted
    source: open-mpi/ompi
    literal: [the job has been aborted, detected that one or more processes exited, MPI_ABORT was invoked,
              application called MPI_Abort, BAD TERMINATION OF ONE OF YOUR, '*** Process received signal',
              has exited due to process rank, MPI_ERRORS_ARE_FATAL]
    match: '(?i)MPI_ABORT was invoked|aborted|exited|called MPI_Abort|BAD TERMINATION|received signal|MPI_ERRORS_ARE_FATAL \('
    role: echo
    samples:
      - 'MPI_ABORT was invoked on rank 0 in communicator MPI COMMUNICATOR 3 SPLIT FROM 0'
      - '= BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'

  - id: mpi.exit-code
    source: open-mpi/ompi, pmodels/mpich
    literal: 'Exit code:'
    match: '^(?:= )?(?:EXIT CODE|Exit code): (?<code>[1-9]\d{0,2})$'
    unless: 'CODE: (?:6|9|11|15)$'
    role: echo
    library: exit
    priority: 15
    samples:
      - '= EXIT CODE: 139'

  - id: mpi.hydra-killed
    source: pmodels/mpich
    literal: ['EXIT CODE: 9', 'KILLED BY SIGNAL: 9', Killed (signal 9)]
    match: '(?:EXIT CODE|SIGNAL): 9\b|Killed \(signal 9\)'
    role: echo
    priority: 15
    causes: {memory.host: 47, job.stopped: 40}
    samples:
      - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)'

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

  - id: mpi.rank-reported-error
    source: open-mpi/ompi ompi/errhandler/help-mpi-errors.txt
    literal: '*** reported by process ['
    match: 'reported by process \[\d+,(?<rank>\d{1,6})\]'
    role: echo
    facts: {rank_ending: gave-up}
    samples:
      - '[gpu07:4120] *** reported by process [1827930113,2]'

  - id: mpi.time-limit
    source: open-mpi/ompi orte/tools/orterun/help-orterun.txt, pmodels/mpich
    literal: [time limit for job execution has been reached, APPLICATION TIMED OUT]
    role: error
    causes: {job.stopped: 78, job.hung: 15}
    summary: The launcher ended the job at the time limit that it was given.
    actions:
      - text: Raise --timeout or MPIEXEC_TIMEOUT. If the job should have been done by then, add --get-stack-traces to see where it waits.
    samples:
      - 'The user-provided time limit for job execution has been reached:'
      - '[mpiexec@gpu07] APPLICATION TIMED OUT'

  - id: mpi.more-ranks-failed
    source: open-mpi/ompi orte/util/show_help.c
    literal: [/ mpi_errors_are_fatal, / mpi-abort]
    role: echo
    samples:
      - '[gpu07:4120] 1 more process has sent help message help-mpi-errors.txt / mpi_errors_are_fatal'
      - '[gpu07:4120] 3 more processes have sent help message help-mpi-api.txt / mpi-abort'

  - id: mpi.daemon-lost
    source: open-mpi/ompi
    literal: [has lost communication with a remote daemon, RTE daemon has unexpectedly failed,
              'mca_btl_tcp_frag_recv: readv failed', 'mca_btl_tcp_frag_send: writev failed']
    role: victim
    causes: {distributed.network: 45, memory.host: 15, job.stopped: 15}
    samples:
      - 'ORTE has lost communication with a remote daemon.'
      - 'An PRTE daemon has unexpectedly failed after launch and before'

  - id: mpi.slots
    source: open-mpi/ompi
    literal: There are not enough slots available
    role: error
    causes: {program.exception: 55, setup.device-index: 20, setup.no-device: 15}
    summary: More ranks were asked for than the hosts have slots.
    actions:
      - text: Give each host its slots (-H gpu01:8), lower -np, or pass --oversubscribe.
    samples:
      - 'There are not enough slots available in the system to satisfy the 8'

  - id: mpi.truncated
    source: open-mpi/ompi
    literal: [MPI_ERR_TRUNCATE, 'Message truncated, error stack']
    sticky: true # MPI aborts the job, so what follows came from buffers
    role: error
    causes: {distributed.desync: 75, program.bad-argument: 20}
    summary: The ranks disagree about a message's size; one was sent more than it had room for.
    detail: Either they passed different counts or types to one call, or two different calls met.
    actions:
      - text: Print the count and the type on every rank just before that call, and make them the same.
      - text: If they agree, find the call that only some ranks make, such as one in a branch on the rank.
    samples:
      - '*** MPI_ERR_TRUNCATE: message truncated'

  - id: mpi.init-failed
    source: open-mpi/ompi
    literal: [An error occurred in MPI_Init, It looks like MPI_INIT failed, Fatal error in PMPI_Init,
              Fatal error in MPI_Init, 'was not built with SLURM''s PMI']
    role: symptom
    causes: {distributed.network: 45, setup.library-mismatch: 30}
    samples:
      - '*** An error occurred in MPI_Init_thread'

  - id: mpi.call-failed
    source: open-mpi/ompi
    literal: [An error occurred in MPI_, Fatal error in PMPI_, Fatal error in MPI_]
    role: symptom
    priority: 15
    samples:
      - '*** An error occurred in MPI_Allreduce'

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

  - id: mpi.message-lost
    source: open-mpi/ompi orte/util/show_help.c
    literal: 'ORTE_ERROR_LOG: Data unpack'
    match: 'show_help\.c'
    role: echo
    causes: {program.exception: 40, distributed.desync: 30}
    summary: A rank reported an error, and Open MPI lost the message on its way to mpirun.
    actions:
      - text: Run again with each rank printing its own messages.
        command: export OMPI_MCA_orte_base_help_aggregate=0
    samples:
      - '[n1:77] [[9,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file util/show_help.c at line 501'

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
