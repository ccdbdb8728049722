# How many ranks a job has, and which of them a launcher means. The lines about an end have their role from other rules.
rules:
  - id: exit.task-exited
    source: SchedMD/slurm src/srun/launch.c
    literal: 'srun: error: '
    match: ': tasks? (?<tasks>[\d,-]+): (?:Exited with exit code|Aborted)'
    facts: {rank_ending: failed, ended_tasks: '{tasks}'}
    samples:
      - text: 'srun: error: gpu07: tasks 0-2,5: Exited with exit code 1'
        facts: {ended_tasks: '0-2,5'}

  - id: exit.task-died
    source: SchedMD/slurm src/srun/launch.c
    literal: 'srun: error: '
    match: ': tasks? (?<tasks>[\d,-]+): (?:Segmentation fault|Bus error|Illegal instruction|Floating point exception|Out Of Memory)'
    facts: {rank_ending: died, ended_tasks: '{tasks}'}
    samples:
      - 'srun: error: gpu07: task 3: Segmentation fault (core dumped)'

  - id: exit.task-killed
    source: SchedMD/slurm src/srun/launch.c
    literal: 'srun: error: '
    match: ': tasks? (?<tasks>[\d,-]+): Killed'
    facts: {rank_ending: killed, ended_tasks: '{tasks}'}
    samples:
      - 'srun: error: gpu07: task 3: Killed'

  - id: exit.task-terminated
    source: SchedMD/slurm src/srun/launch.c
    literal: 'srun: error: '
    match: ': tasks? (?<tasks>[\d,-]+): Terminated'
    facts: {rank_ending: stopped, ended_tasks: '{tasks}'}
    samples:
      - 'srun: error: gpu07: tasks 0-2: Terminated'

  # The command on this line is the last one started, so its --local_rank is not the rank that failed.
  - id: exit.deepspeed-exit
    source: deepspeedai/DeepSpeed deepspeed/launcher/launch.py
    literal: exits with return code
    match: '\] exits with return code = -?\d'
    facts: {rank_ending: failed}
    samples:
      - '[ERROR] [launch.py:321:sigkill_handler] [''python'', ''-u'', ''fit.py'', ''--local_rank=7''] exits with return code = -11'

  - id: exit.lightning-exit
    source: Lightning-AI/pytorch-lightning src/lightning/fabric/strategies/launchers/subprocess_script.py
    literal: Child process with PID
    match: '\[rank: (?<index>\d+)\] Child process with PID \d+ terminated'
    facts: {rank_ending: failed, ended_process: '{index}'}
    samples:
      - text: '[rank: 2] Child process with PID 4121 terminated with code -9. Forcefully terminating all other processes to avoid zombies'
        facts: {ended_process: '2'}

  - id: workload.world-size
    source: deepspeedai/DeepSpeed deepspeed/launcher/launch.py, Lightning-AI/pytorch-lightning
    literal: [dist_world_size=, All distributed processes registered]
    match: '(?:\] dist_world_size=|processes registered\. Starting with )(?<ranks>\d+)'
    facts: {world_size: '{ranks}'}
    samples:
      - text: '[INFO] [launch.py:164:main] dist_world_size=4'
        facts: {world_size: '4'}
      - text: 'All distributed processes registered. Starting with 3 processes'
        facts: {world_size: '3'}

  - id: workload.rank-of-size
    source: programs that put their rank on their lines
    literal: [rank]
    nearby: true
    match: '(?i)(?:^|[\[(<|] ?)rank[ =:]{0,2}\d{1,5} ?(?:/|of) ?(?<ranks>[2-9]|[1-9]\d{1,4})\b'
    facts: {world_size: '{ranks}'}
    samples:
      - text: '04:22:41 [rank 1/3] round 6'
        facts: {world_size: '3'}
      - 'Rank 0 of 8 is up'
    near_misses:
      - 'the answer has rank 3/50'

  - id: workload.rank-label
    source: espnet/espnet espnet2/tasks/abs_task.py, and programs that put their rank on their lines
    literal: [rank, '[r', '| r', worker, '] 20', 'failed:']
    nearby: true
    match: '(?i)^.{0,60}?(?|\[(?:rank[ =:]{0,2}|r)(?<label>\d+)(?:/\d+)?\]|\| (?:rank[ =:]{0,2}|r)(?<label>\d+) \||^rank[ =:]{0,2}(?<label>\d+)(?:/\d+)? ?[:|]|^[<\[]worker (?<label>\d+)[>\]]|^\[[a-z][\w.-]*:(?<label>\d+)/\d+\] \d{4}-)|(?:^|\])(?:worker|rank|process) (?<label>\d+) (?:failed|crashed|raised):$'
    # Two ranks' lines may run together.
    unless: '(?i)(?:[\[<](?:rank|r|worker)|\| (?:rank|r)|^rank)[ =:]{0,2}\d.*(?:[\[<](?:rank|r|worker)|\| (?:rank|r)|\Brank)[ =:]{0,2}\d'
    facts: {rank_label: '{label}'}
    samples:
      - text: '2025-03-11 04:22:41,120 | INFO | r2 | joined'
        facts: {rank_label: '2'}
      - 'Rank 1: ready'
      - '<worker 0> joined'
      - '[R0] ready'
      - 'process 2 failed:'
      - '[gpu07:2/4] 2025-03-11 04:22:41,120 (abs_task:1308) INFO: ready'
    near_misses:
      - 'LoRA rank 8 on all layers'
      - '<worker 0> 96 clips<worker 1> no audio'

  # Any label will do here, since it counts only when another rank then waits in vain.
  - id: workload.rank-leaves
    source: programs that put their rank on their lines
    literal: [exiting, stopping, leaving, quitting, returning early, giving up, early_stop]
    nearby: true
    match: '(?i)(?|^\[(?<label>\d+)(?:/\d+)?\]|(?:^|[\[\](<>|] ?)(?:rank|r|gpu|task|worker|process)[ =:]{0,2}(?<label>\d+)\b)(?!.*\b(?:rank|gpu|task|worker)[ =:]{0,2}\d).*\b(?:exiting|stopping|leaving(?! out)|quitting|returning early|giving up(?! on)|early_stop)\b|^early_stop\b.*\b(?:rank|worker)=(?<label>\d+)'
    unless: '(?&source_code)|(?i:\b(?:before|without|not|if|when)\b|signal|\bSIG[A-Z]+)|\.(?:cpp|cc):\d'
    facts: {rank_leaves: '{label}'}
    samples:
      - text: '[1] the shard is used up, stopping'
        facts: {rank_leaves: '1'}
      - '04:22:41 | WARNING | r2 | nothing to do, exiting'
      - 'task 3: converged, leaving the loop'
      - 'worker 2 is quitting'
      - '[GPU0] Early stopping at epoch 6'
      - '==> worker 1 giving up: division by zero'
      - 'early_stop worker=1'
      - '[rank 1] no batches, returning early'
    near_misses:
      - '[rank 1] saving before exiting'
      - '[rank 1] leaving out clip 4'

  - id: exit.spawn-stops-peer
    source: pytorch/pytorch torch/multiprocessing/spawn.py
    literal: via signal SIGTERM
    match: 'Terminating process (?<peer>\d+) via'
    facts: {stopped_peer: '{peer}'}
    samples:
      - text: 'W0311 04:22:41.1 40 torch/multiprocessing/spawn.py:165] Terminating process 4121 via signal SIGTERM'
        facts: {stopped_peer: '4121'}

  - id: workload.first-child-failed
    source: python/cpython Lib/multiprocessing/process.py
    literal: 'Process-1:'
    match: 'Process (?:Spawn|Fork)?Process-1:$'
    facts: {first_child_failed: 'yes'}
    samples: ['Process SpawnProcess-1:']
    near_misses: ['Process Process-2:1:', 'Process SyncManager-1:']

  - id: workload.stops-early
    source: training loops
    literal: [early stop, early_stop, stopping early]
    nearby: true
    match: '(?i)\bearly[ _]stop(?:ping|ped)?\b|\bstopping early\b'
    unless: '(?&source_code)|(?i:stop\w*["'']? ?[:=] ?(?:true|false|none|\d)|count|\bno early|enabled|disabled|stop\w*\W{1,3}(?:with )?patience|\bwill\b)'
    facts: {stops_early: 'yes'}
    samples: ['No gain for 3 epochs, early stopping', 'early_stop epoch=4', 'Stopping early at epoch 6']
    near_misses: ['Early stopping counter: 1 out of 7', 'early_stop=True', 'Early stopping enabled', 'early stopping with patience 5']
