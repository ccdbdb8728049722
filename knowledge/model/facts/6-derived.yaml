about: What the reasoner works out
facts:
  - name: gpu
    type: text
    meaning: 'The guilty GPU in words: `GPU 1 (GeForce GTX 1070, 0000:84:00.0)` or `The GPU`.'
  - name: gpu_index
    type: number
    meaning: Its number in nvidia-smi.
  - name: gpu_pci
    type: text
    meaning: Its PCI address.
  - name: gpu_uuid
    type: text
    meaning: Its UUID.
  - name: host
    type: text
    meaning: The guilty host.
  - name: rank
    type: number
    meaning: The guilty rank.
  - name: waiting_ranks
    type: number
    meaning: How many ranks waited for another.
  - name: peer_left
    type: flag
    meaning: Ranks lost their connection to one that the launcher saw end without a fault.
  - name: silent_ranks
    type: number
    meaning: How many reported nothing.
  - name: gpu_sm
    type: number
    meaning: The GPU's architecture as a number, such as 86.
  - name: gpu_arch
    type: text
    meaning: Its name, such as Ampere.
  - name: gpu_first_cuda
    type: version
    meaning: The first toolkit that supports it.
  - name: gpu_last_cuda
    type: version
    meaning: The last; unset while it is still supported.
  - name: gpu_last_driver
    type: version
    meaning: The last driver branch that does; unset likewise.
  - name: gpu_fp16
    type: text
    meaning: 'Whether the GPU has that precision: yes or no.'
  - name: gpu_int8
    type: choice
    values: ['yes', 'no']
    meaning: The same for int8.
  - name: gpu_bf16
    type: choice
    values: ['yes', 'no']
    meaning: The same for bf16.
  - name: gpu_fp8
    type: choice
    values: ['yes', 'no']
    meaning: The same for fp8.
  - name: max_threads
    type: number
    meaning: The most threads in a block.
  - name: max_registers
    type: number
    meaning: The most registers for each thread of the largest block.
  - name: max_shared
    type: text
    meaning: The most shared memory in a block.
  - name: power_test
    type: number
    meaning: A cap in watts to try, about 70% of the card's.
  - name: arch_fit
    type: choice
    values: [ok, gpu-too-new, gpu-too-old]
    meaning: The program's CUDA or targets against the GPU.
  - name: arch_cuda
    type: version
    meaning: The CUDA version behind `arch_fit`.
  - name: framework_cuda
    type: version
    meaning: The CUDA that the framework's release was built for.
  - name: framework_cudnn
    type: version
    meaning: The cuDNN that it was built for.
  - name: driver_fit
    type: choice
    values: [ok, minor, too-old, current]
    meaning: 'The driver against the program''s CUDA. `minor`: too old only for PTX and new features. `current`: the program''s CUDA is unknown, and the driver recent.'
  - name: driver_needed
    type: version
    meaning: The driver that the program's CUDA needs.
  - name: cudnn_fit
    type: choice
    values: [ok, mismatch]
    meaning: cuDNN against CUDA and the framework.
  - name: gcc_fit
    type: choice
    values: [ok, too-new]
    meaning: The host compiler against nvcc.
  - name: gcc_max
    type: version
    meaning: The newest GCC that this nvcc takes.
  - name: wheel
    type: text
    meaning: A PyTorch build, such as cu128, that suits the GPU and the driver.
  - name: wheel_release
    type: version
    meaning: Its newest release.
  - name: jax_build
    type: text
    meaning: What to ask pip for, to get a JAX that suits them.
  - name: tensorflow_build
    type: text
    meaning: What to ask pip for, to get a TensorFlow that suits them.
  - name: onnxruntime_build
    type: text
    meaning: What to ask pip for, to get an ONNX Runtime that suits them.
  - name: cupy_build
    type: text
    meaning: What to ask pip for, to get a CuPy that suits them.
  - name: memory_shape
    type: choice
    values: [too-large, fragmented, other-process, full]
    meaning: What the figures of an out-of-memory message show.
  - name: memory_others
    type: size
    meaning: What other processes hold.
  - name: gpu_memory_left
    type: size
    meaning: The free memory that nvidia-smi showed, if under 500 MiB.
  - name: steps
    type: number
    meaning: The step reached before the failure.
  - name: ran
    type: flag
    meaning: A log holds the work or the long output of a job, and is no mere description of a machine.
  - name: snapshot_hours
    type: number
    meaning: Hours from the failure to the nvidia-smi table.
  - name: frame
    type: text
    meaning: The user's own stack frame.
  - name: location
    type: text
    meaning: The source line that the message names.
  - name: status
    type: rule
    meaning: The leading line's NVIDIA status.
  - name: status_code
    type: number
    meaning: Its number.
  - name: code
    type: text
    meaning: The number as the line prints it.
  - name: old_code
    type: number
    meaning: The older number, if the log printed that.
  - name: root
    type: rule
    meaning: The rule id and the status, such as Xid79, of the leading line.
  - name: saw
    type: rule
    meaning: Those of all lines that count.
  - name: failed
    type: flag
    meaning: A line tells of a failure.
  - name: machine_failed
    type: flag
    meaning: One of the machine's lines does.
  - name: machine_leads
    type: flag
    meaning: That line leads.
  - name: vague
    type: flag
    meaning: No line gives any cause a weight of 85.
  - name: cause
    type: cause
    meaning: The causes that are still open.
  - name: top
    type: cause
    meaning: The leading one.
  - name: undecided
    type: flag
    meaning: It scores under 50.
