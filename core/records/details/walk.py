"""Choose within a category: the code whose title explains most of what is stated, and claims nothing more."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from os.path import commonprefix
from typing import NamedTuple

from termcoder.dicts.systems import CodeSystem
from termcoder.lang.concepts import Concepts
from termcoder.records.details.claims import Claims
from termcoder.records.details.titles import Titles

_LEAST_GAIN = 0.04  # less than a step from a site to a wider one, and more than ties differ by
_EACH_MATCH = 0.05  # "first lumbar" says more of L1 than "lumbar" does
_EACH_SHARED, _EACH_CLAIM = 0.004, 0.001  # so that a tie goes to the nearer relative, or else to the plainer title
_REMEMBERED = 1 << 11

Support = Mapping[str, list[tuple[str, float]]]


class Walked(NamedTuple):
    code: str
    explained: Mapping[str, float]  # how closely the title says each stated concept


class Walker:
    def __init__(self, system: CodeSystem, concepts: Concepts, titles: Titles) -> None:
        self._system, self._concepts, self._titles = system, concepts, titles
        self.walk = lru_cache(maxsize=_REMEMBERED)(self._walk)

    def narrows(self, code: str, wider: str) -> bool:
        """Whether a code of the same category claims all that the wider one does, and more."""
        own, other = (self._titles.of(self._system.stem(each)) for each in (code, wider))
        return own.said != other.said and self._keeps(own, other.needed) and not self._keeps(other, own.needed)

    def _walk(self, code: str, stated: frozenset[str], is_guess: bool = False) -> Walked:
        """A code keeps all that it claims, as its name may imply it; one that `is_guess` only what is stated."""
        code = self._system.default(code)
        if not self._system.title(code):
            return Walked(code, {})
        # Of "foot, heel", only the heel counts.
        sites = stated & self._concepts.sites
        within = [
            (wide, site) for site in sites for wide in self._concepts.states(site) if wide != site and wide in sites
        ]
        if not within:
            return self._walk_titles(code, stated, is_guess)
        walked = self._walk_titles(code, stated.difference(wide for wide, _ in within), is_guess)
        implied = {wide: 1.0 for wide, site in within if site in walked.explained}
        return Walked(walked.code, {**walked.explained, **implied})

    def _walk_titles(self, code: str, stated: frozenset[str], is_guess: bool) -> Walked:
        system, titles = self._system, self._titles
        support, category = self._concepts.support(stated), system.category(code)
        start = best = titles.of(system.stem(code))
        if gains := titles.stems_with(category, support.keys() - start.said, start.said.union(support)):
            # What the whole category says need not be said again.
            kept = [group for group in start.needed if group.isdisjoint(titles.of(category).said)]
            kept = [group for group in kept if not (is_guess and group.isdisjoint(support))]
            keeping = [claims for claims in gains if self._keeps(claims, kept)]
            if keeping:
                best = _best(start, keeping, self._concepts.support(stated - (start.optional - self._concepts.sites)))
        explained = _explained(best, support)
        if not (extensions := titles.extensions(best.code)):
            return Walked(best.code, explained)
        usual = system.default(best.code)
        wanted = (code[-1], usual[-1]) if code != start.code else (usual[-1],)
        current = next(claims for last in wanted for claims in extensions if claims.code[-1] == last)
        support = self._concepts.support(stated.difference(explained))
        extended = _best(current, _fitting(extensions, current.said.union(support)), support)
        return Walked(extended.code, _explained(extended, support) | explained)

    def _keeps(self, claims: Claims, groups: Iterable[frozenset[str]]) -> bool:
        follows = {concept for said in claims.said for concept in self._concepts.states(said)}
        return not any(map(follows.isdisjoint, groups))


def _fitting(titles: Iterable[Claims], allowed: frozenset[str]) -> list[Claims]:
    return [claims for claims in titles if not any(map(allowed.isdisjoint, claims.needed))]


def _explained(claims: Claims, support: Support) -> dict[str, float]:
    explained: dict[str, float] = {}
    for concept in claims.said.intersection(support):
        for source, worth in support[concept]:
            explained[source] = max(worth, explained.get(source, 0))
    return explained


def _best(start: Claims, others: Iterable[Claims], support: Support) -> Claims:
    def score(claims: Claims) -> float:
        explained = sum(_explained(claims, support).values()) + _EACH_MATCH * len(claims.said.intersection(support))
        nearness = _EACH_SHARED * len(commonprefix([claims.code, start.code]))
        return round(explained + nearness - _EACH_CLAIM * (len(claims.said) + claims.assumed), 6)

    best = max(others, key=score, default=start)
    return best if score(best) > score(start) + _LEAST_GAIN else start
