"""Send a batch of terms down the stages, and turn their answers into results."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from termcoder.base import plugins
from termcoder.base.errors import TermcoderError
from termcoder.calibration import UNSURE, calibrated
from termcoder.dicts.arrays import Origin, Trait
from termcoder.dicts.index.active import Index
from termcoder.dicts.model import ADDITIONAL_CODES
from termcoder.matchers import Answer, Batch, Matcher
from termcoder.matchers.reliability import ACCEPTED_FROM, DIGITS, Way
from termcoder.pipeline import Stage
from termcoder.result import Candidate, Result

NO_SIDE = "the code needs a side, and the text gives none"
REVIEWER = "reviewer"
# What a person has decided is not in doubt.
_DECIDED: dict[str, Any] = {"confidence": None, "status": "accepted", "stage": REVIEWER, "assumed": (), "reason": None}
_CACHED_TERMS = 1 << 13
_LATER_FIELDS = Result("", "")[Result._fields.index("details") + 1 :]  # which no stage fills in
_new = tuple.__new__  # makes a named tuple in a third of the time that calling its class takes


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
    details: Mapping[str, str] | None
    reviewed: bool
    doubt: str | None


class Cascade:
    def __init__(self, index: Index, stages: Sequence[Stage], top: int, depth: int | None) -> None:
        self.index, self._stages, self.top, self.depth = index, stages, top, depth
        self._matchers: dict[int, Matcher] = {}
        self._coding = lru_cache(maxsize=_CACHED_TERMS)(self._code_of)
        self._stated = index.pack.features.stated
        self._applied = index.pack.features.mask(index.system.contrasts)

    def code(self, terms: Sequence[str], lines: Sequence[str] | None = None) -> list[Result]:
        """One result for each term. `lines` holds the text around each."""
        return self.run(terms, self.batch(terms, lines))

    def run(self, terms: Sequence[str], batch: Batch) -> list[Result]:
        stages, finders = [""] * len(terms), dict[int, str]()
        for name, settled in self._run(batch):
            for row in settled:
                stages[row] = name
            finders = dict.fromkeys(batch.held, name) | finders
        for row, held in batch.held.items():  # such a match is named for the stage that found it
            answer = batch.answers[row] = batch.answers[row] or held
            if answer.term == held.term:
                stages[row] = finders[row]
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
                outcome = "only suggested" if answer.only_suggested else f"settled, confidence {answer.confidence:.2f}"
                outcome += f"; {answer.reason}" if answer.reason else ""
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
        term, confidence, reason, rivals, way, only_suggested = answer
        verbatim, stated, lang = way is Way.SPELLING, None, self.index.lang
        if self._applied and not verbatim:
            stated = self._stated(batch.words_of(row)) & self._applied
        code, title, system, matched, source, assumed, details, is_reviewed, doubt = self._coding(term, stated)
        is_decision = is_reviewed and verbatim
        if code is None:
            stage, chance = (REVIEWER, None) if is_decision else (stage, 0.0)
            return Result(text, lang, confidence=chance, stage=stage, matched=matched, source=source)
        if only_suggested:
            chance, others = self._runners_up(answer, code, None, self.top)
            suggestions = (Candidate(code, title, chance), *others)[: self.top]
            return Result(text, lang, stage=stage, candidates=suggestions, reason=reason)
        if assumed:
            lowered = text.lower()
            assumed = tuple([words for words in assumed if words not in lowered])
        candidates: tuple[Candidate, ...] = ()
        if rivals and not is_decision:
            # Runners-up keep their own detail, unless the text has a side or the like that changed the winner's code.
            if not stated or code == self._coding(term, None).code:
                stated = None
            # All of a term's several codes are shown, however few runners-up were asked for.
            confidence, candidates = self._runners_up(answer, code, stated, None if reason and verbatim else self.top)
        reason = reason or doubt or (UNSURE if confidence < ACCEPTED_FROM else None)
        status = "review" if reason else "accepted"
        found = text, lang, code, title, system, confidence, status, stage, matched, source, candidates
        result = _new(Result, (*found, (), assumed, reason, details, *_LATER_FIELDS))
        return result._replace(**_DECIDED) if is_decision else result

    def _runners_up(
        self, answer: Answer, code: str, stated: int | None, most: int | None
    ) -> tuple[float, tuple[Candidate, ...]]:
        """The code's confidence and its rivals. Those that end as one code, as when cut short, pool their chances."""
        chances, titles = {code: answer.confidence}, {}
        for rival, chance in answer.rivals if self.depth else answer.rivals[:most]:
            its_code, title = self._coding(rival, stated)[:2]
            if its_code in chances:
                chances[its_code] = round(min(chances[its_code] + chance, 1), DIGITS)
            elif its_code:
                chances[its_code], titles[its_code] = chance, title
        candidates = [_new(Candidate, (rival, title, chances[rival])) for rival, title in titles.items()]
        return chances[code], tuple(candidates[:most])

    def _code_of(self, number: int, stated: int | None) -> _Coding:
        """`stated` holds the text's facets, or None when the text is the term itself."""
        term, source, system = self.index.term(number)
        assumed: Sequence[str]
        text, listed, title, assumed, its_facets, _, details, is_reviewed = term
        code = listed
        if code and stated is not None and stated != its_facets:
            facets = self.index.pack.features.facets
            code, assumed = system.specify(code, facets(stated), facets(its_facets))
        if code and self.depth:
            code, assumed = system.at_depth(code, self.depth), ()
        if code and code != listed:
            title, details = system.title(code) or self.index.title(code), _for_any_code(details)
        # A user who gives a term a one-sided code has chosen that side.
        is_guess = not system.guesses.isdisjoint(assumed) and self.index.trait(number, Trait.ORIGIN) != Origin.USER
        doubt = NO_SIDE if is_guess else None
        label = system.label if code else None
        return _new(_Coding, (code, title, label, text, source, tuple(assumed), details, is_reviewed, doubt))


def _for_any_code(details: Mapping[str, str] | None) -> Mapping[str, str] | None:
    """A term needs its further codes whatever its side. Its numbers in other lists belong to the code that it had."""
    return {ADDITIONAL_CODES: details[ADDITIONAL_CODES]} if details and ADDITIONAL_CODES in details else None
