id: gloo-timeout
role: consequence
cause: collective.timeout
match:
  - 'Timed out waiting \d+ ?ms for (?:recv|send) op'
  - '(?:Read|Write) timeout \[[^\]]+\]:\d'
  - 'Application timeout caused pair closure'
  - 'Rank \d+ timed out in monitoredBarrier after'
explanation: A Gloo operation timed out while it waited for another rank.
fix:
  - >-
    Find what held up the rank that did not arrive. If its work is meant to take that long, increase the timeout: pass
    timeout=timedelta(hours=2) to init_process_group or new_group.
  - >-
    Otherwise make every rank call the same collectives: give all the same number of batches, and keep collectives out
    of `if rank == 0`.
next_check: During the wait, run `culprit snapshot` on each host to find the late rank.
references:
  - https://github.com/pytorch/gloo/blob/70dc360272dfc57e3617184c78ff9b06f8cd4757/gloo/transport/tcp/unbound_buffer.cc
  - https://github.com/pytorch/gloo/blob/70dc360272dfc57e3617184c78ff9b06f8cd4757/gloo/transport/tcp/pair.cc
  - libtorch_cpu.so (PyTorch 2.16.0)
examples:
  positive:
    - log: 'RuntimeError: [/pytorch/third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'
    - log: 'RuntimeError: [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:510] Read timeout [10.2.0.18]:21877'
    - log: 'RuntimeError: Application timeout caused pair closure'
    - log: 'RuntimeError: Rank 0 timed out in monitoredBarrier after 60000 ms.'
  negative:
    - log: 'RuntimeError: [/pytorch/third_party/gloo/gloo/transport/tcp/pair.h:311] Connect timeout [10.2.0.18]:21877'
      why: no connection was ever made
