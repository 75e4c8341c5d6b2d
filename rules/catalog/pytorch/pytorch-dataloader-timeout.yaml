id: pytorch-dataloader-timeout
role: cause
cause: program.stalled
match: 'DataLoader timed out after (?P<seconds>[\d.]+) seconds'
strength: general
explanation: No DataLoader worker delivered a batch within {seconds} seconds.
fix: >-
  Raise the timeout of the DataLoader if the storage is only slow. If workers deadlock after the fork, pass
  `multiprocessing_context="spawn"`.
next_check: While the loader is stuck, run `culprit snapshot` to see what its workers wait on.
alternatives:
  - cause: storage.io-error
    why: The workers may be blocked on a file system that does not answer.
  - cause: program.exception
    why: The timeout may just be too short for the first batch.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/utils/data/dataloader.py
examples:
  positive:
    - log: 'RuntimeError: DataLoader timed out after 120 seconds'
      expect: {seconds: '120'}
  negative:
    - log: 'DataLoader warmed up after 120 seconds'
      why: no error
