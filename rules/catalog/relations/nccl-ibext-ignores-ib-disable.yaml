id: nccl-ibext-ignores-ib-disable
role: cause
cause: network.transport-mismatch
# NCCL reads NCCL_IB_DISABLE only when it falls back to its own IB transport, so the host on which the
# plugin took over never prints the setting.
needs: {differing: transports}
sql: |
  SELECT plugin.host AS plugin_host, plugin.name AS plugin, socket.host AS socket_host, sides.place
  FROM (SELECT min(host) AS host, name, place FROM transports WHERE name GLOB 'IBext*') AS plugin,
       (SELECT min(host) AS host, place FROM transports
        WHERE name = 'Socket' AND host IN (SELECT host FROM settings WHERE name = 'NCCL_IB_DISABLE' AND value = '1')) AS socket,
       (SELECT min(place) AS place, name FROM transports GROUP BY name) AS sides
  WHERE plugin.host != socket.host
blame: nobody
overrides:
  - nccl-transports-differ
  - network.unreachable-interface
  - collective.nccl-error
library: nccl
explanation: '{plugin_host} uses the transport {plugin} and {socket_host} uses Socket: NCCL_IB_DISABLE=1 did not take effect on {plugin_host}, because the IBext plugin ignores it.'
fix: Set NCCL_IBEXT_DISABLE=1 as well as NCCL_IB_DISABLE=1 on every host. NCCL_NET=Socket has the same aim, but crashed NCCL 2.12.9.
next_check: With NCCL_DEBUG=INFO, every host must now print "Using network Socket".
references:
  - https://github.com/NVIDIA/nccl/blob/v2.12.7-1/src/net.cc
  - https://github.com/NVIDIA/NeMo/issues/4035
examples:
  positive:
    - log: |
        node1:101:101 [0] NCCL INFO Using network IBext_v8
        node2:202:202 [0] NCCL INFO NCCL_IB_DISABLE set by environment to 1.
        node2:202:202 [0] NCCL INFO Using network Socket
      expect: {plugin_host: node1, plugin: IBext_v8, socket_host: node2}
  negative:
    - log: |
        node1:101:101 [0] NCCL INFO Using network IBext_v8
        node2:202:202 [0] NCCL INFO NET/IB : No device found.
        node2:202:202 [0] NCCL INFO Using network Socket
      why: nobody asked for InfiniBand to be off
