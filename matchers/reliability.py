"""How often each way of settling a term has proved right. training/fit.py fits the figures."""

import json
import math
from enum import IntEnum
from functools import cache
from pathlib import Path

from termcoder.dicts.arrays import Flag, Origin

FITTED = Path(__file__).with_name("reliability.json")
DIGITS = 3  # of a confidence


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
    script = "SPACED" if spaced else "UNSPACED"
    return [way.name, Origin(origin).name, script, *(flag.name for flag in Flag if flags & flag)]


@cache
def fitted_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(FITTED.read_bytes())
    return weights


@cache
def confidence(way: Way, spaced: bool, origin: int = Origin.LEXICON, flags: int = 0) -> float:
    log_odds = sum(fitted_weights()[clue] for clue in clues(way, spaced, origin, flags))
    return round(1 / (1 + math.exp(-log_odds)), DIGITS)
