# Kubernetes's objects as a structured input. tests/kubernetes/ has those of a real API server.

- name: an_oom_killed_pod_has_a_rank_and_a_node
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: memory.host-oom, confidence: high, ranks: [1], hosts: [elm02]}
  says: [in pod lm-1]

- name: a_paste_of_kubectl_may_have_its_command_and_a_fence
  files:
    paste.txt: |
      ```
      $ kubectl get pods -o yaml
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
      ```
  expect: {cause: memory.host-oom, ranks: [1], hosts: [elm02]}

- name: a_log_below_kubectls_yaml_is_not_lost
  files:
    paste.txt: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
      KeyError: 'labels'
  expect: {cause: program.exception}

- name: a_manifest_beside_a_log_changes_nothing
  files:
    pod.yaml: |
      apiVersion: v1
      kind: Pod
      metadata: {name: train}
      spec: {containers: [{name: main}]}
    train.log: |
      [rank2]: Traceback (most recent call last):
      [rank2]:   File "train.py", line 9, in <module>
      [rank2]: KeyError: 'labels'
  expect: {cause: program.exception, ranks: [2], hosts: []}

- name: torchrun_shows_which_rank_of_the_pod_was_killed
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: PET_NODE_RANK, value: '1'}, {name: PET_NPROC_PER_NODE, value: '4'}], resources: {limits: {nvidia.com/gpu: 4}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-1.log: |
      E0301 10:19:58.501233 7 api.py:869] failed (exitcode: -9) local_rank: 2 (pid: 51) of binary: python
  expect: {cause: memory.host-oom, ranks: [6], hosts: [elm02]}

- name: gpus_alone_do_not_give_the_ranks_of_a_pod
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1-b7k2x, labels: {job-name: lm, batch.kubernetes.io/job-completion-index: 1}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, resources: {limits: {nvidia.com/gpu: 8}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: memory.host-oom, ranks: [], hosts: [elm02]}

- name: an_index_alone_gives_a_rank_with_less_confidence
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1-b7k2x, labels: {job-name: lm, batch.kubernetes.io/job-completion-index: 1}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: memory.host-oom, confidence: medium, ranks: [1]}

- name: the_logs_overrule_the_order_of_the_pods
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-2, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: PET_RDZV_BACKEND, value: 'c10d'}, {name: PET_NPROC_PER_NODE, value: '2'}, {name: PET_NODE_RANK, value: '2'}], resources: {limits: {nvidia.com/gpu: 2}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-3, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: PET_RDZV_BACKEND, value: 'c10d'}, {name: PET_NPROC_PER_NODE, value: '2'}, {name: PET_NODE_RANK, value: '3'}], resources: {limits: {nvidia.com/gpu: 2}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-2.log: |
      [rank8]: Traceback (most recent call last):
      [rank8]:   File "train.py", line 9, in <module>
      [rank8]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.9]:4410
  expect: {cause: memory.host-oom, ranks: [], hosts: [elm02]}

- name: pods_that_all_are_rank_0_keep_their_own_nodes
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
    lm-0.log: |
      [rank0]: step 5 loss 2.1
    lm-1.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "train.py", line 9, in <module>
      [rank0]: KeyError: 'labels'
  expect: {cause: program.exception, ranks: [0], hosts: [elm02]}

- name: an_unlabelled_error_is_of_its_pods_only_rank
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-10, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '10'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    logs/lm-1.txt: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.9]:4410
    logs/lm-10.txt: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      KeyError: 'labels'
  expect: {cause: program.exception, ranks: [10], hosts: [elm02]}

- name: pods_that_were_killed_afterwards_are_victims
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:40Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 139, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      - kind: Pod
        metadata: {name: lm-2, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm03
          containers: [{name: main, env: [{name: RANK, value: '2'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 139, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:30Z'}}}
      kind: List
  expect: {cause: program.native-crash, ranks: [1], hosts: [elm02]}

- name: a_pod_that_exited_with_0_was_not_oom_killed
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: none, job: {state: completed}}

- name: a_sidecars_end_and_its_log_do_not_count
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}, {name: proxy}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
          - {name: proxy, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:05:00Z'}}}
      kind: List
    lm-0/proxy.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      OSError: [Errno 28] No space left on device
    lm-0/main.log: |
      2025-03-01T10:01:00Z step 100 loss 2.89
      2025-03-01T10:04:00Z step 400 loss 2.86
      2025-03-01T10:07:00Z step 700 loss 2.83
      2025-03-01T10:10:00Z step 1000 loss 2.80
      2025-03-01T10:13:00Z step 1300 loss 2.77
      2025-03-01T10:16:00Z step 1600 loss 2.74
  expect: {cause: none, job: {state: completed}}

- name: a_script_that_exits_with_0_does_not_undo_a_crash
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-0.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "train.py", line 9, in <module>
      [rank0]: KeyError: 'labels'
  expect: {cause: program.exception, hosts: [elm01]}

- name: a_kill_during_the_last_save_stands
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-0.log: |
      2025-03-01T10:01:00Z step 100 loss 2.89
      2025-03-01T10:04:00Z step 400 loss 2.86
      2025-03-01T10:07:00Z step 700 loss 2.83
      2025-03-01T10:10:00Z step 1000 loss 2.80
      2025-03-01T10:13:00Z step 1300 loss 2.77
      2025-03-01T10:16:00Z step 1600 loss 2.74
      2025-03-01T10:19:30Z Training completed
  expect: {cause: memory.host-oom, job: {state: failed}}

- name: a_job_that_completed_after_its_pod_was_replaced_did_not_fail
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-b7k2x, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      - kind: Pod
        metadata: {name: lm-c4d9z, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:21:00Z', finishedAt: '2025-03-01T10:50:00Z'}}}
      kind: List
  expect: {cause: none, job: {state: completed}}
  says: [This is run 2]

- name: a_pod_that_restarts_alone_is_still_in_the_first_failure
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:21:00Z', finishedAt: '2025-03-01T10:26:00Z'}}, restartCount: 1,
                lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-1.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      torch.distributed.DistStoreError: Timed out after 301 seconds waiting for clients. 1/2 clients joined.
  expect: {cause: memory.host-oom, ranks: [1], attempts: []}

- name: a_crash_loop_has_one_log_under_two_names
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {waiting: {reason: CrashLoopBackOff}}, restartCount: 1,
                lastState: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
    lm-0.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      ModuleNotFoundError: No module named 'apex'
    lm-0-previous.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      ModuleNotFoundError: No module named 'apex'
  expect: {cause: install.missing-module, ranks: [0], attempts: []}

- name: a_node_that_came_back_is_no_failure
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Event
        involvedObject: {kind: Pod, name: lm-0}
        type: Warning
        reason: NodeNotReady
        message: "Node is not ready"
        lastTimestamp: '2025-03-01T10:05:00Z'
      kind: List
    lm-0.log: |
      2025-03-01T10:01:00Z step 100 loss 2.89
      2025-03-01T10:04:00Z step 400 loss 2.86
      2025-03-01T10:07:00Z step 700 loss 2.83
      2025-03-01T10:10:00Z step 1000 loss 2.80
      2025-03-01T10:13:00Z step 1300 loss 2.77
      2025-03-01T10:16:00Z step 1600 loss 2.74
  expect: {cause: none}

- name: a_log_in_another_zone_does_not_outlive_an_event
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Event
        involvedObject: {kind: Pod, name: lm-0}
        type: Warning
        reason: NodeNotReady
        message: "Node is not ready"
        lastTimestamp: '2025-03-01T10:05:00Z'
      kind: List
    lm-0.log: |
      2025-03-01T18:01:00+08:00 step 100 loss 2.89
      2025-03-01T18:04:00+08:00 step 400 loss 2.86
  expect: {cause: scheduler.node-failure, ranks: [0], hosts: [elm01]}

- name: waits_that_ended_well_are_no_failure
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:03:00Z'}}}
      - kind: Event
        involvedObject: {kind: Pod, name: lm-0}
        type: Warning
        reason: FailedScheduling
        message: "0/4 nodes are available: 4 Insufficient nvidia.com/gpu."
        lastTimestamp: '2025-03-01T10:00:00Z'
      - kind: Event
        involvedObject: {kind: Pod, name: lm-0}
        type: Warning
        reason: Failed
        message: "Failed to pull image \"example.com/lm:7\": i/o timeout"
        lastTimestamp: '2025-03-01T10:01:00Z'
      kind: List
  expect: {cause: none}

- name: a_pod_that_never_started_is_the_suspect
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          phase: Pending
          containerStatuses:
          - {name: main, state: {waiting: {reason: ContainerCreating}}}
      kind: List
    lm-0.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      torch.distributed.DistStoreError: Timed out after 301 seconds waiting for clients. 1/2 clients joined.
  expect: {cause: rendezvous.missing-ranks}
  holds: {/suspects/0/rank: 1, /suspects/0/host: elm02}

- name: a_deleted_pod_gets_its_rank_from_its_siblings
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0-b7k2x, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Event
        involvedObject: {kind: Pod, name: lm-1-c4d9z}
        type: Normal
        reason: Scheduled
        message: "Successfully assigned ml/lm-1-c4d9z to elm02"
        lastTimestamp: '2025-03-01T10:00:00Z'
      - kind: Event
        involvedObject: {kind: Pod, name: lm-1-c4d9z}
        type: Normal
        reason: Preempted
        message: "Preempted by pod 4f1c on node elm02"
        lastTimestamp: '2025-03-01T10:20:00Z'
      kind: List
  expect: {cause: scheduler.preempted, ranks: [1], hosts: [elm02]}

- name: the_events_of_a_job_with_a_longer_name_are_not_ours
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0-b7k2x, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Event
        involvedObject: {kind: Pod, name: lm-v2-0-c4d9z}
        type: Warning
        reason: Evicted
        message: "The node was low on resource: memory."
        lastTimestamp: '2025-03-01T10:20:00Z'
        source: {host: elm02}
      kind: List
  expect: {cause: none}

- name: the_logs_choose_among_the_jobs_of_a_namespace
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: vit-0, labels: {job-name: vit}, ownerReferences: [{name: vit}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-0.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      KeyError: 'labels'
  expect: {cause: program.exception, hosts: [elm01]}
  says: [1 other workload]

- name: a_server_beside_the_job_is_not_diagnosed
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      - kind: Pod
        metadata: {name: serve-5d8f7-b7k2x, labels: {}, ownerReferences: [{name: serve-5d8f7}]}
        spec:
          nodeName: elm02
          containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: none}

- name: a_termination_message_stands_for_a_missing_log
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z', message: "Traceback (most recent call last):\n  File \"train.py\", line 9, in <module>\nKeyError: 'labels'\n"}}}
      kind: List
  expect: {cause: program.exception, ranks: [1], hosts: [elm02]}

- name: a_command_that_is_not_in_the_image
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: StartError, exitCode: 128, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z', message: "exec: \"torchrn\": executable file not found in $PATH: unknown"}}}
      kind: List
  expect: {cause: storage.missing-file}
  says: [torchrn]

- name: an_xid_on_the_node_lands_on_the_rank_in_the_pod
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
    lm-0.log: |
      lm-0:7:7 [0] NCCL INFO comm 0x5 rank 0 nranks 2 cudaDev 0 busId 1b000 - Init COMPLETE
    lm-1.log: |
      lm-1:7:7 [0] NCCL INFO comm 0x5 rank 1 nranks 2 cudaDev 0 busId 3d000 - Init COMPLETE
    dmesg-elm01.txt: |
      [Sat Mar  1 10:19:58 2025] NVRM: Xid (PCI:0000:3d:00): 79, pid=0, GPU has fallen off the bus.
  expect: {cause: hardware.gpu-lost, ranks: [1], hosts: [elm01]}

- name: kubectls_prefix_and_stamp_come_off_together
  files:
    all.log: |
      [pod/lm-0/main] 2025-03-01T10:20:04.1Z [rank0]: Traceback (most recent call last):
      [pod/lm-0/main] 2025-03-01T10:20:04.1Z [rank0]:   File "train.py", line 9, in <module>
      [pod/lm-0/main] 2025-03-01T10:20:04.1Z [rank0]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.9]:4410
      [pod/lm-1/main] 2025-03-01T10:20:00.1Z [rank1]: Traceback (most recent call last):
      [pod/lm-1/main] 2025-03-01T10:20:00.1Z [rank1]:   File "train.py", line 9, in <module>
      [pod/lm-1/main] 2025-03-01T10:20:00.1Z [rank1]: KeyError: 'labels'
  expect: {cause: program.exception, ranks: [1], hosts: [lm-1]}

- name: the_container_with_any_kind_of_gpu_is_no_sidecar
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0}
        spec:
          nodeName: elm01
          containers: [{name: mount}, {name: main, resources: {limits: {nvidia.com/mig-3g.40gb: 1}}}]
        status:
          containerStatuses:
          - {name: mount, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
    lm-0/main.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      KeyError: 'labels'
  expect: {cause: program.exception, hosts: [elm01]}

- name: a_status_without_its_spec_is_read
  files:
    pods.yaml: |
      apiVersion: v1
      kind: Pod
      metadata: {name: lm-0}
      status:
        containerStatuses:
        - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
  expect: {cause: memory.host-oom}

- name: a_log_in_json_lines_may_begin_like_an_object
  files:
    job.log: |
      {"kind": "Settings", "apiVersion": "v1", "metadata": {}}
      {"kind": "Record", "log": "torch.OutOfMemoryError: CUDA out of memory."}
  expect: {cause: memory.gpu-oom}

- name: pods_that_ended_before_the_log_are_of_another_job
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: vit-0, labels: {job-name: vit}, ownerReferences: [{name: vit}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:02:00Z'}}}
      kind: List
    train.log: |
      2025-03-01T10:10:00Z step 1000 loss 2.80
      2025-03-01T10:13:00Z step 1300 loss 2.77
      2025-03-01T10:16:00Z step 1600 loss 2.74
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "train.py", line 9, in <module>
      [rank0]: KeyError: 'labels'
  expect: {cause: program.exception, hosts: []}
  says: [name each log after its pod]

- name: a_log_is_not_of_the_only_pod_that_is_left
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      kind: List
    lm-1.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      RuntimeError: CUDA error: uncorrectable ECC error encountered
  expect: {cause: hardware.ecc, ranks: [], hosts: []}

- name: a_pod_that_was_made_again_does_not_blame_its_new_node
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Event
        involvedObject: {kind: PyTorchJob, name: lm}
        type: Warning
        reason: OOMKilled
        message: "Error pod lm-worker-1 container main exitCode: 137 terminated message: "
        lastTimestamp: '2025-03-01T10:20:00Z'
      - kind: Event
        involvedObject: {kind: Pod, name: lm-worker-1}
        type: Normal
        reason: Scheduled
        message: "Successfully assigned ml/lm-worker-1 to elm01"
        lastTimestamp: '2025-03-01T10:00:00Z'
      - kind: Event
        involvedObject: {kind: Pod, name: lm-worker-1}
        type: Normal
        reason: Scheduled
        message: "Successfully assigned ml/lm-worker-1 to elm02"
        lastTimestamp: '2025-03-01T10:21:00Z'
      kind: List
  expect: {cause: memory.host-oom, hosts: [elm01]}

- name: the_log_of_an_earlier_pod_is_not_on_the_node_of_its_successor
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, creationTimestamp: '2025-03-01T10:22:00Z', labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:22:00Z'}}}
      kind: List
    lm-1.log: |
      2025-03-01T10:01:00Z step 100 loss 2.89
      2025-03-01T10:04:00Z step 400 loss 2.86
      2025-03-01T10:07:00Z step 700 loss 2.83
      2025-03-01T10:10:00Z step 1000 loss 2.80
      2025-03-01T10:13:00Z step 1300 loss 2.77
      2025-03-01T10:16:00Z step 1600 loss 2.74
      [rank1]: Traceback (most recent call last):
      [rank1]:   File "train.py", line 9, in <module>
      [rank1]: RuntimeError: CUDA error: uncorrectable ECC error encountered
  expect: {cause: hardware.ecc, hosts: []}

- name: a_count_of_processes_in_a_script_is_not_taken_for_1
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], args: [torchrun, $DISTRIBUTED_ARGS], resources: {limits: {nvidia.com/gpu: 8}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
  expect: {cause: memory.host-oom, ranks: [], hosts: [elm02]}

- name: a_master_that_succeeded_does_not_hide_its_worker
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Completed, exitCode: 0, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      - kind: PyTorchJob
        metadata: {name: lm}
        status: {conditions: [{type: Succeeded, status: 'True'}]}
      kind: List
  expect: {cause: memory.host-oom, ranks: [1]}

- name: bare_pods_with_different_ranks_are_one_job
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {}}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:09Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {}}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:20:00Z'}}}
      kind: List
    lm-0.log: |
      [rank0]: Traceback (most recent call last):
      [rank0]:   File "train.py", line 9, in <module>
      [rank0]: RuntimeError: [../gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.1.0.9]:4410
  expect: {cause: memory.host-oom, ranks: [1], hosts: [elm02]}

- name: a_failed_job_without_pods_comes_before_a_running_one
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: vit-0, labels: {job-name: vit}, ownerReferences: [{name: vit}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Job
        metadata: {name: lm}
        status:
          conditions: [{type: Failed, status: 'True', message: Job was active longer than specified deadline}]
      kind: List
  expect: {cause: scheduler.time-limit}

- name: a_job_that_trains_on_after_one_pods_restart_has_recovered
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm02
          containers: [{name: main, env: [{name: RANK, value: '1'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:02:00Z'}}, restartCount: 1,
                lastState: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:01:00Z'}}}
      kind: List
    lm-0.log: |
      2025-03-01T10:03:00Z step 300 loss 2.87
      2025-03-01T10:06:00Z step 600 loss 2.84
      2025-03-01T10:09:00Z step 900 loss 2.81
      2025-03-01T10:12:00Z step 1200 loss 2.78
      2025-03-01T10:15:00Z step 1500 loss 2.75
      2025-03-01T10:18:00Z step 1800 loss 2.72
      2025-03-01T10:21:00Z step 2100 loss 2.69
      2025-03-01T10:24:00Z step 2400 loss 2.66
      2025-03-01T10:27:00Z step 2700 loss 2.63
      2025-03-01T10:30:00Z step 3000 loss 2.60
      2025-03-01T10:33:00Z step 3300 loss 2.57
      2025-03-01T10:36:00Z step 3600 loss 2.54
      2025-03-01T10:39:00Z step 3900 loss 2.51
    lm-1-previous.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      socket.gaierror: [Errno -2] Name or service not known
  expect: {cause: none}
  says: [This is run 2]

- name: a_neighbours_oom_on_the_node_is_not_ours
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {running: {startedAt: '2025-03-01T10:00:00Z'}}}
      - kind: Event
        involvedObject: {kind: Node, name: elm01}
        type: Warning
        reason: OOMKilling
        message: "Memory cgroup out of memory: Killed process 4411 (java) total-vm:1234kB"
        lastTimestamp: '2025-03-01T10:12:00Z'
      kind: List
  expect: {cause: none}

- name: a_failed_init_container_stands_although_other_pods_started_later
  files:
    pods.yaml: |
      apiVersion: v1
      items:
      - kind: Pod
        metadata: {name: lm-0, labels: {job-name: lm}, ownerReferences: [{name: lm}]}
        spec:
          nodeName: elm01
          containers: [{name: main, env: [{name: RANK, value: '0'}], resources: {limits: {nvidia.com/gpu: 1}}}]
        status:
          containerStatuses:
          - {name: main, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:02:00Z', finishedAt: '2025-03-01T10:17:00Z'}}}
      - kind: Pod
        metadata: {name: lm-1, labels: {job-name: lm}}
        spec: {nodeName: elm02, initContainers: [{name: fetch}], containers: [{name: main}]}
        status:
          initContainerStatuses:
          - {name: fetch, state: {terminated: {reason: Error, exitCode: 1, startedAt: '2025-03-01T10:00:00Z', finishedAt: '2025-03-01T10:01:00Z'}}}
      kind: List
    lm-0.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      torch.distributed.DistStoreError: Timed out after 301 seconds waiting for clients. 1/2 clients joined.
    lm-1/fetch.log: |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      FileNotFoundError: [Errno 2] No such file or directory: 'part-1.tar'
  expect: {cause: storage.missing-file, hosts: [elm02], attempts: []}
