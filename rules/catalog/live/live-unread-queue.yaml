# Only the advice is used: a child cannot end, since nobody reads what it put on a queue.
id: live-unread-queue
role: cause
cause: program.stalled
offered_for: blocker.unread-queue
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Take everything from the queue with get() before you join() the process that filled it. Restart the job.
  - >-
    If the data may be lost, call cancel_join_thread() on the queue in that process.
next_check: >-
  Look for the join() at that line, and for the get() that comes only after it.
references: [docs/live.md]
