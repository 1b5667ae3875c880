"""One spelling for each English word: American, singular, uninflected, with numerals as digits."""

import re
from functools import cached_property
from pathlib import Path

from termcoder.lang.data import read_rows, read_variants
from termcoder.lang.letters import longest_of

ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii")
_CARDINAL = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINAL = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh")
NUMERALS = {name: str(value) for row in (ROMAN, _CARDINAL, _ORDINAL) for value, name in enumerate(row, 1)}
NUMERALS["twelfth"] = "12"

# The first ending that fits wins. Latin and Greek ones come first; lemmas.tsv holds the exceptions.
_SINGULARS = [
    ("omata", "oma"),
    ("itides", "itis"),
    ("yses", "ysis"),
    ("oses", "osis"),
    ("iases", "iasis"),
    ("stases", "stasis"),
    ("ices", "ix"),
    ("cocci", "coccus"),
    ("ulae", "ula"),
    ("ies", "y"),
    ("sses", "ss"),
    ("shes", "sh"),
    ("ches", "ch"),
    ("xes", "x"),
    ("uses", "us"),
    ("ss", "ss"),
    ("us", "us"),
    ("is", "is"),
    ("s", ""),
]
_PLURAL_ENDINGS = tuple(plural for plural, _ in _SINGULARS)


def singular(word: str) -> str:
    if len(word) > 3 and word.endswith(_PLURAL_ENDINGS):
        for plural, ending in _SINGULARS:
            if word.endswith(plural):
                return word.removesuffix(plural) + ending
    return word


class Spelling:
    def __init__(self, folder: Path) -> None:
        self._lemmas = dict(read_rows(folder / "lemmas.tsv"))
        british = read_variants(folder / "spellings.tsv")
        self._whole = {variant: american for variant, american in british.items() if "*" not in variant}
        self._starred = {variant: american.strip("*") for variant, american in british.items() if "*" in variant}

    def __call__(self, word: str) -> str:
        word = self._lemmas.get(word) or singular(word)
        return NUMERALS.get(word) or self._whole.get(word) or self._american(word)

    def _american(self, word: str) -> str:
        for variant in self._stems.findall(f"^{word}$"):
            stem = variant.strip("^$")
            starred = f"{'' if variant[0] == '^' else '*'}{stem}{'' if variant[-1] == '$' else '*'}"
            word = word.replace(stem, self._starred[starred])
        return word

    @cached_property
    def _stems(self) -> re.Pattern[str]:
        return longest_of(f"^{variant}$".replace("^*", "").replace("*$", "") for variant in self._starred)
