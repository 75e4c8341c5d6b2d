id: vllm-gpu-too-old
role: cause
cause: install.gpu-arch
match:
  - 'Bfloat16 is only supported on GPUs with compute capability'
  - 'is not supported for the current GPU\. Minimum capability'
blame: nobody
explanation: The model's data type or quantization needs a newer GPU.
fix: For bfloat16, pass --dtype half. For a quantization, use a checkpoint in a format that this GPU supports.
next_check: Run `nvidia-smi --query-gpu=name,compute_cap --format=csv`.
no_replay: the library refuses this GPU by its model
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/worker/worker.py
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/model_executor/model_loader/loader.py
examples:
  positive:
    - log: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
    - log: 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
  negative:
    - log: 'WARNING 03-04 10:12:44 [config.py:3443] Casting torch.bfloat16 to torch.float16.'
      why: it falls back
