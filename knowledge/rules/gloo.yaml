# Gloo.
rules:
  - id: gloo.peer-closed
    source: pytorch/gloo
    literal: [Connection closed by peer, 'Read error [', 'Socket closed [', Socket unexpectedly closed, 'writev [',
              Application timeout caused pair closure]
    match: '(?:Connection closed by peer|Read error|Socket (?:unexpectedly )?closed|writev) \[|caused pair closure'
    role: victim
    causes: {program.exception: 35, distributed.network: 20, memory.host: 12, distributed.desync: 10}
    samples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.0.12]:40211'

  - id: gloo.tls-peer-lost
    source: pytorch/gloo gloo/transport/tcp/tls/pair.cc
    literal: ['SSL_read [', 'SSL_write [']
    match: 'pair\.cc:\d+\] SSL_(?:read|write) \['
    role: victim
    causes: {program.exception: 35, distributed.network: 25, memory.host: 12}
    samples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/tls/pair.cc:183] SSL_read [10.4.0.12]:40211 failed: ssl error: 5, errno = Connection reset by peer'
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/tls/pair.cc:110] SSL_write [10.4.0.12]:40211 failed: ssl error: 5, errno = Broken pipe'

  - id: gloo.ibverbs-timeout
    source: pytorch/gloo gloo/transport/ibverbs/buffer.cc
    literal: ['] Read timeout LID', '] Send timeout LID', Timeout waiting for memory region]
    role: victim
    causes: {distributed.desync: 55, distributed.network: 30}
    samples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/ibverbs/buffer.cc:94] Read timeout LID: 12 QPN: 411 PSN: 7'
      - 'RuntimeError: [../third_party/gloo/gloo/transport/ibverbs/buffer.cc:144] Send timeout LID: 12 QPN: 411 PSN: 7'
      - 'RuntimeError: [../third_party/gloo/gloo/transport/ibverbs/pair.cc:264] Timeout waiting for memory region from LID: 12 QPN: 411 PSN: 7'

  - id: gloo.peers
    source: pytorch/gloo gloo/transport/tcp/context.cc
    literal: Expected number of connected peer
    match: 'Expected number of connected peer(?:s| ranks) is ?: (?<peers>\d+)'
    facts: {peer_ranks: '{peers}'}
    samples:
      - text: '[Gloo] Rank 0 is connected to 2 peer ranks. Expected number of connected peer ranks is : 2'
        facts: {peer_ranks: '2'}

  - id: gloo.timeout
    source: pytorch/gloo
    literal: [operation to complete, 'Read timeout [', 'Write timeout [', Wait timeout for key]
    match: 'Timed out waiting \d+ms for (?:recv|send) operation|(?:Read|Write) timeout \[|Wait timeout for key'
    role: victim
    causes: {distributed.desync: 62, distributed.network: 22}
    samples:
      - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'

  - id: gloo.connect-failed
    source: pytorch/gloo
    literal: [connectFullMesh failed, 'Connect timeout [', 'connect [', 'timed out connecting:']
    match: 'connectFullMesh failed|Connect timeout \[|pair\.cc:\d+\] connect \[|timed out connecting: SO_ERROR'
    unless: 'Connection closed by peer|willRetry=1'
    role: error
    priority: 52
    causes: {distributed.network: 90, program.exception: 5}
    summary: Gloo could not connect the ranks. It takes the address that the host name resolves to, which other nodes may not reach.
    actions:
      - text: Name the interface that all nodes share (ip -br addr lists them), on every node.
        command: export NCCL_SOCKET_IFNAME=eth0 GLOO_SOCKET_IFNAME=eth0
    samples:
      - 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'

  - id: gloo.no-address
    source: pytorch/gloo
    literal: [Unable to find address for, Unable to find interface for, unsupported gloo device,
              ss1.ss_family == ss2.ss_family]
    role: error
    causes: {distributed.network: 96}
    actions:
      - text: Name the interface that all nodes share (ip -br addr lists them), on every node.
        command: export NCCL_SOCKET_IFNAME=eth0 GLOO_SOCKET_IFNAME=eth0
    samples:
      - 'RuntimeError: [enforce fail at ../third_party/gloo/gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth0'

  - id: gloo.size-mismatch
    source: pytorch/gloo
    literal: op.preamble.length <= op.nbytes
    match: 'op\.nbytes(?:\. (?<too_much>\d+) vs (?<expected_bytes>\d+))?'
    role: error
    causes: {distributed.desync: 95}
    summary: The ranks passed tensors of different sizes to one collective.
    detail: The rank that aborted was sent more than it expected, so either its tensor is too small or its neighbour's too large.
    actions:
      - text: >-
          Make every rank run the same collectives in the same order: no all_reduce, barrier or skipped step that only some ranks take.
          Pad tensors of uneven size before all_gather, or use all_gather_object.
      - text: Have PyTorch name the rank and the call that differ.
        command: export TORCH_DISTRIBUTED_DEBUG=DETAIL
    samples:
      - 'what(): [enforce fail at ../third_party/gloo/gloo/transport/tcp/pair.cc:446] op.preamble.length <= op.nbytes. 4096 vs 8'

  - id: gloo.loopback
    source: pytorch/pytorch
    literal: Unable to resolve hostname to a (local) address
    role: warning
    causes: {distributed.network: 45}
    reason: Gloo uses the loopback address, which is fine on one node.
    samples:
      - '[W ProcessGroupGloo.cpp:751] Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.'
