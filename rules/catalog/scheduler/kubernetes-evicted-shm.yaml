id: kubernetes-evicted-shm
role: cause
cause: memory.shm
match: 'Usage of EmptyDir volume "(?P<volume>[^"]*(?:shm|shared-?mem)[^"]*)" exceeds the limit'
overrides: [scheduler.cancelled, program.killed, kubernetes-evicted]
blame: pod
explanation: The shared-memory volume {volume} grew past its sizeLimit, and the kubelet evicted the pod.
fix: Raise the sizeLimit of {volume}, or use fewer DataLoader workers.
next_check: Run `df -h /dev/shm` in the pod while it trains.
no_replay: the limit is that of a Kubernetes volume
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
examples:
  positive:
    - log: 'Message:  Usage of EmptyDir volume "dshm" exceeds the limit "1Gi".'
      expect: {volume: 'dshm'}
  negative:
    - log: 'Message:  Usage of EmptyDir volume "cache" exceeds the limit "50Gi".'
      why: a disk volume
