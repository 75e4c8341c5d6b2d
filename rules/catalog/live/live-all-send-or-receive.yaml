# All ranks wait in a receive, or all in a send.
id: live-all-send-or-receive
role: cause
cause: collective.timeout
offered_for: waits.all-send-or-receive
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Order the calls so that each send meets a receive: let even ranks send first and odd ranks receive first, or use batch_isend_irecv. Restart the job.
next_check: >-
  Print the peer and the tag of that call on every rank.
references: [docs/live.md]
