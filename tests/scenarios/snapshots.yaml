# Folders of `culprit snapshot`, in the file's format 1. tests/analyzer/live_test.cpp has the kinds of hang.
- name: a_snapshot_of_two_hosts_names_the_rank_that_waits_for_a_lock
  files:
    node1/culprit-snapshot.json: &waits |
      {"culprit_snapshot": 1, "host": "node1", "time": "2026-03-01 10:00:00", "taken_at": 1772359200,
       "gaps": [{"what": "RAS", "why": "the job has not loaded NCCL"}], "versions": {"python": "3.11.2"},
       "processes": [{"pid": 41, "rank": 0, "world_size": 2, "environment": {"NCCL_DEBUG": "INFO"}, "threads": [
         {"id": 41, "name": "python", "leads": true, "state": "S", "blocker": "futex", "watched_ms": 1000, "still_ms": 900000, "stack": 0}]}],
       "stacks": [[
         {"function": "train", "file": "/srv/train.py", "line": 30, "code": "dist.barrier()", "recovered": "python"},
         {"function": "barrier", "file": "/env/site-packages/torch/distributed/distributed_c10d.py", "line": 9, "recovered": "python"}]]}
    node2/culprit-snapshot.json: &locks |
      {"culprit_snapshot": 1, "host": "node2", "time": "2026-03-01 10:00:00", "taken_at": 1772359200,
       "processes": [{"pid": 52, "rank": 1, "world_size": 2, "threads": [
         {"id": 52, "name": "python", "leads": true, "state": "S", "blocker": "file-lock", "object": "/data/cache.lock",
          "watched_ms": 1000, "still_ms": 900000, "stack": 0}]}],
       "stacks": [[{"function": "train", "file": "/srv/train.py", "line": 22, "code": "fcntl.flock(lock, fcntl.LOCK_EX)", "recovered": "python"}]]}
  expect: {cause: collective.timeout, confidence: high, ranks: [1], hosts: [node2], call_site: "/srv/train.py:22 in train"}
  holds: {/gaps/0/why: "RAS: the job has not loaded NCCL", /job/versions/python: 3.11.2}
  says: [waits for a file lock on /data/cache.lock, at least 15 min]

- name: a_snapshot_says_more_than_the_cancellation_after_it
  files:
    node1/culprit-snapshot.json: *waits
    node2/culprit-snapshot.json: *locks
    slurm-9.out: |
      slurmstepd: error: *** JOB 9 ON node1 CANCELLED AT 2026-03-01T10:02:00 ***
  expect: {cause: collective.timeout, ranks: [1]}

- name: a_host_that_gave_no_snapshot_is_the_finding
  files:
    node1/culprit-snapshot.json: *waits
    node2/culprit-snapshot.json: |
      {"culprit_snapshot": 1, "host": "node2", "time": "2026-03-01 10:00:30", "taken_at": 1772359230, "no_answer": "no answer in time"}
  expect: {cause: scheduler.node-failure, hosts: [node2]}
  at_most: medium
