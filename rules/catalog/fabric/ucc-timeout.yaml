id: ucc-timeout
role: consequence
cause: collective.timeout
match: 'timeout [\d.e+]+ sec\.? has expired on '
explanation: A UCC collective timed out while it waited for another rank.
fix: >-
  Find what held up the rank that did not arrive. If its work is meant to take that long, raise `timeout=` in
  init_process_group or new_group.
next_check: During the wait, run `culprit snapshot` on each host to find the late rank.
references:
  - https://github.com/openucx/ucc/blob/v1.8.0/src/schedule/ucc_schedule.h
examples:
  positive:
    - log: '[1718000000.120431] [gpu017:4121 :0] ucc_schedule.h:200 UCC  WARN  timeout 1800 sec. has expired on req 0x55d1c0, seq_num 41, TL_UCP, team_id 1, size 16, rank 2'
  negative:
    - log: '[1718000000.120431] [gpu017:4121 :0] ucc_schedule.h:203 UCC  ERROR failure in task 0x55d1c0, Unhandled error'
      why: not a timeout
