# What a program says when it catches a signal or Ctrl-C, and winds up.
parts:
  said_by_source: '(?&source_code)|print\(|logg\w+\.\w+\(|(?i:\b(?:if|when|will|no|not|ignor\w+)\b)'
  winds_up: '\b(?i:sav|checkpoint|requeu|preempt|finishing|stopping|exiting|leaving|writing)'
  # Some programs only take a snapshot at SIGUSR1, and work on.
  ends_or_warns: '(?i:SIG(?:TERM|HUP)|signal 15)\b|(?i:SIGUSR[12]|signal 1[02])\b.{0,40}\b(?i:sav|checkpoint|requeu|preempt|finishing|stopping|exiting|leaving)'
rules:
  - id: life.interrupted
    source: programs that catch Ctrl-C
    literal: [' by user', ' by the user', 'C detected', 'C pressed']
    nearby: true
    match: '(?i)\b(?:interrupted|stopped|cancell?ed|aborted|terminated) by (?:the )?user\W{0,3}$|\bCtrl ?[-+] ?C (?:detected|pressed)\b'
    unless: '(?&source_code)|print\(|logg\w+\.\w+\('
    priority: 5
    role: echo
    causes: {job.stopped: 80}
    summary: The program says that its user stopped it.
    samples:
      - '2025-03-11 04:22:41,120 - app - INFO - Training interrupted by user'
      - 'Cancelled by the user.'
      - 'wandb: Ctrl + C detected. Stopping sweep.'
      - 'Ctrl-C pressed, leaving'
    near_misses:
      - 'print("Interrupted by user")'

  - id: life.interrupt-caught
    source: programs that save their state at Ctrl-C
    literal: [interrupt, SIGINT, 'signal 2', from training early]
    nearby: true
    match: '(?i)(?:\bkeyboard ?interrupt(?:,| caught| received| detected)|(?:^|[\]|:-] |training )interrupted[.!,]|\b(?:caught|got|received) (?:signal )?(?:SIGINT|keyboard ?interrupt)\b|\bSIGINT (?:received|caught)).{0,40}(?&winds_up)|\b(?:caught|got|received) signal 2\b|^Exiting from training early$'
    unless: '(?&said_by_source)'
    priority: 5
    role: echo
    causes: {job.stopped: 80}
    summary: The program was interrupted, as by Ctrl-C, and wound up by itself.
    samples: ['KeyboardInterrupt caught, saving model', 'Interrupted! Saving a checkpoint', 'SIGINT received, stopping', 'received signal 2',
              Exiting from training early]
    near_misses: ['Received SIGINT, shutting down', 'the download was interrupted, saving what there is']

  - id: life.signal-caught
    source: programs that save their state when a scheduler warns them
    literal: [SIGTERM, SIGUSR, SIGHUP, 'signal 1', 'signal=1', preempt]
    nearby: true
    match: '(?i)\b(?:caught|got|received|handling|stopping on) (?:signal )?(?&ends_or_warns)|\b(?:SIG(?:TERM|HUP)|signal 15) (?:received|caught)\b|\b(?:SIGUSR[12]|signal 1[02]) (?:received|caught)\b.{0,40}(?&winds_up)|\b(?:signal SIG(?:TERM|USR[12]):|preempted\b(?!, requeu)|preemption (?:signal|notice) received).{0,40}(?&winds_up)|^(?:\w+[ _])?(?:signal\w*|preempt\w+) (?:name|signal)=(?:SIG(?:TERM|USR[12]|HUP)|1[025])\b'
    unless: '(?&said_by_source)|\*\*\* SIGTERM|(?i:\b(?:requests?|sequences?|seq)\b)'
    priority: 12
    role: echo
    causes: {job.stopped: 80}
    summary: The job was told to stop, and began to wind up.
    samples: ['WARNING caught SIGUSR2, saving before requeue', 'got SIGTERM, finishing up', Caught signal 15, 'SIGTERM received', Caught SIGHUP,
              'Preempted, saving state', 'signal name=SIGTERM', 'preempted signal=15']
    near_misses: ['When it has received SIGTERM the trainer will save', SIGTERM handler installed, 'request 4 was preempted, saving its cache']

  # Whatever made the launcher end its workers has lines of its own.
  - id: life.signal-from-launcher
    source: the handlers of ranks that torchrun, mp.spawn, DeepSpeed, mpirun or srun ends
    literal: [SIGTERM, 'signal 15', 'signal=15', preempt]
    nearby: true
    match: '(?i)\b(?:caught|got|received|handling|stopping on|signal\w* (?:name|signal)=|preempt\w+ signal=) ?(?:signal )?(?:SIGTERM|15)\b|\b(?:SIGTERM|signal 15)(?: received| caught|:)|\bpreempted\b'
    unless: 'death signal|SignalException|\*\*\* SIGTERM'
    after: 'closing signal SIGTERM|Terminating process \d+ via signal|Killing subprocess \d|MPI_ABORT was invoked|End of error message|the job has been aborted|^srun: error: .* tasks? [\d,-]+: (?!Terminated)'
    within: 30
    priority: 13
    role: ignore
    samples:
      - "Sending process 51 closing signal SIGTERM\ngot signal 15"
      - "Terminating process 51 via signal SIGTERM\nReceived SIGTERM, saving"
      - "MPI_ABORT was invoked on rank 2\npreempted signal=15"
