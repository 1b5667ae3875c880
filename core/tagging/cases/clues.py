"""How well a case fits each condition of the library, as named clues with a value for each condition."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

import numpy as np

from termcoder.dicts.presentations import COMMON, CORE
from termcoder.dicts.systems import CodeSystem
from termcoder.lang.cases.reader import Case, Clause, Role, is_measure, opposites
from termcoder.result import Result
from termcoder.tagging.cases.library import UNTAUGHT, Library
from termcoder.tagging.cases.overlap import Overlap, Part, Sum, overlap_of

_LENGTH_DAMPING = 0.25
_AGE_SOFTENING = 0.15  # years added to an age before ages are compared by ratio


class Named(NamedTuple):
    """A condition that the case itself names as the patient's."""

    mention: Result
    how: str  # the name of its clue


class Fit(NamedTuple):
    clues: dict[str, np.ndarray]
    overlap: Overlap


class Comparer:
    def __init__(self, library: Library, system: CodeSystem) -> None:
        self._library, conditions = library, library.conditions
        self._category = system.category
        self.categories = np.array([system.category(condition.code) for condition in conditions])
        distinct, self.groups = np.unique(self.categories, return_inverse=True)
        self._group_of = {category: group for group, category in enumerate(distinct.tolist())}
        sexes = np.array([condition.sex for condition in conditions])
        self._of_sex = {
            sex: {"less usual sex": sexes == other, "wrong sex": sexes == other.upper()} for sex, other in ("fm", "mf")
        }
        ages = np.array([condition.ages for condition in conditions]).reshape(-1, 2)
        self._youngest, self._oldest = np.log(ages + _AGE_SOFTENING).T.copy()
        self._in_pregnancy = np.array([system.setting(condition.code) == "pregnancy" for condition in conditions])
        self._masses = np.bincount(library.arrays.conditions, library.masses, len(conditions))
        self._scales = (self._masses.mean() / (self._masses + 1)) ** _LENGTH_DAMPING if conditions else self._masses
        taught = np.array([condition.taught for condition in conditions])
        self._constant = {
            "core": taught == CORE,
            "common": taught == COMMON,
            "only described": taught == UNTAUGHT,
            "length": np.log(self._masses + 1),
        }

    def compare(self, case: Case, named: Sequence[Named]) -> Fit:
        overlap = overlap_of(self._library, _parts(case.clauses))
        sums = overlap.sums
        clues = {
            "words": sums[Part.PRESENT] * self._scales,
            "measures": sums[Part.MEASURED],
            "other words": sums[Part.OTHER] * self._scales,
            "findings": np.sqrt(sums[Sum.FOUND]),
            "described": np.sqrt(sums[Sum.DESCRIBED]),
            "whole findings": np.log1p(sums[Sum.WHOLE_FINDINGS]),
            "best finding": sums[Sum.BEST],
            "share found": (sums[Sum.FOUND] + sums[Sum.DESCRIBED]) / (self._masses + 1),
            "complaint": sums[Part.TOLD] ** 2,
            "opening complaint": np.sqrt(sums[Part.OPENING]),
            "ruled out": sums[Part.RULED_OUT],
        }
        return Fit(clues | self._constant | self._patient(case) | self._named(named), overlap)

    def _patient(self, case: Case) -> dict[str, np.ndarray]:
        clues = {}
        if case.age is not None:
            age = log(case.age + _AGE_SOFTENING)
            clues["age"] = np.sqrt(np.maximum(self._youngest - age, 0) + np.maximum(age - self._oldest, 0))
        if case.sex:
            clues |= self._of_sex[case.sex]
        if not case.is_pregnant:
            clues["not pregnant"] = self._in_pregnancy
        return clues

    def _named(self, named: Sequence[Named]) -> dict[str, np.ndarray]:
        clues: dict[str, np.ndarray] = {}
        for mention, how in named:
            group = self._group_of.get(self._category(mention.code or ""), -1)
            clues[how] = clues.get(how, False) | (self.groups == group)
        return clues


def _parts(clauses: list[Clause]) -> list[set[str]]:
    """The words of each `Part`, and then of each sentence."""
    told = [clause for clause in clauses if clause.role != Role.BACKGROUND]
    present = _words(clause for clause in told if clause.role == Role.PRESENT)
    measured, everything, told_words = set(filter(is_measure, present)), _words(clauses), _words(told)
    opening = _words(clause for clause in told if clause.sentence == 0)
    ruled_out = {other for word in told_words for other in opposites(word)} - everything
    sentences: list[set[str]] = [set() for _ in range(clauses[-1].sentence + 1 if clauses else 0)]
    for clause in clauses:
        sentences[clause.sentence].update(clause.words)
    return [present - measured, measured, everything - present, told_words, opening, ruled_out, *sentences]


def _words(clauses: Iterable[Clause]) -> set[str]:
    return {word for clause in clauses for word in clause.words}
