id: pytorch-monitored-barrier-waited
role: consequence
cause: collective.timeout
match: 'successfully reached monitoredBarrier, but received errors'
strength: general
explanation: This rank reached a monitored barrier, and some other rank did not.
fix: Read rank 0's log, which names the late ranks. If it names none, rank 0 itself was late or dead.
next_check: Read the last lines of the named ranks, or run `culprit snapshot` on their hosts while the job hangs.
alternatives:
  - cause: collective.peer-lost
    why: Rank 0 may have exited.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupGloo.cpp
  - libtorch_cpu.so (PyTorch 2.16.0)
examples:
  positive:
    - log: 'RuntimeError: Rank 3 successfully reached monitoredBarrier, but received errors while waiting for send/recv from rank 0. Please check rank 0 logs for faulty rank.'
  negative:
    - log: 'RuntimeError: [Rank 0]: Rank 2 failed to pass monitoredBarrier in 30000 ms'
      why: this names the late rank
