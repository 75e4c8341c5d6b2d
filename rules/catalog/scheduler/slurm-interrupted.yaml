id: slurm-interrupted
role: cause
cause: scheduler.cancelled
match: 'srun ?: sending Ctrl-C to'
strength: general
blame: nobody
explanation: Someone pressed Ctrl-C in the terminal of srun.
fix: If the job was stopped because it hung, look at where its ranks were waiting.
next_check: If it hangs again, run `culprit snapshot` with `--job ID` before you stop it.
references:
  - https://github.com/SchedMD/slurm/blob/284c3b95f08a2dc2478499837b03355e1b9c5c75/src/srun/signals.c
examples:
  positive:
    - log: 'srun: sending Ctrl-C to StepId=48213.0'
  negative:
    - log: 'srun: interrupt (one more within 1 sec to abort)'
      why: one Ctrl-C only prints the status
