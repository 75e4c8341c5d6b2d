# A process that is killed for memory prints nothing, so what the job was doing is the only clue to what took it.
id: advice-host-memory
advises: [shell-killed, shell-killed-pid, torchrun-worker-killed, torchrun-launch-worker-killed, torchrun-spawn-killed,
  deepspeed-exit-killed, lightning-child-killed, python-child-killed, slurm-task-killed, openmpi-rank-killed,
  pals-rank-killed, kubernetes-exit-137, pycharm-process-killed, sagemaker-killed, status-killed, slurm-oom-kill,
  slurm-memory-limit, slurm-task-out-of-memory, slurm-state-out-of-memory, kubernetes-oom-killed,
  kubernetes-evicted-memory, linux-oom-kill, lsf-memory-limit, pbs-memory-limit, sagemaker-out-of-memory]
priority: 0
branches:
  - when:
      phase: saving
    explanation: It was saving a checkpoint.
    fix:
      - >-
        Save sharded checkpoints, so that no rank gathers the whole model and optimizer in host RAM: SHARDED_STATE_DICT
        for FSDP, "stage3_gather_16bit_weights_on_model_save": false for ZeRO-3. save_only_model=True also helps, but
        such a checkpoint cannot be resumed.
      - Or give the job more host RAM (--mem in Slurm, or the container's limit).
    example: |
      Saving model checkpoint to out/checkpoint-500
      E0312 09:14:07.118000 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4112) of binary: /usr/bin/python3
  - when:
      facts: {seen.cpu_adam: 'yes'}
      not: {test: 'step >= 3'}
    explanation: DeepSpeed offloads the optimizer's state to host memory.
    fix:
      - >-
        Give the job more host RAM, or turn off offload_optimizer and offload_param in the DeepSpeed config: offloading
        takes about 16 to 20 bytes of RAM for each trained parameter, divided among the nodes.
      - >-
        If the GPUs cannot hold it either, set "pin_memory": false, offload to NVMe, add nodes or use LoRA.
    example: |
      Adam Optimizer #0 is created with AVX512 arithmetic capability.
      E0312 09:14:07.118000 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4112) of binary: /usr/bin/python3
  - when:
      before: '(?:Map|Filter|Tokenizing|Running tokenizer|Generating \w+ split|Converting format|Packing|Grouping texts)[^:|]*: +(?:\d\d?%|\d+ examples)'
      not: [{phase: first-step}, {before: 'Loading checkpoint shards'}, {test: 'step >= 1'}]
    explanation: It was preparing the data set.
    fix:
      - >-
        Lower num_proc (preprocessing_num_workers), batch_size and writer_batch_size in `Dataset.map`, or stream the
        data with `streaming=True`. Prepare it once, in one process, before the ranks start.
      - Or give the job more host RAM (--mem in Slurm, or the container's limit).
    example: |
      Map (num_proc=64):  37%|###       | 370000/1000000 [02:10<03:41, 2846.15 examples/s]
      Killed
  - when:
      any:
        - before: 'Loading (?:checkpoint shards|safetensors checkpoint shards|pipeline components|weights:)'
        - phase: loading
      not: [{phase: first-step}, {test: 'step >= 1'}]
    explanation: It was loading the model's weights.
    fix:
      - >-
        Give the job more host RAM, or stop every rank from loading a full copy of the weights into it: pass
        `torch_dtype=torch.bfloat16` and `low_cpu_mem_usage=True` to from_pretrained.
      - >-
        With FSDP set fsdp_cpu_ram_efficient_loading: true; with ZeRO-3, zero3_init_flag: true, or create
        TrainingArguments before the model. For torch.load, pass `mmap=True`.
    example: |
      Loading checkpoint shards:  40%|####      | 6/15 [01:10<01:45, 11.7s/it]
      E0312 09:14:07.118000 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4112) of binary: /usr/bin/python3
  - when:
      before: 'Building extension module|Emitting ninja build file|Building wheel for|running build_ext'
      not: {test: 'step >= 1'}
    explanation: It was compiling an extension.
    fix:
      - >-
        Set MAX_JOBS=2 or 4: each parallel compiler takes several GiB of host RAM.
      - Or give the job more host RAM (--mem in Slurm, or the container's limit).
    example: |
      Building extension module fused_kernels...
      Killed
  - when:
      phase: evaluating
    explanation: It was evaluating.
    fix:
      - >-
        Do not keep all predictions in host RAM: reduce each batch at once (in Trainer, `preprocess_logits_for_metrics`
        or batch_eval_metrics=True), or evaluate on fewer samples. Lower num_workers too, since the evaluation loader
        starts its own workers.
      - Or give the job more host RAM (--mem in Slurm, or the container's limit).
    example: |
      ***** Running Evaluation *****
      E0312 09:14:07.118000 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4112) of binary: /usr/bin/python3
  - when:
      phase: first-step
    explanation: Training was just starting.
    fix:
      - >-
        Lower the DataLoader's num_workers, prefetch_factor and batch size, or give the job more host RAM (--mem in
        Slurm, or the container's limit). Every rank starts its own workers, and each copies the data set.
      - >-
        With CPU offload, the optimizer's state also arrives in RAM at the first step: turn the offload off, or add
        nodes.
    example: |
      0%|          | 0/300 [00:00<?, ?it/s]
      E0312 09:14:07.118000 4100 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 4112) of binary: /usr/bin/python3
  - when:
      test: 'step >= 50'
    fix:
      - >-
        Lower the DataLoader's num_workers and prefetch_factor, or give the job more host RAM (--mem in Slurm, or the
        container's limit). It had reached step {step}, so its use of RAM probably grows.
      - >-
        Each worker slowly copies a data set that is held in Python lists or dicts: keep it in NumPy or Arrow arrays.
        Look also for caches, and for outputs or losses kept from every step.
    example: |
      41%|####      | 4100/10000 [1:02:10<1:29:28,  1.10it/s]
      slurmstepd: error: Detected 1 oom_kill event in StepId=48213.0. Some of the step tasks have been OOM Killed.
references:
  - transformers 4.57.1, training_args.py and modeling_utils.py
  - https://github.com/huggingface/accelerate/blob/main/src/accelerate/utils/dataclasses.py
  - https://github.com/deepspeedai/DeepSpeed/tree/master/deepspeed/runtime/zero
  - https://github.com/huggingface/datasets/blob/main/src/datasets/arrow_dataset.py
