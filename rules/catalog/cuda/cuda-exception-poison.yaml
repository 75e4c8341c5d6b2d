id: cuda-exception-poison
role: cause
cause: hardware.ecc
# As the driver, cuda-gdb, and culprit's reader of GPU dumps word it.
match:
  - 'exception of type CUDBG_EXCEPTION_CLUSTER_POISON'
  - '(?:CUDA Exception ?:|received signal CUDA_EXCEPTION_32,) Warp Shared Memory Issue'
  - '^GPU exception: uncorrectable error in a cluster access'
confidence: medium # The header says "uncorrectable error", and not which memory had it.
explanation: A kernel's access to another block of its cluster met an uncorrectable error. That is probably a
  fault of the GPU's memory.
fix: If the host's log has an Xid for this time, exclude the host and resume from the last checkpoint.
next_check: On that host, run `dmesg -T | grep -i xid` and `nvidia-smi -q -d ECC`.
alternatives:
  - cause: kernel.illegal-access
    why: Without an Xid or an ECC count, suspect the kernel.
references:
  - cudadebugger.h and cuda-gdb 13.2
examples:
  positive:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_CLUSTER_POISON (32)'
    - log: 'CUDA Exception: Warp Shared Memory Issue'
    - log: 'GPU exception: uncorrectable error in a cluster access in kernel gemm(float*)'
  negative:
    - log: 'CUDA Exception: Cluster out of range address'
      why: a bad address
