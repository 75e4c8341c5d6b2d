id: stops-at-sglang-init
role: cause
cause: program.stalled
last_line: 'Init torch distributed begin'
confidence: low
blame: nobody
explanation: The output ends where SGLang's workers connect to each other.
fix:
  - >-
    On several nodes, give all the same --dist-init-addr and --nnodes and each its own --node-rank, and set GLOO_SOCKET_IFNAME and
    NCCL_SOCKET_IFNAME to the interface that joins them.
  - On one node, set NCCL_P2P_DISABLE=1, and pass --disable-custom-all-reduce.
next_check: While it hangs, run `culprit snapshot` with the server's pid to see where each worker waits.
references:
  - https://github.com/sgl-project/sglang/issues/3467
examples:
  positive:
    - log: '[2025-05-02 10:31:00 TP0] Init torch distributed begin.'
  negative:
    - log: |
        [2025-05-02 10:31:00 TP0] Init torch distributed begin.
        [2025-05-02 10:31:04 TP0] Load weight begin. avail mem=78.10 GB
      why: the job went on
