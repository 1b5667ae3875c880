"""Whether a mention is negated, possible, historical, hypothetical or a relative's. See docs/modifiers.md."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence, Set
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from termcoder.lang.cue_edges import Edges
from termcoder.lang.cue_phrases import any_of, fill_lists, flatten, spell_out
from termcoder.lang.cue_sections import Section, Sections
from termcoder.lang.data import read_yaml
from termcoder.lang.sentences import split_sentences

MODIFIERS = ("negated", "possible", "historical", "hypothetical", "family")
REACH = 300  # characters between a cue and its term; the bound keeps time linear in text with no full stops

_HEADING_MARK = re.compile(r"[:】\]>〉\n]")
_START = itemgetter(0)


class Rule(NamedTuple):
    marks: frozenset[str]
    stops: frozenset[str]
    gap: re.Pattern[str] | None


Sides = dict[str, list[Rule]]  # what a phrase does when it stands before, after or within a term
Cue = tuple[int, int, Sides]


class Cues:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "cues.yaml"

    def modifiers(self, text: str, spans: Sequence[tuple[int, int]]) -> list[tuple[str, ...]]:
        """The modifiers of each span of a sentence or a whole note."""
        if not spans:
            return []
        flat, rules = flatten(text), self._rules
        cues = [
            (found.start(), found.end(), rules.get(found[0]) or rules[" ".join(found[0].split())])
            for found in self._pattern.finditer(flat)
        ]
        sections = self._sections.find(text, flat) if _HEADING_MARK.search(flat) else []
        sentences = self.sentences(text) if cues else []
        results = []
        for start, end in spans:
            found, stopped = _in_scope(flat, cues, sentences, start, end) if cues else (set(), set())
            if sections:
                found |= _section_modifiers(sections, start) - stopped
            if trimmed := self._edges.trim(text[start:end]):
                found |= trimmed.modifiers
            results.append(_ordered(found) if found else ())
        return results

    def sentences(self, text: str) -> list[tuple[int, int]]:
        return split_sentences(text, *self._sentence_words)

    def trim(self, term: str) -> tuple[int, int, tuple[str, ...]] | None:
        """For a bare term with a cue at an edge, the span of the condition and its modifiers."""
        found = self._edges.trim(term)
        return (found.start, found.end, _ordered(found.modifiers)) if found else None

    @cached_property
    def _settings(self) -> dict:
        return read_yaml(self.path)

    @cached_property
    def _lists(self) -> dict[str, str]:
        return self._settings.get("lists", {})

    @cached_property
    def _edges(self) -> Edges:
        return Edges(self._settings.get("edges", {}), self._lists)

    @cached_property
    def _sections(self) -> Sections:
        return Sections(self._settings.get("sections", {}), self._lists)

    @cached_property
    def _sentence_words(self) -> tuple[frozenset[str], frozenset[str]]:
        abbreviations, joiners = (self._settings.get(key, "").split() for key in ("abbreviations", "joiners"))
        return frozenset(abbreviations), frozenset(joiners)

    @cached_property
    def _rules(self) -> dict[str, Sides]:
        gaps = {
            name: re.compile(fill_lists(gap, self._lists).replace("\n", ""))
            for name, gap in self._settings.get("gaps", {}).items()
        }
        rules: dict[str, Sides] = {}
        for entry in self._settings.get("rules", []):
            marks, stops = (frozenset(entry.get(key, "").split()) for key in ("marks", "stops"))
            rule = Rule(marks, stops, gaps[entry["gap"]] if "gap" in entry else None)
            for phrase in spell_out(entry["cues"], self._lists):
                sides = rules.setdefault(phrase, {"before": [], "after": [], "within": []})
                for side in entry.get("side", "").split():
                    sides[side].append(rule)
        return rules

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(any_of(self._rules), re.ASCII)


def _in_scope(
    flat: str, cues: list[Cue], sentences: list[tuple[int, int]], start: int, end: int
) -> tuple[set[str], set[str]]:
    """Walk outwards from a span. Gives the modifiers that reach it, and those stopped on its left."""
    left = max(start - REACH, sentences[max(0, bisect_right(sentences, start, key=_START) - 1)][0])
    right = min(end + REACH, sentences[max(0, bisect_left(sentences, end, key=_START) - 1)][1])
    found: set[str] = set()
    stopped_left: set[str] = set()
    stopped_right: set[str] = set()
    first_after = bisect_left(cues, end, key=_START)
    for index in range(first_after - 1, -1, -1):
        cue_start, cue_end, sides = cues[index]
        if cue_end <= left:
            break
        if cue_end <= start:
            _apply(sides["before"], flat, cue_end, start, found, stopped_left)
        elif cue_end >= end:
            _apply(sides["within"], flat, end, end, found, stopped_right)
    for index in range(first_after, len(cues)):
        cue_start, cue_end, sides = cues[index]
        if cue_start >= right:
            break
        _apply(sides["after"], flat, end, cue_start, found, stopped_right)
    return found, stopped_left


def _apply(rules: list[Rule], flat: str, gap_start: int, gap_end: int, found: set[str], stopped: set[str]) -> None:
    for marks, stops, gap in rules:
        if gap is None or gap.fullmatch(flat, gap_start, gap_end):
            found |= marks - stopped
            stopped |= stops


def _section_modifiers(sections: list[Section], position: int) -> frozenset[str]:
    index = bisect_right(sections, position, key=_START) - 1
    return sections[index].modifiers if index >= 0 and position < sections[index].end else frozenset()


def _ordered(found: Set[str]) -> tuple[str, ...]:
    if "affirmed" in found:  # "no cough, fever: yes"
        found = found - {"negated"}
    if "negated" in found:  # "nothing to suggest gout" is a denial, not a doubt
        found = found - {"possible"}
    return tuple(name for name in MODIFIERS if name in found)
