# "with error" in 2.10.3 to 2.19.4, "with status=" from 2.20.3. Also later lines that are cut off before the adapter.
id: nccl-ib-receiver-not-ready
role: cause
cause: network.ib-completion
match: 'Got completion from peer (?P<peer>[\w.:-]+)(?:%[\w.@-]+)?<\d+> with (?:error |status=(?:\w+\()?)13\b'
unless: ' hca \w'
strength: general
confidence: medium
blame: link
overrides: [collective.nccl-error, nccl-ib-flushed, nccl-ib-flushed-unnamed, nccl-ib-flushed-on-adapter]
explanation: >-
  An RDMA transfer to {peer} was turned away until its retries ran out (status 13). The link works, but the receiver
  had posted no buffer.
fix: Find out why the receiving process stopped taking data. Raising NCCL_IB_TIMEOUT does not help here.
next_check: Read the logs of the ranks at {peer}, and run `culprit snapshot` there if they are still running.
alternatives:
  - cause: program.stalled
    why: The receiving process may have been frozen.
  - cause: collective.peer-lost
    why: The process at the other end may have died first.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.18.1-1/src/transport/net_ib.cc
  - https://github.com/NVIDIA/nccl/blob/v2.21.5-1/src/transport/net_ib.cc
examples:
  positive:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:1296 NCCL WARN NET/IB : Got completion from peer 10.2.0.18<48122> with error 13, opcode 0, len 0, vendor err 135 (Recv)'
      expect: {peer: '10.2.0.18'}
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:1698 NCCL WARN NET/IB : Got completion from peer 10.2.0.18<48122> with status=13 opcode=0 len=0 vendor err 135 (Send)'
      expect: {peer: '10.2.0.18'}
  negative:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:1296 NCCL WARN NET/IB : Got completion from peer 10.2.0.18<48122> with error 12, opcode 0, len 0, vendor err 129 (Recv)'
      why: another status
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:2210 NCCL WARN NET/IB: Got completion from peer 10.2.0.18<48122> with status=13 opcode=0 len=0 vendor err 135 (Recv) localGid ::ffff:10.9.1.17 remoteGids::ffff:10.9.1.18 hca mlx5_3'
      why: the rule that names the adapter takes this
