# Only the advice is used: the stuck rank is stopped.
id: live-stopped
role: cause
cause: program.stalled
offered_for: blocker.stopped
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Let it go on with `kill -CONT {pid}`, or detach the debugger. The job then resumes, unless a timeout has passed.
next_check: >-
  Find what stopped it: Ctrl-Z, a debugger, `scontrol suspend`, or a read from the terminal by a job in the background.
references: [docs/live.md]
