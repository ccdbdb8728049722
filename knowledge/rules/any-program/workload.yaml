# What any job shows of its work: how far it got, in which precision, and what forked it.
rules:
  - id: progress.step
    source: progress lines of training loops
    literal: [step, iter, batch, num_updates]
    nearby: true
    match: '(?i)(?<![\w-])(?:(?:global|train)[ _]?step|step|iteration|iter|batch|num_updates)[''"]? ?[:=#]? ?[\[(]? ?(?<step>\d++)(?![.:]\d|%| ?m?s\b)(?=.{0,200}?(?:loss|\blr\b|\bacc|elapsed|/s\b|/step|cost|will finish|samples/sec|\b(?:ppl|perplexity|nll|bp[cb]|reward|r?mse|psnr|residual|L2 error|grad[ _]norm)\W{1,3}-?\d))'
    unless: 'Namespace\(|Arguments\(|(?i:batch.?size|epochs ?[=:])|^\S*python'
    facts: {step: '{step}'}
    samples:
      - {text: 'INFO:tensorflow:global step 8140: loss = 2.0113 (0.412 sec/step)', facts: {step: '8140'}}
      - text: 'I0312 09:12:44.120431 771 solver.cpp:218] Iteration 3400 (5.1 iter/s, 19.6s/100 iters), loss = 0.31'
        facts: {step: '3400'}
      - {text: 'Epoch [2/10], Step [300/600], Loss: 0.1821', facts: {step: '300'}}
      - text: ' iteration      250/   50000 | consumed samples: 64000 | elapsed time per iteration (ms): 912.4'
        facts: {step: '250'}
      - {text: 'Epoch[0] Batch [120]	Speed: 410.22 samples/sec', facts: {step: '120'}}
    near_misses:
      - 'Step 4/12 : RUN pip install -r requirements.txt'
      - 'save_step=500, lr=0.001'
      - 'Namespace(batch=64, lr=0.1)'

  - id: progress.step-after-loss
    source: progress lines of training loops
    literal: [step, iter]
    nearby: true
    match: '(?i)\bloss\b.{1,80}?(?<![\w-])(?:global_step|step|iter)[''"]? ?[:=] ?(?<step>\d+)\b'
    unless: 'Namespace\(|Arguments\('
    facts: {step: '{step}'}
    samples:
      - {text: 'INFO:tensorflow:loss = 0.5521, step = 9100 (12.104 sec)', facts: {step: '9100'}}

  - id: progress.epoch-position
    source: progress lines of training loops
    literal: Epoch
    nearby: true
    match: 'Epoch(?:\(train\))?:? ?\[\d+(?:/\d+)?\] ?\[ ?(?<step>\d+)/ ?\d+\]'
    facts: {step: '{step}'}
    samples:
      - {text: 'Epoch: [4][1210/5005]	Time 0.311 (0.320)	Loss 2.9', facts: {step: '1210'}}
      - {text: 'mmengine - INFO - Epoch(train)  [1][ 350/7330]  lr: 1.4e-02', facts: {step: '350'}}

  - id: progress.keras
    source: progress lines of training loops
    literal: loss
    nearby: true
    match: '^(?<step>\d+)/(?:\d+|Unknown) (?:\[[=>.]+\]|━|- )'
    facts: {step: '{step}'}
    samples:
      - {text: ' 412/1875 [=====>........................] - ETA: 9s - loss: 0.4410', facts: {step: '412'}}
      - {text: '96/391 ━━━━━━━━━━━━━━━━━━━━ 12s 41ms/step - loss: 1.9', facts: {step: '96'}}
    near_misses:
      - '8192/11490434 [..............................] - ETA: 0s'

  - id: progress.tqdm
    source: progress lines of training loops
    literal: [it/s, s/it, batch/s, step/s]
    nearby: true
    match: '^.*[| ](?<step>\d+)/\d+ \[\d+:\d\d'
    unless: '(?i)load|fetch|captur|scanning|tokeniz|\bmap\b|extract|resolving|caching|convert|pars|reading|preprocess'
    facts: {step: '{step}'}
    samples:
      - {text: ' 37%|███▋      | 1850/5000 [21:04<35:52,  1.46it/s]', facts: {step: '1850'}}
      - {text: 'Epoch 3:  12% 240/2000 [01:10<08:33, 3.43it/s, loss=0.7]', facts: {step: '240'}}
    near_misses:
      - 'Loading checkpoint shards: 100%|██████████| 4/4 [00:07<00:00,  1.9s/it]'
      - 'Fetching 12 files: 50%|█████     | 6/12 [00:01<00:01, 4.1it/s]'

  - id: progress.darknet
    source: progress lines of training loops
    literal: ' avg'
    nearby: true
    match: '^(?<step>\d+): [\d.]+, [\d.]+ avg(?: loss)?, '
    facts: {step: '{step}'}
    samples:
      - {text: ' 2210: 0.812, 0.904 avg loss, 0.001000 rate, 3.1 seconds, 141440 images', facts: {step: '2210'}}

  - id: progress.matlab-table
    source: progress lines of training loops
    literal: ' |'
    nearby: true
    match: '^\| \d+ \| (?<step>\d+) \| (?:\d+:\d\d:\d\d \||\d+\.\d\d \| [\d.]+ \| [\d.]+%)'
    facts: {step: '{step}'}
    samples:
      - {text: '|       3 |         700 |       00:12:09 |       91.41% |       0.2210 |', facts: {step: '700'}}
      - {text: '|   1 |   50 |   14.62 |   1.9032 |   35.16% |   0.0100 |', facts: {step: '50'}}

  - id: precision.int8
    source: options and messages of many programs
    literal: [int8, in_8bit, network-mode]
    nearby: true
    match: '(?i)(?:^| )--?(?:int8|load_in_8bit)(?:=(?:1|true))?(?!\S| (?:0|false))|\b(?:int8|load_in_8bit)[''"]? ?[=:] ?true|(?:dtype|precision|compute_type|quantization)[''"]?(?: ?[=:] ?| )[''"]?(?:torch\.|FP32\+(?:FP16\+)?)?(?:int8)|\b(?:use|using|in|with) (?:int8) (?:data type|mode|precision|mixed|calibrat|quantiz|inference|training)|^network-mode ?= ?1\b'
    facts: {precision: int8}
    samples:
      - {text: 'trtexec --onnx=net.onnx --int8', facts: {precision: int8}}
      - Building the engine in INT8 mode
      - 'Precision: FP32+INT8'
    near_misses:
      - './detect -int8=0'
      - 'dtype=uint8'

  - id: precision.fp16
    source: options and messages of many programs
    literal: [fp16, float16, half, '16bit']
    nearby: true
    match: '(?i)(?:^| )--?(?:fp16|half)(?:=(?:1|true))?(?!\S| (?:0|false))|\b(?:fp16|half)[''"]? ?[=:] ?true|(?:dtype|precision|compute_type|quantization)[''"]?(?: ?[=:] ?| )[''"]?(?:torch\.|FP32\+(?:FP16\+)?)?(?:fp16|float16|half)|\b(?:use|using|in|with) (?:fp16|float16|half) (?:data type|mode|precision|mixed|calibrat|quantiz|inference|training)|\bmixed_float16\b|Using 16bit (?:native )?Automatic'
    facts: {precision: fp16}
    samples:
      - {text: 'dtype=torch.float16, max_seq_len=4096', facts: {precision: fp16}}
      - python train.py --fp16
    near_misses:
      - '--fp16 False'
      - 'dtype=torch.bfloat16'
      - 'fp16=False'

  - id: precision.bf16
    source: options and messages of many programs
    literal: [bf16, bfloat16, CUDA_R_16BF]
    nearby: true
    match: '(?i)(?:^| )--?(?:bf16)(?:=(?:1|true))?(?!\S| (?:0|false))|\b(?:bf16)[''"]? ?[=:] ?true|(?:dtype|precision|compute_type|quantization)[''"]?(?: ?[=:] ?| )[''"]?(?:torch\.|FP32\+(?:FP16\+)?)?(?:bf16|bfloat16)|\b(?:use|using|in|with) (?:bf16|bfloat16) (?:data type|mode|precision|mixed|calibrat|quantiz|inference|training)|\bmixed_bfloat16\b|Using bfloat16|for ''BFloat16''|Bfloat16 is only supported|does(?: not|n''t) support (?:bf16|bfloat16)|Feature ''[\w.]*bf16|CUDA_R_16BF|\.to\((?:dtype=)?torch\.bfloat16|\.bfloat16\(\)|(?:^|, )bf(?:loat)?16(?:$|,)'
    facts: {precision: bf16}
    samples:
      - 'cublasGemmEx(handle, a, CUDA_R_16BF, lda)'
      - {text: 'dtype=torch.bfloat16', facts: {precision: bf16}}
      - '"bf16": true'
    near_misses:
      - 'bf16=False'

  - id: precision.fp8
    source: options and messages of many programs
    literal: [fp8, float8]
    nearby: true
    match: '(?i)(?:^| )--?(?:fp8)(?:=(?:1|true))?(?!\S| (?:0|false))|\b(?:fp8)[''"]? ?[=:] ?true|(?:dtype|precision|compute_type|quantization)[''"]?(?: ?[=:] ?| )[''"]?(?:torch\.|FP32\+(?:FP16\+)?)?(?:fp8|float8)|\b(?:use|using|in|with) (?:fp8|float8) (?:data type|mode|precision|mixed|calibrat|quantiz|inference|training)|\btype fp8e[45]'
    facts: {precision: fp8}
    samples:
      - {text: 'quantization=fp8, enforce_eager=False', facts: {precision: fp8}}
      - '--kv-cache-dtype fp8'
    near_misses:
      - 'quantization=None'

  - id: workload.forking-server
    source: stack traces of forking programs
    literal: [celery, gunicorn, uwsgi]
    nearby: true
    match: '(?:packages[/\\]|(?i:\b(?:in|with|under|using) (?:a )?))(?<name>(?i:celery|gunicorn|uwsgi))\b'
    facts: {forking: '{name}'}
    samples:
      - text: '  File "/srv/env/lib/python3.9/site-packages/celery/app/trace.py", line 451, in trace_task'
        facts: {forking: celery}
      - {text: 'The model is served with gunicorn.', facts: {forking: gunicorn}}

  - id: workload.forking-dataloader
    source: stack traces of forking programs
    literal: [DataLoader worker process, '_worker_loop']
    match: 'in DataLoader worker process \d|, in _worker_loop$'
    facts: {forking: dataloader}
    samples:
      - 'RuntimeError: Caught RuntimeError in DataLoader worker process 0.'

  - id: workload.forking-multiprocessing
    source: stack traces of forking programs
    literal: [popen_fork, ForkProcess, ForkPoolWorker, 'Process Process-', Process PoolWorker, RemoteTraceback, os.fork]
    nearby: true
    match: 'popen_fork\.py", line \d+, in _launch|\bFork(?:Process|PoolWorker)-\d|^Process (?:Process|PoolWorker)-\d+:|multiprocessing\.pool\.RemoteTraceback|\bos\.fork\(\)(?! was called)'
    facts: {forking: multiprocessing}
    samples:
      - 'Process ForkProcess-2:'
      - 'Process Process-1:'
    near_misses:
      - 'Process SpawnProcess-1:'

  # Exit status 0 is not among these: many programs print a CUDA error and return it.
  - id: progress.success
    source: the last lines of many programs
    literal: ['&&&& PASSED', 'Trainer.fit` stopped', Training completed, train_runtime, Avg bus bandwidth,
              Application startup complete, Started HTTPService, is fired up and ready, Engine built in,
              Engine generation completed, App run successful, server is listening on, llama runner started in,
              done training in, is installed successfully, Finished Training, 'Status...........: Cracked',
              'Status...........: Exhausted', Finished mdrun, Optimization Done, export success, epochs completed in,
              'AutoBatch: Using batch']
    nearby: true
    match: '&&&& PASSED|`Trainer\.fit` stopped: `max_|Training completed\. Do not|''train_runtime'': |# Avg bus bandwidth : [\d.]|Application startup complete\.$|Started HTTPService at|server is fired up and ready|Engine (?:built|generation completed) in \d|App run successful|server is listening on http|llama runner started in|done training in \d|PaddlePaddle is installed successfully|^Finished Training$|Status\.+: (?:Cracked|Exhausted)|Finished mdrun on|\] Optimization Done\.|export success|\d epochs completed in|AutoBatch: Using batch-size \d'
    role: success
    samples:
      - 'AutoBatch: Using batch-size 8 for CUDA:0 2.3G/3.82G (60%)'
      - '[I] Engine built in 12.5 sec.'
      - '&&&& PASSED TensorRT.trtexec [TensorRT v100300] # trtexec --onnx=net.onnx'
      - 'INFO:     Application startup complete.'

  - id: progress.server-up
    source: ComfyUI server.py; Gradio blocks.py; uvicorn server.py; werkzeug serving.py
    literal: ['To see the GUI go to', 'Running on local URL', 'Uvicorn running on', '* Running on http']
    nearby: true
    match: '(?:To see the GUI go to:|Running on local URL:|Uvicorn running on|\* Running on) https?://'
    role: success
    samples:
      - 'To see the GUI go to: http://127.0.0.1:8188'
      - 'Running on local URL:  http://127.0.0.1:7860'
      - 'INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)'
      - ' * Running on http://127.0.0.1:5000'

  - id: progress.finished
    source: the last lines of many programs
    literal: ['&&&& PASSED', 'Trainer.fit` stopped', train_runtime, Avg bus bandwidth, Finished mdrun, epochs completed in,
              Total wall time]
    nearby: true
    match: '&&&& PASSED|`Trainer\.fit` stopped: `max_|''train_runtime'': |# Avg bus bandwidth : [\d.]|Finished mdrun on|\d epochs completed in|^Total wall time: '
    marks: done
    samples:
      - '&&&& PASSED TensorRT.trtexec'
      - '`Trainer.fit` stopped: `max_epochs=3` reached.'
      - "{'train_runtime': 812.4, 'epoch': 3.0}"
      - '# Avg bus bandwidth : 41.2'
      - 'Finished mdrun on rank 0 Tue Mar 11 04:22:41 2025'
      - '100 epochs completed in 1.204 hours.'
      - 'Total wall time: 0:12:41'
