id: volcano-evicted
role: cause
cause: scheduler.preempted
match: 'Pod is evicted, because of (?P<action>\w+)'
overrides: [scheduler.cancelled, program.killed]
blame: pod
explanation: Volcano evicted the pod, in its {action} action.
fix: Resume from the last checkpoint. Stay within the queue's deserved share, or use a higher priorityClassName.
next_check: Run `kubectl describe podgroup` and `kubectl describe queue` for the job.
references:
  - https://github.com/volcano-sh/volcano/blob/ed72c7c815a9fd547a787134676f73d42e9d049c/pkg/scheduler/cache/cache.go
examples:
  positive:
    - log: '  Warning  Evict  1m  volcano  Pod is evicted, because of preempt'
  negative:
    - log: '  Normal  Scheduled  1m  volcano  pod group is ready'
      why: it was scheduled
