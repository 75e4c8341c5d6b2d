"""Names the root cause of a failed GPU training job. Each function runs the `culprit` program once."""

from .commands import bundle, diagnose, snapshot
from .program import CulpritError
from .verdict import Verdict

__all__ = ["CulpritError", "Verdict", "bundle", "diagnose", "snapshot"]
