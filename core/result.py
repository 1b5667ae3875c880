"""What coding returns."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from termcoder.dicts.systems import Group

Status = Literal["accepted", "review", "none"]


OUTPATIENT, INPATIENT = SETTINGS = "outpatient", "inpatient"


class Patient(NamedTuple):
    """What is known from outside the text. It overrides what the text says."""

    age: float | None = None  # in years
    sex: Literal["female", "male"] | None = None
    setting: str | None = None  # of this visit, if it is not the Coder's


class ReportedCode(NamedTuple):
    """One of the codes to report for a text. docs/results.md describes the fields."""

    code: str
    title: str | None
    confidence: float | None  # None when a person chose the code
    status: Status
    reason: str | None = None
    modifiers: tuple[str, ...] = ()
    evidence: tuple[tuple[int, int], ...] = ()  # stretches of the text
    rule: str = "stated"
    details: Mapping[str, str] | None = None

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"modifiers": [*self.modifiers], "evidence": [[*span] for span in self.evidence]}


class Candidate(NamedTuple):
    code: str
    title: str | None
    confidence: float


class Finding(NamedTuple):
    """Of a case, as its diagnosis's presentation words it."""

    name: str
    start: int
    end: int


class Diagnosis(NamedTuple):
    code: str
    title: str | None
    confidence: float
    findings: tuple[Finding, ...]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"findings": [finding._asdict() for finding in self.findings]}


class Result(NamedTuple):
    """One input's answer. docs/results.md describes the fields."""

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
    codes: tuple[ReportedCode, ...] | None = None  # None in a mention
    chapter: Group | None = None
    block: Group | None = None
    differential: tuple[Diagnosis, ...] | None = None  # of a case that names no diagnosis, the main code first
    also_about: tuple[Candidate, ...] | None = None  # what a fact is as much about as its main code

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, without the optional fields that do not apply."""
        fields = self._asdict()
        fields["candidates"] = [candidate._asdict() for candidate in self.candidates]
        fields["modifiers"] = list(self.modifiers)
        fields["assumed"] = list(self.assumed)
        if self.mentions is not None:
            fields["mentions"] = [mention.to_dict() for mention in self.mentions]
        if self.codes is not None:
            fields["codes"] = [code.to_dict() for code in self.codes]
        if self.differential is not None:
            fields["differential"] = [diagnosis.to_dict() for diagnosis in self.differential]
        if self.also_about is not None:
            fields["also_about"] = [candidate._asdict() for candidate in self.also_about]
        fields["chapter"], fields["block"] = (group and group._asdict() for group in (self.chapter, self.block))
        for name in ("reason", "details", "mentions", "start", "end", "error", "codes", "differential", "also_about"):
            if fields[name] is None:
                del fields[name]
        return fields


_PLACES = {name: place for place, name in enumerate(Result._fields)}


def _replace(result: Result, /, **changes: Any) -> Result:
    """A named tuple's own goes through all the fields, and takes four times as long."""
    fields = [*result]
    try:
        for name, value in changes.items():
            fields[_PLACES[name]] = value
    except KeyError as error:
        raise ValueError(f"a result has no field {error}") from None
    return tuple.__new__(Result, fields)


Result._replace = _replace  # type: ignore[method-assign, assignment]
