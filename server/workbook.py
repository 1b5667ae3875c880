"""The command line's workbook writer, without the temporary file in which openpyxl keeps a sheet's rows."""

import io
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from termcoder.cli.result_cells import Layout
from termcoder.cli.writer_xlsx import XlsxWriter


class MemoryXlsxWriter(XlsxWriter):
    def __init__(self, out: BinaryIO, layout: Layout) -> None:
        super().__init__(out, layout)
        self._sheet._writer = WorksheetWriter(self._sheet, io.BytesIO())
        self._sheet._writer.write_top()

    def finish(self) -> None:
        _Archiver(self._book, ZipFile(self.out, "w", ZIP_DEFLATED)).save()


class _Archiver(ExcelWriter):
    def write_worksheet(self, ws: Any) -> None:
        ws.close()
        ws._drawing, ws._rels = SpreadsheetDrawing(), ws._writer._rels
        self._archive.writestr(ws.path[1:], ws._writer.read())
        self.manifest.append(ws)
