id: stops-at-store-barrier
role: cause
cause: rendezvous.missing-ranks
last_line:
  - 'Added key: store_based_barrier_key:\d+ to store'
confidence: low
blame: nobody
explanation: >-
  The output ends where a rank waits for the others to join its process group.
fix:
  - >-
    Make the world size equal the number of processes that really start: `torchrun --nproc_per_node=N`, on every node,
    under Slurm with srun.
  - >-
    On several nodes, give each its own node rank and the same reachable master address and port.
next_check: >-
  While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/distributed/distributed_c10d.py
examples:
  positive:
    - log: 'INFO:torch.distributed.distributed_c10d:Added key: store_based_barrier_key:1 to store for rank: 0'
  negative:
    - log: |
        INFO:torch.distributed.distributed_c10d:Added key: store_based_barrier_key:1 to store for rank: 0
        Creating model
      why: the job went on
