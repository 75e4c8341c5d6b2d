# Only the advice is used: the stuck rank waits for a lock, a queue or an event.
id: live-futex
role: cause
cause: program.stalled
offered_for: blocker.futex
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Find the thread or process that should release, fill or set what that line waits for. It may have died, so give the wait a timeout.
next_check: >-
  Read the rank's output for an exception in another thread.
references: [docs/live.md]
