"""Tag sentences and notes: every mention of a condition, and the main code."""

from collections.abc import Sequence

from termcoder.cascade import Cascade
from termcoder.dicts import keys
from termcoder.limits import LONGEST_TEXT, problem_with
from termcoder.result import Result
from termcoder.terms import code_queries, span_queries

_MOST_TOKENS = 8


class Tagger:
    def __init__(self, cascade: Cascade) -> None:
        self._cascade = cascade

    def tag(self, texts: Sequence[str]) -> list[Result]:
        return [self._tag(text) for text in texts]

    def _tag(self, text: str) -> Result:
        cascade, lang = self._cascade, self._cascade.index.lang
        if problem := problem_with(text, LONGEST_TEXT):
            return Result(text, lang, mentions=(), error=problem)
        spans = self._spans(text)
        coded = code_queries(cascade, [text[start:end] for start, end in spans], span_queries(cascade, text, spans))
        mentions = tuple(
            result._replace(start=start, end=end)
            for result, (start, end) in zip(coded, spans, strict=True)
            if result.code
        )
        if not mentions:
            return Result(text, lang, mentions=())
        main = min(mentions, key=lambda mention: len(mention.modifiers))
        status = "review" if main.modifiers else main.status
        return main._replace(text=text, status=status, mentions=mentions, start=None, end=None)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        index, pack = self._cascade.index, self._cascade.index.pack
        tokens = pack.tokens(text)
        norms = [token.norm for token in tokens]
        windows = [(a, b) for a in range(len(norms)) for b in range(min(len(norms), a + _MOST_TOKENS), a, -1)]
        hits = index.look_up([keys.spelling_key(pack, "", norms[a:b]) for a, b in windows])
        spans, done = [], 0
        for (first, end), term in zip(windows, hits.terms.tolist(), strict=True):
            if term >= 0 and first >= done:
                spans.append((tokens[first].start, tokens[end - 1].end))
                done = end
        return spans
