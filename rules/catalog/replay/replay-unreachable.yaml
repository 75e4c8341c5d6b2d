id: replay-unreachable
role: cause
cause: network.unreachable-interface
blame: link
match: 'culprit-runner: cannot reach rank \d+ at (?P<peer>[\w.:]+), the address that NCCL chose: (?P<error>.+)'
explanation: NCCL chose the address {peer}, which another rank cannot reach ({error}).
fix: Set NCCL_SOCKET_IFNAME on every host to the interface that joins them.
next_check: Run `ip route get {peer}` on the host that failed.
references:
  - replay/runner/reach.cpp
examples:
  positive:
    - log: 'culprit-runner: cannot reach rank 1 at 172.18.0.1, the address that NCCL chose: Network is unreachable'
  negative:
    - log: 'culprit-runner: reached rank 1 at 10.0.0.2'
      why: the address works
