id: replay-no-peer-access
role: cause
cause: network.p2p
match: 'culprit-runner: error: GPU (?P<from>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d) has no peer access to GPU (?P<to>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d)'
blame: nobody
explanation: GPU {from} has no peer access to GPU {to}.
fix: Set NCCL_P2P_DISABLE=1, and turn off any other use of peer memory, such as a custom all-reduce.
next_check: Run `nvidia-smi topo -p2p w`.
references:
  - replay/runner/cuda/peer_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: GPU 0000:1b:00.0 has no peer access to GPU 0000:4e:00.0'
  negative:
    - log: 'culprit-runner: measured: peer access and a right copy in 2 of 2 directions between 2 GPUs'
      why: all have access
