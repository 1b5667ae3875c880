"""What joins a language to a code system: the files in the `records` folder of its built-in dictionary."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from termcoder.dicts.sources import BUILTIN
from termcoder.dicts.systems.rules import ByCode, CodeSet
from termcoder.lang.concepts import Concepts
from termcoder.lang.data import read_yaml
from termcoder.lang.features import CACHED_PHRASES
from termcoder.lang.structure import Search, pattern

_NO_SITE = "none"
_CASED = re.compile(r"\(\?-i:([^()]*)\)")  # a part of a pattern whose capitals count


def any_case(sources: Iterable[str]) -> Search:
    """Finds where any of the patterns may start a word, whatever its case."""
    choices = _CASED.sub(lambda found: found[1].lower(), "|".join(sources))
    return Search(choices and rf"\b(?=\w)(?:{choices})")


class Listing:
    """Values, each with a pattern for whole words, searched for in one pass."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._values = [*patterns]
        choices = "|".join(f"(?P<n{number}>{words})" for number, words in enumerate(patterns.values()))
        self._any = any_case(patterns.values())  # which is quicker, as its choices have no names
        self._search = Search(choices and rf"\b(?:{choices})(?!\w)")

    def find(self, text: str, start: int, end: int) -> Iterator[tuple[str, tuple[int, int]]]:
        if self._any.has(text[start:end]):
            for first, last, name in self._search.find(text, start, end):
                yield self._values[int((name or "")[1:])], (first, last)

    def has(self, text: str) -> bool:
        return self._any.has(text) and self._search.has(text)


class Kind(NamedTuple):
    """A condition whose code follows from its site."""

    words: re.Pattern[str]
    needs: re.Pattern[str] | None
    unless: re.Pattern[str]
    codes: Mapping[str, str]  # by site
    leading: frozenset[str]  # sites that decide whatever other site is named
    is_apart: bool  # its sites are never its neighbour's, and it may list several

    def code_at(self, concepts: Concepts, stated: frozenset[str]) -> tuple[str, str] | None:
        """The code of the narrowest listed site that a stated one is part of, and that stated site."""
        sites = sorted(stated & concepts.sites)
        if not sites:
            return (self.codes[_NO_SITE], "") if _NO_SITE in self.codes else None
        ranked = []
        for site in sites:
            wider = concepts.states(site)
            if listed := [each for each in wider if each in self.codes]:
                nearest = max(listed, key=wider.__getitem__)
                ranked.append((nearest in self.leading, concepts.depth(nearest), self.codes[nearest], site))
        return max(ranked)[2:] if ranked else None


class Further(NamedTuple):
    """A code that a word in a condition's phrase calls for."""

    name: str
    words: re.Pattern[str]
    unless: CodeSet
    adds: str
    before_sites: re.Pattern[str]
    kind: str  # words for the kind that gives a code for each of those sites, in place of `adds`


def _further(name: str, rule: Mapping[str, str]) -> Further:
    words, before_sites = pattern(rule["words"]), pattern(rule.get("before_sites"))
    return Further(
        rule.get("rule", name), words, CodeSet(rule["unless"]), rule["adds"], before_sites, rule.get("kind", "")
    )


class Wording:
    def __init__(self, lang: str, system: str, concepts: Concepts, is_wanted: bool) -> None:
        self._folder, self._system, self._concepts = BUILTIN / lang / "records", system, concepts
        self._is_wanted = is_wanted
        self.kind_of = lru_cache(maxsize=CACHED_PHRASES)(self._find_kind)
        self._listings: dict[str, Listing] = {}

    def _find_kind(self, text: str) -> tuple[Kind, str] | None:
        """The kind that a phrase names, and its words for it."""
        for kind in self._kinds if self._any_kind.has(text) else ():
            if (found := kind.words.search(text)) and (not kind.needs or kind.needs.search(text)):
                if not kind.unless.search(text):
                    return kind, found[0]
                if not kind.needs:
                    return None  # a plainer kind would fit no better
        return None

    def names_status(self, text: str) -> bool:
        return any(self.listing(name).has(text) for name in ("procedures", "present"))

    def listing(self, name: str) -> Listing:
        if name not in self._listings:
            listed = self.circumstances.get(name, {})
            self._listings[name] = Listing({name: listed} if isinstance(listed, str) else listed)
        return self._listings[name]

    @cached_property
    def circumstances(self) -> dict[str, Any]:
        return self._read("circumstances.yaml")

    @cached_property
    def stents(self) -> ByCode[str]:
        return ByCode(self.circumstances.get("stents", {}).items())

    @cached_property
    def further(self) -> ByCode[Further]:
        return ByCode(
            (rule["with"], _further(name, rule)) for name, rule in self.circumstances.get("further", {}).items()
        )

    @cached_property
    def _kinds(self) -> list[Kind]:
        def site(name: str) -> str:
            return name if name == _NO_SITE else self._concepts.of(name)[-1]

        listed = self._read("kinds.yaml").get("kinds", {})
        return [
            Kind(
                pattern(kind["words"]),
                pattern(kind["needs"]) if "needs" in kind else None,
                pattern(kind.get("unless")),
                {site(at): code for at, code in (listed.get(kind.get("like"), kind)["sites"] | kind["sites"]).items()},
                frozenset(map(site, kind.get("leading", ()))),
                "apart" in kind,
            )
            for kind in listed.values()
        ]

    @cached_property
    def _any_kind(self) -> Search:
        return any_case(kind.words.pattern for kind in self._kinds)

    def _read(self, name: str) -> dict[str, Any]:
        data = read_yaml(self._folder / name) if self._is_wanted else {}
        return data if data.get("system") == self._system else {}
