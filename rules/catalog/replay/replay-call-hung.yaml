id: replay-call-hung
role: consequence
cause: collective.timeout
match: 'culprit-runner: (?P<call>[\w -]+) did not finish within'
explanation: '{call} did not finish in the time that replay gave it.'
fix: Find the transport or the GPU that makes the difference.
next_check: Read the other arms of the replay.
references:
  - replay/runner/watchdog.cpp
examples:
  positive:
    - log: 'culprit-runner: all_reduce did not finish within 60 s'
    - log: 'culprit-runner: the set-up did not finish within 2 s'
  negative:
    - log: 'culprit-runner: rank 0: passed'
      why: the arm passed
