id: replay-product-differs
role: cause
cause: hardware.silent-corruption
match: 'culprit-runner: error: GPU (?P<bus>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d): (?P<count>\d+ of \d+) repeats of a matrix product gave other bits'
blame: named
explanation: On GPU {bus}, {count} repeats of one matrix product gave other bits.
fix: Exclude this host, have the GPU replaced, and resume from a checkpoint from before it was in the job.
next_check: Run `dcgmi diag -r 3` on this host.
references:
  - replay/runner/cuda/product_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: GPU 0000:1b:00.0: 3 of 900 repeats of a matrix product gave other bits'
  negative:
    - log: 'culprit-runner: measured: GPU 0000:1b:00.0: 0 of 900 repeats of a matrix product gave other bits'
      why: the test passed
