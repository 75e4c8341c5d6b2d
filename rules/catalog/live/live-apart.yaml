# All ranks wait in collectives, at several lines, and none stands out.
id: live-apart
role: cause
cause: collective.timeout
offered_for: waits.apart
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Make all members of each group issue the same collectives in the same order. At those lines, look for a call with the wrong or no group=, and for a branch that only some ranks take.
  - >-
    If the ranks are meant to be at different lines, as the stages of a pipeline are, suspect the network or a GPU.
next_check: >-
  Rerun under `culprit run`, whose flight recorder dumps show the group of each call, or with TORCH_DISTRIBUTED_DEBUG=DETAIL, which raises at the first that differs.
alternatives:
  - cause: collective.mismatch
    why: A rank that skipped or added a collective leaves all waiting in different calls.
references: [docs/live.md]
