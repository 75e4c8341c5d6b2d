# The signal is printed as a name up to Python 3.10 and as a number from 3.11.
id: torchrun-signal-interrupt
role: cause
cause: scheduler.cancelled
match:
  - 'Received (?:[23]|(?:Signals\.)?SIG(?:INT|QUIT)) death signal'
  - 'Process \d+ got signal\s*:\s*[23]\b'
  - 'Sending process \d+ closing signal SIG(?:INT|QUIT)'
  - 'Main process received SIGINT, exiting'
strength: general
blame: nobody
explanation: The launcher was interrupted, usually by Ctrl-C, and stopped its workers.
fix: Start the job again. If it was interrupted because it hung, find the hang.
next_check: If it hangs again, run `culprit snapshot` on each host before you stop it.
alternatives:
  - cause: program.stalled
    why: People often interrupt a job because it stopped making progress.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/distributed/elastic/agent/server/api.py
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/distributed/elastic/multiprocessing/api.py
  - https://github.com/pytorch/pytorch/blob/v1.8.1/torch/distributed/launch.py
examples:
  positive:
    - log: 'W0314 08:21:47.512000 48100 torch/distributed/elastic/agent/server/api.py:719] Received Signals.SIGINT death signal, shutting down workers'
    - log: 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 48100 got signal: 2'
    - log: 'W0314 08:21:47.512000 48100 torch/distributed/elastic/multiprocessing/api.py:897] Sending process 48211 closing signal SIGINT'
    - log: 'Main process received SIGINT, exiting'
  negative:
    - log: 'W0314 08:21:47.512000 48100 torch/distributed/elastic/multiprocessing/api.py:897] Sending process 48211 closing signal SIGTERM'
      why: clean-up after a failure
