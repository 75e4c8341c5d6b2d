"""The verdict, with the fields that verdict.schema.json describes. A test holds the two to each other."""

import dataclasses
import html
import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, Optional, Union, get_args, get_origin, get_type_hints

from .program import CulpritError, run

State = Literal["completed", "failed", "no-end-seen"]
WaitPattern = Literal[
    "never-arrived",
    "arrived-late",
    "gpu-stopped",
    "died-first",
    "mismatch",
    "cycle",
    "all-present",
    "stalled",
    "undetermined",
]


@dataclass(frozen=True)
class Citation:
    file: str
    line: int
    text: str
    note: str
    time: Optional[str]


@dataclass(frozen=True)
class Repeated:
    rule: str
    count: int
    ranks: list[int]
    words: Optional[str] = None
    routine: Optional[bool] = None
    file: Optional[str] = None
    line: Optional[int] = None
    text: Optional[str] = None
    note: Optional[str] = None
    time: Optional[str] = None


@dataclass(frozen=True)
class Suspect:
    rank: Optional[int]
    host: Optional[str]
    device: Optional[str]
    why: str


@dataclass(frozen=True)
class When:
    last_progress: Optional[Citation]
    last_checkpoint: Optional[Citation]
    first_fault: Optional[Citation]
    end: Optional[Citation]


@dataclass(frozen=True)
class Alternative:
    cause: str
    why: str


@dataclass(frozen=True)
class Job:
    state: State
    world_size: Optional[int]
    hosts: list[str]
    versions: dict[str, str]
    settings: dict[str, str]
    hardware: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Gap:
    file: str
    why: str


@dataclass(frozen=True)
class Progress:
    words: Optional[str]
    phase: Optional[Literal["start-up", "loading", "first-step", "steady", "saving", "evaluating"]]
    step: Optional[int]
    ran_seconds: Optional[int]
    silent_seconds: Optional[int]
    checkpoint: Optional[str]
    non_finite_loss: Optional[Citation]


@dataclass(frozen=True)
class KnownIssue:
    id: str
    match: Literal["yes", "if"]
    affects: str
    problem: str
    fixed_in: Optional[str]
    workaround: Optional[str]
    link: str


@dataclass(frozen=True)
class Standing:
    group: Optional[str]
    state: str
    ranks: list[int]
    waits_for: list[int]


@dataclass(frozen=True)
class Waits:
    pattern: Optional[WaitPattern]
    standings: list[Standing]


@dataclass(frozen=True)
class StackGroup:
    in_: str
    ranks: list[int]
    processes: int


@dataclass(frozen=True)
class Difference:
    name: str
    value: str
    hosts: list[str]
    usual: str
    against: Literal["other-hosts", "baseline"]


@dataclass(frozen=True)
class HostHistory:
    host: str
    jobs: int
    blamed: int
    suspect: bool


@dataclass(frozen=True)
class History:
    seen: int
    first_seen: Optional[str]
    last_seen: Optional[str]
    last_job: Optional[int]
    hosts: list[HostHistory]


@dataclass(frozen=True)
class Attempt:
    attempt: int
    step: int
    file: str
    line: int
    state: State
    diagnosed: bool
    cause: Optional[str]


@dataclass(frozen=True)
class Reason:
    cause: str
    rule: Optional[str]
    chosen: bool
    principle: Optional[str]
    by: Optional[str]
    why: str
    ranks: list[int]
    at: Optional[Citation]


@dataclass(frozen=True, repr=False)
class Verdict:
    """What went wrong, on which ranks, and what to do. `print()` and notebooks show it as the report."""

    schema: Literal[1]
    cause: str
    title: str
    confidence: Literal["low", "medium", "high", "confirmed"]
    summary: str
    ranks: list[int]
    hosts: list[str]
    suspects: list[Suspect]
    when: When
    progress: Progress
    evidence: list[Citation]
    fixes: list[str]
    next_checks: list[str]
    known_issues: list[KnownIssue]
    advice_from: list[str]
    action: Literal["fix", "retry", "exclude-host", "investigate", "none"]
    alternatives: list[Alternative]
    consequences: list[Repeated]
    harmless: list[Repeated]
    job: Job
    fingerprint: str
    gaps: list[Gap]
    rule: Optional[str]
    call_site: Optional[str]
    call_site_code: Optional[str]
    last_message: Optional[Citation]
    last_lines: list[Citation]
    waits: Optional[Waits]
    stacks: list[StackGroup]
    differences: list[Difference]
    attempts: list[Attempt]
    silent: bool
    reasoning: list[Reason]
    history: Optional[History] = None

    @staticmethod
    def from_json(text: str) -> "Verdict":
        """Reads what `culprit --json` prints. Fields that a later release has added are passed over."""
        try:
            fields = json.loads(text)
            if fields["schema"] != 1:
                raise ValueError(f"its schema is {fields['schema']}")
            verdict: Verdict = _convert(fields, Verdict)
        except (ValueError, TypeError, KeyError) as error:
            raise CulpritError(f"not a verdict of this release: {error}") from error
        return verdict

    def to_json(self) -> str:
        # A field that the schema lets a verdict lack may not be null there.
        def fields_of(value: Any) -> dict[str, Any]:
            pairs = ((each, getattr(value, each.name)) for each in dataclasses.fields(value))
            return {each.name.rstrip("_"): item for each, item in pairs if not (item is each.default is None)}

        return json.dumps(self, default=fields_of, indent=2)

    @cached_property
    def report(self) -> str:
        return run(["show", "-"], self.to_json())[0]

    def __str__(self) -> str:
        return self.report

    def __repr__(self) -> str:
        return f"<Verdict {self.cause} ({self.confidence} confidence), action {self.action}>"

    def _repr_html_(self) -> str:
        # Notebooks would read two dollar signs in a log as a formula.
        return f'<pre class="tex2jax_ignore mathjax_ignore">{html.escape(self.report)}</pre>'


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _convert(value: Any, kind: Any) -> Any:
    if value is None:
        return None
    if get_origin(kind) is Union:
        return _convert(value, get_args(kind)[0])
    if get_origin(kind) is list:
        return [_convert(item, get_args(kind)[0]) for item in value]
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return value
    known = ((name, name.rstrip("_"), inner) for name, inner in _fields(kind).items())
    return kind(**{name: _convert(value[key], inner) for name, key, inner in known if key in value})
