id: stops-at-lightning-sanity-check
role: cause
cause: program.stalled
last_line: '(?:Sanity Checking(?: DataLoader \d+)?|Validation sanity check):\s+(?:0%|0it|\|\s+\| 0/)'
confidence: low
blame: nobody
explanation: The output ends before the first batch of Lightning's sanity check is done.
fix:
  - Set num_workers=0 in the validation loader; its workers may be stuck.
  - On several GPUs, make every rank run the same self.log(sync_dist=True) and metric calls, not rank 0 alone, and try NCCL_P2P_DISABLE=1.
  - num_sanity_val_steps=0 skips the check, though the first validation may then hang.
next_check: While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - the wheels of pytorch-lightning 1.2.10 to 2.0.0
examples:
  positive:
    - log: 'Sanity Checking DataLoader 0:   0%|          | 0/2 [00:00<?, ?it/s]'
    - log: 'Validation sanity check: 0it [00:00, ?it/s]'
  negative:
    - log: 'Sanity Checking DataLoader 0: 100%|##########| 2/2 [00:01<00:00, 1.52it/s]'
      why: the check is done
