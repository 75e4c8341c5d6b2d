# It matches the line in which culprit states the status of a sidecar.
id: kubernetes-sidecar-ended
role: cause
cause: unknown
match: 'the sidecar (?P<sidecar>\S+) of pod \S+ ended first \((?P<how>[^)]*)\)'
severity: warning
confidence: low
blame: pod
explanation: The sidecar {sidecar} ended ({how}) shortly before the pod's main container failed.
fix: If {sidecar} serves a volume or the network, mend it first. If it was OOMKilled, raise its own memory limit.
next_check: Read `kubectl logs --previous -c {sidecar}` of that pod.
references:
  - https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
examples:
  positive:
    - log: 'the sidecar fuse of pod lm-worker-1 ended first (Error, code 2)'
      expect: {sidecar: fuse}
  negative:
    - log: 'container fuse of pod lm-worker-1 is waiting: reason: PodInitializing'
      why: it has not ended
