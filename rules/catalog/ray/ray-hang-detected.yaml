id: ray-hang-detected
role: consequence
cause: collective.timeout
match: 'NCCL hang detected by the Ray Train hang detector callback! .* for (?P<seconds>\d+) seconds'
explanation: Ray Train's hang detector found that ranks had launched different numbers of collectives, and had stood still for {seconds} s.
fix: Find the rank that is behind, and what held it up or made it skip a call.
next_check: Give culprit the run's hang_detector folder, which has the stack of each rank.
references:
  - Ray 2.61.0, ray/train/v2/_internal/callbacks/nccl_ras.py
examples:
  positive:
    - log: 'NCCL hang detected by the Ray Train hang detector callback! 1 communicator(s) made no collective progress for 600 seconds (40 polls)'
      expect: {seconds: '600'}
  negative:
    - log: 'Possible NCCL hang detected by the Ray Train NCCL hang detector callback! 1 communicator(s) have made no collective progress for 60 seconds'
      why: it may yet go on
