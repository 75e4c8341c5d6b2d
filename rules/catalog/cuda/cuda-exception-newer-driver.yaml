id: cuda-exception-newer-driver
role: cause
cause: install.driver-mismatch
# As the driver, cuda-gdb, and culprit's reader of GPU dumps word it.
match:
  - 'exception of type CUDBG_EXCEPTION_WARP_CALL_REQUIRES_NEWER_DRIVER'
  - '(?:CUDA Exception ?:|received signal CUDA_EXCEPTION_22,) Warp Call Requires Newer Driver'
  - '^GPU exception: call that requires a newer driver'
overrides: [kernel.library, collective.nccl-error, kernel.illegal-access]
explanation: A kernel called a function that the installed driver does not have.
fix: Upgrade the driver, or use a build for the CUDA release that `nvidia-smi` shows.
next_check: Compare "CUDA Version" in `nvidia-smi` with the CUDA release that the kernel was built with.
references:
  - cudadebugger.h and cuda-gdb 13.2
examples:
  positive:
    - log: 'coredump: Detected an exception of type CUDBG_EXCEPTION_WARP_CALL_REQUIRES_NEWER_DRIVER (22)'
    - log: 'CUDA Exception: Warp Call Requires Newer Driver'
    - log: 'GPU exception: call that requires a newer driver in kernel gemm(float*)'
  negative:
    - log: 'CUDA Exception: Warp Illegal Instruction'
      why: any driver would refuse it
