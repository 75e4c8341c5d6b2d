id: shm-request-size
role: context
match:
  - 'failed to extend /dev/shm/nccl\S* to (?P<bytes>\d+) bytes'
  - 'Error while creating shared memory segment \S+ \(size (?P<bytes>\d+)\)'
  - 'Unable to allocate shared memory \((?P<bytes>\d+) bytes\)'
  - 'Not enough memory to write total of (?P<bytes>\d+) bytes'
facts: {asked.shm: '{bytes}'}
explanation: The size of the segment that did not fit in /dev/shm.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.28.9-1/src/misc/shmutils.cc
  - src/uct/sm/mm/posix/mm_posix.c in UCX
examples:
  positive:
    - log: 'gpu017:4121:4188 [2] misc/shmutils.cc:87 NCCL WARN Error: failed to extend /dev/shm/nccl-Qa81xT to 9637892 bytes'
      expect: {bytes: '9637892'}
    - log: 'gpu017:4121:4188 [2] include/shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv-5be1a07c-0-1-2 (size 9637888)'
  negative:
    - log: 'gpu017:4121:4188 [2] NCCL INFO Allocated 9637892 bytes of shared memory in /dev/shm/nccl-Qa81xT'
      why: it fitted
