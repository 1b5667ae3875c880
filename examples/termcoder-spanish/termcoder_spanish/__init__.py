"""Spanish for termcoder. The data files beside this one do most of the work."""

import re

from termcoder.lang import Pack, Token

_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
# The endings of gender and number: "crónicas" and "crónico" become "cronic", and "renales" becomes "renal".
_ENDING = re.compile(r"(?<=[a-z]{3})[aeo]s?$")


class Spanish(Pack):
    def tokens(self, text: str) -> list[Token]:
        return [
            Token(start, end, _NUMERALS.get(norm) or _ENDING.sub("", norm)) for start, end, norm in super().tokens(text)
        ]
