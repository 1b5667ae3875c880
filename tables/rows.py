"""What a table is made of, whatever its format."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from termcoder.base.errors import TermcoderError

if TYPE_CHECKING:
    from zipfile import ZipFile

    from termcoder.tables.read.lines import Lines

Row = list[str]

# Columns that are coded without being named, best first.
TEXT_COLUMNS = (
    *("text", "term", "terms", "sentence", "diagnosis", "diagnoses", "病名", "傷病名", "診断名"),
    *("primary diagnosis", "principal diagnosis", "dx", "problem", "主病名", "主傷病名", "疾患名"),
)
UNSAVED_FORMULA = "a formula has no saved value; open the workbook in Excel and save it"


class Typed(str):
    """A cell that was not text in its file. It reads as text, and goes back to the same format as what it was."""

    json: bytes | None = None
    excel: tuple[Any, str] | None = None  # the value and its number format


class Absent(str):
    """The cell of a key that a record does not have."""


class Unsaved(str):
    """A formula that was never worked out. It reads as its own text."""


class SheetRow(Row):
    __slots__ = ("number",)

    def __init__(self, cells: Sequence[str], number: int) -> None:
        super().__init__(cells)
        self.number = number


class BadRow(Row):
    """A row that cannot be trusted, with whatever it held."""

    def __init__(self, cells: Sequence[str], error: str) -> None:
        super().__init__(cells)
        self.error = error


class Sheet(NamedTuple):
    """Where a table lies in its workbook."""

    workbook: "ZipFile"
    path: str
    epoch: datetime  # the day that its dates count from


@dataclass
class Table:
    name: str  # for messages
    header: Row
    rows: Iterator[Row]  # none is shorter than the header, except that an empty row is []
    notes: list[str] = field(default_factory=list)  # doubts to pass on to the user, complete once the rows are read
    header_row: int = 1  # counted from 1, with 0 for none
    lines: "Lines | None" = None  # of a text file
    sheet: Sheet | None = None
    earlier: list[dict[str, int]] = field(default_factory=list)  # where the file had each earlier run's columns

    def index(self, name: str) -> int:
        """The position of a column, named in any letter case or width."""
        found = [i for i, cell in enumerate(self.header) if column_key(cell) == column_key(name)]
        if len(found) > 1:
            found = [i for i in found if self.header[i] == name] or found
        if len(found) > 1:
            raise TermcoderError(f"{self.name}: {len(found)} columns are called {name!r}; rename all but one")
        if not found:
            raise TermcoderError(f"{self.name}: no column {name!r}; the columns are {self._listing()}")
        return found[0]

    def text_index(self, name: str | None = None) -> int:
        """The position of the column to code: the one named, one with a usual name, or the only one."""
        if name is not None:
            return self.index(name)
        keys = list(map(column_key, self.header))
        if usual := [name for name in TEXT_COLUMNS if name in keys]:
            if len(usual) > 1:
                self.notes.append(f"{self.name}: coded the column {usual[0]!r}, not {usual[1]!r}; --column chooses")
            return self.index(usual[0])
        if len(keys) > 1:
            raise TermcoderError(f"{self.name}: name the column to code with --column: {self._listing()}")
        if self.header_row:
            self.notes.append(
                f"{self.name}: took {self._listing()} as the header; if there is none, add --header-row 0"
            )
        return 0

    def _listing(self) -> str:
        return ", ".join(repr(cell[:40]) for cell in self.header[:30]) + (", ..." if self.header[30:] else "")


def row_problem(row: Row, column: int) -> str | None:
    """Why a row has nothing to code. An empty cell, or JSON's null, is no fault."""
    if isinstance(row, BadRow):
        return row.error
    cell = row[column]
    if isinstance(cell, Unsaved):
        return UNSAVED_FORMULA
    if isinstance(cell, Absent):
        return "this record lacks the key to code"
    return "expected text, not another JSON value" if cell and isinstance(cell, Typed) and cell.json else None


def column_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("\ufeff", "").casefold().split())


def filled(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())


def has_columns(row: Row, columns: Sequence[str]) -> bool:
    """Whether a row holds all of `columns` or, if none is asked for, a usual name for the text."""
    keys = set(map(column_key, row))
    return keys.issuperset(map(column_key, columns)) if columns else not keys.isdisjoint(TEXT_COLUMNS)
