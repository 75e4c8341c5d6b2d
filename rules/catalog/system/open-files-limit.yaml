id: open-files-limit
role: context
match:
  - 'open files +\(-n\) (?P<files>\d+)'
  - '^Max open files +(?P<files>\d+)'
facts: {limit.open_files: '{files}'}
explanation: The job's limit on open files, from `ulimit -a` or /proc/PID/limits.
references:
  - builtins/ulimit.def in bash 5.2
  - fs/proc/base.c in Linux
examples:
  positive:
    - log: 'open files                          (-n) 1024'
      expect: {files: '1024'}
    - log: 'Max open files            1024                 524288               files'
      expect: {files: '1024'}
  negative:
    - log: 'file locks                          (-x) 1024'
      why: another limit
