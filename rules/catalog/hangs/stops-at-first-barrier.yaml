id: stops-at-first-barrier
role: cause
cause: program.stalled
last_line:
  - 'as devices used by this process are currently unknown'
  - 'Guessing device ID based on global rank'
confidence: low
blame: nobody
explanation: >-
  The output ends at the warning that the first barrier prints. The warning is harmless, but the job probably hangs in
  that barrier.
fix:
  - >-
    Call torch.cuda.set_device(local_rank) before the barrier, and pass device_id to init_process_group or
    device_ids=[local_rank] to barrier().
  - >-
    If it still hangs, set NCCL_P2P_DISABLE=1 on one node. On several, set NCCL_SOCKET_IFNAME to the interface that
    joins them (see `ip -br addr`).
next_check: >-
  While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
examples:
  positive:
    - log: '[rank1]:[W314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0 Rank 1]  using GPU 1 to perform barrier as devices used by this process are currently unknown.'
  negative:
    - log: |
        [rank1]:[W314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0 Rank 1]  using GPU 1 to perform barrier as devices used by this process are currently unknown.
        Creating model
      why: the job went on
