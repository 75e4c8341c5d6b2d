id: horovod-stall
role: consequence
cause: collective.timeout
match: 'by subset of ranks and are waiting for remainder of ranks'
severity: warning
explanation: Some ranks submitted a tensor and are still waiting for the others. A long checkpoint or evaluation on one rank also causes this.
fix: Make every rank submit the same tensors the same number of times. Give all ranks the same number of batches, or call hvd.join().
next_check: Run `culprit snapshot` on the host of a missing rank to see what it does instead.
alternatives:
  - cause: collective.mismatch
    why: the ranks may have submitted different tensors
references:
  - https://github.com/horovod/horovod/blob/v0.28.1/horovod/common/stall_inspector.cc
examples:
  positive:
    - log: '[2025-03-04 10:12:44.310442: W /src/horovod/common/stall_inspector.cc:107] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds. This may indicate that different ranks are trying to submit different tensors'
  negative:
    - log: '[2025-03-04 10:02:44.310442: W /src/horovod/common/stall_inspector.cc:37] HOROVOD_STALL_SHUTDOWN_TIME_SECONDS is less than HOROVOD_STALL_CHECK_TIME_SECONDS, will not shutdown.'
      why: about settings
