id: pytorch-ucc-ranks-behind
# If all ranks are stuck alike, UCC calls all of them problematic, so the state of each decides.
role: consequence
cause: collective.timeout
stack:
  message: '(?s)\[Rank (?P<own_rank>\d+)\]\[ProcessGroupUCC.*due to the problematic ranks.*?Ranks \[(?P<ranks>\d+(?: \d+)*)\] are ''(?:Collective wasn''t [a-z ]*posted|Not responding)'
overrides: [pytorch-ucc-aborted]
blame: named
explanation: 'The UCC backend gave up on a collective. These members of its group had not issued it or did not answer: {ranks}.'
fix: Make every rank issue the same collectives. If one does long work alone, pass a larger timeout to init_process_group.
next_check: While the job hangs, run `culprit snapshot` on each host to find the stuck rank.
references:
  - https://github.com/facebookresearch/torch_ucc/blob/d989054/src/torch_ucc.cpp
examples:
  positive:
    - log: |
        terminate called after throwing an instance of 'c10::Error'
          what():  [Rank 0][ProcessGroupUCC-0][COMM_CHECK]
            Aborting comms #340 (op=ALLREDUCE) due to the problematic ranks: [ 2 5 ]
                Ranks [2 5] are 'Collective wasn't initalized nor posted'
      expect: {ranks: '2 5'}
  negative:
    - log: |
        terminate called after throwing an instance of 'c10::Error'
          what():  [Rank 0][ProcessGroupUCC-0][COMM_CHECK]
            Aborting comms #340 (op=ALLREDUCE) due to the problematic ranks: [ 0 1 ]
                Ranks [0 1] are 'Collective timeout was triggered'
      why: every rank issued it
