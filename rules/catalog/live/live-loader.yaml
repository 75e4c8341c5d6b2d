# Only the advice is used: the stuck rank waits for a DataLoader worker.
id: live-loader
role: cause
cause: program.stalled
offered_for: blocker.loader
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Fix what the DataLoader worker does at that line: put a timeout on its reads, and skip or repair the sample that it is stuck on.
  - >-
    Set DataLoader(timeout=...), so that a stuck worker raises. If it uses a connection or a thread from before the fork, use multiprocessing_context="spawn".
next_check: >-
  Rerun with num_workers=0. If the hang goes away, a lock, a thread or a connection did not survive the fork.
references: [docs/live.md]
