id: gpu-core-bad-access
role: cause
cause: kernel.illegal-access
# culprit itself words this line, from a core.
match: '^GPU exception: (?P<what>(?:[\w-]+ ){0,3}(?:address|instruction|program counter|register|stack overflow|stack canary|MMU fault|tensor memory|exception \d).*)'
explanation: The GPU core dump shows the fault itself. It is {what}.
fix: Check that kernel's indexing against the sizes of its tensors, above all any tensor of 2^31 elements or more.
next_check: Open the dump with `cuda-gdb -ex "target cudacore FILE"`, or rerun one rank under `compute-sanitizer`.
references:
  - parsers/core/gpu_core.cpp
examples:
  positive:
    - log: 'GPU exception: warp illegal address in kernel scatter(float*), block (17,0,0), thread (33,0,0)'
    - log: 'GPU exception: exception 36 in kernel scatter(float*)'
  negative:
    - log: 'GPU exception: device-side assert in kernel address_of(float*)'
      why: only the name of the kernel says address
    - log: 'GPU exception: device-side assert in kernel gather(float*)'
      why: an assert is no bad access
