"""Read a word that no dictionary has: as a misspelling, another form, a compound, two words, or a clipped word."""

from functools import cached_property, lru_cache, reduce
from math import log
from operator import or_
from os.path import commonprefix
from typing import NamedTuple

from rapidfuzz.distance import OSA

from termcoder.lang import Pack
from termcoder.lang.features import CACHED_WORDS
from termcoder.lang.shelf import Shelf, shelves_of

SHORTEST_REPAIRED = 4
SHORTEST_SURE = 6  # shorter words are too often one slip away from another word
SHORTEST_WITH_TWO_SLIPS = 8
SHORTEST_SURE_STEM = 5  # shorter stems join different words: Leber and Leben
_OPENING = 4  # the letters that two forms of a word must share, so that few words need stemming
_SHORTEST_HALF = 4
_NO_SHELF = Shelf([])


class Repair(NamedTuple):
    norms: list[str]
    sure: bool  # one slip away from exactly one known word, or another form of one


class Repairer:
    def __init__(self, pack: Pack, vocabularies: list[dict[str, int]]) -> None:
        self._pack = pack
        self.counts = reduce(or_, vocabularies)  # of the terms that use each norm
        self.known = frozenset(self.counts)
        self.word = lru_cache(maxsize=CACHED_WORDS)(self._repair)

    def __call__(self, norms: list[str]) -> Repair | None:
        """The norms with their unknown words repaired, or None if there is nothing to repair."""
        known = self.known
        if known.issuperset(norms):
            return None
        repairs = [None if norm in known else self.word(norm) for norm in norms]
        if not any(repairs):
            return None
        repaired = [
            new for old, repair in zip(norms, repairs, strict=True) for new in (repair.norms if repair else [old])
        ]
        return Repair(repaired, all(repair.sure for repair in repairs if repair))

    def respell(self, norm: str) -> str:
        """The known word that `norm` is surely a misspelling of, or else `norm`. It spares the slower guesses."""
        if norm in self.known or len(norm) < SHORTEST_SURE or not norm.isalpha() or self._pack.is_word(norm):
            return norm
        near = self._neighbours(norm, 1) or self._with_ligature(norm)
        return near[0] if len(near) == 1 else norm

    def familiarity(self, norms: list[str]) -> tuple[float, float, float]:
        """The shares of norms that no term uses, and of such that are real words; the rarest known one's log count."""
        rarity = log(min(filter(None, map(self.counts.get, norms)), default=1))
        if self.known.issuperset(norms):
            return 0, 0, rarity
        unknown = [norm for norm in norms if norm not in self.known and norm not in self._pack.rewriter.vocabulary]
        return len(unknown) / len(norms), sum(map(self._pack.is_word, unknown)) / len(norms), rarity

    def _repair(self, norm: str) -> Repair | None:
        if norm in self.known or len(norm) < SHORTEST_REPAIRED or not norm.isalpha() or not self._pack.spaced:
            return None
        if norm in self._pack.rewriter.vocabulary:
            return None
        is_word = self._pack.is_word(norm)
        if not is_word and (near := self._neighbours(norm, 1) or self._with_ligature(norm)):
            return Repair([near[0]], len(near) == 1 and len(norm) >= SHORTEST_SURE)
        if forms := self._forms(norm):
            return Repair(forms[:1], len(commonprefix([norm, forms[0]])) >= SHORTEST_SURE_STEM)
        if parts := self._pack.parts(norm):
            return Repair(parts, False)
        if is_word:
            return None
        guesses = self._halves(norm) or self._completions(norm)[:1]
        if not guesses and len(norm) >= SHORTEST_SURE:
            is_long = len(norm) >= SHORTEST_WITH_TWO_SLIPS  # a shorter word may only have its letters out of order
            guesses = [word for word in self._neighbours(norm, 2) if is_long or sorted(word) == sorted(norm)][:1]
        return Repair(guesses, False) if guesses else None

    def _forms(self, norm: str) -> list[str]:
        """The known words with the same stem, the nearest in spelling first."""
        if not (stem := self._pack.stemmer):
            return []
        its_stem = stem(norm)
        forms = [w for w in self._shelf(norm).starting(norm[:_OPENING]) if w in self.known and stem(w) == its_stem]
        return sorted(self._commonest_first(forms), key=lambda word: OSA.distance(norm, word))

    def _neighbours(self, norm: str, slips: int) -> list[str]:
        """Commonest first, and never one that takes another side in a contrast, such as hyper- for hypo-."""
        if not (found := self._shelf(norm).near(norm, slips)):
            return []
        describe = self._pack.features.describe
        stated = describe(norm)[1]
        return self._commonest_first([word for word in found if describe(word)[1] & stated == stated])

    def _with_ligature(self, norm: str) -> list[str]:
        """The known words that leave `norm` when a font's joined letters are lost in copying, as in "hypeension"."""
        whole = {norm[:at] + lost + norm[at:] for lost in self._pack.ligatures for at in range(len(norm) + 1)}
        return self._commonest_first([*whole & self.known])

    def _halves(self, norm: str) -> list[str]:
        cuts = range(_SHORTEST_HALF, len(norm) - _SHORTEST_HALF + 1)
        return next(([norm[:cut], norm[cut:]] for cut in cuts if {norm[:cut], norm[cut:]} <= self.known), [])

    def _completions(self, norm: str) -> list[str]:
        """Words that begin with `norm`, or else with `norm` and the vowels that it left out."""
        found = self._shelf(norm).clipped_to(norm)
        return self._commonest_first([word for word in found if word.startswith(norm)] or found)

    def _commonest_first(self, words: list[str]) -> list[str]:
        return sorted(words, key=lambda word: (-self.counts.get(word, 0), word))

    def _shelf(self, norm: str) -> Shelf:
        return self._shelves.get(norm[0], _NO_SHELF)

    @cached_property
    def _shelves(self) -> dict[str, Shelf]:
        return shelves_of(self.known | self._pack.rewriter.vocabulary)
