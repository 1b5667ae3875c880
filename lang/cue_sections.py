"""Sections of a note whose heading modifies everything under it."""

import re
from typing import NamedTuple

from termcoder.lang.cue_phrases import any_of, spell_out

# Unlisted headings, known by their look: in capitals, alone on a line, or in heading brackets.
_ANY_HEADING = re.compile(r"\b[A-Z]{2,20}(?: [A-Z]{2,20}){1,5}:|\b[A-Z]{6,20}:|^\w[\w /]{1,40}[:：]\s*?$|【", re.M)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


class Section(NamedTuple):
    start: int
    end: int
    modifiers: frozenset[str]


class Sections:
    def __init__(self, settings: dict[str, str], lists: dict[str, str]) -> None:
        self.modifiers = {
            heading: frozenset(names.split()) - {"affirmed"}
            for names, block in settings.items()
            for heading in spell_out(block, lists)
        }
        self.pattern = re.compile(rf"({any_of(self.modifiers)}) *(?:([:】\]>〉])|\r?$)", re.M | re.A)

    def find(self, text: str, flat: str) -> list[Section]:
        """Each listed heading starts a section, which runs to the next heading or blank line."""
        headings = [found for found in self.pattern.finditer(flat) if found[2] or _starts_line(flat, found.start())]
        sections = []
        for heading, end in zip(headings, [*(found.start() for found in headings[1:]), len(text)], strict=False):
            if modifiers := self.modifiers[" ".join(heading[1].split())]:
                start = end - len(flat[heading.end() : end].lstrip())
                for closer in _BLANK_LINE, _ANY_HEADING:
                    if closed := closer.search(text, start + 1, end):
                        end = closed.start()
                sections.append(Section(start, end, modifiers))
        return sections


def _starts_line(text: str, position: int) -> bool:
    return not text[max(0, position - 8) : position].rpartition("\n")[2].strip(" #*■●")
