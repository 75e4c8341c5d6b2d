id: vllm-step-timeout
role: consequence
cause: program.stalled
match:
  - 'RPC call to \w+ timed out'
  - 'Engine iteration timed out'
explanation: A model step did not return in time, so vLLM gave up on its workers. One of them hung, died or was very slow.
fix:
  - If it repeats, try --enforce-eager, --disable-custom-all-reduce and NCCL_P2P_DISABLE=1, one at a time.
  - If steps are only slow, raise VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS (VLLM_ENGINE_ITERATION_TIMEOUT_S in the V0 engine).
next_check: While it hangs, run `culprit snapshot` with the server's pid to find the stuck worker.
alternatives:
  - cause: collective.timeout
    why: the workers may be waiting for each other in a collective
references:
  - https://github.com/vllm-project/vllm/blob/v0.10.1/vllm/v1/executor/multiproc_executor.py
  - https://github.com/vllm-project/vllm/blob/v0.10.1/vllm/envs.py
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/engine/async_llm_engine.py
examples:
  positive:
    - log: 'TimeoutError: RPC call to execute_model timed out.'
    - log: 'ERROR 03-04 10:12:44 async_llm_engine.py:868] Engine iteration timed out. This should never happen!'
  negative:
    - log: 'INFO 03-04 10:12:44 [async_llm.py:428] Aborted request cmpl-41.'
      why: one request
