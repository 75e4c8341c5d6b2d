id: transformer-engine-fp8-gpu
role: cause
cause: install.gpu-arch
match: 'Error ?: Device compute capability [\d.x]+ or higher required for \w*FP[48] execution'
explanation: This GPU does not support the low-precision format that the job asks for.
fix: Train in bf16, or run on newer GPUs. FP8 needs Ada, Hopper or later; MXFP8 needs Blackwell.
next_check: Run `nvidia-smi --query-gpu=name,compute_cap --format=csv` on that host.
no_replay: the library refuses this GPU by its model
references:
  - https://github.com/NVIDIA/TransformerEngine/blob/d0067d0da6cb01811b8072a7d304f0e00344ce2b/transformer_engine/pytorch/quantization.py
examples:
  positive:
    - log: 'AssertionError: Device compute capability 8.9 or higher required for FP8 execution.'
  negative:
    - log: 'AssertionError: FP8 execution requires 2D input matrices with height divisible by 8 and width divisible by 16'
      why: a shape
