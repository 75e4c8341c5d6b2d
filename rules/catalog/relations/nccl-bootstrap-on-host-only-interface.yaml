id: nccl-bootstrap-on-host-only-interface
role: cause
cause: network.unreachable-interface
# Old releases print no Bootstrap line, and use the first interface of their list.
needs: {interface: [lo, docker]}
sql: |
  SELECT min(host) AS owner, name AS interface, address, place
  FROM interfaces
  WHERE use IN ('bootstrap', 'socket') AND position = 0 AND (name = 'lo' OR name GLOB 'docker*')
    AND (SELECT count(DISTINCT host) FROM processes) > 1
  GROUP BY name
severity: warning
confidence: medium
blame: nobody
overrides: [collective.nccl-error, network.unreachable-interface]
library: nccl
explanation: 'The job spans several hosts, but NCCL on {owner} chose {interface} ({address}), which reaches only that host.'
fix: Set NCCL_SOCKET_IFNAME on every host to the interface that joins them. An exclusion such as ^docker0 lets lo in.
next_check: With NCCL_DEBUG=INFO, each host's "Bootstrap" line must show an address that the others can ping.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.27.7-1/src/misc/socket.cc
examples:
  positive:
    - log: |
        node1:101:101 [0] NCCL INFO Bootstrap : Using lo:127.0.0.1<0>
        node2:202:202 [0] NCCL INFO Bootstrap : Using lo:127.0.0.1<0>
      expect: {owner: node1, interface: lo}
  negative:
    - log: |
        node1:101:101 [0] NCCL INFO Bootstrap : Using lo:127.0.0.1<0>
        node1:102:102 [1] NCCL INFO Bootstrap : Using lo:127.0.0.1<0>
      why: loopback is enough on one host
