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
    Make every rank call backward() equally often: give all the same number of batches, and never skip it on one alone, as after a NaN or an empty batch.
  - >-
    For equal batches, use DistributedSampler with drop_last=True, equal shards, or `with model.join():` around the loop. To skip a step, agree on it with an all_reduce.
next_check: >-
  Print the number of steps on every rank, or rerun with TORCH_DISTRIBUTED_DEBUG=DETAIL, which raises at the first call that differs.
references: [docs/live.md]
