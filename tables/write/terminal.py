"""Writing results for people to read: aligned columns, with notes under each row."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import BinaryIO

import orjson

from termcoder.records.condition import STATED
from termcoder.result import ReportedCode, Result
from termcoder.tables.rows import Row
from termcoder.tables.write.cells import CodeRow, Layout, Steps, confidence, marked, step_lines
from termcoder.tables.write.writers import Writer

_GAP = "  "
_WIDEST_INPUT, _NARROWEST = 48, 16
_WIDEST_UNWRAPPED = 120  # off a terminal, where a longer input pushes its own row out of line and no other
_OPENING = 22  # characters of a whole note, which fit the widest column even in Japanese
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")  # users' text must not drive the terminal
_WORDS = re.compile(r"[!-~]+ *|.")
_STYLES = {"accepted": "32", "review": "33", "none": "2", "error": "31", "reviewer": "1;36", "header": "1", "note": "2"}


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _wrapped(text: str, width: int) -> list[str]:
    if _width(text) <= width:
        return [text]
    lines, used = [""], 0
    for word in _WORDS.findall(text):
        for part in [word] if len(word) <= width else word:
            if used and used + _width(part.rstrip()) > width:
                lines.append("")
                used = 0
            lines[-1] += part
            used += _width(part)
    return [line.rstrip() for line in lines]


def _cells(result: Result) -> Row:
    status = "error" if result.error else result.status
    code = f"{result.code or '-'} {marked('', result)}".rstrip()
    return [code, status, confidence(result), result.stage or "", result.title or ""]


def _notes(result: Result) -> Iterator[str]:
    if result.error:
        yield result.error
    if result.reason:
        yield f"reason: {result.reason}"
    if result.assumed:
        yield f"assumed: {', '.join(result.assumed)}"
    for name, value in (result.details or {}).items():
        yield f"{name}: {value}"
    if result.status == "review":
        for other in result.candidates:
            yield f"or {other.code} {other.confidence:.2f} {other.title or ''}"


def _code_notes(result: Result) -> Iterator[str]:
    """The finished codes, unless the main code's own line says it all."""
    if result.codes is None:
        return
    if not result.codes and result.code:
        yield "codes: none to report"
    elif not _is_said_by_main_code(result, result.codes):
        width = max((len(each.code) for each in result.codes), default=0)
        for position, each in enumerate(result.codes):
            title = marked(each.title or "", each)
            yield f"{'     +' if position else 'codes:'} {each.code:{width}}{_GAP}{title} ({_verdict(each)})"


def _is_said_by_main_code(result: Result, codes: Sequence[ReportedCode]) -> bool:
    return [each.code for each in codes] == [result.code] and (
        codes[0].status != "review" or (result.status, result.reason) == (codes[0].status, codes[0].reason)
    )


def _verdict(reported: ReportedCode) -> str:
    rule = "" if reported.rule == STATED else f"{reported.rule}; "
    return rule + reported.status + (f": {reported.reason}" if reported.reason else "")


def _opening(text: str) -> str:
    line = " ".join(text[: 2 * _OPENING].split())
    return line if len(line) <= _OPENING and len(text) <= 2 * _OPENING else line[:_OPENING].rstrip() + "…"


class TableWriter(Writer):
    def __init__(self, out: BinaryIO, layout: Layout) -> None:
        super().__init__(out, layout)
        self._widths: list[int] = []
        self._terminal = out.isatty()
        self._colour = self._terminal and _has_colour()

    @classmethod
    def render(cls, result: Result, steps: Steps, layout: Layout) -> str:
        # Each entry is a mention's text (none for the row itself), its cells, and its notes.
        entries = [(mention.text, _cells(mention), list(_notes(mention))) for mention in result.mentions or ()]
        said = {note for _, _, notes in entries for note in notes}
        own = [note for note in _notes(result) if note not in said]
        entries.insert(0, ("", _cells(result), [*_code_notes(result), *own]))
        entries[-1][2].extend(step_lines(steps))
        return orjson.dumps(entries).decode()

    @classmethod
    def render_code(cls, row: CodeRow, layout: Layout) -> str:
        reported, error = row.reported, row.result.error
        code = f"{reported.code or '-'} {marked('', reported)}".rstrip()
        cells = [code, "error" if error else reported.status, confidence(reported), reported.rule, reported.title or ""]
        notes = {"evidence": " | ".join(row.evidence), "reason": reported.reason, **(reported.details or {})}
        shown = [error] if error else [f"{name}: {value}" for name, value in notes.items() if value]
        return orjson.dumps([("", cells, shown)]).decode()

    def write(self, rows: Sequence[Row], rendered: Sequence[str]) -> None:
        width, column = len(self.layout.header), self.layout.column
        entries = []
        for row, result in zip(rows, rendered, strict=True):
            for mention, cells, notes in orjson.loads(result) if row else ():
                given = [f"- {mention}" if i == column else "" for i in range(width)] if mention else row[:width]
                if self.layout.whole and not mention:
                    given[column] = _opening(given[column])
                if row[width:] and not mention:
                    notes.append(f"after the last column: {', '.join(row[width:])}")
                entries.append(([_CONTROL.sub(" ", cell) for cell in given + cells], notes))
        lines: list[str] = []
        if not self._widths:
            ours = ["code", "status", "conf.", "rule" if self.layout.by_code else "stage", "title"]
            header = [_CONTROL.sub(" ", name) for name in self.layout.header + ours]
            rows = [header, *(cells for cells, _ in entries)]
            self._widths = self._fit(rows)
            if self._terminal and sum(self._widths) > self._room(self._widths):
                self._widths = [*self._fit([[*cells[:-1], ""] for cells in rows])[:-1], 0]
                header[-1] = ""
            lines += (self._styled(line, "header") for line in self._lines(header, styled=False))
        for cells, notes in entries:
            if not self._widths[-1] and cells[-1]:  # with no room for the title, it goes underneath
                cells, notes = [*cells[:-1], ""], [cells[-1], *notes]
            lines += self._lines(cells, styled=True)
            lines += (self._styled("    " + _CONTROL.sub(" ", note).rstrip(), "note") for note in notes)
        self.out.write("\n".join([*lines, ""]).encode())

    def _fit(self, rows: list[Row]) -> list[int]:
        """The first batch sets the widths, since later rows have not been read yet."""
        widths = [max(1, *map(_width, column)) for column in zip(*rows, strict=True)]
        inputs = range(len(self.layout.header))
        for i in inputs:
            widths[i] = min(widths[i], _WIDEST_INPUT if self._terminal else _WIDEST_UNWRAPPED)
        if self._terminal:
            room = self._room(widths)
            while sum(widths) > room and widths[widest := max([*inputs, -1], key=widths.__getitem__)] > _NARROWEST:
                widths[widest] -= 1
        return widths

    def _room(self, widths: list[int]) -> int:
        return shutil.get_terminal_size().columns - len(_GAP) * (len(widths) - 1)

    def _lines(self, cells: Row, styled: bool) -> Iterator[str]:
        inputs = len(self.layout.header)
        wrapped = [
            _wrapped(cell, width) if self._terminal and (i < inputs or i == len(cells) - 1) else [cell]
            for i, (cell, width) in enumerate(zip(cells, self._widths, strict=True))
        ]
        for parts in zip_longest(*wrapped, fillvalue=""):
            padded = [
                (self._styled(part, part) if styled and inputs < i < len(parts) - 1 else part)
                + " " * (width - _width(part))
                for i, (part, width) in enumerate(zip(parts, self._widths, strict=True))
            ]
            yield _GAP.join(padded).rstrip()

    def _styled(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour and style in _STYLES else text


def _has_colour() -> bool:
    # Windows' old console prints escape codes as text. Windows Terminal sets WT_SESSION.
    capable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    return capable and not os.environ.get("NO_COLOR")
