id: cuda-gdb-assert
role: cause
cause: kernel.device-assert
match:
  - 'CUDA Exception ?: Warp Assert'
  - 'received signal CUDA_EXCEPTION_12\b'
  - 'exception of type CUDBG_EXCEPTION_WARP_ASSERT'
strength: general # The kernel's own "Assertion ... failed" line says more.
confidence: high
overrides: [kernel.library, collective.nccl-error, program.native-crash]
explanation: The debugger or a GPU core dump caught a failed assert in a kernel.
fix: Check the indexes and labels that this kernel is given against the size of the embedding or the number of classes.
next_check: In cuda-gdb (`target cudacore FILE` for a dump), `bt` names the kernel and the assert.
references:
  - cudadebugger.h and cuda-gdb 13.2
examples:
  positive:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_ASSERT (12)'
    - log: 'CUDA Exception: Warp Assert'
    - log: Thread 1 "python" received signal CUDA_EXCEPTION_12, Warp Assert.
  negative:
    - log: 'CUDA Exception: Warp Illegal Address'
      why: a bad access
