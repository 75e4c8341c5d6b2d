- name: two_plain_runs_days_apart
  files:
    job.log: |
      2025-03-01 10:00:00 reading the data
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      2025-03-04 10:00:00 building the model
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
  expect: {cause: program.exception, attempts: [{cause: memory.gpu-oom}, {diagnosed: true}]}
  says: ["This is run 2; run 1 ran out of GPU memory."]

- name: the_first_line_comes_again
  files:
    job.log: |
      Loading the configuration
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Loading the configuration
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
  expect: {cause: program.exception}

- name: nohup_starts_again
  files:
    job.log: |
      nohup: ignoring input
      step 1 loss 2.1
      step 2 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      nohup: ignoring input
      step 1 loss 2.1
      step 2 loss 2.1
      step 3 loss 2.1
      Training completed
  expect: {cause: none, job: {state: completed}}

- name: the_step_count_starts_again
  files:
    job.log: |
      step 10 loss 2.1
      step 20 loss 2.1
      step 30 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      step 10 loss 2.1
      step 20 loss 2.1
      step 30 loss 2.1
      step 40 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      OSError: [Errno 28] No space left on device
  expect: {cause: storage.full}

- name: progress_a_day_after_a_crash
  files:
    job.log: |
      2025-03-14 10:00:10 step 1 loss 2.1
      2025-03-14 10:00:11 step 2 loss 2.1
      2025-03-14 10:00:12 step 3 loss 2.1
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      2025-03-15 09:00:10 step 4 loss 2.1
      2025-03-15 09:00:11 step 5 loss 2.1
      2025-03-15 09:00:12 step 6 loss 2.1
  expect: {cause: none, job: {state: no-end-seen}}

- name: a_new_pid_for_a_rank
  files:
    job.log: |
      elm01:71:71 [0] NCCL INFO comm 0x5a rank 0 nranks 2 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:00:40.501233 7 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 71) of binary: /venv/bin/python
      elm01:95:95 [0] NCCL INFO comm 0x6b rank 0 nranks 2 cudaDev 0 busId 1b000 - Init COMPLETE
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
  expect: {cause: collective.peer-lost}

- name: a_requeue_without_a_banner
  files:
    job.log: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      2025-03-14 10:00:12 step 30 loss 2.1
      slurmstepd: error: *** JOB 7041 ON elm01 CANCELLED AT 2025-03-14T10:00:30 DUE TO JOB REQUEUE ***
      2025-03-14 12:20:10 step 30 loss 2.1
      2025-03-14 12:20:11 step 40 loss 2.1
      2025-03-14 12:20:12 step 50 loss 2.1
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, action: fix}
  says: ["run 1 was preempted"]

- name: a_requeue_in_out_and_err
  files:
    slurm-7041.out: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      2025-03-14 10:00:12 step 30 loss 2.1
      2025-03-14 12:20:10 step 40 loss 2.1
      2025-03-14 12:20:11 step 50 loss 2.1
      2025-03-14 12:20:12 step 60 loss 2.1
      Training completed
    slurm-7041.err: |
      slurmstepd: error: *** JOB 7041 ON elm01 CANCELLED AT 2025-03-14T10:00:30 DUE TO JOB REQUEUE ***
  expect: {cause: none, attempts: [{cause: scheduler.preempted}, {state: completed}]}

- name: undated_errors_after_a_requeue_are_the_next_runs
  files:
    job.out: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      2025-03-14 10:00:12 step 30 loss 2.1
      2025-03-14 10:20:10 step 20 loss 2.1
      2025-03-14 10:20:11 step 30 loss 2.1
    job.err: |
      slurmstepd: error: *** JOB 7041 ON elm01 CANCELLED AT 2025-03-14T10:00:30 DUE TO JOB REQUEUE ***
      slurmstepd: error: Detected 1 oom_kill event in StepId=7041.0. Some of the step tasks have been OOM Killed.
  expect: {cause: memory.host-oom}

- name: steps_in_the_grace_period_are_no_new_run
  files:
    job.log: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      2025-03-14 10:00:12 step 30 loss 2.1
      slurmstepd: error: *** JOB 7041 ON elm01 CANCELLED AT 2025-03-14T10:00:13 DUE TO TIME LIMIT ***
      2025-03-14 10:00:14 step 40 loss 2.1
      2025-03-14 10:00:19 step 50 loss 2.1
      2025-03-14 10:00:24 step 60 loss 2.1
  expect: {cause: scheduler.time-limit, attempts: []}

- name: torchrun_restarts_and_finishes
  files:
    job.log: |
      step 10 loss 2.1
      step 20 loss 2.1
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:00:40.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 511) of binary: /venv/bin/python
      step 30 loss 2.1
      step 40 loss 2.1
      step 50 loss 2.1
      Training completed
  expect: {cause: none, confidence: high}
  says: ["run 1 was killed"]

- name: torchrun_restarts_and_fails_on_the_checkpoint
  files:
    job.log: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:00:40.501233 7 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 0 (pid: 510) of binary: /venv/bin/python
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
      E0314 10:00:50.501233 7 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 521) of binary: /venv/bin/python
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
      E0314 10:00:59.501233 7 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 531) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:00:59
        host      : elm01
        rank      : 1 (local_rank: 1)
        exitcode  : 1 (pid: 531)
        error_file: <N/A>
      ========================================
  expect: {cause: storage.corrupt-file, ranks: [1]}
  says: ["This is run 3; run 1 was killed; run 2 failed on a damaged file (rank 1)."]

- name: two_nodes_restart_together
  files:
    job.log: |
      2025-03-14 10:00:10 step 10 loss 2.1
      2025-03-14 10:00:11 step 20 loss 2.1
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:00:40.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 511) of binary: /venv/bin/python
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:00:43.501233 5000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 610) of binary: /venv/bin/python
      2025-03-14 10:01:10 step 10 loss 2.1
      2025-03-14 10:01:11 step 20 loss 2.1
      2025-03-14 10:01:12 step 30 loss 2.1
      Training completed
  expect: {cause: none, attempts: [{cause: memory.gpu-oom}, {state: completed}]}

- name: an_earlier_summary_from_another_year
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: OSError: [Errno 28] No space left on device
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2021-01-07_09:12:44
        host      : elm07
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 311)
        error_file: <N/A>
      ========================================
      [rank5]: Traceback (most recent call last):
      [rank5]:   File "/srv/lm/train.py", line 40, in <module>
      [rank5]:     main()
      [rank5]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:00:59
        host      : elm01
        rank      : 5 (local_rank: 1)
        exitcode  : 1 (pid: 531)
        error_file: <N/A>
      ========================================
  expect: {cause: collective.peer-lost}

- name: two_hosts_pasted_one_after_the_other
  files:
    job.log: |
      W0314 10:00:00.100211 4000 torch/distributed/run.py:792] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:20:00.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 511) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:20:00
        host      : elm01
        rank      : 1 (local_rank: 1)
        exitcode  : 1 (pid: 511)
        error_file: <N/A>
      ========================================
      W0314 10:00:01.100211 4000 torch/distributed/run.py:792] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:20:04.501233 5000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 610) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:20:04
        host      : elm02
        rank      : 2 (local_rank: 0)
        exitcode  : 1 (pid: 610)
        error_file: <N/A>
      ========================================
  expect: {cause: memory.gpu-oom, ranks: [1], attempts: []}

- name: the_end_of_a_second_host_half_an_hour_later
  files:
    job.log: |
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:20:00.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 511) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:20:00
        host      : elm01
        rank      : 1 (local_rank: 1)
        exitcode  : 1 (pid: 511)
        error_file: <N/A>
      ========================================
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "/srv/lm/train.py", line 40, in <module>
      [rank2]:     main()
      [rank2]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      E0314 10:50:04.501233 5000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 610) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:50:04
        host      : elm02
        rank      : 2 (local_rank: 0)
        exitcode  : 1 (pid: 610)
        error_file: <N/A>
      ========================================
  expect: {cause: memory.gpu-oom, ranks: [1], attempts: []}

- name: a_cut_between_the_lines_of_one_timeout
  files:
    job.log: |
      [rank0]:[E ProcessGroupNCCL.cpp:563] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=64, NumelOut=64, Timeout(ms)=600000) ran for 600057 milliseconds before timing out.
      [rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600057 milliseconds before timing out.
      step 7 loss 2.1
      [rank1]:[E ProcessGroupNCCL.cpp:1537] [PG 0 Rank 1] Timeout at NCCL work: 9, last enqueued NCCL work: 9, last completed NCCL work: 8.
  expect: {cause: collective.mismatch}

- name: another_script_is_the_next_step
  files:
    job.log: |
      W0314 10:00:00.100211 4000 torch/distributed/run.py:792] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      2025-03-14 10:01:10 step 1 loss 2.1
      2025-03-14 10:01:11 step 2 loss 2.1
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:02:00.501233 4000 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 511) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:02:00
        host      : elm01
        rank      : 1 (local_rank: 1)
        exitcode  : 1 (pid: 511)
        error_file: <N/A>
      ========================================
      W0314 10:02:05.100211 4000 torch/distributed/run.py:792] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/eval.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: FileNotFoundError: [Errno 2] No such file or directory: 'out/final.pt'
      E0314 10:02:20.501233 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 710) of binary: /venv/bin/python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ========================================
      Root Cause (first observed failure):
      [0]:
        time      : 2025-03-14_10:02:20
        host      : elm01
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 710)
        error_file: <N/A>
      ========================================
  expect: {cause: memory.gpu-oom, attempts: [{attempt: 1, step: 1, diagnosed: true}, {attempt: 1, step: 2, state: failed}]}

- name: a_side_script_before_the_training_is_passed_over
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/plot.py", line 40, in <module>
          main()
      ModuleNotFoundError: No module named 'seaborn'
      W0314 10:00:00.100211 4000 torch/distributed/run.py:792] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      2025-03-14 10:01:10 step 1 loss 2.1
      2025-03-14 10:01:11 step 2 loss 2.1
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom}

- name: an_evaluation_after_a_crash_is_the_next_step
  files:
    job.log: |
      2025-03-14 10:00:10 step 1 loss 2.1
      2025-03-14 10:00:11 step 2 loss 2.1
      2025-03-14 10:00:12 step 3 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      2025-03-14 10:05:10 eval step 1 loss 2.1
      2025-03-14 10:05:11 eval step 2 loss 2.1
      2025-03-14 10:05:12 eval step 3 loss 2.1
      Training completed
  expect: {cause: memory.gpu-oom, attempts: [{attempt: 1, diagnosed: true}, {attempt: 1, step: 2}]}

- name: so_is_one_that_follows_at_once
  files:
    job.log: |
      2025-03-14 10:00:10 step 1 loss 2.1
      2025-03-14 10:00:11 step 2 loss 2.1
      2025-03-14 10:00:12 step 3 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      2025-03-14 10:00:40 eval step 1 loss 2.1
      2025-03-14 10:00:41 eval step 2 loss 2.1
      2025-03-14 10:00:42 eval step 3 loss 2.1
      2025-03-14 10:00:43 eval step 4 loss 2.1
      Training completed
  expect: {cause: memory.gpu-oom}

- name: each_epoch_may_count_from_one
  files:
    job.log: |
      2025-03-14 10:00:10 step 1 loss 2.1
      2025-03-14 10:00:11 step 2 loss 2.1
      2025-03-14 10:00:12 step 3 loss 2.1
      2025-03-14 10:20:10 step 1 loss 2.1
      2025-03-14 10:20:11 step 2 loss 2.1
      2025-03-14 10:20:12 step 3 loss 2.1
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, attempts: []}

- name: a_warning_at_import_is_a_first_line_too
  files:
    job.log: |
      /venv/lib/x.py:5: FutureWarning: np.bool is deprecated
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      /venv/lib/x.py:5: FutureWarning: np.bool is deprecated
      step 1 loss 2.1
      step 2 loss 2.1
      step 3 loss 2.1
  expect: {cause: none, attempts: [{cause: memory.gpu-oom}, {diagnosed: true}]}

- name: two_hosts_without_dates_or_tags
  files:
    job.log: |
      Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 511) of binary: /venv/bin/python
      Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.4]:4000
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 911) of binary: /venv/bin/python
  expect: {cause: memory.gpu-oom, attempts: []}

- name: a_log_with_its_newest_line_first_is_one_run
  files:
    job.log: |
      2026-03-14 10:08:01 slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-14T10:08:01 DUE TO TIME LIMIT ***
      2026-03-14 10:08:00 step 6 loss 2.1
      2026-03-14 10:07:00 step 5 loss 2.1
      2026-03-14 10:06:00 step 4 loss 2.1
      2026-03-14 10:05:00 step 3 loss 2.1
      2026-03-14 10:04:00 step 2 loss 2.1
      2026-03-14 10:03:00 step 1 loss 2.1
      2026-03-14 10:02:00 Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      2026-03-14 10:01:00 step 0 loss 2.1
  expect: {cause: scheduler.time-limit, attempts: []}

- name: a_field_of_every_json_record_is_no_first_line
  files:
    job.log: |
      [
       {
        "timestamp": "1773482400000001000",
        "line": "[rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
       },
       {
        "timestamp": "1773482400000002000",
        "line": "srun: error: n1: task 0: Exited with exit code 1"
       },
       {
        "timestamp": "1773482400000003000",
        "line": "step 9 loss 2.1"
       }
      ]
  expect: {cause: memory.gpu-oom, attempts: []}

- name: launchers_that_fail_side_by_side_are_one_run
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      E0314 10:30:01.14001 4001 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 4051) of binary: python
      Traceback (most recent call last):
        File "/venv/bin/torchrun", line 8, in <module>
          sys.exit(main())
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ============================================================
      train.py FAILED
      Failures:
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 4051)
      ============================================================
      E0314 10:30:01.14002 4002 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 4052) of binary: python
      Traceback (most recent call last):
        File "/venv/bin/torchrun", line 8, in <module>
          sys.exit(main())
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ============================================================
      train.py FAILED
      Failures:
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 4052)
      ============================================================
  expect: {cause: memory.gpu-oom, attempts: []}

- name: a_relaunch_with_other_arguments_repeats_the_second_line
  files:
    job.log: |
      reading configs/small.yaml
      settings were loaded
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      step 4 loss 2.86
      slurmstepd: error: *** STEP 7.0 ON n1 CANCELLED AT 2026-03-14T10:08:01 ***
      reading configs/much_larger.yaml
      settings were loaded
      [epoch 1] train loss: 2.0
      [epoch 1] train loss: 2.1
      [epoch 1] train loss: 2.2
      [epoch 1] train loss: 2.3
  expect: {cause: none}
  says: ["This is run 2"]

- name: a_second_nohup_is_a_new_run
  files:
    job.log: |
      nohup: ignoring input
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      step 4 loss 2.86
      [rank0]:[E ProcessGroupNCCL.cpp:629] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=812, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
      nohup: ignoring input
      mean loss 1.0
      mean loss 1.1
      mean loss 1.2
      mean loss 1.3
  expect: {cause: none}
  says: ["This is run 2"]

- name: a_traced_command_is_a_first_line
  files:
    job.log: |
      + export HYDRA_FULL_ERROR=1
      *** SIGTERM received at time=1773482400 on cpu 3 ***
      + export HYDRA_FULL_ERROR=1
      step 1 loss 2.89
      step 2 loss 2.88
      step 3 loss 2.87
      step 4 loss 2.86
  expect: {cause: none}

- name: unlabelled_tasks_that_fail_alike_are_one_run
  files:
    job.log: |
      building the mesh of devices
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
      building the mesh of devices
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
      building the mesh of devices
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
      srun: error: n1: tasks 0-2: Exited with exit code 1
  expect: {cause: program.exception, attempts: []}

- name: a_message_does_not_go_on_into_the_next_run
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: KeyError: 'labels'
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      Failures:
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-14_10:30:01
        host      : n1
        rank      : 0 (local_rank: 0)
        exitcode  : 1 (pid: 500)
      ============================================================
      [rank0]: train.py: error: unrecognized arguments: --fast
      [rank1]: train.py: error: unrecognized arguments: --fast
      E0316 10:30:01.501233 7 api.py:869] failed (exitcode: 2) local_rank: 1 (pid: 501) of binary: python
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      Failures:
      Root Cause (first observed failure):
      [0]:
        time      : 2026-03-16_10:30:01
        host      : n1
        rank      : 1 (local_rank: 1)
        exitcode  : 2 (pid: 501)
      ============================================================
  expect: {cause: program.exception, ranks: [0, 1]}

- name: a_crash_after_days_without_a_date_is_one_run
  files:
    job.err: |
      [rank0]:[W311 09:00:00.000000000 ProcessGroupNCCL.cpp:4561] [PG ID 0 PG GUID 0 Rank 0] using GPU 0 to perform barrier
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: KeyError: 'labels'
      [rank0]:[W314 10:30:00.000000000 ProcessGroupNCCL.cpp:1496] Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.
      E0314 10:30:01.501233 7 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 500) of binary: python
  expect: {cause: program.exception, ranks: [0], attempts: []}

- name: a_rerun_many_months_later_whose_first_stamp_has_no_year
  files:
    job.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "/srv/lm/train.py", line 40, in <module>
      [rank0]:     main()
      [rank0]: KeyError: 'labels'
      2026-01-07 09:00:00 srun: error: n1: task 0: Exited with exit code 1
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      W1017 10:00:00.100000 7 run.py:793] Setting OMP_NUM_THREADS environment variable for each process to be 1 in default
      2026-10-17 10:01:00 loading the shards
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "/srv/lm/train.py", line 40, in <module>
      [rank1]:     main()
      [rank1]: OSError: [Errno 28] No space left on device
  expect: {cause: storage.full, ranks: [1]}

- name: another_ranks_crash_shows_where_a_silent_rank_was_restarted
  files:
    workerlog.0: |
      2026-03-14 10:00:00 INFO loading the configuration
      2026-03-14 10:01:00 INFO step 1 loss 2.5
      2026-03-14 10:02:00 INFO step 2 loss 2.5
      2026-03-14 10:03:00 INFO step 3 loss 2.5
      2026-03-14 10:04:00 INFO step 4 loss 2.5
      2026-03-14 10:05:00 INFO step 5 loss 2.5
      2026-03-14 10:06:30 INFO loading the configuration
      2026-03-14 10:10:00 INFO step 6 loss 2.4
      2026-03-14 10:20:00 INFO step 7 loss 2.4
      2026-03-14 10:30:00 INFO step 8 loss 2.4
      2026-03-14 10:40:00 INFO step 9 loss 2.4
      2026-03-14 10:50:00 INFO step 10 loss 2.4
    workerlog.1: |
      2026-03-14 10:00:00 INFO loading the configuration
      2026-03-14 10:05:00 INFO running the evaluation
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
      2026-03-14 10:06:30 INFO loading the configuration
      2026-03-14 10:50:00 INFO running the evaluation
  expect: {cause: none}
  says: [This is run 2]

- name: a_last_run_of_most_of_an_hour_is_more_than_a_start
  files:
    workerlog.1: |
      2026-03-14 10:00:00 INFO loading the configuration
      2026-03-14 10:05:00 INFO running the evaluation
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      KeyError: 'labels'
      2026-03-14 10:06:30 INFO loading the configuration
      2026-03-14 10:50:00 INFO running the evaluation
  expect: {cause: none}

- name: a_node_that_prints_no_steps_restarts_with_the_others
  files:
    node0.log: |
      2025-03-01 10:00:00 step 100 loss 2.9
      2025-03-01 10:01:00 step 200 loss 2.8
      W0301 10:01:32.000000 7 api.py:897] Sending process 60 closing signal SIGTERM
      2025-03-01 10:03:00 step 200 loss 2.8
      2025-03-01 10:04:00 step 300 loss 2.7
      2025-03-01 10:05:00 step 400 loss 2.6
      2025-03-01 10:06:00 step 500 loss 2.5
    node1.log: |
      2025-03-01 09:59:30 process group ready
      [rank5]: Traceback (most recent call last):
      [rank5]:   File "train.py", line 9, in <module>
      [rank5]: OSError: [Errno 5] Input/output error
      E0301 10:01:30.300000 7 api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 73) of binary: python
      2025-03-01 10:01:50 the workers are ready again
  expect: {cause: none}
  says: [This is run 2]
