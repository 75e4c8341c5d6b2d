id: kubernetes-node-not-ready
role: cause
cause: scheduler.node-failure
match:
  - 'NodeNotReady\s.*Node is not ready'
  - 'Node \S+ which was running pod \S+ is unresponsive'
  - 'TaintManagerEviction\s.*Marking for deletion Pod'
  - 'DeletionByTaintManager'
  - 'Taint manager: deleting due to NoExecute taint'
  - 'PodGC: node no longer exists'
overrides: [scheduler.cancelled]
confidence: medium
blame: pod
explanation: The pod's node stopped reporting to the cluster, or was tainted as unusable.
fix: Resume from the last checkpoint on other nodes. Cordon the node if it happens again.
next_check: Find the node with `kubectl get pod -o wide`, then read its conditions in `kubectl describe node`.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/util/node/controller_utils.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/util/node/node.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/nodelifecycle/scheduler/taint_manager.go
  - Kubernetes, pkg/controller/tainteviction/taint_eviction.go and pkg/controller/podgc/gc_controller.go
examples:
  positive:
    - log: '  Warning  NodeNotReady  6m  node-controller  Node is not ready'
    - log: 'Message:  Node gpu017 which was running pod train-worker-3 is unresponsive'
    - log: '  Normal  TaintManagerEviction  1m  taint-controller  Marking for deletion Pod ml/train-worker-3'
    - log: '    reason: DeletionByTaintManager'
    - log: '    message: ''Taint manager: deleting due to NoExecute taint'''
    - log: '    message: ''PodGC: node no longer exists'''
  negative:
    - log: '  Normal  TaintManagerEviction  1m  taint-controller  Cancelling deletion of Pod ml/train-worker-3'
      why: the node came back
