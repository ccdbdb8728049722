# Transformers and its tokenizers.
framework: pytorch
rules:
  - id: transformers.needs-gpu
    source: huggingface/transformers
    literal:
      - can only be used on CUDA
      - mixed precision requires a GPU
      - A GPU is needed for quantization
      - GPU is required to quantize or run
      - Flash Attention 2 is not available on CPU
      - GPU is required to run AWQ
      - cannot find any torch accelerator
      - No NVIDIA GPU found
      - only available for GPU
    match: 'Error'
    role: error
    causes: {setup.no-device: 50, setup.cpu-only-build: 36, program.unsupported-op: 8}
    actions:
      - text: If the machine has an NVIDIA GPU, install a CUDA build of PyTorch; in Colab or Kaggle, choose a GPU runtime.
      - text: Without a GPU, turn off what needs one (fp16, quantisation or FlashAttention).
      - text: See whether this PyTorch has CUDA and sees a GPU.
        command: python -c "import torch; print(torch.version.cuda, torch.cuda.is_available())"
    samples:
      - 'ValueError: FP16 Mixed precision training with AMP or APEX (`--fp16`) and FP16 half precision evaluation (`--fp16_full_eval`) can only be used on CUDA devices.'
      - 'RuntimeError: No GPU found. A GPU is needed for quantization.'

  - id: transformers.sequence-too-long
    source: huggingface/transformers
    literal: [Token indices sequence length is longer than, will exceed the model's predefined maximum length]
    role: warning
    causes: {program.bad-index: 70}
    reason: It matters only if the text reaches the model without being cut or split.
    actions:
      - text: Pass truncation=True to the tokenizer.
    samples:
      - 'Token indices sequence length is longer than the specified maximum sequence length for this model (913 > 512). Running this sequence through the model will result in indexing errors'

  - id: transformers.input-on-other-device
    source: huggingface/transformers
    literal: being on a device type different than your model's device
    role: warning
    causes: {program.bad-argument: 75}
    reason: Generation may still work, slowly.
    actions:
      - text: 'Move the inputs to the model''s device first: inputs = inputs.to(model.device).'
    samples:
      - 'UserWarning: You are calling .generate() with the `input_ids` being on a device type different than your model''s device.'

  - id: transformers.flash-attention-missing
    source: huggingface/transformers
    literal: [the package flash_attn seems to be not installed, doesn't seem to be installed]
    match: '(?i)flash_?att'
    role: error
    causes: {setup.package: 90, setup.library-mismatch: 8}
    summary: The model was told to use FlashAttention, and the package flash-attn is not installed.
    actions:
      - text: Install flash-attn, built against the installed PyTorch.
        command: pip install flash-attn --no-build-isolation
      - text: Or load the model with attn_implementation='sdpa'.
    samples:
      - 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'

  - id: transformers.import-failed
    source: huggingface/transformers
    literal: ['(look up to see its traceback)', Are this object's requirements defined correctly]
    role: echo
    causes: {setup.package: 52, setup.library-mismatch: 28, setup.library-missing: 10}
    priority: 15
    samples:
      - 'RuntimeError: Failed to import transformers.trainer because of the following error (look up to see its traceback):'

  - id: transformers.tokenizers-fork
    source: huggingface/tokenizers
    literal: The current process just got forked, after parallelism
    role: harmless
    reason: This is about the tokenizer's threads, not about CUDA.
    samples:
      - 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used. Disabling parallelism to avoid deadlocks...'

  - id: transformers.custom-kernel-skipped
    source: huggingface/transformers src/transformers/models
    literal: Could not load the custom kernel for
    role: warning
    causes: {build.toolchain: 25}
    priority: 62
    reason: The model uses its slower PyTorch version of the kernel.
    samples:
      - 'Could not load the custom kernel for multi-scale deformable attention: Error building extension ''MultiScaleDeformableAttention'''

  - id: transformers.no-pad-token
    source: huggingface/transformers src/transformers/tokenization_utils_base.py
    literal: [tokenizer does not have a padding token, if no padding token is defined]
    match: 'Error: '
    unless: (?&source_code)
    role: error
    priority: 20
    causes: {program.exception: 95}
    summary: The batch needs padding, and the model has no padding token.
    actions:
      - if: message == *Asking to pad*
        text: Set tokenizer.pad_token = tokenizer.eos_token.
      - text: Set model.config.pad_token_id = tokenizer.pad_token_id, after giving the tokenizer a pad_token.
    samples:
      - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
      - 'ValueError: Cannot handle batch sizes > 1 if no padding token is defined.'

  - id: transformers.image-tokens
    source: huggingface/transformers src/transformers/models
    literal: Image features and image tokens do not match
    match: 'tokens: \d'
    role: error
    priority: 20
    causes: {program.bad-argument: 65, program.exception: 30}
    summary: The prompt has not as many image tokens as the images give, usually because it was truncated.
    actions:
      - text: Raise the maximum length (cutoff_len, max_length or max_prompt_length), or turn truncation off.
      - text: Or make the images smaller, with the processor's max_pixels.
      - text: With 0 tokens, put the image's placeholder in the prompt, through the chat template.
    samples:
      - 'ValueError: Image features and image tokens do not match: tokens: 512, features 1036'

  - id: transformers.padding-side
    source: huggingface/transformers src/transformers/models
    literal: batched generation with padding_side
    match: 'Error: '
    role: error
    priority: 20
    causes: {program.exception: 85, program.bad-argument: 12}
    summary: With FlashAttention this model generates only from batches that are padded on the left.
    actions:
      - text: Set tokenizer.padding_side = "left".
      - text: If it happens while evaluating in training, set model.config.use_cache = False.
    samples:
      - 'ValueError: You are attempting to perform batched generation with padding_side=''right'''

  - id: transformers.no-loss
    source: huggingface/transformers src/transformers/trainer.py
    literal: The model did not return a loss from the inputs
    match: 'Error: '
    role: error
    priority: 20
    causes: {program.exception: 95}
    summary: The model got no labels, so it computed no loss.
    actions:
      - text: Give the data a column named labels; for a language model, use DataCollatorForLanguageModeling.
    samples:
      - 'ValueError: The model did not return a loss from the inputs, only the following keys: logits.'

  - id: transformers.quantized-training
    source: huggingface/transformers src/transformers/trainer.py
    literal: fine-tuning on purely quantized models
    match: 'Error: '
    role: error
    priority: 20
    causes: {program.exception: 85, program.unsupported-op: 12}
    summary: Quantised weights cannot be trained, and the model has no adapter.
    actions:
      - text: Add a LoRA adapter with get_peft_model, or pass peft_config to TRL's trainer.
    samples:
      - 'ValueError: You cannot perform fine-tuning on purely quantized models.'

  - id: transformers.quantized-moved
    source: huggingface/transformers src/transformers/modeling_utils.py
    literal: [is not supported for `4-bit`, is not supported for `8-bit`]
    match: 'Error: '
    role: error
    priority: 20
    causes: {program.exception: 55, setup.package: 25, program.bad-argument: 18}
    summary: A bitsandbytes model cannot be moved or cast after it is loaded.
    actions:
      - text: >-
          Remove the .to(), .cuda() or .half() call on the model, and choose its GPU with device_map in
          from_pretrained.
    samples:
      - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.'
      - 'ValueError: `.to` is not supported for `8-bit` bitsandbytes models.'
