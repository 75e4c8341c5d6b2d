# "Heartbeat monitor timed out" is in 2.4 and gone by 2.6.
id: pytorch-heartbeat-monitor
role: consequence
cause: collective.timeout
match:
  - 'Heartbeat monitor timed out!'
  - 'ProcessGroupNCCL''s watchdog got stuck for'
  - 'detected no heartbeat of its watchdog'
  - 'due to ProcessGroupNCCL watchdog hang'
strength: general
overrides: [torchrun-spawn-aborted]
explanation: >-
  The watchdog thread itself was blocked, so the heartbeat monitor ended the process. This happens when a CUDA or
  NCCL call hangs, on waiting ranks as well as on the faulty one.
fix:
  - Look for an earlier timeout or CUDA error on any rank, and fix that.
  - If a long CUDA call or a long hold of the GIL is expected here, raise TORCH_NCCL_HEARTBEAT_TIMEOUT_SEC.
next_check:
  - While the job hangs, run `culprit snapshot` on each host to see which call is blocked.
  - Run `dmesg -T | grep -i xid` on the nodes.
alternatives:
  - cause: program.stalled
    why: A thread that holds the GIL or a CUDA lock blocks the watchdog with no collective at fault.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
  - libtorch_cuda.so of PyTorch 2.4.1
examples:
  positive:
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG 0 Rank 3] Heartbeat monitor timed out! Process will be terminated after dumping debug info. workMetaList_.size()=4'
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0(default_pg) Rank 3] ProcessGroupNCCL''s watchdog got stuck for 480 seconds without making progress in monitoring enqueued collectives.'
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG 0 Rank 3] First PG on this rank that detected no heartbeat of its watchdog.'
    - log: '[rank3]:[F314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0(default_pg) Rank 3] Terminating the process after attempting to dump debug info, due to ProcessGroupNCCL watchdog hang.'
  negative:
    - log: '[rank3]:[I314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0(default_pg) Rank 3] ProcessGroupNCCL watchdog thread joined.'
      why: a clean shutdown
