id: stops-at-megatron-kernels
role: cause
cause: program.stalled
last_line: 'compiling and loading fused kernels \.\.\.'
confidence: medium
blame: nobody
explanation: The output ends where Megatron builds its fused kernels and the ranks meet at a barrier.
fix:
  - Delete the fused_kernels/build folder in Megatron's source tree, which probably holds the lock of a killed build, and start again.
  - 'If it stops there again, the barrier hangs: on one node try NCCL_P2P_DISABLE=1, and on several set NCCL_SOCKET_IFNAME.'
next_check: While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/EleutherAI/gpt-neox/issues/232
  - https://github.com/modelscope/modelscope/issues/134
examples:
  positive:
    - log: '> compiling and loading fused kernels ...'
  negative:
    - log: |
        > compiling and loading fused kernels ...
        >>> done with compiling and loading fused kernels. Compilation time: 4.102 seconds
      why: the job went on
