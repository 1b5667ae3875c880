"""What each word does in a term: its sub-term role, and the contrasts that it takes a side on."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Any

NEGATED = "!"  # marks a word under non-
ABSENT = "~"  # marks a word under "without"
LINK_WORD = "due"  # what a pack rewrites "due to" as: the words on its two sides cannot be swapped
MAX_FACETS = 63


class Role(IntEnum):
    CORE = 0
    TYPE = 1
    MANNER = 2
    SITE = 3
    MODIFIER = 4  # leaves the condition what it is: "mild", 増悪
    DETAIL = 5  # a side or an encounter, which the code system applies after matching
    ABSENT = 6


_MODIFYING = (Role.MODIFIER, Role.DETAIL)


class Features:
    """A pack's features.yaml. A facet such as "side:left" is one value of a contrast, and one bit of a mask."""

    def __init__(self, data: dict[str, Any]) -> None:
        roles, contrasts = data.get("roles", {}), data.get("contrasts", {})
        self.weights = [float(roles.get(role.name.lower(), {}).get("weight", 0)) for role in Role]
        self._roles = [
            (Role[name.upper()], _compile(role["pattern"])) for name, role in roles.items() if "pattern" in role
        ]
        self._facets = {
            f"{contrast}:{value}": _compile(pattern)
            for contrast, values in contrasts.items()
            for value, pattern in values.items()
        }
        if len(self._facets) > MAX_FACETS:
            raise ValueError(f"a pack can have {MAX_FACETS} contrast values at most")
        self.contrast_masks = [self.mask([contrast]) for contrast in contrasts]
        self.deciding_mask = self.mask(data.get("deciding", []))
        self.describe = lru_cache(maxsize=1 << 17)(self._describe)
        self.is_modifier = lru_cache(maxsize=1 << 17)(lambda word: self.describe(word)[0] in _MODIFYING)
        self.facets = lru_cache(maxsize=1 << 12)(self._name_facets)

    def mask(self, names: Iterable[str]) -> int:
        """The bits of the named contrasts or facets."""
        wanted = set(names)
        return sum(1 << bit for bit, name in enumerate(self._facets) if {name, name.split(":")[0]} & wanted)

    def stated(self, words: Iterable[str]) -> int:
        mask = 0
        for word in words:
            mask |= self.describe(word)[1]
        return mask

    def _describe(self, word: str) -> tuple[Role, int]:
        if word.startswith(ABSENT):
            return Role.ABSENT, 0
        role = next((role for role, pattern in self._roles if pattern.fullmatch(word)), Role.CORE)
        return role, sum(1 << bit for bit, pattern in enumerate(self._facets.values()) if pattern.fullmatch(word))

    def _name_facets(self, mask: int) -> frozenset[str]:
        return frozenset(name for bit, name in enumerate(self._facets) if mask >> bit & 1)


def _compile(alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives.split()))
