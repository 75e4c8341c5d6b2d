# Only the advice is used: a collective stands under a test of the rank.
id: live-branch
role: cause
cause: collective.mismatch
offered_for: blocker.branch
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Move the collective out of the test of the rank, so that every rank calls it, and keep only the printing or saving inside. Restart the job.
next_check: >-
  Look for other calls under that test that need all ranks: a DDP model's forward, a metric's compute(), or FSDP's state_dict().
references: [docs/live.md]
