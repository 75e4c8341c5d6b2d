id: ptxas-feature-needs-newer-gpu
role: cause
cause: install.gpu-arch
match:
  - ''' requires \.target sm_\d+\w? or higher'
  - ''' not supported on \.target ''sm_\d+'
overrides:
  - install.build-failure
explanation: A kernel uses an instruction or a data type that the target GPU does not have.
fix: Use a type that the GPU supports (fp16 in place of bf16 before compute capability 8.0), or another back
  end for that kernel. When building, list only suitable GPUs in TORCH_CUDA_ARCH_LIST.
next_check: Compare the sm_ number in the message with `nvidia-smi --query-gpu=compute_cap --format=csv`.
no_replay: it was the job's compiler that refused the architecture
references:
  - ptxas of CUDA 13.0
examples:
  positive:
    - log: 'ptxas /tmp/tmpk2x9.ptx, line 412; error   : Feature ''.bf16'' requires .target sm_80 or higher'
    - log: 'ptxas /tmp/tmpk2x9.ptx, line 97; error   : Instruction ''wgmma.fence'' not supported on .target ''sm_120'''
  negative:
    - log: 'ptxas info    : Compiling entry function ''gemm'' for ''sm_80'''
      why: progress
