id: triton-unsupported-gpu
role: cause
cause: install.gpu-arch
match:
  - 'type fp8\w+ not supported in this architecture'
  - 'too old to be supported by the triton GPU compiler'
overrides:
  - install.build-failure
explanation: Triton cannot compile this kernel for this GPU. The GPU lacks the fp8 type, or is too old for
  Triton.
fix: Use bf16 or fp16 weights (fp8e4nv needs compute capability 8.9), or run without torch.compile (TORCHDYNAMO_DISABLE=1).
next_check: Run `nvidia-smi --query-gpu=name,compute_cap --format=csv` on that host.
no_replay: the library refuses this GPU by its model
references:
  - triton/language/core.py in Triton 3.9.0
  - torch/_inductor/exc.py in PyTorch 2.16.0
examples:
  positive:
    - log: ValueError("type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e4b15', 'fp8e5')")
    - log: 'RuntimeError: Found Tesla P100-PCIE-16GB which is too old to be supported by the triton GPU compiler, which is used as the backend.'
  negative:
    - log: 'triton.compiler.errors.CompilationError: at 31:15:'
      why: gives no reason
