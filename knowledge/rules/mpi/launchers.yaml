# MPI's launchers. Open MPI 5 ends a line at "exited on", and gives the signal on the next.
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
    causes: {setup.shared-memory: 40, storage.damaged-file: 28, program.host-crash: 28}
    facts: {rank_ending: died}
    samples:
      - 'mpirun noticed that process rank 5 with PID 0 on node gpu07 exited on signal 7 (Bus error).'
      - 'signal 7 (Bus error).'
    near_misses:
      - 'signal 7 (Bus error) is what the test expects'

  # A file that is mapped, as the program itself is, gives this signal too when it is cut short or replaced.
  - id: mpi.bus-error-caught
    source: open-mpi/ompi opal/util/stacktrace.c
    literal: 'Signal: Bus error (7)'
    role: echo
    causes: {setup.shared-memory: 40, storage.damaged-file: 28, program.host-crash: 28}
    summary: A rank died of SIGBUS, perhaps because /dev/shm is full.
    actions:
      - text: Read the stack below that line. If MPI's own library is at its top, see how full /dev/shm is; if not, look for a mapped file, or the program, that was rewritten while it ran.
        command: df -h /dev/shm
    samples:
      - '[gpu07:04051] Signal: Bus error (7)'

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
    literal: improperly. There are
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
      - |-
        prterun has exited due to process rank 2 with PID 4120 on node gpu07 exiting
        improperly. There are three reasons this could occur:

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
    causes: {memory.host: 47, job.stopped: 30, program.exception: 20}
    summary: A rank was killed, most often because host memory ran out. But MPICH says the same of the ranks that it kills when one has left.
    actions:
      - text: Have it print each rank's status. The one that is neither 0 nor 9 ended first; if there is none, watch the node's RAM.
        command: mpiexec -print-all-exitcodes ...
    samples:
      - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)'

  - id: mpi.launcher-signalled
    source: openpmix/prrte src/tools/prte/prte.c, pmodels/mpich
    literal: [hit ctrl-c again to forcibly terminate, Sending Ctrl-C to processes as requested]
    role: echo
    aborts: true
    causes: {job.stopped: 80}
    summary: mpirun was told to stop, by Ctrl-C, a scheduler or a timeout.
    samples:
      - 'Abort is in progress...hit ctrl-c again to forcibly terminate'
      - '[mpiexec@gpu07] Sending Ctrl-C to processes as requested'

  - id: mpi.time-limit
    source: open-mpi/ompi orte/tools/orterun/help-orterun.txt, pmodels/mpich
    literal: [time limit for job execution has been reached, APPLICATION TIMED OUT]
    role: error
    aborts: true
    causes: {job.stopped: 78, job.hung: 15}
    summary: The launcher ended the job at the time limit that it was given.
    actions:
      - text: Raise --timeout or MPIEXEC_TIMEOUT. If the job should have been done by then, add --get-stack-traces to see where it waits.
    samples:
      - 'The user-provided time limit for job execution has been reached:'
      - '[mpiexec@gpu07] APPLICATION TIMED OUT'

  # Hydra joins its ranks' signals with a bitwise or, so one that aborted (6) and those that it killed (9) make 15.
  - id: mpi.hydra-signals-joined
    source: pmodels/mpich src/pm/hydra/mpiexec/mpiexec.c
    literal: 'EXIT STRING: Terminated'
    after: '^= EXIT CODE: 9$'
    within: 6
    role: ignore
    samples:
      - "= EXIT CODE: 9\nYOUR APPLICATION TERMINATED WITH THE EXIT STRING: Terminated (signal 15)"

  - id: mpi.hydra-abort-joined
    source: pmodels/mpich src/pm/hydra/mpiexec/mpiexec.c
    literal: 'EXIT STRING: Terminated'
    after: '^= EXIT CODE: 6$'
    within: 6
    role: echo
    causes: {program.host-crash: 50}
    samples:
      - "= EXIT CODE: 6\nYOUR APPLICATION TERMINATED WITH THE EXIT STRING: Terminated (signal 15)"

  # R and XGBoost begin their lines alike, so only a crash is taken for a rank's.
  - id: mpi.hydra-label
    source: pmodels/mpich, with -prepend-rank; Intel MPI, with -l
    literal: [Assertion, 'free()', 'malloc()', corrupt, Segmentation, terminate called, 'what():', forrtl, Fortran runtime, ERROR STOP]
    nearby: true
    match: '^\[(?<label>\d{1,6})\] (?!\d+ )'
    after: '^\[0\] '
    within: 30
    facts: {rank_label: '{label}'}
    samples:
      - {text: "[0] it 10\n[3] heat: heat.c:16: main: Assertion `cells > 0' failed.", facts: {rank_label: '3'}}
      - "[0] it 10\n[2] free(): invalid pointer"
      - "[0] it 10\n[2] malloc(): corrupted top size"
      - "[0] it 10\n[2] Fatal Python error: Segmentation fault"
      - "[0] it 10\n[2] terminate called after throwing an instance of 'std::range_error'"
      - "[0] it 10\n[2] what(): no cells"
      - "[0] it 10\n[2] ERROR STOP 4"
      - "[0] it 10\n[2] forrtl: severe (24): end-of-file during read"
      - "[0] it 10\n[2] Fortran runtime error: End of file"
    near_misses:
      - "[0] it 10\n[1] 4120 Segmentation fault ./heat"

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
