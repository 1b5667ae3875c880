"""One compiled group of dictionaries, mapped from the cache."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import orjson

from termcoder.dicts.arrays import LayerArrays, Trait
from termcoder.dicts.model import CodeInfo

_ORIGIN, _FLAGS, _TRAITS = Trait.ORIGIN.value, Trait.FLAGS.value, len(Trait)


class Hit(NamedTuple):
    """What is listed under a key."""

    term: int  # the preferred one, in the numbering of the whole index
    terms: Sequence[int]  # all of them, in their layer's numbering
    is_agreed: bool  # whether they have one code, or a stated ranking
    origin: int
    flags: int
    rank: int  # of their dictionary


class Term(NamedTuple):
    text: str
    code: str | None  # None: never to be coded
    title: str | None
    assumed: list[str]
    facets: int  # those that it states and that its code system acts on
    source: int  # within its layer
    details: Mapping[str, str] | None
    reviewed: bool


class Layer:
    def __init__(self, arrays: LayerArrays, ranks: list[int], offset: int) -> None:
        """`ranks` places its sources among all the active ones, and `offset` its terms."""
        self.arrays, self.ranks, self.offset = arrays, ranks, offset
        self.keys, self.search = arrays.keys, arrays.search
        self.size = len(arrays.keys.sources)
        self.term_ranks = np.array(ranks, np.int8 if max(ranks) < 127 else np.int32)[arrays.keys.sources]
        self.active = np.ones(self.size, bool)  # false for a term that another layer overrides
        summary = orjson.loads(arrays.summary.data)
        self.abbreviations: dict[str, str] = summary["abbreviations"]
        self.doubts: dict[str, tuple[str, list[str]]] = summary.get("doubts", {})  # by term: why, and the rival codes
        self.counts: list[int] = summary["counts"]
        # A single number is several times as quick to get from a memoryview as from an array.
        self._traits, postings = self.search.traits.reshape(-1).data, self.keys.postings
        viewed = *postings.lookup, postings.starts, postings.terms, self.keys.agreed, self.term_ranks, self.active
        self._views = [array.data for array in viewed]
        self._data, self._starts = arrays.records.data.data, arrays.records.starts.data

    def term(self, number: int) -> Term:
        return tuple.__new__(Term, orjson.loads(self._data[self._starts[number] : self._starts[number + 1]]))

    def active_numbers(self) -> list[int]:
        """In the numbering of the whole index."""
        numbers: list[int] = (np.flatnonzero(self.active) + self.offset).tolist()
        return numbers

    def trait(self, number: int, trait: Trait) -> int:
        return self._traits[number * _TRAITS + trait]

    def hits(self, keys: Sequence[int]) -> Iterator[tuple[int, Hit]]:
        """The keys that it has an active term for, each with its place among them."""
        known, directory, starts, terms, agreed, ranks, active = self._views
        count, traits, offset = len(known), self._traits, self.offset
        for at, key in enumerate(keys if count else ()):
            slot = (key >> 32) * count >> 32
            position = bisect_left(known, key, directory[slot], end := directory[slot + 1])
            if position < end and known[position] == key:
                listed = terms[starts[position] : starts[position + 1]]
                if active[term := listed[0]]:
                    origin, flags = traits[term * _TRAITS + _ORIGIN], traits[term * _TRAITS + _FLAGS]
                    yield at, tuple.__new__(Hit, (term + offset, listed, agreed[position], origin, flags, ranks[term]))

    def find(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which of the keys this layer has, and their positions in its postings."""
        known = self.keys.postings.lookup.keys
        if not len(known):
            return np.empty(0, np.int64), np.empty(0, np.int64)
        positions = np.minimum(known.searchsorted(keys), len(known) - 1)
        found = (known[positions] == keys).nonzero()[0]
        return found, positions[found]

    def give_way_to(self, other: "Layer") -> None:
        """Deactivate the terms that a later dictionary in `other` spells the same way."""
        postings = other.keys.postings
        if other.size and max(other.ranks) > min(self.ranks):
            found, positions = other.find(self.keys.spellings)
            outranked = other.term_ranks[postings.terms[postings.starts[positions]]] > self.term_ranks[found]
            self.active[found[outranked]] = False

    @cached_property
    def codes(self) -> dict[str, CodeInfo]:
        return {code: CodeInfo(*info) for code, info in orjson.loads(self.arrays.codes.data).items()}

    @cached_property
    def vocabulary(self) -> dict[str, int]:
        counts: dict[str, int] = orjson.loads(self.arrays.vocabulary.data)
        return counts
