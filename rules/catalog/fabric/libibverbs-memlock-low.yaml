# Printed whenever the library starts, also in jobs that never use RDMA.
id: libibverbs-memlock-low
role: cause
cause: network.memlock
match: 'RLIMIT_MEMLOCK is (?P<bytes>\d+) bytes'
severity: warning
strength: general
confidence: low
facts: {limit.locked_memory: '{bytes}'}
explanation: The process may lock only {bytes} bytes of memory, which is too little for RDMA.
fix:
  - 'Lift the locked-memory limit: `ulimit -l unlimited` in the job script, or `--ulimit memlock=-1` for Docker.'
  - Under Slurm, also pass `srun --propagate=NONE`, so that the login node's lower limit is not copied.
next_check: Run `ulimit -l` inside the job or container. It should print "unlimited".
references:
  - https://github.com/linux-rdma/rdma-core/blob/v64.0/libibverbs/init.c
examples:
  positive:
    - log: 'libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.'
      expect: {bytes: '32768'}
  negative:
    - log: 'libibverbs: Warning: getrlimit(RLIMIT_MEMLOCK) failed.'
      why: the limit is not known
