"""All steps. The judge takes its expectations from here, not from an archive, so none can go missing.

A step may be `not run` only for want of a second GPU, of apex or of culprit, on a GPU that can address host
memory, or in a rehearsal. After a first run on a GPU, keep its logs, dumps and core as fixtures in tests/,
and name the GPU in docs/gpu-check.md.
"""

from __future__ import annotations

from .arms import BUILD, runner_steps
from .failures import failure_steps, reproducer_steps
from .live import live_steps
from .step import Step


def all_steps(on_gpu: bool) -> list[Step]:
    return [
        BUILD,
        *failure_steps(on_gpu),
        *live_steps(on_gpu),
        *reproducer_steps(on_gpu),
        *runner_steps(on_gpu),
    ]
