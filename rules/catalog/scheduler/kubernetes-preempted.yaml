# Later releases name the preempting pod by uid and reword the shutdown message.
id: kubernetes-preempted
role: cause
cause: scheduler.preempted
match:
  - 'Preempted by (?:pod |podgroup |a pod )?(?:\S+ )?on node'
  - 'Preempted in order to admit critical pod'
  - 'terminated in response to imminent node shutdown'
  - 'Node is shutting, evicting pods'
  - 'preempting to accommodate a higher priority pod'
  - '[Rr]eason"?:\s+"?PreemptionByScheduler'
  - 'Pod was rejected as the node is shutting down'
overrides: [scheduler.cancelled, program.killed]
blame: pod
explanation: The pod was stopped for a pod of higher priority, or because its node was shutting down.
fix: Resume from the last checkpoint. Use a higher priorityClassName, and nodes that are not spot instances.
next_check: Run `kubectl get events --field-selector involvedObject.name=<pod>` and `kubectl describe node <node>`.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/scheduler/framework/plugins/defaultpreemption/default_preemption.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/preemption/preemption.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/nodeshutdown/nodeshutdown_manager_linux.go
  - https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/scheduler/framework/preemption/executor.go
examples:
  positive:
    - log: '  Normal  Preempted  2m  default-scheduler  Preempted by serving/api-0 on node gpu017'
    - log: '  Normal  Preempted  2m  default-scheduler  Preempted by pod 0c1d7a52-91be-4f30-a1c2-5b6e7f809a1b on node gpu017'
    - log: 'Message:  Preempted in order to admit critical pod'
    - log: 'Message:  Pod was terminated in response to imminent node shutdown.'
    - log: 'Message:  Node is shutting, evicting pods'
    - log: '    message: ''default-scheduler: preempting to accommodate a higher priority pod'''
    - log: '    reason: PreemptionByScheduler'
    - log: 'Message:  Pod was rejected as the node is shutting down.'
  negative:
    - log: 'preemption: 0/4 nodes are available: 4 No preemption victims found for incoming pod.'
      why: nothing was preempted
