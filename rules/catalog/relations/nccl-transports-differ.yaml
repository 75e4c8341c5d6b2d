id: nccl-transports-differ
role: cause
cause: network.transport-mismatch
# A process with several communicators may name several transports, so whole sets are compared.
# An unfamiliar name beside another on one host is a garbled line.
needs: {differing: transports}
sql: |
  WITH by_host AS (SELECT host, group_concat(name, ' and ') AS name, min(place) AS place
                   FROM (SELECT * FROM transports
                         WHERE host IS NOT NULL
                           AND (name IN ('IB', 'Socket') OR name GLOB 'IBext*' OR name GLOB '*Libfabric'
                                OR host IN (SELECT host FROM transports GROUP BY host HAVING count(*) = 1))
                         ORDER BY name) GROUP BY host),
       camps AS (SELECT name, min(host) || iif(count(*) > 1, ' and ' || (count(*) - 1) || ' more', '') AS who, min(place) AS place
                 FROM by_host GROUP BY name ORDER BY count(*), who)
  SELECT (SELECT group_concat(name || ' on ' || who, ', but ') FROM camps) AS choices, place
  FROM camps WHERE (SELECT count(*) FROM camps) > 1
blame: nobody
overrides:
  - network.unreachable-interface
  - network.ib-setup
  - collective.nccl-error
  - install.library-mismatch
library: nccl
explanation: 'The hosts chose different NCCL transports, which cannot talk to each other: {choices}.'
fix: Make all hosts use one transport. Repair the host whose adapter or plugin is missing, or set NCCL_IB_DISABLE=1 on all of them.
next_check: With NCCL_DEBUG=INFO, `grep "Using network"` must print one name for all hosts; `ibv_devinfo` shows which host lacks an active adapter.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.12.7-1/src/net.cc
examples:
  positive:
    - log: |
        node1:101:101 [0] NCCL INFO Using network IB
        node2:202:202 [0] NCCL INFO Using network IB
        node3:303:303 [0] NCCL INFO Using network Socket
      expect: {choices: 'Socket on node3, but IB on node1 and 1 more'}
  negative:
    - log: |
        node1:101:101 [0] NCCL INFO Using network Socket
        node2:202:202 [0] NCCL INFO Using network Socket
      why: the hosts agree
