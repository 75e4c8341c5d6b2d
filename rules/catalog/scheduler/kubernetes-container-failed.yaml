# It matches the line in which culprit states the status of a container.
id: kubernetes-container-failed
role: consequence
match:
  - 'of pod \S+ terminated: reason: \w+, exitCode: (?P<code>\d+)'
  - '^pod \S+ terminated: reason: \w+, exitCode: (?P<code>\d+)'
  - ' terminated: reason: ContainerStatusUnknown(?P<code>)'
blame: pod
explanation: A container of the job ended in failure.
next_check: Give culprit the pods' logs too, or run `culprit k8s KIND/NAME`, which collects them.
references:
  - Kubernetes, ContainerStateTerminated in staging/src/k8s.io/api/core/v1/types.go
examples:
  positive:
    - log: 'container trainer of pod lm-worker-1 terminated: reason: Error, exitCode: 1'
      expect: {code: '1'}
    - log: 'container trainer of pod lm-worker-1 terminated: reason: ContainerStatusUnknown'
  negative:
    - log: 'container trainer of pod lm-worker-1 is waiting: reason: ContainerCreating'
      why: it has not started
