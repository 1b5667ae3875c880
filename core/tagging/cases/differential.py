"""Rank the diagnoses of a case, each with the findings that spoke for it."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from termcoder.dicts.index.active import Index
from termcoder.lang.cases.reader import Case, CaseReader, Role
from termcoder.result import Candidate, Diagnosis, Finding, Result
from termcoder.tagging.cases.clues import Comparer, Fit, Named
from termcoder.tagging.cases.library import Library
from termcoder.tagging.cases.overlap import Overlap
from termcoder.tagging.topic.descriptions import Description

FITTED = Path(__file__).with_name("weights.json")
STAGE = "presentation"
DESCRIBED = "the case names no diagnosis, and this one was ranked first on its findings"
MOST_FINDINGS = 8  # shown for one diagnosis
_LEAST_CHANCE = 0.2  # for a diagnosis to be offered when nobody asked for one
_LEAST_SHARE = 0.6  # of a finding's weight, for it to be shown


@cache
def fitted_weights() -> Mapping[str, float]:
    """By the name of each clue. training/fit_cases.py fits them."""
    weights: dict[str, float] = json.loads(FITTED.read_bytes())
    return weights


def role_at(case: Case, mention: Result) -> Role | None:
    start, end = mention.start or 0, mention.end or 0
    return next((clause.role for clause in case.clauses if clause.start < end and start < clause.end), None)


class Differential:
    def __init__(
        self, index: Index, reader: CaseReader, descriptions: Sequence[Description], depth: int | None
    ) -> None:
        self._index, self._reader, self._depth = index, reader, depth
        self.library = Library(index, reader, descriptions)
        self.comparer = Comparer(self.library, index.system)

    def fit(self, text: str, case: Case, mentions: Sequence[Result]) -> Fit:
        named = []
        for mention in mentions:
            role = role_at(case, mention)
            if role in (Role.PRESENT, Role.BACKGROUND) and self._index.system.kind(mention.code or "") != "symptom":
                is_diagnosis = self._reader.is_diagnosed(text, mention.start or 0)
                how = "named as background" if role == Role.BACKGROUND else "diagnosed" if is_diagnosis else "named"
                named.append(Named(mention, how))
        return self.comparer.compare(case, named)

    def result(self, text: str, case: Case, mentions: Sequence[Result], top: int) -> Result | None:
        """None if no finding speaks for any condition, or if none is likely and the case asks no question."""
        if not self.library.conditions:
            return None
        fit, weights = self.fit(text, case, mentions), fitted_weights()
        scores = np.zeros(len(self.library.conditions))
        for name, values in fit.clues.items():
            scores += weights.get(name, 0) * values
        odds, groups = np.exp(scores - scores.max()), self.comparer.groups
        chances = np.bincount(groups, odds) / odds.sum()
        if round(chances.max(), 4) < _LEAST_CHANCE and not case.is_asked:
            return None
        ranked = [
            self._diagnosis(int(np.where(groups == group, odds, -1).argmax()), chances[group], case, fit.overlap)
            for group in np.argsort(-chances, kind="stable")[: top + 1]
        ]
        main, *others = ranked
        if not main.findings:
            return None
        matched = "; ".join(finding.name for finding in main.findings)
        found = main.code, main.title, self._index.system.label, main.confidence
        result = Result(text, self._index.lang, *found, "review", STAGE, matched, reason=DESCRIBED)
        return result._replace(candidates=tuple(Candidate(*other[:3]) for other in others), differential=tuple(ranked))

    def _diagnosis(self, number: int, chance: float, case: Case, overlap: Overlap) -> Diagnosis:
        system, library = self._index.system, self.library
        code = system.default(library.conditions[number].code)
        code = system.at_depth(code, self._depth) if self._depth else code
        shares = overlap.shares
        shown = [finding for finding in library.findings_of(number) if shares[finding] >= _LEAST_SHARE]
        findings, used = [], set[str]()
        for finding in sorted(shown, key=lambda at: -library.masses[at] * shares[at] ** 2):
            name, words, sentence = (
                library.findings[finding],
                library.words_of(finding),
                overlap.sentences.item(finding),
            )
            clauses = [c for c in case.clauses if c.sentence == sentence and not words.isdisjoint(c.words)]
            shared = words.intersection(word for clause in clauses for word in clause.words)
            if not shared <= used:  # or it says again what a weightier one has said
                used |= shared
                findings.append(Finding(name, min(c.start for c in clauses), max(c.end for c in clauses)))
            if len(findings) == MOST_FINDINGS:
                break
        return Diagnosis(code, self._index.title(code), round(float(chance), 4), tuple(findings))
