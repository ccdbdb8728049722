# Signals and exit codes, as shells and launchers word them.
# They tell how a process ended, not why, so each is an echo.
rules:
  - id: signal.segfault
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Segmentation fault, SIGSEGV, signal 11, Segmentation violation]
    match: '\d: \d+ Segmentation fault |(?i:Segmentation (?:fault|violation))(?: ?\(|\.?$|: | detected| encountered| [\w./]+ \S*[./-])|(?:[Ss]ignal:? |Signals\.|\*\*\* |\(|by |with )SIGSEGV|SIGSEGV(?::| received)|(?i:(?:by|with|on|caught|received|got|fatal) signal 11)\b'
    unless: '(?i)\bhandlers?\b|\b(?:an?|the|no) segmentation'
    role: echo
    priority: 8
    causes: {program.host-crash: 76, setup.library-mismatch: 13, program.illegal-access: 5}
    fatal: true
    summary: The process crashed on a bad address in code that runs on the CPU (SIGSEGV).
    samples:
      - 'Segmentation fault (core dumped)'
      - 'run.sh: line 9: 4120 Segmentation fault python fit.py'
      - 'run.sh: line 9: 4120 Segmentation fault ./solver'
      - 'Fatal Python error: Segmentation fault'
    near_misses:
      - 'installing a handler for signal SIGSEGV'

  - id: signal.abort
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Aborted, SIGABRT, signal 6, Abort trap, abort (core, IOT instruction]
    match: '(?:^|\*\*\* \[[^\]]+\] )Aborted!?$|Aborted \(core dumped\)|\b\d+ Aborted\b(?! [a-z]+$)|Abort trap|abort \(core dumped|IOT instruction|: Aborted(?: \(6\))?$|(?:[Ss]ignal:? |Signals\.|\*\*\* |\(|by |with )SIGABRT|SIGABRT(?::| received)|(?i:(?:by|with|on|caught|received|got) signal 6)\b'
    unless: '(?i)\bhandlers?\b'
    role: echo
    priority: 7
    causes: {program.host-crash: 50}
    summary: The process aborted itself (SIGABRT), in code that runs on the CPU.
    samples:
      - 'Aborted (core dumped)'
      - 'run.sh: line 9: 4120 Aborted python fit.py'
    near_misses:
      - 'Aborted requests: 0'

  - id: signal.killed
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Killed, SIGKILL, signal 9]
    match: '(?:^|[\]%] ?|[\d)]|/s|/it|\.\.\.)Killed(?:: 9)?$|line \d+: \d+ Killed\b|^\[\d+\][+-]? (?:\d+ )?[Kk]illed\b|^zsh: killed|: Killed$|signal: killed|(?:[Ss]ignal:? |Signals\.|by |with )SIGKILL|(?i:(?:by|with|on|received|got) signal 9)\b'
    unless: '(?i)\bsending\b|\bforcefully\b|\bwill\b|\bkilling\b'
    role: echo
    priority: 9
    causes: {memory.host: 47, job.stopped: 40}
    fatal: true
    summary: The process was killed with SIGKILL, most often because host memory (not GPU memory) ran out.
    samples:
      - 'Killed'
      - 'run.sh: line 9: 4120 Killed python fit.py'
      - 'Loading shards: 50%|##### | 2/4 [00:41<00:40, 20.1s/it]Killed'
      - 'subprocess.CalledProcessError: Command ''[''python'', ''fit.py'']'' died with <Signals.SIGKILL: 9>.'
    near_misses:
      - 'Killed 3 idle workers'

  - id: signal.monitor-ended
    source: GNU bash, when a script ends a command that it had put in the background
    literal: [Killed, Terminated]
    nearby: true
    match: '(?:line \d+: \d+|^\[\d+\][+-]?(?: \d+)?) (?:Killed|Terminated) (?:nohup |\( ?)?(?:sleep|tail|watch|top|vmstat|iostat|nvidia-smi|gpustat|dcgmi|tensorboard|while)\b'
    role: ignore
    priority: 60
    samples:
      - 'sweep.sh: line 11: 4120 Killed sleep 30'
      - 'sweep.sh: line 11: 4120 Killed ( while sleep 2; do'
      - '[1]+ Terminated nvidia-smi dmon -s u > gpu.log'
    near_misses:
      - 'sweep.sh: line 11: 4120 Killed python fit.py'

  - id: signal.bus-error
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Bus error, SIGBUS, signal 7]
    match: '[Bb]us error(?: \(|\.?$|: (?:10|nonexistent))|\d Bus error\b|(?:[Ss]ignal:? |Signals\.|\*\*\* |\(|by |with )SIGBUS|(?i:(?:by|with|on|caught|received|got) signal 7)\b'
    unless: '(?i)\bhandlers?\b|PCIe Bus'
    role: echo
    priority: 9
    causes: {setup.shared-memory: 72, storage.io-error: 9, program.host-crash: 8, memory.host: 6}
    samples:
      - 'Bus error (core dumped)'
      - 'Caught signal 7 (Bus error: nonexistent physical address)'
    near_misses:
      - 'PCIe Bus Error: severity=Corrected'

  - id: signal.zsh-crash
    source: zsh Src/jobs.c
    literal: ['zsh: abort', 'zsh: bus error', 'zsh: illegal hardware', 'zsh: trace trap']
    match: '^zsh: '
    role: echo
    priority: 6
    causes: {program.host-crash: 55}
    samples: ['zsh: abort python fit.py', 'zsh: bus error python fit.py', 'zsh: illegal hardware instruction python fit.py',
              'zsh: trace trap python fit.py']

  - id: signal.limit-or-warning
    source: bash, and strsignal in glibc
    literal: [CPU time limit exceeded, Alarm clock, User defined signal]
    match: '(?:^|line \d+: \d+ |: tasks? [\d,-]+: |\*\*\* \[[^\]]+\] |^signal \d+ \()(?<signal_name>CPU time limit exceeded|Alarm clock|User defined signal [12])(?:$|\)\.$| ?\(core| \S)'
    role: error
    priority: 12
    causes: {job.stopped: 84}
    summary: 'A signal ended the job: {signal_name}.'
    actions:
      - if: message == *CPU time*
        text: Lift the limit on CPU time, or run it as a batch job if this is a login node.
        command: ulimit -t unlimited
      - if: message == *User defined*
        text: A scheduler sends this as a warning before the time limit. Catch it and save a checkpoint, or ask for more time.
      - if: message == *Alarm*
        text: Raise the time given to alarm() or timeout, in the program or its wrapper.
    samples:
      - 'run.sh: line 9: 4120 CPU time limit exceeded python fit.py'
      - 'make: *** [Makefile:2: run] CPU time limit exceeded'
      - 'run.sh: line 9: 4120 Alarm clock python fit.py'
      - 'User defined signal 1'
      - 'srun: error: gpu07: tasks 0-3: User defined signal 1'

  - id: signal.trap-or-filter
    source: bash, and strsignal in glibc
    literal: [Trace/breakpoint trap, Bad system call]
    match: '(?:^|line \d+: \d+ |: tasks? [\d,-]+: )(?:Trace/breakpoint trap|Bad system call)(?:$| ?\(core| \S)'
    role: echo
    priority: 7
    causes: {program.host-crash: 65}
    samples:
      - 'Trace/breakpoint trap (core dumped)'
      - 'run.sh: line 9: 4120 Bad system call (core dumped) python fit.py'

  - id: signal.terminated
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Terminated, SIGTERM, signal 15, Hangup, SIGHUP]
    match: '(?:^|\*\*\* \[[^\]]+\] )(?:Terminated(?:: 15)?|Hangup)$|^zsh: (?:terminated|hangup) |line \d+: \d+ (?:Terminated|Hangup)\b|: tasks? [\d,-]+: Hangup$|(?:died with <Signals\.|(?:killed|terminated) (?:by|with) (?:signal )?|[Rr]eceived (?:signal )?)SIG(?:TERM|HUP)|(?i:(?:by|with|on) signal 15)\b|\*\*\* SIGTERM received'
    role: echo
    priority: 7
    causes: {job.stopped: 65, memory.host: 10}
    samples:
      - 'Terminated'
      - 'the worker was killed by SIGTERM'
      - 'run.sh: line 9: 4120 Terminated python fit.py'
      - '*** SIGTERM received at time=1741666961 on cpu 24 ***'
    near_misses:
      - 'Terminated 4 idle workers'

  - id: signal.from-keyboard
    source: bash, Slurm, and strsignal in glibc
    literal: [': Interrupt', 'Quit (core']
    match: '(?:^|line \d+: \d+ |: tasks? [\d,-]+: )Quit \(core|: tasks? [\d,-]+: Interrupt$'
    role: echo
    priority: 7
    causes: {job.stopped: 70}
    samples: ['srun: error: gpu07: tasks 0-3: Interrupt', 'run.sh: line 9: 4120 Quit (core dumped) python fit.py']

  - id: signal.illegal-instruction
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Illegal instruction, illegal hardware instruction, SIGILL]
    match: '^Illegal instruction$|[Ii]llegal (?:hardware )?instruction \(core dumped|(?:line \d+: \d+|: tasks? [\d,-]+:) Illegal instruction|Python error: Illegal instruction|(?:[Ss]ignal:? |Signals\.)SIGILL|^SIGILL:'
    role: echo
    priority: 8
    causes: {program.host-crash: 48, build.arch-unsupported: 30, setup.library-mismatch: 20}
    summary: 'The CPU, not the GPU, met an instruction that it lacks: the program was built for a newer processor.'
    actions:
      - use: build-for-this-cpu
    samples:
      - 'Illegal instruction (core dumped)'
    near_misses:
      - 'Warp Illegal Instruction'

  - id: signal.arithmetic
    source: bash, dash, zsh, make, Open MPI, MPICH, Slurm, python/cpython
    literal: [Floating point exception, SIGFPE, 'error: Floating-point exception']
    match: 'Python error: Floating-point exception|Floating point exception(?: ?\(core|$|\)\.$)|line \d+: \d+ Floating point exception|(?:[Ss]ignal:? |Signals\.)SIGFPE'
    role: echo
    priority: 8
    causes: {program.host-crash: 50, setup.library-mismatch: 20, program.bad-argument: 15}
    summary: Code on the CPU divided an integer by zero (SIGFPE), often by the size of something empty.
    samples:
      - 'Floating point exception (core dumped)'
      - 'Fatal Python error: Floating-point exception'

  # The signals that have no rule of their own, in any wording that gives their number or name.
  - id: signal.numbered
    source: open-mpi/ompi, openpmix/prrte, pmodels/mpich, python/cpython Lib/subprocess.py
    literal: ['Signal: ', 'EXIT STRING', 'died with <Signals']
    match: '(?|(?:^|\] )Signal: [A-Z][\w /]+ \((?<signal_number>\d\d?)\)$|EXIT STRING: [A-Z][\w /]+ \(signal (?<signal_number>\d\d?)\)|died with <Signals\.SIG[A-Z12]+: (?<signal_number>\d\d?)>)'
    role: echo
    priority: 6
    samples:
      - '[gpu07:4120] Signal: Floating point exception (8)'
      - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Hangup (signal 1)'
      - 'the solver died with <Signals.SIGXCPU: 24>'

  - id: signal.below-launchers-line
    source: openpmix/prrte, which wraps its lines
    literal: ['signal ']
    nearby: true
    match: '^signal (?<signal_number>\d\d?) \([A-Z][\w /]+\)\.$'
    after: 'exited on$'
    within: 1
    role: echo
    priority: 6
    samples:
      - "prterun noticed that process rank 5 with PID 4120 on node gpu07 exited on\nsignal 5 (Trace/breakpoint trap)."

  - id: exit.code
    source: shells, IDEs, CI runners, systemd
    literal: [exit code, exit_code, exit status, exitcode, exited with, ended with status, 'ended, status', return code, returncode, code=exited]
    match: '(?i)(?:\b(?:finished|failed|exited|terminated|completed|died|ended|exiting|crashed)(?: unexpectedly)?,? (?:with )?\(?(?:an? )?(?:non-zero )?(?:(?:exit|return|error) ?)?(?:code|status)|code=exited, status|^(?:\[[^\]]{1,40}\] )?(?:exit[ _](?:code|status)(?=[ :=]{1,3}1[2-5]\d$)|(?&whole_job) exit[ _](?:code|status)(?=[ :=]{1,3}\d+$)))[ :=]{1,3}(?<code>-?[1-9]\d{0,2})\b'
    unless: '(?i)\bwarn(?:ing)?\b|\bexpected\b'
    role: echo
    library: exit
    priority: 5
    samples:
      - 'pipeline ended, status 127'
      - 'Process finished with exit code 137 (interrupted)'
      - 'trainer-1 exited with code 139'
      - 'Job ended with status 127'
      - 'exit code 143'
      - 'EXIT_CODE=137'
      - '[nightly] exit status: 134'
      - 'Training exit code: 1'
      - 'fit.service: Main process exited, code=exited, status=1/FAILURE'
    near_misses:
      - 'Process finished with exit code 0'
      - 'grep exit code: 1'

  - id: exit.windows-access-violation
    source: Windows NTSTATUS values
    literal: [c0000005, '1073741819', '3221225477', access violation, AccessViolationException]
    match: '(?i)(?:0x|code:? )c0000005\b|-1073741819\b|\b3221225477\b|access violation (?:reading|writing|executing)|exception: access violation|AccessViolationException'
    role: echo
    priority: 8
    causes: {program.host-crash: 66, setup.library-mismatch: 16, memory.host: 12}
    summary: The process crashed on a bad address in code that runs on the CPU (an access violation).
    facts: {os: windows}
    samples:
      - 'Process finished with exit code -1073741819 (0xC0000005)'
      - 'Windows fatal exception: access violation'

  - id: exit.windows-fast-fail
    source: Windows NTSTATUS values
    literal: [c0000409, '1073740791', '3221226505']
    match: '(?i)(?:0x|code:? )c0000409\b|-1073740791\b|\b3221226505\b'
    role: echo
    priority: 8
    causes: {setup.library-missing: 42, program.host-crash: 20, memory.device: 18, setup.library-mismatch: 18}
    facts: {os: windows}
    actions:
      - text: The IDE hides the message that came before this abort. Run the same command in a terminal.
    samples:
      - 'Process finished with exit code -1073740791 (0xC0000409)'

  - id: exit.windows-dll-missing
    source: Windows NTSTATUS values
    literal: [c0000135, '1073741515', '3221225781', c06d007e]
    match: '(?i)(?:0x|code:? )(?:c0000135|c06d007e)\b|-1073741515\b|\b3221225781\b'
    role: echo
    priority: 8
    causes: {setup.library-missing: 88}
    facts: {os: windows}
    summary: Windows could not find a DLL that the program needs.
    samples:
      - 'Process finished with exit code -1073741515 (0xC0000135)'

  - id: exit.windows-dll-mismatch
    source: Windows NTSTATUS values
    literal: [c0000139, '1073741511', '3221225785', c000007b, '1073741701', c06d007f]
    match: '(?i)(?:0x|code:? )(?:c0000139|c000007b|c06d007f)\b|-1073741(?:511|701)\b|\b3221225785\b'
    role: echo
    priority: 8
    causes: {setup.library-mismatch: 80, setup.library-missing: 12}
    facts: {os: windows}
    samples:
      - 'Process finished with exit code -1073741511 (0xC0000139)'

  - id: exit.windows-program-fault
    source: Windows NTSTATUS values
    literal: [c00000fd, '1073741571', '3221225725', c0000374, '1073740940', '3221226356', c0000094, '1073741676']
    match: '(?i)(?:0x|code:? )(?:c00000fd|c0000374|c0000094)\b|-10737(?:41571|40940|41676)\b|\b(?:3221225725|3221226356)\b'
    role: echo
    priority: 8
    causes: {program.host-crash: 72, program.exception: 13}
    facts: {os: windows}
    samples:
      - 'Process finished with exit code -1073741571 (0xC00000FD)'

  - id: exit.windows-interrupted
    source: Windows NTSTATUS values
    literal: [c000013a, '1073741510', '3221225786']
    match: '(?i)0xc000013a\b|-1073741510\b|\b3221225786\b'
    role: echo
    priority: 8
    causes: {job.stopped: 85}
    facts: {os: windows}
    samples:
      - 'Process finished with exit code -1073741510 (0xC000013A)'

  - id: signal.crash-in-nvidia-library
    source: glibc's backtrace, gdb, Open MPI, UCX
    literal: [libcuda.so, libcudnn, libcublas, libnccl, libnvidia-, libnvinfer, ' cublas', ' cudnn']
    match: '^(?:\[[\w.:-]+\] )?(?:#[01] |\[ ?[01]\] |[01] ).{0,200}?(?:\b(?<name>lib(?:cuda|cudnn\w*|cublas\w*|nccl|nvidia-[a-z-]+|nvinfer))\.so| (?<name>cublas|cudnn)[A-Z:]\S* ?\()'
    after: 'Segmentation fault|SIGSEGV|Floating point exception|SIGFPE'
    within: 10
    nearby: true
    facts: {crashed_in: '{name}'}
    samples:
      - text: "Thread 1 received signal SIGSEGV, Segmentation fault.\n#0 0x00007f3a5c1e8d30 in ?? () from /usr/lib/libcuda.so.1"
        facts: {crashed_in: libcuda}
      - "Signal: Segmentation fault (11)\n[gpu07:4120] [ 1] /opt/lib/libcudnn_ops.so.9(+0x1e8d30)"
      - "Signal: Segmentation fault (11)\n[gpu07:4120] [ 1] /opt/lib/libcublasLt.so.12(+0x1e8d30)"
      - "Caught signal 11 (Segmentation fault: address not mapped)\n1 /opt/lib/libnccl.so.2(+0x1e8d30)"
      - "Program received signal SIGSEGV\n#0 0x00007f3a5c1e8d30 in ?? () from /usr/lib/libnvidia-ptxjitcompiler.so.1"
      - "Program received signal SIGSEGV\n#0 0x00007f3a5c1e8d30 in ?? () from /usr/lib/libnvinfer.so.10"
      - "Caught signal 8 (Floating point exception: integer divide by zero)\n1 0x00000000001e8d30 cublasGemmEx() ???:0"
      - "Program received signal SIGSEGV\n#0 0x00007f3a5c1e8d30 in cudnnBackendExecute ()"
    near_misses:
      - "Program received signal SIGSEGV\n#14 0x00007f3a5c1e8d30 in ?? () from /usr/lib/libcuda.so.1"

  # The GPU's memory is mapped into the process with no right to read it.
  - id: signal.mpi-denied-access
    source: open-mpi/ompi opal/util/stacktrace.c
    literal: [mca_btl_, libmpi.so, libucp.so]
    match: '\[ ?[1-4]\] \S*(?:mca_btl_|libmpi\.so|libucp\.so)'
    after: 'Signal code: Invalid permissions'
    within: 7
    nearby: true
    facts: {mpi_denied_access: yes}
    samples:
      - "[gpu07:4120] Signal code: Invalid permissions (2)\n[gpu07:4120] [ 2] /opt/mpi/lib/openmpi/mca_btl_sm.so(+0x2d30)"
      - "[gpu07:4120] Signal code: Invalid permissions (2)\n[gpu07:4120] [ 3] /opt/mpi/lib/libmpi.so.40(PMPI_Isend+0x120)"
      - "[gpu07:4120] Signal code: Invalid permissions (2)\n[gpu07:4120] [ 2] /opt/ucx/lib/libucp.so.0(ucp_dt_pack+0x41)"
    near_misses:
      - "[gpu07:4120] Signal code: Address not mapped (1)\n[gpu07:4120] [ 3] /opt/mpi/lib/libmpi.so.40(PMPI_Isend+0x120)"

  # Loading is when a job needs most RAM, and too early for a time limit.
  - id: signal.killed-while-loading
    source: bash, dash, zsh, huggingface/transformers
    literal: Killed
    match: '^(?:\S+: line \d+: \d+ )?Killed\b'
    after: '^Loading (?:checkpoint shards|pipeline components|safetensors checkpoint)(?!.*100%).*\]$'
    within: 1
    role: echo
    priority: 10
    fatal: true
    causes: {memory.host: 88, job.stopped: 8}
    summary: The process was killed while it loaded the model, nearly always because host memory (not GPU memory) ran out.
    actions:
      - text: Ask for more RAM, or load the weights in half precision and straight to the GPU (device_map).
    samples:
      - 'Loading checkpoint shards: 50%|##### | 2/4 [00:41<00:40, 20.1s/it]Killed'
    near_misses:
      - "Loading checkpoint shards: 100%|##########| 4/4 [01:21<00:00, 20.1s/it]\nKilled"

  - id: signal.sent-by-launcher
    source: pytorch/pytorch torch/distributed/elastic/multiprocessing/api.py
    literal: forcefully exiting via
    match: 'Unable to shutdown process (?<process>\d+) via'
    facts: {launcher_killed: '{process}'}
    samples:
      - text: 'W0312 09:15:32.118000 4100 api.py:916] Unable to shutdown process 4121 via 15, forcefully exiting via 9'
        facts: {launcher_killed: 4121}
