# How a process ended. Codes 1 to 31 are Linux signals, 1000 + N is exit status N, and the rest are Windows NTSTATUS values.
statuses:
  - library: exit
    name: SIGHUP
    code: 1
    meaning: The terminal or SSH session that started the job closed.
    role: symptom
    causes: {job.stopped: 90}
    actions:
      - text: Start the job inside tmux or screen, or with setsid. Launchers that install their own handler defeat nohup.
  - library: exit
    name: SIGINT
    code: 2
    meaning: Someone pressed Ctrl-C, or a launcher passed that on.
    role: symptom
    causes: {job.stopped: 85}
  - library: exit
    name: SIGQUIT
    code: 3
    meaning: Someone pressed Ctrl-\, or a supervisor ended the job after one of its processes failed.
    role: echo
    causes: {job.stopped: 55}
  - library: exit
    name: SIGILL
    code: 4
    meaning: 'The CPU, not the GPU, met an instruction that it lacks: usually a build that needs AVX or AVX2.'
    role: symptom
    summary: 'The CPU, not the GPU, met an instruction that it lacks: the program was built for a newer processor.'
    actions:
      - use: build-for-this-cpu
    causes: {program.host-crash: 48, build.arch-unsupported: 30, setup.library-mismatch: 20}
  - library: exit
    name: SIGTRAP
    code: 5
    meaning: The program hit a breakpoint or a deliberate trap with no debugger attached.
    role: echo
    causes: {program.host-crash: 45, program.exception: 20}
  - library: exit
    name: SIGABRT
    code: 6
    meaning: The program ended itself after a failed check or an uncaught C++ exception. The reason is printed just before.
    role: echo
    causes: {program.host-crash: 50}
  - library: exit
    name: SIGBUS
    code: 7
    meaning: 'Mapped memory had nothing behind it: /dev/shm filled up, or a mapped file shrank or went away.'
    role: symptom
    causes: {setup.shared-memory: 76, storage.io-error: 9, memory.host: 8}
  - library: exit
    name: SIGFPE
    code: 8
    meaning: Host code divided an integer by zero, often by the size of something empty.
    role: symptom
    causes: {program.host-crash: 50, setup.library-mismatch: 20, program.bad-argument: 15}
  - library: exit
    name: SIGKILL
    code: 9
    meaning: 'The process was killed from outside with no chance to say anything: by the kernel when host memory ran out, or by a scheduler.'
    role: symptom
    causes: {memory.host: 47, job.stopped: 40}
    summary: The process was killed with SIGKILL, most often because host memory (not GPU memory) ran out.
  - library: exit
    name: SIGUSR1
    code: 10
    meaning: A scheduler's notice of a time limit or preemption arrived, and the job had no handler for it.
    role: echo
    causes: {job.stopped: 70}
  - library: exit
    name: SIGSEGV
    code: 11
    meaning: 'Host code used a bad address: a bug, a GPU pointer read on the CPU, or libraries that do not go together.'
    role: symptom
    causes: {program.host-crash: 76, setup.library-mismatch: 13, program.illegal-access: 5}
  - library: exit
    name: SIGUSR2
    code: 12
    meaning: A scheduler's notice of a time limit or preemption arrived, and the job had no handler for it.
    role: echo
    causes: {job.stopped: 70}
  - library: exit
    name: SIGPIPE
    code: 13
    meaning: The process wrote to a pipe or socket whose reader had gone. Look at the reader.
    role: echo
  - library: exit
    name: SIGALRM
    code: 14
    meaning: A timer that the job or its wrapper had set ran out.
    role: echo
    causes: {job.stopped: 50}
  - library: exit
    name: SIGTERM
    code: 15
    meaning: 'The process was asked to stop: by a scheduler, a person, or its launcher after another rank failed.'
    role: echo
    causes: {job.stopped: 60}
  - library: exit
    name: SIGSTKFLT
    code: 16
    meaning: Linux never sends this itself, so another program did.
    role: echo
  - library: exit
    name: SIGCHLD
    code: 17
    meaning: A child process, such as a data loader's worker, ended. It does not kill the parent.
    role: echo
  - library: exit
    name: SIGCONT
    code: 18
    meaning: The process was resumed. Slurm sends this just before it stops a job.
    role: echo
    causes: {job.stopped: 40}
  - library: exit
    name: SIGSTOP
    code: 19
    meaning: The process was frozen from outside. It keeps its GPU memory, and other ranks wait for it.
    role: echo
    causes: {job.stopped: 70}
  - library: exit
    name: SIGTSTP
    code: 20
    meaning: Someone pressed Ctrl-Z. The process is paused and keeps its GPU memory.
    role: echo
    causes: {job.stopped: 75}
  - library: exit
    name: SIGTTIN
    code: 21
    meaning: A background job was paused because it read from the terminal, as a debugger's prompt does.
    role: echo
    causes: {job.stopped: 50}
  - library: exit
    name: SIGTTOU
    code: 22
    meaning: A background job was paused because it wrote to the terminal.
    role: echo
    causes: {job.stopped: 50}
  - library: exit
    name: SIGURG
    code: 23
    meaning: Urgent data arrived on a socket. It does not end a process.
    role: echo
  - library: exit
    name: SIGXCPU
    code: 24
    meaning: The job used up its limit of CPU time.
    role: error
    causes: {job.stopped: 92}
  - library: exit
    name: SIGXFSZ
    code: 25
    meaning: A file, often a checkpoint or a core dump, grew past the size limit.
    role: error
    causes: {setup.limit: 85, storage.full: 10}
    summary: A file grew past the limit on the size of files.
    actions:
      - text: Lift the limit in the script that starts the job.
        command: ulimit -f unlimited
  - library: exit
    name: SIGVTALRM
    code: 26
    meaning: A timer on the process's own CPU time ran out with no handler.
    role: echo
  - library: exit
    name: SIGPROF
    code: 27
    meaning: A profiler's timer fired with no handler.
    role: echo
  - library: exit
    name: SIGWINCH
    code: 28
    meaning: The terminal changed size. It does not end a process.
    role: echo
  - library: exit
    name: SIGIO
    code: 29
    meaning: A file became ready for a process that had no handler for that notice.
    role: echo
  - library: exit
    name: SIGPWR
    code: 30
    meaning: The system is losing power, or its container is being shut down.
    role: echo
    causes: {job.stopped: 60}
  - library: exit
    name: SIGSYS
    code: 31
    meaning: A sandbox forbade one of the process's system calls.
    role: symptom
    causes: {program.host-crash: 50, setup.no-device: 20}
  - library: exit
    name: Exit1
    code: 1001
    meaning: The program reported a failure of its own; an uncaught Python exception ends so. The reason is in its output.
    role: echo
  - library: exit
    name: Exit2
    code: 1002
    meaning: The command line was wrong, or the script to run was not found.
    role: echo
    causes: {program.exception: 30}
  - library: exit
    name: Exit124
    code: 1124
    meaning: The timeout command ended the job at its limit.
    role: symptom
    causes: {job.stopped: 85}
  - library: exit
    name: Exit125
    code: 1125
    meaning: The wrapper, such as docker run, failed before the job started.
    role: echo
    causes: {setup.no-device: 20}
  - library: exit
    name: Exit126
    code: 1126
    meaning: 'The command exists but cannot be run: it lacks permission, or is for another kind of machine.'
    role: echo
    causes: {program.exception: 45, setup.package: 15}
    summary: The command exists, but may not or cannot be run (exit status 126).
    actions:
      - text: Make it executable with chmod +x, and check that it was built for this kind of machine.
  - library: exit
    name: Exit127
    code: 1127
    meaning: The command, or a shared library that it needs, was not found.
    role: echo
    causes: {setup.package: 52, setup.library-missing: 32}
  - library: exit
    name: Exit255
    code: 1255
    meaning: The program exited with -1, or ssh or an MPI launcher lost its remote end.
    role: echo
  - library: exit
    name: STATUS_BREAKPOINT
    code: 2147483651  # 0x80000003
    meaning: 'Windows: the program hit a deliberate trap with no debugger attached.'
    role: echo
    causes: {program.host-crash: 45, program.exception: 20}
  - library: exit
    name: STATUS_ACCESS_VIOLATION
    code: 3221225477  # 0xC0000005
    meaning: 'Windows: host code used a bad address. Libraries that do not go together and a full page file also end so.'
    role: symptom
    causes: {program.host-crash: 66, setup.library-mismatch: 16, memory.host: 12}
  - library: exit
    name: STATUS_IN_PAGE_ERROR
    code: 3221225478  # 0xC0000006
    meaning: 'Windows: part of a mapped file could not be read from its disk or network share.'
    role: symptom
    causes: {storage.io-error: 65, memory.host: 20}
  - library: exit
    name: STATUS_NO_MEMORY
    code: 3221225495  # 0xC0000017
    meaning: 'Windows: host memory and the page file ran out.'
    role: error
    causes: {memory.host: 90}
  - library: exit
    name: STATUS_ILLEGAL_INSTRUCTION
    code: 3221225501  # 0xC000001D
    meaning: 'Windows: the CPU met an instruction that it lacks, usually AVX or AVX2.'
    role: symptom
    causes: {program.host-crash: 48, build.arch-unsupported: 30, setup.library-mismatch: 20}
  - library: exit
    name: STATUS_INVALID_IMAGE_FORMAT
    code: 3221225595  # 0xC000007B
    meaning: 'Windows: a DLL is damaged, or 32-bit and 64-bit ones were mixed.'
    role: error
    causes: {setup.library-mismatch: 80}
  - library: exit
    name: STATUS_INTEGER_DIVIDE_BY_ZERO
    code: 3221225620  # 0xC0000094
    meaning: 'Windows: host code divided an integer by zero.'
    role: symptom
    causes: {program.host-crash: 50, program.bad-argument: 20, setup.library-mismatch: 15}
  - library: exit
    name: STATUS_STACK_OVERFLOW
    code: 3221225725  # 0xC00000FD
    meaning: 'Windows: a host thread ran out of stack.'
    role: symptom
    causes: {program.host-crash: 72, program.exception: 13}
  - library: exit
    name: STATUS_COMMITMENT_LIMIT
    code: 3221225773  # 0xC000012D
    meaning: 'Windows: the page file is too small for what the processes have reserved.'
    role: error
    causes: {memory.host: 92}
  - library: exit
    name: STATUS_DLL_NOT_FOUND
    code: 3221225781  # 0xC0000135
    meaning: 'Windows: a DLL that the program needs is not on PATH.'
    role: error
    causes: {setup.library-missing: 92}
  - library: exit
    name: STATUS_ENTRYPOINT_NOT_FOUND
    code: 3221225785  # 0xC0000139
    meaning: 'Windows: a DLL was found, but in a version that lacks a function.'
    role: error
    causes: {setup.library-mismatch: 90}
  - library: exit
    name: STATUS_CONTROL_C_EXIT
    code: 3221225786  # 0xC000013A
    meaning: 'Windows: someone pressed Ctrl-C or closed the console.'
    role: symptom
    causes: {job.stopped: 90}
  - library: exit
    name: STATUS_DLL_INIT_FAILED
    code: 3221225794  # 0xC0000142
    meaning: 'Windows: a DLL failed while it was loading.'
    role: symptom
    causes: {setup.library-mismatch: 40, memory.host: 20}
  - library: exit
    name: STATUS_HEAP_CORRUPTION
    code: 3221226356  # 0xC0000374
    meaning: 'Windows: host code damaged the heap.'
    role: symptom
    causes: {program.host-crash: 80, setup.library-mismatch: 13}
  - library: exit
    name: STATUS_STACK_BUFFER_OVERRUN
    code: 3221226505  # 0xC0000409
    meaning: 'Windows: the program aborted itself. cuDNN ends so when one of its DLLs, or zlibwapi.dll, is missing.'
    role: echo
    causes: {setup.library-missing: 35, program.host-crash: 20, setup.library-mismatch: 18, memory.device: 15}
    actions:
      - text: 'Run it from a plain terminal: an IDE often hides the message that comes before this code.'
