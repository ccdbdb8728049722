# PyTorch refuses tensors whose devices, types or shapes do not fit, and operations that the GPU does not offer.
framework: pytorch
rules:
  - id: pytorch.device-mismatch
    source: pytorch/pytorch
    literal:
      - Expected all tensors to be on the same device
      - arguments are located on different GPUs
      - Input and parameter tensors are not at the same device
      - Input and hidden tensors are not at the same device
      - must be on the current device
      - indices should be either on cpu or on the same device
      - All input tensors must be on the same device
      - but expected them to be on GPU
      - but expected it to be on GPU
      - to have the same device as tensor for
      - must have its parameters and buffers on device
      - is not on the expected device
      - Attempted to set the storage of a tensor on device
    role: error
    causes: {program.bad-argument: 97}
    summary: One call got tensors that live on different devices.
    actions:
      - if: calls == *torch/optim/*
        text: Move the model to the GPU before you create the optimiser and load its state, or move that state to the same device.
      - if: ['message == *cuda:0 and cuda:*|*cuda:1 and cuda:*|*cuda:2 and cuda:*|*cuda:3 and cuda:*', 'calls == accelerate/hooks.py:*']
        text: 'Keep the model on one GPU: replace device_map=''auto'' with device_map=''cuda:0'', or show the job one GPU.'
        command: export CUDA_VISIBLE_DEVICES=0
      - if: message == *must have its parameters and buffers on device*
        text: 'Move the model to the first GPU in DataParallel''s device_ids before you wrap it.'
      - if: message == *indices should be either on cpu*
        text: 'Move the index to the device of the tensor that it indexes, x[index.to(x.device)], or move that tensor to the GPU.'
      - text: 'Move the tensors to the same device, at the last line of your own code in the traceback: x = x.to(device). A tensor''s .to() returns a copy, so assign it.'
    samples:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
      - 'RuntimeError: Tensor for ''out'' is on CPU, Tensor for argument #1 ''self'' is on CPU, but expected them to be on GPU (while checking arguments for addmm)'

  - id: pytorch.backend-mismatch
    source: pytorch/pytorch
    literal:
      - Expected object of
      - expected device c
      - expected backend C
      - expected type torch.
      - device type for generator but found
    match: 'Expected object of (?:backend|device type|type|scalar type) \S+ but (?:got|found)|expected (?:device|backend|type) .{3,50} but got|for generator but found'
    role: error
    causes: {program.bad-argument: 96}
    summary: One call got tensors of different devices or types.
    actions:
      - if: message == *for generator*
        text: 'Create the generator on the device that the message expects: torch.Generator(device=...).'
      - if: message == *scalar type*
        text: Cast the argument to the type that the message expects, with .float() or .long().
      - text: Move the tensors to the same device with x = x.to(device), and give them the same dtype.
    samples:
      - 'RuntimeError: Expected object of backend CUDA but got backend CPU for argument #3 ''index'''
      - 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''

  - id: pytorch.input-and-weight
    source: pytorch/pytorch
    literal: should be the same
    match: 'Input type \((?<input>[^)]+)\) and (?:weight|bias) type \((?<weight>[^)]+)\) should be the same'
    role: error
    causes: {program.bad-argument: 96}
    summary: 'The input is {input}, but the model''s weights are {weight}.'
    actions:
      - text: 'Move and convert the model and the input alike: model.to(device, dtype) and x = x.to(device, dtype).'
    samples:
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same'

  - id: pytorch.needs-host-tensor
    source: pytorch/pytorch
    literal:
      - Use Tensor.cpu() to copy the tensor
      - only dense CPU tensors can be pinned
      - should be a 1D CPU int64 tensor
      - can't convert CUDA tensor to numpy
    role: error
    causes: {program.bad-argument: 90, program.exception: 8}
    summary: A GPU tensor was given to a call that needs one on the CPU.
    actions:
      - if: message == *can be pinned*
        text: Set pin_memory=False in the DataLoader, or have the dataset return CPU tensors.
      - text: Call .cpu() on the tensor first, as in x.detach().cpu().numpy().
    samples:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

  - id: pytorch.needs-gpu-tensor
    source: pytorch/pytorch
    literal:
      - must be a CUDA tensor
      - '.is_cuda() to be true'
      - must be on CUDA
      - Tensors must be CUDA and dense
      - must be CUDA tensor
    match: 'Error|what\(\)'
    role: error
    causes: {program.bad-argument: 82, setup.cpu-only-build: 8, setup.no-device: 6}
    summary: A GPU-only operation got a tensor that is on the CPU.
    actions:
      - text: 'Move the model and its inputs to the GPU with .to(''cuda'') before that call.'
    samples:
      - 'RuntimeError: input must be a CUDA tensor'
      - 'RuntimeError: Expected u.is_cuda() to be true, but got false.'

  - id: pytorch.meta-tensor
    source: pytorch/pytorch
    literal: [Cannot copy out of meta tensor, cannot be called on meta tensors, 'is on the meta device, we need a']
    role: error
    causes: {program.bad-argument: 55, program.exception: 25, memory.device: 18}
    summary: 'Some weights were never loaded: they are placeholders on the meta device.'
    actions:
      - text: 'Load the model whole, with low_cpu_mem_usage=False and without device_map=''auto'', or do not call .to() on it: weights that are offloaded or missing have no data.'
    samples:
      - 'NotImplementedError: Cannot copy out of meta tensor; no data!'

  - id: pytorch.dtype-mismatch
    source: pytorch/pytorch
    literal:
      - expected scalar type
      - must have the same dtype
      - to have the same dtype
      - both vectors to have same dtype
      - Found dtype
      - to have one of the following scalar types
      - to have scalar type
      - can't be cast to the desired output type
      - source and destination dtypes match
      - tensors used as indices must be
      - Attempting to unscale FP16 gradients
      - mixed dtype (CPU)
      - does not match weight dtype
    match: 'Error|what\(\)|Exception'
    role: error
    causes: {program.bad-argument: 95}
    summary: One call got tensors of different number types.
    actions:
      - if: message == *unscale FP16 gradients*
        text: 'Keep the trainable parameters in float32: load the model without float16, or cast just those with .float(). Or train with bf16 instead of fp16.'
      - if: 'message == *scalar type Long*|*used as indices*|*scalar types: Long*'
        text: Cast the labels or indices to integers with .long().
      - if: message == *Double*
        text: 'Cast the input to float32 with .float(): arrays from NumPy are float64.'
      - text: 'Cast the input to the model''s dtype with x.to(model.dtype), or load every part in the same dtype, or run the forward pass under torch.autocast.'
    samples:
      - 'ValueError: RNN input dtype (torch.float64) does not match weight dtype (torch.float32).'
      - 'RuntimeError: expected scalar type Half but found Float'
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Float and BFloat16'
      - 'RuntimeError: Found dtype Long but expected Float'
      - 'RuntimeError: dot : expected both vectors to have same dtype, but found Float and Double'

  - id: pytorch.shape-mismatch
    source: pytorch/pytorch
    literal:
      - shapes cannot be multiplied
      - mat1 dim 1 must match mat2
      - size mismatch, m1
      - must match the size of tensor
      - Sizes of tensors must match
      - must match the existing size
      - is invalid for input of size
      - channels, but got
      - to match target batch_size
      - '-dimensional input for'
      - expects each tensor to be equal size
      - doesn't match the broadcast shape
      - must be the same as input size
      - Kernel size can't be greater than actual input size
      - Output size is too small
      - must be equal to input_size
      - running_mean should contain
      - Given normalized_shape=
      - cannot be broadcast to indexing result
      - does not match the shape of the indexed tensor
      - Tensors must have same number of dimensions
      - Expected size for first two dimensions of batch2
      - '(batched) input to'
      - multi-target not supported
      - only batches of spatial targets supported
      - cannot reshape tensor of 0 elements
      - Expected more than 1 value per channel
      - Expected hidden size
      - Dimension out of range (expected
    match: 'Error|what\(\)|Exception'
    role: error
    causes: {program.bad-argument: 95}
    summary: The shapes of the tensors in one call do not fit each other.
    actions:
      - if: message == *more than 1 value per channel*
        text: 'Set drop_last=True in the DataLoader, or use a batch size above 1: BatchNorm cannot train on one sample. For inference, call model.eval().'
      - if: message == *each tensor to be equal size*
        text: Resize, crop or pad the samples to the same size, in the dataset or in a collate_fn.
      - if: message == *channels, but got*
        text: 'Give the input the number of channels that the layer expects, in the order (batch, channels, height, width). For images, use convert(''RGB'').'
      - if: [message == *shapes cannot be multiplied*, calls == *comfy/*|*ComfyUI*|*webui*]
        text: Use a checkpoint, text encoder, LoRA and ControlNet of the same model family, such as all SDXL or all Flux.
      - if: message == *shapes cannot be multiplied*
        text: 'Make the linear layer''s in_features match the last size of its input, which is the second number of the first shape.'
      - if: message == *multi-target not supported*
        text: 'Pass the labels as a 1D tensor of class numbers: use squeeze(1), or argmax(1) if they are one-hot.'
      - if: message == *Output size is too small*|*Kernel size can*
        text: 'Use a larger input, or pad it: the layers shrink it to less than the kernel''s size.'
      - text: Print .shape of each argument at the last line of your own code in the traceback.
    samples:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x2048 and 512x10)'
      - 'RuntimeError: The size of tensor a (77) must match the size of tensor b (154) at non-singleton dimension 1'
      - 'RuntimeError: Given groups=1, weight of size [64, 3, 7, 7], expected input[8, 1, 224, 224] to have 3 channels, but got 1 channels instead'

  - id: pytorch.wrong-shape-for-layer
    source: pytorch/pytorch torch/nn and aten/src/ATen/native, as release 2.13 prints them
    literal: ['D input (got ', to be divisible by num_groups, 'Expected hidden[', was expecting embedding dimension of,
              'attn_mask is torch.Size', weight tensor should be defined either, 'size mismatch (got input',
              does not match the length of the desired ordering, Size mismatch between tensors, Expected target size,
              that is different to the input size, 'D, got 4D instead', Expected weight to be a vector of size,
              does not broadcast with previously seen, must have the same number of dimensions as,
              must have the same number of spatial dimensions, Padding size should be less than, expects split_sizes to sum,
              'must be a matrix, got']
    match: 'Error: '
    role: error
    causes: {program.bad-argument: 84, program.exception: 14}
    summary: A tensor does not have the shape that the layer or the call expects.
    actions:
      - if: message == *Expected target size*
        text: 'Put the classes in the second dimension of the logits, or flatten them to (N, classes) and the labels to (N).'
      - if: message == *different to the input size*
        text: Give the output and the target the same shape, most often with squeeze(1) on one of them.
      - text: Print .shape of each argument at {frame|the last line of your own code}, and compare it with the sizes in the message.
    samples:
      - 'ValueError: expected 4D input (got 2D input)'
      - 'RuntimeError: mat2 must be a matrix, got 1-D tensor'
      - 'RuntimeError: Expected target size [4, 3], got [4]'
      - 'ValueError: Using a target size (torch.Size([4])) that is different to the input size (torch.Size([4, 1])) is deprecated.'
      - 'ValueError: GRU: Expected input to be 2D or 3D, got 4D instead'
      - 'RuntimeError: Expected weight to be a vector of size equal to the number of channels in input'
      - 'RuntimeError: einsum(): subscript j has size 4 for operand 1 which does not broadcast with previously seen size 3'
      - 'RuntimeError: Index tensor must have the same number of dimensions as input tensor'
      - 'ValueError: Input and output must have the same number of spatial dimensions'
      - 'RuntimeError: Argument #4: Padding size should be less than the corresponding input dimension'
      - 'RuntimeError: split_with_sizes expects split_sizes to sum exactly to 3'
      - 'RuntimeError: Expected number of channels in input to be divisible by num_groups, but got input of shape [4, 5, 2]'
      - 'RuntimeError: Expected hidden[0] size (1, 2, 4), got [1, 3, 4]'
      - 'AssertionError: was expecting embedding dimension of 8, but got 6'
      - 'RuntimeError: The shape of the 2D attn_mask is torch.Size([3, 3]), but should be (2, 2).'
      - 'RuntimeError: weight tensor should be defined either for all 3 classes or no classes'
      - 'RuntimeError: size mismatch (got input: [2, 3, 4, 4] , target: [2, 5, 5]'
      - 'RuntimeError: permute(sparse_coo): number of dimensions in the tensor input does not match the length of the desired ordering'
      - 'AssertionError: Size mismatch between tensors'

  - id: pytorch.wrong-type-for-call
    source: pytorch/pytorch aten/src/ATen/native, as release 2.13 prints them
    literal: [expected target dtype to be Long, could not infer output dtype]
    match: 'Error: '
    role: error
    causes: {program.bad-argument: 84, program.exception: 14}
    summary: A call got whole numbers where it needs fractions, or the reverse.
    actions:
      - if: message == *target dtype*
        text: Cast the labels to integers with .long().
      - if: message == *output dtype*
        text: Cast the tensor with .float() first.
    samples:
      - 'RuntimeError: expected target dtype to be Long or Byte, but got Float'
      - 'RuntimeError: mean(): could not infer output dtype. Input dtype must be either a floating point or complex dtype. Got: Long'

  - id: pytorch.unknown-device-name
    source: pytorch/pytorch c10/core/Device.cpp
    literal: device type at start of device string
    match: 'Error: .*device string: ''?(?<name>[\w:,.-]{1,40})'
    role: error
    causes: {program.exception: 60, program.bad-argument: 30}
    summary: PyTorch knows no device named {name}.
    actions:
      - text: Write the device as "cuda", "cuda:0" or "cpu". For several GPUs, start one process on each.
    samples:
      - 'RuntimeError: Expected one of cpu, cuda, ipu, xpu device type at start of device string: gpu'

  - id: pytorch.low-precision-algebra
    source: pytorch/pytorch aten/src/ATen/native/LinearAlgebraUtils.h
    literal: Low precision dtypes not supported
    role: error
    causes: {program.unsupported-op: 85, program.bad-argument: 12}
    actions:
      - text: Convert the matrix with .float() for this call, outside autocast.
    samples: ['RuntimeError: linalg.inv: Low precision dtypes not supported. Got Half']

  - id: pytorch.checkpoint-mismatch
    source: pytorch/pytorch
    literal: [in loading state_dict for, copying a param with shape]
    role: error
    causes: {program.exception: 62, program.bad-argument: 35}
    summary: 'The checkpoint does not fit the model: their layers or sizes differ.'
    detail: The model was built or wrapped differently when the checkpoint was saved. The GPU is not at fault.
    actions:
      - if: checkpoint_prefix
        text: >-
          Take "{checkpoint_prefix}" off the start of the checkpoint's keys: it was saved from a model wrapped by DDP,
          DataParallel or torch.compile. Use key.removeprefix("{checkpoint_prefix}") on each.
      - if: [model_prefix, '!checkpoint_prefix']
        text: >-
          Load the checkpoint before DDP, DataParallel or torch.compile wraps the model. The wrapper puts "{model_prefix}"
          before every key.
      - text: >-
          Build the model with the sizes that the checkpoint has; {resized_weight} differs. For a new head, delete its keys
          from the checkpoint and load with strict=False.
      - text: >-
          Compare the missing keys with the unexpected ones. Use the configuration that the checkpoint was trained with,
          and if it holds more than weights, pass just its state_dict or model entry.
    samples:
      - 'RuntimeError: Error(s) in loading state_dict for ResNet:'

  - id: pytorch.state-dict-keys
    source: pytorch/pytorch torch/nn/modules/module.py
    literal: key(s) in state_dict
    after: 'in loading state_dict for \S+:$'
    within: 1
    role: echo
    samples:
      - |-
        RuntimeError: Error(s) in loading state_dict for ResNet:
        Missing key(s) in state_dict: "fc.weight".

  - id: pytorch.layout
    source: pytorch/pytorch
    literal: [view size is not compatible with input tensor, tensor has to be contiguous, must be contiguous]
    match: 'Error: '
    role: error
    causes: {program.bad-argument: 90, program.exception: 8}
    actions:
      - text: Call .contiguous() on the tensor first.
    samples:
      - 'RuntimeError: view size is not compatible with input tensor''s size and stride (at least one dimension spans across two contiguous subspaces).'

  - id: pytorch.half-on-cpu
    source: pytorch/pytorch
    literal: not implemented for 'Half'
    match: '"(?:\w*_cpu_?\w*|LayerNormKernelImpl|\w+_channels_last|clamp_min_scalar|softmax_lastdim_kernel_impl|compute_indices_weights_\w+|replication_pad\w+)" not implemented'
    role: symptom
    causes: {program.unsupported-op: 52, setup.cpu-only-build: 18, program.bad-argument: 14, setup.no-device: 12}
    priority: 52
    summary: A float16 model is running on the CPU, where this PyTorch cannot compute in float16.
    actions:
      - text: 'Move the model to the GPU, or load it as float32: this operation has no float16 form on the CPU.'
      - text: If a GPU was meant, check that PyTorch sees it.
        command: 'python -c "import torch; print(torch.__version__, torch.cuda.is_available())"'
    samples:
      - 'RuntimeError: "LayerNormKernelImpl" not implemented for ''Half'''
      - 'RuntimeError: "slow_conv2d_cpu" not implemented for ''Half'''

  - id: pytorch.no-kernel-for-precision
    source: pytorch/pytorch
    literal: not implemented for '
    match: '"?(?<operation>[\w:]+)"? not implemented for ''(?<dtype>Half|BFloat16|ComplexHalf|Float[48]\w+|UInt\d+|torch\.\w*\.?HalfTensor)'''
    unless: 'nll_loss'
    role: error
    causes: {program.unsupported-op: 92, program.bad-argument: 7}
    summary: 'This PyTorch has no {operation} for {dtype}.'
    actions:
      - if: message == *Float8*
        text: 'Use the model''s float16 or bfloat16 weights, or cast the tensor before that call: few operations take fp8.'
      - text: Upgrade PyTorch, or convert the tensor to float32 with .float() around that call.
    samples:
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''BFloat16'''
      - 'NotImplementedError: "mul_cuda" not implemented for ''Float8_e4m3fn'''

  - id: pytorch.no-kernel-for-type
    source: pytorch/pytorch
    literal: not implemented for '
    match: '"(?<operation>[\w:]+)" not implemented for ''(?<dtype>\w+)'''
    role: error
    causes: {program.bad-argument: 68, program.unsupported-op: 30}
    priority: 48
    summary: '{operation} does not take {dtype} tensors.'
    actions:
      - text: 'Convert the argument: class labels with .long(), inputs and weights with .float().'
    samples:
      - 'RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for ''Int'''

  - id: pytorch.no-kernel-for-backend
    source: pytorch/pytorch
    literal: with arguments from the '
    match: 'Could not run ''[\w:.]+'' with arguments from the ''\w+'' backend'
    role: error
    causes: {program.unsupported-op: 65, setup.cpu-only-build: 15, program.bad-argument: 15}
    priority: 48
    samples:
      - 'NotImplementedError: Could not run ''quantized::linear_dynamic'' with arguments from the ''CUDA'' backend.'

  - id: pytorch.no-bfloat16
    source: pytorch/pytorch
    literal:
      - Current CUDA Device does not support bfloat16
      - Your setup doesn't support bf16
      - requires Ampere or a newer GPU arch
      - BFloat16 is not supported on
      - Bfloat16 is only supported on GPUs with
    unless: 'MPS'
    role: error
    causes: {program.unsupported-op: 97}
    summary: This GPU has no bfloat16 or TF32, which came with Ampere (compute capability 8.0).
    actions:
      - text: 'Use float16 or float32: --dtype half for vLLM, fp16=True and bf16=False for Transformers.'
    samples:
      - 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.'
      - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'

  - id: pytorch.needs-capability
    source: pytorch/pytorch
    literal: [is only supported on CUDA devices with compute capability, Expected is_sm80, Expected is_sm90]
    role: error
    causes: {program.unsupported-op: 95}
    summary: This operation needs a newer GPU generation.
    actions:
      - if: message == *compute capability*
        text: 'Switch fp8 off, and use the float16 or bfloat16 form of the model: this GPU has no fp8 multiplication.'
      - if: message == *is_sm80*|*is_sm90*
        text: Upgrade PyTorch to 2.1 or later, or disable its flash attention with torch.backends.cuda.enable_flash_sdp(False).
    samples:
      - 'RuntimeError: torch._scaled_mm is only supported on CUDA devices with compute capability >= 9.0 or 8.9, or ROCm MI300+'
      - 'RuntimeError: Expected is_sm80 || is_sm90 to be true, but got false.'

  - id: pytorch.no-attention-kernel
    source: pytorch/pytorch
    literal: [No available kernel. Aborting, no kernel found to launch]
    role: error
    causes: {program.unsupported-op: 93, program.bad-argument: 5}
    summary: None of the allowed attention kernels supports this GPU, precision or input.
    actions:
      - if: gpu_cc < 8.0
        text: Load the model in float16 in place of bfloat16, which these kernels have only from Ampere.
        does: precision
      - text: 'Allow the math back end: remove the sdpa_kernel() or sdp_kernel() around the call, or set enable_math=True.'
      - text: Or use float16 instead of bfloat16 or float32. The warnings above the error say why each kernel was refused.
        does: precision
    samples:
      - 'RuntimeError: No available kernel. Aborting execution.'
      - 'RuntimeError: cutlassF: no kernel found to launch!'

  - id: pytorch.attention-fallback
    source: pytorch/pytorch
    literal:
      - Torch was not compiled with flash attention
      - kernel not used because
      - has been runtime disabled
      - Flash attention only supports gpu architectures in the range
    role: harmless
    reason: PyTorch uses another attention kernel, which gives the same result.
    samples:
      - 'UserWarning: 1Torch was not compiled with flash attention. (Triggered internally at ..\aten\src\ATen\native\transformers\cuda\sdp_utils.cpp:263.)'

  - id: pytorch.tensor-too-large
    source: pytorch/pytorch
    literal:
      - canUse32BitIndexMath
      - must fit into 32-bit index math
      - with less than INT_MAX elements
      - with more than INT_MAX elements
    match: 'Error'
    role: error
    causes: {program.unsupported-op: 62, program.bad-argument: 18, program.launch-config: 15}
    summary: The tensor has more elements than this kernel can index (2^31).
    actions:
      - text: Split the batch or the image into pieces.
    samples:
      - 'RuntimeError: input tensor must fit into 32-bit index math'

  - id: pytorch.cufft-half
    source: pytorch/pytorch
    literal: [cuFFT only supports dimensions whose sizes are powers of two, cuFFT doesn't support signals of half type]
    role: error
    causes: {program.unsupported-op: 95}
    actions:
      - text: Run the transform in float32, outside autocast.
    samples:
      - 'RuntimeError: cuFFT only supports dimensions whose sizes are powers of two when computing in half precision, but got a signal size of[400]'

  - id: pytorch.not-deterministic
    source: pytorch/pytorch
    literal: [does not have a deterministic implementation, but this operation is not deterministic because it uses CuBLAS]
    unless: 'Warning'
    role: error
    causes: {program.unsupported-op: 80, program.exception: 18}
    actions:
      - text: For cuBLAS, set this variable. For other operations, pass warn_only=True to torch.use_deterministic_algorithms.
        command: export CUBLAS_WORKSPACE_CONFIG=:4096:8
    samples:
      - 'RuntimeError: upsample_bilinear2d_backward_out_cuda does not have a deterministic implementation, but you set ''torch.use_deterministic_algorithms(True)''.'

  - id: pytorch.autograd-misuse
    source: pytorch/pytorch
    literal:
      - has been modified by an inplace operation
      - Trying to backward through the graph a second time
      - does not require grad and does not have a grad_fn
      - cudnn RNN backward can only be called in training mode
      - are unsafe to autocast
    match: 'Error'
    role: error
    causes: {program.exception: 92, program.bad-argument: 6}
    summary: The program used autograd in a way that it does not allow; the GPU is not at fault.
    actions:
      - if: message == *inplace operation*
        text: 'Replace the in-place operation: set inplace=False in ReLU, write x = x + y for x += y, and step an optimiser only after every backward(). Under DDP, try broadcast_buffers=False.'
      - if: message == *a second time*
        text: Detach what is carried from one step to the next, such as a hidden state, with .detach(). For two backward passes on one graph, pass retain_graph=True to the first.
      - if: message == *does not require grad*
        text: Make the loss depend on parameters with requires_grad=True, outside no_grad(). With gradient checkpointing and LoRA, call model.enable_input_require_grads() or set use_reentrant=False.
      - if: message == *only be called in training mode*
        text: Call model.train() before the forward pass, or set torch.backends.cudnn.enabled = False.
      - if: message == *unsafe to autocast*
        text: Use BCEWithLogitsLoss, without the sigmoid, in place of BCELoss.
    samples:
      - 'RuntimeError: cudnn RNN backward can only be called in training mode'

  - id: pytorch.checkpoint-unreadable
    source: pytorch/pytorch caffe2/serialize/inline_container.cc, huggingface/safetensors, python/cpython
    literal: [PytorchStreamReader failed, Error while deserializing header, 'invalid load key,']
    unless: '(?&passed_over)|failed locating file constants\.pkl'
    role: error
    causes: {storage.damaged-file: 94, storage.io-error: 3}
    summary: The checkpoint or model file is cut short or corrupt.
    samples:
      - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
      - 'safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer'
      - '_pickle.UnpicklingError: invalid load key, ''\x00''.'
    near_misses:
      - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'

  - id: pytorch.ragged-batch
    source: pytorch/pytorch aten/src/ATen/native/TensorShape.cpp
    literal: stack expects each tensor to be equal size
    facts: {ragged_batch: 'yes'}
    samples:
      - 'RuntimeError: stack expects each tensor to be equal size, but got [3] at entry 0 and [4] at entry 1'
