id: kubernetes-device-plugin
role: cause
cause: placement.no-gpu
match:
  - 'Allocate failed due to .*nvidia\.com/'
  - 'cannot allocate unhealthy devices nvidia\.com/'
confidence: medium
blame: pod
explanation: 'The kubelet could not give the pod its GPUs: the device plugin has too few healthy ones.'
fix: Delete the pod so that it is scheduled again. Restart the NVIDIA device plugin on the node, or cordon the node.
next_check: Compare Capacity and Allocatable in `kubectl describe node`, and run nvidia-smi there.
alternatives:
  - cause: hardware.gpu-lost
    why: The plugin marks a GPU unhealthy after an Xid error.
no_replay: Kubernetes gave the pod no GPU, so nothing of the job ran
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cm/devicemanager/manager.go
examples:
  positive:
    - log: 'Message:  Pod Allocate failed due to requested number of devices unavailable for nvidia.com/gpu. Requested: 8, Available: 7, which is unexpected'
    - log: 'Message:  Allocate failed due to no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu, which is unexpected'
  negative:
    - log: '    nvidia.com/gpu:  8'
      why: a request
