id: efa-registration-refused
role: cause
cause: network.memlock
match: 'Failed to process command REG_MR \(opcode \d+\)'
severity: warning
strength: general
confidence: low
explanation: An EFA device refused to register memory. It can hold only a limited amount.
fix: 'Register less: fewer ranks or communicators per instance, and smaller buffers. Keep huge pages available
  and `ulimit -l` unlimited.'
next_check:
  - Check with `dmesg -T` that the line falls within the job's run.
  - Rerun with FI_LOG_LEVEL=warn.
no_replay: the message does not point at the limit on locked memory
references:
  - drivers/infiniband/hw/efa/efa_com.c in Linux 6.12.122
examples:
  positive:
    - log: '[81234.561207] efa 0000:4f:00.0 rdmap79s0: Failed to process command REG_MR (opcode 7) err -12'
  negative:
    - log: '[81234.561207] efa 0000:4f:00.0 rdmap79s0: Failed to process command CREATE_AH (opcode 9) err -22'
      why: another command
