id: ucx-registration-failed
role: cause
cause: network.memlock
match: 'UCX +ERROR +failed to register address 0x'
strength: general
confidence: medium
explanation: UCX could not register a buffer with the network adapter.
fix:
  - 'Lift the locked-memory limit: `ulimit -l unlimited` in the job script, or `--ulimit memlock=-1` for Docker.'
  - For GPU memory, load the GPUDirect module with `sudo modprobe nvidia-peermem`, and use a UCX built with CUDA.
next_check:
  - Run `ulimit -l` inside the job or container. It should print "unlimited".
  - Run `ucx_info -d | grep -i cuda`.
no_replay: the message does not point at the limit on locked memory
references:
  - https://github.com/openucx/ucx/blob/v1.22.0/src/ucp/core/ucp_mm.c
examples:
  positive:
    - log: '[1718000000.120431] [gpu017:4121 :0]        ucp_mm.c:70 UCX  ERROR failed to register address 0x7f20c0000000 (cuda) length 1048576 on md[4]=mlx5_0: Input/output error'
  negative:
    - log: '[1718000000.120431] [gpu017:4121 :0]        ucp_mm.c:70 UCX  DIAG  failed to register address 0x7f20c0000000 (cuda) length 1048576 on md[4]=mlx5_0: Input/output error'
      why: an optional registration
