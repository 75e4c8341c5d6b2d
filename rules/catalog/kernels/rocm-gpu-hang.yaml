id: rocm-gpu-hang
role: cause
cause: hardware.gpu-lost
match: 'HW Exception by GPU node-\d.*GPU Hang'
strength: general
overrides: [program.native-crash]
confidence: low
explanation: An AMD GPU stopped answering and was reset.
fix: If it follows one host, exclude that host. If it follows the step, find the kernel, or try another ROCm release.
next_check: Run `dmesg -T | grep amdgpu` on that host.
alternatives:
  - cause: kernel.illegal-access
    why: A faulty kernel can hang a healthy GPU.
no_replay: the GPU is AMD's
references:
  - ROCr, runtime.cpp
examples:
  positive:
    - log: 'HW Exception by GPU node-6 (Agent handle: 0x55e1c2a0) reason :GPU Hang'
  negative:
    - log: 'HW Exception by GPU node-6 (Agent handle: 0x55e1c2a0) reason :ECC'
      why: a memory error
