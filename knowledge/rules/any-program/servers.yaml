# What servers say when they cannot start.
rules:
  - id: server.port-taken
    source: python/cpython Lib/asyncio/base_events.py, golang/go net, pallets/werkzeug, ggml-org/llama.cpp
    literal: [attempting to bind on address, 'bind: address already in use', 'bind: Only one usage of each',
              is in use by another program, Address already in use, couldn't bind HTTP server socket]
    match: 'attempting to bind on address.*(?i:already in use|only one usage)|listen tcp \S+ bind: |^Port \d+ is in use|^Address already in use$|couldn''t bind HTTP'
    unless: '(?&passed_over)'
    role: error
    fatal: true
    priority: 56
    causes: {distributed.network: 80, program.exception: 15}
    summary: The server's port is taken, usually by a copy of it that still runs.
    detail: The GPU is not at fault.
    actions:
      - text: Stop the process that holds the port, which this lists, or start the server on another port.
        command: ss -ltnp
    samples:
      - "ERROR: [Errno 98] error while attempting to bind on address ('0.0.0.0', 8000): address already in use"
      - 'Error: listen tcp 127.0.0.1:11434: bind: address already in use'
      - 'Error: listen tcp 127.0.0.1:11434: bind: Only one usage of each socket address is normally permitted.'
      - 'Address already in use'
      - 'Port 5000 is in use by another program. Either identify and stop that program, or start the server with a different port.'
      - "main: couldn't bind HTTP server socket, hostname: 127.0.0.1, port: 8080"
