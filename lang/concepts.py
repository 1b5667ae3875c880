"""Text as concepts: canonical words, with each site as one concept that knows what it is part of."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from termcoder.lang.data import read_rows
from termcoder.lang.features import ABSENT, CACHED_PHRASES, CACHED_WORDS
from termcoder.lang.pack import Pack
from termcoder.lang.structure import Structure, pattern

# What a concept is worth as evidence of the next wider one, so that the nearest site wins.
STEP = 0.9
_WIDEST = 2  # the depth of the whole body's first parts


class Concepts:
    def __init__(self, pack: Pack, structure: Structure) -> None:
        self._pack = pack
        self._respellings = [(pattern(old), new) for old, new in structure.data.get("respellings", {}).items()]
        self._names: dict[tuple[str, ...], str] = {}
        self._wider: dict[str, list[str]] = {}
        rows = [(names.split("|"), rest) for names, *rest in read_rows(pack.folder / "anatomy.tsv")]
        for names, _ in rows:
            for name in names:
                self._names.setdefault(self._words(name), self._joined(names[0]))
        for names, rest in rows:
            self._wider[self._joined(names[0])] = [self._joined(name) for cell in rest for name in cell.split("|")]
        self.sites = frozenset(self._wider)
        self.whole_body = next(iter(self._wider), "")
        self._implied: dict[str, list[str]] = {}
        for name, implied in structure.data.get("implies", {}).items():
            concept = self._names.setdefault(self._words(name), self._joined(name))
            self._implied[concept] = [word for each in implied.split("|") for word in self._words(each)]
        self._any_respelling = pattern("|".join(structure.data.get("respellings", ())))
        self._openers = frozenset(name[0] for name in self._names)
        self._longest = max(map(len, self._names), default=0)
        self._side_mask = pack.features.mask(["side"])
        self.qualifiers = self.listed(structure.data.get("qualifiers", ""))
        self.of = lru_cache(maxsize=CACHED_PHRASES)(self._read)
        self.of_title = lru_cache(maxsize=CACHED_PHRASES)(self._read_as_spelt)
        self.is_side = lru_cache(maxsize=CACHED_WORDS)(self._is_side)
        self.states = lru_cache(maxsize=CACHED_WORDS)(self._states)

    def listed(self, words: str) -> frozenset[str]:
        """The concepts of a list of words, in which `_` stands for a space."""
        return frozenset(word for each in words.split() for word in self._words(each.replace("_", " ")))

    def _is_side(self, concept: str) -> bool:
        return bool(self._pack.features.describe(concept)[1] & self._side_mask)

    def is_detail(self, concept: str) -> bool:
        return concept in self.qualifiers or concept in self.sites or concept.isdigit()

    def is_qualifier(self, concept: str) -> bool:
        """A detail that is one wherever it stands, as a number or a letter is not."""
        return len(concept) > 1 and (concept in self.qualifiers or concept in self.sites)

    def stated(self, text: str) -> frozenset[str]:
        """Nothing, in a language whose details are not read."""
        return frozenset(self.of(text) if self.sites else ())

    def are_details(self, stated: frozenset[str]) -> bool:
        return bool(stated) and all(map(self.is_detail, stated))

    def has_side(self, stated: Iterable[str]) -> bool:
        return any(map(self.is_side, stated))

    def is_place(self, concept: str) -> bool:
        return concept in self.sites or self.is_side(concept)

    def are_related(self, first: str, second: str) -> bool:
        return first in self.states(second) or second in self.states(first)

    def depth(self, site: str) -> int:
        return len(self.states(site))

    def regions(self, stated: Iterable[str]) -> set[str]:
        """The stated sites and what they are in, short of anything as wide as the trunk or the skeleton."""
        return {
            wide
            for site in self.sites.intersection(stated)
            for wide in self.states(site)
            if wide in self.sites and self.depth(wide) > _WIDEST
        }

    def support(self, stated: Iterable[str]) -> dict[str, list[tuple[str, float]]]:
        """For each concept that follows from the stated ones: which of them it follows from, and how closely."""
        support: dict[str, list[tuple[str, float]]] = {}
        for source in stated:
            for concept, worth in self.states(source).items():
                support.setdefault(concept, []).append((source, worth))
        return support

    def _read(self, text: str) -> tuple[str, ...]:
        for old, new in self._respellings if self._any_respelling.search(text) else ():
            text = old.sub(new, text)
        return self._read_as_spelt(text)

    def _read_as_spelt(self, text: str) -> tuple[str, ...]:
        words = [word for word in self._words(text) if word[0] != ABSENT]
        concepts, at = [], 0
        if self._openers.isdisjoint(words):
            return tuple(words)
        while at < len(words):
            concept, length = self._name_at(words, at)
            if length == 1 and words[at + 1 :] and words[at] in self._openers and self.is_side(words[at + 1]):
                beyond, reach = self._name_at([words[at], *words[at + 2 :]], 0)  # "lower left leg"
                if reach > 1:
                    concepts.append(words[at + 1])
                    concept, length = beyond, reach + 1
            concepts.append(concept)
            at += length
        return tuple(concepts)

    def _name_at(self, words: list[str], at: int) -> tuple[str, int]:
        for length in range(min(self._longest, len(words) - at), 0, -1) if words[at] in self._openers else ():
            if name := self._names.get(tuple(words[at : at + length])):
                return name, length
        return words[at], 1

    def _states(self, concept: str) -> Mapping[str, float]:
        worths = dict.fromkeys(self._implied.get(concept, ()), STEP)
        for place, wider in enumerate(self._wider.get(concept, ()), 1):
            for each, worth in self.states(wider).items() if wider != concept else ():
                worths[each] = max(worths.get(each, 0), worth * STEP**place)
        return worths | {concept: 1.0}

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(self._pack.words(self._pack.norms(text)))

    def _joined(self, name: str) -> str:
        return " ".join(self._words(name))
