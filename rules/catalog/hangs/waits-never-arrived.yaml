# The others wait in a call that the culprit never issued.
id: waits-never-arrived
role: cause
cause: collective.timeout
offered_for: waits.never-arrived
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix: 'Find what held up {who}: data loading, a checkpoint or evaluation that the others do not run, or a branch that skips the call. If that work is merely slow, raise init_process_group(timeout=...).'
next_check:
  - During the hang, run `culprit snapshot` on the host to see what holds up {who}; afterwards, read the last lines of output and `dmesg -T` there.
  - '{no_dumps:if}{unsure:if}Rerun with TORCH_NCCL_TRACE_BUFFER_SIZE=2000 and TORCH_NCCL_DUMP_ON_TIMEOUT=1 (TORCH_FR_BUFFER_SIZE in new releases), and give culprit every rank''s dump and output.'
references: [docs/verdict.md#wait-patterns]
