"""Settle rows by looking up whole-term keys: the step that the exact, affix and sub-term stages share."""

from collections.abc import Sequence

import numpy as np

from termcoder.dicts.arrays import Origin, Trait
from termcoder.dicts.index.active import Index
from termcoder.dicts.index.layer import Hit
from termcoder.matchers.batch import Answer, Batch, Mark
from termcoder.matchers.reliability import DIGITS, Way, confidence

SEVERAL_CODES = "listed under several codes"
# A built-in match that is right less often goes on to the ensemble, which sees whether similar terms agree with it.
SURE = 0.92
_HELD = 0.65  # below this it is only one candidate among others, and the ensemble may overrule it
_RUNNER_UP_SHARE = 0.5  # of what a stated first choice leaves over
_MOST_PROPOSED = 6
_USER = Origin.USER.value


def settle_by_key(batch: Batch, rows: Sequence[int], keys: Sequence[int], way: Way, sure: float) -> None:
    """`keys[i]` belongs to `rows[i]`. A row that comes several times is settled by the first key that is sure."""
    if not rows:
        return
    index, answers, verbatim = batch.index, batch.answers, way == Way.SPELLING
    # Beside a large dictionary of the user's, whose conventions may differ, no built-in match is sure.
    spaced, bar = index.pack.spaced, 1 if sure and index.has_large_dictionary else sure
    is_trimmed, held = way == Way.TRIMMED, batch.held
    for at, hit in index.hits(keys).items():
        term, terms, is_agreed, origin, flags, _ = hit
        row = rows[at]
        if answers[row] is not None or row in held:
            continue
        chance = confidence(way, spaced, origin, flags)
        # The words that trimming leaves out may be what makes the text another term: COPD増悪 is not COPD.
        may_settle = is_agreed and not (is_trimmed and row in batch.matched_whole)
        if may_settle and (chance >= bar or origin == _USER):
            rivals = _runners_up(index, hit, chance) if verbatim and len(terms) > 1 else ()
            answers[row] = tuple.__new__(Answer, (term, chance, None, rivals, way, False))
        elif not is_agreed and (verbatim or not sure):
            settle_ambiguous(batch, row, _commonest_first(index, index.terms_of_hit(hit)), chance)
        else:
            batch.matched_whole.add(row)
            if may_settle and chance >= _HELD and bar < 1:
                batch.held[row] = Answer(term, chance, way=way)
            for candidate in index.terms_of_hit(hit)[:_MOST_PROPOSED]:
                batch.propose(row, candidate, Mark.TRIMMED if is_trimmed else Mark.SAME_WORDS)


def settle_ambiguous(batch: Batch, row: int, terms: list[int], chance: float) -> None:
    """Send a row to review with all of its terms, which share the confidence."""
    if model := batch.index.model:
        rows = model.counts.of(model.counts.labelled, np.array([batch.index.trait(term, Trait.CODE) for term in terms]))
        terms = [terms[at] for at in np.argsort(-rows, kind="stable")]
    first, *others = _one_for_each_code(batch.index, terms)
    share = round(chance / (1 + len(others)), DIGITS)
    batch.settle(row, Answer(first, share, SEVERAL_CODES, [(term, share) for term in others], Way.SPELLING))
    batch.ambiguous.append(row)


def _commonest_first(index: Index, terms: list[int]) -> list[int]:
    return sorted(terms, key=lambda term: (-index.trait(term, Trait.CODE_TERMS), index.term(term)[0].code or ""))


def _runners_up(index: Index, hit: Hit, chance: float) -> list[tuple[int, float]]:
    others = _one_for_each_code(index, index.terms_of_hit(hit))[1:]
    return [(term, round((1 - chance) * _RUNNER_UP_SHARE**place, DIGITS)) for place, term in enumerate(others, 1)]


def _one_for_each_code(index: Index, terms: list[int]) -> list[int]:
    by_code: dict[str | None, int] = {}
    for term in terms:
        by_code.setdefault(index.term(term)[0].code, term)
    return list(by_code.values())
