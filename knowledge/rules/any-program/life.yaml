# Lines that say how a run is going: work, its end, a teardown, a new start.
parts:
  # Where a program's own words begin: at the line's start, or after a logger's header.
  own_words: '^|\] |\| |INFO[ :-]+|\d - '
  logged_error: '^(?:\W?\d[\d/: .,TZ+-]{7,34}\W{1,4}(?:[\w.]{1,40}\W{1,4})?|\[)(?:ERROR|CRITICAL)\b\W{1,8}\w.{8}|^(?:ERROR|CRITICAL):[\w.]+:\S|^\[[\w.-]{1,30}\] (?:ERROR|CRITICAL) \w.{8}|^\[?E \d{4}-\d\d-\d\d [^\]]{1,60}\] \S.{8}|^E\d{4} \d\d:\d\d:\d\d [^\]]{1,60}\] \S.{8}|^(?:[A-Z]+ )?(?:ERROR|CRITICAL) \d[\d/: .,-]{10,26} \S.{8}'
rules:
  - id: life.request-served
    source: the access logs of uvicorn, werkzeug, Gin and http.server; ComfyUI main.py
    literal: ['HTTP/1', '[GIN]', 'Prompt executed']
    nearby: true
    match: 'HTTP/1\.[01]" (?:2\d\d|304)\b|^\[GIN\] .{0,40}\| 2\d\d \||Prompt executed in \d'
    unless: 'GET /(?:health|metrics|ping|ready|live)'
    marks: work
    samples:
      - 'INFO: 127.0.0.1:50412 - "POST /v1/completions HTTP/1.1" 200 OK'
      - '[GIN] 2025/03/11 - 04:22:41 | 200 | 1.2s | 127.0.0.1 | POST "/api/chat"'
      - 'Prompt executed in 4.12 seconds'
    near_misses:
      - 'INFO: 127.0.0.1:50412 - "POST /v1/completions HTTP/1.1" 404 Not Found'
      - 'INFO: 127.0.0.1:50412 - "POST /v1/completions HTTP/1.1" 500 Internal Server Error'
      - 'INFO: 10.0.0.2:4120 - "GET /health HTTP/1.1" 200 OK'

  - id: life.request-failed
    source: the access logs of uvicorn, werkzeug, Gin and http.server
    literal: ['" 500 ', '| 500 |']
    nearby: true
    match: 'HTTP/1\.[01]" 500 |^\[GIN\] .{0,40}\| 500 \|'
    unless: 'GET /(?:health|metrics|ping|ready|live)'
    priority: 0
    role: symptom
    causes: {program.exception: 50}
    summary: The server's last request failed. Its reason is in the reply, or in the server's standard error.
    samples:
      - 'INFO: 127.0.0.1:50412 - "POST /v1/completions HTTP/1.1" 500 Internal Server Error'
      - '[GIN] 2025/03/11 - 04:22:41 | 500 | 1.2s | 127.0.0.1 | POST "/api/chat"'

  - id: life.checkpoint-saved
    source: the checkpoint code of trainers
    literal: ['saving', 'saved']
    nearby: true
    match: '(?i)\bsav(?:ing|ed) (?:(?:the|best|new|latest|model) )*(?:checkpoint|ckpt|model|weights|snapshot)\b|\b(?:checkpoint|model|weights) saved\b'
    unless: '(?i)error|fail|could not|unable|can.?t|exit|interrupt|emergency|exception'
    marks: work
    samples:
      - 'Saving model checkpoint to out/checkpoint-500'
      - 'Model weights saved in out/model.safetensors'
    near_misses:
      - 'Results saved to summary.csv'
      - 'Error while saving checkpoint'
      - 'Saving checkpoint before exiting'

  - id: life.epoch-reported
    source: the progress lines of training programs
    literal: ['epoch']
    nearby: true
    match: '(?i)\bepoch\b\W{0,4}\d.{0,120}?(?:loss|acc|reward|\bmAP|\bf1\b|\bauc|\b(?:r?mse|mae|nll|ppl|psnr|dice|m?iou)\b)\w*\W{1,4}(?:\d|nan)|\bloss\W{1,4}\d.{0,200}\bepoch\W{1,4}\d'
    unless: 'Namespace\(|Arguments\(|\d+/\d+ \[\d'
    marks: work
    samples:
      - 'Epoch: 3 | Training Loss: 2.925 | Accuracy: 14.99'
      - '{''loss'': 1.02, ''learning_rate'': 2e-05, ''epoch'': 0.4}'
    near_misses:
      - 'Namespace(epoch=3, loss_weight=0.5)'

  - id: life.round-reported
    source: the progress lines of solvers, simulations and learners
    literal: [sweep, round, cycle, generation, episode, timestep, residual]
    nearby: true
    match: '(?i)(?:(?&own_words)(?:sweep|round|cycle|generation|episode|timestep)[ =:#]{1,3}\d+\b.{0,80}|^(?:\[[^\]]{1,40}\] )?\D{0,12}\d+ .{0,40}\bresidual\W{1,3})\d\.\d'
    marks: work
    samples:
      - 'sweep 4 change 8.2e-02'
      - 'Round 12: accuracy 0.81'
      - '[agent] episode 40 reward 12.5'
      - 'Cycle 3 time 0.25'
      - '04:22:41 [rank 1/3] round 6: local MAE 0.544'
      - 'Generation 9 best fitness 0.93'
      - 'timestep=200 energy -41.2'
      - 'cg 17 | residual 3.1e-07'
    near_misses:
      - 'round robin over 2.5 GB'

  - id: life.figures-reported
    source: the progress lines of programs that name no loss
    literal: [epoch, fold, seed]
    nearby: true
    match: '(?i)(?:(?&own_words)(?:fold|seed)|\bepoch) \d+(?:/\d+)?\W{1,3}[a-z][\w@]*(?:[ _][a-z]\w*)?(?: ?[:=] ?| )\d+\.\d+(?!\.\d)'
    unless: '(?i)\blr\b|rate'
    marks: work
    samples: ['epoch 2: train 0.42 val 0.51', 'fold 3: auc=0.83', 'seed 1/5 | return 41.0', 'GPU0 | Epoch 3 | hinge 0.4120']

  - id: life.table-of-a-round
    source: DLR-RM/stable-baselines3 common/logger.py, openai/baselines logger.py, and programs that copy it
    literal: [timesteps, '| samples |']
    nearby: true
    match: '^\| (?:(?:misc/)?total[_ ]timesteps|samples) \| \d[\d.e+]* \|$'
    marks: work
    samples: ['| total_timesteps | 141312 |', '| samples | 1.28e+03 |']

  - id: life.script-retries
    source: shell loops that start a job again
    literal: [retrying, restarting]
    nearby: true
    match: '(?i)^(?:\[[^\]]{1,40}\] )?(?:attempt|try) \d+(?:/\d+)? (?:failed|exited|ended) with (?:exit )?(?:code|status) \d+\W{1,4}(?:retrying|restarting)'
    role: restart
    priority: 60
    samples: ['attempt 1 failed with exit code 1, retrying', 'try 2/3 exited with status 137; restarting']

  - id: life.sweep-run-starts
    source: wandb/wandb wandb/agents/pyagent.py
    literal: 'Agent Starting Run'
    match: '^wandb: Agent Starting Run: \w+'
    role: restart
    priority: 60
    samples: ['wandb: Agent Starting Run: 0nmu2gbh with config:']

  - id: life.trial-finished
    source: optuna/optuna optuna/study/study.py, and sweeps that print alike
    literal: [finished with value, ' pruned.']
    nearby: true
    match: '\bTrial \d+ (?:finished with value|pruned\.)'
    marks: work
    samples:
      - '[I 2025-03-11 04:22:41,101] Trial 7 finished with value: 0.41 and parameters: {''lr'': 0.1}. Best is trial 3 with value: 0.4.'
      - '[I 2025-03-11 04:22:41,101] Trial 8 pruned.'

  # Prompts, answers and rows of a data set may say anything.
  - id: life.quoted-data
    source: programs that print their samples
    literal: [': ''', ': "']
    nearby: true
    match: '(?i)^(?:\[[^\]]{1,40}\] )?(?:\{?["'']?(?:prompt|question|answer|query|instruction|generated(?:[ _]text)?|completion|prediction|reference|caption)["'']?(?: \d+)?: (["'']).{12,}\1(?:[,}]|$| \w+[:=]| ?[-=]>| \()|\w+: (["'']).{12,}\2,? (?:gold|label|pred(?:icted|iction)?|target|score|ppl|loss|prob\w*)[:=]|(?:[\w-]+ ){0,2}\w+: (["'']).{12,}\3 ?[-=]> (?:class|label|pred|categor|topic|score)|(?:sample|example) (?:\w+ ?){0,2}: (["'']).{12,}\4$)'
    role: ignore
    priority: 95
    samples:
      - 'Prompt: ''What does RuntimeError: CUDA out of memory mean?'', Generated text: ''It means'''
      - 'post: "Segmentation fault (core dumped) at start" label: crash'
      - 'prompt: ''RuntimeError: CUDA out of memory, what now?'' ppl=18.9'
      - 'held-out post: ''GPU has fallen off the bus'' -> label 2'
      - 'example 4: "RuntimeError: CUDA out of memory"'
    near_misses:
      - 'error: "CUDA error: out of memory"'
      - 'worker: ''CUDA error: out of memory'''

  - id: life.quoted-row
    source: huggingface/datasets, in programs that print a row
    literal: [''': ''']
    nearby: true
    match: '^\{(?:.{0,200}, )?''(?:text|sentence\d?|title|body|document|input|content)'': ''[^'']*\w+ \w+ (?:\w+Error|CUDA|Segmentation)'
    unless: '''(?:error|level|status|exception)'':'
    role: ignore
    priority: 95
    samples: ["{'text': 'How do I fix RuntimeError: CUDA error: out of memory?', 'label': 2}"]
    near_misses: ["{'text': 'RuntimeError: CUDA error: out of memory'}", "{'status': 500, 'text': 'it died with CUDA error: out of memory'}"]

  - id: life.error-in-a-table
    source: Textualize/rich rich/table.py, in programs that grade or list their tasks
    literal: ['Error: ']
    nearby: true
    match: '^│ [^│]{1,80}│(?:[^│]{1,80}│){0,8} \w+Error: [^│]+│'
    role: ignore
    priority: 95
    samples: ['│ task 2 │ ModuleNotFoundError: No module named ''cupy'' │']
    near_misses: ['│ RuntimeError: CUDA error: out of memory │']

  - id: life.quoted-sample
    source: huggingface/transformers examples/pytorch
    literal: 'set: {'
    nearby: true
    match: '\bSample \d+ of the \w+ set: \{'
    role: ignore
    priority: 95
    samples:
      - 'INFO - __main__ - Sample 37 of the training set: {''title'': ''Segmentation fault (core dumped) at start'', ''label'': 1}.'

  - id: life.item-counted
    source: the progress lines of programs that go through a list
    literal: ['0/', '1/', '2/', '3/', '4/', '5/', '6/', '7/', '8/', '9/']
    nearby: true
    match: '(?i)(?:^|[\]|:-] )(?:[a-z]{3,}ed(?: [a-z]+)?|sample|image|frame|file|clip|prompt|chunk|item|task|video|document|scene|subject|episode|question|example) \d+/\d{2,}(?: |$|[,:])|(?:^|\] )\d+/\d{2,} (?!rank|worker|node|layer|gpu|client|second|tries|process)[a-z]{3,}s$'
    unless: '(?i)retr[yi]|attempt|wait|fail|join|connect|loaded|received|allocat|reserved|used |kill|terminat|stopp|exit'
    marks: work
    samples: [scored 10/40 prompts, '[10:02:11] transcribed clip 11/60', Rendered 32/64 samples, 'image 3/50: 2 cats', sample 4/50,
              file 5/50, chunk 6/50, task 7/50, frame 8/50, prompt 9/50, 20/80 molecules]
    near_misses: [offloaded 33/33 layers to GPU, retried 3/10 times, joined 12/16 ranks, 12/16 ranks]

  - id: life.result-reported
    source: the evaluation code of training programs
    literal: ['test', 'valid', 'eval']
    nearby: true
    match: '(?i)(?:^|[\]:|,-] ?)(?:final |best |average |avg\. )?(?:test|valid(?:ation)?|eval)(?: set)?[ _](?:acc(?:uracy)?|auc|loss|f1|mAP|m?IoU|dice|bleu|ppl|perplexity|psnr|mse|rmse|mae)\b(?: \(\w+\))?(?: ?[:=] ?| )\d'
    marks: work
    samples:
      - 'Test AUC: 61.31%'
      - '2025-03-11 04:22:41 - Validation loss: 0.412'
      - 'Final eval accuracy = 0.93'
    near_misses:
      - 'test loss: nan'

  - id: life.done
    source: the last lines of many programs
    literal: ['finished', 'complete', 'done', 'successfully', 'ended', 'Training time', 'End training', 'End of training',
              'Best is trial', 'Best trial', 'Best: trial', 'Best param', 'Best hyperparam', 'exited with', 'exit status', 'exit code', succeeded, 'Normal termination']
    nearby: true
    match: '(?i)(?:^|[\]:|>=*-] ?|INFO )(?:(?:all|the) )?(?:training|fine-?tuning|job|run|script|experiments?|pipeline|simulation|solver|benchmark|evaluation|inference|testing)(?: (?:has|is|was))?(?: successfully)? (?:finished|completed?|done|succeeded)\b|\[after training is done\]|^(?:finished|completed|done|end(?: of)?) training\b|(?:[\]|:-]|INFO) (?:finished|completed|done) training[.!]*$|^(?:all )?done(?:[.!]*$|[.!,] | in \d)|\bsucceeded (?:on|after) (?:attempt|\d)|(?:^|^[=*#]+ |\] |INFO\W+|:\d+ - |:\d\d(?:[,.]\d+)? )(?:all )?(?:done|finished)(?:[.!]*|(?: (?!(?:step|epoch|part|shard|file|item|task|batch|rank|worker)\w*=)\w+=\S+)+)$|^(?:\[[^\]]{1,40}\] )?(?:(?&whole_job) )?exit (?:code|status):? 0$|^Best (?:hyper)?param(?:eter)?s\b|\bBest(?: is|:)? trial\b(?<!\. Best is trial)|^\S{1,40} exited with (?:code |status )?0$|^\W{0,8}Job (?:ended|finished)\b.{0,50}\b(?:code|status):? 0\b|Process \d+ exits successfully|^(?:train|training|eval|evaluation|run|job)_(?:finished|completed?|done)\b|^Normal termination(?: of |\.?$)|(?:^|INFO\W+)(?:total )?Training time:? \d'
    unless: '(?i)with (?:\d+ )?errors?|\bfailed\b(?!=0\b)|exit (?:code|status):? [1-9]'
    marks: done
    priority: 55
    samples:
      - 'Best trial: 4'
      - 'Best params: {width: 309}'
      - 'Best hyperparameters: {width: 309}'
      - 'best: trial 4'
      - 'succeeded on attempt 2'
      - 'Best is trial 4 with value 0.14'
      - 'python exited with 0'
      - '2025-03-11 04:22:41,120 INFO training finished'
      - 'Training completed. Best accuracy 0.93'
      - 'Done!'
      - 'job exit code: 0'
      - '2025-03-11 04:22:41,120 Done'
      - 'Normal termination of simulation'
      - 'End training.'
      - 'End of training'
      - '[launch.py:351:main] Process 4711 exits successfully.'
      - 'training_finished'
      - 'Job ended with status 0'
      - '=== job ended Tue Mar 11 04:22:41 UTC 2025, status 0 ==='
      - '04:22:41 INFO done training'
      - 'Training time 1:02:11'
      - 'finished rows=320 failed=0'
      - '[nightly] exit status 0'
    near_misses:
      - 'finished rows=320 failed=2'
      - 'done shard=3'
      - 'Job finished with errors'
      - '==== 1 failed, 11 passed in 2.45s ===='
      - 'Loading done.'

  - id: life.tests-passed
    source: pytest's last line
    literal: ' passed'
    nearby: true
    match: '^(?:=+ )?\d+ passed(?:, \d+ (?:skipped|warnings?|deselected|xfailed|xpassed|rerun))* in \d'
    role: success
    marks: done
    priority: 55
    samples:
      - '======== 12 passed, 1 skipped in 2.45s ========'
      - '1 passed, 48 deselected in 0.36s'
    near_misses:
      - '======== 1 failed, 12 passed in 2.45s ========'

  - id: life.several-tests-failed
    source: pytest's last line
    literal: ' failed'
    nearby: true
    match: '^(?:=+ )?(?:[2-9]|\d\d+) failed\b.* in \d'
    facts: {several_tests_failed: 'yes'}
    samples: ['======== 2 failed, 12 passed in 2.45s ========']
    near_misses: ['======== 1 failed, 12 passed in 2.45s ========']

  - id: life.event-reported
    source: structured logs, whose events are named like this
    literal: [_done, _finished, _complete, ' done ']
    nearby: true
    match: '^(?:task|step|epoch|batch|trial|shard|file|sample|request)_(?:done|finished|completed?)\b|^(?!rank|worker|node|process)(\w+) done \1=\d'
    marks: work
    samples:
      - 'task_done'
      - 'epoch_finished epoch=2'
      - 'shard_completed'
      - 'segment done segment=4 errors=0'
    near_misses:
      - 'worker done worker=2'

  - id: life.shutting-down
    source: uvicorn server.py; vLLM engine/core.py; Triton server main.cc; gunicorn arbiter.py
    literal: ['Shutting down', 'Shutdown initiated', 'Stopped server', 'Waiting for in-flight']
    nearby: true
    match: '(?:INFO\b.{0,60}|^)(?:Shutting down(?: FastAPI HTTP server\.|: Master)?$|Shutdown initiated|Stopped server$)|Waiting for in-flight requests to complete'
    marks: shutdown
    samples:
      - 'INFO: Shutting down'
      - 'INFO 04-27 20:23:21 [core.py:1210] Shutdown initiated (timeout=0)'
      - 'Stopped server'
      - 'I0311 04:22:41.118204 1 server.cc:305] Waiting for in-flight requests to complete.'
    near_misses:
      - 'Shutting down the profiler failed'

  - id: life.teardown
    source: what trackers, launchers and servers print on their way out
    literal: ['wandb:', 'COMET ', 'shutdown', 'Finished server process', 'Terminating', 'Killing', 'closing signal',
              'cleaning up', 'cleanup', 'destroy', 'srun:', 'Abort COMPLETE']
    nearby: true
    match: '(?i)^wandb:|^COMET (?:INFO|WARNING)|(?:application|executor) shutdown|shutdown complete|Finished server process|\b(?:Terminating|Killing) (?:sub)?process|closing signal|\bcleaning up\b|\bcleanup\b|destroy_process_group|^srun:|Abort COMPLETE'
    marks: teardown
    samples:
      - 'wandb: Run summary:'
      - 'COMET INFO: Uploading metrics'
      - 'INFO: Waiting for application shutdown.'
      - 'INFO: Finished server process [4711]'
      - 'Terminating process 4712'
      - '[launch.py:316:sigkill_handler] Killing subprocess 4712'
      - 'Sending process 4712 closing signal SIGTERM'
      - 'Cleaning up workers'
      - 'Running cleanup'
      - 'destroy_process_group() was not called'
      - 'srun: Force Terminated job 12'
      - 'NCCL INFO comm 0x55 rank 1 nranks 2 - Abort COMPLETE'
    near_misses:
      - 'step 4 loss 0.3'

  - id: life.script-looks-at-the-clock
    source: GNU date and time, and bash's time
    literal: [real, user, 'sys ', ' 20']
    nearby: true
    match: '^(?:real|user|sys) \d+m[\d.,]+s$|^[\d.]+user [\d.]+system |^[A-Z][a-z]{2} [A-Z][a-z]{2} \d\d? [\d:]{8} (?:[AP]M )?[A-Z+\d-]{3,5} 20\d\d$'
    marks: teardown
    samples: [real 4m2.120s, user 3m1.000s, sys 0m2.000s, 'Tue Mar 11 04:22:41 UTC 2025']

  - id: life.start
    source: the first lines of launchers and servers
    literal: ['nohup: ', 'OMP_NUM_THREADS', 'API server version', 'startup time', 'Tracking run', 'cmd = ']
    nearby: true
    match: '^nohup: ignoring input|Setting OMP_NUM_THREADS environment variable for each process|vLLM API server version|ComfyUI startup time|^wandb: Tracking run with|runner\.py:\d+:main\] cmd = '
    marks: start
    priority: 60
    samples:
      - 'nohup: ignoring input'
      - 'Setting OMP_NUM_THREADS environment variable for each process to be 1 in default'
      - 'INFO 03-11 04:22:41 [api_server.py:1034] vLLM API server version 0.8.5'
      - '** ComfyUI startup time: 2025-03-11 04:22:41'
      - 'wandb: Tracking run with wandb version 0.19.1'
      - '[2025-03-11 04:22:41,120] [INFO] [runner.py:607:main] cmd = python -m deepspeed.launcher.launch'
    near_misses:
      - 'export OMP_NUM_THREADS=4'

  - id: life.tries-again
    source: shell scripts that start a job again
    literal: [retrying, trying, restarting, relaunching, rerun, requeu, attempt]
    nearby: true
    match: '(?i)\b(?:failed|crashed|died|exited)\b.{0,40}\b(?:retrying|trying (?:again|another|the next)|restarting|relaunching)\b|^\W{0,6}(?:relaunching|rerunning|rerun)\b|\brequeue?ing$|^\W{0,6}(?:starting )?attempt #?(?!1\b)\d\d?(?:(?:/| of )\d\d?)?\W{0,6}$'
    marks: start
    samples:
      - 'the launch failed, trying the next port'
      - 'training crashed; restarting'
      - 'run exited with 1, relaunching'
      - 'it failed, retrying'
      - '--- rerun with fewer tasks'
      - 'preempted, requeueing'
      - '== attempt 2/3 =='
    near_misses:
      - 'attempt 2 failed'

  - id: life.gpu-in-use
    source: llama.cpp llama-model.cpp; TensorFlow gpu_device.cc; Lightning setup.py; vLLM and ComfyUI
    literal: ['layers to GPU', 'Created device /', 'Created TensorFlow device', '(cuda), used: True', 'Device: cuda:',
              'Using device: cuda', 'GPU KV cache size']
    match: 'offloaded [1-9]\d*/\d+ layers to GPU|Created (?:TensorFlow )?device \(?/\S*GPU:\d|\(cuda\), used: True|(?:^|\] )Device: cuda:\d|Using device: cuda\b|GPU KV cache size: \d'
    marks: gpu-in-use
    samples:
      - 'load_tensors: offloaded 33/33 layers to GPU'
      - 'Created device /job:localhost/replica:0/task:0/device:GPU:0 with 22000 MB memory'
      - 'Created TensorFlow device (/device:GPU:0 with 7000 MB memory)'
      - 'GPU available: True (cuda), used: True'
      - 'Device: cuda:0 NVIDIA GeForce RTX 4090 : cudaMallocAsync'
      - 'Using device: cuda'
      - 'INFO 03-11 04:22:41 GPU KV cache size: 120,000 tokens'
    near_misses:
      - 'load_tensors: offloaded 0/33 layers to GPU'

  - id: life.gpu-at-work
    source: NVIDIA/nccl src/init.cc; torchvision references/classification/utils.py; PyTorch's printed tensors
    literal: ['Init COMPLETE', 'max mem: ', "device='cuda:"]
    nearby: true
    match: 'NCCL INFO .* - Init COMPLETE|\bmax mem: [1-9]|\], device=''cuda:\d'
    marks: gpu-in-use
    samples:
      - 'node01:811:840 [0] NCCL INFO comm 0x55 rank 0 nranks 1 cudaDev 0 busId ca000 - Init COMPLETE'
      - 'Test: [20/200] eta: 0:00:03 time: 0.3905 max mem: 17330'
      - "tensor([1, 2], device='cuda:0')"
    near_misses:
      - 'Test: [20/200] eta: 0:00:03 time: 0.3905 max mem: 0'

  - id: life.logged-error
    source: the ERROR and CRITICAL levels of logging libraries
    literal: ['ERROR', 'CRITICAL', 'E0', 'E1', 'E 20']
    nearby: true
    match: '^(?=(?:.{0,80}?\[[Rr]ank[ :=]?(?<rank>\d+)\])?)(?&logged_error)'
    unless: '(?&not_fatal)|(?i:cuda|cudnn|nccl|nvidia|\bgpus?\b)'
    priority: 0
    role: symptom
    causes: {program.exception: 50}
    samples:
      - '2025-03-11 04:22:41 | ERROR | app.client:query:113 - The model gave no answer'
      - 'E0311 04:22:41 MainThread] the manifest lists no clips'
      - 'E1011 04:22:41 MainThread] the manifest lists no clips'
      - 'E 2025-03-11 04:22:41,120 MainThread] the manifest lists no clips'
      - '[fetch] ERROR the manifest lists no clips'
      - 'CRITICAL:root:the manifest lists no clips'
      - 'ERROR 03-11 04:22:41 [client.py:113] The model gave no answer'
    near_misses:
      - '2025-03-11 04:22:41 INFO mean ERROR 0.12 on the test set'
      - '2025-03-11 04:22:41 ERROR CUDA unavailable, falling back to CPU'

  - id: life.logged-end
    source: the handler around a whole program
    literal: [abort, abandoned, giving up, cannot continue, exiting]
    nearby: true
    match: '^(?=(?:.{0,80}?\[[Rr]ank[ :=]?(?<rank>\d+)\])?)(?=(?&logged_error)).*?(?i:(?:run|job|training|pipeline)[ _](?:aborted|abandoned)|\baborting\b|\bgiving up\b|\bcannot continue\b|\bexiting\b)'
    unless: '(?&not_fatal)|(?i:cuda|cudnn|nccl|nvidia|\bgpus?\b)'
    priority: 3
    role: symptom
    causes: {program.exception: 60}
    samples:
      - '[ERROR] run_aborted: the store is not readable'
      - '2025-03-11 04:22:41 CRITICAL cannot continue without a vocabulary'
      - 'ERROR:root:no shard is left, giving up'
      - 'ERROR:root:no shard is left, exiting'
      - 'ERROR:root:run abandoned: no shard is left'

  - id: life.plain-error
    source: the last lines of scripts
    literal: ['error: ', 'FATAL: ', ' failed', '[Errno ', 'curl: (']
    nearby: true
    match: '^(?:\[Errno \d+\]|curl: \(\d+\)) [A-Z].*|^(?:ERROR|Error|FATAL): (?!(?i:none|null|no error|success|nan)\b)(?:[A-Za-z''"`]|\[(?:Errno|WinError) \d).*|^\W{0,8}(?i:(?:training|evaluation|inference|experiment|pipeline|job) failed)(?:[!.:]|$| with ).*'
    unless: '(?&not_fatal)|pip''s dependency|has requirement|which is (?:incompatible|not installed)|(?i:cuda|cudnn|nccl|nvidia|gpu|device|driver|kernel|memory|vram)'
    priority: 2
    role: symptom
    causes: {program.exception: 50}
    samples:
      - 'ERROR: the manifest lists no clips'
      - 'FATAL: the container cannot be created'
      - 'Training failed!'
      - '[Errno 13] Permission denied: ''/out.pkl'''
      - 'curl: (7) Failed to connect to localhost port 8000'
    near_misses:
      - 'Error: the device gave no answer'
      - 'Job failed tests: 0'

  - id: life.handlers-words
    source: the handler around a whole program, which prints the exception's text
    literal: [error, exception, went wrong, crashed, failed, aborting]
    nearby: true
    match: '(?i)^[^\w\s"''{|#>*+-]{0,8} ?(?:(?:an? )?(?:(?:unexpected|unhandled|unknown|fatal|critical) (?:error|exception)(?: occurred)?|(?:error|exception) occurred)(?: (?:during|while|in|when) [\w -]{1,40})?|error (?:during|while|in) (?:the )?(?:training|evaluation|inference|execution|main)\b[\w ]{0,20}|something went wrong|(?:training|run|job) crashed|run failed|aborting|(?<=\W )error): [A-Za-z''"`\[(].*|^(?-i:ERROR) [:-] [a-z]+ [a-z].{8}'
    unless: '(?&not_fatal)|(?i:cuda|cudnn|nccl|nvidia|gpu|device|driver|kernel|memory|vram)'
    priority: 2
    role: symptom
    causes: {program.exception: 50}
    samples: ['An error occurred: the manifest lists no clips', 'Unexpected error: no clips', 'Exception occurred while saving: no such run',
              'Something went wrong: no clips', 'Training crashed: no clips', 'Run failed: no clips', 'Aborting: no clips',
              '[!] Error: no clips', 'ERROR - the manifest lists no clips']
    near_misses: ['Error during training: 0.12', 'print("An error occurred: no clips")']

  - id: life.logged-gpu-error
    source: the ERROR and CRITICAL levels of logging libraries
    literal: [ERROR]
    nearby: true
    match: '^(?=(?&logged_error)).*?(?i:cuda|cudnn|nccl|nvidia|\bgpus?\b)'
    unless: '(?&not_fatal)'
    priority: 0
    role: symptom
    samples:
      - '2025-03-11 04:22:41 ERROR the worker on GPU 2 gave no answer'

  - id: life.test-passed
    source: pytest's lines for tests that did not fail, whose names and reasons may quote any error
    literal: [' PASSED', ' SKIPPED', 'SKIPPED [', ' XFAIL']
    nearby: true
    match: '::\S.* (?:PASSED|SKIPPED|XFAIL)(?: \(.*\))?(?: \[ ?\d+%\])?$|^(?:SKIPPED \[\d+\]|XFAIL) \S+\.py'
    priority: 200
    role: ignore
    samples:
      - 'test_io.py::test_retry[CUDA out of memory. Tried to allocate 2.00 GiB] PASSED [ 33%]'
      - 'test_io.py::test_gpu SKIPPED (No CUDA GPUs are available) [100%]'
      - 'SKIPPED [1] test_io.py:4: No CUDA GPUs are available'
      - 'test_io.py::test_big XFAIL (CUDA error: out of memory)'
    near_misses:
      - 'test_io.py::test_big FAILED [ 50%]'

  - id: life.complaint
    source: what programs print before they exit on purpose
    literal: ['no ', 'not ', "n't ", cannot, unable, missing, invalid, 'bad ', unknown, wrong, fail, error, 'too ', must,
              expected, diverged, negative, exceed, abort, empty, mismatch, denied, unsupported, corrupt, stopping, giving up, out of,
              illegal, overflow, unstable, insufficient, fatal, truncated, is nan, is inf]
    nearby: true
    match: '(?i)(?:\b(?:no|not|cannot|unable|missing|invalid|bad|unknown|wrong|fail(?:s|ed|ure)?|error|too|must|(?:un)?expected|diverged|negative|exceed(?:s|ed)|abort(?:ing|ed)?|empty|mismatch|denied|unsupported|corrupt(?:ed)?|stopping|giving up|out of [a-z]+|illegal|overflow|unstable|insufficient|fatal|truncated|is nan|is inf)\b|(?-i:[a-z]Error\()|n''t )'
    unless: '(?&not_fatal)|^[-+#{|]{1,2} |=.*=|(?i:\b(?:loss|errors?|err)[ :=]+\d|error rate|\bnote:|from scratch|may or may not see|\bno errors?\b|^\s*(?:\S+ ){0,3}error$)'
    marks: complaint
    priority: 0
    samples: [the manifest has no audio column, the deck is not there, the grid doesn't fit, cannot read the deck, unable to go on,
              missing forcing file, invalid grid, 'bad tile 4', unknown solver, wrong count of tasks, the solve failed,
              Error in routine davcio, the step is too large, nx must be even, expected 4 columns, '*** solution diverged',
              negative density, the grid exceeds the limit, aborting, the list is empty, grid mismatch, access denied,
              unsupported scheme, stopping here, giving up, lookup out of bounds, illegal option, overflow in the table, unstable step,
              insufficient workspace, '*** FATAL (task 1): record 9', the record is truncated, the energy is NaN, the residual is inf,
              'task 2: KeyError(9)', corrupt restart file, '[Errno 2] No such file or directory']
    near_misses:
      - 'iter 4 L2 error 9.46e-01'
      - 'iter max error'
      - 'No checkpoint found, training from scratch'
      - 'WARNING: the cache is not there'
