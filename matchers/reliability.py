"""How often each way of settling a term has proved right. training/fit.py fits the figures."""

import json
import math
from enum import IntEnum
from functools import cache
from pathlib import Path

from termcoder.base.errors import TermcoderError
from termcoder.dicts.arrays import Flag, Origin

FITTED = Path(__file__).with_name("reliability.json")
ACCEPTED_FROM = 0.77  # the confidence at which an answer that no guard objects to may go unreviewed
DIGITS = 3  # of a confidence
GUESSED_WORD = "a word is unknown, and its meaning was guessed"


class Way(IntEnum):
    SPELLING = 0
    WORDING = 1
    ORDER = 2
    SOUND = 3
    TRIMMED = 4
    # The published presets take a stage's best candidate, however poor.
    BEST_AFFIX = 5
    BEST_SUBTERM = 6
    BEST_CONTEXT = 7
    BEST_FAN = 8


NAMES = (*Way.__members__, *Origin.__members__, *Flag.__members__)  # of the weights
SCRIPTS = {True: "spaced", False: "unspaced"}  # each kind of script has weights of its own


def clues(way: Way, spaced: bool, origin: int, flags: int) -> list[str]:
    """The names of the weights that add up to a match's log odds."""
    if way >= Way.BEST_AFFIX:
        return [way.name]
    if origin == Origin.USER:  # a user's dictionary defines what is right, so only the way of matching can be wrong
        return [way.name, Origin.USER.name]
    if way == Way.TRIMMED and spaced:  # the labelled rows have too few to tell it from any other rewording
        way = Way.WORDING
    if flags & Flag.IS_TITLE:
        return [way.name, Flag.IS_TITLE.name]
    return [way.name, Origin(origin).name, *(flag.name for flag in Flag if flags & flag)]


def log_odds(chance: float, edge: float = 1e-4) -> float:
    """A chance is taken to be at least `edge` away from 0 and 1."""
    chance = min(max(chance, edge), 1 - edge)
    return math.log(chance / (1 - chance))


def chance_of(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


@cache
def fitted_weights(spaced: bool) -> dict[str, float]:
    weights: dict[str, float] = json.loads(FITTED.read_bytes()).get(SCRIPTS[spaced], {})
    if misfits := ", ".join(sorted(weights.keys() ^ set(NAMES))):
        raise TermcoderError(f"{FITTED} and the code differ in {misfits}; refit it with training/fit.py")
    return weights


@cache
def confidence(way: Way, spaced: bool, origin: int = Origin.LEXICON, flags: int = 0) -> float:
    return round(chance_of(sum(fitted_weights(spaced)[clue] for clue in clues(way, spaced, origin, flags))), DIGITS)
