- name: a_ray_task_shows_the_error_inside
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.exceptions.RayTaskError(KeyError): ray::Worker.step() (pid=811, ip=10.0.0.7, actor_id=9c1f, repr=<Worker>)
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      KeyError: 'labels'
  expect: {cause: program.exception}
  holds:
    /summary: "The program raised KeyError: 'labels'."

- name: a_ray_actor_fails_in_its_constructor
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.exceptions.ActorDiedError: The actor died because of an error raised in its creation task, ray::Worker.__init__() (pid=811, ip=10.0.0.7)
        File "/srv/lm/loop.py", line 12, in __init__
          self.key = cfg[name]
      KeyError: 'labels'
  expect: {cause: program.exception}
  holds:
    /summary: "The program raised KeyError: 'labels'."

- name: ray_train_v1_shows_the_error_inside
  files:
    job.log: |
      ray.exceptions.RayTaskError(OutOfMemoryError): ray::Worker.step() (pid=811, ip=10.0.0.7, actor_id=9c1f, repr=<Worker>)
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.base_trainer.TrainingFailedError: The Ray Train run failed. Please inspect the previous error messages for a cause.
  expect: {cause: memory.gpu-oom}

- name: ray_train_names_the_rank_of_its_snippet
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 3 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      KeyError: 'labels'
  expect: {cause: program.exception, ranks: [3]}
  holds:
    /summary: "The program raised KeyError: 'labels'. It happened on rank 3."

- name: ray_train_names_ranks_that_failed_alike
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 1,2 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, ranks: [1, 2]}

- name: ray_train_names_the_rank_in_its_older_wording
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.v2.api.exceptions.TrainingFailedError: Training failed due to worker errors:
      [Rank 3]
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, ranks: [3]}

- name: ray_train_does_not_blame_the_victim_that_it_lists_first
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4410

      [Rank 2 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, ranks: [2]}

- name: ray_train_does_not_blame_the_victim_that_it_lists_last
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.

      [Rank 2 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4410
  expect: {cause: memory.gpu-oom, ranks: [0]}

- name: ray_train_lists_only_a_victim
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4410
  expect: {cause: collective.peer-lost, ranks: []}

- name: ray_train_lists_a_victim_of_an_error_in_a_workers_log
  files:
    job.log: |
      (RayTrainWorker pid=811) Traceback (most recent call last):
      (RayTrainWorker pid=811)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811)     out = model(batch)
      (RayTrainWorker pid=811) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4410
  expect: {cause: memory.gpu-oom, ranks: []}

- name: ray_train_names_the_worker_that_failed_its_health_check
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 2 Error Snippet]:
      A worker health check failed.
      Worker info: Worker(
        actor=Actor(RayTrainWorker, 9c1f),
        distributed_context=DistributedContext(world_rank=2, world_size=4, local_rank=2, local_world_size=4, node_rank=0),
      )
      The actor died unexpectedly before finishing this task.
  expect: {cause: collective.peer-lost, ranks: [2]}

- name: ray_train_names_the_dead_worker_and_not_its_victim
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4410

      [Rank 2 Error Snippet]:
      A worker health check failed.
      Worker info: Worker(
        actor=Actor(RayTrainWorker, 9c1f),
        distributed_context=DistributedContext(world_rank=2, world_size=4, local_rank=2, local_world_size=4, node_rank=0),
      )
      The actor died unexpectedly before finishing this task.
  expect: {cause: collective.peer-lost, ranks: [2]}

- name: ray_train_names_the_ranks_that_did_not_report
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0,1 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      ray.train.v2._internal.exceptions.BroadcastCollectiveTimeoutError: The broadcast operation timed out after 1800.01 seconds. Please make sure all worker ranks call `ray.train.report`.
      The following ranks have not called it: [2]
  expect: {cause: collective.timeout, ranks: [2]}

- name: ray_train_lists_two_different_errors
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      RuntimeError: the queue was shut

      [Rank 2 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      KeyError: 'labels'
  expect: {cause: program.exception, ranks: []}

- name: ray_train_pairs_no_error_with_a_dead_worker
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      A worker health check failed.
      Worker info: Worker(
        actor=Actor(RayTrainWorker, 9c1f),
        distributed_context=DistributedContext(world_rank=0, world_size=4, local_rank=0, local_world_size=4, node_rank=0),
      )
      The actor died unexpectedly before finishing this task.
      [Rank 2 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  expect: {cause: memory.gpu-oom, ranks: []}

- name: ray_train_gives_each_worker_its_rank
  files:
    job.log: |
      (TorchTrainer pid=700) Started distributed worker processes:
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=810) world_rank=0, local_rank=0, node_rank=0
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=811) world_rank=1, local_rank=1, node_rank=0
      (RayTrainWorker pid=811) Traceback (most recent call last):
      (RayTrainWorker pid=811)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811)     out = model(batch)
      (RayTrainWorker pid=811) OSError: [Errno 28] No space left on device
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 1 Error Snippet]:
      Traceback (most recent call last):
        File "/srv/lm/loop.py", line 12, in step
          out = model(batch)
      OSError: [Errno 28] No space left on device
  expect: {cause: storage.full, ranks: [1]}

- name: ray_train_v1_gives_each_worker_its_rank
  files:
    job.log: |
      (TorchTrainer pid=700) Started distributed worker processes:
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=810) world_rank=0, local_rank=0, node_rank=0
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=811) world_rank=1, local_rank=1, node_rank=0
      (RayTrainWorker pid=811, ip=10.0.0.7) Traceback (most recent call last):
      (RayTrainWorker pid=811, ip=10.0.0.7)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811, ip=10.0.0.7)     out = model(batch)
      (RayTrainWorker pid=811, ip=10.0.0.7) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.base_trainer.TrainingFailedError: The Ray Train run failed. Please inspect the previous error messages for a cause.
  expect: {cause: memory.gpu-oom, ranks: [1]}

- name: ray_train_has_one_pid_on_two_nodes
  files:
    job.log: |
      (TorchTrainer pid=700) - (ip=10.0.0.7, pid=811) world_rank=0, local_rank=0, node_rank=0
      (TorchTrainer pid=700) - (ip=10.0.0.8, pid=811) world_rank=1, local_rank=0, node_rank=1
      (RayTrainWorker pid=811, ip=10.0.0.8) Traceback (most recent call last):
      (RayTrainWorker pid=811, ip=10.0.0.8)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811, ip=10.0.0.8)     out = model(batch)
      (RayTrainWorker pid=811, ip=10.0.0.8) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.base_trainer.TrainingFailedError: The Ray Train run failed. Please inspect the previous error messages for a cause.
  expect: {cause: memory.gpu-oom, ranks: [1]}

- name: ray_train_has_one_pid_on_the_head_and_another_node
  files:
    job.log: |
      (TorchTrainer pid=700) - (ip=10.0.0.7, pid=811) world_rank=0, local_rank=0, node_rank=0
      (TorchTrainer pid=700) - (ip=10.0.0.8, pid=811) world_rank=1, local_rank=0, node_rank=1
      (RayTrainWorker pid=811) Traceback (most recent call last):
      (RayTrainWorker pid=811)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811)     out = model(batch)
      (RayTrainWorker pid=811) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.base_trainer.TrainingFailedError: The Ray Train run failed. Please inspect the previous error messages for a cause.
  expect: {cause: memory.gpu-oom, ranks: []}

- name: ray_train_restarts_after_an_error
  files:
    job.log: |
      (TrainController pid=700) Error: Training failed due to worker errors:
      (TrainController pid=700) [Rank 1 Error Snippet]:
      (TrainController pid=700) Traceback (most recent call last):
      (TrainController pid=700)   File "/srv/lm/loop.py", line 12, in step
      (TrainController pid=700)     out = model(batch)
      (TrainController pid=700) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      step 0 loss 2.1
      step 1 loss 2.1
      step 2 loss 2.1
      Training completed.
  expect: {cause: none}

- name: ray_train_does_not_blame_a_rank_whose_collective_failed
  files:
    job.log: |
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      Traceback (most recent call last):
        File "/venv/torch/distributed/distributed_c10d.py", line 2800, in all_reduce
          work.wait()
      RuntimeError: the transport was shut
  expect: {cause: program.exception, ranks: []}

- name: ray_train_gives_addresses_where_nccl_gives_names
  files:
    job.log: |
      (TorchTrainer pid=700) Started distributed worker processes:
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=810) world_rank=0, local_rank=0, node_rank=0
      (TorchTrainer pid=700) - (node_id=4be1, ip=10.0.0.7, pid=811) world_rank=1, local_rank=1, node_rank=0
      (RayTrainWorker pid=811, ip=10.0.0.7) gpu07:811:811 [1] NCCL INFO comm 0x55 rank 1 nranks 2 cudaDev 1 busId 2b000 - Init COMPLETE
      (RayTrainWorker pid=811, ip=10.0.0.7) Traceback (most recent call last):
      (RayTrainWorker pid=811, ip=10.0.0.7)   File "/srv/lm/loop.py", line 12, in step
      (RayTrainWorker pid=811, ip=10.0.0.7)     out = model(batch)
      (RayTrainWorker pid=811, ip=10.0.0.7) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.base_trainer.TrainingFailedError: The Ray Train run failed. Please inspect the previous error messages for a cause.
  expect: {cause: memory.gpu-oom, ranks: [1]}

- name: ray_train_loses_workers_to_the_watchdog
  files:
    job.log: |
      (RayTrainWorker pid=810) [rank0]:[E304 10:12:44.310442 ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=91, OpType=ALLREDUCE, NumelIn=64, NumelOut=64, Timeout(ms)=600000) ran for 600010 milliseconds before timing out.
      Traceback (most recent call last):
        File "/srv/lm/train.py", line 40, in <module>
          main()
      ray.train.WorkerGroupError: Training failed due to worker errors:
      [Rank 0 Error Snippet]:
      A worker health check failed.
      Worker info: Worker(
        actor=Actor(RayTrainWorker, 9c1f),
        distributed_context=DistributedContext(world_rank=0, world_size=4, local_rank=0, local_world_size=4, node_rank=0),
      )
      The actor died unexpectedly before finishing this task.
  expect: {cause: collective.timeout, ranks: []}

- name: a_wrapper_that_is_printed_twice_shows_the_error_inside
  files:
    job.log: |
      Traceback (most recent call last):
        File "/opt/lib/python3.11/site-packages/ray/_private/function_manager.py", line 608, in temporary_actor_method
          raise RuntimeError(
      RuntimeError: The actor with name Learner failed to import on the worker. This may be because needed library dependencies are not installed in the worker environment:

      Traceback (most recent call last):
        File "/srv/lm/learner.py", line 3, in <module>
          import einops
      ModuleNotFoundError: No module named 'einops'

      Traceback (most recent call last):
        File "/opt/lib/python3.11/site-packages/ray/_private/function_manager.py", line 608, in temporary_actor_method
          raise RuntimeError(
      RuntimeError: The actor with name Learner failed to import on the worker. This may be because needed library dependencies are not installed in the worker environment:

      Traceback (most recent call last):
        File "/srv/lm/learner.py", line 3, in <module>
          import einops
      ModuleNotFoundError: No module named 'einops'
  expect: {cause: install.missing-module}

- name: an_error_that_a_worker_logs_in_every_step_is_routine
  files:
    job.log: |
      (Scorer pid=91) Traceback (most recent call last):
      (Scorer pid=91)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=91)     x, y = split(answer)
      (Scorer pid=91) ValueError: not enough values to unpack
      (Scorer pid=91) Error: the answer has no number
      (Trainer pid=80) step 1 loss 2.8
      (Scorer pid=91) Traceback (most recent call last):
      (Scorer pid=91)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=91)     x, y = split(answer)
      (Scorer pid=91) ValueError: not enough values to unpack
      (Scorer pid=91) Error: the answer has no number
      (Trainer pid=80) step 2 loss 2.7
      (Scorer pid=91) Traceback (most recent call last):
      (Scorer pid=91)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=91)     x, y = split(answer)
      (Scorer pid=91) ValueError: not enough values to unpack
      (Scorer pid=91) Error: the answer has no number
      (Scorer pid=92) Traceback (most recent call last):
      (Scorer pid=92)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=92)     x, y = split(answer)
      (Scorer pid=92) ValueError: not enough values to unpack
      (Scorer pid=92) Error: the answer has no number
  expect: {cause: none}

- name: one_that_each_worker_logs_once_is_not
  files:
    job.log: |
      (Trainer pid=80) step 1 loss 2.8
      (Scorer pid=91) Traceback (most recent call last):
      (Scorer pid=91)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=91)     x, y = split(answer)
      (Scorer pid=91) ValueError: not enough values to unpack
      (Scorer pid=91) Error: the answer has no number
      (Trainer pid=80) step 2 loss 2.7
      (Scorer pid=92) Traceback (most recent call last):
      (Scorer pid=92)   File "/srv/lm/score.py", line 12, in parse
      (Scorer pid=92)     x, y = split(answer)
      (Scorer pid=92) ValueError: not enough values to unpack
      (Scorer pid=92) Error: the answer has no number
  expect: {cause: program.exception}

- name: the_folder_of_rays_hang_detector_names_the_rank
  files:
    hang_detector/stack_traces/rank_0.log: &in_collective |
      [py-spy unavailable: py-spy not installed; Python-only traceback follows]

      # Thread 139871548913344 (TrainingThread)
        File "/env/lib/python3.11/site-packages/ray/train/v2/_internal/util.py", line 91, in train_fn
          return train_func(config)
        File "/srv/lm/loop.py", line 31, in fit
          dist.all_reduce(loss)
        File "/env/lib/python3.11/site-packages/torch/distributed/distributed_c10d.py", line 2810, in all_reduce
          work.wait()


      # Thread 139873001234560 (MainThread)
        File "/env/lib/python3.11/site-packages/ray/_private/workers/default_worker.py", line 322, in <module>
          worker.main_loop()
        File "/env/lib/python3.11/site-packages/ray/_private/worker.py", line 1041, in main_loop
          self.core_worker.run_task_loop()
    hang_detector/stack_traces/rank_1.log: *in_collective
    hang_detector/stack_traces/rank_2.log: |
      [py-spy unavailable: py-spy not installed; Python-only traceback follows]

      # Thread 140001548913344 (TrainingThread)
        File "/env/lib/python3.11/site-packages/ray/train/v2/_internal/util.py", line 91, in train_fn
          return train_func(config)
        File "/srv/lm/loop.py", line 24, in fit
          batch = shards.read(step)


      # Thread 140003001234560 (MainThread)
        File "/env/lib/python3.11/site-packages/ray/_private/workers/default_worker.py", line 322, in <module>
          worker.main_loop()
        File "/env/lib/python3.11/site-packages/ray/_private/worker.py", line 1041, in main_loop
          self.core_worker.run_task_loop()
    hang_detector/flight_recorder/rank_2.json: '{"dump_error": "timed out"}'
    hang_detector/nvidia_smi/node_192.0.2.7.log: |
      no `nvidia-smi` snapshot: [Errno 2] No such file or directory
  expect: {cause: collective.timeout, ranks: [2], call_site: "/srv/lm/loop.py:24 in fit"}
  holds: {/gaps/0/why: "the rank gave no dump: timed out"}
  at_most: medium

- name: rays_hang_detector_names_the_node_of_a_lost_gpu
  files:
    hang_detector/stack_traces/rank_0.log: *in_collective
    hang_detector/stack_traces/rank_1.log: *in_collective
    hang_detector/nvidia_smi/node_192.0.2.7.log: |
      Unable to determine the device handle for GPU0000:4E:00.0: GPU is lost.  Reboot the system to recover this GPU
  expect: {cause: hardware.gpu-lost, hosts: [192.0.2.7]}
