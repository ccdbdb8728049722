# Calls that an MPI library refuses or cannot finish. Open MPI gives the call, the rank and the error a line each; MPICH, Intel MPI
# and Cray's have one line, in which "node" is the rank.
rules:
  - id: mpi.rank-reported-error
    source: open-mpi/ompi ompi/errhandler/help-mpi-errors.txt
    literal: '*** reported by process ['
    match: 'reported by process \[\d+,(?<rank>\d{1,6})\]'
    after: '^(?!.*occurred in Socket closed)'
    within: 1
    role: echo
    facts: {rank_ending: gave-up}
    samples:
      - "*** An error occurred in MPI_Send\n[gpu07:4120] *** reported by process [1827930113,2]"

  - id: mpi.more-ranks-failed
    source: open-mpi/ompi orte/util/show_help.c
    literal: [/ mpi_errors_are_fatal, / mpi-abort]
    role: echo
    facts: {several_ranks_aborted: 'yes'}
    samples:
      - '[gpu07:4120] 1 more process has sent help message help-mpi-errors.txt / mpi_errors_are_fatal'
      - '[gpu07:4120] 3 more processes have sent help message help-mpi-api.txt / mpi-abort'

  - id: mpi.truncated
    source: open-mpi/ompi
    literal: [MPI_ERR_TRUNCATE, 'Message truncated, error stack', message sizes do not match across processes]
    sticky: true
    aborts: true
    role: error
    causes: {distributed.desync: 75, program.bad-argument: 20}
    summary: The ranks disagree about a message's size; one was sent more than it had room for.
    detail: Either they passed different counts or types to one call, or two different calls met.
    actions:
      - text: Print the count and the type on every rank just before that call, and make them the same.
      - text: If they agree, find the call that only some ranks make, such as one in a branch on the rank.
    samples:
      - '*** MPI_ERR_TRUNCATE: message truncated'
      - 'MPIR_Bcast_intra_binomial(157): message sizes do not match across processes in the collective routine: Received 8 but expected 4'

  - id: mpi.init-failed
    source: open-mpi/ompi
    literal: [An error occurred in MPI_Init, It looks like MPI_INIT failed, Fatal error in PMPI_Init,
              Fatal error in MPI_Init, Fatal error in internal_Init, 'was not built with SLURM''s PMI']
    role: symptom
    causes: {distributed.network: 45, setup.library-mismatch: 30}
    samples:
      - '*** An error occurred in MPI_Init_thread'
      - 'Abort(1090959) on node 0: Fatal error in internal_Init: Other MPI error, error stack:'

  - id: mpi.call-failed
    source: open-mpi/ompi
    literal: [An error occurred in MPI_, Fatal error in PMPI_, Fatal error in MPI_, Fatal error in internal_]
    match: '(?:(?:Abort\(\d+\) on node |MPICH ERROR \[Rank )(?<rank>\d+)\b.*)?(?:An error occurred|Fatal error) in (?:internal_|P?MPI_)(?<call>\w+)'
    role: symptom
    priority: 15
    fatal: true
    facts: {mpi_call: 'MPI_{call}'}
    samples:
      - {text: '*** An error occurred in MPI_Allreduce', facts: {mpi_call: MPI_Allreduce}}
      - {text: 'Abort(15) on node 6 (rank 6 in comm 0): Fatal error in internal_Wait: Other MPI error', facts: {mpi_call: MPI_Wait}}
      - 'Fatal error in PMPI_Wait: Other MPI error, error stack:'
      - 'Fatal error in MPI_Wait: Other MPI error, error stack:'

  - id: mpi.argument-refused
    source: open-mpi/ompi ompi/errhandler/errcode.c, pmodels/mpich src/mpi/errhan/baseerrnames.txt
    literal: ['*** MPI_ERR_', Fatal error in PMPI_, Fatal error in MPI_, Fatal error in internal_]
    match: '(?:MPI_ERR_(?!ACCESS|AMODE|FILE|PORT)\w+: i|(?:(?:Abort\(\d+\) on node |MPICH ERROR \[Rank )(?<rank>\d+)\b.*)?Fatal error in \w+: I)nvalid (?<argument>[\w ]{3,30})'
    sticky: true
    aborts: true
    role: error
    causes: {program.bad-argument: 88, program.exception: 8}
    summary: '{mpi_call|An MPI call} was given an invalid {argument}.'
    detail: MPI checks its arguments and ends the job. This is a bug in the program, not a fault of the network or a GPU.
    actions:
      - if: message == *nvalid rank*
        text: Keep the peer's rank from 0 to the number of ranks minus 1. For a neighbour beyond the edge, pass MPI_PROC_NULL.
      - if: message == *nvalid count*
        text: Keep the count from 0 to 2,147,483,647. A larger one turns negative in an int, so send such data in pieces.
      - if: message == *nvalid communicator*
        text: Skip the call on ranks whose communicator is MPI_COMM_NULL, and build the program with the same MPI that runs it.
      - text: Print the arguments of {mpi_call|the call} just before it, on the rank that failed, and correct the {argument}.
    samples:
      - '*** MPI_ERR_RANK: invalid rank'
      - 'Abort(706562) on node 2 (rank 2 in comm 0): Fatal error in internal_Send: Invalid count, error stack:'
      - 'MPICH ERROR [Rank 1] [job id 81.0] [gpu07] - Abort(336143116) (rank 1 in comm 0): Fatal error in PMPI_Bcast: Invalid root, error stack:'
      - 'Fatal error in MPI_Recv: Invalid tag, error stack:'

  - id: mpi.called-out-of-turn
    source: open-mpi/ompi ompi/errhandler/errhandler_predefined.c, pmodels/mpich
    literal: [function was called before MPI_INIT, function was called after MPI_FINALIZE, Attempting to use an MPI routine]
    match: 'MPI_\w+\(\) function was called|use an MPI routine (?:\(\w+\) )?(?:before|after)'
    sticky: true
    aborts: true
    role: error
    causes: {program.exception: 88, setup.library-mismatch: 10}
    summary: The program called MPI before MPI_Init or after MPI_Finalize.
    detail: After the end, it is most often the destructor of an object that holds a communicator or a type.
    actions:
      - text: Move the call between the two, or free that object before MPI_Finalize.
      - text: If it is between them already, two MPI libraries are loaded. Build all parts with the same one.
    samples:
      - '*** The MPI_Barrier() function was called before MPI_INIT was invoked.'
      - '*** The MPI_Comm_free() function was called after MPI_FINALIZE was invoked.'
      - 'Attempting to use an MPI routine (internal_Barrier) before initializing or after finalizing MPICH'

  - id: mpi.aborts-alone
    source: open-mpi/ompi ompi/runtime/ompi_mpi_abort.c
    literal: not able to aggregate error messages
    role: echo
    samples:
      - 'Local abort before MPI_INIT completed completed successfully, but am not able to aggregate error messages, and not able to'

  - id: mpi.no-memory
    source: open-mpi/ompi ompi/errhandler/errcode.c
    literal: 'MPI_ERR_NO_MEM: '
    sticky: true
    aborts: true
    role: error
    causes: {memory.host: 78, program.bad-argument: 15}
    summary: '{mpi_call|An MPI call} could not get the host memory that it needs.'
    samples:
      - '*** MPI_ERR_NO_MEM: out of memory'

  - id: mpi.peer-lost
    source: open-mpi/ompi opal/mca/btl/tcp, pmodels/mpich src/mpi/errhan/errnames.txt
    literal: [peer process has unexpectedly disconnected, An error occurred in Socket closed, 'MPI_ERR_PROC_ABORTED: ', 'MPI_ERR_PROC_FAILED: ']
    role: victim
    causes: {program.exception: 30, program.host-crash: 20, memory.host: 18, distributed.network: 15}
    samples:
      - 'An MPI communication peer process has unexpectedly disconnected. This'
      - '*** An error occurred in Socket closed'
      - '*** MPI_ERR_PROC_ABORTED: operation failed because a remote peer has aborted'
      - '*** MPI_ERR_PROC_FAILED: Process Failure'

  - id: mpi.rank-lost-peer
    source: open-mpi/ompi ompi/errhandler/help-mpi-errors.txt
    literal: '*** reported by process ['
    match: 'reported by process \[\d+,(?<rank>\d{1,6})\]'
    after: 'An error occurred in Socket closed'
    within: 1
    role: victim
    priority: 52
    causes: {program.exception: 30, program.host-crash: 20, memory.host: 18, distributed.network: 15}
    samples:
      - "*** An error occurred in Socket closed\n*** reported by process [1827930113,3]"

  - id: mpi.no-error-class
    source: open-mpi/ompi ompi/errhandler/errcode.c
    literal: '*** Unknown error'
    after: '\*\*\* on a NULL communicator'
    within: 1
    role: ignore
    samples:
      - "*** on a NULL communicator\n*** Unknown error"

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
