id: pytorch-ucc-aborted
role: consequence
cause: collective.timeout
match: 'Aborting comms #(?P<call>\d+) \(op=(?P<op>\w+)\) due to the problematic ranks'
explanation: The UCC backend gave up on collective {call} ({op}).
fix: Make every rank issue the same collectives. If one does long work alone, pass a larger timeout to init_process_group.
next_check: While the job hangs, run `culprit snapshot` on each host to find the stuck rank.
references:
  - https://github.com/facebookresearch/torch_ucc/blob/d989054/src/torch_ucc.cpp
examples:
  positive:
    - log: 'Aborting comms #340 (op=ALLREDUCE) due to the problematic ranks: [ 0 1 ]'
      expect: {call: '340'}
  negative:
    - log: 'Ranks [1 2] are last known progressing comms #340 (op=ALLREDUCE)'
      why: only a position
