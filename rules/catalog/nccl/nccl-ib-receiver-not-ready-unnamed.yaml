# To 2.9.9, which does not name the peer.
id: nccl-ib-receiver-not-ready-unnamed
role: cause
cause: network.ib-completion
match: 'Got completion with error 13\b'
strength: general
confidence: medium
blame: nobody
overrides: [collective.nccl-error, nccl-ib-flushed, nccl-ib-flushed-unnamed, nccl-ib-flushed-on-adapter]
explanation: >-
  An RDMA transfer was turned away until its retries ran out (status 13). The link works, but the receiver had
  posted no buffer.
fix: Find out why the receiving process stopped taking data. Raising NCCL_IB_TIMEOUT does not help here.
next_check: Read the logs of the ranks on the other hosts, and run `culprit snapshot` there if they are still running.
alternatives:
  - cause: program.stalled
    why: The receiving process may have been frozen.
  - cause: collective.peer-lost
    why: The process at the other end may have died first.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.9.9-1/src/transport/net_ib.cc
examples:
  positive:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:839 NCCL WARN NET/IB : Got completion with error 13, opcode 0, len 0, vendor err 135'
  negative:
    - log: 'gpu017:4121:4188 [2] transport/net_ib.cc:839 NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129'
      why: another status
