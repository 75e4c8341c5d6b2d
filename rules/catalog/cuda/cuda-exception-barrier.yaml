id: cuda-exception-barrier
role: cause
cause: kernel.illegal-access
# As the driver, cuda-gdb, and culprit's reader of GPU dumps word it.
match:
  - 'exception of type CUDBG_EXCEPTION_(?:(?:CLUSTER|WARP)_BLOCK_NOT_PRESENT|WARP_ARRIVE)'
  - '(?:CUDA Exception ?:|received signal CUDA_EXCEPTION_\d+,) (?:Cluster target block not present|Warp Block Not Present|Warp Barrier Arrival Mismatch)'
  - '^GPU exception: (?:(?:cluster|warp) block not present|barrier arrival mismatch)'
overrides: [kernel.library, collective.nccl-error]
explanation: The blocks of one kernel fell out of step. One used a block of its cluster that had already exited,
  or a barrier got more arrivals than it expected.
fix: Upgrade the library that holds this kernel, or switch to another implementation of it. In a kernel of your
  own, end with a barrier over the whole cluster, and check each barrier's count of arrivals.
next_check: In cuda-gdb (`target cudacore FILE` for a dump), `info cuda kernels` names the kernel. Then run it
  under `compute-sanitizer --tool synccheck`.
references:
  - cudadebugger.h and cuda-gdb 13.2
examples:
  positive:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_CLUSTER_BLOCK_NOT_PRESENT (18)'
    - log: 'CUDA Exception: Cluster target block not present'
    - log: Thread 1 "python" received signal CUDA_EXCEPTION_31, Warp Barrier Arrival Mismatch.
    - log: 'GPU exception: warp block not present in kernel gemm(float*)'
  negative:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_CLUSTER_OUT_OF_RANGE_ADDRESS (17)'
      why: a bad address
