# Only the advice is used: the stuck rank cannot write.
id: live-output
role: cause
cause: program.stalled
offered_for: blocker.output
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Make the reader of that pipe or socket read again. A subprocess.PIPE that nobody drains, or a terminal after Ctrl-S, blocks its writer.
next_check: >-
  `ls -l /proc/{pid}/fd` names the pipe, and `lsof` its reader.
references: [docs/live.md]
