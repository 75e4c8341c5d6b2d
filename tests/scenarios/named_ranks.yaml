- name: the_odd_fingerprint
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: Detected mismatch between collectives on ranks. Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 2 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 2 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: Detected mismatch between collectives on ranks. Rank 2 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank3]: Traceback (most recent call last):
      [rank3]:   File "/srv/lm/train.py", line 40, in <module>
      [rank3]:     main()
      [rank3]: RuntimeError: Detected mismatch between collectives on ranks. Rank 3 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 2 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
  expect: {cause: collective.mismatch, ranks: [2]}

- name: rank_0_has_the_odd_fingerprint
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: Detected mismatch between collectives on ranks. Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 1 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: Detected mismatch between collectives on ranks. Rank 2 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
  expect: {cause: collective.mismatch, ranks: [0]}

- name: two_fingerprints_have_no_majority
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: Detected mismatch between collectives on ranks. Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 1 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=ALLREDUCE), but Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=9, OpType=BARRIER).
  expect: {cause: collective.mismatch, ranks: []}

- name: the_odd_parameter_count
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: DDP expects same model across all ranks, but Rank 0 has 12 params, while rank 1 has inconsistent 10 params.
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: DDP expects same model across all ranks, but Rank 1 has 10 params, while rank 0 has inconsistent 12 params.
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: DDP expects same model across all ranks, but Rank 2 has 12 params, while rank 1 has inconsistent 10 params.
  expect: {cause: collective.mismatch, ranks: [1]}

- name: one_rank_differs_from_rank_0_and_the_others_pass
  files:
    job.log: |
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: [1]: params[4] in this process with sizes [7, 64] appears not to match sizes of the same param in process 0.
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
  expect: {cause: collective.mismatch, ranks: [1]}

- name: all_ranks_differ_from_rank_0
  files:
    job.log: |
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: [1]: params[4] in this process with sizes [7, 64] appears not to match sizes of the same param in process 0.
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [2]: params[4] in this process with sizes [7, 64] appears not to match sizes of the same param in process 0.
      [rank3]: Traceback (most recent call last):
      [rank3]:   File "/srv/lm/train.py", line 40, in <module>
      [rank3]:     main()
      [rank3]: RuntimeError: [3]: params[4] in this process with sizes [7, 64] appears not to match sizes of the same param in process 0.
  expect: {cause: collective.mismatch, ranks: [0]}

- name: one_complaint_about_a_shape_names_nobody
  files:
    job.log: |
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: [1]: params[4] in this process with sizes [7, 64] appears not to match sizes of the same param in process 0.
  expect: {cause: collective.mismatch, ranks: []}

- name: the_others_wait_for_the_nccl_id_of_rank_0
  files:
    job.log: |
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.distributed.DistBackendError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: torch.distributed.DistBackendError: [2] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0
  expect: {cause: collective.timeout, ranks: [0]}

- name: rank_0_of_a_later_group_is_not_global_rank_0
  files:
    job.log: |
      [rank5]: Traceback (most recent call last):
      [rank5]:   File "/srv/lm/train.py", line 40, in <module>
      [rank5]:     main()
      [rank5]: torch.distributed.DistBackendError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0
      [rank6]: Traceback (most recent call last):
      [rank6]:   File "/srv/lm/train.py", line 40, in <module>
      [rank6]:     main()
      [rank6]: torch.distributed.DistBackendError: [2] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0
  expect: {cause: collective.timeout, ranks: [4]}

- name: a_worker_exits_with_a_code_and_no_traceback
  files:
    job.log: |
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      ERROR the manifest does not list shard 4
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 3) local_rank: 1 (pid: 501) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 500)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : 3 (pid: 501)
      ============================================================
  expect: {cause: unknown, ranks: [1]}
  says: ["exited with code 3", "does not list shard 4"]

- name: a_worker_that_exits_with_1_may_be_a_victim_whose_output_is_elsewhere
  files:
    rank0.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
    launcher.log: |
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 1) local_rank: 5 (pid: 505) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 4 (local_rank: 4)
        exitcode  : -15 (pid: 504)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 5 (local_rank: 5)
        exitcode  : 1 (pid: 505)
      ============================================================
  expect: {cause: collective.peer-lost, ranks: []}

- name: the_rank_that_finished_early
  files:
    job.log: |
      n1:500:600 [0] NCCL INFO comm 0x10 rank 0 nranks 3 cudaDev 0 busId 1b000 - Init COMPLETE
      n1:501:601 [0] NCCL INFO comm 0x11 rank 1 nranks 3 cudaDev 0 busId 1b000 - Init COMPLETE
      n1:502:602 [0] NCCL INFO comm 0x12 rank 2 nranks 3 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank1]: my shard is done
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
  expect: {cause: collective.peer-lost, ranks: [1]}
  at_most: medium

- name: a_ctrl_c_long_after_the_last_step_shows_the_hang
  files:
    job.log: |
      2026-03-14 10:00:01 step 1 loss 2.89
      2026-03-14 10:00:02 step 2 loss 2.88
      2026-03-14 10:00:03 step 3 loss 2.87
      2026-03-14 10:00:04 step 4 loss 2.86
      2026-03-14 10:00:05 step 5 loss 2.85
      2026-03-14 10:00:06 step 6 loss 2.84
      W0314 10:03:00.194000 9 torch/distributed/elastic/agent/server/api.py:753] Received 2 death signal, shutting down workers
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     loss.backward()
      [rank0]:   File "/venv/site-packages/torch/autograd/graph.py", line 800, in _engine_run_backward
      [rank0]:     return engine.run_backward(
      [rank0]: KeyboardInterrupt
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     loss.backward()
      [rank1]:   File "/venv/site-packages/torch/autograd/graph.py", line 800, in _engine_run_backward
      [rank1]:     return engine.run_backward(
      [rank1]: KeyboardInterrupt
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 31, in <module>
      [rank2]:     batch = read()
      [rank2]:   File "/srv/lm/data.py", line 12, in read
      [rank2]:     lock.acquire()
      [rank2]: KeyboardInterrupt
  expect: {cause: collective.timeout, ranks: [2]}
  says: ["data.py:12"]

- name: a_ctrl_c_between_steps_is_a_cancellation
  files:
    job.log: |
      2026-03-14 10:00:01 step 1 loss 2.89
      2026-03-14 10:00:02 step 2 loss 2.88
      2026-03-14 10:00:03 step 3 loss 2.87
      2026-03-14 10:00:04 step 4 loss 2.86
      2026-03-14 10:00:05 step 5 loss 2.85
      2026-03-14 10:00:06 step 6 loss 2.84
      W0314 10:00:07.194000 9 torch/distributed/elastic/agent/server/api.py:753] Received 2 death signal, shutting down workers
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     loss.backward()
      [rank0]:   File "/venv/site-packages/torch/autograd/graph.py", line 800, in _engine_run_backward
      [rank0]:     return engine.run_backward(
      [rank0]: KeyboardInterrupt
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     loss.backward()
      [rank1]:   File "/venv/site-packages/torch/autograd/graph.py", line 800, in _engine_run_backward
      [rank1]:     return engine.run_backward(
      [rank1]: KeyboardInterrupt
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 31, in <module>
      [rank2]:     batch = read()
      [rank2]:   File "/srv/lm/data.py", line 12, in read
      [rank2]:     lock.acquire()
      [rank2]: KeyboardInterrupt
  expect: {cause: scheduler.cancelled, ranks: []}

- name: a_rank_hidden_by_the_filter_is_not_silent
  files:
    job.log: |
      + torchrun --nproc_per_node=2 --local-ranks-filter 0 --tee 3 train.py
      [rank0]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
      W0314 10:30:01.100000 7 api.py:897] Sending process 501 closing signal SIGTERM
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: -6) local_rank: 0 (pid: 500) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : -15 (pid: 501)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : -6 (pid: 500)
      ============================================================
  expect: {cause: collective.timeout, ranks: []}

- name: an_abort_in_the_launchers_file_follows_the_timeout
  files:
    launcher.log: |
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: -6) local_rank: 0 (pid: 500) of binary: python
      Failures:
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : -6 (pid: 500)
      ============================================================
    rank0.log: |
      [rank0]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
    rank1.log: |
      [rank1]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
    rank2.log: |
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
  expect: {cause: collective.timeout, ranks: [2]}

- name: a_warning_and_its_copy_are_one_link
  files:
    job.log: |
      n1:503:603 [3] transport/net_ib.cc:1696 NCCL WARN NET/IB: Got completion from peer 192.0.2.9<4100> with status=12 opcode=0 len=0 vendor err 129 (Send) hca mlx5_1
      [rank3]: Traceback (most recent call last):
      [rank3]:   File "/srv/lm/train.py", line 40, in <module>
      [rank3]:     main()
      [rank3]: torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3690, unhandled system error, NCCL version 2.27.7
      [rank3]: Last error:
      [rank3]: NET/IB: Got completion from peer 192.0.2.9<4100> with status=12 opcode=0 len=0 vendor err 129 (Send) hca mlx5_1
  expect: {cause: network.ib-completion, hosts: []}

- name: a_host_whose_log_stops_is_a_suspect
  files:
    n0.log: |
      [rank0]: n0:500:600 [0] NCCL INFO comm 0x10 rank 0 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank1]: n0:501:601 [0] NCCL INFO comm 0x11 rank 1 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      [rank0]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
      [rank1]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
    n1.log: |
      [rank2]: n1:502:602 [0] NCCL INFO comm 0x12 rank 2 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank3]: n1:503:603 [0] NCCL INFO comm 0x13 rank 3 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      [rank2]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
      [rank3]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
    n2.log: |
      [rank4]: n2:504:604 [0] NCCL INFO comm 0x14 rank 4 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank5]: n2:505:605 [0] NCCL INFO comm 0x15 rank 5 nranks 6 cudaDev 0 busId 1b000 - Init COMPLETE
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
  expect: {cause: collective.timeout, ranks: []}
  holds: {/suspects/0/host: n2}

- name: an_unlabelled_error_is_that_of_the_only_rank_that_did_not_wait
  files:
    job.log: |
      [2026-03-14 10:00:00,000] [INFO] [launch.py:163:main] dist_world_size=3
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      [rank0]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
      [rank2]:[E314 10:30:00.000000000 ProcessGroupNCCL.cpp:629] [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
  expect: {cause: memory.gpu-oom, ranks: [1]}

- name: an_unlabelled_native_exception_is_that_of_the_rank_that_aborted
  files:
    job.log: |
      terminate called after throwing an instance of 'std::out_of_range'
        what():  map::at
      n2: rank 9 died from signal 6 and dumped core
  expect: {cause: program.native-crash, ranks: [9]}

- name: an_abort_is_also_known_by_its_exit_code
  files:
    job.log: |
      terminate called after throwing an instance of 'std::out_of_range'
        what():  map::at
      n2: rank 9 exited with code 134
  expect: {cause: program.native-crash, ranks: [9]}

- name: a_host_whose_name_ends_in_6_makes_no_abort_of_a_segfault
  files:
    job.log: |
      srun: error: gpu-6: task 3: Segmentation fault
    rank0.log: |
      [rank0]:[E314 10:40:01.000000000 ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600010 milliseconds before timing out.
  expect: {cause: program.native-crash, hosts: [gpu-6]}

- name: the_worker_that_the_summary_leaves_out_finished_early
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 500) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 2 (local_rank: 2)
        exitcode  : 1 (pid: 502)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 500)
      ============================================================
  expect: {cause: collective.peer-lost, ranks: [1]}

- name: a_stopped_worker_that_an_old_summary_leaves_out_did_not_finish
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      W0314 10:30:01.100000 7 api.py:897] Sending process 501 closing signal SIGTERM
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 500) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 2 (local_rank: 2)
        exitcode  : 1 (pid: 502)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 500)
      ============================================================
  expect: {cause: collective.peer-lost, ranks: []}

- name: a_worker_exits_with_1_and_no_traceback_beside_victims_that_have_one
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      W0314 10:30:01.100000 7 api.py:897] Sending process 500 closing signal SIGTERM
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 501) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : -15 (pid: 500)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : 1 (pid: 501)
      ============================================================
  expect: {cause: unknown, ranks: [1]}

- name: a_strided_group_does_not_show_its_rank_0
  files:
    job.log: |
      [rank5]: Traceback (most recent call last):
      [rank5]:   File "/srv/lm/train.py", line 40, in <module>
      [rank5]:     main()
      [rank5]: torch.distributed.DistBackendError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /0//1//0
      [rank9]: Traceback (most recent call last):
      [rank9]:   File "/srv/lm/train.py", line 40, in <module>
      [rank9]:     main()
      [rank9]: torch.distributed.DistBackendError: [2] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: wait timeout after 600000ms, keys: /0//1//0
  expect: {cause: collective.timeout, ranks: []}

- name: a_task_that_srun_saw_exit_with_a_code_of_its_own
  files:
    job.log: |
      0: [rank0]: Traceback (most recent call last):
      0: [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      0: [rank0]:     main()
      0: [rank0]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      1: [rank1]: Traceback (most recent call last):
      1: [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      1: [rank1]:     main()
      1: [rank1]: RuntimeError: [../pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      srun: error: n2: task 2: Exited with exit code 4
      srun: error: n1: tasks 0-1: Exited with exit code 1
  expect: {cause: unknown, ranks: [2]}

- name: an_exit_code_of_its_own_names_the_worker_without_victims
  files:
    job.log: |
      W0314 10:30:01.100000 7 api.py:897] Sending process 500 closing signal SIGTERM
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 17) local_rank: 1 (pid: 501) of binary: python
      Failures:
      [1]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : -15 (pid: 500)
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : 17 (pid: 501)
      ============================================================
  expect: {cause: unknown, ranks: [1]}

- name: victims_that_abort_after_their_fatal_line_are_innocent
  files:
    job.log: |
      0: F0314 10:30:00.100000 70 client.h:77] Terminating process because the JAX distributed service detected fatal errors. The following tasks are unhealthy (stopped sending heartbeats):
      0: /job:jax_worker/replica:0/task:2
      1: F0314 10:30:00.100000 70 client.h:77] Terminating process because the JAX distributed service detected fatal errors. The following tasks are unhealthy (stopped sending heartbeats):
      1: /job:jax_worker/replica:0/task:2
      srun: error: n1: tasks 0-1: Aborted (core dumped)
  expect: {cause: collective.peer-lost, ranks: [2]}

- name: ray_relays_an_error_by_pid_and_address
  files:
    job.log: |
      (TorchTrainer pid=80) - (ip=192.0.2.5, pid=91) world_rank=3, local_rank=1, node_rank=1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.exceptions.RayTaskError(KeyError): ray::Worker.get_next() (pid=91, ip=192.0.2.5, actor_id=7)
        File "/srv/lm/loop.py", line 12, in step
          y = row["labels"]
      KeyError: 'labels'
  expect: {cause: program.exception, ranks: [3]}

- name: the_launcher_says_whom_the_oom_killer_took
  files:
    job.log: |
      W0314 10:30:01.100000 7 api.py:897] Sending process 500 closing signal SIGTERM
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 501) of binary: python
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : -9 (pid: 501)
      ============================================================
      slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch. Some of the step tasks have been OOM Killed.
  expect: {cause: memory.host-oom, ranks: [1]}

- name: megatron_names_the_rank_of_a_nan_in_an_exception
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      AssertionError: Rank 5: found NaN in local grad norm in backwards pass. Device: 1, node: n2
  expect: {cause: program.non-finite, ranks: [5]}
