id: kubernetes-evicted-memory
role: cause
cause: memory.host-oom
match: 'The node was low on resource ?: \[?memory'
overrides: [scheduler.cancelled, program.killed, kubernetes-evicted]
confidence: medium
blame: pod
explanation: The node ran short of memory, and the kubelet evicted the pod.
fix: Set resources.requests.memory to what the pod really uses, and equal to its limit.
next_check: The message says how much each container used. Compare that with its request.
alternatives:
  - cause: scheduler.preempted
    why: Other pods may have used the memory.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
examples:
  positive:
    - log: 'Message:  The node was low on resource: memory. Container trainer was using 412Gi, which exceeds its request of 64Gi.'
  negative:
    - log: 'Message:  The node was low on resource: ephemeral-storage.'
      why: disk, not memory
