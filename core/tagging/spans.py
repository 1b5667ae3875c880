"""Choose a text's dictionary spans: those that are sensible where they stand, the longest first."""

import re
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from termcoder.dicts.arrays import Flag
from termcoder.lang import Pack
from termcoder.lang.cues.phrases import flatten
from termcoder.lang.cues.verdict import UNCLEAR_CONDITION
from termcoder.lang.mentions import Kind, MentionRules
from termcoder.lang.senses import Senses
from termcoder.tagging.lexicon import CIRCUMSTANCE, How, Match
from termcoder.tagging.reading import MARKS, Reading

OTHER_SENSE = "the abbreviation may mean something else here"

_INITIAL = re.compile(r"\b[A-Z][a-z]?\. ?|(?<=\d)\.(?=\d)")  # "E. coli", "St. Louis", "22q11.2"
_SHORTEST_UNCASED = 3  # a shorter acronym needs its capitals
_STATUS = int(Flag.STATUS)
_NEARBY = 16
_LINE = 80


class Span(NamedTuple):
    first: int  # tokens
    end: int
    term: str  # what is to be coded
    how: How
    flags: int = 0
    whole: tuple[int, int] | None = None  # the tokens of the coordination that it is part of
    doubt: str | None = None  # why it may not name this condition
    owns_cue: bool = False


Window = tuple[int, int, Match]


class SpanChooser:
    def __init__(self, pack: Pack, rules: MentionRules) -> None:
        self._pack, self._rules = pack, rules
        self._acronyms = {short.lower(): found for short, found in pack.abbreviations.items()}
        self._senses = Senses(pack.folder)

    def choose(self, reading: Reading, windows: list[Window]) -> list[Span]:
        """In order. Hidden spans are among them, as they keep other mentions out."""
        if len(windows) > 1:
            windows = sorted(self._without_circumstances(reading, windows), key=_longest_first)
        elif not windows:
            return []
        taken = bytearray(len(reading.norms))
        spans, acronyms = [], set()
        for first, end, match in windows:
            if not any(taken[first:end]) and self._is_sensible(reading, first, end, match):
                how = How.HIDDEN if not match.is_own and self.is_attribute(reading, first, end) else match.how
                term = match.term if how == How.STAND_IN else reading.term(first, end)
                if how == How.ORDER and self._lacks_its_noun(reading, end) and not taken[end]:
                    end += reading.is_whole(first, end + 1)
                taken[first:end] = b"\1" * (end - first)
                doubt = self._doubt(reading, first, end, match)
                spans.append(Span(first, end, term, how, match.flags, doubt=doubt, owns_cue=match.owns_cue))
                if how != How.HIDDEN and self._is_open_acronym(reading, first, end, match):
                    acronyms.add(first)
        spans.sort()
        if acronyms:
            return [self._in_its_sense(reading, spans, at) if s.first in acronyms else s for at, s in enumerate(spans)]
        return spans

    def _doubt(self, reading: Reading, first: int, end: int, match: Match) -> str | None:
        """Circumstances are named in plain words, which prose can put together by chance: "tested his vision"."""
        if match.is_own or match.how == How.SPELLING or not match.flags & CIRCUMSTANCE:
            return None
        is_prose = not self._rules.prose.isdisjoint(reading.norms[first:end])
        return UNCLEAR_CONDITION if is_prose else None

    def _is_open_acronym(self, reading: Reading, first: int, end: int, match: Match) -> bool:
        """Whether it is an abbreviation that neither the user nor the text has defined."""
        if end - first > 1 or match.is_own or reading.starts[first] in reading.long_forms:
            return False
        written = reading.text[reading.starts[first] : reading.ends[first]]
        norm = reading.norms[first].lower()
        if norm in self._acronyms:
            return norm in flatten(written)
        return written.isupper() and len(written) <= _SHORTEST_UNCASED and not self._pack.is_word(norm)

    def _in_its_sense(self, reading: Reading, spans: list[Span], at: int) -> Span:
        span, text = spans[at], reading.text
        is_listed = any(
            self._rules.list_comma.fullmatch(*gap) or self._rules.conjunction.fullmatch(*gap)
            for left, right in pairwise(spans[max(0, at - 1) : at + 2])
            if How.HIDDEN not in (left.how, right.how)
            for gap in [(text, reading.ends[left.end - 1], reading.starts[right.first])]
        )
        sense = self._senses.read(text, reading.starts[span.first], reading.ends[span.first], is_listed)
        if sense is None:
            return span._replace(how=How.HIDDEN)
        return span._replace(term=sense.term or span.term, doubt=None if sense.is_supported else OTHER_SENSE)

    def is_attribute(self, reading: Reading, first: int, end: int) -> bool:
        """Whether the name only describes something else, as in "tumor marker"."""
        text, start = reading.text, reading.starts[first]
        return bool(
            self._rules.not_before.match(text, reading.ends[end - 1])
            or self._rules.not_after.search(text, max(0, start - 6), start)
        )

    def _without_circumstances(self, reading: Reading, windows: list[Window]) -> list[Window]:
        """ "History of gout" and "screening for gout" are mentions of gout."""
        kind, norms = self._rules.kind, reading.norms
        if not any(match.flags & _STATUS for _, _, match in windows):
            return windows
        linked = {
            end: first
            for first, end, match in windows
            if first and kind(norms[first - 1]) == Kind.BREAK and not (match.flags & _STATUS or match.is_everyday)
        }
        return [
            (first, end, match)
            for first, end, match in windows
            if match.is_own or not (match.flags & _STATUS and linked.get(end, first) > first)
        ]

    def _is_sensible(self, reading: Reading, first: int, end: int, match: Match) -> bool:
        text, start, stop = reading.text, reading.starts[first], reading.ends[end - 1]
        if not reading.is_whole(first, end) or self._ends_in_count(reading, first, end):
            return False
        if end - first > 1:
            if match.is_everyday or start == reading.starts[end - 1]:
                return not match.is_everyday
            if not match.is_own and match.how != How.SPELLING and self._rules.finite_verb.search(text, start, stop):
                return False
            return self._holds(text, start, stop, match) and not self._ends_in_article(reading, end)
        if (
            not match.is_own
            and (verdict := self._rules.in_company(text, start, stop, reading.norms[first])) is not None
        ):
            return verdict
        if match.is_everyday:
            return False
        is_acronym = reading.norms[first].lower() in self._acronyms or match.term.isupper()
        return not is_acronym or self._is_acronym(reading, first, match)

    def _ends_in_count(self, reading: Reading, first: int, end: int) -> bool:
        """As in "cancer in two aunts", where the number is no type or stage."""
        norms = reading.norms
        return end - first > 2 and norms[end - 1].isdigit() and norms[end - 2] in self._rules.fillers

    def _ends_in_article(self, reading: Reading, end: int) -> bool:
        """As in "hepatitis a year ago"."""
        last = reading.text[reading.starts[end - 1] : reading.ends[end - 1]]
        return last in self._rules.articles and end < len(reading.norms) and reading.gap(end) == " "

    def _lacks_its_noun(self, reading: Reading, end: int) -> bool:
        """As "loss of visual" does, which has the words of "visual loss"."""
        rules, norms = self._rules, reading.norms
        is_followed = end < len(norms) and reading.gap(end) == " " and rules.kind(norms[end]) in (Kind.PLAIN, Kind.SITE)
        return is_followed and rules.describes(norms[end - 1])

    def _holds(self, text: str, start: int, stop: int, match: Match) -> bool:
        """Whether no punctuation parts the words, other than what the dictionary's term has too."""
        words = text[start:stop]
        if not MARKS.search(words):
            return True
        marks = set(MARKS.findall(_INITIAL.sub("", self._rules.subtype.sub("", words))))
        if "\n" in marks:
            lines = text[max(0, start - _LINE) : stop]
            is_wrapped = match.is_own and words.count("\n") == 1 and words.partition("\n")[2].lstrip()[:1].islower()
            if is_wrapped or self._pack.cues.sentences(lines)[-1][0] <= len(lines) - len(words):
                marks -= {"\r", "\n"}
        is_balanced = words.count("(") == words.count(")")
        return not marks or (match.how == How.SPELLING and is_balanced and marks <= set(match.term))

    def _is_acronym(self, reading: Reading, token: int, match: Match) -> bool:
        """Whether a token that is spelt like an acronym is used as one."""
        text, start, stop = reading.text, reading.starts[token], reading.ends[token]
        written, listed = text[start:stop], self._acronyms.get(reading.norms[token].lower())
        is_short = len(written) < _SHORTEST_UNCASED
        if is_short and self._rules.units.search(text, max(0, start - 2), start):
            return False
        is_word = listed.is_word if listed else self._pack.spaced and self._pack.is_word(reading.norms[token])
        if sum(map(str.isupper, written)) < 2:
            is_inflected = len(written) != len(reading.norms[token])
            is_foreign = not self._pack.spaced and normalize("NFKC", written) in self._pack.abbreviations
            return written == match.term or is_foreign or not (is_word or is_short or is_inflected)
        # In a line of capitals, capitals do not mark an acronym, but standing alone between commas does.
        around = text[max(0, start - _NEARBY) : stop + _NEARBY]
        neighbours = [at for at in (token, token + 1) if 0 < at < len(reading.norms) and reading.gap(at) == " "]
        return not (is_word and self._pack.spaced and neighbours and around.isupper())


def _longest_first(window: Window) -> tuple[int, int, int]:
    first, end, match = window
    return first - end, match.how % How.HIDDEN, -first
