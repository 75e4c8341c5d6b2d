id: lightning-interrupted
role: consequence
cause: scheduler.cancelled
match: 'Detected KeyboardInterrupt, attempting graceful shutdown'
explanation: Lightning caught SIGINT, as sent by Ctrl-C.
fix: Run the job again. If you interrupted it because it hung, diagnose the hang.
next_check: If it hangs again, run `culprit snapshot` on each host before you stop it.
references:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/2.6.6/src/lightning/pytorch/trainer/call.py
examples:
  positive:
    - log: 'Detected KeyboardInterrupt, attempting graceful shutdown ...'
  negative:
    - log: '`Trainer.fit` stopped: `max_epochs=3` reached.'
      why: a normal end
