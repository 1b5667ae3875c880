"""Cells as a sheet's XML, and the styles that they need."""

import re
from datetime import datetime
from functools import cache
from html import escape
from typing import Any

import orjson
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel

from termcoder.base.errors import TermcoderError
from termcoder.tables.rows import Typed
from termcoder.tables.write.xlsx_package import add_element, children, elements

MAX_CELL_UNITS = 32_767  # of UTF-16, in which some kanji and all emoji take two
# What XML cannot hold, and text that looks like Excel's escape for it.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_REVIEWED_COLOUR = "FFDDEBF7"
_NUMBER_COLUMNS = ("confidence", "order")
_LAST_BUILT_IN_FORMAT = 163
_CACHED_RESULTS = 8192
ROW = "\0"  # stands for a cell's row number until `in_row`, so that equal results share their XML


def in_row(xml: str, number: int) -> bytes:
    return xml.encode().replace(ROW.encode(), b"%d" % number)


def whole_row(cells: list[str], number: int) -> bytes:
    return in_row(f'<row r="{ROW}">{"".join(cells)}</row>', number)


class Cells:
    """Each is given its row's number only for a message."""

    def __init__(self, styles: Any, epoch: datetime, result_columns: list[str]) -> None:
        self.prefix = ""  # of the sheet's tags, such as "x:"
        self._styles, self._epoch, self._columns = styles, epoch, result_columns
        self._stage = result_columns.index("stage") if "stage" in result_columns else None
        self._style = cache(self._new_style)
        self._results: dict[str, dict[int, str]] = {}

    def heading(self, number: int, column: int, text: str) -> str:
        return self._text(number, column, text, self._style(bold=True))

    def given(self, number: int, column: int, text: str) -> str:
        """One of the user's cells, as what it was if it came from a workbook."""
        if not (isinstance(text, Typed) and text.excel):
            return self._text(number, column, text, 0)
        value, number_format = text.excel
        style = 0 if number_format == "General" else self._style(number_format=number_format)
        if isinstance(value, bool):
            return self._cell(column, style, "b", self._value(int(value)))
        value = value if isinstance(value, int | float) else to_excel(value, self._epoch)
        return self._cell(column, style, "n", self._value(value))

    def results(self, number: int, columns: list[int], rendered: str) -> dict[int, str]:
        """By column, which must be the same for every row. Shaded if a person chose the code."""
        if rendered not in self._results:
            if len(self._results) == _CACHED_RESULTS:
                self._results.clear()
            result = orjson.loads(rendered)
            style = self._style(shaded=True) if self._stage and result[self._stage] == "reviewer" else 0
            self._results[rendered] = {
                column: self._cell(column, style, "n", self._value(text))
                if text and name in _NUMBER_COLUMNS
                else self._text(number, column, text, style)
                for column, name, text in zip(columns, self._columns, result, strict=True)
            }
        return self._results[rendered]

    def _text(self, number: int, column: int, text: str, style: int) -> str:
        """Never a formula or an error value."""
        if not text:
            return ""
        if 2 * len(text) > MAX_CELL_UNITS and len(text.encode("utf-16-le")) > 2 * MAX_CELL_UNITS:
            raise TermcoderError(
                f"row {number:,}: Excel holds at most {MAX_CELL_UNITS:,} characters in a cell; use --format jsonl"
            )
        text, p = escape(_UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", text), False), self.prefix
        inline = f'<{p}is><{p}t xml:space="preserve">{text}</{p}t></{p}is>'
        return self._cell(column, style, "inlineStr", inline)

    def _value(self, value: object) -> str:
        return f"<{self.prefix}v>{value}</{self.prefix}v>"

    def _cell(self, column: int, style: int, kind: str, content: str) -> str:
        place = f"{get_column_letter(column + 1)}{ROW}"
        return f'<{self.prefix}c r="{place}" s="{style}" t="{kind}">{content}</{self.prefix}c>'

    def _new_style(self, bold: bool = False, shaded: bool = False, number_format: str | None = None) -> int:
        fonts, fills, formats = (self._list(name) for name in ("fonts", "fills", "cellXfs"))
        style = add_element(formats, "xf", numFmtId=0, fontId=0, fillId=0, borderId=0, xfId=0)
        if bold:
            usual, font = children(fonts)[:1], add_element(fonts, "font")
            add_element(font, "b")
            for each in (each for first in usual for each in children(first) if each.localName != "b"):
                font.appendChild(each.cloneNode(True))
            _apply(style, "Font", "fontId", len(children(fonts)) - 1)
        if shaded:
            pattern = add_element(add_element(fills, "fill"), "patternFill", patternType="solid")
            add_element(pattern, "fgColor", rgb=_REVIEWED_COLOUR)
            _apply(style, "Fill", "fillId", len(children(fills)) - 1)
        if number_format:
            listing = self._list("numFmts")
            number = 1 + max(
                [_LAST_BUILT_IN_FORMAT, *(int(each.getAttribute("numFmtId")) for each in children(listing))]
            )
            add_element(listing, "numFmt", numFmtId=number, formatCode=number_format)
            _apply(style, "NumberFormat", "numFmtId", number)
        return len(children(formats)) - 1

    def _list(self, name: str) -> Any:
        if found := elements(self._styles, name):
            return found[0]
        return self._styles.insertBefore(add_element(self._styles, name, count=0), self._styles.firstChild)


def _apply(style: Any, what: str, attribute: str, number: int) -> None:
    style.setAttribute(attribute, str(number))
    style.setAttribute(f"apply{what}", "1")
