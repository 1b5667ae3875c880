"""Code systems: which codes exist, how they nest, and the conventions for choosing among them."""

import re
from collections.abc import Mapping
from functools import cache

from termcoder.dicts.model import CodeInfo
from termcoder.dicts.systems.base import CodeSystem
from termcoder.dicts.systems.icd import Icd10, Icd10Pcs
from termcoder.dicts.systems.icd10cm import Icd10Cm

__all__ = ["CodeSystem", "load_system", "system_for"]

_SYSTEMS: dict[str, type[CodeSystem]] = {"icd10cm": Icd10Cm, "icd10": Icd10, "icd10pcs": Icd10Pcs}


def load_system(name: str, codes: Mapping[str, CodeInfo] | None = None) -> CodeSystem:
    """The system of that name, however it is typed. `codes` is a complete list, which replaces a built-in one."""
    key = re.sub(r"[\W_]", "", name).lower().removesuffix("2013")
    if key not in _SYSTEMS:
        return CodeSystem(name, codes)
    return _SYSTEMS[key](key, codes) if codes else _builtin(key)


@cache
def _builtin(key: str) -> CodeSystem:
    """Shared, as it remembers what it has worked out from its titles."""
    return _SYSTEMS[key](key)


def system_for(lang: str) -> str:
    """The system that a language is coded in when no dictionary names one."""
    return "icd10cm" if lang == "en" else "icd10"
