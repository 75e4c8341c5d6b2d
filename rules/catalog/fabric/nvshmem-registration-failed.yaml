id: nvshmem-registration-failed
role: cause
cause: network.memlock
match: 'transport/\S+:\d+:? .{0,30}mem registration failed'
confidence: medium
explanation: NVSHMEM could not register its heap with the network adapter.
fix:
  - 'Lift the locked-memory limit: `ulimit -l unlimited` in the job script, or `--ulimit memlock=-1` for Docker.'
  - Load the GPUDirect module with `sudo modprobe nvidia-peermem`.
next_check:
  - Run `ulimit -l` inside the job or container. It should print "unlimited".
  - Compare the heap size with the BAR1 size in `nvidia-smi -q -d MEMORY`.
no_replay: the message does not point at the limit on locked memory
references:
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/modules/transport/common/transport_ib_common.cpp
examples:
  positive:
    - log: '/build/nvshmem/src/modules/transport/common/transport_ib_common.cpp:97: NULL value mem registration failed. Reason: Bad address'
  negative:
    - log: '/build/nvshmem/src/host/transport/transport.cpp:420: non-zero status: 7 connect EPS failed'
      why: a connection failed
