id: stops-at-deepspeed-init
role: cause
cause: program.stalled
last_line: 'Initializing TorchBackend in DeepSpeed with backend nccl'
confidence: low
blame: nobody
explanation: The output ends where DeepSpeed sets up its process group.
fix:
  - >-
    On one node, try NCCL_P2P_DISABLE=1. On several, set NCCL_SOCKET_IFNAME to the interface that joins them (see `ip -br addr`),
    and check that all reach the master address.
  - 'If the GPUs are idle, the script may be waiting for a download that comes next: use local paths and HF_HUB_OFFLINE=1.'
next_check: While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/OptimalScale/LMFlow/issues/406
  - https://github.com/huggingface/transformers/issues/12418
examples:
  positive:
    - log: '[2025-05-02 10:31:00,120] [INFO] [comm.py:683:init_distributed] Initializing TorchBackend in DeepSpeed with backend nccl'
  negative:
    - log: |
        [2025-05-02 10:31:00,120] [INFO] [comm.py:683:init_distributed] Initializing TorchBackend in DeepSpeed with backend nccl
        [2025-05-02 10:31:09,300] [INFO] [logging.py:96:log_dist] [Rank 0] DeepSpeed Flops Profiler Enabled: False
      why: the job went on
