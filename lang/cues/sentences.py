"""Splitting raw text into sentences."""

import re
from collections.abc import Set
from itertools import pairwise

_ENDING = r"[.!?．。｡！？\n\u2028\u2029]"
# A mark after a line break belongs to the next line, as in "?pneumonia".
_AFTER_ENDING = r"(?:(?<!\n)[.!?．。｡！？]*[\"'”’)\]）」』]*)?"
_LAST_WORD = re.compile(r"[^\W\d_]++(?:\.[^\W\d_]++)*+$")
_NEXT = re.compile(r"[^\S\n]*(.?)", re.DOTALL)
_LONGEST_WORD = 16
_WRAPPED_WIDTH = 55  # a line as long as this may have been broken by an editor


class Splitter:
    """No sentence ends at an abbreviation, or at a line that ends in a joiner."""

    def __init__(self, abbreviations: Set[str], joiners: Set[str]) -> None:
        self._abbreviations, self._joiners = abbreviations, joiners
        tails = "|".join(sorted({re.escape(word[-3:]) for word in abbreviations if len(word) >= 3})) or "(?!)"
        after_word = rf"(?<=[a-z]{{3}}\.)(?= *\n| +[A-Z])(?<!(?:{tails})\.)"
        # Most endings need no closer look: a blank line, a Japanese stop, and a stop between a word and a capital.
        sure = rf"(?<=\n)\n+|(?<=[。｡！\u2028\u2029])|(?<=[ぁ-ん]．)|{after_word}"
        self._ending = re.compile(rf"{_ENDING}(?:(?P<sure>{sure}){_AFTER_ENDING}(?:\s++(?=\w))?|{_AFTER_ENDING})")

    def split(self, text: str) -> list[tuple[int, int]]:
        """Spans without the space around them."""
        ends = [found.end() for found in self._ending.finditer(text) if found.lastgroup or self._ends(text, found)]
        spans = []
        for start, end in pairwise([0, *ends, len(text)]):
            if sentence := text[start:end].lstrip():
                start = end - len(sentence)
                spans.append((start, start + len(sentence.rstrip())))
        return spans

    def _ends(self, text: str, found: re.Match[str]) -> bool:
        start, end = found.span()
        mark = text[start]
        if end == len(text) or mark == "!":
            return True
        following = _NEXT.findall(text, end, end + _LONGEST_WORD)[0]
        if mark == "\n":
            return following == "\n" or not _is_wrapped(text, start, following, self._joiners)
        before, after = text[start - 1 : start], text[end]
        if mark in "?？":  # a query mark also goes before or after a diagnosis, within a sentence
            return before.strip() != "" and not following.islower() and following not in ",;，、"
        if before.isdigit() and after.isdigit():
            return False
        word = _last_word(text, start)
        is_title = word == "Ms"  # which in any other case is a disease or a unit
        if is_title or word.lower() in self._abbreviations or (word.lower() == "no" and following.isdigit()):
            return False
        if len(word) == 1 and (word.isupper() or word.islower()):  # "E. coli", but "hepatitis B. He"
            return not following.islower() and not (after.isupper() or after.isdigit())
        if "." in word and following.islower():  # "b.i.d. for a week"
            return False
        return mark == "．" or after.isspace() or after > "\u3000" or (after.isupper() and before.islower())


def _last_word(text: str, end: int) -> str:
    found = _LAST_WORD.search(text, max(0, end - _LONGEST_WORD), end)
    return found[0] if found else ""


def _is_wrapped(text: str, end: int, following: str, joiners: Set[str]) -> bool:
    line = text[max(0, end - _WRAPPED_WIDTH) : end].rpartition("\n")[2]
    words = line.rstrip()
    if words.endswith((",", "、", "，")) or _last_word(words, len(words)) in joiners:
        return True
    return len(line) == _WRAPPED_WIDTH and following.islower()
