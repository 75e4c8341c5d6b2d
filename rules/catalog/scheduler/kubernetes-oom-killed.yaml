id: kubernetes-oom-killed
role: cause
cause: memory.host-oom
match:
  - '[Rr]eason"? ?[:=]\s*"?OOMKilled'
  - '\d+/\d+\s+OOMKilled\s+\d'
  - '"OOMKilled" ?: ?true'
overrides: [program.killed]
blame: pod
explanation: The container ran out of host memory, and the kernel killed it.
fix:
  - Raise resources.limits.memory. Files in a memory-backed /dev/shm count against it.
  - Or use fewer DataLoader workers, and do not load a full copy of the data or checkpoint in every rank.
next_check: Compare container_memory_working_set_bytes of the pod with its limit before the kill.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/kubectl/pkg/describe/describe.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/dockershim/docker_container.go
examples:
  positive:
    - log: '      Reason:       OOMKilled'
    - log: 'train-worker-3   0/1     OOMKilled   0          42m'
    - log: '            "OOMKilled": true,'
  negative:
    - log: '            "OOMKilled": false,'
      why: the container was not killed
