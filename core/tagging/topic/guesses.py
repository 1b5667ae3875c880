"""Options for a main code that the text does not name: from a fact's hallmark features, or from a case's findings."""

from collections.abc import Iterator
from functools import cache
from math import log, log1p

from termcoder.dicts.index.active import Index
from termcoder.lang.cases.reader import Role
from termcoder.matchers.reliability import log_odds
from termcoder.result import Result
from termcoder.tagging.cases.differential import role_at
from termcoder.tagging.mentions import Mention
from termcoder.tagging.reading import Reading
from termcoder.tagging.topic.descriptions import Description
from termcoder.tagging.topic.hallmarks import Hallmarks
from termcoder.tagging.topic.options import (
    EDGE,
    FINDING_KINDS,
    NOT_THE_PATIENTS,
    MentionOptions,
    Option,
    Text,
    is_own,
)
from termcoder.tagging.topic.structure import LONGEST_FACT

HALLMARKS = "hallmarks"
GUESSED = "the condition is not named, and was guessed from its hallmark features"
_USUAL_TOKENS = 20


class Guesses:
    def __init__(self, index: Index, named: MentionOptions, hallmarks: Hallmarks, depth: int | None) -> None:
        self._index, self._system, self._depth = index, index.system, depth
        self._named, self._hallmarks = named, hallmarks
        self._guessed = cache(self._result_of)

    def features(self, reading: Reading, mentions: list[Mention]) -> list[str]:
        """The norms to compare with the descriptions: none if the text names one disease and nothing else."""
        norms = reading.norms
        is_named = len(mentions) == 1 and self._named.is_disease(reading, mentions[0])
        if is_named or len(norms) > LONGEST_FACT or not self._hallmarks.descriptions:
            return []
        for span, result in reversed(mentions):
            if not is_own(result):
                norms = norms[: span.first] + norms[span.end :]
        return norms

    def from_hallmarks(self, text: Text) -> Iterator[Option]:
        reading, found, _, register, likeness = text
        if not (likeness and likeness.guesses and self._are_the_patients(reading, found)):
            return
        own = [mention for mention in found if is_own(mention.result)]
        named = {self._system.category(result.code or "") for _, result in found}
        diseases = sum([self._named.is_disease(reading, mention) for mention in own])
        importances = [guess.importance for guess in likeness.guesses]
        of_text = {
            "guess": 1.0,
            "guess: tokens": log(len(reading.norms) / _USUAL_TOKENS),
            "guess: diseases named": min(diseases, 1),
            "guess: nothing named": not found,
            "guess: findings named": log1p(len(own) - diseases),
            "guess: a better one is named": False,
            "guess: science": log1p(register.science),
            "guess: illness": log1p(register.illness),
            "guess: in a report": register.is_report,
        }
        for place, (description, importance, cosine, shared) in enumerate(likeness.guesses):
            if self._system.category(description.code) in named:
                of_text["guess: a better one is named"] = True
                continue
            rival = max(importances[:place] + importances[place + 1 :], default=1)
            clues = {
                "guess: importance": log(importance),
                "guess: lead": log(importance / rival),
                "guess: cosine": 4 * cosine,
                "guess: shared": log(shared),
            }
            yield Option(self._guessed(description), of_text | clues)

    def from_case(self, text: Text, ranked: Result) -> Iterator[Option]:
        """The first of a case's diagnoses, as a rival to what the case names."""
        assert text.case
        own = [mention for mention in text.mentions if is_own(mention.result)]
        present = [mention for mention in own if role_at(text.case, mention.result) != Role.BACKGROUND]
        category = self._system.category(ranked.code or "")
        if any(self._system.category(result.code or "") == category for _, result in present):
            return
        clues = {
            "case": 1.0,
            "case: confidence": log_odds(ranked.confidence or 0, EDGE),
            "case: findings": log(len(ranked.differential[0].findings) if ranked.differential else 1),
            "case: sentences": log(len({clause.sentence for clause in text.case.clauses})),
            "case: diseases named": log1p(sum(self._named.is_disease(text.reading, mention) for mention in present)),
            "case: nothing named": not own,
            "case: asked": text.case.is_asked,
            "case: in the past tense": text.case.is_past,
        }
        yield Option(ranked, clues)

    def _are_the_patients(self, reading: Reading, found: list[Mention]) -> bool:
        """Features are not, if they belong to a condition that is denied or is a relative's."""
        if not found:
            last = reading.starts[-1], reading.ends[-1]
            return NOT_THE_PATIENTS.isdisjoint(self._index.pack.cues.modifiers(reading.text, [last])[0])
        return any(is_own(result) for _, result in found) or all(
            "family" not in result.modifiers and self._system.kind(result.code or "") in FINDING_KINDS
            for _, result in found
        )

    def _result_of(self, description: Description) -> Result:
        index, code = self._index, self._system.default(description.code)
        code = self._system.at_depth(code, self._depth) if self._depth else code
        found = code, index.title(code), self._system.label, 0.0
        return Result("", index.lang, *found, "review", HALLMARKS, description.text, reason=GUESSED)
