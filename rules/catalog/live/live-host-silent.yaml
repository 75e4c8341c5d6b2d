# A host gave a snapshot no answer.
id: live-host-silent
role: cause
cause: scheduler.node-failure
offered_for: waits.host-silent
strength: general
confidence: high
blame: nobody
action: investigate
explanation: '{finding}'
fix:
  - >-
    Restart the job without {who}, and have that host checked.
next_check: >-
  Try to log in to {who}, and read its console and `dmesg -T`. If it answers, take the snapshot again.
references: [docs/live.md]
