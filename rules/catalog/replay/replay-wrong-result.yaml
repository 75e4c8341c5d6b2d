id: replay-wrong-result
role: cause
cause: collective.nccl-error
blame: nobody
match: 'culprit-runner: error: wrong result at element (?P<element>\d+)'
explanation: A collective finished with a wrong value at element {element}.
fix: Unless the ranks issued different calls, stop using these GPUs and their links.
next_check: Run nccl-tests with `-c 1` on the same GPUs.
references:
  - replay/runner/collectives.cpp
examples:
  positive:
    - log: 'culprit-runner: error: wrong result at element 17'
  negative:
    - log: 'culprit-runner: rank 0: passed'
      why: the arm passed
