id: kubernetes-exit-137
role: cause
cause: program.killed
match:
  - '^\s*Exit Code ?:\s+137\b'
  - '"?exitCode"? ?: ?137\b'
strength: general
blame: pod
explanation: The container exited with code 137, which stands for SIGKILL.
fix: >-
  If memory ran out, ask for more host memory or use fewer DataLoader workers. SIGKILL cannot be caught, so the
  program itself logs nothing.
next_check: Read "Reason" beside the exit code, and the events of the pod. OOMKilled means memory.
alternatives:
  - cause: memory.host-oom
    why: The kernel's OOM killer is the most common sender of SIGKILL.
  - cause: scheduler.cancelled
    why: A scheduler or a person may have sent it.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/kubectl/pkg/describe/describe.go
examples:
  positive:
    - log: '      Exit Code:    137'
    - log: '        exitCode: 137'
  negative:
    - log: '      Exit Code:    1'
      why: an ordinary error
    - log: '  exitcode  : 137 (pid: 30412)'
      why: torchrun's summary
