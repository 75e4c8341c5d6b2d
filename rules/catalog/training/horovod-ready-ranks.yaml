id: horovod-ready-ranks
role: consequence
cause: collective.timeout
# In 0.13.0 the stall report still lists the ranks that did submit the tensor.
match: '\[ready ranks: (?P<present_ranks>\d+(?:, ?\d+)*)\]'
severity: warning
blame: named
explanation: "Horovod's stall inspector lists only these ranks as having submitted a tensor, and they wait for the rest: {present_ranks}."
fix: Make every rank run the same Horovod operations; a summary, evaluation or checkpoint on one rank must not include one.
next_check: Run `culprit snapshot` on the host of the rank that is not listed.
references:
  - https://github.com/horovod/horovod/blob/v0.13.0/horovod/common/operations.cc
examples:
  positive:
    - log: 'Stalled ops: HorovodAllreduce_dense_grad_0 [ready ranks: 0, 1, 3]'
      expect: {present_ranks: '0, 1, 3'}
  negative:
    - log: 'HorovodAllreduce_dense_grad_0 [missing ranks: 2]'
      why: the newer wording lists the absent ranks
