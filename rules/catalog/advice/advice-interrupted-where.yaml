# Where a process stood when it was interrupted or its stack was dumped. Ctrl-C also lands in busy code, hence "if it hung".
id: advice-interrupted-where
advises: [python-keyboard-interrupt, torchrun-signal-interrupt, waits-stalled, pytorch-dataloader-worker-interrupted]
priority: 0
branches:
  - when:
      frames: 'file_baton\.py'
    explanation: It was waiting for a PyTorch extension's build lock.
    fix:
      - >-
        Delete the lock that a killed build left behind: end the job, run `find ~/.cache/torch_extensions -name lock -delete` (or
        remove that whole folder), and start again.
      - If the extension has its own build folder, such as Megatron's fused_kernels/build, the lock is there.
    next_check: Check with `pgrep -a ninja` that no build is running.
    reference: https://github.com/pytorch/pytorch/issues/59146
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/utils/file_baton.py", line 127, in wait
          time.sleep(self.wait_seconds)
      KeyboardInterrupt
  - when:
      frames: 'filelock/\w+\.py in (?:acquire|_acquire|__enter__)'
    explanation: It was waiting for a file lock.
    fix:
      - >-
        End the other process that holds the lock, such as an earlier run or a download. If there is none, delete the stale .lock
        files in the cache (~/.cache/huggingface for models and data sets).
      - On NFS or Lustre, move the cache to a local disk with HF_HOME.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/filelock/_api.py", line 115, in acquire
          time.sleep(poll_interval)
      KeyboardInterrupt
  - when:
      frames: 'in (?:_create_c10d_store|_store_based_barrier|_env_rendezvous_handler|_tcp_rendezvous_handler|next_rendezvous|_create_tcp_store)\b'
    explanation: It was waiting for the other ranks to join.
    fix:
      - >-
        Start as many processes as the world size: `torchrun --nproc_per_node=N`, on every node, under Slurm with srun. On one
        machine, use --nnodes=1 and MASTER_ADDR=127.0.0.1.
      - On several, give each its own node rank and the first node's reachable address, and open the port.
    reference: https://github.com/pytorch/pytorch/issues/23074
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/distributed/rendezvous.py", line 88, in _create_c10d_store
          return TCPStore(
      KeyboardInterrupt
  - when:
      frames: '_verify_param_shape_across_processes|_sync_module_states|nn/parallel/distributed\.py in __init__'
    explanation: It was in DDP's first collective.
    fix:
      - >-
        On one node, set NCCL_P2P_DISABLE=1. If that cures it, turn off ACS and the IOMMU in the BIOS to get the speed back. On
        several nodes, set NCCL_SOCKET_IFNAME to the interface that joins them (see `ip -br addr`).
      - Call torch.cuda.set_device(local_rank) before the first collective.
    reference: https://github.com/pytorch/pytorch/issues/23074
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/distributed/utils.py", line 241, in _verify_param_shape_across_processes
          return dist._verify_params_across_processes(group, tensors, logger)
      KeyboardInterrupt
  - when:
      frames: 'nn/parallel/parallel_apply\.py|nn/parallel/(?:comm|replicate)\.py'
    fix:
      - >-
        If nn.DataParallel hung, peer-to-peer copies between the GPUs are probably broken. Try NCCL_P2P_DISABLE=1, and turn off
        the IOMMU and ACS in the BIOS.
      - Or use one GPU (CUDA_VISIBLE_DEVICES=0), or DistributedDataParallel.
    reference: https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/nn/parallel/parallel_apply.py", line 79, in parallel_apply
          thread.join()
      KeyboardInterrupt
  - when:
      frames: 'distributed_c10d\.py in (?P<call>barrier|all_reduce|all_gather\w*|broadcast\w*)'
    explanation: It was waiting in {call}().
    fix:
      - 'If it hung, make every rank call this {call}(): take it out of `if rank == 0`, and give all ranks the same number of batches.'
      - If it is the first collective, call torch.cuda.set_device(local_rank) before it, and try NCCL_P2P_DISABLE=1.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/distributed/distributed_c10d.py", line 73, in barrier
          work.wait()
      KeyboardInterrupt
  - when:
      frames: 'data/dataloader\.py in (?:\w+\.)?_(?:try_)?get_data'
    explanation: It was waiting for a batch from the data loader.
    fix:
      - 'If it hung, set num_workers=0: that cures a deadlock in the workers, or shows the sample that blocks.'
      - >-
        To keep the workers, pass multiprocessing_context="spawn", call cv2.setNumThreads(0) if you use OpenCV, and enlarge
        /dev/shm in a container.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/utils/data/dataloader.py", line 172, in _try_get_data
          data = self._data_queue.get(timeout=timeout)
      KeyboardInterrupt
  - when:
      frames: ['\bdatasets/', 'multiprocess/|iflatmap_unordered']
    explanation: It was waiting for a data set's worker processes.
    fix: >-
      If it hung, run map() without num_proc. To keep the workers, set TOKENIZERS_PARALLELISM=false and call
      torch.set_num_threads(1) first: threads that started before the fork deadlock them.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/datasets/utils/py_utils.py", line 127, in iflatmap_unordered
          yield queue.get(timeout=0.05)
      KeyboardInterrupt
  - when:
      frames: ['huggingface_hub/', '(?:socket|ssl|connection)\.py']
    explanation: It was waiting for the Hugging Face Hub.
    fix: >-
      If the node has no route to the Hub, download the files beforehand, and set HF_HUB_OFFLINE=1 or pass a local path. Behind a
      proxy, set HTTPS_PROXY; for a mirror, HF_ENDPOINT.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/huggingface_hub/file_download.py", line 103, in get_hf_file_metadata
          r = _request_wrapper(
        File "/srv/env/lib/python3.11/site-packages/urllib3/util/connection.py", line 88, in create_connection
          sock.connect(sa)
      KeyboardInterrupt
  - when:
      frames: 'wandb/sdk/\S+ in (?:init|login|_login|prompt_api_key|finish|_on_finish)\b'
    explanation: It was waiting for Weights & Biases.
    fix: If it hung, set WANDB_MODE=offline and run `wandb sync` later; or set WANDB_API_KEY, and check that the node reaches the server.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/wandb/sdk/wandb_init.py", line 151, in init
          result = handle.wait(timeout=timeout)
      KeyboardInterrupt
  - when:
      frames: 'torch/_inductor/|triton/(?:compiler|runtime/autotuner)|cpp_extension\.py in _run_ninja_build'
    explanation: It was compiling kernels.
    fix: >-
      Let it run: the first compilation can take many minutes, and later runs use the cache. If no compiler uses the CPU, put the
      caches on a local disk (TRITON_CACHE_DIR, TORCHINDUCTOR_CACHE_DIR, TORCH_EXTENSIONS_DIR).
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/triton/compiler/compiler.py", line 166, in compile
          next_module = compile_ir(module, metadata)
      KeyboardInterrupt
  - when:
      frames: 'ray/(?:_private/)?worker\.py in (?:init|connect)\b'
    fix: >-
      If ray.init() hung, pass num_cpus with the number of CPUs that the job really has, and end what is left of your earlier Ray
      runs on the node.
    reference: https://github.com/verl-project/verl/pull/1009
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/ray/_private/worker.py", line 172, in connect
          worker.core_worker = ray._raylet.CoreWorker(
      KeyboardInterrupt
  - when:
      frames: 'ray/(?:_private/)?worker\.py in (?:get|wait|get_objects)\b'
    explanation: This is Ray's driver, which only waits for its workers.
    fix: >-
      If it hung, run `ray status`: pending demands mean that the job asks for more GPUs or CPUs than are free, so lower them.
      With none pending, `culprit snapshot` with the workers' pids shows where they stand.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/ray/_private/worker.py", line 148, in get_objects
          data = self.core_worker.get_objects(
      KeyboardInterrupt
  - when:
      frames: 'elastic/agent/server/api\.py in _invoke_run|multiprocessing/spawn\.py in join|deepspeed/launcher/|accelerate/commands/launch\.py'
      not: {test: 'step > 1'}
    fix:
      - >-
        This traceback is the launcher's, which only waits. If the job hung at the start, try NCCL_P2P_DISABLE=1 on one node, or
        set NCCL_SOCKET_IFNAME on several.
      - To see where the workers stand, run `culprit snapshot` on each host while the job hangs.
    example: |
      Traceback (most recent call last):
        File "/srv/env/lib/python3.11/site-packages/torch/multiprocessing/spawn.py", line 160, in join
          ready = multiprocessing.connection.wait(
      KeyboardInterrupt
references:
  - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
  - https://github.com/pytorch/pytorch/issues/59146
