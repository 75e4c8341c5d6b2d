id: pytorch-unique-id-timeout
role: consequence
cause: collective.timeout
blame: named
match: '(?:\[(?P<own_rank>[1-9]\d*)\] is setting up NCCL.* from \[(?P<rank>0)\] via c10d key-value store by key ''\d+'', but )?store->(?:get|multiGet)\(.*got error\s*:\s*(?:Socket Timeout|wait timeout)'
overrides: [pytorch-store-wait-timeout]
explanation: >-
  Rank 0 of the group did not reach the group's first collective in time, so it never published the NCCL id that the
  others wait for.
fix:
  - >-
    Rank 0 was probably still downloading, tokenizing or loading. Do that once before the job, or increase the timeout:
    init_process_group(timeout=timedelta(hours=2)), or ddp_timeout=7200 in the Trainer.
  - >-
    Otherwise make rank 0 reach the same first collective as the others, and create groups in the same order on all
    ranks.
next_check: Read rank 0's last lines, or run `culprit snapshot` on its host while the others wait.
alternatives:
  - cause: rendezvous.missing-ranks
    why: Rank 0 of the group may never have started.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
examples:
  positive:
    - log: 'torch.distributed.DistBackendError: [5] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0'
    - log: 'RuntimeError: [5] is setting up NCCL communicator and retreiving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Socket Timeout'
  negative:
    - log: 'torch.distributed.DistBackendError: [5] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Connection reset by peer'
      why: the store went away
