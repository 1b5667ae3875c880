"""How often each way of settling a term has proved right. training/fit.py fits the figures."""

import json
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np

from termcoder.dicts.arrays import Flag, Origin

FITTED = Path(__file__).with_name("reliability.json")
DIGITS = 3  # of a confidence
_FLAGS = (Flag.UNSPECIFIED, Flag.OTHER, Flag.SYMPTOM, Flag.DEFAULTED, Flag.CONFIRMED, Flag.DISPUTED, Flag.TITLED)
_FLAG_VALUES = 2 * max(Flag)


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
    script = "SPACED" if spaced else "UNSPACED"
    return [way.name, Origin(origin).name, script, *(flag.name for flag in _FLAGS if flags & flag)]


@cache
def table(way: Way, spaced: bool) -> np.ndarray:
    weights = json.loads(FITTED.read_bytes())
    by_origin = np.array([sum(weights[clue] for clue in clues(way, spaced, origin, 0)) for origin in Origin])
    log_odds = np.repeat(by_origin[:, None], _FLAG_VALUES, axis=1)
    for flag in _FLAGS:
        applies = [flag.name in clues(way, spaced, origin, flag) for origin in Origin]
        log_odds += np.outer(applies, np.arange(_FLAG_VALUES) & flag > 0) * weights[flag.name]
    return np.round(1 / (1 + np.exp(-log_odds)), DIGITS)


def confidences(way: Way, spaced: bool, origins: np.ndarray | int, flags: np.ndarray | int) -> np.ndarray:
    return np.asarray(table(way, spaced)[origins, flags])
