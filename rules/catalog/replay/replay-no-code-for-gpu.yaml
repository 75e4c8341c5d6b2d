id: replay-no-code-for-gpu
role: cause
cause: install.gpu-arch
match: 'culprit-runner: error: GPU (?P<bus>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d): it is (?P<gpu>sm_\d+), and the job has code only for (?P<list>.+)'
blame: nobody
explanation: GPU {bus} is {gpu}, and the job has code only for {list}.
fix: Install a build that has code for {gpu}.
next_check: Print `torch.cuda.get_arch_list()`.
references:
  - replay/runner/cuda/driver_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: GPU 0000:1b:00.0: it is sm_120, and the job has code only for sm_80 sm_90'
  negative:
    - log: 'culprit-runner: measured: GPU 0000:1b:00.0 is sm_90 and ran a kernel'
      why: the test passed
