# Only the advice is used: the stuck rank keeps running.
id: live-running
role: cause
cause: program.stalled
offered_for: blocker.none
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Check that the loop at that line can end on this rank, also with its own data.
  - >-
    If the work there is only slow, share it among the ranks, or raise init_process_group(timeout=...).
next_check: >-
  Take another snapshot in a minute. If the other ranks have gone on, this one was slow and not stuck.
references: [docs/live.md]
