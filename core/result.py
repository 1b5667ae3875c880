"""What coding returns."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Status = Literal["accepted", "review", "none"]


class Candidate(NamedTuple):
    code: str
    title: str | None
    confidence: float


class Result(NamedTuple):
    """One input's answer. docs/api.md describes the fields."""

    text: str
    lang: str
    code: str | None = None
    title: str | None = None
    system: str | None = None
    confidence: float | None = 0.0  # None when a person chose the code
    status: Status = "none"
    stage: str | None = None
    matched: str | None = None
    source: str | None = None
    candidates: tuple[Candidate, ...] = ()
    modifiers: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    reason: str | None = None  # why a likely code still needs review
    details: Mapping[str, str] | None = None
    mentions: "tuple[Result, ...] | None" = None
    start: int | None = None
    end: int | None = None
    error: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, without the optional fields that do not apply."""
        fields = self._asdict()
        fields["candidates"] = [candidate._asdict() for candidate in self.candidates]
        fields["modifiers"] = list(self.modifiers)
        fields["assumed"] = list(self.assumed)
        if self.mentions is not None:
            fields["mentions"] = [mention.to_dict() for mention in self.mentions]
        for name in ("reason", "details", "mentions", "start", "end", "error"):
            if fields[name] is None:
                del fields[name]
        return fields
