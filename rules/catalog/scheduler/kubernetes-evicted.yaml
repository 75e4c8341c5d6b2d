# The reason comes before the message that explains it. As a fatal line from the scheduler it would rule that message
# out, so it is a warning, and its mark shows the failure.
id: kubernetes-evicted
role: cause
cause: scheduler.preempted
match:
  - '[Rr]eason"? ?:\s*"?Evicted\b'
  - '\d+/\d+\s+Evicted\s+\d'
  - 'The node had condition ?: '
  - 'The node was low on resource ?: pids'
  - '\d+/\d+ workers are evicted'
severity: warning
strength: general
overrides: [scheduler.cancelled, program.killed]
blame: pod
marks: job-end
explanation: The kubelet evicted the pod, because the node was under pressure or the pod went over a limit.
fix: >-
  Resume from the last checkpoint. Set the requests for memory and ephemeral-storage to what the pod really uses.
next_check: Read "Message" in `kubectl describe pod <pod>`, and the conditions in `kubectl describe node <node>`.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/kubectl/pkg/describe/describe.go
  - https://github.com/kubeflow/mpi-operator/blob/caa3c47fc42eb762635f78045ec0fcd1a89eb038/pkg/controller/mpi_job_controller.go
examples:
  positive:
    - log: 'Reason:         Evicted'
    - log: 'train-worker-3   0/1     Evicted   0          42m'
    - log: 'Message:  Pod was rejected: The node had condition: [DiskPressure].'
    - log: 'Message:  The node was low on resource: pids.'
    - log: '  Warning  MPIJobEvicted  1m  mpi-job-controller  1/4 workers are evicted'
  negative:
    - log: 'Reason:       Completed'
      why: a normal end
