"""What each word does in a term: its sub-term role, and the contrasts that it takes a side on."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any

NEGATED = "!"  # marks a word under non-
ABSENT = "~"  # marks a word under "without"
LINK_WORD = "due"  # what a pack rewrites "due to" as: the words on its two sides cannot be swapped
MAX_FACETS = 63
CACHED_WORDS = 1 << 14  # more would take a run over a file of millions of rows past 600 MB
CACHED_PHRASES = 1 << 12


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
        patterned = [name for name, role in roles.items() if "pattern" in role]
        self._roles = [Role[name.upper()] for name in patterned]
        self._facets = [f"{contrast}:{value}" for contrast, values in contrasts.items() for value in values]
        self._role_patterns = _Patterns([roles[name]["pattern"] for name in patterned])
        self._facet_patterns = _Patterns([pattern for values in contrasts.values() for pattern in values.values()])
        if len(self._facets) > MAX_FACETS:
            raise ValueError(f"a pack can have {MAX_FACETS} contrast values at most")
        self.contrast_masks = [self.mask([contrast]) for contrast in contrasts]
        self.deciding_mask = self.mask(data.get("deciding", []))
        self._spread_mask = self.mask(["origin:secondary"])
        self.describe = lru_cache(maxsize=CACHED_WORDS)(self._describe)
        self.is_modifier = lru_cache(maxsize=CACHED_WORDS)(lambda word: self.describe(word)[0] in _MODIFYING)
        self.facets = lru_cache(maxsize=1 << 12)(self._name_facets)

    def mask(self, names: Iterable[str]) -> int:
        """The bits of the named contrasts or facets."""
        wanted = set(names)
        return sum(1 << bit for bit, name in enumerate(self._facets) if {name, name.split(":")[0]} & wanted)

    def stated(self, words: Iterable[str]) -> int:
        mask = 0
        for _, facets in map(self.describe, words):
            mask |= facets
        return mask

    def order_matters(self, words: list[str]) -> bool:
        """Whether these words mean something else in another order: a cause, a spread between sites, two numbers."""
        if len(words) < 3:
            return False
        roles = [role for role, _ in map(self.describe, words)]
        if LINK_WORD in words or roles.count(Role.TYPE) > 1:
            return True
        return roles.count(Role.SITE) > 1 and bool(self.stated(words) & self._spread_mask)

    def swaps(self, words: list[str], other: list[str]) -> bool:
        """Whether two texts give a cause and its effect, two sites or two numbers the other way round."""
        if LINK_WORD in words and LINK_WORD in other:
            cause, cut = set(words[words.index(LINK_WORD) + 1 :]), other.index(LINK_WORD)
            return len(cause & set(other[:cut])) > len(cause & set(other[cut:]))
        shared = {word for word in set(words) & set(other) if self.describe(word)[0] in (Role.SITE, Role.TYPE)}
        return sorted(shared, key=words.index) != sorted(shared, key=other.index)

    def _describe(self, word: str) -> tuple[Role, int]:
        if word.startswith(ABSENT):
            return Role.ABSENT, 0
        roles = self._role_patterns.matching(word)
        first = (roles & -roles).bit_length() - 1
        return self._roles[first] if roles else Role.CORE, self._facet_patterns.matching(word)

    def _name_facets(self, mask: int) -> frozenset[str]:
        return frozenset(name for bit, name in enumerate(self._facets) if mask >> bit & 1)


class _Patterns:
    """Lists of alternatives, most of them plain words, which are looked up instead of searched for."""

    def __init__(self, patterns: list[str]) -> None:
        self._plain: dict[str, int] = {}
        self._searched: dict[int, str] = {}
        for bit, pattern in enumerate(patterns):
            alternatives = pattern.split()
            for word in filter(str.isalnum, alternatives):
                self._plain[word] = self._plain.get(word, 0) | 1 << bit
            if searched := "|".join(word for word in alternatives if not word.isalnum()):
                self._searched[bit] = searched

    def matching(self, word: str) -> int:
        """A bit for each pattern that the whole word matches."""
        bits = self._plain.get(word, 0)
        any_pattern, each_pattern = self._compiled
        if any_pattern.fullmatch(word):
            bits |= sum(1 << bit for bit, pattern in each_pattern if pattern.fullmatch(word))
        return bits

    @cached_property
    def _compiled(self) -> tuple[re.Pattern[str], list[tuple[int, re.Pattern[str]]]]:
        each = [(bit, re.compile(pattern)) for bit, pattern in self._searched.items()]
        return re.compile("|".join(self._searched.values())), each
