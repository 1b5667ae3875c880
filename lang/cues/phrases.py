"""The phrases of a cue file: spelling them out, and finding them in raw text without moving any offset."""

import re
import unicodedata
from collections.abc import Iterable

_CHOICE = re.compile(r"\{([^{}]*)\}")
_CAPITALS = re.compile(r"(\\.|\(\?P<\w+>)|[A-Z]")  # of a pattern, where an escape and a name keep theirs
_LIST_NAME = re.compile(r"<(\w+)>")
_LONG_ASCII = re.compile(r"([\0-\x7f]{40,})")  # so that one curly quote does not slow a whole note
AT_END = "$"  # closes a phrase that counts only as the last words of a clause

_WORD_END = r"(?:(?![a-z\d])|(?<![a-z\d]))"  # said once for all phrases, which halves the time to compile them
_LOOK_ALIKES = {"’": "'", "‐": "-", "–": "-", "−": "-", "、": ",", "､": ","}


class _Plain(dict[int, str]):
    """A `str.translate` table that fills itself, one character for one."""

    def __missing__(self, point: int) -> str:
        char = chr(point)
        plain = _LOOK_ALIKES.get(char) or unicodedata.normalize("NFKC", char).lower()
        self[point] = plain if len(plain) == 1 else char
        return self[point]


PLAIN = _Plain()


def flatten(text: str) -> str:
    """Lower case and plain width, at the same length."""
    if text.isascii():
        return text.lower()
    return "".join([run.lower() if run.isascii() else run.translate(PLAIN) for run in _LONG_ASCII.split(text)])


def lowered(text: str) -> str:
    """Lower case, at the same length."""
    return text.replace("İ", "i").lower()


def for_lowered(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """A pattern for `lowered` text. Among many choices, it is three times as fast as one that ignores case."""
    return re.compile(_CAPITALS.sub(lambda found: found[1] or found[0].lower(), pattern), flags)


def fill_lists(pattern: str, lists: dict[str, str]) -> str:
    """Replace each `<name>` with the choices listed under that name."""
    return _LIST_NAME.sub(lambda name: "|".join(lists[name[1]].strip().splitlines()), pattern)


def spell_out(block: str, lists: dict[str, str]) -> list[str]:
    """Every phrase of a block. Lines and `|` separate phrases, and `{a|b|}` is a choice within one."""
    pending = [part for line in block.splitlines() for part in re.findall(r"(?:\{[^}]*\}|[^|])+", line)]
    phrases = []
    while pending:
        phrase = pending.pop()
        if choice := _CHOICE.search(phrase):
            head, tail = phrase[: choice.start()], phrase[choice.end() :]
            pending += [head + option + tail for option in fill_lists(choice[1], lists).split("|")]
        else:
            phrases.append(flatten(" ".join(phrase.split())))
    return phrases


def is_letter(char: str) -> bool:
    """Whether a character belongs to a script in which a cue must be a whole word."""
    return char.isalnum() and char < "\u3000"


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for the longest of the phrases, shaped as a trie so that their number costs little."""
    phrases = sorted(phrases)
    words = [phrase for phrase in phrases if is_letter(phrase[0])]
    others = [phrase for phrase in phrases if not is_letter(phrase[0])]
    if len(words) > len(others):
        # Under re.ASCII, which lets a Latin cue touch a kanji, no other letter would have a boundary.
        boundary = r"\b" if all(word[0].isascii() for word in words) else r"(?u:\b)"
        branches = [boundary + _trie(words, ""), *_branches(others)]
    else:  # when every branch starts with a plain character, `re` skips ahead to those characters
        branches = _branches(words, r"(?<![a-z\d].)") + _branches(others)
    return f"(?:{'|'.join(branches)}){_WORD_END}" if branches else "(?!)"


def _branches(phrases: list[str], guard: str = "") -> list[str]:
    rests: dict[str, list[str]] = {}
    for phrase in phrases:
        if phrase:
            rests.setdefault(phrase[0], []).append(phrase[1:])
    return [(r"\s+" if char == " " else re.escape(char)) + guard + _trie(rest, char) for char, rest in rests.items()]


def _trie(phrases: list[str], last: str) -> str:
    branches = _branches(phrases)
    if "" in phrases:
        branches.append(r"(?u:(?![^\W_]))" if is_letter(last) and not last.isascii() else "")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
