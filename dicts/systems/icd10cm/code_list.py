"""The ICD-10-CM code list: one category's tree in memory, and the compact text that holds them all.

The text has a block for each category, with a blank line between blocks. A line is a code, its title and, where they
are not its parent's, its 7th characters ("A=initial encounter|D=..."), separated by tabs.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from termcoder.dicts.systems.icd import dotted

FULL_LENGTH = len("S72.001A")
_ALL_BUT_LAST = itemgetter(slice(-1))


class Listed(NamedTuple):
    """A code as the tabular list prints it, before any 7th character."""

    code: str
    title: str
    sevenths: Mapping[str, str]


class Category:
    """The titles of one category's codes, and the tree that their prefixes make."""

    def __init__(self, titles: dict[str, str]) -> None:
        self.titles = titles

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {}
        for shorter, codes in groupby(self.titles, key=_ALL_BUT_LAST):
            if parent := shorter if shorter in self.titles else self.parent(shorter):
                children.setdefault(parent, []).extend(codes)
        return children

    def parent(self, code: str) -> str | None:
        while len(code := code[:-1]) >= 3:
            if code in self.titles:
                return code
        return None

    def stem(self, code: str) -> str:
        """The code without its 7th character and the X's that pad up to it."""
        parent = self.parent(code) if len(code) == FULL_LENGTH else None
        # A few codes, such as C44.1021, are seven characters long in their own right, with a title of their own.
        return parent if parent and self.titles[code].startswith(f"{self.titles[parent]},") else code

    def sevenths(self, stem: str) -> list[str]:
        """The codes that a 7th character makes of this one."""
        return [code for code in self.children.get(stem, ()) if self.stem(code) == stem]

    def is_stem(self, code: str) -> bool:
        """Whether the code is billable, or lacks only its 7th character."""
        children = self.children.get(code)
        return self.stem(children[0] if children else code) == code


def expand(listed: Iterable[Listed]) -> dict[str, str]:
    """The title of every code, those with a 7th character included."""
    ordered = list(listed)
    shorter = {row.code[:-1] for row in ordered}
    headings = {code[:end] for code in shorter for end in range(3, len(code) + 1)}
    titles = {}
    for code, title, sevenths in ordered:
        titles[code] = title
        if sevenths and code not in headings:
            padded = dotted(code.replace(".", "").ljust(6, "X"))
            for character, meaning in sevenths.items():
                titles[padded + character] = f"{title}, {meaning}"
    return titles


def format_list(listed: Iterable[Listed]) -> str:
    blocks = []
    for _, rows in groupby(listed, key=lambda row: row.code[:3]):
        seen: dict[str, Mapping[str, str]] = {}
        lines = []
        for code, title, sevenths in rows:
            own = "" if sevenths == _inherited(code, seen) else "|".join(map("=".join, sevenths.items()))
            seen[code] = sevenths
            lines.append(f"{code}\t{title}\t{own}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def parse_block(block: str) -> list[Listed]:
    seen: dict[str, Mapping[str, str]] = {}
    listed = []
    for line in block.splitlines():
        code, title, own = line.split("\t")
        seen[code] = {pair[0]: pair[2:] for pair in own.split("|")} if own else _inherited(code, seen)
        listed.append(Listed(code, title, seen[code]))
    return listed


def titles_of(block: str) -> dict[str, str]:
    if "=" in block:
        return expand(parse_block(block))
    cells = block.replace("\n", "").split("\t")
    return dict(zip(cells[::2], cells[1::2], strict=False))


def _inherited(code: str, seen: Mapping[str, Mapping[str, str]]) -> Mapping[str, str]:
    while len(code := code[:-1]) >= 3:
        if code in seen:
            return seen[code]
    return {}
