# kubernetes-object-missing says when it matters.
id: kubernetes-object-wait
role: harmless
match: '(?:Warning\s+Failed(?:Mount|Scheduling)?\s|reason: CreateContainerConfigError, ).*\b(?P<what>(?:secret|configmap|persistentvolumeclaim) "[^"]+") not found'
explanation: The pod had to wait for the {what}, which did not exist yet.
references:
  - Kubernetes, pkg/kubelet/kubelet_pods.go
  - Kubernetes, pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
examples:
  positive:
    - log: '  Warning  FailedMount  9m  kubelet  MountVolume.SetUp failed for volume "conf" : configmap "lm-conf" not found'
    - log: '  Warning  Failed  1m  kubelet  Error: secret "hub-token" not found'
    - log: '  Warning  FailedScheduling  1m  default-scheduler  0/4 nodes are available: persistentvolumeclaim "corpus" not found.'
  negative:
    - log: '    SecretName:  hub-token'
      why: a part of the template
