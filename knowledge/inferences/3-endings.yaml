# What a signal or an exit status means beside the rest of the log.
inferences:
  - id: ending.abort-follows-error
    if: [saw == SIGABRT|signal.abort, '!saw == SIGSEGV|*segfault|libc.heap-corruption|*dataloader-crashed|*peer-closed',
         cause == hardware.*|driver.*|setup.*|build.*|memory.*|storage.*|distributed.*|job.*|program.exception|program.illegal-access|program.bad-*|program.launch-*|program.unsupported-op|program.numerics|program.fork]
    causes: {program.host-crash: -95}
    because: A program aborts itself after an error that it cannot handle.
    scenarios:
      - log: |
          solver: grid.c:212: refine: Assertion `depth < 12' failed.
          Aborted (core dumped)
        rules_out: program.host-crash

  - id: ending.abort-follows-timeout
    if: [saw == SIGABRT|signal.abort, saw == *peer-closed, saw == *timeout*|*timed-out*|cpp.what*, '!saw == SIGSEGV|*segfault']
    causes: {program.host-crash: -95}
    because: A rank aborts itself when it has waited too long, or has an error that it cannot handle.
    scenarios:
      - log: |
          what(): the mesh has no vertices
          RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.0.12]:40211
          Aborted (core dumped)
        rules_out: program.host-crash

  - id: ending.abort-confirms-error
    if: [saw == SIGABRT|signal.abort, saw == cpp.what|libc.assertion, top == program.exception]
    causes: {program.exception: 20}
    because: The program ended itself over this error.
    scenarios:
      - log: |
          terminate called after throwing an instance of 'std::runtime_error'
            what():  the mesh has no vertices
          Aborted (core dumped)
        cause: program.exception

  - id: ending.crash-follows-gpu-error
    if: [cause == program.host-crash,
         saw == *gpu-exception|*-gpu|cudaError*|CUDA_ERROR_*|CUBLAS_*|CUDNN_*|CUFFT_*|CUSOLVER_*|CUSPARSE_*|CURAND_*|Xid*]
    causes: {program.host-crash: -65}
    because: The GPU reported an error too, and a program that goes on after one often crashes.
    scenarios:
      - log: |
          CUBLAS error: CUBLAS_STATUS_EXECUTION_FAILED
          Segmentation fault (core dumped)
        confidence: possible

  - id: ending.crash-in-nvidia-library
    if: [crashed_in, top == program.host-crash]
    causes: {program.host-crash: -30, setup.library-mismatch: 28}
    because: The crash is inside {crashed_in}, which a release that does not fit the rest also causes.
    cite: crashed_in
    actions:
      - text: Upgrade {crashed_in} to its latest release for your CUDA, and check that only one copy of it is loaded.
    scenarios:
      - log: |
          Thread 1 "solver" received signal SIGSEGV, Segmentation fault.
          #0  0x00007f3a5c1e8d30 in ?? () from /usr/lib/x86_64-linux-gnu/libcuda.so.1
        cause: program.host-crash
        confidence: possible

  - id: ending.mapped-file-shrank
    if: [crashed_in_own_code, saw == SIGBUS|*bus-error, top == setup.shared-memory, '!saw == *dataloader*|*shm*']
    causes: {setup.shared-memory: -50, program.host-crash: 60}
    because: The bus error came in the program's own statement, and not where a library sets shared memory up.
    cite: crashed_in_own_code
    summary: The program touched a mapped file past its end, as when the file is rewritten or cut while it is open.
    actions:
      - text: Check that nothing rewrites the file that this line maps (np.memmap, mmap_mode) while the job runs. Write a new file and rename it instead.
      - text: If that file is in /dev/shm, see whether that is full.
        command: df -h /dev/shm
    scenarios:
      - log: |
          Fatal Python error: Bus error
          Current thread 0x00007f12 (most recent call first):
            File "/work/fit.py", line 11 in get_batch
        cause: program.host-crash
        says: mapped file

  - id: ending.mpi-read-gpu-memory
    if: [mpi_denied_access, top == program.host-crash]
    causes: {program.host-crash: -55, setup.library-mismatch: 45}
    because: MPI touched memory that the CPU may not read, as it does when it is given a GPU's pointer and does not know CUDA.
    cite: mpi_denied_access
    summary: The program seems to hand GPU memory to an MPI that was built without CUDA.
    actions:
      - text: Use a CUDA-aware MPI, or turn off the program's GPU-aware transfers. For Open MPI, this must print true.
        command: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
    scenarios:
      - log: |
          [gpu07:4120] Signal: Segmentation fault (11)
          [gpu07:4120] Signal code: Invalid permissions (2)
          [gpu07:4120] [ 2] /opt/mpi/lib/libmpi.so.40(PMPI_Isend+0x120)
        says: CUDA-aware MPI

  - id: ending.launcher-sent-sigkill
    if: [root == SIGKILL|*killed, 'launcher_killed == {pid}']
    causes: {memory.host: -95, job.stopped: -70}
    tell: true
    because: The launcher itself sent SIGKILL to process {pid}, which did not end when it was asked to.
    scenarios:
      - log: |
          W0312 09:15:32.118000 4100 api.py:916] Unable to shutdown process 4121 via 15, forcefully exiting via 9
            exitcode  : -9 (pid: 4121)
        rules_out: memory.host

  - id: ending.peers-lost-killed-rank
    if: [vague, saw == SIGKILL|*killed, cause == memory.host, cause == distributed.*, '!launcher_killed',
         '!saw == *timeout*|*timed-out*']
    causes: {distributed.*: -70, program.exception: -70}
    because: The other ranks lose their connection to one that is killed.
    scenarios:
      - log: |
          gpu08:4120:4188 [2] misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer gpu07<40211>
          srun: error: gpu07: task 3: Killed
        cause: memory.host

  - id: ending.report-shows-full-memory
    if: [vague, memory_share >= 95, cause == memory.host]
    causes: {memory.host: 65, job.stopped: -50}
    because: The job used {memory_share}% of the host memory that it was given.
    cite: memory_share
    scenarios:
      - log: |
          run.sh: line 9: 4120 Killed python fit.py
          Memory Efficiency: 99.62% of 31.25 GB
        cause: memory.host
        confidence: likely

  - id: ending.srun-cancelled-the-step
    if: [root == slurm.step-cancelled|slurm.step-aborted, saw == slurm.step-ending]
    causes: {job.stopped: -90}
    because: srun cancels a step when one of its tasks has failed.
    scenarios:
      - log: |
          slurmstepd: error: *** STEP 88213.0 ON gpu08 CANCELLED AT 2025-03-12T09:15:02 ***
          srun: error: gpu07: task 0: Exited with exit code 1
          srun: Terminating StepId=88213.0
        rules_out: job.stopped

  - id: ending.only-a-status
    if: [root == htcondor.exited|lsf.exited|pbs.exited|sge.exited|slurm.report-failed, '!cause']
    causes: {program.exception: 40}
    because: Most jobs that end with a status of their own had an ordinary error.
    summary: The job exited with status {code}. The reason is not in this file.
    actions:
      - text: Read the job's own output, above all its standard error, together with this file.
        command: gpuwhy ERROR_FILE OUTPUT_FILE
    scenarios:
      - log: |
          005 (4120.000.000) 2025-03-12 09:15:02 Job terminated.
            (1) Normal termination (return value 1)
        cause: program.exception
        confidence: possible
        says: The reason is not in this file

  - id: ending.pod-gives-only-a-status
    if: [root == kubernetes.exit-code, pod_container, '!cause']
    causes: {program.exception: 40}
    because: Most jobs that end with a status of their own had an ordinary error.
    summary: The container {pod_container} exited with status {code}. The reason is in its log.
    actions:
      - if: pod_restarted
        text: Give gpuwhy the log of the run that failed.
        command: kubectl logs -n {pod_namespace} {pod} -c {pod_container} --previous | gpuwhy
      - if: '!pod_restarted'
        text: Give gpuwhy its log.
        command: kubectl logs -n {pod_namespace} {pod} -c {pod_container} | gpuwhy
    scenarios:
      - log: |
          Exit Code: 1
        facts: {pod: trainer-0, pod_namespace: ml, pod_container: trainer}
        says: kubectl logs -n ml trainer-0 -c trainer

  - id: ending.command-not-started
    if: root == run.not-started
    causes: {setup.package: 70, program.exception: 25}
    because: The command itself is missing, or may not be run.
    summary: The job's command could not be started.
    actions:
      - text: Activate the environment that has the command, or give its full path. A script needs chmod +x.
    scenarios:
      - signals: [run.not-started]
        cause: setup.package

  # The launcher neither lists the peer as failed nor had to stop it, so it ended with status 0.
  - id: ending.peer-finished-first
    if: [root == gloo.*peer-closed, 'message == *[127.0.0.1]*|*[::1]*', only_one_failed, '!saw == torchrun.closing-workers']
    causes: {distributed.desync: 80, program.exception: -75, distributed.network: -80, memory.host: -80}
    because: The launcher saw no other rank fail, so the peer left without an error.
    cite: only_one_failed
    summary: One rank finished and left while another still had a collective to do.
    actions:
      - text: >-
          Give every rank the same number of batches: use a DistributedSampler, or drop_last=True, or train under
          model.join(). End early on all ranks or on none.
    scenarios:
      - log: |
          [rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [127.0.0.1]:40211
          train.py FAILED
          Failures:
            <NO_OTHER_FAILURES>
        cause: distributed.desync
