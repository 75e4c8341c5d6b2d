# Stacks were given, and none of them shows a collective.
id: waits-stalled
role: cause
cause: program.stalled
offered_for: waits.stalled
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix: 'Find what that call is waiting for: a file system, a lock, a child process or a download.'
next_check: Run `culprit snapshot` a minute later; if the stacks differ from those you already have, the job is slow rather than stuck.
references: [docs/verdict.md#wait-patterns]
