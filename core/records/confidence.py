"""The chance that a whole reported code is right. training/fit_records.py fits the weights."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from math import log1p
from pathlib import Path

from termcoder.dicts.systems import CodeSystem
from termcoder.matchers import reliability
from termcoder.records.condition import STATED, Condition
from termcoder.records.details.choosing import is_exact

FITTED = Path(__file__).with_name("weights.json")
_EDGE = 0.02  # keeps a confidence's log odds finite
_REMEMBERED = 1 << 11


@cache
def fitted_weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads(FITTED.read_bytes())
    return weights


def clues_of(condition: Condition, system: CodeSystem, is_note: bool) -> dict[str, float]:
    """Those that are left out are 0."""
    option, code, is_stated = condition.option, condition.code, condition.rule == STATED
    clues = {"bias": 1, "reading": _log_odds(option.confidence), option.source: 1, system.kind(code) or "disease": 1}
    if not is_exact(option):
        clues["inexact"] = 1
    if condition.unexplained:
        clues["unexplained"] = log1p(condition.unexplained)
    if not is_stated:
        clues["by a rule"] = 1
    elif code != option.code and code != system.default(option.code):
        clues["walked"] = 1
    if condition.statement.is_prose:
        clues |= {"prose": 1, "one word of prose": " " not in condition.words}
    if condition.link is not None:
        clues["one word of several"] = " " not in condition.words.strip()
    if is_stated and "historical" in condition.modifiers:
        clues["historical"] = 1
    if condition.doubt is not None:
        clues["doubted"] = 1
    if is_note:
        clues |= {"note": 1, "unspecified in a note": system.is_unspecified(code)}
    if system.rules.asks.all(code):
        clues["asks for more"] = 1
    return clues | condition.clues if condition.clues else clues


def chance_of(clues: Mapping[str, float], weights: Mapping[str, float]) -> float:
    odds = 0.0
    for name, value in clues.items():
        odds += weights.get(name, 0.0) * value
    return _rounded_chance(odds)


# Confidences have few digits, so the same ones come again and again.
@lru_cache(maxsize=_REMEMBERED)
def _log_odds(confidence: float) -> float:
    return reliability.log_odds(confidence, _EDGE)


@lru_cache(maxsize=_REMEMBERED)
def _rounded_chance(odds: float) -> float:
    return round(reliability.chance_of(odds), reliability.DIGITS)
