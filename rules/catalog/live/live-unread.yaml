# The stacks of a running job could not be read.
id: live-unread
role: cause
cause: unknown
offered_for: waits.unread
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    {remedy}
  - >-
    Until the stacks can be read, give culprit the job's output.
next_check: >-
  Take the snapshot again once access is allowed.
references: [docs/live.md]
