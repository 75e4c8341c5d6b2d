id: horovod-stall-shutdown
role: consequence
cause: collective.timeout
match: 'is stalled for longer than (?P<seconds>\d+) seconds\. Will shutdown'
explanation: Horovod shut down because a rank kept the others waiting for more than {seconds} seconds.
fix:
  - Make every rank submit the same tensors the same number of times. Give all ranks the same number of batches, or call hvd.join().
  - If the pause is expected, raise HOROVOD_STALL_SHUTDOWN_TIME_SECONDS.
next_check: Run `culprit snapshot` on the host of a missing rank to see what it does instead.
references:
  - https://github.com/horovod/horovod/blob/v0.28.1/horovod/common/stall_inspector.cc
examples:
  positive:
    - log: 'One or more rank (marked by "!") is stalled for longer than 600 seconds. Will shutdown.'
      expect: {seconds: '600'}
  negative:
    - log: '[2025-03-04 10:12:44.310442: W /src/horovod/common/stall_inspector.cc:107] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds. This may indicate that different ranks are trying to submit different tensors'
      why: only a warning
