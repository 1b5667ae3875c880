"""Choose the main code: a softmax over the options and "none of these", then a calibration of the winner's share."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from math import exp
from operator import attrgetter, itemgetter, mul
from pathlib import Path
from typing import NamedTuple

from termcoder.calibration import UNSURE
from termcoder.matchers.reliability import chance_of, log_odds
from termcoder.result import Candidate, Result
from termcoder.tagging.cases.differential import STAGE as PRESENTATION
from termcoder.tagging.topic.guesses import HALLMARKS
from termcoder.tagging.topic.options import (
    BACKGROUND,
    EDGE,
    IN_A_FACT,
    IN_A_QUESTION,
    NORMAL_SCIENCE,
    PROCEDURE,
    SCIENCE,
    VAGUE,
    WEAK_IN_SCIENCE,
    Option,
    is_own,
)
from termcoder.tagging.topic.structure import Clues

FITTED = Path(__file__).with_name("weights.json")
SURE_TOPIC = 0.85  # the confidence at which a main code may go unreviewed
SURE_AMONG_DISEASES = 0.92  # the same for a fact that names several, where readers often disagree
PLAUSIBLE_GUESS = 0.4  # the confidence that a condition needs if the text does not name it
PLAUSIBLE_TOPIC = 0.5  # the chance, in a sentence of normal science, that it is about any of its options
EQUAL_SHARE = 0.7  # of the main code's share, for another disease to be as much the topic

NOT_OWN = "every condition in the text is denied or is a relative's"
OTHER_CONDITION = "the text may be about another condition"
EQUALLY = "the text is as much about another condition"
IS_BACKGROUND = "the condition is the patient's past history, and may not be what the case is about"
IS_ASKED = "the text is a case to solve, whose answer may be another condition"
MAY_BE_NORMAL = "the text may be about normal structure or function"

_GUESSES = (HALLMARKS, PRESENTATION)
_MUCH_SCIENCE = 1.0  # two more words of normal science than of illness
_NEVER = 60.0  # outweighs any other clues
_LEAST_CANDIDATE = 0.02  # for a guess; every mention is a candidate
_HIGHEST_SCORE = 30.0
# The winner's clues that bear on its confidence, by their names there.
_OF_THE_WINNER = {"mention": "confidence"} | {
    name: name for name in ("symptom", "guess", "case", VAGUE, "described", SCIENCE, IN_A_FACT, "congenital")
}


class Weights(NamedTuple):
    """By the name of each clue. training/fit_tagger.py fits them."""

    choice: Mapping[str, float]
    confidence: Mapping[str, float]


class Ranked(NamedTuple):
    share: float  # of the softmax, summed over the options with its code
    option: Option  # the best of them


@cache
def fitted_weights() -> Weights:
    return Weights(**json.loads(FITTED.read_bytes()))


def rank(options: list[Option], weights: Mapping[str, float]) -> list[Ranked]:
    """One for each code, the likeliest first."""
    odds = [exp(min(_score(option.clues, weights), _HIGHEST_SCORE)) for option in options]
    total = 1 + sum(odds)
    if len(options) == 1:
        return [Ranked(odds[0] / total, options[0])]
    by_code: dict[str | None, Ranked] = {}
    for at in sorted(range(len(options)), key=odds.__getitem__, reverse=True):
        share, option = by_code.get(options[at].result.code) or (0.0, options[at])
        by_code[option.result.code] = Ranked(share + odds[at] / total, option)
    # A fact says the same of each disease in a list, so they must not split their vote against a lone rival.
    lists: defaultdict[int | None, float] = defaultdict(float)
    for share, (_, clues, listed) in by_code.values():
        if IN_A_FACT in clues:
            lists[listed] += share
    ranked = sorted(by_code.values(), key=itemgetter(0), reverse=True)
    if lists:
        ranked.sort(key=lambda each: -lists[each.option.listed] if IN_A_FACT in each.option.clues else -each.share)
    return ranked


def confidence_clues(ranked: list[Ranked]) -> Clues:
    """Several of a text's codes can be right at once, so a share is not yet a chance."""
    share, option = ranked[0]
    clues = {"bias": 1, "share": log_odds(share, EDGE), "any": log_odds(sum([share for share, _ in ranked]), EDGE)}
    for name, of_option in _OF_THE_WINNER.items():
        clues[name] = option.clues.get(of_option, 0)
    return clues


def choose(blank: Result, options: list[Option], weights: Weights, top: int) -> Result:
    """`blank` holds the text and its mentions, and is the answer when no option is plausible."""
    if not options:
        return blank
    ranked = rank(options, weights.choice)
    confidence = chance_of(_score(confidence_clues(ranked), weights.confidence))
    share, (main, clues, _) = ranked[0]
    if main.stage in _GUESSES and confidence < PLAUSIBLE_GUESS:
        return choose(blank, [option for option in options if option.result.stage != main.stage], weights, top)
    if main.differential:
        return main._replace(mentions=blank.mentions)
    if WEAK_IN_SCIENCE in clues and sum([share for share, _ in ranked]) < PLAUSIBLE_TOPIC:
        return blank._replace(reason=NORMAL_SCIENCE)

    is_decided = main.confidence is None and len(ranked) == 1  # by a person
    scale = min((1 - confidence) / max(1 - share, 1e-9), confidence / max([share for share, _ in ranked]))
    candidates = _candidates(ranked, scale)
    equals = [candidates[code] for code in _equals(ranked) if code in candidates]
    reason = _reason(
        ranked, bool(equals), is_decided or confidence >= (SURE_AMONG_DISEASES if _has_rival(ranked) else SURE_TOPIC)
    )
    for code, title, chance in main.candidates:
        if code not in candidates:
            candidates[code] = Candidate(code, title, round(chance * share * scale, 4))
    return main._replace(
        text=blank.text,
        confidence=None if is_decided else round(confidence, 4),
        status="review" if reason else "accepted",
        candidates=tuple(sorted(candidates.values(), key=attrgetter("confidence"), reverse=True)[:top]),
        reason=reason,
        mentions=blank.mentions,
        start=None,
        end=None,
        also_about=tuple(equals) or None,
    )


def _candidates(ranked: list[Ranked], scale: float) -> dict[str, Candidate]:
    """A candidate has no modifiers, so a denied one stands only under a denied main code."""
    own = is_own(ranked[0].option.result)
    return {
        rival.code: Candidate(rival.code, rival.title, round(share * scale, 4))
        for share, (rival, _, _) in ranked[1:]
        if rival.code and is_own(rival) == own and (rival.stage not in _GUESSES or share >= _LEAST_CANDIDATE)
    }


def _has_rival(ranked: list[Ranked]) -> bool:
    return any(IN_A_FACT in option.clues for _, option in ranked[1:])


def _equals(ranked: list[Ranked]) -> list[str]:
    """The diseases that a fact says the same of as its main one, or that it gives as much weight."""
    share, main = ranked[0]
    if IN_A_FACT not in main.clues or not is_own(main.result):
        return []
    return [
        rival.result.code or ""
        for its_share, rival in ranked[1:]
        if IN_A_FACT in rival.clues and (rival.listed == main.listed or its_share >= EQUAL_SHARE * share)
    ]


def _reason(ranked: list[Ranked], has_equals: bool, is_sure: bool) -> str | None:
    """Why the main code needs review, if it does."""
    main, clues, _ = ranked[0].option
    if not is_own(main):
        return NOT_OWN
    if main.stage in _GUESSES:
        return main.reason
    if BACKGROUND in clues:
        return IS_BACKGROUND
    if IN_A_QUESTION in clues:
        return IS_ASKED
    if main.status != "accepted":
        return main.reason or UNSURE
    if clues.get(SCIENCE, 0) > _MUCH_SCIENCE:
        return MAY_BE_NORMAL
    if has_equals:
        return EQUALLY
    return None if is_sure else OTHER_CONDITION if ranked[1:] else UNSURE


def _score(clues: Clues, weights: Mapping[str, float]) -> float:
    return sum(map(mul, map(weights.get, clues, repeat(0)), clues.values())) - _NEVER * (PROCEDURE in clues)
