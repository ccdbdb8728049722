# Ray.
rules:
  - id: ray.memory-monitor
    source: ray-project/ray
    literal: [killed due to memory pressure, due to the node running low on memory, RayOutOfMemoryError]
    unless: '\b0 Workers \(tasks / actors\) killed|\braise\b'
    role: error
    causes: {memory.host: 98}
    summary: 'Ray killed a worker because the node''s RAM, not GPU memory, ran low.'
    actions:
      - text: Run fewer tasks or actors on a node at once (raise num_cpus for each), or give the node more memory.
    samples:
      - 'node_manager.cc:3069: 2 Workers (tasks / actors) killed due to memory pressure (OOM), 0 Workers crashed due to other reasons at node'
      - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'

  - id: ray.memory-advice
    source: ray-project/ray
    literal: [how to address the out of memory issue, To adjust the kill threshold]
    unless: 'killed due to'
    role: ignore
    samples:
      - 'Refer to the documentation on how to address the out of memory issue: see the page on memory.'

  - id: ray.worker-died
    source: ray-project/ray
    literal: [A worker died or was killed while executing, Worker unexpectedly exits with a connection error,
              because its worker process has died, 'WorkerCrashedError:']
    role: echo
    causes: {memory.host: 48, program.host-crash: 15, memory.device: 10}
    samples:
      - 'A worker died or was killed while executing a task by an unexpected system error. Worker exit type: SYSTEM_ERROR Worker exit detail: Worker unexpectedly exits with a connection error code 2. End of file.'

  - id: ray.task-failed
    source: ray-project/ray
    literal: [RayTaskError, RayActorError, ActorDiedError, ActorUnavailableError]
    match: '(?:RayTaskError(?:\(\w+\))?|RayActorError|Actor(?:Died|Unavailable)Error): '
    role: echo
    priority: 15
    samples:
      - 'ray.exceptions.RayTaskError(KeyError): ray::Trainer.step() (pid=4120, ip=10.4.0.12)'
      - 'ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.'

  - id: ray.node-died
    source: ray-project/ray
    literal: [has been marked dead because, because its node has died, Raylet is terminated, 'NodeDiedError:',
              'LocalRayletDiedError:']
    role: victim
    causes: {memory.host: 30, distributed.network: 30, job.stopped: 25}
    samples:
      - 'The node with node id: 7c1e and address: 10.4.0.12 has been marked dead because the detector has missed too many heartbeats from it.'

  - id: ray.head-unreachable
    source: ray-project/ray
    literal: [Failed to connect to GCS, Unable to connect to GCS, Timed out while waiting for GCS]
    unless: '(?i)\bretry|\bwarn| W \d'
    role: error
    causes: {distributed.network: 80, memory.host: 8}
    actions:
      - text: Start the head node (ray start --head), and open its port, 6379 by default. This tests it.
        command: ray status
    samples:
      - 'gcs_rpc_client.h:552: Failed to connect to GCS within 60 seconds.'

  - id: ray.no-gpu-resources
    source: ray-project/ray
    literal: [No available node types can fulfill resource request, cannot be scheduled right now,
              Total available GPUs]
    match: '(?:fulfill resource request|cannot be scheduled right now).{0,200}GPU|Total available GPUs [\d.]+ is less than'
    role: symptom
    causes: {setup.no-device: 70, setup.device-index: 20}
    summary: The job asks Ray for more GPUs than the cluster has free.
    actions:
      - if: message == *node:*
        text: With vLLM, set VLLM_HOST_IP on each node to the address that Ray shows for it.
      - text: >-
          Ask for no more GPUs than Ray has free, or start Ray with the right --num-gpus on each node. This shows both.
        command: ray status
    samples:
      - 'Error: No available node types can fulfill resource request {''GPU'': 4.0, ''CPU'': 1.0}.'

  - id: ray.object-store-full
    source: ray-project/ray
    literal: 'ObjectStoreFullError:'
    role: error
    causes: {memory.host: 65, setup.shared-memory: 30}
    actions:
      - text: Raise object_store_memory in ray.init, with a /dev/shm that is at least as large (--shm-size in Docker).
    samples:
      - 'ray.exceptions.ObjectStoreFullError: Failed to put object 7c1e in object store because it is full.'

  - id: ray.small-shm
    source: ray-project/ray
    literal: [object store is using /tmp instead of /dev/shm, instead of /dev/shm because /dev/shm has only]
    role: warning
    causes: {setup.shared-memory: 45}
    reason: '/dev/shm is small, so Ray keeps its objects on disk. That is slow but works.'
    samples:
      - 'WARNING: The object store is using /tmp instead of /dev/shm because /dev/shm has only 67108864 bytes available.'

  - id: ray.channel-timeout
    source: ray-project/ray
    literal: 'RayChannelTimeoutError:'
    role: victim
    causes: {distributed.desync: 50, distributed.network: 30}
    actions:
      - text: If a step is only slow, wait longer; set this on every node before ray start.
        command: export RAY_CGRAPH_get_timeout=600
      - if: calls == *vllm/*
        text: On one machine, leave Ray out with --distributed-executor-backend mp.
    samples:
      - 'ray.exceptions.RayChannelTimeoutError: System error: Timed out waiting for object available to read.'

  - id: ray.metrics-notice
    source: ray-project/ray
    literal: [Failed to establish connection to the metrics exporter agent, Failed to start the dashboard,
              Failed to export metrics to the metrics agent]
    role: harmless
    reason: 'Only Ray''s dashboard or metrics are affected; tasks run as usual.'
    samples:
      - 'Failed to establish connection to the metrics exporter agent. Metrics will not be exported.'

  - id: ray.raylet-unreachable
    source: public reports
    literal: Unable to register worker with raylet
    role: symptom
    causes: {setup.limit: 45, distributed.network: 25, memory.host: 12}
    samples:
      - 'core_worker.cc:496: Failed to register worker to Raylet: IOError: [RayletClient] Unable to register worker with raylet. End of file'

  - id: ray.socket-path
    source: public reports
    literal: AF_UNIX path length cannot exceed
    match: 'Error: '
    role: error
    causes: {program.exception: 85, setup.limit: 12}
    summary: The path of Ray's temporary folder is too long for a socket.
    actions:
      - text: Give Ray a short one.
        command: export RAY_TMPDIR=/tmp/ray
    samples:
      - 'OSError: AF_UNIX path length cannot exceed 107 bytes: ''/scratch/long/ray/session/sockets/plasma_store'''

  - id: ray.version-mismatch
    source: public reports
    literal: 'Version mismatch: The cluster was started with'
    match: 'Error: '
    role: error
    causes: {setup.package: 95}
    summary: This process has another Ray or Python than the cluster.
    actions:
      - text: >-
          Install the same versions of Ray and Python on every node; if the cluster is left over from an earlier job,
          stop it.
        command: ray stop --force
    samples:
      - 'RuntimeError: Version mismatch: The cluster was started with:'

  - id: ray.tune-interrupted
    source: ray-project/ray python/ray/tune/tune.py
    literal: [ending Ray Tune run, 'Experiment has been interrupted, but']
    match: '\bWARNING\b'
    role: echo
    priority: 5
    causes: {job.stopped: 92}
    summary: The search was interrupted, as by Ctrl-C.
    actions:
      - text: Resume it from its saved state, with Tuner.restore() or the argument that Ray's last message names.
    samples:
      - '2025-03-11 04:22:41,120 WARNING tune.py:219 -- Stop signal received (e.g. via SIGINT/Ctrl+C), ending Ray Tune run.'
      - '2025-03-11 04:22:41,120 WARNING tune.py:783 -- Experiment has been interrupted, but the most recent state was saved.'
