# What to ask for when no cause is found. src/diagnose/advice.c names these.
advice:
  - name: collect-standard-error
    text: >-
      If that was to be its last step, it has finished. If it ended early, add its standard error, which may be in another
      file. If that is empty too, it was killed from outside: the kernel's log or the scheduler says by whom.
    command: sudo dmesg -T > dmesg.txt; gpuwhy job.log dmesg.txt
  - name: collect-stacks
    text: 'If it is still there and silent, it hangs: see where each of its processes waits.'
    command: py-spy dump --pid PID
  - name: record-again
    text: If the GPU may be behind it, run again with synchronous launches and NCCL's log.
    command: CUDA_LAUNCH_BLOCKING=1 NCCL_DEBUG=INFO gpuwhy run -- COMMAND
  - name: collect-whole-output
    text: If the job did fail, paste its whole output, standard error included.
    command: COMMAND > job.log 2>&1
  - name: collect-library-logs
    if: shell == sh
    text: Run again with synchronous launches and the libraries' own logs, and keep all the output.
    command: CUDA_LAUNCH_BLOCKING=1 NCCL_DEBUG=INFO COMMAND > job.log 2>&1
  - name: collect-library-logs
    text: Run again with synchronous launches, and keep all the output.
    command: CUDA_LAUNCH_BLOCKING=1 COMMAND
  - name: collect-machine-state
    if: shell == sh
    text: Add the state of the GPUs and the kernel's log, from the machine that ran it.
    command: nvidia-smi > smi.txt; sudo dmesg -T > dmesg.txt; gpuwhy job.log smi.txt dmesg.txt
  - name: collect-machine-state
    text: Add the output of nvidia-smi, and any nvlddmkm events from Event Viewer (Windows Logs, System).
