# Only the advice is used: the stuck rank is at the prompt of pdb.
id: live-debugger
role: cause
cause: program.stalled
offered_for: blocker.debugger
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Remove the breakpoint() or pdb.set_trace() at or before that line, and restart the job.
  - >-
    To debug one rank, call torch.distributed.breakpoint(rank) on all, which holds the others in a barrier.
next_check: >-
  Set PYTHONBREAKPOINT=0 in batch jobs, so that a forgotten one does nothing.
references: [docs/live.md]
