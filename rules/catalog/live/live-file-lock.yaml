# Only the advice is used: the stuck rank waits for a file lock.
id: live-file-lock
role: cause
cause: program.stalled
offered_for: blocker.file-lock
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Release that lock, or end the process that holds it, and the job goes on.
  - >-
    Hold no file lock across a collective, give each rank a lock file of its own where it needs no sharing, and take locks with a timeout.
next_check: >-
  `lslocks` lists the locks of a host and their holders. On a shared file system the holder may be on another host.
references: [docs/live.md]
