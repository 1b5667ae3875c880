"""A workbook's cells as text. openpyxl reads the small parts; its objects are too slow for cells and strings."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from string import digits
from typing import IO, Any, BinaryIO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from termcoder.tables.rows import Typed, Unsaved

_DATA, _VALUE, _FORMULA, _INLINE, _ITEM, _TEXT, _RUN = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("sheetData", "v", "f", "is", "si", "t", "r")
)
_FIXED_DIGITS = re.compile(r"(0+)(?:\.(0+))?")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']""")
_CHUNK_BYTES, _TAG_BYTES = 1 << 16, 200
_CACHED_VALUES = 1 << 14  # dates, ages and flags recur


class Workbook:
    """Damage may raise an exception of any kind."""

    def __init__(self, file: BinaryIO) -> None:
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        self._archive, self._book = reader.archive, reader.wb
        self.epoch: datetime = reader.wb.epoch
        sheets = [
            (sheet, link.target)
            for sheet, link in reader.parser.find_sheets()
            if link.target in reader.valid_files and "chartsheet" not in link.Type
        ]
        self.paths: dict[str, str] = {sheet.name: path for sheet, path in sheets}  # by title
        self.visible: list[str] = [sheet.name for sheet, _ in sheets if sheet.state == "visible"]
        self._strings: list[str] = []
        if part := reader.package.find(SHARED_STRINGS):
            with self._archive.open(part.PartName[1:]) as source:
                self._strings = [_string(each) for each in _children(source, "*") if each.tag == _ITEM]
        self._cell = lru_cache(_CACHED_VALUES)(self._new_cell)

    def filled_rows(self, title: str) -> Iterator[tuple[int, dict[int, str]]]:
        """Each row's number and its cells by column. A cell that is merged downwards belongs to each of its rows."""
        merges, number = self._merges(title), 0
        merged: dict[int, tuple[int, str]] = {}
        with self._archive.open(self.paths[title]) as source:
            for row in _children(source, f"*/{_DATA}"):
                number = int(float(row.get("r") or number + 1))
                cells = self._cells(row)
                if any(map(str.strip, cells.values())):
                    if merges:
                        merged = {column: held for column, held in merged.items() if held[0] >= number}
                        merged |= {i: (merges[number, i], text) for i, text in cells.items() if (number, i) in merges}
                        cells = {column: text for column, (_, text) in merged.items()} | cells
                    yield number, cells

    def _cells(self, row: Element) -> dict[int, str]:
        cells, column = {}, 0
        for cell in row:
            column = column_index_from_string(place.rstrip(digits)) if (place := cell.get("r")) else column + 1
            kind = cell.get("t")
            if kind == "inlineStr" and (inline := cell.find(_INLINE)) is not None:
                text = _string(inline)
            elif value := cell.findtext(_VALUE):
                text = self._strings[int(value)] if kind == "s" else self._cell(value, kind, cell.get("s"))
            elif (formula := cell.find(_FORMULA)) is not None and not (kind == "str" and value == ""):
                text = Unsaved(f"={formula.text or ''}")
            else:
                continue
            if text:
                cells[column] = text
        return cells

    def _new_cell(self, stored: str, kind: str | None, style: str | None) -> str:
        position = int(style or 0)
        if isinstance(value := self._value(stored, kind, position), str):
            return _unescaped(value)
        number = self._book._cell_styles[position].numFmtId
        if number < BUILTIN_FORMATS_MAX_SIZE:
            number_format = BUILTIN_FORMATS.get(number, "General")
        else:
            number_format = self._book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE]
        typed = Typed(_shown(value, number_format))
        typed.excel = (value, number_format)
        return typed

    def _value(self, stored: str, kind: str | None, style: int) -> Any:
        if kind not in (None, "n"):
            return bool(int(stored)) if kind == "b" else from_ISO8601(stored) if kind == "d" else stored
        number = float(stored) if "." in stored or "e" in stored.lower() else int(stored)
        if style not in self._book._date_formats:
            return number
        try:
            return from_excel(number, self.epoch, timedelta=style in self._book._timedelta_formats)
        except (OverflowError, ValueError):
            return "#VALUE!"

    def _merges(self, title: str) -> dict[tuple[int, int], int]:
        """The last row of each merged range, by the row and column of its first cell. They follow the cells."""
        merges, tail = {}, b""
        with self._archive.open(self.paths[title]) as source:
            while chunk := source.read(_CHUNK_BYTES):
                for letters, top, bottom in _MERGED.findall(tail + chunk):
                    merges[int(top), column_index_from_string(letters.decode())] = int(bottom)
                tail = chunk[-_TAG_BYTES:]
        return merges


def _children(source: IO[bytes], path: str) -> Iterator[Element]:
    """Of the element at `path` in a document, each once it is whole, and then forgotten.

    Entities can be declared only in a DTD, which no workbook may have and which would come before the root.
    """
    builder, prolog = TreeBuilder(), expat.ParserCreate()
    document, parser = builder.start("document", {}), XMLParser(target=builder)
    prolog.StartDoctypeDeclHandler = _refuse_dtd
    while chunk := source.read(_CHUNK_BYTES):
        if not len(document):
            prolog.Parse(chunk)
        parser.feed(chunk)
        if (parent := document.find(path)) is not None:
            yield from parent[:-1]
            del parent[:-1]
    if not len(document):
        prolog.Parse(b"", True)
    parser.close()
    yield from document.iterfind(f"{path}/*")


def _refuse_dtd(*_: object) -> None:
    raise ValueError("a workbook has no DTD")


def _string(item: Element) -> str:
    """Without the readings that Japanese Excel keeps beside what was typed."""
    text = item.findtext(_TEXT)
    if text is None or len(item) > 1:
        text = (text or "") + "".join([run.findtext(_TEXT, "") for run in item.findall(_RUN)])
    return _unescaped(text)


def _unescaped(text: str) -> str:
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace") if "_x" in text else text


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, int | float) and (fixed := _FIXED_DIGITS.fullmatch(number_format)):
        shown = f"{value:0{len(fixed[0])}.{len(fixed[2] or '')}f}"  # 7 shown as 0007, or 250 as 250.00
        return shown if float(shown) == value else str(value)
    return str(value)
