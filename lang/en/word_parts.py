"""Split an unknown word into its Greek and Latin parts: thyro-megaly is thyroid enlargement."""

from pathlib import Path

from termcoder.lang.data import read_rows

_LINKING_VOWELS = ("", "o", "i")
_MOST_ROOTS = 3


class WordParts:
    def __init__(self, path: Path) -> None:
        parts = dict(read_rows(path))
        self._prefixes = {part[:-1]: meaning for part, meaning in parts.items() if part.endswith("-")}
        self._suffixes = {part[1:]: meaning for part, meaning in parts.items() if part.startswith("-")}
        self._roots = {part: meaning for part, meaning in parts.items() if "-" not in part}

    def meaning(self, word: str) -> str:
        """The parts' meanings, or nothing unless they account for the whole word."""
        for cut in range(2, len(word) - 1):
            if word[cut:] in self._suffixes and (stem := self._stem(word[:cut], _MOST_ROOTS)):
                return f"{stem} {self._suffixes[word[cut:]]}"
        return ""

    def _stem(self, stem: str, parts_left: int) -> str:
        for cut in range(len(stem), 1, -1):
            meaning = self._roots.get(stem[:cut]) or self._prefixes.get(stem[:cut])
            if not meaning:
                continue
            if stem[cut:] in _LINKING_VOWELS:
                return meaning
            for vowel in _LINKING_VOWELS if parts_left > 1 else ():
                if stem.startswith(vowel, cut) and (rest := self._stem(stem[cut + len(vowel) :], parts_left - 1)):
                    return f"{meaning} {rest}"
        return ""
