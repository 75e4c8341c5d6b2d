# Only the advice is used: the stuck rank waits for the GIL.
id: live-gil
role: cause
cause: program.stalled
offered_for: blocker.gil
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Find the native call that keeps the GIL, and make it release the GIL while it waits or computes.
next_check: >-
  The thread that holds the GIL has `holds_gil` in the saved snapshot, with its native stack.
references: [docs/live.md]
