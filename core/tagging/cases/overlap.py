"""Sum up, for each condition, what a case shares with its findings. Only findings with a word of the case are read."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from termcoder.base.kernel import inlined, kernel
from termcoder.tagging.cases.library import COMPLAINT, DESCRIBED, FINDING, Arrays, Library

WHOLE = 0.75  # the share of a finding's weight that one sentence must hold for it to count as found


class Part(IntEnum):
    """A set of a case's words. Those of each sentence follow these."""

    PRESENT = 0
    MEASURED = 1
    OTHER = 2
    TOLD = 3
    OPENING = 4
    RULED_OUT = 5


class Sum(IntEnum):
    """The first rows are those of each `Part`. These are of the share of each finding that its best sentence holds."""

    FOUND = 6
    DESCRIBED = 7
    WHOLE_FINDINGS = 8
    BEST = 9


_PARTS = len(Part)


class Overlap(NamedTuple):
    sums: np.ndarray  # a row for each `Part` and `Sum`, and a column for each condition
    shares: np.ndarray  # of each finding: how much of it the best sentence holds
    sentences: np.ndarray  # of each finding: that sentence


def overlap_of(library: Library, parts: Sequence[set[str]]) -> Overlap:
    numbers, count = library.numbers, len(library.findings)
    listed = [sorted([numbers[word] for word in words if word in numbers]) for words in parts]
    words, starts = np.fromiter(chain.from_iterable(listed), np.int64), np.array([0, *accumulate(map(len, listed))])
    overlap = Overlap(
        np.zeros((_PARTS + len(Sum), len(library.conditions))), np.zeros(count), np.zeros(count, np.int16)
    )
    _sum_up(library.arrays, library.masses, words, starts, np.zeros(count), overlap)
    return overlap


@kernel
def _sum_up(
    library: Arrays, masses: np.ndarray, words: np.ndarray, starts: np.ndarray, held: np.ndarray, overlap: Overlap
) -> None:
    for part in range(len(starts) - 1):
        for word in range(starts[part], starts[part + 1]):
            rarity, counted = library.rarities[words[word]], -1
            for at in range(library.starts[words[word]], library.starts[words[word] + 1]):
                finding = library.postings[at]
                if part > Part.OTHER.value:
                    held[finding] += rarity
                elif library.conditions[finding] != counted:  # a word counts once for a condition
                    counted = library.conditions[finding]
                    overlap.sums[part, counted] += rarity
        for word in range(starts[part], starts[part + 1] if part > Part.OTHER.value else 0):
            for at in range(library.starts[words[word]], library.starts[words[word] + 1]):
                finding = library.postings[at]
                if held[finding]:
                    _add_part(library, part, finding, held[finding] / masses[finding], masses[finding], overlap)
                    held[finding] = 0
    for finding in range(len(masses)):
        if overlap.shares[finding]:
            _add_best(library, finding, overlap.shares[finding], masses[finding], overlap.sums)


@inlined
def _add_part(library: Arrays, part: int, finding: int, share: float, mass: float, overlap: Overlap) -> None:
    sums, condition = overlap.sums, library.conditions[finding]
    if part >= _PARTS:
        if share > overlap.shares[finding]:
            overlap.shares[finding], overlap.sentences[finding] = share, part - _PARTS
    elif part == Part.RULED_OUT.value:
        sums[part, condition] += mass if share >= WHOLE else 0.0
    elif library.kinds[finding] == COMPLAINT:
        if part == Part.OPENING.value:
            sums[part, condition] += mass * share * share
        elif share > sums[part, condition]:
            sums[part, condition] = share


@inlined
def _add_best(library: Arrays, finding: int, share: float, mass: float, sums: np.ndarray) -> None:
    condition, kind, weight = library.conditions[finding], library.kinds[finding], mass * share * share
    sums[Sum.DESCRIBED.value if kind == DESCRIBED else Sum.FOUND.value, condition] += weight
    if kind == FINDING and share >= WHOLE:
        sums[Sum.WHOLE_FINDINGS.value, condition] += 1
    if weight > sums[Sum.BEST.value, condition]:
        sums[Sum.BEST.value, condition] = weight
