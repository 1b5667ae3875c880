"""What a text states of the patient: age, sex, weeks of pregnancy and body mass index."""

import re
from typing import NamedTuple

from termcoder.lang.structure import Structure
from termcoder.result import OUTPATIENT, Patient

Span = tuple[int, int]

_PER_YEAR = {"months": 12, "weeks": 52, "days": 365}
_TRIMESTERS = ("first", "second", "third")
_REACH = 50  # characters on each side of a sign
_OPENING = 1000  # characters in which a note introduces its patient


class Context(NamedTuple):
    setting: str = OUTPATIENT
    age: float | None = None
    sex: str | None = None
    weeks: tuple[int, Span] | None = None
    is_surely_pregnant: bool = False  # weeks alone may be how long something has lasted
    trimester: int | None = None  # where it is given in words
    bmi: tuple[float, Span] | None = None
    spans: tuple[Span, ...] = ()  # of all these, which are no part of any name

    def masked(self, text: str) -> str:
        for start, end in self.spans:
            text = text[:start] + " " * (end - start) + text[end:]
        return text


def given_context(patient: Patient, setting: str) -> Context:
    return Context(patient.setting or setting, patient.age, patient.sex)


def read_context(structure: Structure, text: str, patient: Patient | None, setting: str) -> Context:
    def find(name: str, end: int = len(text)) -> re.Match[str] | None:
        return structure.pattern("patient", name).search(text, 0, end)

    def near(name: str, sign: str) -> re.Match[str] | None:
        """In a long note, the few places that have the sign are far quicker to find than the pattern is."""
        places = (found.start() for found in structure.pattern("patient", sign).finditer(text))
        search = structure.pattern("patient", name).search
        return next(filter(None, (search(text, max(0, at - _REACH), at + _REACH) for at in places)), None)

    if len(text) <= _OPENING and not structure.search("patient", "any").has(text):
        return given_context(patient, setting) if patient else Context(setting)
    aged, weeks, bmi = find("age", _OPENING), near("weeks", "weeks_sign"), near("bmi", "bmi_sign")
    groups = {name: value for name, value in aged.groupdict().items() if value} if aged else {}
    age = int(groups["age"]) / next((n for unit, n in _PER_YEAR.items() if unit in groups), 1) if aged else None
    sexes = [sex for sex in ("female", "male") if sex in groups] or [s for s in ("female", "male") if find(s, _OPENING)]
    sex = sexes[0] if len(sexes) == 1 else None
    if patient:
        age, sex = age if patient.age is None else patient.age, patient.sex or sex
    return Context(
        (patient and patient.setting) or setting,
        age,
        sex,
        (int(weeks["weeks"]), weeks.span()) if weeks else None,
        bool(weeks and weeks["sure"]),
        _TRIMESTERS.index(trimester.lastgroup) + 1 if (trimester := near("trimester", "trimester_sign")) else None,
        (float(bmi["bmi"]), bmi.span()) if bmi else None,
        tuple(found.span() for found in (aged, weeks, bmi) if found),
    )
