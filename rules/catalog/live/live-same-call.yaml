# All ranks sleep in the same call, as they do with Gloo. A wait for NCCL polls.
id: live-same-call
role: cause
cause: collective.timeout
offered_for: waits.same-call
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Give that call the same group, root and tensor sizes on every rank, and check that none has called it more often than the others.
  - >-
    On several hosts, set GLOO_SOCKET_IFNAME to the interface that joins them.
next_check: >-
  Rerun with TORCH_DISTRIBUTED_DEBUG=DETAIL, which raises at the first call that differs.
alternatives:
  - cause: collective.mismatch
    why: Calls at one line can still differ in their group or their sizes.
references: [docs/live.md]
