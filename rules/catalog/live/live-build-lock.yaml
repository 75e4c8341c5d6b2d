# Only the advice is used: the stuck rank waits for the lock of an extension's build, which is a file that exists.
id: live-build-lock
role: cause
cause: program.stalled
offered_for: blocker.build-lock
strength: general
confidence: high
blame: nobody
explanation: '{finding}'
fix:
  - >-
    If no compiler is running, a killed build left that lock file. Delete the extension's build folder, by default under ~/.cache/torch_extensions, and restart the job.
  - >-
    Build the extension once before the job, or give each host its own TORCH_EXTENSIONS_DIR.
next_check: >-
  Look for ninja or nvcc with `pgrep -a 'ninja|nvcc'` on every host that shares that folder.
references: [docs/live.md]
