# Whether the work is lost depends on the checkpoints, and whether more time helps on how far the job got.
id: advice-time-limit
advises:
  - slurm-job-time-limit
  - slurm-step-time-limit
  - slurm-allocation-time-limit
  - slurm-time-limit-fragment
  - slurm-state-timeout
priority: 0
branches:
  - when:
      before: 'Training completed|''train_runtime''|`Trainer\.fit` stopped|[Tt]raining (?:is )?(?:finished|complete)\b'
    fix:
      - Training had ended, so its results are probably there. If evaluation or saving came next, raise --time to cover it.
      - 'If nothing did, the job hung on exit: call dist.destroy_process_group() on every rank, and end loggers and background processes.'
    example: |
      step 4100 loss 1.93
      step 4200 loss 1.91
      {'train_runtime': 3410.2, 'train_loss': 1.9, 'epoch': 3.0}
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      phase: saving
    fix:
      - >-
        The job was ended during or just after a save, so the newest checkpoint may be incomplete: check that it loads, or resume
        from the one before.
      - Raise --time; `sinfo -o '%P %l'` shows what each partition allows.
    example: |
      step 4100 loss 1.93
      step 4200 loss 1.91
      Saving model checkpoint to /runs/a/checkpoint-4200
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      before: 'iteration +\d+/ *\d+ \| consumed samples'
    fix:
      - >-
        Resubmit with --load set to the --save folder. Set --exit-duration-in-mins somewhat below the limit, so that Megatron
        saves and exits in time.
      - Raise --time; `sinfo -o '%P %l'` shows what each partition allows.
    reference: https://github.com/NVIDIA/Megatron-LM/blob/main/megatron/training/training.py
    example: |
      iteration     4200/  100000 | consumed samples:      1075200 | elapsed time per iteration (ms): 812.4 | lm loss: 2.1E+00 |
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      before: 'v_num[=:]'
    fix:
      - Resume with trainer.fit(..., ckpt_path=PATH) from the last checkpoint, and raise --time.
      - With `#SBATCH --signal=SIGUSR1@90` and srun, Lightning saves and requeues the job by itself before the limit.
    reference: https://github.com/Lightning-AI/pytorch-lightning/blob/master/docs/source-pytorch/clouds/cluster_advanced.rst
    example: |
      Epoch 7:  40%|████      | 400/1000 [06:40<10:00,  1.00it/s, v_num=7301]
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      printed: 'Saving model checkpoint to \S+checkpoint-\d+'
    fix:
      - Resubmit with trainer.train(resume_from_checkpoint=True), which continues from the last checkpoint.
      - Raise --time; `sinfo -o '%P %l'` shows what each partition allows.
    example: |
      Saving model checkpoint to /runs/a/checkpoint-4000
      step 4100 loss 1.93
      step 4200 loss 1.91
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      printed: '[Ss]av(?:ed|ing) (?:\w+ ){0,2}checkpoint|[Cc]heckpoint saved'
    fix:
      - Resubmit, and resume from the last checkpoint; only the steps since then are lost.
      - Raise --time; `sinfo -o '%P %l'` shows what each partition allows. Or chain jobs with `sbatch --dependency=afterany:JOBID`.
    example: |
      Saved checkpoint to /runs/a/4000.pt
      step 4100 loss 1.93
      step 4200 loss 1.91
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      phase: [start-up, loading]
      not: {test: 'step > 0'}
    fix:
      - >-
        The output ends before the first step. If that is not just buffering (set PYTHONUNBUFFERED=1), more time helps only if
        loading is slow: download and prepare the model and data before the job.
      - Otherwise raise --time, and run `culprit snapshot` when it stops there again.
    example: |
      Loading checkpoint shards:  40%|████      | 12/30 [09:51<14:42, 49.1s/it]
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      before: '\b(?P<percent>\d\d?)%\|[^|]*\| *\d+/\d+ \[\d+:\d\d:\d\d<(?P<left>\d+:\d\d:\d\d)'
    fix:
      - >-
        Raise --time by more than {left}: the progress bar stood at {percent}%, with that much to go. `sinfo -o '%P %l'` shows
        what each partition allows.
      - If that is too long, save checkpoints and resume from the last one in a new job.
    example: |
      62%|██████▏   | 6200/10000 [3:59:10<2:26:35,  2.31s/it]
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
  - when:
      test: 'step > 0'
    fix:
      - Raise --time; `sinfo -o '%P %l'` shows what each partition allows.
      - >-
        Save checkpoints at intervals and resume from the last one, so that the next job need not repeat the work up to step
        {step}; with --signal=USR1@300 and a handler, it can also save just before the limit.
    example: |
      step 4100 loss 1.93
      step 4200 loss 1.91
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 DUE TO TIME LIMIT ***
references:
  - https://slurm.schedmd.com/sbatch.html
  - https://github.com/Lightning-AI/pytorch-lightning/blob/master/docs/source-pytorch/clouds/cluster_advanced.rst
