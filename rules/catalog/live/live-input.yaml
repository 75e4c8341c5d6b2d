# Only the advice is used: the stuck rank waits for input.
id: live-input
role: cause
cause: program.stalled
offered_for: blocker.input
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Check the server, pipe or terminal that this line reads from, and give the read a timeout. A prompt, such as a login or a breakpoint, waits forever in a batch job.
next_check: >-
  `ss -tnp` on that host shows the peer of a socket, and `ls -l /proc/{pid}/fd` a pipe or a terminal.
references: [docs/live.md]
