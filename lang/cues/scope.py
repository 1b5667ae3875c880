"""Whether a mention is negated, possible, historical, hypothetical or a relative's. See docs/packs.md."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from pathlib import Path

from termcoder.lang.cues.edges import Edges
from termcoder.lang.cues.naming import Phrase, Place
from termcoder.lang.cues.phrases import flatten
from termcoder.lang.cues.pronouns import Pronouns
from termcoder.lang.cues.rules import CuedText, Rules
from termcoder.lang.cues.sections import Section, Sections, labels, led_lists
from termcoder.lang.cues.sentences import Splitter
from termcoder.lang.cues.verdict import NOT_OWN, Verdict, ordered, verdict_of
from termcoder.lang.data import read_yaml
from termcoder.lang.letters import INVISIBLE, visible

_HEADING_MARK = re.compile(r"[:】\]>〉\n]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_START = itemgetter(0)
_NONE: frozenset[str] = frozenset()


class Cues:
    parses = False  # whether `phrases` reads the grammar, and so takes the place of noun chunks

    def __init__(self, folder: Path) -> None:
        self.path = folder / "cues.yaml"

    def modifiers(self, text: str, spans: Sequence[tuple[int, int]]) -> list[tuple[str, ...]]:
        """The modifiers of each span of a sentence or a whole note."""
        return [verdict.modifiers for verdict in self.verdicts(text, spans)]

    def phrases(self, text: str, terms: Sequence[tuple[Place, bool]]) -> list[Phrase]:
        """The names of conditions, in order, given each dictionary term's place and whether it is spelt as listed."""
        return [Phrase(place, place) for place, _ in terms]

    def verdicts(self, text: str, spans: Sequence[tuple[int, int]]) -> list[Verdict]:
        """For each span, its modifiers and how sure they are. A pack that can parse overrides this."""
        if not spans:
            return []
        text, spans = _without_invisible(text, spans)
        flat, pronouns = flatten(text), self._pronouns
        cues, has_headings = self._rules.cues(flat), _HEADING_MARK.search(flat)
        sentences = self.sentences(text) if cues or has_headings else []
        cued = CuedText(self._rules, flat, cues, sentences)
        layers = self._layout(text, flat, sentences, cued) if has_headings else []
        kin = pronouns.relatives if pronouns else ()
        relatives = [(start, end) for start, end, _ in cues if flat[start:end] in kin]
        verdicts = []
        for start, end in spans:
            found = _NONE
            for layer in layers:
                if (index := bisect_right(layer, start, key=_START) - 1) >= 0 and end <= layer[index].end:
                    found |= layer[index].modifiers
            if cues:
                found = cued.marks(found, start, end)
            if pronouns and relatives and "family" not in found:
                found |= pronouns.marks(flat, relatives, sentences[cued.sentence_at(start)][0], start)
            if trimmed := self._edges.trim(text[start:end]):
                found |= trimmed.modifiers
            is_bare = not found and end - start == len(text)  # there is no context to misread
            verdicts.append(Verdict() if is_bare else verdict_of(found))
        return verdicts

    def _layout(self, text: str, flat: str, sentences: list[tuple[int, int]], cued: CuedText) -> list[list[Section]]:
        """Stretches that their place in the note marks. Those of one layer do not overlap."""
        titles, sections = self._sections.read(text, flat, set(map(_START, sentences)))
        # A list's items stand where its colon does: "call if you have any of these:".
        lists = [Section(start, end, cued.marks(_NONE, at, at + 1) & NOT_OWN) for at, start, end in led_lists(text)]
        return [layer for layer in (titles, labels(text), sections, lists) if layer]

    def sentences(self, text: str) -> list[tuple[int, int]]:
        return self._splitter.split(text)

    def trim(self, term: str) -> tuple[int, int, tuple[str, ...]] | None:
        """For a bare term with a cue at an edge, the span of the condition and its modifiers."""
        found = self._edges.trim(term)
        return (found.start, found.end, ordered(found.modifiers)) if found else None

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
    def _splitter(self) -> Splitter:
        abbreviations, joiners = (self._settings.get(key, "").split() for key in ("abbreviations", "joiners"))
        return Splitter(frozenset(abbreviations), frozenset(joiners))

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self._settings)

    @cached_property
    def _pronouns(self) -> Pronouns | None:
        return Pronouns(self._settings["pronouns"], self._lists) if "pronouns" in self._settings else None


def _without_invisible(text: str, spans: Sequence[tuple[int, int]]) -> tuple[str, Sequence[tuple[int, int]]]:
    """A soft hyphen must not hide a cue."""
    if text.isascii() or not (hidden := [found.start() for found in _INVISIBLE.finditer(text)]):
        return text, spans
    moved = [(start - bisect_left(hidden, start), end - bisect_left(hidden, end)) for start, end in spans]
    return visible(text), moved
