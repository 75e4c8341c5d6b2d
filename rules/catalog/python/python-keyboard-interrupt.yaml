id: python-keyboard-interrupt
role: cause
cause: scheduler.cancelled
stack:
  exception: '^KeyboardInterrupt$'
strength: general
blame: nobody
explanation: The process got SIGINT, from Ctrl-C or from a launcher that passed it on.
fix: If the job was stopped because it hung, the traceback shows where this process was waiting.
next_check: If it hangs again, run `culprit snapshot` on each host before you stop it.
alternatives:
  - cause: program.stalled
    why: People often interrupt a job that hangs.
references:
  - CPython 3.11.7, libpython3.11.so
examples:
  positive:
    - log: |
        Traceback (most recent call last):
          File "/home/ada/run/train.py", line 146, in step
            loss.backward()
        KeyboardInterrupt
  negative:
    - log: |
        Traceback (most recent call last):
          File "/home/ada/run/train.py", line 83, in <module>
            main()
        InterruptedError: [Errno 4] Interrupted system call
      why: not SIGINT
