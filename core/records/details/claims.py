"""Read what a code's title claims, so that a text can be checked against it."""

import re
from typing import NamedTuple

from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure

_COMMA = ", "


class Claims(NamedTuple):
    code: str
    needed: tuple[frozenset[str], ...]  # a text must state one concept of each
    said: frozenset[str]  # these, and the concepts that the title has but a text may leave out
    optional: frozenset[str]  # the latter alone
    assumed: int  # how many of them convention supplies


class TitleReader:
    def __init__(self, concepts: Concepts, structure: Structure) -> None:
        self._concepts, self._structure = concepts, structure
        settings = structure.data.get("titles", {})
        self.empty, self._assumed = (concepts.listed(settings.get(key, "")) for key in ("empty", "assumed"))
        self._separator = re.compile(f"({settings.get('separator', '(?!)')})")

    def read(self, code: str, title: str) -> Claims:
        title = self._pattern("denied").sub("", title.lower().replace("(s)", ""))
        optional = {concept for found in self._pattern("optional").finditer(title) for concept in self._words(found[0])}
        title = self._pattern("optional").sub("", title)
        title = self._pattern("any_site").sub(self._concepts.whole_body, self._pattern("other_part").sub("", title))
        groups = self._groups(title, optional)
        needed = tuple(frozenset(group) for group in groups if self._assumed.isdisjoint(group))
        return Claims(
            code,
            needed,
            frozenset(optional.union(*groups)),
            frozenset(optional.difference(*groups)),
            len(groups) - len(needed),
        )

    def _groups(self, title: str, optional: set[str]) -> list[set[str]]:
        """In a title, "and" means "and/or": the concepts on its two sides are alternatives, as those of a list are."""
        first, *rest = self._separator.split(title)
        separators, pieces = rest[::2], [*map(self._words, rest[1::2])]
        groups = [{concept} for concept in self._words(first)]
        has_choices = not self._pattern("all_needed").search(title)
        for at, (separator, words) in enumerate(zip(separators, pieces, strict=True)):
            is_choice = has_choices and groups and _is_choice(separators, pieces, at)
            if is_choice and separator != _COMMA and self._pattern("open").match(rest[2 * at + 1]):
                optional |= groups.pop()  # "chronic or unspecified"
            elif is_choice and words:
                groups[-1].add(words[0])
                words = words[1:]
            groups += [{concept} for concept in words]
        return groups

    def _words(self, text: str) -> list[str]:
        return [concept for concept in self._concepts.of_title(text) if concept not in self.empty]

    def _pattern(self, name: str) -> re.Pattern[str]:
        return self._structure.pattern("titles", name)


def _is_choice(separators: list[str], pieces: list[list[str]], at: int) -> bool:
    """A comma joins choices only in a list of single words that ends in a conjunction."""
    while at < len(separators) and separators[at] == _COMMA:
        if len(pieces[at]) != 1:
            return False
        at += 1
    return at < len(separators)
