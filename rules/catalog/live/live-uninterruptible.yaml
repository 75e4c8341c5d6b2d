# Only the advice is used: the stuck rank is in state D.
id: live-uninterruptible
role: cause
cause: program.stalled
offered_for: blocker.uninterruptible
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Check the file system or the device that it waits on. No signal ends such a wait, so restart the job on another host if it does not return.
next_check: >-
  On that host, read `dmesg -T` for NFS, Lustre or NVRM messages, and `cat /proc/{pid}/stack` as root.
references: [docs/live.md]
