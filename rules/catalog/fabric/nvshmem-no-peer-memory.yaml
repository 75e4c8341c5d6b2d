# A job on one node runs without it.
id: nvshmem-no-peer-memory
role: cause
cause: network.memlock
match: 'neither nv_peer_mem, or nvidia_peermem detected'
severity: warning
strength: general
confidence: low
explanation: NVSHMEM skipped its InfiniBand transport because no module lets the adapter map GPU memory.
fix: Run `sudo modprobe nvidia-peermem` on every node.
next_check: Run `lsmod | grep -E "nvidia_peermem|nv_peer_mem"` on the host.
no_replay: a kernel module is missing, whatever the limit on locked memory
references:
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/modules/transport/ibgda/ibgda.cpp
examples:
  positive:
    - log: '/build/nvshmem/src/modules/transport/ibgda/ibgda.cpp 3950 neither nv_peer_mem, or nvidia_peermem detected. Skipping transport.'
  negative:
    - log: 'WARN: Unable to dlopen libmlx5dv. Disabling directNIC features.'
      why: an optional feature
