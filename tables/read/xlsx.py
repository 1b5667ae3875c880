"""Reading a table from an Excel workbook."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, repeat
from typing import BinaryIO

from openpyxl.utils import get_column_letter

from termcoder.base.errors import TermcoderError
from termcoder.dicts.importers.archive import MAX_UNPACKED_BYTES
from termcoder.tables.read.header import SAMPLE_ROWS, find_header, headed_table
from termcoder.tables.read.workbook import Workbook
from termcoder.tables.rows import Row, Sheet, SheetRow, Table, column_key, has_columns

MAX_SHEET_ROWS = 1_048_576
MAX_EMPTY_COLUMNS = 1_000  # side by side; one stray cell beyond them would widen every row
MAX_EMPTY_ROWS = 100  # that are kept of one run, once the header is past


@contextmanager
def workbook_errors(name: str) -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read
    try:
        yield
    except TermcoderError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise TermcoderError(f"{name}: this is not an xlsx workbook, or it is damaged") from None


def _rows(filled: Iterator[tuple[int, dict[int, str]]], name: str, exact_rows: int) -> Iterator[Row]:
    """The first `exact_rows` keep their places, however many of them are empty."""
    previous = 0
    with workbook_errors(name):
        for number, cells in filled:
            if number > MAX_SHEET_ROWS:
                raise TermcoderError(f"{name}: a sheet has more than {MAX_SHEET_ROWS:,} rows")
            if (width := max(cells)) > MAX_EMPTY_COLUMNS:
                _refuse_stray_cell(name, number, sorted(cells))
            if number > previous + 1:
                yield from repeat([], min(number - previous - 1, max(MAX_EMPTY_ROWS, exact_rows - previous)))
            yield SheetRow([cells.get(column, "") for column in range(1, width + 1)], number)
            previous = number


def _refuse_stray_cell(name: str, number: int, columns: list[int]) -> None:
    for left, right in zip([0, *columns], columns, strict=False):
        if right - left - 1 > MAX_EMPTY_COLUMNS:
            cell = f"{get_column_letter(right)}{number}"
            raise TermcoderError(f"{name}: the cell {cell} lies far to the right of the table; delete it")


def _choose(starts: dict[str, list[Row]], name: str, columns: Sequence[str]) -> str:
    used = [title for title, rows in starts.items() if any(rows)]
    fitting = [title for title in used if any(has_columns(row, columns) for row in starts[title])] or used
    if not fitting:
        raise TermcoderError(f"{name} is empty")
    if fitting[1:]:  # a name among a sheet's data, as in a list of fields, is no heading
        headers = {title: starts[title][max(0, find_header(starts[title], columns).position)] for title in fitting}
        fitting = [title for title in fitting if has_columns(headers[title], columns)] or fitting
    if fitting[1:]:
        raise TermcoderError(f"{name} has several sheets; choose one with --sheet: {', '.join(map(repr, fitting))}")
    return fitting[0]


def _padded(rows: Iterator[Row], width: int) -> Iterator[Row]:
    for row in rows:
        if row:
            row += [""] * (width - len(row))
        yield row


def read_xlsx(file: BinaryIO, name: str, columns: Sequence[str], sheet: str | None, header_row: int | None) -> Table:
    with workbook_errors(name):
        archive = zipfile.ZipFile(file)
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TermcoderError(f"{name}: unpacks to more than {MAX_UNPACKED_BYTES >> 20:,} MB; save it as CSV")
        book = Workbook(file)
    if sheet is None:
        wanted = book.visible
    elif not (wanted := [title for title in book.paths if column_key(title) == column_key(sheet)]):
        raise TermcoderError(f"{name}: no sheet {sheet!r}; the sheets are {', '.join(map(repr, book.paths))}")
    sample_rows = SAMPLE_ROWS + (header_row or 0)
    readers = {title: _rows(book.filled_rows(title), name, sample_rows) for title in wanted}
    starts = {title: list(islice(rows, sample_rows)) for title, rows in readers.items()}
    title = _choose(starts, name, columns)
    table = headed_table(name, starts[title], readers[title], find_header(starts[title], columns, header_row))
    width = max(map(len, [table.header, *starts[title][table.header_row :]]))
    table.header, table.rows = table.header + [""] * (width - len(table.header)), _padded(table.rows, width)
    table.sheet = Sheet(archive, book.paths[title], book.epoch)
    return table
