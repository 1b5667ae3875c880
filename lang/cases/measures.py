"""Read vital signs and laboratory values as findings, whether a number or a word gives them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from termcoder.lang.cues.phrases import for_lowered, lowered
from termcoder.lang.data import read_rows

LOW, NORMAL, HIGH, VERY_HIGH = "low", "normal", "high", "very high"
ADULT = 30.0  # the age in years of a patient whose age is not given
_BLOOD = "blood"
_NUMBER = r"[<>]?\s?(?P<value>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:/\d{2,3}\b)?\s?(?P<unit>°?\s?[^\s\d,;.()]*)"
_WORD = r"\b(?=\w)(?:{})(?![^\W\d])"
_LEAST_FAHRENHEIT = 60
_TEMPERATURE = "temperature"


class Level(NamedTuple):
    start: int
    end: int
    measure: str
    level: str


class _Measure(NamedTuple):
    name: str
    written: str  # a pattern
    ranges: list[tuple[float, float, float]]  # from an age: the least and the most that is normal
    very_high: float
    units: dict[str, float]

    def level(self, value: float, unit: str, age: float) -> str | None:
        if not self.ranges:
            return None
        value = self._converted(value, unit)
        _, least, most = max(limits for limits in self.ranges if limits[0] <= age)
        return LOW if value < least else NORMAL if value <= most else HIGH if value < self.very_high else VERY_HIGH

    def _converted(self, value: float, unit: str) -> float:
        if self.name == _TEMPERATURE and value >= _LEAST_FAHRENHEIT:
            return (value - 32) / 1.8
        for sign, factor in self.units.items():
            if value < float(sign[1:]) if sign[0] == "<" else unit.lower().startswith(sign.lower()):
                return value * factor
        return value


def pattern(written: str) -> re.Pattern[str]:
    """A pattern of a pack's `cases` folder, in which spaces mean nothing and `_` is a space."""
    return re.compile(_spaced(written), re.IGNORECASE)


def lowered_pattern(written: str) -> re.Pattern[str]:
    """The same, for `lowered` text."""
    return for_lowered(_spaced(written))


class Measures:
    def __init__(self, table: Path, wording: Mapping[str, Any]) -> None:
        rows = read_rows(table)
        self._specimens = re.compile(
            "|".join(rf"(?P<{name}>{_spaced(words)})" for name, words in wording["specimens"].items()), re.IGNORECASE
        )
        self._by_specimen: dict[str, list[_Measure]] = {name: [] for name in wording["specimens"]}
        for name, written, normal, very_high, units, *_ in rows:
            factors = {sign: float(factor) for sign, factor in (unit.split("=") for unit in units.split())}
            measure = _Measure(name, written, [*_ranges(normal)], float(very_high or "inf"), factors)
            self._by_specimen.get(name.split()[0], self._by_specimen[_BLOOD]).append(measure)
        # A list of values seldom says where the urine's end and the blood's begin again.
        self._by_specimen.get("urine", []).extend(self._by_specimen[_BLOOD])
        self._any = for_lowered(_WORD.format("|".join(row[1] for row in rows)))
        self._which = cache(self._pattern_for)
        self._words = [
            (words, name, level) for name, *_, low, high in rows for words, level in ((low, LOW), (high, HIGH)) if words
        ]
        self._any_word = for_lowered(_WORD.format("|".join(words for words, _, _ in self._words)))
        levels = "|".join(f"(?P<{level}>{wording[level]})" for level in (LOW, NORMAL, HIGH))
        level = rf"\b(?:(?P<very>{wording['very']})_)?(?:{levels})\b"
        self._value = re.compile(_spaced(wording["link"]) + _NUMBER, re.IGNORECASE)
        self._stated_range = pattern(wording["stated_range"])
        self._before, self._after = pattern(f"{level}_{wording['between']}$"), pattern(wording["link"] + level)

    def levels(self, text: str, age: float) -> list[Level]:
        """In order. One word may give several."""
        lower = lowered(text)
        found = [*self._named(text, [name.start() for name in self._any.finditer(lower)], age)]
        for word in self._any_word.finditer(lower):
            at = word.start()
            found += [Level(*word.span(), *said) for words, *said in self._words if _word(words).match(text, at)]
        return sorted(found)

    def _named(self, text: str, starts: list[int], age: float) -> Iterator[Level]:
        """`starts` holds the places where a measure's name may stand."""
        if not starts:
            return
        specimens = [(0, _BLOOD), *((found.start(), found.lastgroup or "") for found in self._specimens.finditer(text))]
        for start in starts:
            specimen = specimens[bisect_right(specimens, (start, "~")) - 1][1]
            if (written := self._which(specimen).match(text, start)) and written.lastgroup:
                measure = self._by_specimen[specimen][int(written.lastgroup[1:])]
                yield from self._level(text, measure, *written.span(), age)

    def _pattern_for(self, specimen: str) -> re.Pattern[str]:
        """For the names of its measures. The last group to match holds the measure's number."""
        measures = enumerate(self._by_specimen[specimen])
        return _word("|".join(f"(?:{measure.written})(?P<_{number}>)" for number, measure in measures))

    def _level(self, text: str, measure: _Measure, start: int, end: int, age: float) -> Iterator[Level]:
        if number := self._value.match(text, end):
            value = float(number["value"].replace(",", ""))
            if stated := self._stated_range.match(text, number.end("value")):
                limits = 0, _float(stated["least"]), _float(stated["most"])
                measure = measure._replace(ranges=[limits], units={})
            if level := measure.level(value, number["unit"].strip(), age):
                yield Level(start, (stated or number).end(), measure.name, level)
                return
        if said := self._before.search(text, max(0, start - 60), start) or self._after.match(text, end):
            level = LOW if said[LOW] else NORMAL if said[NORMAL] else VERY_HIGH if said["very"] else HIGH
            yield Level(min(start, said.start()), max(end, said.end()), measure.name, level)


def _spaced(written: str) -> str:
    return written.replace(" ", "").replace("_", r"\s")


@cache
def _word(written: str) -> re.Pattern[str]:
    return re.compile(_WORD.format(written), re.IGNORECASE)


def _float(written: str | None) -> float:
    return float(found[0]) if (found := re.search(r"\d*\.?\d+", written or "")) else 0


def _ranges(normal: str) -> Iterator[tuple[float, float, float]]:
    for part in normal.split():
        age, _, limits = part.rpartition(":")
        least, most = map(float, limits.split("-"))
        yield float(age or 0), least, most
