id: nvidia-container-cuda-required
role: context
match: 'unsatisfied condition ?: cuda ?>= ?(?P<version>\d+\.\d+)'
facts: {asked.cuda: '{version}'}
explanation: The CUDA release that a container image asks of the driver.
references:
  - nvidia-container-cli
examples:
  positive:
    - log: 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver'
      expect: {version: '12.8'}
  negative:
    - log: 'NVIDIA_REQUIRE_CUDA=cuda>=12.8 brand=tesla'
      why: nothing was refused
