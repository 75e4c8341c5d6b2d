- name: colour_codes
  files:
    job.log: "\u001b[1;31m[rank5]: Traceback (most recent call last):\u001b[0m\n\u001b[1;31m[rank5]:   File \"/srv/lm/train.py\", line 88, in main\u001b[0m\n\u001b[1;31m[rank5]:     loss = model(batch)\u001b[0m\n\u001b[1;31m[rank5]: torch.OutOfMemoryError: CUDA \u001b[0mout of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.\u001b[0m\n"
  expect: {cause: memory.gpu-oom, ranks: [5]}
  holds: {/evidence/0/line: 4}

- name: crlf_and_a_byte_order_mark
  files:
    job.log: "\uFEFF[rank5]: Traceback (most recent call last):\r\n[rank5]:   File \"/srv/lm/train.py\", line 88, in main\r\n[rank5]:     loss = model(batch)\r\n[rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.\r\n"
  expect: {cause: memory.gpu-oom, ranks: [5]}
  holds: {/evidence/0/line: 4}

- name: no_break_spaces_from_a_web_page
  files:
    job.log: "[rank5]:\u00a0Traceback\u00a0(most\u00a0recent\u00a0call\u00a0last):\n[rank5]:\u00a0 \u00a0File \"/srv/lm/train.py\", line 88, in main\n[rank5]:\u00a0OSError:\u00a0[Errno\u00a024]\u00a0Too\u00a0many\u00a0open\u00a0files\n"
  expect: {cause: storage.fd-limit, ranks: [5]}

- name: carriage_returns_do_not_count_as_lines
  files:
    job.log: "\r 41%|████      | 369/900 [12:18<17:42,  2.00s/it]\r 41%|████      | 370/900 [12:18<17:42,  2.00s/it]\n[rank5]: Traceback (most recent call last):\n[rank5]:   File \"/srv/lm/train.py\", line 88, in main\n[rank5]:     loss = model(batch)\n[rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.\n"
  expect: {cause: memory.gpu-oom, ranks: [5]}
  holds: {/evidence/0/line: 5}

- name: an_error_glued_to_a_progress_bar
  files:
    job.log: |2
       41%|████      | 369/900 [12:18<17:42,  2.00s/it][rank0]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
      [rank1]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
      [rank3]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
      [rank2]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [PG ID 0 PG GUID 0(default_pg) Rank 2] Received a dump signal due to a collective timeout from  rank 0 and we will try our best to dump the debug info. Last enqueued NCCL work: 811, last completed NCCL work: 811.
  expect: {cause: collective.timeout, ranks: [2]}
  says: ["ALLREDUCE 812"]

- name: wrapping_at_eighty_columns
  files:
    job.log: |
      [rank0]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog cau
      ght collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn
      =4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before tim
      ing out.
      [rank1]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 1] Watchdog cau
      ght collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn
      =4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before tim
      ing out.
      [rank3]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 3] Watchdog cau
      ght collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn
      =4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before tim
      ing out.
      [rank2]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [PG ID 0 PG GUID 0(de
      fault_pg) Rank 2] Received a dump signal due to a collective timeout from  rank 
      0 and we will try our best to dump the debug info. Last enqueued NCCL work: 811,
       last completed NCCL work: 811.
  expect: {cause: collective.timeout, ranks: [2]}
  says: ["ALLREDUCE 812"]

- name: markdown_quotes_and_fences
  files:
    job.log: |
      It fails so:
      > ```text
      > [rank5]: Traceback (most recent call last):
      > [rank5]:   File "/srv/lm/train.py", line 88, in main
      > [rank5]:     loss = model(batch)
      > [rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.
      > ```
  expect: {cause: memory.gpu-oom, ranks: [5]}
  holds: {/evidence/0/line: 6}

- name: literal_backslash_n
  files:
    job.log: |
      worker failed: "[rank5]: Traceback (most recent call last):\n[rank5]:   File \"/srv/lm/data.py\", line 54, in collate\n[rank5]:     y = row[\"labels\"]\n[rank5]: KeyError: 'labels'\n"
  expect: {cause: program.exception, ranks: [5]}
  says: ["KeyError"]
  holds: {/evidence/0/line: 1}

- name: a_run_of_nul_bytes
  files:
    job.log: "step 0/900 | loss 3.000 | lr 3.0e-04\nstep 10/900 | loss 2.990 | lr 3.0e-04\nstep 20/900 | loss 2.980 | lr 3.0e-04\n\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000\u0000[rank5]: Traceback (most recent call last):\n[rank5]:   File \"/srv/lm/train.py\", line 88, in main\n[rank5]:     loss = model(batch)\n[rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.\n"
  expect: {cause: memory.gpu-oom, ranks: [5]}
  holds: {/evidence/0/line: 7}

- name: newest_line_first
  files:
    job.log: |
      2025-03-14T10:42:19.000Z [rank5]: KeyError: 'labels'
      2025-03-14T10:42:18.000Z [rank5]:     y = row["labels"]
      2025-03-14T10:42:17.000Z [rank5]:   File "/srv/lm/data.py", line 54, in collate
      2025-03-14T10:42:16.000Z [rank5]: Traceback (most recent call last):
      2025-03-14T10:42:15.000Z step 50/900 | loss 2.950 | lr 3.0e-04
      2025-03-14T10:42:14.000Z step 40/900 | loss 2.960 | lr 3.0e-04
      2025-03-14T10:42:13.000Z step 30/900 | loss 2.970 | lr 3.0e-04
      2025-03-14T10:42:12.000Z step 20/900 | loss 2.980 | lr 3.0e-04
      2025-03-14T10:42:11.000Z step 10/900 | loss 2.990 | lr 3.0e-04
      2025-03-14T10:42:10.000Z step 0/900 | loss 3.000 | lr 3.0e-04
  expect: {cause: program.exception, ranks: [5], job: {state: failed}}

- name: two_ranks_interleaved_mid_line
  files:
    job.log: |
      [rank0]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.[rank1]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.

      [rank3]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.[rank2]:[E314 10:42:07.118204377 ProcessGroupNCCL.cpp:629] [PG ID 0 PG GUID 0(default_pg) Rank 2] Received a dump signal due to a collective timeout from  rank 0 and we will try our best to dump the debug info. Last enqueued NCCL work: 811, last completed NCCL work: 811.
  expect: {cause: collective.timeout, ranks: [2]}

- name: a_checkpoint_in_the_folder_is_listed_as_a_gap
  files:
    job.log: |
      [rank5]: Traceback (most recent call last):
      [rank5]:   File "/srv/lm/train.py", line 88, in main
      [rank5]:     loss = model(batch)
      [rank5]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.50 GiB. GPU 1 has a total capacity of 79.11 GiB of which 1.02 GiB is free.
    ckpt/model.safetensors: "\b\u0000\u0000\u0000\u0000\u0000\u0000\u0000{}      \u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003\u0000\u0001\u0002\u0003"
  expect: {cause: memory.gpu-oom, ranks: [5]}
  says: ["model.safetensors"]
