# Any program's failure in words that no other rule knows, sorted by what it speaks of.
# Each rule asks for a sign of failure and for the words that programs use for one cause, so that an unknown program
# still gets an answer.
parts:
  # As `unless`, so that it is tried only on the few lines that have a rule's words.
  no_failure: '(?&not_fatal)|^(?!.*?(?&failing))'
  cannot: 'can ?not|can''t|could ?not|couldn''t|unable to|fail(?:ed|ure)? to'
  lacks: '(?:not|n''t) (?:currently |yet )?(?:support(?:ed)?|available|implemented|compatible)|un-?supported|no support'
  this_gpu: '(?:this|your|the|current|selected|installed) (?:\w+ )?(?:GPU|device|hardware|card|architecture)|(?:GPU|device) (?:architecture|with compute)|sm[_ ]?\d{2,3}|compute capability|\b(?:Kepler|Maxwell|Pascal|Volta|Turing|Ampere|Ada|Hopper|Blackwell)\b'
  precision: '\b(?:b?float16|bf16|fp16|fp8\w*|float8\w*|(?:nv|mx)?fp4|int[48]|tf32|half(?:[ -]precision)?|double[ -]precision|tensor ?cores?)\b'
  gpu_library: '(?:lib)?(?:cuda(?:rt)?|cudnn|cublas(?:lt)?|cufft|curand|cusolver|cusparse(?:lt)?|cupti|cutensor|nvrtc|nvvm|nvjitlink|nvcc|ptxas|nccl|tensorrt|nvinfer|nvjpeg)'

rules:
  - id: gist.device-memory
    source: messages of many programs
    literal: [memory, VRAM, OOM, buffer, allocate]
    nearby: true
    match: '(?i:(?:not enough|insufficient|\bno|too little|exceeds?|exceeded|out of|more than|(?&cannot) (?:allocate|reserve|fit))(?: \S+){0,5}? (?:(?:GPU|CUDA|device|video|graphics)(?:''s)? (?:memory|RAM)|VRAM)|(?:(?:GPU|CUDA|device|video) (?:memory|buffer)|VRAM)(?: \S+){0,3}? (?:insufficient|exhausted|exceeded|full|too (?:small|low)|not (?:enough|sufficient)|allocation(?: of(?: \S+){1,3})? (?:has )?failed)|(?:not enough|insufficient|out of|(?&cannot) allocate)(?: \S+){0,4}? (?:memory|buffer|bytes)(?: \S+){0,3}? (?:on|in) (?:the )?(?:GPU|CUDA|device)(?! ''?cpu)|(?&cannot) allocate \S+(?: \w+)? on (?:the )?(?:GPU|CUDA)|(?:GPU|CUDA) OOM)|OutOfDeviceMemory|OUT_OF_DEVICE_MEMORY'
    unless: '(?&no_failure)|(?i:the (?:CUDA|GPU) (?:package|build|version|wheel) of)'
    role: symptom
    priority: 9
    causes: {memory.device: 80}
    samples:
      - 'render: device memory allocation of size 4096000 failed.'
      - 'Could not allocate 512 MB on GPU 0'
      - 'RuntimeError: the volume needs more than the available GPU memory'
      - 'ERROR solver: not enough free memory on device 1'
      - 'Error: could not allocate 3 GB of VRAM'
    near_misses:
      - 'WARNING: not enough GPU memory, retrying with smaller tiles'
      - 'INFO GPU memory is full of weights'

  - id: gist.host-memory
    source: messages of many programs
    literal: [memory, RAM]
    nearby: true
    match: '(?i:(?:not enough|insufficient|out of|exceeds?|(?&cannot) allocate)(?: \S+){0,4}? (?:(?:host|system|CPU|main|physical) (?:memory|RAM)|(?<!GPU )(?<!video )(?<!device )RAM\b))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {memory.host: 78}
    samples:
      - 'ERROR: not enough free system memory to load the index'

  - id: gist.unsupported
    source: messages of many programs
    literal: [support, available, implemented, compatible, requir, need]
    nearby: true
    match: '(?i:(?&lacks)(?: \S+){0,4}? (?:on|by|for|with|in) (?:\S+ )?(?&this_gpu)|(?&this_gpu)(?: \S+){0,6}? (?:does|do|is|are) ?(?&lacks) (?!CUDA\b)\w|(?:only (?:\w+ )?(?:support(?:s|ed)?|available|works)|requires?|needs?)(?: \S+){0,7}? \(?(?:sm[_ ]?\d\d|compute[ _]capability|capability [>=\d]|CUDA arch|(?:Volta|Turing|Ampere|Ada|Hopper|Blackwell|[AH]100|tensor cores?)\b)|\bonly (?:on )?(?:sm_?\d\d|Ampere|Hopper|Blackwell)\S*(?: \S+){0,4}? supported|(?&precision)(?: \S+){0,5}? (?&lacks)|(?&lacks):?(?: \S+){0,4}? \W?(?&precision))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.unsupported-op: 68, build.arch-unsupported: 18}
    samples:
      - 'AssertionError: Only SM100 and SM103 are supported'
      - 'RuntimeError: fused rotary kernels are not supported on this GPU'
      - 'ValueError: this quantisation requires a GPU of compute capability 8.9 or higher'
      - 'ERROR engine: BF16 inputs are not supported'
    near_misses:
      - 'WARNING: BF16 is not supported, falling back to FP32'

  - id: gist.unsupported-back-end
    source: messages of many programs
    literal: [support, implemented]
    nearby: true
    match: '(?i:\bonly (?:the )?(?:\S+ ){1,3}(?:back ?end|kernel|attention|dtype|precision|layout|head (?:size|dim\w*))s? (?:is|are) (?:currently )?supported|unsupported (?:attention |CUDA |GPU )?(?:back ?end|head[ _](?:size|dim)|d(?:ata ?)?type|precision|quantization|op(?:erator|eration)?\b|layer|kernel)|(?:back ?end|kernel|operator|head[ _](?:size|dim)\w*)(?: \S+){0,3}? (?:does|is) ?not (?:yet )?support|not (?:yet )?(?:supported|implemented) (?:on|for|with) (?:the )?(?:CUDA|GPU))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.unsupported-op: 54, program.bad-argument: 18, program.exception: 18}
    samples:
      - 'ERROR [engine.py:12] AssertionError(''Only the fused attention backend is supported.'')'
      - 'RuntimeError: Unsupported head size: 88'

  - id: gist.no-code-for-gpu
    source: messages of many programs
    literal: [built, compiled, binary, cubin, arch, capability, too old, kernel, extension]
    nearby: true
    match: '(?i:(?:not|n''t)(?: been)? (?:built|compiled)(?: \S+){0,3}? for (?:\S+ )?(?&this_gpu)|\bno (?:\w+ ){0,2}(?:binary|cubin|kernels?|code|image)(?: \S+){0,3}? for (?&this_gpu)|(?:unsupported|unknown|invalid) (?:GPU|CUDA|SM|device) (?:architecture|arch\b|compute capability)|unsupported compute capability|(?:(?&cannot) find|\bno)(?: \S+){0,4}? (?:extension|library|build|module) for (?:compute capability|sm_?\d)|\barch(?:itecture)? mismatch|(?:GPU|card|device)(?: (?!driver)\S+){0,4}? is too old)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {build.arch-unsupported: 76, program.unsupported-op: 15}
    samples:
      - 'RuntimeError: could not find a compatible extension for compute capability 75'
      - 'Error: this program was not compiled for your GPU'
      - 'RuntimeError: no precompiled kernels found for sm_120'

  - id: gist.driver-too-old
    source: messages of many programs
    literal: [driver]
    nearby: true
    match: '(?i:driver(?: \S+){0,6}? (?:too old|out of date|outdated|older than)|driver version is not supported|required:? driver(?: version)? >=|(?:update|upgrade) (?:your |the |to (?:a|the) )?(?:(?:NVIDIA|GPU|CUDA|graphics|display|newer|latest) ){1,3}driver|(?:requires?|needs?)(?: \S+){0,3}? (?:NVIDIA|GPU|CUDA) driver(?: version)? (?:>=? ?|at least |of )?r?\d|minimum (?:required )?(?:NVIDIA |CUDA )?driver)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {driver.too-old: 72, driver.not-loaded: 10}
    samples:
      - 'Error: the installed NVIDIA driver is too old for this release'
      - 'RuntimeError: this build requires NVIDIA driver 550 or newer'

  - id: gist.cpu-build
    source: messages of many programs
    literal: [CUDA, GPU, CPU]
    nearby: true
    match: '(?i:(?:using|installed|this is) (?:the |a )?(?:\S+ )?CPU (?:version|build|package|wheel)|install \w+-gpu\b|(?:use|install) the (?:CUDA|GPU) (?:package|build|version|wheel) of|(?:(?:not|n''t)(?: been)? (?:built|compiled|installed) with|(?:built|compiled) (?:without|with no)) (?:\w+ ){0,2}(?:CUDA|GPU)|(?:CUDA|GPU) (?:support|back ?end|acceleration)(?: \S+){0,2}? (?:not (?:enabled|built|compiled|included)|disabled)|(?:re-?)?(?:build|compile) (?:\S+ ){0,2}with (?:-D)?\w*(?:CUDA|GPU)\w*(?:=| support| enabled)|\b(?:CUDA|GPU) is not enabled|install the (?:CUDA|GPU) (?:version|build|package)|\bset \w*(?:CUDA|GPU)\w*=(?:ON|1) to (?:compile|build|enable)|\b(?:build|binary|wheel|installation)(?: of \S+)? does not (?:support|include|have) (?:CUDA|GPU)|\bno (?:CUDA|GPU) support|CPU-only (?:build|version|package|mode))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.cpu-only-build: 82}
    samples:
      - 'ERROR: you have installed the CPU version of this library'
      - 'Cannot allocate memory on the CUDA device with this package. Use the CUDA package of the runtime.'
      - 'RuntimeError: this build of Solver does not support CUDA'
      - 'DGLError: Check failed: allow_missing: Device API cuda is not enabled.'
      - 'RuntimeError: the solver was built without GPU support'
      - 'Error: CUDA support is not enabled in this binary'

  - id: gist.no-gpu
    source: messages of many programs
    literal: [CUDA, GPU]
    nearby: true
    match: '(?i:\b(?:CUDA|GPUs?)(?: devices?)? (?:is |are |was )?(?:not (?:available|found|detected|visible)|unavailable|required)|(?:requires?|needs?) (?:an? |at least (?:one|1) )(?:NVIDIA |CUDA(?:[ -]\w+)? )?(?:GPU|CUDA device)\W*(?:$|to |but |for )|(?&cannot) (?:find|detect|access) (?:an?y? )?(?:\w+ )?(?:GPU|CUDA[ -](?:\w+ )?device)|\b(?:requires?|needs?) (?:CUDA|a GPU)\W*$|\bonly (?:supported|implemented|available|works|runs) on (?:NVIDIA |CUDA )?(?:GPUs?|CUDA(?: devices)?)\W*$|\bno (?:NVIDIA )?GPU or (?:\w+ ){1,2}found|\b(?:no|0|zero) (?:\w+ )?(?:GPUs?|CUDA devices?) (?:\w+ )?(?:found|detected|available|visible))'
    unless: '(?i:init\w* CUDA device #?[1-9])|(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.no-device: 45, setup.cpu-only-build: 30, driver.not-loaded: 18, driver.too-old: 8}
    samples:
      - 'RuntimeError: this optimiser is only supported on CUDA GPUs.'
      - 'Error: the renderer needs a GPU to start'
      - 'Error: could not find any usable GPU'

  - id: gist.device-index
    source: messages of many programs
    literal: [GPU, device]
    nearby: true
    match: '(?i:(?:invalid|bad|illegal|unknown) (?:(?:CUDA )?device|GPU)[ _](?:id|index|number|ordinal)|(?:GPU|(?:CUDA )?device)(?:[ _](?:id|index|number))? (?:#|cuda:)?[1-9]\d* (?:does not exist|is (?:out of range|invalid|not (?:valid|available|present)))|(?:GPU|device)[ _](?:id|index)(?: \S+){0,2}? (?:out of range|exceeds)|\b(?:device|GPU)(?:[ _](?:id|index))? (?:is required to|must|should) be (?:within|less than|smaller than|in (?:the )?range|between)|\d GPUs?,?(?: \S+){0,5}? only (?:has |have |found )?[1-9])'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.device-index: 74, setup.no-device: 18}
    samples:
      - 'ValueError: device must be less than 2'
      - 'Error: GPU 3 does not exist'
      - 'ValueError: the job asks for 8 GPUs but there are only 4'

  - id: gist.device-busy
    source: messages of many programs
    literal: [busy, exclusive, in use]
    nearby: true
    match: '(?i:(?:GPUs?|CUDA devices?)(?: \S+){0,2}? (?:is|are) (?:busy|already in use|in use by)|exclusive[ _-](?:process|thread|compute) mode|compute mode\W+(?:is )?(?:set to )?exclusive)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.device-busy: 70, memory.device: 15}
    samples:
      - 'Error: GPU 0 is already in use by another job'

  - id: gist.library-missing
    source: messages of many programs
    literal: [find, locate, load, found, installed, missing, provide, contain, lacks, java.library, open, required,
              CUDA_]
    nearby: true
    match: '(?i:\bno jni(?&gpu_library) in java|(?&cannot) (?:dynamically )?(?:find|locate|load|dlopen|open) (?:the |an? |any )?(?:(?:shared |dynamic )?library |NVIDIA )?\W?(?&gpu_library)(?<!libcuda)(?![\w -]{0,9}(?:device|GPU|engine|module|kernel|algorithm|plugin|driver))|\b(?&gpu_library)[\w.]*\W?(?: (?:library|toolkit|runtime|installation|compiler))? (?:is |was |could )?(?:(?:can)?not (?:be )?(?:found|installed|located|loaded)|missing)|\b(?:nvcc|ptxas|CUDA toolkit) is required|\b(?:CUDA_HOME|CUDA_PATH)\W? (?:\w+ ){0,2}(?:is not set|does not exist|not found)|(?:CUDA|toolkit)(?: installation)? (?:does not (?:provide|contain|have)|lacks) (?:the )?(?&gpu_library))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.library-missing: 74, setup.library-mismatch: 10}
    samples:
      - 'RuntimeError: nvcc is required to build this back end'
      - 'Unable to dynamically load the "cublas" shared library'
      - 'RuntimeError: could not locate the cuTENSOR library'
      - 'Error: the CUDA toolkit is not installed'
    near_misses:
      - 'Error: could not find CUDA device'

  - id: gist.library-mismatch
    source: messages of many programs
    literal: [version, compiled, built, requir, need]
    nearby: true
    match: '(?i:(?&gpu_library)(?: \S+){0,6}? versions? (?:mismatch|conflict|(?:is |are )?(?:incompatible|not compatible)|do(?:es)? ?(?:not|n''t) match)|(?:incompatible|mismatched|different|wrong) (?:versions? of )?(?:(?&gpu_library)|(?:py)?torch)(?: versions?|\W*$)|(?:requires?|needs?) (?&gpu_library)(?: toolkit| runtime| backend)?(?: version)? ?(?:>=? ?v?\d|v?\d[\d.]*(?:\+| or (?:newer|later|higher|above)| and above))|\b(?&gpu_library)(?: toolkit)?(?: version)? (?:>= ?)?[\d.]+\+?(?: or \w+)? is required|version mismatch(?=.*?(?:(?&gpu_library)|torch))|(?:built|compiled) (?:with|against|for) (?:(?&gpu_library)|(?:py)?torch)(?: \S+){1,4}? (?:but|while|whereas))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.library-mismatch: 72, driver.too-old: 8, build.toolchain: 8}
    samples:
      - 'RuntimeError: this kernel requires cuDNN version >= 9.11'
      - 'ImportError: this plug-in was compiled against CUDA 11.8 but the process has 12.4'
      - 'Error: cuFFT version mismatch'

  - id: gist.watchdog
    source: messages of many programs
    literal: [timeout, time-out, timed out, watchdog, TDR]
    nearby: true
    match: '(?i:(?:(?:CUDA|GPU|display|graphics) (?:driver|kernel|watchdog)|kernel (?:execution|launch))(?:''s)? (?:watchdog |execution )?(?:time-?out|timed out|watchdog)|\bTDR\b|TdrDelay)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {driver.watchdog: 80}
    samples:
      - 'Error: the GPU kernel timed out'
    near_misses:
      - 'RuntimeError: the download timed out'

  - id: gist.launch-resources
    source: messages of many programs
    literal: [shared mem, registers]
    nearby: true
    match: '(?i:(?:too (?:much|many)|not enough|insufficient|exceeds?|out of)(?: \S+){0,4}? (?:shared memory (?:per|for (?:a |the |this )?(?:kernel|block)|limit of|on (?:the |this )?(?:GPU|device))|registers)|shared memory (?:size |usage |per block )?(?:limit )?(?:exceed|(?:is )?too (?:large|big))|kernel(?: \S+){0,6}? shared memory,?(?: \S+){0,6}? (?:exceeds?|but|only)\b)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.launch-resources: 74}
    samples:
      - 'XlaRuntimeError: RESOURCE_EXHAUSTED: Shared memory size limit exceeded: requested 131072, available: 101376'
      - 'Error: this kernel needs 96 KB of shared memory but the GPU has 64 KB'

  - id: gist.launch-config
    source: messages of many programs
    literal: [grid, block]
    nearby: true
    match: '(?i:(?:grid|thread ?block)[ _]?(?:size|dim\w*)(?: \S+){0,3}? (?:exceeds?|too (?:large|big)|(?:is|must not be) zero)(?=.*?(?:CUDA|GPU|device|limit|max))|(?:launch|grid) (?:blocks|size|dim\w*) must be (?:positive|greater than (?:0|zero))|too many (?:threads per block|thread blocks))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.launch-config: 66, program.launch-resources: 18}
    samples:
      - 'assert failed: CUDA kernel launch blocks must be positive, but got 0'
      - 'RuntimeError: the grid size 70000 exceeds the limit of the device'

  - id: gist.bad-argument
    source: messages of many programs
    literal: [tensor, shape, dimension, dtype, contiguous, device, array, CUDA, GPU]
    nearby: true
    match: '(?i:(?:must (?:be|live|reside)|should be|expect(?:s|ed)|requires?|only supports?)(?: \S+){0,4}? (?:CUDA|GPU) (?:\w+ )?(?:tensor|(?:nd)?array)|must (?:live|reside) on (?:the )?(?:CUDA|GPU)|of type CUDA|must be (?:an? |on (?:the |a )?)?(?:same )?(?:CUDA|GPU|contiguous|device)\b|(?:shape|dimension|dtype|tensor size)s? (?:mismatch|(?:do|does|did) ?(?:not|n''t) match|must (?:match|be (?:the same|equal)))|(?:mismatched|incompatible|invalid|wrong) (?:input |tensor )?(?:shape|dimension|dtype)|(?:tensors?|inputs?|arrays?)(?: \S+){0,5}? (?:same|different) (?:device|GPU))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.bad-argument: 66, program.exception: 28}
    samples:
      - 'AssertionError: logits must be a 2-D CUDA tensor'
      - 'RuntimeError: the inputs live on different devices'
      - 'ValueError: the shapes do not match: (3, 4) and (4, 5)'

  - id: gist.bad-index
    source: messages of many programs
    literal: [out of]
    nearby: true
    match: '(?i:\b(?:label|target|token(?:[ _]id)?|class(?:[ _](?:id|index))?)s?(?: \S+){0,3}? out of (?:range|bounds|vocab))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.bad-index: 66, program.exception: 28}
    samples:
      - 'ValueError: token id 32001 is out of range'

  - id: gist.illegal-access
    source: messages of many programs
    literal: [illegal, invalid, fault, bounds]
    nearby: true
    match: '(?i:(?:(?:illegal|invalid|out[ -]of[ -]bounds) (?:memory|address|device memory) ?(?:access|read|write)|illegal address|(?:page|MMU) fault)(?=.*?(?:CUDA|GPU))|(?:CUDA|GPU).{0,60}?(?:(?:illegal|invalid) memory access|illegal address|(?:page|MMU) fault))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.illegal-access: 62, hardware.unstable: 22}
    samples:
      - 'Error: illegal address in the GPU render queue'

  - id: gist.not-finite
    source: messages of many programs
    literal: [NaN, finite, diverged]
    nearby: true
    match: '(?i:\b(?:(?:is|are|became|contains?|got|found|detected|encountered|produced|returned|has) (?:an? )?\W?(?:NaNs?|non-?finite)|NaNs?(?: (?:or|and) infs?)?(?: values?)? (?:detected|found|encountered|in)|(?<=!)is_?nan|(?<!!)is_?finite(?=\()|(?:is|are) (?:not|no longer) finite|(?:training|loss|model|simulation|solution|solver|iteration|residual) (?:has )?diverged)\b)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.numerics: 76, program.exception: 12}
    samples:
      - 'sampling.cpp:744: GGML_ASSERT(!isnan(sum)) failed'
      - 'ERROR integrator: the forces are not finite'

  - id: gist.fork
    source: messages of many programs
    literal: [fork]
    nearby: true
    match: '(?i:(?:CUDA|GPU).{0,80}?(?:after (?:a )?fork|forked (?:child|sub|process)|fork-safe))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {program.fork: 80}
    samples:
      - 'RuntimeError: the GPU context cannot be used after fork'

  - id: gist.shared-memory
    source: messages of many programs
    literal: [/dev/shm, shm-size, memlock, locked memory, ibv_]
    nearby: true
    match: '\bibv_(?:create_\w+|reg_mr\w*)(?:\(.{0,120}\))? failed.{0,20}Cannot allocate memory|(?i:/dev/shm.{0,80}?(?:space|small|size|full|insufficient)|(?:space|small|size|full|insufficient).{0,80}?/dev/shm|--shm-size|(?:memlock|locked memory) limit)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {setup.shared-memory: 74}
    samples:
      - 'ibv_create_qp(size=256) failed: Cannot allocate memory'
      - 'Error: there is too little space in /dev/shm for the buffers'

  - id: gist.peer-access
    source: messages of many programs
    literal: [peer, P2P]
    nearby: true
    match: '(?i:(?:P2P|peer[ -](?:to[ -]peer|access))(?: \S+){0,3}? (?:failed|(?&lacks))|(?&cannot) enable (?:P2P|peer))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {distributed.p2p: 70, program.unsupported-op: 12}
    samples:
      - 'RuntimeError: P2P copies are not available for GPUs 0 and 1'

  - id: gist.network
    source: messages of many programs
    literal: [connect, route, unreachable]
    nearby: true
    match: '(?i:(?:(?&cannot) connect|connection (?:refused|timed out)|no route to host|(?:host|network) (?:is )?unreachable)(?=.*?\b(?:rank|master|peer|rendezvous|coordinator|head node)\b))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {distributed.network: 66, program.exception: 12}
    samples:
      - 'ERROR: could not connect to the coordinator at 10.0.0.4:1234'

  - id: gist.compile-failed
    source: messages of many programs
    literal: [compil, build]
    nearby: true
    match: '(?i:(?:nvcc|nvrtc|ptxas|(?:CUDA|GPU) (?:kernel|extension|code|module)s?)(?: \S+){0,2}? (?:compil\w+|build) (?:failed|error)|(?&cannot) (?:compile|build) (?:the )?(?:\S+ )?(?:CUDA|GPU) (?:kernel|extension|code|module|op))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {build.toolchain: 66, setup.library-missing: 15, build.arch-unsupported: 10}
    samples:
      - 'Error: failed to compile the CUDA kernels'

  - id: gist.gpu-lost
    source: messages of many programs
    literal: [lost, disappeared]
    nearby: true
    match: '(?i:\bGPU(?: \S+)? (?:is|was|has been|has) (?:lost|disappeared)|(?:CUDA|GPU) device (?:was )?lost)'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {hardware.gpu-lost: 60, hardware.unstable: 20, driver.watchdog: 15}
    samples:
      - 'ERROR: GPU 2 has disappeared'

  - id: gist.ecc
    source: messages of many programs
    literal: [ECC]
    nearby: true
    match: '(?i:(?:uncorrect\w+|double[ -]bit)(?: \w+)? ECC|ECC (?:\w+ )?(?:uncorrect\w+|double[ -]bit))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 9
    causes: {hardware.memory: 80}
    samples:
      - 'ERROR health check: uncorrectable volatile ECC errors on GPU 4'

  # An assertion with no text says what it is about only in the quoted source line.
  - id: gist.asserted-gpu
    source: python/cpython
    literal: AssertionError
    match: '(?:^|[\]:|>)] ?)AssertionError:?$'
    after: '\bassert ?\(?[\w.]*(?:cuda\.is_available|is_gpu_available|gpu_available|has_(?:cuda|gpu))'
    role: symptom
    priority: 9
    causes: {setup.no-device: 45, setup.cpu-only-build: 32, driver.not-loaded: 18, driver.too-old: 8}
    samples:
      - |-
        assert torch.cuda.is_available()
        AssertionError

  - id: gist.asserted-support
    source: python/cpython
    literal: AssertionError
    match: '(?:^|[\]:|>)] ?)AssertionError:?$'
    after: '\bassert [^#]{0,60}?(?:_supported\b|\bsupports?_|capability|is_sm\d|compute_cap)'
    role: symptom
    priority: 9
    causes: {program.unsupported-op: 66, program.exception: 20}
    samples:
      - |-
        assert torch.cuda.get_device_capability()[0] >= 8
        AssertionError

  - id: gist.asserted-argument
    source: python/cpython
    literal: AssertionError
    match: '(?:^|[\]:|>)] ?)AssertionError:?$'
    after: '\bassert [^#]{0,60}?\.(?:is_cuda|is_contiguous|shape|dtype|ndim|dim\(|size\()'
    role: symptom
    priority: 9
    causes: {program.bad-argument: 60, program.exception: 35}
    samples:
      - |-
        assert keys.is_cuda and keys.dtype == torch.float16
        AssertionError

  - id: gist.file
    source: messages of many programs
    literal: [file, directory, denied, checkpoint]
    nearby: true
    match: '(?i:(?:(?&cannot)|failed|error) (?:open|read|writ|sav|creat|pars|find)\w*(?: \S+){0,2}? (?:file|directory|folder|checkpoint|archive|dataset)|(?:file|checkpoint) (?:\w+ )?(?:failed|not found|does not exist|is corrupt)|\bfile \S+ (?:(?&cannot) be|does not exist|not found)|no such file or directory)'
    unless: '(?&no_failure)|FileNotFoundError|OSError|(?i:(?&gpu_library)|nvidia|\.so\b|\.dll\b|/dev/|\.cuh?\b)'
    role: symptom
    priority: 9
    causes: {program.exception: 72, storage.full: 6, storage.damaged-file: 6}
    samples:
      - 'RuntimeError: File out/last.pt cannot be opened.'
      - 'RuntimeError: the archive writer failed writing file weights/0'
    near_misses:
      - 'RuntimeError: could not open file libcudnn.so.8'

  - id: gist.damaged-file
    source: messages of many programs
    literal: [corrupt, truncated]
    nearby: true
    match: '(?i:\b(?:file|checkpoint|archive|weights)(?: \S+){0,4}? (?:is|are|was|be|seems|looks)(?: \w+)? (?:corrupt|truncated)|\b(?:corrupt(?:ed)?|truncated)(?: or \w+)? (?:model |data )?(?:file|checkpoint|archive))'
    unless: '(?&no_failure)'
    role: symptom
    priority: 10
    causes: {storage.damaged-file: 72, program.exception: 22}
    samples:
      - 'RuntimeError: the checkpoint out/last.pt seems corrupted'
      - 'ERROR reader: truncated file shard-0041.bin'
    near_misses:
      - 'ValueError: the prompt was truncated'

  - id: gist.download
    source: messages of many programs
    literal: download
    nearby: true
    match: '(?i:(?:(?&cannot)|error(?: while)?) download(?:ing)?\b|\bdownload(?:ing)?(?: \S+){0,3}? failed)'
    unless: '(?&no_failure)|trying next|(?i:cuda|gpu|\barray\b|\bbuffer\b)'
    role: symptom
    priority: 9
    causes: {setup.download: 72, program.exception: 20}
    samples:
      - 'RuntimeError: Error downloading train-images.gz'
    near_misses:
      - 'Failed to download (trying next):'

  - id: gist.no-driver
    source: messages of many programs
    literal: [driver, libcuda, nvcuda, nvidia-smi]
    nearby: true
    match: '(?i:(?&cannot) (?:find|locate|load|open|dlopen|detect|communicate with) (?:the |an? |any )?(?:(?:shared |dynamic )?library )?\W?(?:libcuda\b|nvcuda|(?:NVIDIA|CUDA|GPU) (?:\w+ )?driver)|\bno (?:NVIDIA|CUDA|GPU) driver|(?:NVIDIA|CUDA|GPU) drivers?(?: \S+)? (?:is |are |was )?(?:not (?:found|installed|loaded|detected|running|available)|missing))'
    unless: '(?&no_failure)'
    role: symptom
    causes: {setup.no-device: 46, driver.not-loaded: 44, setup.library-missing: 10}
    priority: 9
    samples:
      - 'could not load library "libcuda"'
      - 'Error: the NVIDIA driver is not installed'

  - id: gist.asserted-finite
    source: python/cpython
    literal: AssertionError
    match: '(?:^|[\]:|>)] ?)AssertionError:?$'
    after: '\bassert [^#]{0,60}?(?:is_?(?:nan|inf|finite)\(|boxes\d\[:, 2:\] >= boxes)'
    role: symptom
    causes: {program.numerics: 76, program.exception: 15}
    priority: 9
    samples:
      - |-
        assert not torch.isnan(loss).any()
        AssertionError

  - id: gist.symbol-missing
    source: messages of many programs
    literal: [symbol, entry point]
    nearby: true
    match: '(?i:(?&cannot) (?:load|find|resolve|locate) (?:the )?(?:symbol|entry point) \W?(?&gpu_library))'
    unless: '(?&no_failure)'
    role: symptom
    causes: {setup.library-mismatch: 70, setup.library-missing: 22}
    priority: 9
    samples:
      - 'Could not load symbol cudnnGetLibConfig. Error code 127'

  - id: gist.graph-capture
    source: messages of many programs
    literal: capture
    nearby: true
    match: '(?i:(?:CUDA ?graph|stream) capture (?:requires|cannot|does not)|(?:(?&cannot)|(?&lacks)|must)(?: \S+){0,8}? during (?:a )?(?:CUDA ?graph|stream) capture)'
    unless: '(?&no_failure)'
    role: symptom
    causes: {program.unsupported-op: 55, program.bad-argument: 20, program.exception: 18}
    priority: 9
    samples:
      - 'RuntimeError: CUDA graph capture requires a preallocated output'

  - id: gist.gpu-lacks
    source: messages of many programs
    literal: [support, implemented]
    nearby: true
    match: '^(?=.*?(?i:\b(?:CUDA|GPUs?|cuDNN|cuBLAS|sm_?\d{2,3})\b)).*?\K(?i:(?:not|n''t) (?:yet |currently )?(?:support|implemented)|unsupported|only support|supports? only)'
    unless: '(?&no_failure)'
    role: symptom
    causes: {program.unsupported-op: 52, program.bad-argument: 18, build.arch-unsupported: 12, program.exception: 12}
    priority: 9
    samples:
      - 'NotImplementedError: Unsupported SVD algorithm on GPU: jacobi'

  - id: gist.gpu-call-refused
    source: messages of many programs
    literal: [ValueError, TypeError, AssertionError]
    nearby: true
    match: '^(?=.*?(?i:\b(?:CUDA(?!\.\w+Tensor)|cuDNN|cuBLAS|sm_?\d{2,3})\b)).*?\b(?:Value|Type|Assertion)Error: .*?\K(?i:\b(?:must|should|expect(?:s|ed)|got)\b)'
    unless: '(?&not_fatal)'
    role: symptom
    causes: {program.bad-argument: 50, program.exception: 28, program.unsupported-op: 15}
    priority: 9
    samples:
      - 'ValueError: the cuBLAS GEMM expects a bias of 4 elements'

  - id: gist.device-file
    source: messages of many programs
    literal: /dev/nvidia
    nearby: true
    match: '(?i:/dev/nvidia[\w-]*\W{0,3} (?:\(?no such (?:file|device)|does not exist|not found|permission denied|operation not permitted))'
    unless: '(?&no_failure)'
    role: symptom
    causes: {setup.no-device: 52, driver.not-loaded: 32, driver.bad-state: 14}
    priority: 9
    samples:
      - 'Error: /dev/nvidia0 does not exist'
