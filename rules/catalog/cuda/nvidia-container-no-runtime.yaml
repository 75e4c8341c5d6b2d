# Wording taken from public logs.
id: nvidia-container-no-runtime
role: cause
cause: placement.no-gpu
match:
  - 'could not select device driver .{0,16} with capabilities ?: \[\[[^\]]*gpu'
  - 'nvidia-container-cli ?: initialization error ?: (?:load library failed|driver (?:rpc )?error|cuda error)'
explanation: 'The container did not start: the container runtime could not reach the NVIDIA driver or toolkit
  on the host.'
fix: Install the driver and the NVIDIA Container Toolkit on the host, run `nvidia-ctk runtime configure --runtime=docker`,
  and restart Docker.
next_check: On the host, run `nvidia-smi` and `nvidia-container-cli -k -d /dev/tty info`.
no_replay: the container runtime failed, before CUDA was started
references:
  - nvidia-container-cli
examples:
  positive:
    - log: 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
    - log: 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory: unknown.'
  negative:
    - log: 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown.'
      why: a version mismatch
