id: ray-hang-no-gpu-state
role: harmless
match: '^no `nvidia-smi` snapshot: '
explanation: Ray Train's hang detector got no answer from nvidia-smi on one node. If that timed out, read the node's `dmesg -T` for an Xid.
references:
  - Ray 2.61.0, ray/train/v2/_internal/callbacks/nccl_ras.py
examples:
  positive:
    - log: 'no `nvidia-smi` snapshot: [Errno 2] No such file or directory'
  negative:
    - log: 'Unable to determine the device handle for GPU0000:4E:00.0: Unknown Error'
      why: nvidia-smi itself reports a lost GPU
