id: kubernetes-evicted-disk
role: cause
cause: storage.full
match:
  - 'The node was low on resource ?: \[?(?:ephemeral-storage|inodes|nodefs|imagefs)'
  - 'exceeded its local ephemeral storage limit'
  - 'Pod ephemeral local storage usage exceeds'
  - 'Usage of EmptyDir volume "[^"]*" exceeds the limit'
unless: 'volume "[^"]*(?:shm|shared-?mem)[^"]*"'
overrides: [scheduler.cancelled, program.killed, kubernetes-evicted]
blame: pod
explanation: The kubelet evicted the pod because local disk space ran out or went over its limit.
fix: >-
  Write checkpoints and caches (HF_HOME, TMPDIR) to a persistent volume, or raise the ephemeral-storage request
  and limit.
next_check: Run `du -xh -d2 / | sort -h | tail` in a running pod.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
examples:
  positive:
    - log: 'Message:  The node was low on resource: ephemeral-storage.'
    - log: 'Message:  Container trainer exceeded its local ephemeral storage limit "20Gi".'
    - log: 'Message:  Pod ephemeral local storage usage exceeds the total limit of containers 20Gi.'
    - log: 'Message:  Usage of EmptyDir volume "cache" exceeds the limit "50Gi".'
  negative:
    - log: 'Message:  Usage of EmptyDir volume "dshm" exceeds the limit "1Gi".'
      why: shared memory
