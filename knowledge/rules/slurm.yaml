# Slurm.
rules:
  - id: slurm.time-limit
    source: SchedMD/slurm
    literal: DUE TO TIME LIMIT
    match: '\*\*\* (?:JOB|STEP) \S+ .{0,120}DUE TO TIME LIMIT'
    role: error
    priority: 55
    causes: {job.stopped: 98}
    summary: Slurm ended the job at its time limit.
    actions:
      - text: Ask for more time with --time, or resume from a checkpoint; --signal=USR1@300 warns the job five minutes ahead.
    samples:
      - 'slurmstepd: error: *** JOB 88213 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 DUE TO TIME LIMIT ***'

  - id: slurm.preempted
    source: SchedMD/slurm
    literal: [DUE TO PREEMPTION, DUE TO JOB REQUEUE]
    role: error
    priority: 55
    causes: {job.stopped: 98}
    summary: Slurm preempted or requeued the job.
    actions:
      - text: Submit with --requeue and resume from a checkpoint, or use a partition without preemption.
    samples:
      - 'slurmstepd: error: *** JOB 88213 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 DUE TO PREEMPTION ***'

  - id: slurm.node-failure
    source: SchedMD/slurm
    literal: [DUE TO NODE FAILURE, Node failure on]
    match: 'DUE TO NODE FAILURE|error: Node failure on (?<host>\S+)'
    role: error
    priority: 55
    causes: {job.stopped: 55, distributed.network: 15, hardware.unstable: 12, hardware.gpu-lost: 10}
    summary: Slurm ended the job because one of its nodes stopped answering.
    actions:
      - text: Submit the job again, without that node (--exclude). This shows why it is down.
        command: sinfo -R
    samples:
      - 'srun: error: Node failure on gpu07'

  - id: slurm.job-cancelled
    source: SchedMD/slurm
    literal: CANCELLED AT
    match: '\*\*\* JOB \S+ (?:ON \S+ )?CANCELLED AT'
    role: symptom
    causes: {job.stopped: 90}
    summary: The job was cancelled, with scancel or by the scheduler.
    actions:
      - text: See who cancelled it.
        command: sacct -j {job_id|JOBID} -o JobID,State%30,Elapsed,Timelimit
    samples:
      - 'slurmstepd: error: *** JOB 88213 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 ***'

  - id: slurm.step-cancelled
    source: SchedMD/slurm
    literal: CANCELLED AT
    match: '\*\*\* STEP \S+ (?:ON \S+ )?CANCELLED AT'
    role: echo
    causes: {job.stopped: 45}
    samples:
      - 'slurmstepd: error: *** STEP 88213.0 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 ***'

  - id: slurm.step-aborted
    source: SchedMD/slurm
    literal: [Job step aborted, 'srun: Force Terminated', 'srun: forcing job termination', 'srun: interrupt']
    role: echo
    causes: {job.stopped: 40}
    samples:
      - 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'

  # srun says this when a task has failed, and then cancels the step itself.
  - id: slurm.step-ending
    source: SchedMD/slurm src/srun/launch.c
    literal: 'srun: Terminating'
    role: echo
    samples:
      - 'srun: Terminating StepId=88213.0'

  - id: slurm.step-torn-down
    source: SchedMD/slurm src/srun/launch.c
    literal: [CANCELLED AT, Job step aborted, 'srun: Force Terminated']
    unless: '\*\*\* JOB |DUE TO (?!TASK FAILURE|SIGNAL)'
    after: 'srun: Terminating|srun: error: \S+ tasks? [\d,-]+: (?!Terminated)|srun: First task exited'
    within: 30
    role: echo
    priority: 52
    samples:
      - |-
        srun: Terminating StepId=88213.0
        slurmstepd: error: *** STEP 88213.0 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 ***
      - |-
        srun: error: gpu07: task 1: Exited with exit code 1
        srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      - |-
        srun: Terminating StepId=88213.0
        srun: Force Terminated StepId=88213.0
    near_misses:
      - 'slurmstepd: error: *** STEP 88213.0 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 ***'

  - id: slurm.oom-kill
    source: SchedMD/slurm
    literal: [have been OOM Killed, oom-kill event, oom_kill event, Exceeded job memory limit, exceeded memory limit (,
              Exceeded step memory limit, exceeded virtual memory limit]
    unless: 'at some point|Detected 0 '
    role: error
    causes: {memory.host: 98}
    summary: The job used more host memory (not GPU memory) than it asked Slurm for, and was killed.
    actions:
      - text: Ask for more with --mem; this shows the peak.
        command: sacct -j {job_id|JOBID} -o JobID,ReqMem,MaxRSS
    samples:
      - 'slurmstepd: error: Detected 1 oom-kill event(s) in StepId=88213.0 cgroup. Some of your processes may have been killed by the cgroup out-of-memory handler.'
      - 'slurmstepd: error: Detected 2 oom_kill events in StepId=88213.batch. Some of the step tasks have been OOM Killed.'

  - id: slurm.cgroup-cleanup
    source: SchedMD/slurm, as slurmstepd prints it
    literal: [_cgroup_procs_check, Cannot write to cgroup.procs, to init root cgroup]
    match: 'slurmstepd\S*: error: |^error: '
    role: harmless
    reason: Slurm could not tidy up a step's control group. That does not touch the job.
    samples:
      - 'slurmstepd: error: _cgroup_procs_check: failed on path (null)/cgroup.procs: No such file or directory'
      - 'slurmstepd: error: Cannot write to cgroup.procs for (null)'
      - 'slurmstepd: error: Unable to move pid 4120 to init root cgroup (null)'

  - id: slurm.memory-touched
    source: SchedMD/slurm
    literal: memory limit at some point
    role: warning
    causes: {memory.host: 65}
    reason: The job reached its memory limit, which the file cache alone can do.
    samples:
      - 'slurmstepd: error: Exceeded step memory limit at some point.'

  - id: slurm.task-out-of-memory
    source: SchedMD/slurm
    literal: ': Out Of Memory'
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Out Of Memory'
    role: error
    priority: 55
    causes: {memory.host: 97}
    samples:
      - 'srun: error: gpu07: task 3: Out Of Memory'

  - id: slurm.task-exited
    source: SchedMD/slurm
    literal: Exited with exit code
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Exited with exit code (?<code>\d+)'
    role: echo
    library: exit
    samples:
      - 'srun: error: gpu07: tasks 0-3: Exited with exit code 1'

  - id: slurm.task-killed
    source: SchedMD/slurm
    literal: ': Killed'
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Killed'
    role: echo
    causes: {memory.host: 47, job.stopped: 40}
    summary: A task was killed with SIGKILL, most often because host memory (not GPU memory) ran out.
    samples:
      - 'srun: error: gpu07: task 3: Killed'

  - id: slurm.task-cleared-away
    source: SchedMD/slurm src/srun/launch.c
    literal: ': Killed'
    match: 'srun: error: [\w.-]+: tasks? [\d,-]+: Killed'
    after: 'srun: (?:Terminating|Job step aborted|Force Terminated|forcing job)|CANCELLED AT'
    within: 30
    role: echo
    priority: 52
    samples:
      - |-
        srun: Terminating StepId=88213.0
        srun: error: gpu08: tasks 4-7: Killed

  - id: slurm.task-segfault
    source: SchedMD/slurm src/srun/launch.c
    literal: ': Segmentation fault'
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Segmentation fault'
    role: echo
    causes: {program.host-crash: 76, setup.library-mismatch: 13, program.illegal-access: 5}
    samples:
      - 'srun: error: gpu07: task 3: Segmentation fault (core dumped)'

  - id: slurm.task-terminated
    source: SchedMD/slurm
    literal: ': Terminated'
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Terminated'
    role: echo
    causes: {job.stopped: 40}
    samples:
      - 'srun: error: gpu07: tasks 0-2: Terminated'

  - id: slurm.task-aborted
    source: SchedMD/slurm src/srun/launch.c
    literal: ': Aborted'
    match: 'srun: error: (?<host>[\w.-]+): tasks? [\d,-]+: Aborted'
    role: echo
    priority: 51
    causes: {program.host-crash: 50}
    summary: The process aborted itself (SIGABRT), in code that runs on the CPU.
    samples: ['srun: error: gpu07: task 3: Aborted (core dumped)']

  - id: slurm.unkillable
    source: SchedMD/slurm
    literal: JOB NOT ENDING WITH SIGNALS
    role: echo
    causes: {driver.bad-state: 30, job.stopped: 25, hardware.gpu-lost: 15}
    samples:
      - 'slurmstepd: error: *** STEP 88213.0 STEPD TERMINATED ON gpu07 AT 2025-03-12T09:17:02 DUE TO JOB NOT ENDING WITH SIGNALS ***'

  - id: slurm.gres-refused
    source: SchedMD/slurm
    literal: [Invalid generic resource, Requested node configuration is not available, Invalid Trackable RESource,
              Invalid GRES specification]
    role: error
    causes: {setup.no-device: 92}
    summary: Slurm cannot give the job the GPUs or nodes that it asks for.
    actions:
      - text: Set --gres and --partition to what a partition offers, which this lists.
        command: sinfo -o '%P %G %m %N'
    samples:
      - 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'

  - id: slurm.gres-missing
    source: SchedMD/slurm
    literal: [gres/gpu count reported lower than configured, gres/gpu count too low,
              Waiting for gres.conf file /dev/nvidia, 'can''t stat gres.conf file /dev/nvidia']
    role: error
    machine: true
    causes: {driver.not-loaded: 40, hardware.gpu-lost: 30, setup.no-device: 28}
    summary: 'The node has fewer GPUs than Slurm''s configuration lists.'
    samples:
      - 'Reason=gres/gpu count reported lower than configured (7 < 8)'

  - id: slurm.launch-failed
    source: SchedMD/slurm
    literal: [Unable to contact slurm controller, Socket timed out on send/recv, Task launch for,
              'can''t find address for host']
    match: 'error: '
    role: symptom
    causes: {distributed.network: 65}
    samples:
      - 'srun: error: Task launch for StepId=88213.0 failed on node gpu07: Communication connection failure'

  - id: slurm.state-out-of-memory
    source: SchedMD/slurm
    literal: OUT_OF_ME
    match: '(?:^|[ |=])OUT_OF_ME(?:MORY|\+)(?:[ |]+0:125| \(exit code|,| Reason=)'
    role: symptom
    causes: {memory.host: 95}
    samples:
      - '88213.batch batch 16 OUT_OF_ME+ 0:125'

  - id: slurm.state-stopped
    source: SchedMD/slurm
    literal: ['TIMEOUT 0:', 'PREEMPTED 0:', 'State: TIMEOUT', JobState=TIMEOUT, JobState=PREEMPTED, 'CANCELLED by ']
    match: 'TIMEOUT|PREEMPTED|CANCELLED by \d+'
    role: echo
    causes: {job.stopped: 90}
    samples:
      - '88213 fit gpu lab 16 TIMEOUT 0:0'

  - id: slurm.noise
    source: SchedMD/slurm
    literal: [Failed to send MESSAGE_TASK_EXIT, '_is_a_lwp:', step creation temporarily disabled,
              Unable to create TMPDIR, Setting TMPDIR to /tmp, unable to remove step memcg, going to /tmp instead,
              ioctl(TIOCGWINSZ)]
    role: harmless
    reason: 'Slurm''s own housekeeping. It does not decide how the job ends.'
    samples:
      - 'slurmstepd: error: Unable to create TMPDIR [/scratch/88213]: Permission denied'

  - id: slurm.report-finished
    source: SchedMD/slurm contribs/seff
    literal: COMPLETED (exit code 0)
    match: '^State ?: COMPLETED'
    nearby: true
    marks: done
    samples:
      - 'State: COMPLETED (exit code 0)'

  - id: slurm.report-failed
    source: SchedMD/slurm contribs/seff
    literal: FAILED (exit code
    match: '^State ?: FAILED \(exit code (?<code>[1-9]\d*)\)'
    role: echo
    library: exit
    fatal: true
    facts: {scheduler: slurm}
    samples:
      - 'State: FAILED (exit code 1)'

  - id: slurm.report-stopped
    source: SchedMD/slurm contribs/seff
    literal: [CANCELLED (exit code, PREEMPTED (exit code, NODE_FAIL (exit code, DEADLINE (exit code]
    match: '^State ?: '
    role: echo
    fatal: true
    causes: {job.stopped: 88}
    facts: {scheduler: slurm}
    samples:
      - 'State: CANCELLED (exit code 0)'
      - 'State: PREEMPTED (exit code 0)'
      - 'State: NODE_FAIL (exit code 1)'
      - 'State: DEADLINE (exit code 0)'

  - id: slurm.report-time-limit
    source: SchedMD/slurm contribs/seff
    literal: TIMEOUT (exit code
    match: '^State ?: TIMEOUT \(exit code'
    role: echo
    priority: 52
    fatal: true
    causes: {job.stopped: 96}
    facts: {scheduler: slurm}
    samples:
      - 'State: TIMEOUT (exit code 0)'

  - id: slurm.report-memory
    source: SchedMD/slurm contribs/seff
    literal: 'Memory Efficiency: '
    match: '^Memory Efficiency: (?<share>\d+)(?:\.\d+)?% of'
    nearby: true
    marks: teardown
    facts: {memory_share: '{share}'}
    samples:
      - {text: 'Memory Efficiency: 99.62% of 31.25 GB', facts: {memory_share: 99}}

  - id: slurm.report
    source: SchedMD/slurm contribs/seff
    literal: ['Job ID: ', 'Cluster: ', 'User/Group: ', 'State: RUNNING', 'Nodes: ', Cores, ' Utilized: ',
              'CPU Efficiency: ', 'Job Wall-clock time: ', Efficiency statistics]
    match: '^(?:CPU Efficiency: |(?:CPU|Memory) Utilized: |Job Wall-clock time: |User/Group: |WARNING: Efficiency statistics|(?:Array )?Job ID: \d|Cluster: |State: RUNNING|Nodes: \d|Cores(?: per node)?: \d)'
    after: '^(?:JOB STATISTICS|=+|Job ID: \d+|User/Group: .*|Memory Efficiency: .*|CPU Utilized: .*)$'
    within: 6
    nearby: true
    marks: teardown
    samples:
      - "JOB STATISTICS\nJob ID: 4120"
      - "Job ID: 4120\nCluster: lab"
      - "Job ID: 4120\nUser/Group: lab/lab"
      - "Job ID: 4120\nState: RUNNING"
      - "Job ID: 4120\nNodes: 1"
      - "Job ID: 4120\nCores per node: 18"
      - "User/Group: lab/lab\nCPU Utilized: 00:17:09"
      - "CPU Utilized: 00:17:09\nCPU Efficiency: 18.74% of 01:31:30 core-walltime"
      - "CPU Utilized: 00:17:09\nJob Wall-clock time: 00:05:05"
      - "Memory Efficiency: 0.00% of 31.25 GB\nWARNING: Efficiency statistics may be misleading for RUNNING jobs."
    near_misses:
      - 'Nodes: 4'

  - id: slurm.report-title
    source: sites' epilogues that call seff
    literal: JOB STATISTICS
    match: '^JOB STATISTICS$'
    nearby: true
    marks: teardown
    samples:
      - 'JOB STATISTICS'
