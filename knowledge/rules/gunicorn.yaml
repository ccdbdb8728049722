# Gunicorn's master, which replaces a worker that has died.
rules:
  - id: gunicorn.worker-killed
    source: benoitc/gunicorn gunicorn/arbiter.py
    literal: was sent SIGKILL! Perhaps
    role: echo
    causes: {memory.host: 55, job.hung: 20, job.stopped: 15}
    summary: A worker was killed with SIGKILL, most often because host memory (not GPU memory) ran out.
    samples:
      - '[2025-03-11 04:22:41 +0000] [40] [ERROR] Worker (pid:52) was sent SIGKILL! Perhaps out of memory?'

  - id: gunicorn.killed-by-master
    source: benoitc/gunicorn gunicorn/arbiter.py
    literal: was sent SIGKILL! Perhaps
    after: '\] Handling signal: (?:int|term|quit)$|\] WORKER TIMEOUT'
    within: 12
    role: ignore
    priority: 55
    samples:
      - "[40] [INFO] Handling signal: term\n[40] [ERROR] Worker (pid:52) was sent SIGKILL! Perhaps out of memory?"

  - id: gunicorn.worker-timed-out
    source: benoitc/gunicorn gunicorn/arbiter.py
    literal: 'WORKER TIMEOUT (pid'
    role: symptom
    causes: {job.hung: 70, program.exception: 15}
    summary: A worker was busy for longer than Gunicorn allows, 30 seconds by default, and was ended.
    actions:
      - text: If it was loading a model or answering a long request, raise the limit.
        command: gunicorn --timeout 600 ...
    samples:
      - '[2025-03-11 04:22:41 +0000] [40] [CRITICAL] WORKER TIMEOUT (pid:52)'
