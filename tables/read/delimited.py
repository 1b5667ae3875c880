"""Reading CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from termcoder.base.errors import TermcoderError
from termcoder.tables.read.header import NO_HEADER, SAMPLE_ROWS, find_header, headed_table
from termcoder.tables.read.lines import MAX_LINE_CHARS
from termcoder.tables.rows import BadRow, Row, Table, filled, has_columns

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\x1f"  # in a file of one column, a comma belongs to the text
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*')


class _Source:
    """Lines for `csv.reader`, which can be put back if it makes no sense of them."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self.unread: list[str] = []  # the next is last
        self.taken: list[str] = []

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        self.taken.append(line := self.unread.pop() if self.unread else next(self._lines))
        return line


class _Records:
    """Rows by the rules of CSV. A quote that breaks them is an ordinary character, so it cannot swallow rows."""

    def __init__(self, lines: Iterable[str], delimiter: str, quotes: bool) -> None:
        csv.field_size_limit(MAX_LINE_CHARS)
        self.lines = iter(lines)
        self.delimiter = delimiter
        self.quotes = quotes
        self.line = 0
        self.doubtful_line = 0  # where a quoted cell first held what may be whole rows
        self._source = _Source(self.lines)
        self._readers = {
            padded: csv.reader(self._source, delimiter=delimiter, strict=True, skipinitialspace=padded)
            for padded in (False, True)
        }

    def __iter__(self) -> Iterator[Row]:
        unread, delimiter = self._source.unread, self.delimiter
        while line := (unread.pop() if unread else next(self.lines, "")):
            self.line += 1
            row = self._quoted(line) if '"' in line and self.quotes else None
            yield row or line.rstrip("\r\n").split(delimiter)

    def _quoted(self, first: str) -> Row | None:
        self._source.unread.append(first)
        taken = self._source.taken = []
        padded = f'{self.delimiter} "' in first and f'{self.delimiter}"' not in first  # as in: 1, "gout, old"
        try:
            row = next(self._readers[padded])
        except csv.Error:
            row = None
        if row and len(taken) > 1 and all(line.count(self.delimiter) == len(row) - 1 > 0 for line in taken):
            if self.delimiter == "\t":  # cells hardly ever hold tabs, and much TSV has no quoting
                row = None
            else:
                self.doubtful_line = self.doubtful_line or self.line
        if row:
            self.line += len(taken) - 1
        else:
            self._source.unread.extend(reversed(taken[1:]))
        return row


class Dialect(NamedTuple):
    """What the user said of a file. What is None is worked out."""

    columns: Sequence[str]
    delimiter: str | None
    quotes: bool
    header_row: int | None

    def first_rows(self, records: Iterable[Row]) -> list[Row]:
        return list(islice(records, SAMPLE_ROWS + (self.header_row or 0)))


class _Fit(NamedTuple):
    """How well a delimiter suits a file. Fields compare in order."""

    regular: bool  # it gives several columns, in most rows
    named: bool  # the header has the columns
    several: bool
    share: float  # of the rows that are as wide as the header


def _fit(sample: list[str], delimiter: str, dialect: Dialect) -> _Fit:
    rows = dialect.first_rows(_Records(sample, delimiter, dialect.quotes))
    position = find_header(rows, dialect.columns, dialect.header_row).position
    header, *body = rows[position:] or [[]] if position != NO_HEADER else [max(rows[:2], key=len), *rows]
    widths = [len(row) == len(header) for row in body if filled(row)]
    share, several = sum(widths) / max(1, len(widths)), len(header) > 1
    return _Fit(several and share >= 0.5, has_columns(header, dialect.columns), several, share)


def looks_delimited(sample: list[str]) -> bool:
    """Whether lines that came with no name and no --column are a table, not a list of texts."""
    fits = (_fit(sample, delimiter, Dialect((), None, True, None)) for delimiter in _DELIMITERS)
    return _Fit(True, True, True, 1) in fits


def _find_delimiter(sample: list[str], name: str, dialect: Dialect) -> str:
    fits = {each: _fit(sample, each, dialect) for each in _DELIMITERS}
    best, second, *_ = sorted(fits, key=fits.__getitem__, reverse=True)
    fit = fits[best]
    if not (fit.regular or (fit.named and fit.several)):
        return _NO_DELIMITER
    if fit.named and fit == fits[second] and best != "\t":
        raise TermcoderError(f"{name}: either {best!r} or {second!r} may separate the columns; choose with --delimiter")
    return best


def read_delimited(sample: list[str], rest: Iterator[str], name: str, dialect: Dialect) -> Table:
    delimiter = dialect.delimiter
    if hint := _EXCEL_HINT.fullmatch(sample[0]):
        sample, delimiter = ["\n", *sample[1:]], delimiter or hint[1]
    delimiter = "\t" if delimiter in ("tab", r"\t") else delimiter or _find_delimiter(sample, name, dialect)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise TermcoderError("--delimiter takes one character, such as ';', or the word tab")
    first = dialect.first_rows(_Records(sample, delimiter, dialect.quotes))
    records = _Records(chain(sample, rest), delimiter, dialect.quotes)
    table = headed_table(name, first, iter(()), find_header(first, dialect.columns, dialect.header_row))

    def body(width: int) -> Iterator[Row]:
        for row in islice(records, table.header_row, None):
            if not (row[0].strip() or filled(row)):
                yield []
            elif len(row) == width:
                yield row
            elif filled(row[width:]):
                problem = f"{len(row)} cells under {width} headings; a cell that holds {delimiter!r} needs quotes"
                yield BadRow(row, f"{name}:{records.line}: {problem}")
            else:
                yield row[:width] + [""] * (width - len(row))
        if records.doubtful_line:
            table.notes.append(
                f"{name}:{records.doubtful_line}: read several lines as one quoted cell; "
                "if they are rows, add --no-quotes"
            )

    table.rows = body(len(table.header))
    return table
