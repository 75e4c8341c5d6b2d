id: vllm-broadcast-wait
role: consequence
cause: program.stalled
match:
  - 'No available shared memory broadcast block found'
  - 'No available block found in \d+ second'
severity: warning
confidence: low
explanation: vLLM's processes have waited a long time for one of them. Compilation and weight loading cause this in healthy servers. It is not about the size of /dev/shm.
fix: If it repeats, try --enforce-eager, --disable-custom-all-reduce and NCCL_P2P_DISABLE=1, one at a time.
next_check: While it hangs, run `culprit snapshot` with the server's pid to find the stuck worker.
alternatives:
  - cause: collective.timeout
    why: the workers may be waiting for each other in a collective
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/distributed/device_communicators/shm_broadcast.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/device_communicators/shm_broadcast.py
examples:
  positive:
    - log: 'INFO 03-04 10:12:44 [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds. This typically happens when some processes are hanging'
    - log: 'WARNING 03-04 10:12:44 shm_broadcast.py:397] No available block found in 60 second. '
  negative:
    - log: 'ValueError: No available memory for the cache blocks.'
      why: GPU memory
