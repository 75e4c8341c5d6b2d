id: tensorflow-collective-timeout
role: consequence
cause: collective.timeout
match: 'Collective has timed out (?:waiting for other workers|during execution)'
explanation: A TensorFlow collective did not finish within its timeout.
fix: Run the same number of steps on every worker. If one is only slow, raise timeout_seconds in CommunicationOptions.
next_check: While it hangs, run `culprit snapshot` on each host to find the stuck worker.
references:
  - TensorFlow 2.15.1, libtensorflow_cc.so.2 and libtensorflow_framework.so.2
examples:
  positive:
    - log: 'tensorflow.python.framework.errors_impl.DeadlineExceededError: Collective has timed out waiting for other workers.'
  negative:
    - log: 'INFO:tensorflow:Collective all_reduce tensors: 1 all_reduces, num_devices = 8'
      why: a normal collective
