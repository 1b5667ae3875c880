"""The terms going down the cascade, with everything that its stages have found so far."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from termcoder.dicts.arrays import MOST_WORDS, Vectors, Words
from termcoder.dicts.index.active import Index
from termcoder.matchers.reliability import Way

if TYPE_CHECKING:
    from termcoder.dicts.index.repair import Repair
    from termcoder.matchers.candidates import Candidates


class Mark(IntEnum):
    """How a candidate was found. The ensemble has learnt what each way is worth."""

    SAME_WORDS = 1  # an exact match that was not sure enough to settle
    HALF = 2  # an exact match of what stands outside or inside brackets
    TRIMMED = 4  # an exact match once modifiers are left out
    AFFIX_OF_TEXT = 8
    TEXT_IS_AFFIX = 16
    SAME_CORE = 32
    GRAMS = 64
    CONTEXT = 128
    NEIGHBOUR = 256
    PLUGIN = 512


class Answer(NamedTuple):
    term: int  # its number in the index
    confidence: float
    reason: str | None = None  # why a person must check it, however confident
    rivals: Sequence[tuple[int, float]] = ()
    way: Way | None = None  # by Way.SPELLING the text is the term, so its code stands as the dictionary gives it
    only_suggested: bool = False  # the text gets no code, but the term and its rivals are offered


class Encoded(NamedTuple):
    words: Words
    vectors: Vectors


class Batch:
    """What is derived from the texts is worked out when a stage first asks, for the rows that are then open."""

    def __init__(self, index: Index, texts: Sequence[str], lines: Sequence[str] | None = None) -> None:
        """`lines` holds the text around each term, without the term; it is empty where there is none."""
        self.index, self.texts, self.lines = index, texts, lines
        self.answers: list[Answer | None] = [None] * len(texts)
        self.ambiguous: list[int] = []  # settled for review, unless their line decides
        self.matched_whole: set[int] = set()  # rows that are a term, though not surely enough to settle
        # Matches that keep their code, but whose confidence and rivals are left to the ensemble, if there is one.
        self.held: dict[int, Answer] = {}
        self._open = list(range(len(texts)))
        self._proposed: list[tuple[int, int, int]] = []

    @property
    def open(self) -> list[int]:
        """The rows that no stage has settled."""
        answers = self.answers
        self._open = [row for row in self._open if answers[row] is None]
        return self._open

    def again(self, index: Index, rows: Sequence[int]) -> "Batch":
        """A new batch of some rows that were still open when `words` were made, which need not be made again."""
        batch = Batch(index, [self.texts[row] for row in rows])
        batch.norms, batch.words = (dict(enumerate(map(made.__getitem__, rows))) for made in (self.norms, self.words))
        return batch

    def settle(self, row: int, answer: Answer) -> None:
        self.answers[row] = answer

    def propose(self, row: int, term: int, mark: Mark = Mark.PLUGIN) -> None:
        """Pass a term on to the ensemble, which ranks all that has been proposed."""
        self._proposed.append((row, term, mark))

    def proposed(self, row: int) -> dict[int, int]:
        """The terms proposed for a row so far, with their marks."""
        if not self._proposed and "_candidates" not in vars(self):
            return {}
        terms, marks, counts = self.candidates
        return dict(zip(terms[row, : counts[row]].tolist(), marks[row].tolist(), strict=False))

    @cached_property
    def norms(self) -> dict[int, list[str]]:
        norms_of, texts = self.index.pack.norms, self.texts
        return {row: norms_of(texts[row]) for row in self.open}

    @cached_property
    def words(self) -> dict[int, list[str]]:
        words_of, norms = self.index.pack.words, self.norms
        return {row: words_of(norms[row]) for row in self.open}

    def words_of(self, row: int) -> list[str]:
        """Of any row: repaired if it got as far as near matching, and as typed if it was settled before."""
        if known := ("repaired" in vars(self) and self.repaired.get(row)) or self.words.get(row):
            return known
        return self.index.pack.words(self.index.pack.norms(self.texts[row]))

    @cached_property
    def repaired(self) -> dict[int, list[str]]:
        """`words`, with those that no term uses read as the known ones that they may stand for."""
        words_of = self.index.pack.words
        return self.words | {row: words_of(repair.norms) for row, repair in self._repairs.items()}

    @cached_property
    def guessed(self) -> frozenset[int]:
        """The rows with a word whose repair is uncertain."""
        return frozenset(row for row, repair in self._repairs.items() if not repair.sure)

    @property
    def respelt(self) -> list[int]:
        """The rows that were repaired, and surely."""
        return [row for row, repair in self._repairs.items() if repair.sure]

    @cached_property
    def _repairs(self) -> "dict[int, Repair]":
        repairer, norms = self.index.repairer, self.norms
        return {row: repair for row in self.open if (repair := repairer(norms[row]))}

    @cached_property
    def encoded(self) -> Encoded:
        """The `repaired` words as arrays, for near matching."""
        texts: list[Sequence[str]] = [()] * len(self.texts)
        words = self.repaired
        for row in self.open:
            distinct = words[row] if len(set(words[row])) == len(words[row]) else list(dict.fromkeys(words[row]))
            texts[row] = distinct[:MOST_WORDS]
        loader = self.index.loader
        encoded = loader.encoder.words(texts)
        return Encoded(encoded, loader.encoder.vectors(encoded, loader.embedding))

    @cached_property
    def line_words(self) -> dict[int, list[str]]:
        pack, lines = self.index.pack, self.lines
        rows = (*self.open, *self.ambiguous)
        return {row: list(dict.fromkeys(pack.words(pack.norms(lines[row])))) for row in rows} if lines else {}

    @cached_property
    def encoded_lines(self) -> Words:
        return self.index.loader.encoder.words([self.line_words.get(row, ()) for row in range(len(self.texts))])

    @property
    def candidates(self) -> "Candidates":
        if self._proposed:
            from termcoder.matchers.candidates import propose_all

            propose_all(self._candidates, np.array(self._proposed, np.int32))
            self._proposed.clear()
        return self._candidates

    @cached_property
    def _candidates(self) -> "Candidates":
        from termcoder.matchers.candidates import make_candidates  # loads numba, which an exact match does without

        return make_candidates(len(self.texts))
