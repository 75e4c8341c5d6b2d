# People also end a job by hand because it hangs.
id: advice-terminated-in-training
advises:
  - torchrun-signal-terminate
priority: -1
branches:
  - when:
      test: 'step > 1'
    fix:
      - >-
        Find out who sent it: a time limit, preemption, scancel, the deletion of a pod, or the scheduler cleaning up
        after another node failed. Then resume from the last checkpoint.
      - >-
        If you ended it because it hung after step {step}, run `culprit snapshot` on each host next time, before
        you do.
    example: |
      step 25 loss 1.92
      torch.distributed.elastic.multiprocessing.api.SignalException: Process 4100 got signal: 15
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/distributed/elastic/multiprocessing/api.py
