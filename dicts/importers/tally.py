"""Merge rows into entries, when a term can recur with the same codes or with others."""

from collections import Counter
from collections.abc import Iterable, Mapping

from termcoder.dicts.model import Entry

_CLEAR_LEAD = 2  # times as frequent as the runner-up


class Tally:
    def __init__(self) -> None:
        self._counts: dict[str, Counter[str]] = {}
        self._details: dict[str, dict[str, str]] = {}

    def __contains__(self, term: str) -> bool:
        return term in self._counts

    def add(self, term: str, codes: Iterable[str], details: Mapping[str, str] | None = None) -> None:
        """A detail is kept only if all of the term's rows agree on it."""
        self._counts.setdefault(term, Counter()).update(list(dict.fromkeys(codes)))
        given = {name: text for name, text in (details or {}).items() if text}
        earlier = self._details.get(term, given)
        self._details[term] = {name: text for name, text in earlier.items() if given.get(name) == text}

    def entries(self) -> list[Entry]:
        """In order of first appearance, each with its commonest code first."""
        entries = []
        for term, counts in self._counts.items():
            codes = sorted(counts, key=lambda code: -counts[code])
            ranked = len(codes) > 1 and counts[codes[0]] >= _CLEAR_LEAD * counts[codes[1]]
            entries.append(Entry(term, tuple(codes), ranked, details=self._details[term] or None))
        return entries
