id: stalled-until-time-limit
role: cause
cause: program.stalled
offered_for: stall
strength: general
confidence: medium
blame: nobody
explanation: Progress stopped {silence} before the job was ended, with no error.
fix: Waiting longer will not help. Make a hang fail early with a collective timeout, as in init_process_group(timeout=timedelta(minutes=10)).
next_check: Rerun with TORCH_NCCL_TRACE_BUFFER_SIZE=2000 and TORCH_NCCL_DUMP_ON_TIMEOUT=1, and run `culprit snapshot` on each host when it hangs.
alternatives:
  - cause: scheduler.time-limit
    why: The job may have been in a long evaluation or checkpoint that prints nothing.
references: [docs/reasoning.md]
