id: nvrtc-unsupported-arch
role: cause
cause: install.gpu-arch
match: 'invalid value for --gpu-architecture'
overrides:
  - install.build-failure
explanation: The run-time compiler that comes with the framework does not know this GPU's architecture.
fix: Install a build of the framework for a CUDA version that covers this GPU.
next_check: Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`. For an extension,
  run `cuobjdump --list-elf` on its .so file.
no_replay: it was the job's compiler that refused the architecture
references:
  - libnvrtc.so.13
examples:
  positive:
    - log: 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
  negative:
    - log: 'nvrtc: error: invalid value for --std'
      why: another option
