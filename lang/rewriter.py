"""Replace words and phrases by their canonical wording."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise


class Rewriter:
    """Longest phrase first, left to right. A replacement is itself rewritten, so an abbreviation ends up canonical."""

    def __init__(self, rules: Mapping[str, str], split: Callable[[str], list[str]]) -> None:
        self._split = split
        self._rules = {phrase: target for variant, target in rules.items() if (phrase := tuple(split(variant)))}
        self._longest: dict[str, int] = {}
        for phrase in self._rules:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))
        self._replacements: dict[tuple[str, ...], Sequence[str]] = {}
        self.vocabulary = frozenset(word for phrase in self._rules for word in phrase)

    def __call__(self, words: list[str]) -> list[str]:
        return words if self._longest.keys().isdisjoint(words) else self._rewrite(tuple(words), ())

    def phrases(self, words: list[str]) -> Iterator[tuple[int, int]]:
        """Where the rules of several words apply."""
        if self._openings.isdisjoint(pairwise(words)):
            return
        done = 0
        for start, opening in enumerate(pairwise(words)):
            if start >= done and opening in self._openings:
                for end in range(min(start + self._longest[opening[0]], len(words)), start + 1, -1):
                    if tuple(words[start:end]) in self._rules:
                        yield start, (done := end)
                        break

    @cached_property
    def _openings(self) -> frozenset[tuple[str, ...]]:
        return frozenset(phrase[:2] for phrase in self._rules if len(phrase) > 1)

    def _rewrite(self, words: tuple[str, ...], within: tuple[tuple[str, ...], ...]) -> list[str]:
        rewritten: list[str] = []
        position, count = 0, len(words)
        while position < count:
            word = words[position]
            end = position + self._longest.get(word, 0)
            if end > count:
                end = count
            while end > position and words[position:end] not in self._rules:
                end -= 1
            if end == position:
                rewritten.append(word)
                position += 1
            else:
                rewritten += self._replacement(words[position:end], within)
                position = end
        return rewritten

    def _replacement(self, phrase: tuple[str, ...], within: tuple[tuple[str, ...], ...]) -> Sequence[str]:
        if phrase in within:  # a rule whose replacement holds its own phrase
            return phrase
        if within or phrase not in self._replacements:
            words = self._rewrite(tuple(self._split(self._rules[phrase])), (*within, phrase))
            if within:
                return words
            self._replacements[phrase] = words
        return self._replacements[phrase]
