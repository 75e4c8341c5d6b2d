id: cuda-driver-version-refused
role: context
match: 'driver on your system is too old \(found version (?P<version>\d+)\)'
facts: {limit.cuda: '{version}'}
explanation: The CUDA release that the driver supports, which was too old for PyTorch.
references:
  - c10/cuda/CUDAFunctions.cpp in PyTorch 2.6.0
examples:
  positive:
    - log: 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
      expect: {version: '11040'}
  negative:
    - log: 'gpu017:4121:4121 [0] NCCL INFO cudaDriverVersion 11040'
      why: this one may do
