id: accelerate-rtx-4000-p2p
role: cause
cause: network.p2p
match: 'RTX (?:3090 or )?4000 series doesn''t support faster communication'
blame: nobody
explanation: Accelerate refuses to start, because these consumer GPUs do not support peer-to-peer transfers and NCCL was not told so.
fix: Export NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1, or start with `accelerate launch`.
next_check: Run `nvidia-smi topo -p2p r`.
no_replay: the library refuses this GPU by its model
references:
  - https://github.com/huggingface/accelerate/blob/v1.16.0/src/accelerate/state.py
examples:
  positive:
    - log: 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P or IB. Please set `NCCL_P2P_DISABLE="1"` and `NCCL_IB_DISABLE="1" or use `accelerate launch` which will do this automatically.'
  negative:
    - log: 'Using RTX 4000 series which doesn''t support faster communication speedups. Ensuring P2P and IB communications are disabled.'
      why: the launcher handled it
