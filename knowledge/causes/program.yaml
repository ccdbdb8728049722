causes:
  - id: program.illegal-access
    title: A kernel touched memory that it must not
    retry: futile
    explains: [distributed.*]
    headlines:
      - text: A GPU kernel read or wrote memory that it must not.
    details:
      - if: steps >= 100
        text: 'It ran {steps} steps first, so the installation works: look for a rare input, or a bug in a library''s kernel.'
      - text: >-
          This is a bug in the program or a library. The error arrives late, so the call that reports it is rarely the
          guilty one.
    actions:
      - rank: 36
        use: update-failing-project
      - if: ['!framework == pytorch|matlab|vllm|sglang|ollama|llama.cpp', '!faulty_kernel']
        rank: 38
        does: update
        text: >-
          Update the program and its GPU libraries to their latest releases. In a kernel of your own, check each index
          against its array's size, and that each pointer is to the GPU's memory.
      - if:
          - framework
          - '!framework == matlab|vllm|sglang|ollama|llama.cpp|openmm|gromacs|amber|lammps|namd|blender|ffmpeg|miner|stress-test|hashcat'
        does: batch
        text: >-
          Reduce the batch size or the input's size. Many kernels overflow their 32-bit indices on a very large tensor.
      - if: ['!framework == matlab|vllm|ollama', '!isolated', '!CUDA_LAUNCH_BLOCKING == 1']
        does: blocking
        text: >-
          Run again with synchronous launches, so that the error points at the guilty call. Note whether it fails at the
          same step.
        command: CUDA_LAUNCH_BLOCKING=1 COMMAND
      - if: ['!framework == pytorch|matlab|ollama', '!faulty_kernel']
        text: >-
          Have the sanitizer name the kernel and the address (cuda-memcheck before CUDA 11). Build your own code with
          -lineinfo to get the line.
        command: compute-sanitizer COMMAND
      - if: ['!every_gpu_fails', '!same_step_gpus']
        text: If it strikes at a different place each time and on one GPU only, test that card.
    useless:
      - text: catching the error and going on
      - if: steps >= 100
        text: reinstalling CUDA
    page:
      why: >-
        A kernel used an address outside its allocations, a misaligned one, or memory already freed. Common sources are
        a missing bounds check, a 32-bit index that overflows on a large tensor, a pointer to the host or another GPU,
        and a race between streams. Launches are asynchronous and the error kills the context, so every later call in
        the process fails, in whichever library comes next.
      confirm: >-
        With CUDA_LAUNCH_BLOCKING=1 the error appears at the launch that caused it. compute-sanitizer names the kernel,
        thread and address. The kernel log has Xid 13 or 31 for the process. A bug repeats with the same input on any
        GPU; a failure that wanders and stays with one card is hardware.
      fix: >-
        In your own kernel, fix the index, size or lifetime that the sanitizer shows. For a library's kernel, check the
        arguments you pass, update the library, or switch to another implementation of the operation; a smaller tensor
        avoids index overflow. The process must be restarted after each fault.
      useless: >-
        Catching the error, emptying the cache or retrying in the same process: the context is dead. Debugging the call
        that reported it, unless launches were synchronous.

  - id: program.bad-index
    title: A device-side assertion failed on an index or a value
    retry: futile
    explains: [program.illegal-access, hardware.unstable, distributed.*]
    headlines:
      - text: A kernel was given an index or a value outside its allowed range.
    details:
      - text: >-
          Usually a label is not below the number of classes, or a token id or position is past the end of its
          embedding.
    actions:
      - does: in-range
        text: >-
          Keep every index in range: labels from 0 to the number of classes minus 1, token ids below the vocabulary
          size, and sequences within the model's maximum length. Print the batch's smallest and largest values.
      - if: '!framework == vllm|sglang|matlab'
        text: Run that batch on the CPU, which reports the bad index and the line.
      - if: '!framework == matlab'
        text: Or stop at the guilty call on the GPU.
        command: CUDA_LAUNCH_BLOCKING=1 COMMAND
      - if: notebook
        rank: 30
        text: 'Restart the notebook''s kernel after each failure: until then every GPU call repeats the error.'
      - text: 'If the values are NaN, find where they first appear: the assertion is then only the messenger.'
    useless:
      - text: a smaller batch
      - text: reinstalling CUDA
    page:
      why: >-
        Kernels check their inputs with assertions: a class label within the number of outputs, an index within the
        tensor, a probability between 0 and 1. Labels that start at 1, a mask value such as 255 or -1, tokens added
        without resizing the embedding, and sequences longer than the position table all break them. The assertion kills
        the context, so later calls fail too, often as cuBLAS or cuDNN errors.
      confirm: >-
        Lines of the form "block: [..], thread: [..] Assertion ... failed" come before the exception, and name the
        kernel and the condition; in a notebook they go to the server's terminal. The same batch on the CPU gives an
        ordinary index error with the value.
      fix: >-
        Correct the data or the model's sizes: map labels to 0 to classes - 1, set ignore_index for mask values, size
        the embedding to the tokenizer, truncate long inputs, and give losses that expect probabilities a sigmoid's
        output or use their logits form. Then restart the process.
      useless: >-
        A smaller batch only delays the bad sample. TORCH_USE_CUDA_DSA is a build option, and does nothing as an
        environment variable for a prebuilt PyTorch.

  - id: program.launch-resources
    title: A launch needs more registers or shared memory than a block may have
    retry: futile
    explains: [distributed.*]
    headlines:
      - if: root == *shared*|*smem*
        text: A kernel needs more shared memory than one block may have on this GPU.
      - text: A kernel launch needs more registers or shared memory than one block may have.
    details:
      - if: root == *shared*|*smem*
        text: >-
          {gpu_name} allows a block at most {max_shared} of shared memory. This is on-chip memory, not the GPU's main
          memory.
      - if: '!root == *shared*|*smem*'
        text: >-
          {gpu_name} (compute capability {gpu_cc}) allows {max_threads} threads in a block only up to {max_registers}
          registers each.
      - text: The limit is for each block, and has nothing to do with free GPU memory.
    actions:
      - if: saw == *triton*
        text: >-
          Lower the kernel's block sizes or num_stages until it fits, or update the library to get settings for this
          GPU.
      - if: root == *shared*|*smem*
        text: >-
          Use smaller tiles. Above 48 KiB, shared memory must be dynamic and asked for with
          cudaFuncAttributeMaxDynamicSharedMemorySize.
      - if: '!root == *shared*|*smem*'
        text: Launch {binary_kernel} with at most {binary_kernel_threads} threads in a block.
      - if: ['!root == *shared*|*smem*', '!binary_kernel_threads']
        text: 'Launch the kernel at {location} with fewer threads in a block: 512, or 256.'
      - if: ['!root == *shared*|*smem*', '!binary_kernel_threads', '!location']
        text: 'Launch the kernel with fewer threads in a block: 512, or 256.'
      - if: ['!root == *shared*|*smem*', '!binary']
        text: >-
          Find the kernel and its limit: give gpuwhy the program or library beside this log, or list the kernels that
          cannot have a full block.
        command: gpuwhy inspect --block 1024 PATH
      - if: ['!root == *shared*|*smem*', binary_kernel_bounded]
        text: Or raise the kernel's __launch_bounds__ to the block size that you launch.
      - if: ['!root == *shared*|*smem*', '!binary_kernel_bounded']
        text: >-
          Or declare the block size on the kernel, so that the compiler keeps to {max_registers|few enough} registers a
          thread.
        command: __global__ void __launch_bounds__(1024) kernel(...)
      - if: ['!root == *shared*|*smem*', '!binary_kernel_debug == no']
        text: Build without device debugging (-G, or a Debug configuration), which uses many more registers.
      - if: '!binary'
        text: See what each kernel uses.
        command: gpuwhy inspect --kernels PATH
      - text: If the kernel is a library's, update the library, or select another implementation of the operation.
    useless:
      - text: a smaller batch
      - if: '!arch_fit == gpu-too-new|gpu-too-old'
        text: other architecture flags
      - text: freeing GPU memory
    page:
      why: >-
        All threads of a block share one multiprocessor's registers and shared memory. With 65,536 registers a block,
        1,024 threads fit only if each uses at most 64; some Jetson parts have half that. The compiler does not know the
        block size unless told, so a debug build, double precision or another GPU generation can push a kernel over.
        Shared memory limits also differ: tiles tuned for an A100 or H100 do not fit consumer cards.
      confirm: >-
        The error is "too many resources requested for launch" (701, or 7 before CUDA 10.1), or Triton's "out of
        resource: shared memory". It comes at the same launch every time. gpuwhy inspect --kernels or nvcc -Xptxas -v prints
        each kernel's registers: multiply by the threads in a block and compare.
      fix: >-
        Use fewer threads in a block, or let cudaOccupancyMaxPotentialBlockSize choose. Or add __launch_bounds__ or
        -maxrregcount, so that the compiler spills registers instead. Build without -G. For shared memory, use smaller
        tiles or fewer pipeline stages. With the driver API or PyCUDA, check the argument list too: a wrong one gives
        the same error.
      useless: >-
        A smaller batch or more free memory, since the block stays the same. Adding architecture flags: the kernel was
        found, or the error would be another.

  - id: program.launch-config
    title: A launch has a grid or block size that is zero or too large
    retry: futile
    explains: [distributed.*]
    headlines:
      - if: [precision == int8, framework == tensorrt|deepstream]
        text: A kernel in TensorRT's INT8 path was launched with an invalid grid or block size.
      - text: A kernel was launched with a grid or block size that is zero or past the limit.
    details:
      - if: [precision == int8, framework == tensorrt|deepstream, gpu_int8 == yes, passed]
        text: '{gpu_name} does support INT8, and the samples that passed do not test it. The fault is in this TensorRT build.'
      - if: [precision == int8, framework == tensorrt|deepstream, gpu_int8 == yes]
        text: '{gpu_name} does support INT8, so suspect this TensorRT build.'
      - if: [precision == int8, gpu_int8 == no]
        text: '{gpu_name} has no INT8 instructions.'
      - text: 'The size usually comes from the input: an empty tensor gives zero blocks, and a very large one too many.'
    actions:
      - if: [framework, '!framework == llama.cpp|ollama|numba|pycuda']
        does: batch
        text: >-
          Reduce the batch size or the input's size, or process it in pieces: a grid's y and z sizes stop at 65,535.
      - if: '!framework == llama.cpp|ollama'
        text: >-
          Skip the call when its input is empty: a dimension of 0 gives a grid of no blocks. Print the shape at
          {frame|the failing call}.
      - text: In your own kernel, keep a block at {max_threads|1024} threads or fewer, counting x times y times z.
      - does: batch
        text: 'If the input is very large, process it in pieces: a grid''s y and z sizes stop at 65,535.'
    useless:
      - text: freeing GPU memory
      - text: reinstalling the driver
    page:
      why: >-
        CUDA refuses a launch with a zero dimension, more than 1,024 threads in a block, more than 64 in a block's z, or
        more than 65,535 blocks in the grid's y or z (and in x, for code built for Fermi). Libraries compute these from
        tensor shapes, so an empty batch, an image with no detections or an unusually large dimension reaches a case
        that the author did not guard.
      confirm: >-
        The error is "invalid configuration argument" (9). It repeats with the same input and leaves the context usable.
        Print the shapes, or the grid and block, just before the launch. It may be reported by the next call that
        checks, so use CUDA_LAUNCH_BLOCKING=1 or compute-sanitizer to find the launch.
      fix: >-
        Skip launches on empty input. Split large inputs, or put the large dimension in the grid's x and loop inside the
        kernel. Check that the grid and block arguments are not swapped. Inside a closed library, avoid the failing path
        with another precision or batch size, and move to a release made for your CUDA.
      useless: >-
        Freeing memory or reinstalling the driver. The launch is refused on its numbers, before anything runs.

  - id: program.bad-argument
    title: The arguments of a call do not fit each other
    retry: futile
    explains: [distributed.*]
    headlines:
      - if: root == gist.*
        text: A call was given arguments whose shapes, types or devices do not fit.
      - text: A GPU call was given arguments whose shapes, types or devices do not fit.
    details:
      - text: This is in the calling code or its data. The GPU and its installation are not at fault.
    actions:
      - text: >-
          Make the shape, type and device of each argument at {frame|the failing call} fit what it expects. Print them
          to see which one differs.
      - if: framework == pytorch|tensorflow|jax|mxnet|paddle*|cupy|matlab
        text: Run the same input on the CPU, whose error usually names the mismatch.
      - if: ['!framework', '!root == gist.*']
        text: >-
          With a driver for CUDA 12.9 or later, set CUDA_LOG_FILE=stderr: the driver then says which argument it
          refused.
      - text: Look for an empty or oversized input, and for a checkpoint or configuration that belongs to another model.
    useless:
      - text: reinstalling CUDA or the driver
    page:
      why: >-
        Libraries check their arguments and refuse those that do not fit: matrix sizes that do not multiply, tensors on
        different devices, mixed precisions, a wrong leading dimension, a host pointer in place of a device one, or a
        handle from another context. On the GPU the refusal often comes as a bare status, such as "invalid argument",
        CUBLAS_STATUS_INVALID_VALUE or CUDNN_STATUS_BAD_PARAM.
      confirm: >-
        It fails at the same call with the same input every time, and usually on the CPU too, with a clearer message.
        CUDNN_LOGLEVEL_DBG=3 with CUDNN_LOGDEST_DBG=stderr, CUBLASLT_LOG_LEVEL=1 and CUDA_LOG_FILE=stderr make the
        libraries say what they refused.
      fix: >-
        Correct the call: make the layer's sizes match the data, put all operands on one device in one type, make them
        contiguous and aligned where a kernel requires it, and guard against empty input. Create streams and handles on
        the device that uses them.
      useless: >-
        Reinstalling CUDA, changing the driver or using another GPU. The same call is refused everywhere.

  - id: program.unsupported-op
    title: This GPU or library does not offer the operation
    retry: futile
    explains: [distributed.*]
    headlines:
      - if: [precision == bf16, gpu_bf16 == no]
        text: '{gpu_name} does not support bfloat16, which the program uses.'
      - if: [precision == fp8, gpu_fp8 == no]
        text: '{gpu_name} does not support FP8, which the program uses.'
      - text: The program asked for a precision or an operation that this GPU or library version does not offer.
    details:
      - if: gpu_cc < 8.0
        text: '{gpu_name} has compute capability {gpu_cc}. bfloat16 and FlashAttention 2 need 8.0, and FP8 needs 8.9.'
      - text: The installation works; this one feature is not available in it.
    actions:
      - if: ['!framework == vllm|sglang', gpu_bf16 == no, '!precision == int8|fp8']
        rank: 45
        does: precision
        text: Use float16 or float32 in place of bfloat16.
      - if: [precision == fp8, '!gpu_fp8 == yes']
        rank: 46
        does: precision
        text: 'Use weights that are not FP8: 16-bit, or a 4- or 8-bit integer quantisation.'
      - if: [precision == int8, '!gpu_int8 == yes']
        rank: 45
        text: Run without INT8.
      - if: [saw == *flash*|*xformers*|*attention*, '!framework == vllm|sglang|ollama|llama.cpp']
        rank: 45
        does: attention
        text: Select another attention back end, such as attn_implementation="sdpa" or "eager".
      - does: precision
        text: >-
          Run the failing operation in float16 or float32, or switch off the optimised kernel or quantisation that needs
          the feature.
      - does: update
        text: 'Update the library: a newer release may offer the operation on this GPU.'
      - text: Failing that, run on a GPU of the generation that the library's notes ask for.
    useless:
      - text: reinstalling the same versions
      - text: a smaller batch
    page:
      why: >-
        Each GPU generation adds data types and instructions: fast float16 from compute capability 5.3, INT8 dot
        products from 6.1, tensor cores from 7.0, bfloat16 and TF32 from 8.0, FP8 from 8.9. Optimised kernels are often
        written for some generations, head sizes or layouts only, and a library may lack an operation for a type
        altogether. Model configurations choose such features by default.
      confirm: >-
        The message names the type, the operation or a minimum capability, or is a NOT_SUPPORTED status. The same
        program works in float32 or with the plain implementation. Compare with nvidia-smi --query-gpu=compute_cap
        --format=csv.
      fix: >-
        Choose a precision that the GPU has, usually float16 or float32, or another back end for the operation. If the
        GPU has the feature and the library does not use it yet, update the library. Otherwise run on a newer GPU.
      useless: >-
        Reinstalling the same versions, or a newer driver: software cannot add instructions to the chip.

  - id: program.fork
    title: CUDA was used in a forked child
    retry: futile
    explains: [driver.bad-state, setup.no-device, setup.device-busy]
    headlines:
      - text: CUDA was used in a process that was forked after its parent had started CUDA.
    details:
      - text: A CUDA context does not survive fork, and even asking whether a GPU is available can start one.
    actions:
      - if: forking == celery
        text: Run the worker without forking, or load the model inside the task.
        command: --pool=solo
      - if: forking == gunicorn|uwsgi
        text: 'Load the model in each worker after the fork: no --preload in gunicorn, lazy-apps in uWSGI.'
      - if: forking == dataloader
        text: Keep the dataset on the CPU and move batches to the GPU in the training loop, or set num_workers=0.
      - text: Start child processes with spawn. In Python, put this first under if __name__ == "__main__".
        command: multiprocessing.set_start_method("spawn")
      - text: 'Or fork first: move every CUDA call, those made on import too, out of the parent.'
    useless:
      - text: reinstalling CUDA or the driver
      - text: rebooting
    page:
      why: >-
        fork copies a process's memory but not the driver's threads and mappings, so a child of a process that has
        initialised CUDA can neither use that context nor make a new one. Python's multiprocessing (before 3.14, on
        Linux), data loader workers, Celery and pre-forking web servers all fork. An import, a seed call or a device
        count in the parent is enough to initialise CUDA.
      confirm: >-
        The error is "initialization error" (3) or "Cannot re-initialize CUDA in forked subprocess", and comes from a
        worker. The same code works in a single process, with num_workers=0, or with spawn.
      fix: >-
        Use the spawn or forkserver start method, or threads. Otherwise keep the parent away from CUDA until all workers
        exist, and load models inside them. Keep GPU tensors out of datasets and collate functions.
      useless: >-
        Reinstalling or rebooting. The driver is healthy, and refuses the child by design.

  - id: program.numerics
    title: Values became NaN or Inf
    retry: futile
    explains: [program.bad-index, program.illegal-access, distributed.*]
    headlines:
      - text: The computation produced NaN or Inf values, and the failure follows from them.
    details:
      - if: precision == fp16
        text: float16 overflows above 65,504, which makes it the first suspect.
      - text: Look for where the first bad value appears; the place that reports it comes later.
    actions:
      - if: [precision == fp16, '!gpu_bf16 == no']
        does: precision
        text: Run in bfloat16 or float32 in place of float16.
      - if: [precision == fp16, gpu_bf16 == no]
        does: precision
        text: Run in float32 in place of float16.
      - if: loss_climb_step >= 2
        does: learning-rate
        text: Resume from a checkpoint before step {loss_climb_step} with a lower learning rate and gradient clipping.
      - if: loss_climb_step < 2
        does: learning-rate
        text: Lower the learning rate tenfold and clip the gradients; the loss rose from the first step.
      - if: [steps >= 2, '!framework == openmm|gromacs|amber|lammps|namd', '!loss_climb_step']
        does: learning-rate
        text: Resume from a checkpoint before step {steps} with a lower learning rate and gradient clipping.
      - if: ['!precision == bf16', '!framework == openmm|gromacs|amber|lammps|namd']
        does: precision
        text: If the job uses float16 or mixed precision, run it in bfloat16 or float32 (fp32).
      - text: >-
          Check the inputs and the loaded weights for NaN and Inf, and the code for a division by zero or the log of
          zero.
      - if: '!framework == openmm|gromacs|amber|lammps|namd|vllm|sglang|ollama|llama.cpp'
        does: learning-rate
        text: In training, lower the learning rate and clip the gradients.
    useless:
      - text: reinstalling CUDA
      - text: removing the check that fired
    page:
      why: >-
        One overflow or invalid operation yields Inf or NaN, which then spreads to everything computed from it. Too high
        a learning rate or time step, float16's small range, bad samples, damaged weights and a fully masked softmax are
        the usual origins. The crash comes later, when a check rejects the value or it is turned into an index.
      confirm: >-
        The loss, energy or gradient norm grows or turns to nan before the crash, or the message speaks of nan or inf.
        The framework's anomaly mode names the first operation. If the same seed fails at the same step it is the
        computation; if only one GPU produces NaNs, test that card.
      fix: >-
        Lower the learning rate or time step, add warm-up and gradient clipping, and use bfloat16 or float32 for the
        sensitive parts. Clean the data, guard divisions and logarithms, and verify downloaded weights. Resume from a
        checkpoint whose values are still finite.
      useless: >-
        Reinstalling CUDA. Removing the check or replacing NaNs with zero lets a ruined run go on.

  - id: program.exception
    title: An ordinary error in the program
    retry: futile
    explains: [distributed.*]
    headlines:
      # A lost connection is the exception of a rank that did nothing wrong.
      - if: '!root == gloo.*|nccl.*|horovod.*|*-lost|*-waiting|*peer-*'
        text: 'The program failed on rank {rank} with an ordinary error: {exception}'
      - if: '!root == gloo.*|nccl.*|horovod.*|*-lost|*-waiting|*peer-*'
        text: 'The program failed with an ordinary error: {exception}'
      - if: rank
        text: The program failed on rank {rank} with an ordinary error, not a GPU fault.
      - text: The program failed with an ordinary error, not a GPU fault.
    details:
      - if: [root == htcondor.exited|lsf.exited|pbs.exited|sge.exited|slurm.report-failed, '!exception']
        text: A scheduler records only how a job ended. Any error, a GPU's included, gives this status.
      - if: saw == torchrun.*|spawn.*|c10d.*|gloo.*|nccl.*|mpi.*|deepspeed.*|slurm.task-*
        text: It is not a GPU fault. What the launcher and the other ranks report after it comes from the job being torn down.
      - text: It is not a GPU fault. The reason lies in the program, its settings or its input.
    actions:
      - if: root == python.no-script
        rank: 50
        text: Correct the path in the command, or change to the project's folder first. A batch job may start elsewhere.
      - if: exception == *FileNotFoundError*|*NotADirectoryError*|*No such file or directory*
        rank: 50
        does: at-frame
        text: >-
          Correct the path that is used at {frame|the line shown above}, or create its folder. A relative path counts
          from where the job starts, and a node or a container may not mount all that you see.
      - if: exception == *PermissionError*
        rank: 50
        text: Give the job's user the right to that path, or choose another. In a container the user may not be you.
      - if: exception == *FileExistsError*
        rank: 50
        text: >-
          Pass exist_ok=True to makedirs, or use a new output folder. Ranks that create the same folder race each other.
      - if: exception == *unexpected keyword argument*|*required positional argument*|*positional arguments but*|*multiple values for*
        does: at-frame
        text: >-
          Make the call at {frame|the line shown above} fit the function's parameters. If the function is a library's,
          install the version that the code was written for.
      - if: exception == KeyError*|*ConfigKeyError*|*ConfigAttributeError*
        does: at-frame
        text: >-
          Print the keys that there are at {frame|the line shown above}, and correct the name, or add it to the data,
          the settings or the environment.
      - if: exception == *'NoneType' object*
        does: at-frame
        text: >-
          Find why the value is None at {frame|the line shown above}. Often a setting was not given, or a file did not
          load: cv2.imread returns None for a wrong path.
      - if: exception == NameError*|UnboundLocalError*
        does: at-frame
        text: Define or import that name before {frame|the line shown above}, on every path that leads there.
      - if: exception == *num_samples=0*|ZeroDivisionError*|StopIteration*|*non-empty*|*empty list*|*at least one array*
        rank: 50
        does: at-frame
        text: >-
          Print the size of what is used at {frame|the line shown above}. Often the data set is empty, from a wrong path
          or filter, or is smaller than one batch.
      - if: exception == *JSONDecodeError*
        rank: 50
        does: at-frame
        text: >-
          Look at the text that is parsed at {frame|the line shown above}. It may be empty, cut short, or JSON Lines.
      - if: exception == UnicodeDecodeError*|UnicodeEncodeError*
        rank: 50
        text: >-
          Pass encoding="utf-8" where the file is opened, or make it the default. If it is binary, open it with "rb".
        command: PYTHONUTF8=1 COMMAND
      - if: exception == *Can't get attribute*
        rank: 50
        text: Import or define that class before loading the file, under the name that it had when the file was saved.
      - if: exception == *can't pickle*|*cannot pickle*|*Can't get local object*
        rank: 50
        text: >-
          Move that function or class to the top of a module, and open files inside the worker; or use num_workers=0.
      - if: exception == SyntaxError*|IndentationError*
        text: Correct that line. If it runs elsewhere, the job has an older Python than the code needs.
      - if: '!root == htcondor.exited|lsf.exited|pbs.exited|sge.exited|slurm.report-failed'
        does: at-frame
        text: Start at {frame|the line shown above}, and check the values that reach it.
      - if: '!failing_project == pandas|h5py|sklearn|scikit-learn|scipy|pyarrow|xarray|PIL|Pillow'
        rank: 19
        use: update-failing-project
      - if: rank
        rank: 18
        text: >-
          If only rank {rank} fails, look at what differs there: its share of the data, its files, its node's
          environment.
      - if: saw == torchrun.*|spawn.*|c10d.*|gloo.*|nccl.*|mpi.*|deepspeed.*|slurm.task-*
        rank: 18
        text: Reproduce it with one process, where the error is the last thing printed.
      - if: saw == pytorch.caught-in-worker
        rank: 18
        text: Reproduce it with num_workers=0 and one GPU, where a debugger can stop at it.
    useless:
      - if: saw == torchrun.*|spawn.*|c10d.*|gloo.*|nccl.*|mpi.*|deepspeed.*|slurm.task-*
        text: NCCL settings or longer timeouts
      - if: '!root == htcondor.exited|lsf.exited|pbs.exited|sge.exited|slurm.report-failed'
        text: reinstalling CUDA
    page:
      why: >-
        A missing file, a wrong key, a mistyped option or any other exception ends a process or a thread. If the job has
        several, the others then lose their connection or wait until a timeout, the launcher kills the rest, and GPU
        libraries complain as they shut down. That noise is longer and comes last, so it is what gets reported.
      confirm: >-
        Find the earliest traceback in the output of all ranks, above the launcher's summary. It does not mention CUDA,
        and the same input fails in a single process.
      fix: >-
        Fix that error. To see it sooner next time, keep a log for each rank (torchrun --log-dir with --tee 3) and put
        the record decorator of torch.distributed.elastic on the main function.
      useless: >-
        NCCL settings, longer timeouts and driver changes. They address the processes that were only waiting.
