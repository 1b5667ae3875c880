"""Move between ICD-10-CM codes whose titles differ only in side, course, trimester, displacement, sex or encounter."""

import re
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from os.path import commonprefix
from typing import NamedTuple

from termcoder.dicts.systems.icd10cm.code_list import Category

UNSTATED = ""

# For each axis, the wording of each value. The first wording that a title has decides.
_WORDING = {
    "side": {
        # By the guidelines, a weak right side is taken as dominant and a weak left side as not.
        "left": r"\bleft(?: non-?dominant)?\b",
        "right": r"\bright(?: dominant)?\b",
        "bilateral": r"\bbilateral\b",
        "unilateral": r"\bunilateral\b",
    },
    "course": {
        UNSTATED: r"(?:unspecified|not specified) (?:as|whether) acute or chronic",
        "acute+chronic": r"\bacute (?:on|and|\w+ with) chronic",
        "acute|subacute": r"\bacute (?:and|or) subacute",
        f"chronic|{UNSTATED}": r"chronic or unspecified",
        "acute": r"\bacute\b",
        "subacute": r"\bsubacute\b",
        "chronic": r"\bchronic\b",
    },
    "trimester": {"1": "first trimester", "2": "second trimester", "3": "third trimester"},
    "displacement": {"displaced": r"\bdisplaced\b", "nondisplaced": r"\bnondisplaced\b"},
    "sex": {"male": r"\bmale\b", "female": r"\bfemale\b"},
    "encounter": {"initial": "initial encounter", "subsequent": "subsequent encounter", "sequela": r", sequela\b"},
    "fracture": {"open": "for open fracture", "closed": "for closed fracture"},
}
# Every wording of an axis holds one of these, and finding that a title has none is far quicker than a search.
_CUES = {
    "side": "left right lateral",
    "course": "acute chronic",
    "trimester": "trimester",
    "displacement": "displaced",
    "sex": "male",
    "encounter": "encounter sequela",
    "fracture": "for",
}
_AXIS_OF = {cue: axis for axis, cues in _CUES.items() for cue in cues.split()}
_ONLY_SEVENTH = ("encounter", "fracture")
_SEVENTH_AXES = ("side", *_ONLY_SEVENTH)
_REMEMBERED = 1 << 12
AXES = tuple(_WORDING)

# What to settle for when no code has the wanted value.
_FALLBACK = {
    ("side", "left"): "unilateral",
    ("side", "right"): "unilateral",
    ("side", UNSTATED): "unilateral",
    ("displacement", UNSTATED): "displaced",
    ("sex", UNSTATED): "female",
    ("encounter", UNSTATED): "initial",
    ("fracture", UNSTATED): "closed",
}
_SIDED = re.compile(_CUES["side"].replace(" ", "|"))
_FILLER = frozenset(["unspecified", "of", "the", "in", "and", "or", "side", "trimester", "eye", "ear"])


class Reading(NamedTuple):
    values: Mapping[str, str]  # by axis; "|" separates values that share the code
    rest: str  # of the title

    def has(self, axis: str, value: str) -> bool:
        return value in self.values[axis].split("|")


@cache
def value_of(axis: str, facets: frozenset[str]) -> str:
    """What facets such as "side:left" say on one axis. Values that contradict each other match no code."""
    value = "+".join(sorted(facet.partition(":")[2] for facet in facets if facet.startswith(f"{axis}:")))
    return "bilateral" if value == "left+right" or "bilateral" in value else value


@cache
def _patterns(axis: str) -> tuple[re.Pattern[str], list[tuple[str, re.Pattern[str]]]]:
    wording = _WORDING[axis]
    return re.compile("|".join(wording.values())), [(value, re.compile(words)) for value, words in wording.items()]


@lru_cache(maxsize=_REMEMBERED)
def _read(title: str) -> Reading:
    title = title.lower().replace("primary osteoarthritis", "osteoarthritis")  # the kind taken when none is named
    values = dict.fromkeys(AXES, UNSTATED)
    for cue, axis in _AXIS_OF.items():
        if cue in title:
            any_value, each_value = _patterns(axis)
            for value, pattern in each_value:
                if pattern.search(title):
                    values[axis], title = value, any_value.sub(" ", title)
                    break
    return Reading(values, title)


@lru_cache(maxsize=_REMEMBERED)
def _words(rest: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", re.sub(r"(?:ies|y|s)\b", "", rest))) - _FILLER


class Siblings:
    """The facets of one category's codes, each read from its title when it is needed."""

    def __init__(self, category: Category, moves: Mapping[str, str] | None = None) -> None:
        """`moves` is what `all_moves` gave for this category, and spares the search."""
        self._category, self._moves = category, moves
        self._stems_with = cache(self._list_stems)

    def reading(self, code: str) -> Reading:
        return _read(self._category.titles[code])

    @cached_property
    def axes(self) -> tuple[str, ...]:
        """Those that any title of the category has a word for."""
        titles = " ".join(self._category.titles.values()).lower()
        return tuple({axis for cue, axis in _AXIS_OF.items() if cue in titles})

    def all_moves(self) -> dict[str, str]:
        return {
            f"{stem} {axis} {value}": found
            for stem in self._stems
            for axis in AXES
            if axis in self.axes and axis not in _ONLY_SEVENTH
            for value in sorted({UNSTATED, *"|".join(_WORDING[axis]).split("|")})
            if not all(self.reading(code).has(axis, value) for code in (stem, *self._category.sevenths(stem)))
            and (found := self._search_stems(stem, axis, value))
        }

    def move(self, code: str, axis: str, value: str) -> str:
        """The billable code that differs from this one only in having `value`, or this one if there is none."""
        if self.reading(code).has(axis, value):
            return code
        for wanted in (value, _FALLBACK.get((axis, value))):
            if wanted is not None and (found := self._find(code, axis, wanted)):
                return found
        return code

    def varies(self, code: str, axis: str, *values: str) -> bool:
        """Whether the code, or one like it, exists with each of these values."""
        return all(self._find(code, axis, value) for value in values)

    def _find(self, code: str, axis: str, value: str) -> str | None:
        if self.reading(code).has(axis, value):
            return code
        stem = self._category.stem(code)
        if axis in _SEVENTH_AXES and (found := self._find_seventh(code, stem, axis, value)):
            return found
        if axis in _ONLY_SEVENTH:
            return None
        moves = self._moves
        found = self._search_stems(stem, axis, value) if moves is None else moves.get(f"{stem} {axis} {value}")
        if not found:
            return None
        sevenths = self._category.sevenths(found) or [found]
        return next((other for other in sevenths if other[-1] == code[-1]), sevenths[0])

    def _find_seventh(self, code: str, stem: str, axis: str, value: str) -> str | None:
        if axis == "side" and not _SIDED.search("".join(self._seventh_meanings(stem))):
            return None
        own = self.reading(code).values
        options = [other for other in self._category.sevenths(stem) if self.reading(other).has(axis, value)]
        if axis == "fracture":
            options = [other for other in options if self.reading(other).values["encounter"] == own["encounter"]]
        if axis == "encounter" and value == UNSTATED:
            return None
        return max(options, key=lambda other: self.reading(other).values["fracture"] == own["fracture"], default=None)

    def _seventh_meanings(self, stem: str) -> list[str]:
        titles = self._category.titles
        return [titles[code][len(titles[stem]) :] for code in self._category.sevenths(stem)]

    def _search_stems(self, stem: str, axis: str, value: str) -> str | None:
        """Searches outwards, so the nearest relative wins and a large category is rarely read in full."""
        prefixes = [stem[:end] for end in range(len(stem) - 1, 2, -1)]
        if axis != "course" and len(stem) >= len("S72.001"):  # the other facets vary in the last two characters
            prefixes = prefixes[:2]
        for prefix in prefixes:
            options = [other for other in self._stems_with(prefix, axis, value) if self._agree(stem, other, axis)]
            if options and (axis != "side" or self._is_laterality(stem, options[0])):
                return max(options, key=lambda other: len(commonprefix([other[::-1], stem[::-1]])))
        return None

    def _list_stems(self, prefix: str, axis: str, value: str) -> list[str]:
        titles, cues = self._category.titles, _CUES[axis].split() if value else [""]
        stems = (stem for stem in self._stems if stem.startswith(prefix))
        worded = (stem for stem in stems if any(map(titles[stem].lower().__contains__, cues)))
        return [stem for stem in worded if self.reading(stem).has(axis, value)]

    @cached_property
    def _stems(self) -> list[str]:
        return [code for code in self._category.titles if self._category.is_stem(code)]

    def _agree(self, stem: str, other: str, axis: str) -> bool:
        own, theirs = self.reading(stem), self.reading(other)
        if {**own.values, axis: ""} != {**theirs.values, axis: ""}:
            return False
        if axis == "side" and stem[:-1] == other[:-1]:  # "..., bilateral" leaves out the organ of "..., left orbit"
            for both, one in ((own, theirs), (theirs, own)):
                fewer, more = _words(both.rest), _words(one.rest)
                if both.values["side"] == "bilateral" and fewer <= more and len(more - fewer) <= 2:
                    return True
        return _words(own.rest) == _words(theirs.rest)

    def _is_laterality(self, *stems: str) -> bool:
        """False where the side is the disease: right heart failure has no left twin."""
        for stem in stems:
            if opposite := {"left": "right", "right": "left"}.get(self.reading(stem).values["side"]):
                near = self._stems_with(stem[: max(3, len(stem) - 2)], "side", opposite)
                if not any(self._agree(stem, other, "side") for other in near):
                    return False
        return True
