id: kubernetes-exit-crash
role: cause
cause: program.native-crash
match:
  - '^\s*Exit Code ?:\s+(?P<code>13[24569])\b'
  - '"?exitCode"? ?: ?(?P<code>13[24569])\b'
strength: general
blame: pod
explanation: The container exited with code {code}, which is 128 plus the number of a crash signal.
fix: Find the library that crashed, then rebuild it against the installed PyTorch and CUDA, or change its version.
next_check: Set PYTHONFAULTHANDLER=1 and read `kubectl logs --previous <pod>`.
alternatives:
  - cause: install.library-mismatch
    why: An extension built for another PyTorch, CUDA or NCCL often crashes this way.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/kubectl/pkg/describe/describe.go
examples:
  positive:
    - log: '      Exit Code:    139'
      expect: {code: '139'}
    - log: '        "exitCode": 134,'
  negative:
    - log: '      Exit Code:    137'
      why: SIGKILL
