id: ray-hang-lagging-rank
role: consequence
cause: collective.timeout
# From Ray 2.61. The groups stand by their counts, and the detector's ranks are those of the whole job.
match: 'no progress for (?P<seconds>\d+)s\. (?P<operation>\w+) launches: \d+ by train ranks [\d, -]+(?: and \d+ more)?; \d+ by train rank (?P<ranks>\d+)$'
severity: warning
confidence: medium
blame: named
explanation: Ray Train's hang detector saw no progress for {seconds} s, and rank {ranks} alone had launched another number of {operation} calls.
fix: Find what held up rank {ranks}, or why it took another branch than the others.
next_check: Give culprit the run's hang_detector folder, which has the stack of each rank.
references:
  - Ray 2.61.0, ray/train/v2/_internal/callbacks/nccl_ras.py
examples:
  positive:
    - log: '  - Communicator 0x71c2a9e4b05d8f13 over train ranks 0-7, no progress for 600s. AllReduce launches: 912 by train ranks 0-4, 6-7; 911 by train rank 5'
      expect: {ranks: '5', operation: AllReduce}
  negative:
    - log: '  - Communicator 0x71c2a9e4b05d8f13 over train ranks 0-7, no progress for 600s. AllReduce launches: 912 by train ranks 0-3; 911 by train ranks 4-7'
      why: no one rank stands out
