"""All steps. The judge takes its expectations from here, not from an archive, so none can go missing."""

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
