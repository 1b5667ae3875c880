"""A code system's rules for a whole record, read from its data file. docs/plugins.md explains each key."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import yaml

Value = TypeVar("Value")
_LAST = "~"  # sorts after any character of a code


class CodeSet:
    """Prefixes and ranges, such as "I50 C00-C75 !C44"."""

    def __init__(self, listed: str = "") -> None:
        ranges = [(each.startswith("!"), each.lstrip("!").split("-")) for each in listed.split()]
        self.within = [(ends[0], ends[-1] + _LAST) for is_out, ends in ranges if not is_out]
        self.without = [(ends[0], ends[-1] + _LAST) for is_out, ends in ranges if is_out]

    def __contains__(self, code: str) -> bool:
        return _covers(self.within, code) and not _covers(self.without, code)


class ByCode(Generic[Value]):
    """Values that each apply to a set of codes."""

    def __init__(self, pairs: Iterable[tuple[str, Value]]) -> None:
        self._pairs = [(CodeSet(listed), value) for listed, value in pairs]
        # All the codes between two neighbouring ends are in the same sets.
        self._ends = sorted(
            {end for codes, _ in self._pairs for ends in (*codes.within, *codes.without) for end in ends}
        )
        self._found: list[tuple[Value, ...] | None] = [None] * (len(self._ends) + 1)

    def first(self, code: str) -> Value | None:
        return found[0] if (found := self.all(code)) else None

    def all(self, code: str) -> tuple[Value, ...]:
        place = bisect_right(self._ends, code)
        if (found := self._found[place]) is None:
            found = self._found[place] = tuple([value for codes, value in self._pairs if code in codes])
        return found


class Combination(NamedTuple):
    name: str
    second: CodeSet
    gives: str
    replaces: CodeSet
    absorbs: bool
    linked: bool
    sided: bool
    caused: bool


class Partner(NamedTuple):
    name: str
    unless: CodeSet
    adds: str


class Ages(NamedTuple):
    least: float
    below: float
    otherwise: str | None


class Rules:
    """Every key of the file is optional, so a system without one reports what is stated, as it is stated."""

    def __init__(self, path: Path | None) -> None:
        data: dict[str, Any] = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) if path else {}
        self.uncertain = {setting: CodeSet(listed) for setting, listed in data.get("uncertain", {}).items()}
        self.combinations = ByCode(
            (rule["first"], _combination(name, rule)) for name, rule in _named(data.get("combinations", {}))
        )
        self.combination_names = frozenset(data.get("combinations", ()))
        self.partners = ByCode(
            (rule["with"], Partner(name, CodeSet(rule["unless"]), rule["adds"]))
            for name, rule in _named(data.get("partners", {}))
        )
        self.included = ByCode(
            (part, CodeSet(whole)) for table in data.get("included", {}).values() for part, whole in table.items()
        )
        self.comes_after = ByCode((rule["second"], CodeSet(rule["first"])) for rule in data.get("order", ()))
        self.circumstances: dict[str, ByCode[str]] = {
            name: ByCode(data.get(name, {}).items())
            for name in ("history", "treated", "family", "screening", "exposure")
        }
        self.pregnancy = ByCode((rule["of"], (rule["gives"], "absorbs" in rule)) for rule in data.get("pregnancy", ()))
        self.last, self.curable, self.pregnant, self.no_weeks, self.visits = (
            CodeSet(data.get(name, "")) for name in ("last", "curable", "pregnant", "no_weeks", "visits")
        )
        self.incidental = CodeSet(data.get("incidental", ""))
        self.leaves_sequelae = CodeSet(data.get("leaves_sequelae", ""))
        self.pains = CodeSet(data.get("pains", ""))
        self.past_procedure: str | None = data.get("past_procedure")
        self.bears_on = ByCode((listed, CodeSet(others)) for listed, others in data.get("bears_on", {}).items())
        self.asks: ByCode[str] = ByCode(data.get("asks", {}).items())
        self.sexes = ByCode((listed, sex) for sex, listed in data.get("sexes", {}).items())
        self.ages = ByCode(
            (rule["of"], Ages(rule["from"], rule["below"], rule.get("else"))) for rule in data.get("ages", ())
        )
        self._data = data

    def weeks_code(self, weeks: int) -> str | None:
        if not (codes := self._data.get("weeks")):
            return None
        code: str = codes["least" if weeks < codes["from"] else "most" if weeks > codes["to"] else "each"]
        return code.format(weeks)

    def trimester(self, weeks: int) -> int | None:
        return _band(self._data.get("trimesters", {}), weeks)

    def bmi_code(self, bmi: float, age: float | None) -> str | None:
        """A child's code needs a percentile."""
        is_child = age is not None and age < self._data.get("bmi_from_age", 0)
        return None if is_child else _band(self._data.get("bmi", {}), bmi)


def _covers(ranges: list[tuple[str, str]], code: str) -> bool:
    for low, high in ranges:  # noqa: SIM110 - a third of the time of any()
        if low <= code < high:
            return True
    return False


def _named(groups: Mapping[str, list[dict[str, Any]]]) -> list[tuple[str, dict[str, Any]]]:
    return [(name, rule) for name, rules in groups.items() for rule in rules]


def _combination(name: str, rule: dict[str, Any]) -> Combination:
    replaces = CodeSet(rule.get("replaces", rule["first"]))
    flags = (flag in rule for flag in ("absorbs", "linked", "sided", "caused"))
    return Combination(name, CodeSet(rule["second"]), rule["gives"], replaces, *flags)


def _band(lowest_values: Mapping[Value, float], value: float) -> Value | None:
    return next((band for band, lowest in reversed([*lowest_values.items()]) if value >= lowest), None)
