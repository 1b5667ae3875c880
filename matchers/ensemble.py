"""The last stage: rank all the candidates gathered, and the text's nearest neighbours, by embedding and importance."""

import numpy as np

from termcoder.dicts.index import Index
from termcoder.lang.features import LINK_WORD
from termcoder.matchers.batch import MOST_CANDIDATES, Answer, Batch, Encoded, Mark
from termcoder.matchers.clues import COLUMNS, GUARDS, REASONS, Evidence, Guard, masks_of
from termcoder.matchers.evidence import gather
from termcoder.matchers.neighbours import neighbours
from termcoder.matchers.priors import add_priors
from termcoder.matchers.ranker import HIDDEN, compare_rivals, fitted_network, rank_codes, score
from termcoder.matchers.search import make_best, propose_best, retrieve

GUESSED_WORD = "a word is unknown, and its meaning was guessed"
OTHER_CATEGORY = "another category is plausible too"
_CODES_KEPT = 8
_REASON_OF = [next((why for guard, why in REASONS.items() if guards & guard), None) for guards in range(2 * max(Guard))]


class Ensemble:
    def __init__(
        self,
        index: Index,
        *,
        neighbours: int = 12,
        probes: int = 6,
        grams: int = 4,
        plausible: float = 0.05,
        sure_category: float = 0.8,
    ) -> None:
        """A text gets no code when the chance of its best category is below `plausible`."""
        self._index, self._neighbours, self._probes, self._grams = index, neighbours, probes, grams
        self._plausible, self._sure_category = plausible, sure_category
        self._masks = masks_of(index.pack.features)
        has_hierarchy = index.system.category("A00.0") != "A00.0"
        self._setting = np.array([index.pack.spaced, np.log1p(index.size), has_hierarchy], np.float32)
        self._no_lines = index.loader.encoder.words([])

    def match(self, batch: Batch) -> None:
        encoded = batch.encoded
        rows = [row for row in batch.open if batch.words[row]]
        if not rows:
            return
        evidence = self.weigh(batch, np.array(rows))
        scores = np.empty(len(evidence.clues), np.float32)
        score(evidence.clues, fitted_network(), np.empty(HIDDEN, np.float32), scores)
        if self._index.model:
            add_priors(self._index.model, evidence, scores)
        best, categories = make_best(len(encoded.vectors.texts), _CODES_KEPT), np.zeros(len(batch.texts), np.float32)
        rank_codes(evidence, np.array(rows), scores, best, categories)

        plausible = np.flatnonzero((categories >= self._plausible) & (best.terms[:, 0] >= 0))
        lines = best.terms[plausible]
        places = np.maximum(lines - evidence.starts[plausible, None], 0)
        columns = (
            plausible,
            batch.candidates.terms[plausible[:, None], places],
            best.scores[plausible],
            (lines >= 0).sum(axis=1),
            evidence.facts[lines[:, 0], GUARDS],
            categories[plausible] < self._sure_category,
        )
        for row, terms, chances, count, guards, is_unsure in zip(*(column.tolist() for column in columns), strict=True):
            if LINK_WORD in batch.words[row] and self._swaps_cause(batch.words[row], terms[0]):
                guards |= Guard.CONTRADICTS
            reason = _REASON_OF[guards] or (
                GUESSED_WORD if row in batch.guessed else OTHER_CATEGORY if is_unsure else None
            )
            batch.settle(
                row, Answer(terms[0], chances[0], reason, list(zip(terms[1:count], chances[1:], strict=False)))
            )

    def weigh(self, batch: Batch, rows: np.ndarray) -> Evidence:
        """Add the ensemble's own candidates, and work out the clues of them all."""
        texts, candidates = batch.encoded, batch.candidates
        propose_best(candidates, rows, neighbours(batch, rows, self._neighbours, self._probes), Mark.NEIGHBOUR.value)
        if self._grams:
            propose_best(candidates, rows, retrieve(batch, texts.words, rows, self._grams, 600).terms, Mark.GRAMS.value)

        starts = np.zeros(len(batch.texts) + 1, np.int64)
        starts[rows + 1] = candidates.counts[rows]
        starts = starts.cumsum()
        evidence = Evidence(starts, np.empty((starts[-1], COLUMNS), np.float32), np.empty((starts[-1], 3), np.int32))
        lines = batch.encoded_lines.words if batch.lines else self._no_lines
        for layer in self._index.layers:
            search = layer.search
            terms = Encoded(search.words, search.vectors), search.traits, search.code_vectors, layer.offset
            gather(*terms, texts, lines, rows, candidates, self._masks, self._index.pack.spaced, evidence)
        guessed = np.zeros(len(batch.texts), np.float32)
        guessed[list(batch.guessed)] = 1
        compare_rivals(evidence, rows, texts, guessed, self._setting, np.empty(MOST_CANDIDATES, np.float32))
        return evidence

    def _swaps_cause(self, words: list[str], term: int) -> bool:
        """Whether the text gives as the cause what the term gives as the effect."""
        pack = self._index.pack
        listed = pack.words(pack.norms(self._index.term(term)[0].text))
        if LINK_WORD not in listed:
            return False
        cause, cut = set(words[words.index(LINK_WORD) + 1 :]), listed.index(LINK_WORD)
        return len(cause & set(listed[:cut])) > len(cause & set(listed[cut:]))
