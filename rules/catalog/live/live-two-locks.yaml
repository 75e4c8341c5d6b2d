# Only the advice is used: two threads of the stuck rank each wait for a lock of Python.
id: live-two-locks
role: cause
cause: program.stalled
offered_for: blocker.two-locks
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Make both threads take their locks in the same order, or take only one at a time. A logging call takes a lock too. Restart the job.
next_check: >-
  Read which locks each thread already holds at those lines; `culprit report DIR -o hang.html` on the saved snapshot shows the stack.
references: [docs/live.md]
