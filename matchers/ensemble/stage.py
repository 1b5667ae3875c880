"""The last stage: rank all the candidates gathered, and the text's nearest neighbours, by embedding and importance."""

import numpy as np
from numpy.typing import ArrayLike

from termcoder.dicts.arrays import MOST_CLUSTERS, Trait
from termcoder.dicts.embedding.encoder import WordReader
from termcoder.dicts.index.active import Index
from termcoder.matchers.batch import Answer, Batch, Encoded, Mark
from termcoder.matchers.candidates import MOST_CANDIDATES, propose_best
from termcoder.matchers.ensemble.clues import COLUMNS, FACTS, GUARDS, REASONS, Clue, Evidence, Guard
from termcoder.matchers.ensemble.evidence import gather
from termcoder.matchers.ensemble.guards import masks_of
from termcoder.matchers.ensemble.neighbours import neighbours
from termcoder.matchers.ensemble.priors import add_priors
from termcoder.matchers.ensemble.ranker import compare_rivals, condition_clues, rank, scores_of
from termcoder.matchers.ensemble.weights import fitted_networks
from termcoder.matchers.parameters import check_range
from termcoder.matchers.reliability import DIGITS, GUESSED_WORD
from termcoder.matchers.search import retrieve

OTHER_CATEGORY = "another category is plausible too"
OTHER_CODE = "similar terms have another code"
MAYBE_NO_CONDITION = "the text may name no condition"
_POSTINGS = 600
_MOST_CONFIDENT = 0.99  # no near match is certain
_TOO_ORDINARY = 0.3  # a share of words that no term uses: "PVC pipe" is no arrhythmia
_LEAST_RUNNER_UP = 0.002  # as a share of the winner's chance
# The second network's log odds that a text is a condition. Above 0 it gets a code; between these, only suggestions.
_PLAINLY_NO_CONDITION = -3.5
_REASON_OF = [next((why for guard, why in REASONS.items() if guards & guard), None) for guards in range(2 * max(Guard))]


class Ensemble:
    def __init__(
        self, index: Index, *, neighbours: int = 14, probes: int = 5, grams: int = 4, sure_category: float = 0.87
    ) -> None:
        """It adds `neighbours` candidates from the nearest `probes` clusters, and `grams` more by TF-IDF."""
        check_range(1, MOST_CANDIDATES, neighbours=neighbours)
        check_range(0, MOST_CANDIDATES, grams=grams)
        check_range(1, MOST_CLUSTERS, probes=probes)
        check_range(0.0, 1.0, sure_category=sure_category)
        self._index, self._neighbours, self._probes, self._grams = index, neighbours, probes, grams
        self._sure_category = sure_category
        # A pack without lemmas retrieves by runs of letters, and a word has many of those.
        self._postings = _POSTINGS * (8 if index.pack.spaced and index.pack.retrieval_letters else 1)
        self._masks = masks_of(index.pack.features)
        self._readers = {layer.offset: WordReader(layer.search.words) for layer in index.layers}
        self._no_lines = index.loader.encoder.words([])

    def match(self, batch: Batch) -> None:
        rows, evidence = self.weigh(batch)
        networks = fitted_networks()
        scores = scores_of(evidence.clues, networks.ranking)
        if self._index.model:
            add_priors(self._index.model, evidence, scores)
        best, categories = rank(evidence, rows, scores)

        ranked = (best.terms[:, 0] >= 0).nonzero()[0]
        clues = condition_clues(evidence, best.terms[ranked, 0], categories[ranked])
        condition_odds = scores_of(clues, networks.condition)
        condition_odds[[row in batch.matched_whole for row in rows[ranked].tolist()]] = np.inf  # a term is a condition
        may_be_condition = condition_odds > _PLAINLY_NO_CONDITION
        kept = ranked[may_be_condition]
        rows, lines, chances = rows[kept], best.terms[kept], best.scores[kept]
        columns = (
            rows,
            batch.candidates.terms[rows[:, None], np.maximum(lines - evidence.starts[rows, None], 0)],
            chances.clip(10.0**-DIGITS, _MOST_CONFIDENT).astype(float).round(DIGITS),
            (chances > _LEAST_RUNNER_UP * chances[:, :1]).sum(axis=1),
            condition_odds[may_be_condition] > 0,
            evidence.facts[lines[:, 0], GUARDS],
            evidence.clues[lines[:, 0], Clue.ORDINARY_WORDS] >= _TOO_ORDINARY,
            categories[kept] < self._sure_category,
        )
        lists = (column.tolist() for column in columns)
        for row, terms, chances, count, is_condition, guards, is_ordinary, is_unsure in zip(*lists, strict=True):
            rivals = list(zip(terms[1:count], chances[1:count], strict=True))
            if held := batch.held.get(row):
                batch.settle(row, self._reviewed(held, [(terms[0], chances[0]), *rivals], is_unsure))
                continue
            if not is_condition:
                batch.settle(row, Answer(terms[0], chances[0], MAYBE_NO_CONDITION, rivals, only_suggested=True))
                continue
            doubt = GUESSED_WORD if is_ordinary or row in batch.guessed else OTHER_CATEGORY if is_unsure else None
            guards = guards or self._late_guards(batch.repaired[row], terms[0], bool(doubt))
            batch.settle(row, Answer(terms[0], chances[0], _REASON_OF[guards] or doubt, rivals))

    def weigh(self, batch: Batch) -> tuple[np.ndarray, Evidence]:
        """Add the ensemble's own candidates to the open rows that have words, and work out the clues of them all."""
        texts, candidates, words = batch.encoded, batch.candidates, batch.repaired
        listed = [row for row in batch.open if words[row]]
        rows = np.array(listed, np.int64)
        propose_best(candidates, rows, neighbours(batch, rows, self._neighbours, self._probes), Mark.NEIGHBOUR.value)
        if self._grams:
            propose_best(
                candidates,
                rows,
                retrieve(batch, texts.words, rows, self._grams, self._postings).terms,
                Mark.GRAMS.value,
            )

        starts = np.zeros(len(batch.texts) + 1, np.int64)
        starts[rows + 1] = candidates.counts[rows]
        starts = starts.cumsum()
        evidence = Evidence(
            starts, np.zeros((starts[-1], COLUMNS), np.float32), np.empty((starts[-1], len(FACTS)), np.int32)
        )
        lines = batch.encoded_lines if batch.lines else self._no_lines
        for layer in self._index.layers:
            search = layer.search
            terms = Encoded(search.words, search.vectors), search.traits, search.code_vectors, layer.offset
            gather(*terms, texts, lines, rows, candidates, self._masks, self._index.pack.spaced, evidence)
        of_texts = self._text_clues(batch, listed)
        values = np.empty((len(listed), len(of_texts)), np.float32)
        for at, value in enumerate(of_texts.values()):
            values[:, at] = value
        compare_rivals(evidence, rows, texts, np.array([*of_texts]), values, np.empty(MOST_CANDIDATES, np.float32))
        return rows, evidence

    def _text_clues(self, batch: Batch, rows: list[int]) -> dict[Clue, ArrayLike]:
        """The clues that a text's candidates share: a value for each row, or one for all."""
        index, guessed, norms = self._index, batch.guessed, [batch.norms[row] for row in rows]
        foreign, ordinary, rarest = np.array([*map(index.repairer.familiarity, norms)]).reshape(-1, 3).T
        return {
            Clue.GUESSED: [row in guessed for row in rows],
            Clue.FOREIGN_WORDS: foreign,
            Clue.ORDINARY_WORDS: ordinary,
            Clue.RAREST_WORD: rarest,
            Clue.SMALL_WORDS: [len(index.pack.stop_words.intersection(each)) for each in norms],
            Clue.SPACED: index.pack.spaced,
            Clue.DICTIONARY_SIZE: np.log1p(index.size),
            Clue.HAS_HIERARCHY: index.system.has_hierarchy,
        }

    def _reviewed(self, held: Answer, ranked: list[tuple[int, float]], is_unsure: bool) -> Answer:
        """A whole-term match, with the chance that the ranker gives its code."""
        trait, (first, chance) = self._index.trait, ranked[0]
        code = trait(held.term, Trait.CODE)
        if first == held.term or trait(first, Trait.CODE) == code:
            return Answer(held.term, chance, OTHER_CATEGORY if is_unsure else None, ranked[1:], held.way)
        # The dictionary and the ranker disagree, and each counts for half.
        rivals = [(term, chance) for term, chance in ranked if trait(term, Trait.CODE) != code]
        own = sum(chance for term, chance in ranked if (term, chance) not in rivals)
        confidence = round((held.confidence + own) / 2, DIGITS)
        rivals = [(term, min(round(chance / 2, DIGITS) or chance, confidence)) for term, chance in rivals]
        return Answer(held.term, confidence, OTHER_CODE, rivals, held.way)

    def _late_guards(self, words: list[str], term: int, is_doubted: bool) -> int:
        """Those that only the pack can apply, which are too slow for any candidate but the winner."""
        pack = self._index.pack
        if pack.features.order_matters(words) and pack.features.swaps(words, self._words_of(term)):
            return Guard.CONTRADICTS
        return Guard.ONE_SIDED if not is_doubted and pack.lacks_deciding_word(words, self._words_of(term)) else 0

    def _words_of(self, term: int) -> list[str]:
        layer = self._index.layer_of(term)
        return self._readers[layer.offset].words_of(term - layer.offset)
