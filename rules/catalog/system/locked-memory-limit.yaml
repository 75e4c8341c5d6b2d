id: locked-memory-limit
role: context
match:
  - 'max locked memory +\(kbytes, -l\) (?P<kib>\d+)'
  - '\(ulimit -l\) to ''unlimited'' \(current: (?P<kib>\d+) kbytes'
facts: {limit.locked_memory: '{kib}K'}
explanation: The job's limit on locked memory, from `ulimit -a` or from UCX.
references:
  - builtins/ulimit.def in bash 5.2
  - src/uct/ib/base/ib_log.c in UCX
examples:
  positive:
    - log: 'max locked memory           (kbytes, -l) 8192'
      expect: {kib: '8192'}
    - log: 'Please set max locked memory (ulimit -l) to ''unlimited'' (current: 64 kbytes)'
  negative:
    - log: 'max locked memory           (kbytes, -l) unlimited'
      why: there is no limit
