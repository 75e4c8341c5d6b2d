# Only the advice is used: a DataLoader worker waits for a lock.
id: live-loader-lock
role: cause
cause: program.stalled
offered_for: blocker.loader-lock
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Give the DataLoader multiprocessing_context="spawn", or make the lock anew in worker_init_fn: a fork copies a lock that another thread holds, and nobody ever releases the copy.
  - >-
    Set DataLoader(timeout=...), so that a stuck worker raises.
next_check: >-
  Rerun with num_workers=0. If the hang goes away, a lock, a thread or a connection did not survive the fork.
references: [docs/live.md]
