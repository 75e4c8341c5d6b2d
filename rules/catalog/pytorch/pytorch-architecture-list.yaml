id: pytorch-architecture-list
role: context
match: 'PyTorch install supports CUDA capabilities (?P<list>(?:sm|compute)_\d{2,3}[af]?(?: (?:sm|compute)_\d{2,3}[af]?)*)\.'
facts: {architectures: '{list}'}
explanation: The GPUs that this PyTorch has code for.
references:
  - torch/cuda/__init__.py in PyTorch 2.13.0
examples:
  positive:
    - log: 'The current PyTorch install supports CUDA capabilities sm_75 sm_80 sm_90a compute_90.'
      expect: {list: sm_75 sm_80 sm_90a compute_90}
  negative:
    - log: 'NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
      why: that is the GPU
