id: replay-optimizer-faulted
role: cause
cause: kernel.index-overflow
match: 'fused optimizer faulted on one tensor of (?P<elements>\d+) elements'
overrides: [placement.cross-device, kernel.illegal-access]
explanation: >-
  The fused optimizer made an illegal access on one tensor of {elements} elements, with its flag on the GPU.
fix: Keep each flat tensor below 2^31 elements, or use kernels that index with 64 bits.
next_check: Print `numel()` of each tensor that the optimizer is given.
references:
  - replay/scripts/reproduce_optimizer.py
examples:
  positive:
    - log: 'RuntimeError: fused optimizer faulted on one tensor of 2147549184 elements'
  negative:
    - log: 'FusedLAMB: 2147549184 float16 elements in 1 tensor(s)'
      why: it has not stepped yet
