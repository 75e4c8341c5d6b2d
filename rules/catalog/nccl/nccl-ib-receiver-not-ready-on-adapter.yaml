# 2.22.3 and later; the status has a name from 2.28.7.
id: nccl-ib-receiver-not-ready-on-adapter
role: cause
cause: network.ib-completion
match: 'Got completion from peer (?P<peer>[\w.:-]+)(?:%[\w.@-]+)?<\d+> with (?:error |status=(?:\w+\()?)13\b.* hca (?P<hca>[\w.-]+)'
strength: general
confidence: medium
blame: link
overrides: [collective.nccl-error, nccl-ib-flushed, nccl-ib-flushed-unnamed, nccl-ib-flushed-on-adapter]
explanation: >-
  An RDMA transfer from {hca} to {peer} was turned away until its retries ran out (status 13). The link works, but
  the receiver had posted no buffer.
fix: Find out why the receiving process stopped taking data. Raising NCCL_IB_TIMEOUT does not help here.
next_check: Read the logs of the ranks at {peer}, and run `culprit snapshot` there if they are still running.
alternatives:
  - cause: program.stalled
    why: The receiving process may have been frozen.
  - cause: collective.peer-lost
    why: The process at the other end may have died first.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.28.3-1/src/transport/net_ib.cc
  - https://github.com/NVIDIA/nccl/blob/v2.30.7-1/src/transport/net_ib/p2p.cc
examples:
  positive:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:2210 NCCL WARN NET/IB: Got completion from peer 10.2.0.18<48122> with status=13 opcode=0 len=0 vendor err 135 (Recv) localGid ::ffff:10.9.1.17 remoteGids::ffff:10.9.1.18 hca mlx5_3'
      expect: {peer: '10.2.0.18', hca: 'mlx5_3'}
    - log: 'gpu017:4121:4188 [2] transport/net_ib/p2p.cc:690 NCCL WARN NET/IB: Got completion from peer 10.2.0.18<48122> with status=IBV_WC_RNR_RETRY_EXC_ERR(13) opcode=IBV_WC_SEND(0) vendor_err=135  hca mlx5_3'
      expect: {peer: '10.2.0.18', hca: 'mlx5_3'}
  negative:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:2210 NCCL WARN NET/IB: Got completion from peer 10.2.0.18<48122> with status=12 opcode=0 len=0 vendor err 129 (Recv) localGid ::ffff:10.9.1.17 remoteGids::ffff:10.9.1.18 hca mlx5_3'
      why: another status
