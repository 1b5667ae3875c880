"""Replace words and phrases by their canonical wording."""

from collections.abc import Callable, Iterator, Mapping, Sequence


class Rewriter:
    """Longest phrase first, left to right. A replacement is itself rewritten, so an abbreviation ends up canonical."""

    def __init__(self, rules: Mapping[str, str], split: Callable[[str], list[str]]) -> None:
        self._split = split
        self._rules = {phrase: target for variant, target in rules.items() if (phrase := tuple(split(variant)))}
        # By its first word and then by its second, the length of the longest phrase.
        self._longest: dict[str, dict[str, int]] = {}
        for phrase in sorted(self._rules, key=len):
            following = self._longest.setdefault(phrase[0], {})
            if phrase[1:]:
                following[phrase[1]] = len(phrase)
        self._replacements: dict[tuple[str, ...], Sequence[str]] = {}
        self.vocabulary = frozenset(word for phrase in self._rules for word in phrase)

    def __call__(self, words: list[str]) -> list[str]:
        return words if self._longest.keys().isdisjoint(words) else self._rewrite(words, ())

    def phrases(self, words: list[str]) -> list[tuple[int, int]]:
        """Where the rules of several words apply."""
        return [(start, start + len(phrase)) for start, phrase in self._find(words) if len(phrase) > 1]

    def _find(self, words: list[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Each phrase that has a rule, after its place."""
        longest, rules, last, done = self._longest, self._rules, len(words) - 1, 0
        for start, word in enumerate(words):
            if word in longest and start >= done:
                length = longest[word].get(words[start + 1]) if start < last else None
                phrase = tuple(words[start : start + length]) if length else (word,)
                while phrase and phrase not in rules:
                    phrase = phrase[:-1]
                if phrase:
                    done = start + len(phrase)
                    yield start, phrase

    def _rewrite(self, words: list[str], within: tuple[tuple[str, ...], ...]) -> list[str]:
        rewritten: list[str] = []
        done = 0
        for start, phrase in self._find(words):
            rewritten += words[done:start]
            rewritten += self._replacement(phrase, within)
            done = start + len(phrase)
        return rewritten + words[done:]

    def _replacement(self, phrase: tuple[str, ...], within: tuple[tuple[str, ...], ...]) -> Sequence[str]:
        if phrase in within:  # a rule whose replacement holds its own phrase
            return phrase
        if within or phrase not in self._replacements:
            words = self._rewrite(self._split(self._rules[phrase]), (*within, phrase))
            if within:
                return words
            self._replacements[phrase] = words
        return self._replacements[phrase]
