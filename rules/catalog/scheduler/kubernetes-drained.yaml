id: kubernetes-drained
role: cause
cause: scheduler.preempted
match:
  - 'EvictionByEvictionAPI'
  - 'Eviction API: evicting'
  - 'deleting pod for node scale down'
overrides: [scheduler.cancelled, program.killed]
blame: pod
explanation: The pod was evicted through the API, as by a drain or an autoscaler.
fix: Resume from the last checkpoint. A PodDisruptionBudget holds off drains and autoscalers.
next_check: >-
  Run `kubectl get events --field-selector involvedObject.name=<pod>` and `kubectl describe node <node>`.
references:
  - Kubernetes, pkg/registry/core/pod/storage/eviction.go
  - Kubernetes Cluster Autoscaler
examples:
  positive:
    - log: '    reason: EvictionByEvictionAPI'
    - log: '    message: ''Eviction API: evicting'''
    - log: '  Normal  ScaleDown  1m  cluster-autoscaler  deleting pod for node scale down'
  negative:
    - log: 'Reason:         Evicted'
      why: the kubelet evicted it
