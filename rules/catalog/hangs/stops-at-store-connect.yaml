id: stops-at-store-connect
role: cause
cause: program.stalled
last_line:
  - 'The client socket has failed to connect to \S+ \((?:errno: (?:22|99|101)|system error: 10049) '
confidence: low
blame: nobody
explanation: >-
  The output ends at a warning about one address of the store. Healthy jobs print it too, so it matters only if the job
  stops here.
fix:
  - >-
    If the job hangs, set MASTER_ADDR=127.0.0.1 in place of a host name on a single machine, or the first node's IP
    address on several. Make the world size equal the number of processes that really start.
  - >-
    On Windows, use the gloo backend, or train on one GPU without distributed mode.
next_check: >-
  While it hangs, run `culprit snapshot` on each host to see where the ranks wait.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/socket.cpp
examples:
  positive:
    - log: '[W socket.cpp:601] [c10d] The client socket has failed to connect to [desk01]:29500 (system error: 10049 - The requested address is not valid in its context.).'
  negative:
    - log: |
        [W socket.cpp:601] [c10d] The client socket has failed to connect to [desk01]:29500 (system error: 10049 - The requested address is not valid in its context.).
        Creating model
      why: the job went on
