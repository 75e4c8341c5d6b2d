id: locked-memory-request-size
role: context
match: 'ibv_reg_mr\(address=\w+, length=(?P<bytes>\d+), access=\w+\) failed'
facts: {asked.locked_memory: '{bytes}'}
explanation: The size of the memory that UCX could not register.
references:
  - src/uct/ib/base/ib_md.c in UCX
examples:
  positive:
    - log: 'UCX  ERROR ibv_reg_mr(address=0x7f20c0, length=37748736, access=0xf) failed: Cannot allocate memory'
      expect: {bytes: '37748736'}
  negative:
    - log: 'UCX  DEBUG ibv_reg_mr(pd=0x55d0 addr=0x7f20c0 len=37748736) took 2.1 msec'
      why: it was registered
