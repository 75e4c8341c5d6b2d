# Only the advice is used: the stuck rank sleeps or polls.
id: live-sleep
role: cause
cause: program.stalled
offered_for: blocker.sleep
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Remove the sleep at that line, or find why what it polls for never comes. It may depend on a rank that is already waiting for this one.
next_check: >-
  Take another snapshot in a minute. If the other ranks have gone on, this one was slow and not stuck.
references: [docs/live.md]
