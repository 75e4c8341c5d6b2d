id: kubernetes-pod-rejected
role: cause
cause: unknown
match:
  - '(?P<why>Node didn''t have enough resource: .{0,120})'
  - '(?P<why>Resources cannot be allocated with Topology locality)'
blame: pod
explanation: 'The kubelet refused a pod that had been assigned to its node: {why}'
fix: >-
  Delete the pod so that it is scheduled again. Choose nodes with a selector, not with nodeName, which skips the
  scheduler.
next_check: Compare the request with "Allocated resources" in `kubectl describe node <node>`.
references:
  - Kubernetes, pkg/kubelet/lifecycle/predicate.go
  - Kubernetes, pkg/kubelet/cm/topologymanager/topology_manager.go
examples:
  positive:
    - log: 'Message:  Pod was rejected: Node didn''t have enough resource: cpu, requested: 64000, used: 40000, capacity: 96000'
    - log: 'Message:  Pod was rejected: Resources cannot be allocated with Topology locality'
  negative:
    - log: '  Warning  FailedScheduling  3m  default-scheduler  0/4 nodes are available: 4 Insufficient cpu.'
      why: the scheduler keeps trying
