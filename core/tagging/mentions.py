"""Find and code the mentions of a batch of texts."""

from collections.abc import Iterator
from itertools import starmap
from typing import Any, NamedTuple

from termcoder.cascade import ACCEPTED_FROM, Cascade
from termcoder.lang.cues.verdict import DOUBTFUL_CHANCE, NOT_OWN, UNCLEAR_CONDITION, USUAL_CHANCE, Verdict
from termcoder.lang.mentions import MentionRules
from termcoder.limits import LONGEST_TERM
from termcoder.matchers.exact import Exact
from termcoder.result import Candidate, Result
from termcoder.tagging.chunks import Chunk, Chunker
from termcoder.tagging.credence import ACCEPTED_CREDENCE, Credence
from termcoder.tagging.ellipsis import Ellipsis
from termcoder.tagging.lexicon import How, Lexicon
from termcoder.tagging.memo import Memo
from termcoder.tagging.phrases import PhraseCoder
from termcoder.tagging.reading import Reading
from termcoder.tagging.spans import Span, SpanChooser, Window
from termcoder.tagging.taught import TaughtForms
from termcoder.tagging.windows import Windows
from termcoder.terms import CONTEXT_LETTERS, line_around

# The confidence that a chunk needs by itself, and to take the place of the dictionary terms within it.
PLAUSIBLE_CHUNK = 0.2
BETTER_CHUNK = 0.6
_RIVAL_CHUNK = 0.35  # and to cast doubt on them
NARROWED = "the words beside it may make it another condition"
_SPANS_AT_ONCE = 2048
_REMEMBERED_TERMS = 1 << 15
# Letters of its line on each side of a mention. Reading more is slow, and helps only to choose among a term's codes.
_REACH, _UNSPACED_REACH = 32, 20


_Rivals = dict[tuple[int, int], str]  # by row and token


class Mention(NamedTuple):
    span: Span
    result: Result


class MentionFinder:
    def __init__(self, cascade: Cascade, rules: MentionRules) -> None:
        index = cascade.index
        self._cascade, self._pack = cascade, index.pack
        self._reach = _REACH if index.pack.spaced else _UNSPACED_REACH
        self._category = index.system.category
        self._credence = Credence(index.pack.folder, rules, self._category)
        self._windows = Windows(index, rules, [*rules.idioms, *rules.stands_for])
        self._lexicon = Lexicon(index, rules)
        self._chooser = SpanChooser(index.pack, rules)
        self._ellipsis = Ellipsis(index.pack, rules, self._lexicon)
        self._chunker = Chunker(index, rules, self._chooser)
        self._taught = TaughtForms(index)
        self._listed = Memo(self._exact, _REMEMBERED_TERMS)

    def find(self, readings: list[Reading]) -> list[list[Mention]]:
        """For each text, in order, with no two overlapping."""
        spans = self._dictionary_spans(readings)
        self._ellipsis.complete(readings, spans)
        if self._pack.cues.parses:
            coder = PhraseCoder(self._pack.cues, self._chunker.invents_site, PLAUSIBLE_CHUNK, BETTER_CHUNK)
            coded = coder.mentions(readings, spans, lambda listed: self._code(readings, listed))
            return [*map(self._place, readings, ([*starmap(Mention, its)] for its in coded))]
        chunks, rivals = self._chunks(readings, spans)
        listed = []
        for row, (found, named) in enumerate(zip(chunks, spans, strict=True)):
            covered = {token for span, _ in found for token in range(span.first, span.end)}
            listed += [(row, span) for span in named if span.how != How.HIDDEN and span.first not in covered]
        for (row, span), result in zip(listed, self._code(readings, listed), strict=True):
            if result.code:
                rival = rivals.get((row, span.first)) if span.end - span.first == 1 else None
                if rival and self._category(rival) != self._category(result.code):
                    span = span._replace(doubt=span.doubt or NARROWED)
                chunks[row].append(Mention(span, result))
        return [*map(self._place, readings, chunks)]

    def _dictionary_spans(self, readings: list[Reading]) -> list[list[Span]]:
        norms = [reading.norms for reading in readings]
        windows: list[list[Window]] = [[] for _ in readings]
        for likely in self._windows.find(norms):
            matches = self._lexicon.match([tuple(norms[row][first:end]) for row, first, end in likely])
            for (row, first, end), match in zip(likely, matches, strict=True):
                if match:
                    windows[row].append((first, end, match))
        return [*map(self._taught.add, readings, map(self._chooser.choose, readings, windows))]

    def _chunks(self, readings: list[Reading], spans: list[list[Span]]) -> tuple[list[list[Mention]], _Rivals]:
        """Those that code well enough, and the codes of those that were too unsure to take a term's place."""
        rivals: _Rivals = {}
        kept: list[list[Mention]] = [[] for _ in readings]
        pending = [
            (row, chunk) for row, found in enumerate(map(self._chunker.chunks, readings, spans)) for chunk in found
        ]
        while pending:
            results = self._code(readings, [(row, chunk.wordings[0]) for row, chunk in pending])
            tried, pending = pending, []
            for (row, (wordings, holds_terms)), result in zip(tried, results, strict=True):
                least = BETTER_CHUNK if holds_terms else PLAUSIBLE_CHUNK
                is_likely = result.code and (result.confidence is None or result.confidence >= least)
                if is_likely and not self._chunker.invents_site(wordings[0].term, result.matched or ""):
                    kept[row].append(Mention(wordings[0], result))
                    continue
                if holds_terms and result.code and (result.confidence or 0) >= _RIVAL_CHUNK:
                    rivals.update({(row, token): result.code for token in range(*wordings[0][:2])})
                if wordings[1:]:
                    pending.append((row, Chunk(wordings[1:], holds_terms)))
        return kept, rivals

    def _code(self, readings: list[Reading], spans: list[tuple[int, Span]]) -> Iterator[Result]:
        for start in range(0, len(spans), _SPANS_AT_ONCE):
            part = spans[start : start + _SPANS_AT_ONCE]
            terms = [span.term for _, span in part if span.how != How.CHUNK]
            listed = dict(zip(terms, self._listed(terms), strict=True))
            queries = [self._query(readings[row], span, listed.get(span.term, self._reach)) for row, span in part]
            asked = [*dict.fromkeys([query for query in queries if not isinstance(query, Result)])]
            coded = self._cascade.code([_bounded(term) for term, _ in asked], [line for _, line in asked])
            results = dict(zip(asked, coded, strict=True))
            yield from [query if isinstance(query, Result) else results[query] for query in queries]

    def _exact(self, terms: list[str]) -> list[Result | int]:
        """For each, its result if no line can change that, or else how far to read its line."""
        cascade = self._cascade
        if not isinstance(first := cascade.matcher(0), Exact):
            return [CONTEXT_LETTERS] * len(terms)
        batch = cascade.batch([*map(_bounded, terms)])
        first.match(batch)
        reaches = dict.fromkeys(batch.open, self._reach) | dict.fromkeys(batch.ambiguous, CONTEXT_LETTERS)
        sure = iter(cascade.code([term for row, term in enumerate(terms) if row not in reaches]))
        return [reaches.get(row) or next(sure) for row in range(len(terms))]

    def _query(self, reading: Reading, span: Span, listed: Result | int) -> Result | tuple[str, str]:
        """The term and its line, unless its result is already known."""
        if isinstance(listed, Result):
            return listed
        reach = self._reach if span.how == How.CHUNK else listed
        return span.term, line_around(reading.text, *_offsets(reading, span.first, span.end), reach)

    def _place(self, reading: Reading, mentions: list[Mention]) -> list[Mention]:
        """Put them in order, and give each result its text, offsets and modifiers."""
        if not mentions:
            return []
        mentions.sort(key=lambda mention: mention.span[:2])
        text, places = reading.text, [_place_of(reading, mention) for mention in mentions]
        scopes = [
            _offsets(reading, *span.whole) if span.whole else place
            for (span, _), place in zip(mentions, places, strict=True)
        ]
        verdicts, placed = self._pack.cues.verdicts(text, scopes), []
        credence_of = self._credence.judge(reading, mentions)
        for (span, result), (start, end), verdict in zip(mentions, places, verdicts, strict=True):
            if span.owns_cue and (trimmed := self._pack.cues.trim(text[start:end])):
                verdict = verdict._replace(modifiers=tuple(m for m in verdict.modifiers if m not in trimmed[2]))
            if span.doubt:
                verdict = Verdict(verdict.modifiers, verdict.chance * DOUBTFUL_CHANCE, span.doubt)
            elif credence_of and _is_open_to_doubt(result, verdict):
                verdict = Verdict(verdict.modifiers, credence_of(span, result), UNCLEAR_CONDITION)
                if verdict.chance < ACCEPTED_CREDENCE and result.status == "accepted":
                    result = result._replace(status="review", reason=UNCLEAR_CONDITION)
            if verdict.chance:
                words, doubts = text[start:end], _doubts(result, verdict)
                result = result._replace(text=words, modifiers=verdict.modifiers, start=start, end=end, **doubts)
                placed.append(Mention(span, result))
        return placed


def _is_open_to_doubt(result: Result, verdict: Verdict) -> bool:
    """Credence was fitted on mentions that seem to be the patient's, and whose code no person chose."""
    return verdict.chance == USUAL_CHANCE and result.confidence is not None and NOT_OWN.isdisjoint(verdict.modifiers)


def _doubts(result: Result, verdict: Verdict) -> dict[str, Any]:
    """The fields that change when the code's chance is multiplied by the chance that the text gives it in this way."""
    chance = verdict.chance
    if chance == 1:
        return {}
    confidence = round(chance * (1 if result.confidence is None else result.confidence), 4)
    is_sure = confidence >= ACCEPTED_FROM
    is_cause = not is_sure and (result.status == "accepted" or chance < ACCEPTED_FROM or not result.reason)
    return {
        "confidence": confidence,
        "status": result.status if is_sure else "review",
        "reason": verdict.reason if is_cause else result.reason,
        "candidates": tuple([Candidate(code, title, round(its * chance, 4)) for code, title, its in result.candidates]),
    }


def _bounded(term: str) -> str:
    return term if len(term) <= LONGEST_TERM else ""


def _place_of(reading: Reading, mention: Mention) -> tuple[int, int]:
    span, result = mention
    if result.start is None or result.end is None:
        return _offsets(reading, span.first, span.end)
    return result.start, result.end


def _offsets(reading: Reading, first: int, end: int) -> tuple[int, int]:
    return reading.starts[first], reading.ends[end - 1]
