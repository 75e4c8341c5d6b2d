# A signal says nothing about the program, but the lines before it say why somebody sent it.
id: advice-stopped-from-outside
advises:
  - torchrun-signal-hangup
  - torchrun-signal-interrupt
  - torchrun-signal-terminate
  - slurm-job-cancelled
  - slurm-step-cancelled
  - slurm-interrupted
priority: 0
branches:
  - when:
      rule: torchrun-signal-hangup
      printed: 'nohup: (?:ignoring input|appending output)'
    explanation: The job ran under nohup, which does not protect torchrun.
    fix:
      - >-
        Use tmux or screen in place of nohup, or start with `setsid torchrun ... > log 2>&1 < /dev/null &`. torchrun installs its
        own SIGHUP handler, which undoes nohup when the terminal closes.
      - With nohup, run `disown` and leave the shell with `exit` before closing the window.
    example: |
      nohup: ignoring input
      step 4100 loss 1.93
      step 4200 loss 1.91
      W0502 11:00:07.120000 5100 torch/distributed/elastic/agent/server/api.py:719] Received 1 death signal, shutting down workers
  # A healthy job may print nothing after these lines either, so they are no last_line rule.
  - when:
      before: 'NCCL INFO .*(?:Init COMPLETE|Connected all (?:rings|trees))|NCCL version \d|devices used by this process are currently unknown|using the device under current context'
      not: [{rule: torchrun-signal-hangup}, {test: 'step > 0'}]
    explanation: Its output ends at NCCL's start-up.
    fix:
      - >-
        If it was stopped because it hung, it probably hung in the first collective. On one node, set NCCL_P2P_DISABLE=1. On
        several, set NCCL_SOCKET_IFNAME to the interface that joins them (see `ip -br addr`), then try NCCL_IB_DISABLE=1.
      - Call torch.cuda.set_device(local_rank) before the first collective.
    next_check: If it hangs again, run `culprit snapshot` on each host before you stop it.
    reference: https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
    example: |
      NCCL version 2.21.5+cuda12.4
      W0502 11:00:07.120000 5100 torch/distributed/elastic/agent/server/api.py:719] Received 2 death signal, shutting down workers
  - when:
      before: 'Started a local Ray instance'
      not: [{rule: torchrun-signal-hangup}, {test: 'step > 0'}]
    fix: >-
      If it was stopped because it hung in ray.init(), pass num_cpus with the number of CPUs that the job really has. Ray starts a
      worker for each core of the machine, which can hang under Slurm or in a container.
    reference: https://github.com/verl-project/verl/pull/1009
    example: |
      2025-05-02 10:31:00,120 INFO worker.py:1841 -- Started a local Ray instance.
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 ***
  - when:
      rule: [slurm-job-cancelled, slurm-step-cancelled]
      printed: '[Ss]av(?:ed|ing) (?:\w+ ){0,2}checkpoint|[Cc]heckpoint saved'
    fix:
      - >-
        Resubmit, and resume from the last checkpoint. The job showed no error: scancel ended it, run by you, a script or an
        administrator.
    example: |
      Saved checkpoint to /runs/a/4000.pt
      step 4100 loss 1.93
      step 4200 loss 1.91
      slurmstepd: error: *** JOB 7301 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 ***
  - when:
      rule: slurm-step-cancelled
      not: {printed: 'JOB \S+ ON \S+ CANCELLED'}
    fix:
      - 'Only this step was ended. Look for a task that exited first, on any node: srun then ends the rest (--kill-on-bad-exit, --wait).'
      - If srun runs in the background, end the batch script with `wait`. Otherwise Ctrl-C or scancel ended it.
    example: |
      step 4100 loss 1.93
      step 4200 loss 1.91
      slurmstepd: error: *** STEP 7301.0 ON gpu03 CANCELLED AT 2025-05-02T11:00:07 ***
  - when:
      rule: torchrun-signal-interrupt
      test: 'step > 1'
    fix:
      - >-
        Ctrl-C or `kill -INT` ended the run at step {step}; resume from the last checkpoint. If it ran in the background of that
        terminal, start it under tmux or setsid.
      - If you stopped it because it hung, give every rank the same number of batches, and keep collectives out of `if rank == 0`.
    example: |
      step 4100 loss 1.93
      step 4200 loss 1.91
      W0502 11:00:07.120000 5100 torch/distributed/elastic/agent/server/api.py:719] Received 2 death signal, shutting down workers
references:
  - https://github.com/NVIDIA/nccl/tree/master/docs/userguide/source/troubleshooting
  - https://slurm.schedmd.com/srun.html
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/distributed/elastic/multiprocessing/api.py
