id: stops-at-lightning-registered
role: cause
cause: program.stalled
last_line: 'All (?:distributed|DDP) processes registered\. Starting (?:ddp )?with (?:[2-9]|\d\d+) processes'
confidence: low
blame: nobody
explanation: All of Lightning's processes joined, and the output ends before their first collective.
fix:
  - On one node, set NCCL_P2P_DISABLE=1. If that cures it, turn off ACS and the IOMMU in the BIOS to get the speed back.
  - On several nodes, set NCCL_SOCKET_IFNAME to the interface that joins them (see `ip -br addr`), then try NCCL_IB_DISABLE=1.
next_check: While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
  - https://github.com/Lightning-AI/pytorch-lightning/blob/master/src/lightning/fabric/utilities/distributed.py
examples:
  positive:
    - log: 'All distributed processes registered. Starting with 4 processes'
  negative:
    - log: |
        All distributed processes registered. Starting with 4 processes
        LOCAL_RANK: 0 - CUDA_VISIBLE_DEVICES: [0,1,2,3]
      why: the job went on
