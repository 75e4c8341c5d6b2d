id: kubernetes-command-missing
role: cause
cause: storage.missing-file
match: 'exec: \\?"(?P<command>[^"\\]+)\\?": (?:executable file not found in \$PATH|stat \S+ no such file or directory)'
blame: nobody
explanation: The container could not start, since its image has no {command}.
fix: Correct `command` in the pod's spec, or give the full path. Without a shell, the first item must be the program alone.
next_check: Start the image with `sh`, and run `command -v {command}` there.
references:
  - Go, src/os/exec/lp_unix.go, as runc reports it
examples:
  positive:
    - log: 'failed to create containerd task: unable to start container process: exec: "torchrn": executable file not found in $PATH: unknown'
      expect: {command: torchrn}
  negative:
    - log: 'unable to start container process: exec: "./run.sh": permission denied: unknown'
      why: the file is there
