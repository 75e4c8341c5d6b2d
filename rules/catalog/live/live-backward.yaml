# Only the advice is used: some ranks wait in backward, and the others in another collective.
id: live-backward
role: cause
cause: collective.mismatch
offered_for: blocker.backward
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    Give every rank the same number of batches: DistributedSampler with drop_last=True, equal shards of an iterable data set, or `with model.join():` around the loop. Restart the job.
  - >-
    Never skip backward() on one rank, as after a NaN or an empty batch. Agree on it with an all_reduce, and skip on all.
next_check: >-
  Print the number of steps on every rank, or rerun with TORCH_DISTRIBUTED_DEBUG=DETAIL, which raises at the first call that differs.
references: [docs/live.md]
