# torchrun has not started its ranks yet.
id: live-rendezvous
role: cause
cause: rendezvous.missing-ranks
offered_for: waits.rendezvous
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Start torchrun on as many nodes as --nnodes says (1 on a single machine), all with the same --rdzv-id and --rdzv-endpoint, or each with its own --node-rank.
  - >-
    If all did start, make the master's name resolve on every node to an address that they can reach, and open its port.
next_check: >-
  On each node, check that torchrun runs, and try the master's address and port with `nc -vz`.
alternatives:
  - cause: rendezvous.unreachable
    why: This node or the others may be unable to reach the master.
references: [docs/live.md]
