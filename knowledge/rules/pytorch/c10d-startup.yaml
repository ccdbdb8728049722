# PyTorch's store and rendezvous, through which ranks find each other.
rules:
  - id: c10d.address-in-use
    source: pytorch/pytorch
    literal: [Address already in use, EADDRINUSE]
    match: '(?:Error|Exception): .{0,300}(?:[Aa]ddress already in use|EADDRINUSE)'
    unless: 'attempting to bind on'
    role: error
    priority: 55
    causes: {distributed.network: 96}
    summary: The port is taken, usually by another job or by what is left of the last one.
    actions:
      - text: Stop the leftover processes, or take another port (--master_port, --main_process_port or MASTER_PORT).
        command: ss -ltnp
    samples:
      - 'RuntimeError: Address already in use'
      - 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: 0, code: -98, name: EADDRINUSE, message: address already in use'

  - id: c10d.bind-attempt
    source: pytorch/pytorch
    literal: [The server socket has failed to bind, 'The server socket has failed to listen on [']
    unless: 'Error: '
    role: warning
    causes: {distributed.network: 60}
    reason: PyTorch tries each local address in turn, and with some rendezvous settings another process already serves the port.
    samples:
      - '[W socket.cpp:436] [c10d] The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).'

  - id: c10d.cannot-listen
    source: pytorch/pytorch
    literal: failed to listen on any local network address
    match: 'Error: The server socket'
    role: error
    causes: {distributed.network: 92}
    samples:
      - 'RuntimeError: The server socket has failed to listen on any local network address.'

  - id: c10d.cannot-listen-log
    source: pytorch/pytorch
    literal: failed to listen on any local network address
    role: warning
    priority: 48
    causes: {distributed.network: 70}
    reason: The process goes on as a client if another one already serves the port.
    samples:
      - '[E socket.cpp:472] [c10d] The server socket has failed to listen on any local network address.'

  - id: c10d.connect-timeout
    source: pytorch/pytorch
    literal: [client socket has timed out after, failed to connect to any network address, connect() timed out,
              TCP client failed to connect/validate]
    unless: 'retrying'
    role: error
    causes: {distributed.network: 92, program.exception: 4}
    summary: 'This rank could not reach the job''s main node.'
    actions:
      - text: >-
          Set MASTER_ADDR (or --rdzv_endpoint) to an address of the first node that the others can reach, and open its
          port. This tests it while the job starts.
        command: nc -vz $MASTER_ADDR $MASTER_PORT
      - text: >-
          Check that the first node's process started, and that its name does not resolve to 127.0.0.1 or 127.0.1.1
          there.
    samples:
      - '[E socket.cpp:860] [c10d] The client socket has timed out after 900s while trying to connect to (gpu01, 29500).'
      - 'RuntimeError: connect() timed out.'

  - id: c10d.connect-attempt
    source: pytorch/pytorch
    literal: ['The client socket has failed to connect to [', network addresses of (,
              TCP client failed to connect/validate]
    unless: 'Error: |timed out after'
    role: warning
    causes: {distributed.network: 35}
    reason: PyTorch tries each address of the main node in turn; one failed attempt is normal.
    samples:
      - '[W socket.cpp:663] [c10d] The client socket has failed to connect to [gpu01]:29500 (system error: 10049 - The requested address is not valid in its context.).'
      - '[W socket.cpp:601] [c10d] The IPv6 network addresses of (gpu01, 29500) cannot be retrieved (gai error: -2 - Name or service not known).'

  - id: c10d.no-ipv6
    source: pytorch/pytorch
    literal: [Address family not supported by protocol, hostname of the client socket cannot be retrieved]
    match: '\[c10d\] The (?:(?:server|client) socket cannot be initialized|hostname of the client)'
    role: harmless
    priority: 55
    reason: IPv6 or reverse DNS is off here. PyTorch uses IPv4 addresses instead.
    samples:
      - '[W socket.cpp:426] [c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).'

  - id: c10d.ranks-missing
    source: pytorch/pytorch
    literal: [waiting for clients, Timed out initializing process group]
    match: 'Timed out after \d+ seconds waiting for clients|Timed out initializing process group'
    role: victim
    causes: {distributed.network: 55, distributed.desync: 30, program.exception: 8}
    summary: Not all ranks joined the job.
    actions:
      - text: Start as many processes as the world size says, all with the same address and port.
    samples:
      - 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 8/16 clients joined.'

  - id: c10d.store-awaits-clients
    source: pytorch/pytorch torch/csrc/distributed/c10d/TCPStore.cpp
    literal: seconds waiting for clients
    facts: {rank_awaits_others: '0'}
    samples: ['torch.distributed.DistStoreError: Timed out after 11 seconds waiting for clients. 2/3 clients joined.']

  - id: c10d.waiting-for-ranks
    source: pytorch/pytorch
    literal: Waiting in store based barrier
    role: warning
    causes: {distributed.network: 40, distributed.desync: 30}
    reason: Some ranks have not started yet.
    samples:
      - 'Waiting in store based barrier to initialize process group for rank: 0, key: store_based_barrier_key:1 (world_size=16, worker_count=8, timeout=0:30:00)'

  - id: c10d.unique-id-timeout
    source: pytorch/pytorch
    literal: retrieving ncclUniqueId from
    match: '\[(?<rank>\d+)\] is setting up NCCL communicator and retrieving ncclUniqueId from \[\d+\].{0,160}(?i:timeout|timed out)'
    role: victim
    priority: 55
    causes: {distributed.desync: 58, distributed.network: 22, program.exception: 12}
    summary: This rank waited in its first collective for another that never came, such as rank 0 still preparing data.
    samples:
      - 'RuntimeError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Socket Timeout'

  - id: c10d.unique-id-lost
    source: pytorch/pytorch
    literal: [retrieving ncclUniqueId from, retreiving ncclUniqueId from]
    match: '\[(?<rank>\d+)\] is setting up NCCL communicator'
    role: victim
    priority: 52
    causes: {program.exception: 40, distributed.network: 25, distributed.desync: 15, memory.host: 8}
    samples:
      - 'RuntimeError: [3] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Connection reset by peer'

  - id: c10d.store-timeout
    source: pytorch/pytorch
    literal: [Socket Timeout, wait timeout after, 'waitForInput: ']
    match: 'Error: Socket Timeout|wait timeout after \d+ms|waitForInput: (?:poll|socket)'
    role: victim
    causes: {distributed.desync: 45, distributed.network: 45}
    samples:
      - 'RuntimeError: Socket Timeout'
      - 'torch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0//cuda//0'

  # Gloo waits for each rank's address under that rank's number. Only in the default group is it the global one.
  - id: c10d.rank-never-joined
    source: pytorch/gloo gloo/transport/tcp/context.cc
    literal: 'keys: /default_pg/0//cpu//0/'
    match: 'wait timeout after \d+ms, keys: /default_pg/0//cpu//0/(?<culprit>\d+)$'
    role: victim
    priority: 55
    causes: {distributed.desync: 90, distributed.network: 8}
    summary: Rank {culprit} did not reach init_process_group before the others gave up.
    samples:
      - 'torch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0//cpu//0/3'

  - id: c10d.key-timeout
    source: pytorch/pytorch torch/csrc/distributed/c10d/TCPStore.cpp, FileStore.cpp, HashStore.cpp
    literal: ['Timeout waiting for key: ', barrier timeout after, 'Error: Wait timeout']
    match: 'Timeout waiting for key: \S+ after \d+ ms|barrier timeout after \d+ms, key|Error: Wait timeout$'
    role: victim
    causes: {distributed.desync: 55, distributed.network: 25}
    samples:
      - 'torch.distributed.DistStoreError: Timeout waiting for key: default_pg/0/1 after 300000 ms'
      - 'torch.distributed.DistStoreError: barrier timeout after 300000ms, key: /start'
      - 'RuntimeError: Wait timeout'

  - id: c10d.store-gone
    source: pytorch/pytorch torch/csrc/distributed/c10d/Utils.hpp, TCPStore.cpp
    literal: ['Failed to send, sent 0 bytes', recvValueWithTimeout failed on]
    role: victim
    causes: {program.exception: 30, distributed.network: 30, memory.host: 8, job.stopped: 8}
    samples:
      - 'torch.distributed.DistNetworkError: Failed to send, sent 0 bytes. Connection was likely closed. Did the remote server shutdown or crash?'
      - '[W TCPStore.cpp:138] [c10d] recvValueWithTimeout failed on SocketImpl(fd=41, addr=[gpu07]:40211, remote=[gpu01]:29500): Connection was likely closed'

  - id: c10d.store-lost
    source: pytorch/pytorch
    literal: [recvValue failed on, sendBytes failed on, recvVector failed on, 'failed to recv, got 0 bytes',
              'Failed to recv, got 0 bytes.', 'Error: Connection reset by peer', 'Error: Broken pipe',
              flag on TCPStore]
    role: victim
    causes: {program.exception: 30, distributed.network: 30, memory.host: 8, job.stopped: 8}
    samples:
      - '[W TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=41, addr=[gpu07]:40211, remote=[gpu01]:29500): failed to recv, got 0 bytes'
      - 'RuntimeError: Connection reset by peer'

  - id: c10d.network-error
    source: pytorch/pytorch
    literal: ['DistNetworkError:', 'DistStoreError:']
    role: symptom
    priority: 15
    causes: {distributed.network: 75}
    samples:
      - 'torch.distributed.DistNetworkError: Unknown error'

  - id: c10d.no-launcher
    source: pytorch/pytorch
    literal: [Error initializing torch.distributed using, Default process group has not been initialized,
              trying to initialize the default process group twice]
    unless: '\braise\b|^"'
    role: error
    causes: {program.exception: 75, distributed.network: 20}
    summary: The process group was not set up as the script expects.
    actions:
      - text: Start the script with a launcher, and call init_process_group() once before any collective.
        command: torchrun --nproc_per_node=gpu train.py
    samples:
      - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'

  - id: c10d.no-nccl
    source: pytorch/pytorch
    literal: 'Distributed package doesn''t have NCCL built in'
    unless: '\braise\b'
    role: error
    causes: {setup.cpu-only-build: 55, program.unsupported-op: 25, setup.library-missing: 18}
    summary: This PyTorch was built without NCCL, as all builds for Windows, macOS and the CPU are.
    actions:
      - text: 'Use backend="gloo", or a CUDA build on Linux or WSL.'
    samples:
      - 'RuntimeError: Distributed package doesn''t have NCCL built in'

  - id: c10d.no-gpus
    source: pytorch/pytorch
    literal: ProcessGroupNCCL is only supported with GPUs
    role: error
    causes: {setup.no-device: 80, driver.not-loaded: 10, driver.too-old: 8}
    samples:
      - 'ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'

  - id: c10d.no-libuv
    source: pytorch/pytorch
    literal: use_libuv was requested but PyTorch was
    role: error
    causes: {program.exception: 55, distributed.network: 25, setup.library-missing: 15}
    actions:
      - text: Use the older store.
        command: set USE_LIBUV=0
    samples:
      - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'

  - id: c10d.device-id
    source: pytorch/pytorch
    literal: is out of range. Please use a device index less than
    role: error
    causes: {setup.device-index: 95}
    samples:
      - 'ValueError: device_id cuda:2 is out of range. Please use a device index less than the number of accelerators available: 2.'
