"""Read a text as tokens, with misspellings repaired and its own and the user's abbreviations written out."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from termcoder.dicts.index.active import Index
from termcoder.lang.cues.phrases import flatten
from termcoder.lang.features import CACHED_WORDS
from termcoder.lang.mentions import Kind, MentionRules

MARKS = re.compile(
    r"[.,;:!?()\[\]{}<>=|\"“”\t\n\r。、，．；：！？（）「」『』【】｡､]"
)  # punctuation that parts two words
_LATIN_WORD = re.compile(r"[A-Za-z0-9Ａ-Ｚａ-ｚ０-９]+(?:[-－][A-Za-z0-9Ａ-Ｚａ-ｚ０-９]+)*")
_MOST_LONG_FORM_TOKENS = 10


class Reading(NamedTuple):
    """The tokens of an abbreviation that has been written out all have its offsets."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    norms: list[str]
    long_forms: dict[int, tuple[int, str]]  # end and meaning, by start, of the abbreviations that it defines

    def gap(self, token: int) -> str:
        """What stands between a token and the one before it."""
        return self.text[self.ends[token - 1] : self.starts[token]]

    def is_whole(self, first: int, end: int) -> bool:
        """Whether these tokens share no letters with their neighbours."""
        starts = self.starts
        return not (first and starts[first - 1] == starts[first]) and not (
            end < len(starts) and starts[end] == starts[end - 1]
        )

    def term(self, first: int, end: int) -> str:
        """The text of these tokens, with the abbreviations that it defines written out."""
        done, parts = self.starts[first], []
        if self.long_forms:
            for start in dict.fromkeys(self.starts[first:end]):
                if start in self.long_forms:
                    parts += [self.text[done:start], self.long_forms[start][1]]
                    done = self.long_forms[start][0]
        return "".join(parts) + self.text[done : self.ends[end - 1]]


class Reader:
    def __init__(self, index: Index, rules: MentionRules) -> None:
        self._index, self._pack, self._rules = index, index.pack, rules
        self._respell = lru_cache(maxsize=CACHED_WORDS)(index.repairer.respell)

    def read(self, text: str) -> Reading:
        index = self._index
        starts, ends, norms = self._pack.columns(text)
        reading = Reading(text, starts, ends, [*map(self._respell, norms)] if self._pack.spaced else norms, {})
        if not norms:
            return reading
        meanings: dict[int, tuple[int, str]] = {}
        if index.abbreviations:
            found = index.abbreviation_pattern.finditer(text)
            meanings = {short.start(): (short.end(), index.abbreviations[short[0]]) for short in found}
        if defined := self._definitions(reading):
            words = _LATIN_WORD.finditer(text)
            reading.long_forms.update({w.start(): (w.end(), defined[w[0]]) for w in words if w[0] in defined})
            meanings |= reading.long_forms
        return self._write_out(reading, meanings) if meanings else reading

    def _definitions(self, reading: Reading) -> dict[str, str]:
        defined: dict[str, str] = {}
        for found in self._rules.definition.finditer(reading.text):
            end = bisect_left(reading.starts, found.start())
            if not end or reading.text[reading.ends[end - 1] : found.start()].strip():
                continue
            short = found["short"]
            if self._pack.spaced:
                first = _spells(reading, end, short)
            else:
                first = self._compound(reading, end, short, bool(found.groupdict().get("lead")))
            if first is not None:
                defined.setdefault(short, reading.term(first, end))
        return defined

    def _compound(self, reading: Reading, end: int, short: str, announced: bool) -> int | None:
        """Letters cannot vouch for a long form in another script, so a known abbreviation keeps its meaning."""
        if flatten(short).upper() in self._pack.abbreviations and not announced:
            return None
        first = end
        while first > max(0, end - _MOST_LONG_FORM_TOKENS) and self._rules.kind(reading.norms[first - 1]) != Kind.BREAK:
            first -= 1
            if first and reading.gap(first):
                break
        return first if first < end else None

    def _write_out(self, reading: Reading, meanings: dict[int, tuple[int, str]]) -> Reading:
        tokens, done = [], 0
        for start, end, norm in zip(reading.starts, reading.ends, reading.norms, strict=True):
            if start in meanings and start >= done:
                done, meaning = meanings[start]
                tokens += [(start, done, word) for word in self._pack.norms(meaning) or [norm]]
            elif start >= done:
                tokens.append((start, end, norm))
        starts, ends, norms = zip(*tokens, strict=True)
        return Reading(reading.text, starts, ends, [*norms], reading.long_forms)


def _spells(reading: Reading, end: int, short: str) -> int | None:
    """Where the fewest words before `end` begin that start with the first letter of `short` and hold the rest."""
    letters = [letter for letter in short.lower() if letter.isalpha()]
    capitals = sum(map(str.isupper, short))
    if capitals < 2:
        return None
    for first in range(end - 1, max(0, end - min(2 * len(letters) + 1, _MOST_LONG_FORM_TOKENS)) - 1, -1):
        words = reading.text[reading.starts[first] : reading.ends[end - 1]].lower()
        if MARKS.search(words.replace(",", "")):
            break
        rest = iter(words)
        if words[:1] == letters[0] and len(words) > len(short) and all(letter in rest for letter in letters):
            # "Charcot-Marie-Tooth (MT)" cannot start at "Marie".
            while first > max(0, end - _MOST_LONG_FORM_TOKENS) and reading.gap(first) == "-":
                first -= 1
            return first
    return None
