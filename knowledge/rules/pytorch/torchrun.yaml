# torchrun and torch.multiprocessing: how a worker ended, rendezvous and restarts.
# The local rank is not the global one, so it has a capture of its own. The "root cause" is only who exited first.
rules:
  - id: torchrun.worker-failed
    source: pytorch/pytorch
    literal: 'failed (exitcode:'
    match: 'failed \(exitcode: (?<code>-?\d+)\) local_rank: (?<local_rank>\d+) \(pid: (?<pid>\d+)\)'
    role: echo
    library: exit
    priority: 45
    facts: {rank_ending: failed}
    samples:
      - 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 2 (pid: 4120) of binary: /opt/env/bin/python'

  - id: torchrun.worker-killed
    source: pytorch/pytorch
    literal: 'failed (exitcode: -9)'
    match: 'failed \(exitcode: (?<code>-9)\) local_rank: (?<local_rank>\d+)(?: \(pid: (?<pid>\d+)\))?'
    role: echo
    causes: {memory.host: 47, job.stopped: 40}
    summary: A worker was killed with SIGKILL, most often because host memory (not GPU memory) ran out.
    facts: {rank_ending: failed}
    samples:
      - 'E0312 09:15:02.118000 4100 api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4120) of binary: /opt/env/bin/python'

  - id: torchrun.worker-bus-error
    source: pytorch/pytorch
    literal: 'failed (exitcode: -7)'
    match: 'failed \(exitcode: -7\) local_rank: (?<local_rank>\d+)(?: \(pid: (?<pid>\d+)\))?'
    role: echo
    causes: {setup.shared-memory: 85, memory.host: 5}
    summary: A worker died of SIGBUS, which usually means that /dev/shm is full.
    facts: {rank_ending: died}
    samples:
      - 'E0312 09:15:02.118000 4100 api.py:869] failed (exitcode: -7) local_rank: 0 (pid: 4120) of binary: /opt/env/bin/python'

  - id: torchrun.worker-raised
    source: pytorch/pytorch
    literal: ['failed (exitcode: 1)', 'failed (exitcode: 2)']
    match: 'failed \(exitcode: [12]\) local_rank: (?<local_rank>\d+)(?: \(pid: (?<pid>\d+)\))?'
    role: echo
    causes: {program.exception: 62, memory.device: 10}
    summary: 'Local rank {local_rank} was the first to exit with an error. Any traceback of its own stands above the launcher''s.'
    facts: {rank_ending: failed}
    samples:
      - 'E0312 09:15:02.118000 4100 api.py:869] failed (exitcode: 1) local_rank: 3 (pid: 4120) of binary: /opt/env/bin/python'

  - id: torchrun.child-failed
    source: pytorch/pytorch
    literal: ChildFailedError
    match: 'ChildFailedError(?::|$)'
    role: echo
    samples:
      - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'

  - id: torchrun.root-cause
    source: pytorch/pytorch
    literal: exitcode
    match: 'exitcode ?: (?<code>-?\d+) \(pid: (?<pid>\d+)\)'
    after: 'Root Cause'
    within: 6
    role: echo
    library: exit
    priority: 55
    facts: {rank_ending: failed}
    samples:
      - |-
        Root Cause (first observed failure):
        [0]:
        time : 2025-03-12_09:15:02
        exitcode : -9 (pid: 4120)

  - id: torchrun.root-cause-rank
    source: pytorch/pytorch
    literal: '(local_rank:'
    match: 'rank ?: (?<rank>\d+) \(local_rank: (?<local_rank>\d+)\)'
    after: 'Root Cause'
    within: 5
    role: echo
    priority: 55
    samples:
      - |-
        Root Cause (first observed failure):
        [0]:
        time : 2025-03-12_09:15:02
        host : gpu07
        rank : 10 (local_rank: 2)

  - id: torchrun.failure-entry
    source: pytorch/pytorch
    literal: exitcode
    match: 'exitcode ?: (?<code>-?\d+) \(pid: (?<pid>\d+)\)'
    unless: 'exitcode ?: -15\b'
    role: echo
    library: exit
    priority: 45
    samples:
      - 'exitcode : -7 (pid: 4121)'

  - id: torchrun.rank-exited
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: exitcode
    match: 'exitcode ?: (?<code>-?\d+) \(pid: (?<pid>\d+)\)'
    after: 'rank ?: (?<rank>\d+) \(local_rank: (?<local_rank>\d+)\)'
    role: echo
    library: exit
    priority: 56
    facts: {rank_ending: failed}
    samples:
      - |-
        rank : 10 (local_rank: 2)
        exitcode : -11 (pid: 4120) (SIGSEGV)

  - id: torchrun.rank-killed
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: exitcode
    match: 'exitcode ?: (?<code>-9) \(pid: (?<pid>\d+)\)'
    after: 'rank ?: (?<rank>\d+) \(local_rank: (?<local_rank>\d+)\)'
    role: echo
    library: exit
    priority: 57
    facts: {rank_ending: killed}
    samples:
      - |-
        rank : 10 (local_rank: 2)
        exitcode : -9 (pid: 4120) (SIGKILL)

  - id: torchrun.rank-stopped
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: exitcode
    match: 'exitcode ?: -15 \(pid: (?<pid>\d+)\)'
    after: 'rank ?: (?<rank>\d+) \(local_rank: (?<local_rank>\d+)\)'
    role: echo
    priority: 57
    facts: {rank_ending: stopped}
    samples:
      - |-
        rank : 11 (local_rank: 3)
        exitcode : -15 (pid: 4121) (SIGTERM)

  - id: torchrun.rank-traceback
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: Traceback (most recent call last)
    match: '^traceback ?: Traceback'
    after: 'rank ?: (?<rank>\d+) \(local_rank: (?<local_rank>\d+)\)'
    role: echo
    priority: 10
    facts: {rank_ending: failed, rank_quoted: 'yes'}
    samples:
      - |-
        rank : 10 (local_rank: 2)
        exitcode : 1 (pid: 4120)
        error_file: /tmp/torchelastic_k2/none_7c/attempt_0/2/error.json
        traceback : Traceback (most recent call last):

  # A summary of many ranks is long, and none of it shows that the job went on.
  - id: torchrun.summary
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: [time, '(local_rank:', error_file, To enable traceback see, Root Cause (first]
    nearby: true
    match: '^(?:time ?: \d{4}-\d\d-\d\d_|rank ?: \d+ \(local_rank: |error_file: |traceback ?: To enable|Root Cause \()'
    marks: teardown
    samples:
      - 'time : 2025-03-12_09:15:02'
      - 'rank : 10 (local_rank: 2)'
      - 'error_file: <N/A>'
      - 'traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html'
      - 'Root Cause (first observed failure):'
    near_misses:
      - 'time : 12.5 s'

  - id: torchrun.signal-entry
    source: pytorch/pytorch
    literal: received by PID
    match: 'Signal \d+ \(SIG\w+\) received by PID'
    after: 'exitcode ?: '
    within: 3
    role: ignore
    samples:
      - |-
        exitcode : -15 (pid: 4121)
        error_file: <N/A>
        traceback : Signal 15 (SIGTERM) received by PID 4121

  - id: torchrun.closing-workers
    source: pytorch/pytorch
    literal: [closing signal SIG, Unable to shutdown process]
    match: '(?:Sending|Unable to shutdown) process (?<pid>\d+) (?:closing signal|via)'
    role: echo
    facts: {rank_ending: stopped}
    samples:
      - 'WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 4121 closing signal SIGTERM'

  - id: torchrun.one-failure
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: <NO_OTHER_FAILURES>
    facts: {only_one_failed: yes}
    samples:
      - <NO_OTHER_FAILURES>

  - id: torchrun.hangup
    source: pytorch/pytorch
    literal: ['got signal: 1', death signal]
    match: 'SignalException: Process \d+ got signal: 1\b|Received (?:1|Signals\.SIGHUP) death signal'
    role: error
    priority: 55
    causes: {job.stopped: 96}
    summary: 'The launcher got SIGHUP: its terminal or SSH session closed. nohup does not protect torchrun.'
    actions:
      - text: Start the job inside tmux or screen, or detach it.
        command: setsid torchrun ... >train.log 2>&1 </dev/null &
    samples:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4100 got signal: 1'
      - 'Received Signals.SIGHUP death signal, shutting down workers'

  - id: torchrun.passing-hangup
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/api.py
    literal: closing signal SIGHUP
    role: error
    priority: 56
    causes: {job.stopped: 90}
    summary: 'The launcher got SIGHUP: its terminal or SSH session closed. nohup does not protect torchrun.'
    actions:
      - text: Start the job inside tmux or screen, or detach it.
        command: setsid torchrun ... >train.log 2>&1 </dev/null &
    samples:
      - 'WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 4121 closing signal SIGHUP'

  - id: torchrun.signalled
    source: pytorch/pytorch
    literal: ['got signal:', death signal]
    match: 'SignalException: Process \d+ got signal|Received \S+ death signal'
    role: echo
    causes: {job.stopped: 85, memory.host: 6}
    samples:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4100 got signal: 15'

  - id: torchrun.restart
    source: pytorch/pytorch
    literal: [will restart worker group, Restarting worker group]
    role: restart
    samples:
      - '[default] Worker group FAILED. 2/3 attempts left; will restart worker group'

  - id: torchrun.rendezvous-unreachable
    source: pytorch/pytorch
    literal: RendezvousConnectionError
    match: 'RendezvousConnectionError: '
    role: symptom
    causes: {distributed.network: 80, program.exception: 8}
    actions:
      - text: Set --rdzv_endpoint to a node of the job, with a port that every node can reach.
    samples:
      - 'torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.'

  - id: torchrun.rendezvous-timeout
    source: pytorch/pytorch
    literal: RendezvousTimeoutError
    match: 'RendezvousTimeoutError(?::|$)'
    role: symptom
    causes: {distributed.network: 72, distributed.desync: 22}
    summary: Fewer nodes joined than --nnodes asks for.
    actions:
      - text: Start every node, with the same --rdzv_id, --rdzv_endpoint and --nnodes.
    samples:
      - 'torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError'

  - id: torchrun.rendezvous-lost
    source: pytorch/pytorch
    literal: [failed to send a keep-alive heartbeat, RendezvousClosedError,
              Error waiting on exit barrier]
    unless: '\braise\b|\bexcept\b'
    role: victim
    priority: 55
    causes: {distributed.network: 40, program.exception: 25, job.stopped: 10}
    samples:
      - 'The node ''gpu07_4100_0'' has failed to send a keep-alive heartbeat to the rendezvous ''job7'' due to an error of type RendezvousConnectionError.'

  - id: torchrun.rendezvous-gone-at-exit
    source: pytorch/pytorch torch/distributed/elastic/rendezvous/dynamic_rendezvous.py
    literal: has failed to shutdown the rendezvous
    role: harmless
    priority: 55
    reason: The node that held the rendezvous had already left. Jobs that succeed print this too.
    samples:
      - "The node 'gpu07_4100_0' has failed to shutdown the rendezvous 'job7' due to an error of type RendezvousConnectionError."

  - id: torchrun.notice
    source: pytorch/pytorch
    literal: [Setting OMP_NUM_THREADS environment variable, torch.distributed.launch is deprecated,
              Redirects are currently not supported, master_addr is only used for static]
    role: harmless
    reason: The launcher prints this on healthy starts too.
    samples:
      - 'Setting OMP_NUM_THREADS environment variable for each process to be 1 in default, to avoid your system being overloaded'

  - id: torchrun.local-rank-flag
    source: pytorch/pytorch
    literal: 'unrecognized arguments: --local'
    match: 'unrecognized arguments: --local[-_]rank'
    role: error
    causes: {program.exception: 96}
    summary: The launcher passes --local-rank, which the script does not accept.
    actions:
      - text: Start it with torchrun and read LOCAL_RANK from the environment, or accept both --local-rank and --local_rank.
    samples:
      - 'fit.py: error: unrecognized arguments: --local-rank=0'

  - id: spawn.raised
    source: pytorch/pytorch
    literal: [ProcessRaisedException, terminated with the following error]
    unless: '\braise\b'
    role: echo
    samples:
      - 'torch.multiprocessing.spawn.ProcessRaisedException:'
      - 'A worker terminated with the following error:'

  # The process whose exception the parent saw first, which may only have waited.
  - id: spawn.process-raised
    source: pytorch/pytorch torch/multiprocessing/spawn.py
    literal: terminated with the following error
    match: '-- Process (?<index>\d+) terminated'
    role: echo
    priority: 52
    facts: {rank_ending: failed, ended_process: '{index}', rank_quoted: 'yes'}
    samples:
      - '-- Process 1 terminated with the following error:'

  - id: spawn.report-cut-short
    source: pytorch/pytorch torch/multiprocessing/spawn.py
    literal: 'EOFError: Ran out of input'
    after: '^original_trace = pickle\.load\('
    within: 1
    role: echo
    samples:
      - "original_trace = pickle.load(fh)\nEOFError: Ran out of input"

  - id: spawn.exited
    source: pytorch/pytorch
    literal: terminated with exit code
    match: 'process (?<index>\d+) terminated with exit code (?<code>\d+)'
    role: echo
    library: exit
    facts: {rank_ending: failed, ended_process: '{index}'}
    samples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with exit code 1'

  - id: spawn.killed
    source: pytorch/pytorch
    literal: terminated with signal SIGKILL
    match: 'process (?<index>\d+) terminated with signal'
    role: echo
    causes: {memory.host: 47, job.stopped: 40}
    facts: {rank_ending: died, ended_process: '{index}'}
    samples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 2 terminated with signal SIGKILL'

  - id: spawn.bus-error
    source: pytorch/pytorch
    literal: terminated with signal SIGBUS
    match: 'process (?<index>\d+) terminated with signal'
    role: echo
    causes: {setup.shared-memory: 82}
    facts: {rank_ending: died, ended_process: '{index}'}
    samples:
      - 'Exception: process 2 terminated with signal SIGBUS'

  - id: spawn.segfault
    source: pytorch/pytorch
    literal: terminated with signal SIGSEGV
    match: 'process (?<index>\d+) terminated with signal (?<status>SIGSEGV)'
    role: echo
    facts: {rank_ending: died, ended_process: '{index}'}
    samples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with signal SIGSEGV'

  - id: spawn.signalled
    source: pytorch/pytorch
    literal: [terminated with signal SIG, via signal SIGTERM]
    match: 'process (?:(?<index>\d+) terminated with signal (?<status>SIG[A-Z12]+)|\d+ via signal)'
    role: echo
    priority: 45
    facts: {rank_ending: failed, ended_process: '{index}'}
    samples:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with signal SIGABRT'

  - id: launch.child-failed
    source: pytorch/pytorch
    literal: returned non-zero exit status
    match: 'CalledProcessError: Command .{0,2000}(?:--local.rank|torchrun|accelerate|deepspeed).{0,4000} returned non-zero exit status (?<code>\d+)'
    role: echo
    library: exit
    priority: 45
    samples:
      - 'subprocess.CalledProcessError: Command ''[''python'', ''-u'', ''fit.py'', ''--local_rank=3'']'' returned non-zero exit status 1.'

  # The launcher passes on the signal that it got; after a worker's failure it sends SIGTERM.
  - id: torchrun.passing-signal
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/api.py
    literal: closing signal SIG
    match: 'Sending process \d+ closing signal (?<signal>SIG(?:HUP|INT|QUIT|USR[12]))'
    role: echo
    priority: 55
    causes: {job.stopped: 88}
    summary: The launcher received {signal} and stopped its workers. A closed terminal sends SIGHUP, and Ctrl-C SIGINT.
    samples:
      - 'WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 4121 closing signal SIGINT'

  - id: torchrun.root-cause-host
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/errors/__init__.py
    literal: host
    nearby: true
    match: '^host ?: (?<host>[\w.-]+)$'
    after: '^time ?: \d{4}-\d\d-\d\d_'
    within: 1
    role: echo
    priority: 5
    samples:
      - |-
        Root Cause (first observed failure):
        [0]:
        time : 2025-03-12_09:15:02
        host : gpu07

  - id: torchrun.succeeded
    source: pytorch/pytorch torch/distributed/elastic/agent/server/api.py
    literal: worker group successfully finished
    nearby: true
    role: success
    marks: done
    samples:
      - '[default] worker group successfully finished. Waiting 300 seconds for other agents to finish.'
