"""Writing Excel workbooks: the user's own with our columns added, or else a new sheet."""

from collections.abc import Sequence
from contextlib import suppress
from io import BufferedWriter
from typing import IO, BinaryIO
from zipfile import ZipFile

import orjson
from openpyxl.utils.datetime import WINDOWS_EPOCH
from openpyxl.xml.constants import SHEET_MAIN_NS

from termcoder.base.errors import TermcoderError
from termcoder.result import Result
from termcoder.tables.read.xlsx import MAX_SHEET_ROWS
from termcoder.tables.rows import Row, Table
from termcoder.tables.write.cells import CodeRow, Layout, Steps, code_cells, result_cells
from termcoder.tables.write.writers import Writer
from termcoder.tables.write.xlsx_cells import Cells, whole_row
from termcoder.tables.write.xlsx_columns import MAX_SHEET_COLUMNS, AddedColumns
from termcoder.tables.write.xlsx_package import FROZEN_HEADER, Package

_TEXT_WIDTH = 40
_BUFFER_BYTES = 1 << 18  # compressing row by row is slower


class _NewSheet:
    """Rows go straight into the output."""

    def __init__(self, out: IO[bytes], cells: Cells, layout: Layout) -> None:
        self._out, self._cells, self._width, self._number = out, cells, len(layout.header), 1
        header, names = layout.full_header(), layout.result_columns()
        if len(header) > MAX_SHEET_COLUMNS:
            raise TermcoderError(f"a sheet holds at most {MAX_SHEET_COLUMNS:,} columns; use --format csv")
        self._columns = list(range(self._width, len(header)))
        wide = (1 + layout.column, 1 + self._columns[names.index("title")])
        widths = "".join(f'<col min="{i}" max="{i}" width="{_TEXT_WIDTH}" customWidth="1"/>' for i in wide)
        out.write(f'<worksheet xmlns="{SHEET_MAIN_NS}">{FROZEN_HEADER}<cols>{widths}</cols><sheetData>'.encode())
        self._write_row([cells.heading(1, column, name) for column, name in enumerate(header)])

    def add(self, row: Row, rendered: str) -> None:
        number = self._number = self._number + 1
        if number > MAX_SHEET_ROWS:
            raise TermcoderError(f"a sheet holds at most {MAX_SHEET_ROWS:,} rows; use --format csv")
        if row:
            width, ours = self._width, len(self._columns)
            cells = [self._cells.given(number, i if i < width else i + ours, text) for i, text in enumerate(row)]
            cells[width:width] = self._cells.results(number, self._columns, rendered).values()
            self._write_row(cells)

    def finish(self) -> None:
        self._out.write(b"</sheetData></worksheet>")

    def _write_row(self, cells: list[str]) -> None:
        self._out.write(whole_row(cells, self._number))


class XlsxWriter(Writer):
    def __init__(self, out: BinaryIO, layout: Layout) -> None:
        super().__init__(out, layout)
        self._open: list[IO[bytes] | ZipFile] = []

    @classmethod
    def render(cls, result: Result, steps: Steps, layout: Layout) -> str:
        return orjson.dumps(result_cells(result, steps, layout)).decode()

    @classmethod
    def render_code(cls, row: CodeRow, layout: Layout) -> str:
        return orjson.dumps(code_cells(row, layout)).decode()

    def begin(self, table: Table) -> None:
        given, layout = table.sheet, self.layout
        package = self._package = Package(self.out, given and given.workbook)
        self._open.append(package.archive)
        if package.had_macros:
            table.notes.append(f"{table.name}: its macros were left out, as an xlsx file cannot hold them")
        cells = Cells(package.styles(), given.epoch if given else WINDOWS_EPOCH, layout.result_columns())
        # Rows cannot be inserted, for codes or for a header, without breaking the user's formulas.
        in_place = given if table.header_row and not layout.by_code else None
        part = package.archive.open(in_place.path, "w") if in_place else package.add_sheet("termcoder")
        self._xml = BufferedWriter(part, _BUFFER_BYTES)
        self._open.append(self._xml)
        self._sheet = (
            AddedColumns(self._xml, cells, layout, package, table, in_place.path)
            if in_place
            else _NewSheet(self._xml, cells, layout)
        )

    def write(self, rows: Sequence[Row], rendered: Sequence[str]) -> None:
        for row, result in zip(rows, rendered, strict=True):
            self._sheet.add(row, result)

    def finish(self) -> None:
        self._sheet.finish()
        try:
            self._xml.close()
        except RuntimeError:
            raise TermcoderError("the sheet is larger than 2 GB; use --format csv") from None
        self._package.finish()

    def close(self) -> None:
        for part in reversed(self._open):  # left open, each prints a traceback when Python exits
            with suppress(Exception):  # it is closed already, or a Ctrl-C left it in the middle of a row
                part.close()
