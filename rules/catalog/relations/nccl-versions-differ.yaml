id: nccl-versions-differ
role: cause
cause: install.library-mismatch
needs: {differing: versions}
sql: |
  WITH camps AS (SELECT value, min(host) AS host, min(place) AS place FROM versions
                 WHERE name = 'nccl' AND host IS NOT NULL GROUP BY value)
  SELECT (SELECT group_concat(value || ' on ' || host, ', but ') FROM camps) AS choices, place
  FROM camps WHERE (SELECT count(DISTINCT host) FROM camps) > 1
severity: warning
blame: nobody
overrides: [collective.nccl-error]
explanation: 'The hosts loaded different NCCL releases, whose set-up messages need not agree: {choices}.'
fix: Use one environment or container image on all hosts, and remove any other libnccl from LD_LIBRARY_PATH and LD_PRELOAD.
next_check: On each host, run `python -c "import torch; print(torch.cuda.nccl.version())"`.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.27.7-1/src/init.cc
examples:
  positive:
    - log: |
        node1:101:101 [0] NCCL INFO NCCL version 2.22.3+cuda12.4
        node2:202:202 [0] NCCL INFO NCCL version 2.27.3+cuda12.9
      expect: {choices: '2.22.3 on node1, but 2.27.3 on node2'}
  negative:
    - log: |
        node1:101:101 [0] NCCL INFO NCCL version 2.27.3+cuda12.4
        node2:202:202 [0] NCCL INFO NCCL version 2.27.3+cuda12.9
      why: the release is the same
