"""Compare whole sentences with the dictionaries' descriptions of conditions, by importance and by embedding."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from termcoder.base.kernel import kernel
from termcoder.dicts.arrays import UNIT_LENGTH, Words, starts_of
from termcoder.dicts.index.active import Index
from termcoder.lang.features import ABSENT, CACHED_WORDS
from termcoder.lang.mentions import MentionRules
from termcoder.matchers.search import Best, make_best, offer
from termcoder.tagging.topic.descriptions import (
    Described,
    Description,
    Feature,
    Postings,
    compile_descriptions,
    descriptions_in,
    encoded,
    feature_numbers,
    features_of,
    kept,
)

GUESSES = 3
COSINE_WEIGHT = 3.0
LEAST_IMPORTANCE = 1.3  # 1 is one word that only one description has
_SHORTLIST = 12


class Guess(NamedTuple):
    description: Description
    importance: float  # the summed rarity of the words and pairs that it shares with a sentence
    cosine: float
    shared: float  # how many those are


class Likeness(NamedTuple):
    """Of one sentence."""

    importances: Sequence[float]  # of each description
    guesses: list[Guess]  # the best first


class Hallmarks:
    def __init__(self, index: Index, rules: MentionRules) -> None:
        self._index, self._pack, self._fillers = index, index.pack, rules.fillers
        self.descriptions = descriptions_in(index)
        self._categories = [index.system.category(description.code) for description in self.descriptions]
        self.of_category: dict[str, list[int]] = {}
        for number, category in enumerate(self._categories):
            self.of_category.setdefault(category, []).append(number)
        self.categories_with = lru_cache(CACHED_WORDS)(self._categories_with)

    def compare(self, sentences: Sequence[list[str]]) -> list[Likeness | None]:
        """`sentences` holds norms. One that has no words to compare gets None."""
        likenesses: list[Likeness | None] = [None] * len(sentences)
        texts = {row: words for row, norms in enumerate(sentences) if norms and (words := self._words(norms))}
        if texts:
            for row, likeness in zip(texts, self._likenesses([*texts.values()]), strict=True):
                likenesses[row] = likeness
        return likenesses

    def _likenesses(self, texts: list[list[str]]) -> list[Likeness]:
        number_of = self._numbers.get
        features = [sorted({*map(number_of, features_of(words))} - {None}) for words in texts]  # type: ignore[type-var]
        flat = np.fromiter(chain.from_iterable(features), np.int32)
        starts = starts_of(np.fromiter(map(len, features), np.int32, len(features)))
        importances = np.zeros((len(texts), len(self.descriptions)), np.float32)
        best, shared = make_best(len(texts), _SHORTLIST), np.zeros((len(texts), _SHORTLIST), np.float32)
        counts = np.empty(len(self.descriptions), np.float32)
        _weigh(flat, starts, self._described.postings, counts, importances, best, shared)
        likenesses = [Likeness(row.data, []) for row in importances]
        if rows := np.flatnonzero(best.terms[:, 0] >= 0).tolist():
            shortlists, vectors = best.terms[rows], self._embed(encoded(self._index, [texts[row] for row in rows]))
            cosines = np.einsum("rsd,rd->rs", self._vectors[shortlists], vectors, dtype=np.int32) / UNIT_LENGTH**2
            order = np.argsort(-best.scores[rows] - COSINE_WEIGHT * cosines, axis=1, kind="stable")[:, :GUESSES, None]
            table = np.take_along_axis(np.dstack([shortlists, best.scores[rows], cosines, shared[rows]]), order, 1)
            for row, guesses in zip(rows, table.tolist(), strict=True):
                likenesses[row].guesses.extend(Guess(self.descriptions[int(n)], *of) for n, *of in guesses if n >= 0)
        return likenesses

    def _categories_with(self, norms: tuple[str, ...]) -> set[str]:
        """Those with a description that holds this name."""
        words, (starts, descriptions, _, _) = self._words([*norms]), self._described.postings
        numbers = [self._numbers.get(feature) for feature in (pairwise(words) if words[1:] else words)]
        having = [{*descriptions[starts[n] : starts[n + 1]].tolist()} for n in numbers if n is not None]
        is_held = having and len(having) == len(numbers)
        return {self._categories[number] for number in set.intersection(*having)} if is_held else set()

    def _words(self, norms: list[str]) -> list[str]:
        fillers = self._fillers
        return [word for word in self._pack.words(norms) if word not in fillers and word[0] != ABSENT]

    def _embed(self, words: Words) -> np.ndarray:
        loader = self._index.loader
        return loader.encoder.vectors(words, loader.embedding).texts

    @cached_property
    def _described(self) -> Described:
        def build() -> Described:
            texts = [self._words(self._pack.norms(description.text)) for description in self.descriptions]
            return compile_descriptions(self._index, texts)

        return kept(self._index, self.descriptions, [], Described, build)

    @cached_property
    def _numbers(self) -> dict[Feature, int]:
        return feature_numbers(self._described)

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self._embed(self._described.words)


@kernel
def _weigh(
    features: np.ndarray,
    starts: np.ndarray,
    postings: Postings,
    counts: np.ndarray,
    importances: np.ndarray,
    best: Best,
    shared: np.ndarray,
) -> None:
    for row in range(len(starts) - 1):
        for number in range(len(counts)):
            counts[number] = 0
        for feature in features[starts[row] : starts[row + 1]]:
            for number in postings.descriptions[postings.starts[feature] : postings.starts[feature + 1]]:
                importances[row, number] += postings.weights[feature] * postings.scales[number]
                counts[number] += 1
        for number in range(len(counts)):
            if importances[row, number] > LEAST_IMPORTANCE and counts[number] > 1:
                offer(best, row, number, importances[row, number])
        for place in range(shared.shape[1]):
            shared[row, place] = counts[best.terms[row, place]]
