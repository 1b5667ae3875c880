"""Read the structure of a text: its sections, the items of its lists, and their sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from termcoder.lang import Pack
from termcoder.lang.structure import Structure
from termcoder.result import Result

PRINCIPAL, FINAL = "principal", "final"
# The first of these groups of sections that a note has decides its codes.
DECIDING_GROUPS = (PRINCIPAL, FINAL), ("assessment",), ("impression",), ("provisional",)
DECIDING = tuple(section for group in DECIDING_GROUPS for section in group)
PLAN, COMPLAINT, STORY, BACKGROUND, UNRELATED = "plan", "complaint", "story", "background", "unrelated"
_NUMBER = re.compile(r"(?:(?<![^\s,;:.])\(?(\d{1,2})[.)](?!\d)|[#＃]\s?(\d{1,2})[.．]?)\s*")
# A text without full stops is taken in parts, as the work on a statement grows faster than its length.
_PART = re.compile(r"\S.{0,999}(?:\S{0,40})", re.DOTALL)
_LINE_START = re.compile(r"^[^\S\n]*", re.MULTILINE)
_PLAIN, _BULLET, _NUMBERED = range(3)


@dataclass(eq=False, slots=True)
class Statement:
    """A sentence, or a line of a list."""

    start: int
    end: int
    section: str | None = None
    marker: int | None = None  # how its line or item opens, if it is the first in it
    words: str = ""
    structure: Structure | None = None  # without it, the statement is a bare term
    is_listed: bool = False  # it names a problem in a list of them
    discussion: list["Statement"] = field(default_factory=list)
    mentions: list[Result] = field(default_factory=list)
    phrases: Sequence[Any] | None = None  # kept by `phrases_of`
    _is_prose: bool | None = None

    @property
    def is_prose(self) -> bool:
        if self._is_prose is None:
            self._is_prose = bool(self.structure and self.structure.is_prose(self.words))
        return self._is_prose

    @property
    def is_labelled(self) -> bool:
        return bool(self.structure and self.structure.pattern("label").match(self.words))


class Outliner:
    def __init__(self, pack: Pack, structure: Structure) -> None:
        self._pack, self._structure = pack, structure

    def statements(self, text: str) -> list[Statement]:
        statements = []
        sections = [*self._sections(text)]
        is_decided = any(section in DECIDING for section, _, _ in sections)
        for section, start, end in sections:
            if is_decided and section == UNRELATED:
                continue
            found = [
                each for piece in self._pieces(text, start, end) for each in self._sentences(text, section, *piece)
            ]
            if section in (*DECIDING, PLAN):
                _find_problems(found)
            statements += found
        return statements

    def _sections(self, text: str) -> Iterator[tuple[str | None, int, int]]:
        section, start = None, 0
        for heading in self._structure.headings(text):
            is_in_list = text[max(0, heading.start() - 2) : heading.start()].rstrip(" ")[-1:] in (",", "、")
            if section is None and heading.lastgroup == PRINCIPAL and is_in_list:  # "gout, principal diagnosis: ..."
                section = FINAL
            yield section, start, heading.start()
            section, start = heading.lastgroup, heading.end()
        yield section, start, len(text)

    def _pieces(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """Stretches between list markers, each with its kind of marker."""
        marker, cuts = self._structure.pattern("marker"), {}
        for line in [start, *(found.end() for found in _LINE_START.finditer(text, start, end))]:
            line += len(text[line : line + 4]) - len(text[line : line + 4].lstrip(" "))
            if found := marker.match(text, line, end):
                cuts[line] = found.end(), _NUMBERED if re.search(r"[\w#＃]", found[0]) else _BULLET
        run: list[re.Match[str]] = []  # "1. gout 2. asthma", on one line
        for found in _NUMBER.finditer(text, start, end):
            if int(found[1] or found[2]) == len(run) + 1 and (run or found.start() in cuts):
                run.append(found)
        cuts |= {found.start(): (found.end(), _NUMBERED) for found in run}
        kind = _PLAIN
        for cut, (after, next_kind) in sorted(cuts.items()):
            if cut >= start:
                yield start, cut, kind
                start, kind = after, next_kind
        yield start, end, kind

    def _sentences(self, text: str, section: str | None, start: int, end: int, kind: int) -> Iterator[Statement]:
        piece, done = text[start:end], None
        for first, last in self._pack.cues.sentences(piece) if piece.strip() else ():
            marker: int | None = kind if done is None else _PLAIN if "\n" in piece[done:first] else None
            for part in _PART.finditer(piece, first, last):
                yield Statement(start + part.start(), start + part.end(), section, marker, part[0], self._structure)
                marker = None
            done = last


def _is_terse(statement: Statement) -> bool:
    return not (statement.is_labelled or statement.is_prose)


def _find_problems(statements: list[Statement]) -> None:
    """Tell the lines that name problems from those that discuss them, by their wording and their markers."""
    naming = [each.marker for each in statements if each.marker is not None and _is_terse(each)]
    level = _NUMBERED if _NUMBERED in naming else _BULLET if naming.count(_PLAIN) < 2 and _BULLET in naming else _PLAIN
    problem, is_naming = None, False
    for statement in statements:
        is_terse = (is_naming or statement.marker is not None) and _is_terse(statement)
        if statement.marker is None:
            is_naming = is_naming and is_terse
        elif statement.marker == level:
            is_naming = is_terse or (level == _NUMBERED and statement.section != PLAN and not statement.is_labelled)
        else:
            is_naming = is_terse and level == _BULLET and problem is None
        if is_naming:
            statement.is_listed, problem = True, statement
        elif problem:
            problem.discussion.append(statement)
