"""Find and code the mentions of a batch of texts."""

from collections.abc import Sequence
from typing import NamedTuple

from termcoder.cascade import Cascade
from termcoder.lang.mentions import MentionRules
from termcoder.limits import LONGEST_TERM
from termcoder.result import Result
from termcoder.tagging.chunks import Chunker
from termcoder.tagging.ellipsis import Ellipsis
from termcoder.tagging.lexicon import How, Lexicon
from termcoder.tagging.reading import Reading
from termcoder.tagging.spans import Span, SpanChooser, Window
from termcoder.tagging.windows import Windows
from termcoder.terms import line_around

# The confidence that a chunk needs by itself, and to take the place of the dictionary terms within it.
PLAUSIBLE_CHUNK = 0.3
BETTER_CHUNK = 0.5
_SPANS_AT_ONCE = 2048


class Mention(NamedTuple):
    span: Span
    result: Result


class MentionFinder:
    def __init__(self, cascade: Cascade, rules: MentionRules) -> None:
        index = cascade.index
        self._cascade, self._pack = cascade, index.pack
        self._windows = Windows(index, rules, [*rules.idioms, *rules.stands_for])
        self._lexicon = Lexicon(index, rules)
        self._chooser = SpanChooser(index.pack, rules)
        self._ellipsis = Ellipsis(index.pack, rules, self._lexicon)
        self._chunker = Chunker(index, rules, self._chooser)

    def find(self, readings: list[Reading]) -> list[list[Mention]]:
        """For each text, in order, with no two overlapping."""
        spans = self._dictionary_spans(readings)
        self._ellipsis.complete(readings, spans)
        chunks = self._code(readings, [*map(self._chunker.chunks, readings, spans)])
        for row, found in enumerate(chunks):
            if found:
                chunks[row], spans[row] = _settle(found, spans[row])
        named = self._code(readings, spans)
        return [self._place(*parts) for parts in zip(readings, named, chunks, strict=True)]

    def _dictionary_spans(self, readings: list[Reading]) -> list[list[Span]]:
        norms = [reading.norms for reading in readings]
        likely = self._windows.find(norms)
        matches = self._lexicon.match([tuple(norms[row][first:end]) for row, first, end in likely])
        windows: list[list[Window]] = [[] for _ in readings]
        for (row, first, end), match in zip(likely, matches, strict=True):
            if match:
                windows[row].append((first, end, match))
        return [*map(self._chooser.choose, readings, windows)]

    def _code(self, readings: list[Reading], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        """Without the spans that get no code."""
        listed = [
            (row, span)
            for row, found in enumerate(spans)
            for span in found
            if span.how != How.HIDDEN and len(span.term) <= LONGEST_TERM
        ]
        mentions: list[list[Mention]] = [[] for _ in readings]
        for start in range(0, len(listed), _SPANS_AT_ONCE):
            part = listed[start : start + _SPANS_AT_ONCE]
            lines = [line_around(readings[row].text, *_offsets(readings[row], *span[:2])) for row, span in part]
            for (row, span), result in zip(part, self._cascade.code([s.term for _, s in part], lines), strict=True):
                if result.code:
                    mentions[row].append(Mention(span, result))
        return mentions

    def _place(self, reading: Reading, named: list[Mention], chunks: list[Mention]) -> list[Mention]:
        """Give each result its text, offsets and modifiers."""
        mentions = sorted(named + chunks) if chunks else named
        scopes = [_offsets(reading, *(span.whole or span[:2])) for span, _ in mentions]
        placed = []
        for (span, result), modifiers in zip(mentions, self._pack.cues.modifiers(reading.text, scopes), strict=True):
            start, end = _offsets(reading, span.first, span.end)
            result = result._replace(text=reading.text[start:end], modifiers=modifiers, start=start, end=end)
            placed.append(Mention(span, result))
        return placed


def _offsets(reading: Reading, first: int, end: int) -> tuple[int, int]:
    return reading.starts[first], reading.ends[end - 1]


def _settle(chunks: list[Mention], spans: list[Span]) -> tuple[list[Mention], list[Span]]:
    """The chunks that code well enough, and the spans outside them."""
    firsts = {span.first for span in spans}
    kept, covered = [], set[int]()
    for chunk in chunks:
        tokens, confidence = range(chunk.span.first, chunk.span.end), chunk.result.confidence
        if confidence is None or confidence >= (PLAUSIBLE_CHUNK if firsts.isdisjoint(tokens) else BETTER_CHUNK):
            kept.append(chunk)
            covered.update(tokens)
    return kept, [span for span in spans if span.first not in covered]
