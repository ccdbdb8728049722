causes:
  - id: distributed.network
    title: The ranks cannot reach each other
    retry: same-node
    explains: [distributed.desync]
    headlines:
      - if: saw == *in-use*
        text: The port that the ranks meet on is already taken.
      - text: The job's processes cannot reach each other over the network.
    details:
      - if: saw == *in-use*
        text: Another job, or what is left of an earlier one, is listening on it.
      - text: The usual reasons are a wrong interface or address, a firewall, or a fault in the InfiniBand or RoCE fabric.
    actions:
      - if: saw == *in-use*
        text: End what is left of the earlier run, or choose another port.
        command: torchrun --master-port 29511 ...
      - if: ['!os == windows', '!saw == *in-use*']
        text: On every node, name the interface that joins the nodes (see ip -br addr), not docker0 or lo.
        command: export NCCL_SOCKET_IFNAME=IFACE GLOO_SOCKET_IFNAME=IFACE
      - if: ['!os == windows', '!saw == *in-use*']
        text: >-
          While the job starts, check from another node that the first one answers. NCCL also uses random high ports, so
          open the firewall between the nodes.
        command: nc -zv $MASTER_ADDR $MASTER_PORT
      - if: [container == docker, '!container == kubernetes', '!saw == *in-use*']
        text: Start the containers with --network=host, and with --device=/dev/infiniband if you use it.
      - if: ['!os == windows', '!saw == *in-use*']
        text: >-
          Run once without InfiniBand. If that works, check the ports with ibstat, and NCCL_IB_HCA and
          NCCL_IB_GID_INDEX.
        command: NCCL_IB_DISABLE=1 NCCL_DEBUG=INFO COMMAND
      - text: >-
          Check that every rank has the same master address and port, and that the name resolves to an address the
          others can reach (127.0.0.1 on one machine).
      - text: 'Read the log of the rank that did not answer: if it had crashed, its error is the cause.'
    useless:
      - text: longer timeouts
      - text: a smaller batch
    page:
      why: >-
        Ranks first meet at one address and port, then connect to each other on interfaces that each picks for itself.
        That fails when a host name resolves to loopback, a rank picks a Docker bridge or VPN interface, a firewall
        blocks the random ports, or the port is taken. On InfiniBand and RoCE, a down port, a wrong GID or a flapping
        link ends transfers with completion errors, even hours into a job.
      confirm: >-
        The job works on one node and fails on two. NCCL_DEBUG=INFO shows the interface and address that each rank uses.
        Test the path with nc, and the fabric with ibstat, ib_write_bw or nccl-tests. Make sure that the peer was alive:
        a crashed rank also refuses and resets connections.
      fix: >-
        Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME, use a routable master address and a free port, and allow all TCP
        between the nodes. Give containers the host's network and RDMA devices. Select adapters with NCCL_IB_HCA. Report
        a link that keeps failing, and exclude its node.
      useless: >-
        A longer timeout does not make an unreachable address answer. Model and batch settings play no part.

  - id: distributed.p2p
    title: Peer-to-peer transfers between GPUs hang or corrupt data
    retry: futile
    explains: [distributed.desync, distributed.network]
    headlines:
      - text: Direct transfers between the GPUs (peer-to-peer) do not work on this machine.
    details:
      - if: gpu_name == *RTX 40*|*RTX 50*
        text: '{gpu_name} does not support peer-to-peer, so the program must go through host memory.'
      - text: The IOMMU or PCIe ACS usually gets in the way, or the cards do not support it.
    actions:
      - if: '!os == windows'
        text: Run with peer-to-peer off. If that works, it is confirmed, and you can go on that way at some cost in speed.
        command: NCCL_P2P_DISABLE=1 COMMAND
      - if: framework == vllm
        text: Turn off vLLM's own peer-to-peer reduction too.
        command: --disable-custom-all-reduce
      - if: ['!os == windows|wsl', '!framework == matlab']
        text: >-
          On bare metal, turn the IOMMU (VT-d, AMD-Vi) off in the BIOS, or boot with iommu=pt. Faults here show that it
          interferes.
        command: sudo dmesg | grep -E 'DMAR|AMD-Vi'
      - if: ['!os == windows|wsl', '!framework == matlab']
        text: If a bridge shows SrcValid+, turn ACS off in the BIOS.
        command: sudo lspci -vvv | grep ACSCtl
      - if: ['!checked', '!os == windows', '!framework == matlab']
        text: Test the copies between each pair of GPUs, and use the pairs that pass.
        command: gpuwhy check
      - if: os == windows
        text: Test each pair of GPUs with simpleP2P from the CUDA samples, and use the pairs that pass.
      - text: Update the driver and the BIOS, or turn peer access off in the program.
    useless:
      - text: longer timeouts
      - text: network settings
    page:
      why: >-
        GPUs in one machine write straight into each other's memory across PCIe or NVLink. An IOMMU that translates
        those addresses, or ACS that redirects them through the CPU, can drop the writes while the driver still reports
        peer access as possible. Some chipsets and virtual machines cannot route them, and recent GeForce cards do not
        offer it. The first collective then hangs with every GPU at 100%, or copies arrive as zeros.
      confirm: >-
        Each GPU works alone, two together hang, and NCCL_P2P_DISABLE=1 cures it. The CUDA sample simpleP2P fails its
        verification. The kernel log may have IO_PAGE_FAULT or DMAR faults for a GPU. nvidia-smi topo -m shows the path
        between each pair.
      fix: >-
        On bare metal, disable the IOMMU or set it to passthrough, and disable ACS on the PCIe switches. In a virtual
        machine the host must be set up for it. Update the driver. Where the platform cannot do it, keep
        NCCL_P2P_DISABLE=1, or NCCL_P2P_LEVEL=NVL to use only NVLink.
      useless: >-
        Longer timeouts, network interface settings and changes to the model.

  - id: distributed.desync
    title: The ranks disagree about a collective, or one is late
    retry: futile
    headlines:
      - if: [peer_left, rank]
        text: Rank {rank} left while the others still waited for it.
      - if: peer_left
        text: One rank left while the others still waited for it.
      - if: rank
        text: The ranks fell out of step, and rank {rank} is the odd one.
      - text: 'The ranks fell out of step: one did not join a collective, or called a different one.'
    details:
      - if: peer_left
        text: It most often had fewer batches than the others, or returned early from a branch or a handler of its own.
      - text: The ranks that report a timeout were only waiting. The one to look at is late, stuck or on another code path.
    actions:
      - if: [peer_left, stops_early]
        rank: 70
        text: >-
          Have all ranks stop together: share the early-stopping decision with a broadcast or an all-reduce of a flag, and
          let every rank leave the loop on it.
      - if: rank
        text: Read the last lines of rank {rank}'s own log, to see what it was doing while the others waited.
      - if: '!rank'
        text: Put all ranks' logs in one folder, and look for the rank that is silent or has an error of its own.
        command: gpuwhy logs/*
      - use: same-calls-on-all-ranks
      - if: [peer_left, framework == pytorch]
        text: If the data cannot be shared evenly, put the loop inside DDP's model.join(), which keeps a finished rank in step.
      - if: [framework == pytorch, '!os == windows', '!setting == TORCH_DISTRIBUTED_DEBUG=DETAIL',
             '!saw == c10d.collective-mismatch|c10d.barrier-in-check|flight.*|stack.*|calls.*']
        text: Have PyTorch name the rank and the call that differ.
        command: TORCH_DISTRIBUTED_DEBUG=DETAIL COMMAND
      - if: ['!framework == matlab', '!os == windows', '!saw == stack.*']
        use: look-at-hung-job
      - text: If one rank is only slow, because it saves or prepares data, raise the timeout or do that work beforehand.
    useless:
      - text: a longer timeout, unless a rank is only slow
      - text: reinstalling NCCL
    page:
      why: >-
        A collective ends only when every rank has called it, in the same order and with matching sizes. Uneven data, a
        branch taken on one rank, a batch skipped after an error, parameters unused on some ranks, or long work on rank
        0 leave the others waiting until a watchdog ends them. The ranks that report it are the healthy ones.
      confirm: >-
        Compare the ranks' last collectives: one with a lower sequence number, another operation or another size is the
        odd one, as is one that printed nothing. Stack dumps taken during the hang show it elsewhere in the code. If all
        ranks wait in the same collective, suspect the network or peer-to-peer instead.
      fix: >-
        Give all ranks the same number of steps, with drop_last or a join context. Take decisions to skip or stop
        together, by reducing a flag. Call collectives, including those inside metrics and sharded checkpoints, on every
        rank. Move long single-rank work out of the job, or raise the timeout for it.
      useless: >-
        A longer timeout when a rank will never arrive, and NCCL's transport settings.
