"""The known words that begin with one letter, in the orders that find those like a given word without reading all."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

_LAST_LETTER = "\U0010ffff"
_NO_VOWELS = str.maketrans("", "", "aeiouy")


class Shelf:
    """Each order is worked out when it is first needed."""

    def __init__(self, words: list[str]) -> None:
        self._words = words

    def starting(self, opening: str) -> list[str]:
        return self._forwards[_opening_with(self._forwards, opening)]

    def near(self, word: str, slips: int) -> set[str]:
        """Those within so many slips: a letter added, dropped or changed, or two swapped."""
        if slips > 1:
            lengths = range(len(word) - slips, len(word) + slips + 1)
            return {*_within(word, [other for length in lengths for other in self._by_length.get(length, ())], slips)}
        # One slip leaves the word as it was either before its middle letter or after it.
        middle, backwards = len(word) // 2, self._backwards
        by_end = _within(word[::-1], backwards[_opening_with(backwards, word[:middle:-1])], 1)
        return {*_within(word, self.starting(word[:middle]), 1), *(other[::-1] for other in by_end)}

    def clipped_to(self, clipped: str) -> list[str]:
        """Those that begin with its letters, give or take vowels that it has left out."""
        skeletons, words = self._by_skeleton
        found = words[_opening_with(skeletons, clipped[1:].translate(_NO_VOWELS))]
        return [word for word in found if _keeps_order(clipped, word)]

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted(self._words)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted([word[::-1] for word in self._words])

    @cached_property
    def _by_length(self) -> dict[int, list[str]]:
        by_length = defaultdict(list)
        for word in self._words:
            by_length[len(word)].append(word)
        return by_length

    @cached_property
    def _by_skeleton(self) -> tuple[list[str], list[str]]:
        pairs = sorted([(word[1:].translate(_NO_VOWELS), word) for word in self._words])
        return [skeleton for skeleton, _ in pairs], [word for _, word in pairs]


def shelves_of(words: Iterable[str]) -> dict[str, Shelf]:
    """By their first letter."""
    groups = defaultdict(list)
    for word in words:
        groups[word[0]].append(word)
    return {letter: Shelf(group) for letter, group in groups.items()}


def _opening_with(in_order: list[str], opening: str) -> slice:
    return slice(bisect_left(in_order, opening), bisect_left(in_order, opening + _LAST_LETTER))


def _within(word: str, choices: list[str], slips: int) -> list[str]:
    found = extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=None) if choices else ()
    return [choice for choice, _, _ in found]


def _keeps_order(clipped: str, word: str) -> bool:
    letters = iter(word)
    return all(letter in letters for letter in clipped)
