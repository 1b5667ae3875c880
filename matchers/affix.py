"""The prefix/suffix stage: a dictionary term begins or ends the text, or the text begins or ends a term."""

from collections.abc import Iterator

import numpy as np

from termcoder.base.kernel import kernel
from termcoder.dicts import keys
from termcoder.dicts.arrays import MOST_UNITS, Postings, Trait, Words
from termcoder.dicts.hashing import PREFIX, SUFFIX, WHOLE, find, mix, read_affixes, read_units
from termcoder.dicts.index.active import Index
from termcoder.matchers.batch import Batch, Mark
from termcoder.matchers.candidates import propose_best
from termcoder.matchers.lookup import SURE, settle_by_key
from termcoder.matchers.parameters import check_range
from termcoder.matchers.reliability import Way
from termcoder.matchers.search import Best, make_best, offer, settle_best

_MOST_TRIMMED = 4  # words, at each end


class Affix:
    def __init__(self, index: Index, *, first_hit: bool = False, candidates: int = 3, sure: float = SURE) -> None:
        """It settles when only modifiers are left over; with `first_hit`, whenever it finds anything.

        With no `candidates`, it proposes none.
        """
        if candidates or first_hit:
            check_range(2, 20, candidates=candidates)
        check_range(0.0, 1.0, sure=sure)
        self._index, self._first_hit, self._candidates, self._sure = index, first_hit, candidates, sure

    def match(self, batch: Batch) -> None:
        pack = self._index.pack
        if not self._first_hit:
            is_modifier, worded = pack.features.is_modifier, [(row, batch.words[row]) for row in batch.open]
            trimmed = [
                (row, trimming)
                for row, words in worded
                if words[1:] and (is_modifier(words[0]) or is_modifier(words[-1]))
                for trimming in self._trimmings(words)
            ]
            wordings = [keys.wording_key(pack, words) for _, words in trimmed]
            settle_by_key(batch, [row for row, _ in trimmed], wordings, Way.TRIMMED, self._sure)
        if not (batch.open and self._candidates):
            return
        rows, words = np.array(batch.open), batch.encoded.words
        inside = make_best(len(batch.texts), self._candidates)
        around = inside if self._first_hit else make_best(len(batch.texts), self._candidates - 1)
        scratch = np.empty((3, MOST_UNITS), np.uint64)
        for layer in reversed(self._index.layers):
            found = layer.search.affixes, layer.search.traits, layer.active, layer.offset
            _find_affixes(*found, words, rows, pack.spaced, scratch, inside, around)
        if self._first_hit:
            settle_best(batch, batch.open, inside, Way.BEST_AFFIX)
        else:
            propose_best(batch.candidates, rows, inside.terms, Mark.AFFIX_OF_TEXT.value)
            propose_best(batch.candidates, rows, around.terms, Mark.TEXT_IS_AFFIX.value)

    def _trimmings(self, words: list[str]) -> Iterator[list[str]]:
        """The words with ever more of the modifiers at their ends left out."""
        is_modifier, count = self._index.pack.features.is_modifier, len(words)
        head = tail = 0
        while head < min(count, _MOST_TRIMMED) and is_modifier(words[head]):
            head += 1
        while tail < min(count - head, _MOST_TRIMMED) and is_modifier(words[-1 - tail]):
            tail += 1
        for cut in range(1, min(head + tail + 1, count)):
            for start in range(max(0, cut - tail), min(head, cut) + 1):
                yield words[start : count - cut + start]


@kernel
def _find_affixes(
    affixes: Postings,
    traits: np.ndarray,
    active: np.ndarray,
    offset: int,
    words: Words,
    rows: np.ndarray,
    spaced: bool,
    scratch: np.ndarray,
    inside: Best,
    around: Best,
) -> None:
    for row in rows:
        count = read_units(words, row, spaced, scratch[0])
        read_affixes(scratch[0], count, scratch[1], scratch[2])
        letters = 0
        for word in words.ids[words.starts[row] : words.starts[row + 1]]:
            letters += words.letter_starts[word + 1] - words.letter_starts[word]
        # Suffixes first: the head of a term stands at its end, so they deserve to win a tie.
        for probe in range(2 * count + 1 if count else 0):
            length, from_start = min(probe // 2, count - 1), probe % 2
            is_inside = probe < 2 * count - 1
            kind = WHOLE if is_inside else PREFIX if from_start else SUFFIX
            position = find(affixes.lookup, mix(scratch[2 - from_start, length], kind))
            if position < 0:
                continue
            for term in affixes.terms[affixes.starts[position] : affixes.starts[position + 1]]:
                if active[term]:
                    # The OKPU paper's score: the inverse of the number of letters left unmatched.
                    score = np.float32(1 / max(abs(traits[term, Trait.LETTERS.value] - letters), 0.5))
                    offer(inside if is_inside else around, row, term + offset, score)
