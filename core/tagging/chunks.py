"""Noun chunks around a word for a condition: names that no dictionary has, and that only near matching can code."""

from termcoder.dicts.index import Index
from termcoder.lang.mentions import Kind, MentionRules
from termcoder.tagging.lexicon import How
from termcoder.tagging.reading import MARKS, Reading
from termcoder.tagging.spans import Span, SpanChooser

_MOST_BEFORE = 4  # tokens before the head
_MOST_IN_SITE = 4
_MOST_IN_LINK = 5


class Chunker:
    def __init__(self, index: Index, rules: MentionRules, chooser: SpanChooser) -> None:
        self._rules, self._chooser, self._known = rules, chooser, index.repairer.known

    def chunks(self, reading: Reading, spans: list[Span]) -> list[Span]:
        """In order, and apart from each other. A chunk holds whole spans, and takes their place if it codes well."""
        norms = reading.norms
        kinds = [*map(self._rules.kind, norms)]
        span_at: list[Span | None] = [None] * len(norms)
        for span in spans:
            span_at[span.first : span.end] = [span] * (span.end - span.first)
        heads = {at for at, kind in enumerate(kinds) if kind == Kind.HEAD and not span_at[at]}
        chunks: list[Span] = []
        limit = len(norms)
        for head in sorted(heads.union([span.end - 1 for span in spans if span.how < How.STAND_IN]), reverse=True):
            if head >= limit:
                continue
            inner = span_at[head]
            own = (inner.first, inner.end) if inner else (head, head + 1)
            first = self._grow_left(reading, kinds, span_at, own[0])
            end = self._grow_right(reading, kinds, span_at, own[1], limit)
            if (first, end) == own and (inner or not self._can_stand_alone(norms[head])):
                continue
            if reading.is_whole(first, end) and not self._chooser.is_attribute(reading, first, end):
                chunks.append(Span(first, end, reading.term(first, end), How.CHUNK))
                limit = first
        return chunks[::-1]

    def _can_stand_alone(self, norm: str) -> bool:
        """A known word that is no term by itself is too vague."""
        return norm not in self._known and (norm,) not in self._rules.everyday

    def _grow_left(self, reading: Reading, kinds: list[Kind], span_at: list[Span | None], head: int) -> int:
        first = head
        while first > max(0, head - _MOST_BEFORE) and _touches(reading, first):
            if before := span_at[first - 1]:
                if before.how > How.STAND_IN:
                    break
                first = before.first
            elif kinds[first - 1] == Kind.BREAK or reading.norms[first - 1] not in self._known:
                break
            else:
                first -= 1
        return first

    def _grow_right(self, reading: Reading, kinds: list[Kind], span_at: list[Span | None], end: int, limit: int) -> int:
        text, starts = reading.text, reading.starts
        subtype = self._rules.subtype.match(text, reading.ends[end - 1])
        link = subtype or self._rules.site_link.match(text, reading.ends[end - 1])
        if not link:
            return end
        first = end
        while first < limit and starts[first] < link.end():
            first += 1
        if any(span_at[end:first]):
            return end
        if subtype:
            return first
        for at in range(first, min(first + _MOST_IN_SITE, limit)):
            if span_at[at] or kinds[at] in (Kind.BREAK, Kind.HEAD) or (at > first and not _touches(reading, at)):
                break
            if kinds[at] == Kind.SITE:
                end = at + 1
        return end


def _touches(reading: Reading, token: int) -> bool:
    gap = reading.gap(token)
    return gap == " " or not (MARKS.search(gap) or gap.strip(" -‐"))
