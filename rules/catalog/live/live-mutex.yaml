# Only the advice is used: the stuck rank waits for a native mutex.
id: live-mutex
role: cause
cause: program.stalled
offered_for: blocker.mutex
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Fix the locking in that native code: take its mutexes in one order, none twice, and none while waiting for the GIL. Restart the job.
next_check: >-
  `culprit report DIR -o hang.html` on the saved snapshot shows the native stack, for a bug report to that library.
references: [docs/live.md]
