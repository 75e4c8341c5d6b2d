# Wording taken from public logs.
id: cuda-gdb-exception
role: cause
cause: kernel.illegal-access
match:
  - 'CUDA Exception ?: (?:Warp|Lane|Device|Cluster|Invalid Managed) \w'
  - 'received signal CUDA_EXCEPTION_\d'
  - 'exception of type CUDBG_EXCEPTION_(?:WARP|LANE|DEVICE|CLUSTER|UNKNOWN)'
# These have rules of their own.
unless: '(?i)(?:EXCEPTION_|Exception ?: )(?:(?:12|22|31|32|34)\b|(?:warp|cluster)[ _](?:assert|call.requires|arrive|barrier|poison|shared memory issue|(?:target )?block.not.present))|Cluster target block'
overrides:
  - kernel.library
  - collective.nccl-error
explanation: The debugger or a GPU core dump caught a kernel at a bad access or instruction. The frames that
  follow name the kernel that really faulted.
fix: Correct that kernel or its inputs, or switch to another implementation of it.
next_check: In cuda-gdb (`target cudacore FILE` for a dump), run `bt` and `info cuda kernels`. Build with -lineinfo
  to get source lines.
references:
  - cuda-gdb 13.2
examples:
  positive:
    - log: 'CUDA Exception: Warp Illegal Address'
    - log: Thread 1 "python" received signal CUDA_EXCEPTION_14, Warp Illegal Address.
    - log: '[09:14:02.118204] coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_OUT_OF_RANGE_ADDRESS (5)'
    - log: 'CUDA Exception: Warp Out of range Address'
    - log: 'CUDA Exception: Cluster out of range address'
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_CLUSTER_OUT_OF_RANGE_ADDRESS (17)'
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_TMEM_ACCESS_CHECK (20)'
  negative:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_CLUSTER_BLOCK_NOT_PRESENT (18)'
      why: a missing barrier
    - log: Thread 1 "python" received signal CUDA_EXCEPTION_12, Warp Assert.
      why: an assertion
