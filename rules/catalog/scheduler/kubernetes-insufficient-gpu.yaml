id: kubernetes-insufficient-gpu
role: cause
cause: placement.no-gpu
match: '\d+ Insufficient nvidia\.com/'
severity: warning
strength: general
confidence: low
blame: nobody
explanation: No node had enough free GPUs for the pod. The scheduler keeps trying.
fix: Free or add GPUs, and use gang scheduling so that all pods of a job start together.
next_check: Run `kubectl get pods` and see whether a pod of the job is still Pending.
no_replay: Kubernetes gave the pod no GPU, so nothing of the job ran
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/scheduler/framework/plugins/noderesources/fit.go
examples:
  positive:
    - log: '  Warning  FailedScheduling  3m  default-scheduler  0/4 nodes are available: 4 Insufficient nvidia.com/gpu.'
  negative:
    - log: '  Warning  FailedScheduling  3m  default-scheduler  0/4 nodes are available: 4 Insufficient cpu.'
      why: CPUs
