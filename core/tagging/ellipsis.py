"""Names with words left out: "breast and ovarian cancer", "hepatitis B or C", and "Crohn's"."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from termcoder.lang import Pack
from termcoder.lang.mentions import Kind, MentionRules, Norms
from termcoder.tagging.lexicon import How, Lexicon
from termcoder.tagging.reading import MARKS, Reading
from termcoder.tagging.spans import Span

_MOST_CONJUNCTS = 6
_MOST_WORDS = 2  # of a conjunct


class Guess(NamedTuple):
    """A span that counts if the dictionary has its norms."""

    norms: Norms
    span: Span


class Ellipsis:
    def __init__(self, pack: Pack, rules: MentionRules, lexicon: Lexicon) -> None:
        self._rules, self._lexicon, self._space = rules, lexicon, " " * pack.spaced

    def complete(self, readings: list[Reading], spans: list[list[Span]]) -> None:
        """Add to each text's spans."""
        guesses = [
            (row, guess)
            for row, (reading, known) in enumerate(zip(readings, spans, strict=True))
            for guess in self._guesses(reading, known)
        ]
        matches = self._lexicon.match([guess.norms for _, guess in guesses])
        taken: dict[int, set[int]] = {}
        for (row, (_, span)), match in zip(guesses, matches, strict=True):
            tokens = range(span.first, span.end)
            if match and match.how < How.STAND_IN and taken.setdefault(row, set()).isdisjoint(tokens):
                taken[row].update(tokens)
                spans[row].append(span._replace(flags=match.flags))
        for row in taken:
            spans[row].sort()

    def _guesses(self, reading: Reading, spans: list[Span]) -> Iterator[Guess]:
        names = [span for span in spans if span.end - span.first > 1 and span.how < How.STAND_IN]
        has_apostrophe = "'" in reading.text or "’" in reading.text
        if not (names or has_apostrophe):
            return
        free = bytearray(b"\1" * len(reading.norms))
        for span in spans:
            free[span.first : span.end] = bytes(span.end - span.first)
        for span in names:
            yield from self._sharing_the_end(reading, span, free)
            yield from self._sharing_the_start(reading, span, free)
        if has_apostrophe:
            yield from self._eponyms(reading, free)

    def _sharing_the_end(self, reading: Reading, span: Span, free: bytearray) -> Iterator[Guess]:
        norms, edge = reading.norms, span.first
        for place in range(_MOST_CONJUNCTS):
            end = next((end for end in range(edge, max(0, edge - 3), -1) if self._joins(reading, end, edge, place)), 0)
            if not end or not self._is_conjunct(reading, end - 1, free):
                return
            edge = end - 1
            can_grow = edge and self._is_conjunct(reading, edge - 1, free) and not MARKS.search(reading.gap(edge))
            for first in (edge - 1, edge) if can_grow else (edge,):
                # A conjunct most likely replaces as many words as it has.
                cuts = range(span.first + 1, min(span.first + _MOST_WORDS + 1, span.end))
                for shared in reversed(cuts) if end - first > 1 else cuts:
                    term = reading.term(first, end) + self._space + reading.term(shared, span.end)
                    found = Span(first, end, term, How.COORDINATION, whole=(first, span.end))
                    yield Guess((*norms[first:end], *norms[shared : span.end]), found)
            edge -= bool(can_grow)

    def _sharing_the_start(self, reading: Reading, span: Span, free: bytearray) -> Iterator[Guess]:
        norms, edge, count = reading.norms, span.end, len(reading.norms)
        is_site = self._rules.kind(norms[edge - 1]) == Kind.SITE
        if not (is_site or len(norms[edge - 1]) == 1):
            return
        for _ in range(_MOST_CONJUNCTS):
            first = next((at for at in range(edge, min(count, edge + 3)) if self._joins(reading, edge, at, 1)), 0)
            if not first or not free[first]:
                return
            edge = first + 1
            is_alike = self._rules.kind(norms[first]) == Kind.SITE if is_site else len(norms[first]) == 1
            goes_on = edge < count and self._rules.kind(norms[edge]) != Kind.BREAK and not reading.gap(edge).strip()
            if not is_alike or (goes_on and (is_site or norms[first] in self._rules.markers)):
                return
            term = reading.text[reading.starts[span.first] : reading.starts[span.end - 1]] + reading.term(first, edge)
            found = Span(first, edge, term, How.COORDINATION, whole=(span.first, edge))
            yield Guess((*norms[span.first : span.end - 1], norms[first]), found)

    def _eponyms(self, reading: Reading, free: bytearray) -> Iterator[Guess]:
        for found in self._rules.eponym.finditer(reading.text):
            first, end = bisect_left(reading.starts, found.start()), bisect_left(reading.starts, found.end())
            owns = end < len(free) and reading.gap(end) == " " and self._rules.kind(reading.norms[end]) != Kind.BREAK
            if first < end and all(free[first:end]) and not owns:
                for head in self._rules.eponym_heads:
                    span = Span(first, end, f"{found[0]} {head}", How.STAND_IN)
                    yield Guess((*reading.norms[first:end], head), span)

    def _joins(self, reading: Reading, end: int, first: int, place: int) -> bool:
        """Whether a conjunction, or after the first `place` a comma, is all that parts two runs of tokens."""
        rules, between = self._rules, (reading.text, reading.ends[end - 1], reading.starts[first])
        return bool(rules.conjunction.fullmatch(*between) or (place and rules.list_comma.fullmatch(*between)))

    def _is_conjunct(self, reading: Reading, token: int, free: bytearray) -> bool:
        return bool(free[token]) and self._rules.kind(reading.norms[token]) not in (Kind.BREAK, Kind.HEAD)
