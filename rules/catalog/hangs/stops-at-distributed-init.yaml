# The wording of torchvision's reference scripts and fairseq, which many projects have copied.
id: stops-at-distributed-init
role: cause
cause: program.stalled
last_line: 'distributed init \(rank \d+\)'
confidence: low
blame: nobody
explanation: The output ends where the script sets up its process group and waits at the first barrier.
fix:
  - On one node, set NCCL_P2P_DISABLE=1, and check that as many processes start as the world size says.
  - >-
    On several, set MASTER_ADDR to the first node's reachable address, and NCCL_SOCKET_IFNAME to the interface that joins them
    (see `ip -br addr`).
next_check: While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/pytorch/pytorch/issues/58431
  - https://github.com/pytorch/pytorch/issues/23074
examples:
  positive:
    - log: '| distributed init (rank 1): env://'
  negative:
    - log: |
        | distributed init (rank 1): env://
        Creating model
      why: the job went on
