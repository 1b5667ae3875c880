"""What every pack must do to raw letters before it looks for words."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

# Soft hyphens, zero-width and direction marks, word joiners and variation selectors, as the inside of a [class].
# Text pasted from a PDF or a web page has them inside words, where no reader sees them.
INVISIBLE = "\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")

# Python sorts a run of combining marks in quadratic time. Unicode's stream-safe format allows runs of 30.
_MOST_MARKS = 30
_LONG_RUN = re.compile(rf"((?:[^\w\x00-\x7f]|[\uff9e\uff9f]){{{_MOST_MARKS}}})")
_SHORT_TEXT = 200


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def normalise(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """A Unicode normal form of the visible letters, in time that grows no faster than the text."""
    if text.isascii():
        return text
    if _INVISIBLE.search(text):
        text = _INVISIBLE.sub("", text)
    if len(text) <= _SHORT_TEXT:
        return unicodedata.normalize(form, text)
    return "".join(unicodedata.normalize(form, piece) for piece in _LONG_RUN.split(text))


def longest_of(strings: Iterable[str]) -> re.Pattern[str]:
    """Finds the longest of the strings. Each choice opens with a letter of its own, so `re` skips to those."""
    rests: dict[str, list[str]] = {}
    for string in sorted(strings, key=len, reverse=True):
        rests.setdefault(string[0], []).append(re.escape(string[1:]))
    return re.compile("|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items()) or "(?!)")
