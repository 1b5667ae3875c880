"""A pack's mentions.yaml: how conditions are named in running text. See docs/tagging.md."""

import re
from enum import IntEnum
from functools import lru_cache

from termcoder.lang.cues.phrases import for_lowered
from termcoder.lang.data import read_yaml
from termcoder.lang.features import CACHED_WORDS, Role
from termcoder.lang.pack import Pack

Norms = tuple[str, ...]

_NOTHING = "(?!)"
_COMPANY = 30  # characters on each side of a word that its patterns can see
_BINOMIAL = re.compile(r"([A-Z])[a-z]+( [a-z]{4,})")


class Kind(IntEnum):
    """What a word can be in a noun chunk."""

    BREAK = 0
    PLAIN = 1
    DESCRIBER = 2
    SITE = 3
    HEAD = 4


class MentionRules:
    """Every key of the file is optional. Without the file, only dictionary terms are mentions."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._data = pack, read_yaml(pack.folder / "mentions.yaml")
        self.markers, self.joiners = self._words("markers"), self._words("joiners")
        self.circumstances = self._words("circumstances")
        self.fillers = self._words("fillers") or pack.stop_words
        self.prose = self._words("prose")
        self.links, self.partings = self._words("links"), self._phrases(self._data.get("partings", ""))
        self.everyday = self._phrases(self._data.get("everyday", ""))
        self.idioms = self._phrases(self._data.get("idioms", ""))
        self.stands_for = {
            norms: term
            for term, names in self._data.get("stands_for", {}).items()
            for norms in self._phrases(names + "," + _BINOMIAL.sub(r"\1\2", names))
        }
        self.eponym_heads: list[str] = self._data.get("eponym_heads", "").split()
        self.not_before, self.not_after = self._pattern("not_before"), self._pattern("not_after")
        self.units = self._pattern("units")
        self.site_link, self.subtype = self._pattern("site_link"), self._pattern("subtype")
        self.site_before = self._words("site_before")
        self.takes_object, self.object = self._words("takes_object"), self._pattern("object")
        self.conjunction, self.list_comma = self._pattern("conjunction"), self._pattern("list_comma")
        self.eponym, self.definition = self._pattern("eponym"), self._pattern("definition")
        self.vague = self._words("vague")
        self.articles, self.finite_verb = self._words("articles"), self._pattern("finite_verb")
        self._only_in = {word: _compile(company) for word, company in self._data.get("only_in", {}).items()}
        self._breaks = self.fillers | self._words("breaks") | self._words("not_heads")
        self._break_pattern = self._norm_pattern("break_pattern")
        self._describers = self._norm_pattern("describers")
        self.participles = self._words("participles")
        self._heads, self._head_pattern = self.participles | self._words("heads"), self._norm_pattern("head_pattern")
        self.knows_heads = bool(self._heads) or "head_pattern" in self._data
        self._sites = frozenset(word for site in self._words("sites") for word in pack.words([site])[-1:])
        self.kind = lru_cache(maxsize=CACHED_WORDS)(self._kind)

    def in_company(self, text: str, start: int, end: int, norm: str) -> bool | None:
        """Whether a word that is a condition only in some company is in it. None for any other word."""
        company = self._only_in.get(text[start:end].lower()) or self._only_in.get(norm)
        if company is None:
            return None
        return bool(company.search(f"{text[max(0, start - _COMPANY) : start]}_{text[end : end + _COMPANY]}"))

    def describes(self, norm: str) -> bool:
        return bool(self._describers.fullmatch(norm.lower()))

    def _kind(self, norm: str) -> Kind:
        if norm in self._breaks:
            return Kind.BREAK
        if norm in self._heads or self._head_pattern.fullmatch(norm.lower()):
            return Kind.HEAD
        if self._break_pattern.fullmatch(norm.lower()):
            return Kind.BREAK
        words = self._pack.words([norm])
        is_site = words and (words[-1] in self._sites or self._pack.features.describe(words[-1])[0] == Role.SITE)
        return Kind.SITE if is_site else Kind.DESCRIBER if self.describes(norm) else Kind.PLAIN

    def _words(self, key: str) -> frozenset[str]:
        words = self._data.get(key, "").split()
        return frozenset(norms[0] if len(norms := self._pack.norms(word)) == 1 else word for word in words)

    def _phrases(self, listed: str) -> frozenset[Norms]:
        return frozenset(norms for phrase in listed.split(",") if (norms := tuple(self._pack.norms(phrase))))

    def _pattern(self, key: str) -> re.Pattern[str]:
        return _compile(self._data.get(key, _NOTHING))

    def _norm_pattern(self, key: str) -> re.Pattern[str]:
        return for_lowered(self._data.get(key, _NOTHING), re.VERBOSE)


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)
