# "Caught ..." and "call to wait" are blocking-wait mode up to 1.13, "blocking wait" from 2.1. "Timeout at NCCL work"
# is 2.4. The last three patterns are the rewritten NCCL backend of 2.16.
id: pytorch-watchdog-timeout
role: consequence
cause: collective.timeout
match:
  - '(?:Watchdog c|C)aught collective operation timeout'
  - 'Timeout\(ms\)=\d+\) ran for \d+ milliseconds'
  - 'milliseconds before timing out'
  - 'WorkNCCL\(.*\) timed out in (?:blocking wait|call to wait)'
  - 'Timeout at NCCL work\s*:\s*\d+'
  - '\] Timeout at collective\s*:'
  - '(?:due to|after) timeout - (?:collective operation timed out|timeout watchdog detected)'
  - 'Error\s*:\s*(?:NCCL operation timed out|Work timed out during finalize)'
  - '\[TC\]\S* Operation timed out after \d'
overrides:
  - pytorch-object-collective-garbage
  - pytorch-ddp-parameter-shapes-differ
  - torchrun-spawn-aborted
  - torchrun-launch-worker-aborted
explanation: A collective did not finish within its time limit. Some rank was late, stuck or never issued it.
fix:
  - >-
    Find the rank that did not reach the collective. If it does long work alone (saving, evaluating, preparing data),
    increase the timeout: init_process_group(timeout=timedelta(hours=2)), or ddp_timeout=7200 in the Trainer.
  - >-
    Otherwise make every rank call the same collectives: give all the same number of batches, and keep collectives out
    of `if rank == 0`.
  - >-
    If it never got past the first collective, set NCCL_P2P_DISABLE=1 on one node, or NCCL_SOCKET_IFNAME on several.
next_check:
  - >-
    Rerun with TORCH_NCCL_TRACE_BUFFER_SIZE=2000 and TORCH_NCCL_DUMP_ON_TIMEOUT=1, and give the dumps of all ranks
    to culprit.
  - While the job hangs, run `culprit snapshot` on each host to find the stuck rank.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
  - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
  - libtorch_cuda.so of PyTorch 2.4.1
  - libtorch_cuda.so of PyTorch 2.16.0
  - https://github.com/pytorch/pytorch/blob/03f784195a3b93d88cf6d28a1b8d6beb58532437/torch/csrc/distributed/c10d/nccl2/WorkNCCL.cpp
examples:
  positive:
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=8112, OpType=ALLREDUCE, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600041 milliseconds before timing out.'
    - log: '[E ProcessGroupNCCL.cpp:566] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(OpType=BROADCAST, Timeout(ms)=1800000) ran for 1803112 milliseconds before timing out.'
    - log: 'RuntimeError: [Rank 2] Caught collective operation timeout: WorkNCCL(SeqNum=17, OpType=ALLGATHER, Timeout(ms)=60000) ran for 60009 milliseconds before timing out.'
    - log: '[rank2]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [Rank 2] Work WorkNCCL(SeqNum=17, OpType=ALLGATHER, NumelIn=1, NumelOut=8, Timeout(ms)=60000) timed out in blocking wait.'
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG 0 (default_pg) Rank 3] Timeout at NCCL work: 8112, last enqueued NCCL work: 8114, last completed NCCL work: 8111.'
    - log: '[E ProcessGroupNCCL.cpp:915] [3] Timeout at collective: ALLREDUCE, #8112'
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [TC][rank=3] Aborting process on rank 3 due to timeout - timeout watchdog detected operation timeout'
    - log: 'RuntimeError: NCCL operation timed out'
    - log: '[rank2]:[E314 08:21:47.512093377 WorkNCCL.cpp:331] [TC][rank=2][name=0] Operation timed out after 600004 ms'
  negative:
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [PG ID 0 PG GUID 0(default_pg) Rank 3] Process group watchdog thread terminated with exception: CUDA error: unspecified launch failure'
      why: the watchdog relays a CUDA error
    - log: '[rank3]:[E314 08:21:47.512093377 ProcessGroupNCCL.cpp:632] [TC][rank=3] Aborting process on rank 3 due to error - timeout watchdog detected operation error'
      why: an error, not a timeout
    - log: 'curl: (28) Operation timed out after 30001 milliseconds with 0 bytes received'
      why: a download, not a collective
