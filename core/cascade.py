"""Send a batch of terms down the stages, and turn their answers into results."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from termcoder.calibration import calibrated
from termcoder.dicts.index import Index
from termcoder.lang import plugins
from termcoder.lang.errors import TermcoderError
from termcoder.matchers import Answer, Batch, Matcher
from termcoder.matchers.reliability import Way
from termcoder.pipeline import Stage
from termcoder.result import Candidate, Result

ACCEPTED_FROM = 0.6  # the confidence at which an answer that no guard objects to may go unreviewed
REVIEWER = "reviewer"
_CACHED_TERMS = 1 << 16


class Step(NamedTuple):
    """What one stage saw."""

    stage: str
    outcome: str
    seen: list[tuple[str, str]]


class _Coding(NamedTuple):
    """A dictionary term's code, once the side or encounter that a text states has been applied."""

    code: str | None
    title: str | None
    system: str | None
    matched: str
    source: str
    assumed: tuple[str, ...]
    details: dict[str, str] | None
    reviewed: bool


class Cascade:
    def __init__(self, index: Index, stages: Sequence[Stage], top: int, depth: int | None) -> None:
        self.index, self._stages, self.top, self.depth = index, stages, top, depth
        self._matchers: dict[int, Matcher] = {}
        self._coding = lru_cache(maxsize=_CACHED_TERMS)(self._code_of)
        self._applied = index.pack.features.mask(index.system.contrasts) if index.system.contrasts else 0

    def code(self, terms: Sequence[str], lines: Sequence[str] | None = None) -> list[Result]:
        """One result for each term. `lines` holds the text around each."""
        batch = self.batch(terms, lines)
        stages = [""] * len(terms)
        for name, settled in self._run(batch):
            for row in settled:
                stages[row] = name
        lang = self.index.lang
        results = [
            self.result(text, answer, stage, batch, row) if answer else Result(text, lang)
            for row, (text, answer, stage) in enumerate(zip(terms, batch.answers, stages, strict=True))
        ]
        model = self.index.model
        return [calibrated(result, model.terms, ACCEPTED_FROM) for result in results] if model else results

    def batch(self, terms: Sequence[str], lines: Sequence[str] | None = None) -> Batch:
        index = self.index
        return Batch(index, [*map(index.expand, terms)] if index.abbreviations else terms, lines)

    def explain(self, term: str, line: str) -> list[Step]:
        batch = self.batch([term], [line] if line else None)
        steps, earlier = [], dict[int, int]()
        for name, settled in self._run(batch):
            found = batch.proposed(0)
            new = [number for number, marks in found.items() if earlier.get(number) != marks]
            earlier = found
            outcome = f"passed on {len(new)} candidates" if new else "found nothing"
            if settled and (answer := batch.answers[0]):
                new = [answer.term, *(number for number, _ in answer.rivals)]
                outcome = f"settled, confidence {answer.confidence:.2f}" + (
                    f"; {answer.reason}" if answer.reason else ""
                )
            codings = [self._coding(number, None) for number in new]
            steps.append(Step(name, outcome, [(coding.matched, coding.code or "never") for coding in codings]))
        return steps

    def matcher(self, position: int) -> Matcher:
        """Made on first use, so that an exact match never waits for the later stages to load."""
        if position not in self._matchers:
            name, parameters = self._stages[position]
            try:
                self._matchers[position] = plugins.load("matcher", name)(self.index, **parameters)
            except TypeError as error:
                raise TermcoderError(f"the stage {name!r} cannot take these parameters: {error}") from error
        return self._matchers[position]

    def _run(self, batch: Batch) -> Iterator[tuple[str, list[int]]]:
        """Run each stage, and yield its name with the rows that it settled."""
        answers = batch.answers
        for position, stage in enumerate(self._stages):
            rows = batch.open + batch.ambiguous if batch.lines else batch.open
            if not rows:
                return
            before = [answers[row] for row in rows]
            self.matcher(position).match(batch)
            yield stage.name, [row for row, earlier in zip(rows, before, strict=True) if answers[row] is not earlier]

    def result(self, text: str, answer: Answer, stage: str, batch: Batch, row: int) -> Result:
        term, confidence, reason, rivals, way = answer
        verbatim, stated = way is Way.SPELLING, None
        if self._applied and not verbatim:
            stated = self.index.pack.features.stated(batch.words_of(row)) & self._applied
        code, title, system, matched, source, assumed, details, reviewed = self._coding(term, stated)
        if assumed:
            lowered = text.lower()
            assumed = tuple([words for words in assumed if words not in lowered])
        candidates: dict[str | None, Candidate] = {}
        for rival, chance in rivals if reason and verbatim else rivals[: self.top]:
            coding = self._coding(rival, stated)
            if coding.code and coding.code != code and coding.code not in candidates:
                candidates[coding.code] = Candidate(coding.code, coding.title, round(chance, 4))
        if self.depth:  # runners-up that share the shortened code are no longer rivals
            confidence += sum(chance for rival, chance in rivals if self._coding(rival, stated).code == code)
        lang = self.index.lang
        if reviewed and verbatim:
            return Result(
                text, lang, code, title, system, None, "accepted" if code else "none", REVIEWER, matched, source
            )
        if code is None:
            return Result(text, lang, stage=stage, matched=matched, source=source)
        status = "accepted" if confidence >= ACCEPTED_FROM and not reason else "review"
        found = code, title, system, round(confidence, 4), status, stage, matched, source
        return Result(text, lang, *found, tuple(candidates.values()), (), assumed, reason, details)  # type: ignore[arg-type]

    def _code_of(self, number: int, stated: int | None) -> _Coding:
        """`stated` holds the text's facets, or None when the text is the term itself."""
        term, source, system = self.index.term(number)
        code, title, assumed = term.code, term.title, tuple(term.assumed)
        if code and stated is not None and stated != term.facets:
            facets = self.index.pack.features.facets
            code, assumed = system.specify(code, facets(stated), facets(term.facets))
        if code and self.depth:
            code, assumed = system.at_depth(code, self.depth), ()
        if code and code != term.code:
            title = system.title(code) or self.index.title(code)
        details = term.details if code == term.code else None
        return _Coding(code, title, system.label if code else None, term.text, source, assumed, details, term.reviewed)
