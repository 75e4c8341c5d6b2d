# It is logged as an error, also when the dump was only asked for through the pipe.
id: pytorch-preparing-dump
role: harmless
match: 'ProcessGroupNCCL preparing to dump debug info'
explanation: A rank writes out its flight recorder, after a timeout or because `culprit snapshot` asked it to.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
examples:
  positive:
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:1484] [PG ID 0 PG GUID 0(default_pg) Rank 3] ProcessGroupNCCL preparing to dump debug info.'
  negative:
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0(default_pg) Rank 3] Observed flight recorder dump signal from another rank via TCPStore.'
      why: another rank has timed out
