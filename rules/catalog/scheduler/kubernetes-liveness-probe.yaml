id: kubernetes-liveness-probe
role: cause
cause: scheduler.cancelled
match: 'failed (?:liveness|startup) probe, will be restarted'
overrides: [program.killed]
confidence: medium
blame: pod
explanation: The kubelet killed the container because its probe failed.
fix: Give the probe a longer timeoutSeconds and failureThreshold, or remove it from training pods.
next_check: See whether training still made steps while the probe failed.
alternatives:
  - cause: program.stalled
    why: The probe may have caught a real hang.
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/kuberuntime_manager.go
examples:
  positive:
    - log: '  Normal  Killing  1m  kubelet  Container trainer failed liveness probe, will be restarted'
  negative:
    - log: '  Warning  Unhealthy  1m  kubelet  Readiness probe failed: connection refused'
      why: readiness probes kill nothing
