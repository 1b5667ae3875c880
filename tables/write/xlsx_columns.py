"""Adding our columns to a user's sheet. Its XML is spliced, so that all else in it stays as it was."""

import re
from itertools import count
from typing import IO

from openpyxl.utils import get_column_letter, range_boundaries

from termcoder.base.errors import TermcoderError
from termcoder.tables.read.xlsx import workbook_errors
from termcoder.tables.rows import Row, SheetRow, Table
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.xlsx_cells import Cells
from termcoder.tables.write.xlsx_package import Package, add_element, children, elements
from termcoder.tables.write.xlsx_rows import RowXml, SheetRows

MAX_SHEET_COLUMNS = 16_384
_DATA = re.compile(rb"<(\w+:|)sheetData>")
_RANGE = re.compile(rb"""(<(?:\w+:)?(dimension|autoFilter)\s[^>]*?\bref=["'])([A-Z]+\d+(?::[A-Z]+\d+)?)""")
_COLUMN_FORMAT = re.compile(rb"""<(?:\w+:)?col\s[^>]*?\bmin=["'](\d+)[^>]*>""")
_HIDDEN = re.compile(rb"""\s(?:hidden=["']\w+|width=["']0)["']""")


class AddedColumns:
    """They go to the right of the sheet's widest row, or where they were before."""

    def __init__(self, out: IO[bytes], cells: Cells, layout: Layout, package: Package, table: Table, path: str) -> None:
        self._out, self._cells, self._package, self._table, self._path = out, cells, package, table, path
        with workbook_errors(table.name):  # the reader has not got to the end yet
            if not (data := _DATA.search(xml := package.source.read(path))):
                raise self._unfit()
            end = xml.rindex(b"</%bsheetData>" % data[1])
            rows = SheetRows(xml, data.end(), end, data[1])
            self._width = rows.width()
        self._rows, self._changed, self._ending = iter(rows), rows.with_cells, xml[end:]
        cells.prefix, names = data[1].decode(), layout.result_columns()
        earlier, free = table.earlier[0] if table.earlier else {}, count(self._width)
        self._columns = [earlier[name] if name in earlier else next(free) for name in names]
        self._new_width = next(free)
        if self._new_width > MAX_SHEET_COLUMNS:
            raise TermcoderError(f"{table.name}: the sheet has no room for our columns; use --format csv")
        headings = zip(self._columns, layout.full_header()[-len(names) :], strict=True)
        self._added = {column: name for column, name in headings if column >= self._width}
        self._stale = dict.fromkeys([i for run in table.earlier for i in run.values()], "")
        out.write(self._widened(xml[: data.end()]))

    def add(self, row: Row, rendered: str) -> None:
        if isinstance(row, SheetRow):
            if not (found := self._copy_up_to(row.number)):
                raise self._unfit()
            new = self._stale | self._cells.results(row.number, self._columns, rendered)
            self._out.write(self._changed(found, new))

    def finish(self) -> None:
        self._copy_up_to(None)
        self._out.write(self._widened(self._ending))
        self._widen_tables(self._width, list(self._added.values()))

    def _copy_up_to(self, number: int | None) -> RowXml | None:
        """Write the rows that have no result, as far as the one with this number."""
        header = self._table.header_row
        for row in self._rows:
            if row.number == number:
                return row
            new = self._headings() if row.number == header else self._stale if row.number > header else {}
            self._out.write(self._changed(row, new))
        return None

    def _headings(self) -> dict[int, str]:
        # Excel calls a formatted table damaged if it lacks a heading.
        is_table = any(self._package.related(self._path, "table"))
        unheaded = {} if is_table else dict.fromkeys({*self._stale} - {*self._columns}, "")
        number = self._table.header_row
        return unheaded | {column: self._cells.heading(number, column, name) for column, name in self._added.items()}

    def _unfit(self) -> TermcoderError:
        return TermcoderError(f"{self._table.name}: columns cannot be added to this sheet; use --format csv")

    def _widened(self, xml: bytes) -> bytes:
        """A filter must take in our columns, or sorting with it would part rows from their codes."""

        def widen(found: re.Match[bytes]) -> bytes:
            left, top, right, bottom = range_boundaries(found[3].decode())
            if found[2] == b"autoFilter" and top != self._table.header_row:
                return found[0]
            return found[1] + _range(left, top, max(right, self._new_width), bottom).encode()

        def show(found: re.Match[bytes]) -> bytes:  # people hide the columns that they do not use
            return _HIDDEN.sub(b"", found[0]) if self._width < int(found[1]) <= self._new_width else found[0]

        return _COLUMN_FORMAT.sub(show, _RANGE.sub(widen, xml))

    def _widen_tables(self, width: int, headings: Row) -> None:
        """So must a range that was formatted as a table. One that a query fills would lose them at its next refresh."""
        for path in self._package.related(self._path, "table"):
            root = self._package.part(path)
            _, top, right, _ = range_boundaries(root.getAttribute("ref"))
            if (top, right) != (self._table.header_row, width) or root.getAttribute("tableType") == "queryTable":
                continue
            for each in [root, *elements(root, "autoFilter")]:
                left, top, right, bottom = range_boundaries(each.getAttribute("ref"))
                each.setAttribute("ref", _range(left, top, right + len(headings), bottom))
            (listing,) = elements(root, "tableColumns")
            last = max(int(each.getAttribute("id")) for each in children(listing))
            for number, name in enumerate(headings, last + 1):
                add_element(listing, "tableColumn", id=number, name=name)


def _range(left: int, top: int, right: int, bottom: int) -> str:
    return f"{get_column_letter(left)}{top}:{get_column_letter(right)}{bottom}"
