"""The rows of a user's sheet as bytes of XML, in which only the cells from ours onwards are ever taken apart."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from openpyxl.utils import column_index_from_string, get_column_letter

from termcoder.tables.write.xlsx_cells import ROW, in_row

_PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d+)""")
_CONTENT = re.compile(rb"<(?:\w+:)?(?:f\b|[vt](?:\s[^>]*)?(?<!/)>[^<])")
_FORMULA = re.compile(rb"<(?:\w+:)?f\b")
_SPANS = re.compile(rb"""\sspans=["'][^"']*["']""")


class RowXml(NamedTuple):
    number: int
    attributes: bytes
    cells: bytes  # each of which names its place


class SheetRows:
    def __init__(self, xml: bytes, start: int, end: int, prefix: bytes) -> None:
        """The rows lie from `start` to `end`. `prefix` is that of their tags, such as "x:"."""
        self._xml, self._start, self._end, self._prefix = xml, start, end, prefix
        self._row = re.compile(rb"<%brow(?=[\s/>])([^>]*)>" % prefix)
        self._cell = re.compile(rb"<%bc(?=[\s/>])([^>]*)" % prefix)
        self._last_cell = re.compile(rb".*(<%bc\s[^>]*)" % prefix, re.DOTALL)
        self._lacks_places = bool(re.compile(rb"<%bc(?=[\s/>])(?![^>]*?\sr\s*=)" % prefix).search(xml, start, end))

    def __iter__(self) -> Iterator[RowXml]:
        xml, closing, number = self._xml, b"</%brow" % self._prefix, 0
        row = self._row.search(xml, self._start, self._end)
        while row:
            attributes = row[1].removesuffix(b"/")
            end = xml.index(closing, row.end()) if attributes == row[1] else row.end()
            number = int(place[2]) if (place := _PLACE.search(attributes)) else number + 1
            cells = xml[row.end() : end]
            yield RowXml(number, attributes, self._placed(cells, number) if self._lacks_places else cells)
            row = self._row.search(xml, end, self._end)

    def width(self) -> int:
        """As far as the last cell that holds anything."""
        width = 0
        for row in self:
            for column, start, end in self._backwards(row.cells, width):
                if _CONTENT.search(row.cells, start, end):
                    width = column + 1
                    break
        return width

    def with_cells(self, row: RowXml, new: dict[int, str]) -> bytes:
        """An empty new cell clears the old one. A formula is the user's, even in one of our columns."""
        cells, untouched = dict(new), len(row.cells)
        for column, start, end in self._backwards(row.cells, min(new)) if new else ():
            old, untouched = row.cells[start:end], start
            if column not in new or _FORMULA.search(old) or not (new[column] or _CONTENT.search(old)):
                cells[column] = old.decode()
            elif not new[column]:
                cells[column] = f'<{self._prefix.decode()}c r="{get_column_letter(column + 1)}{ROW}"/>'
        content = row.cells[:untouched] + in_row("".join([cells[column] for column in sorted(cells)]), row.number)
        attributes = _SPANS.sub(b"", row.attributes) if new else row.attributes
        return b"<%brow%b>%b</%brow>" % (self._prefix, attributes, content, self._prefix)

    def _backwards(self, cells: bytes, first: int) -> Iterator[tuple[int, int, int]]:
        """Each cell's column, start and end, from a row's last cell back to the column `first`."""
        end = len(cells)
        while (cell := self._last_cell.match(cells, 0, end)) and (column := _column(cell[1]) or 0) > first:
            yield column - 1, cell.start(1), end
            end = cell.start(1)

    def _placed(self, cells: bytes, number: int) -> bytes:
        """Some programs leave out the place of a cell that follows its neighbour."""
        column = 0

        def placed(cell: re.Match[bytes]) -> bytes:
            nonlocal column
            named = _column(cell[1])
            column = named or column + 1
            place = b"" if named else f' r="{get_column_letter(column)}{number}"'.encode()
            return b"<%bc%b%b" % (self._prefix, place, cell[1])

        return self._cell.sub(placed, cells)


def _column(attributes: bytes) -> int | None:
    """Counted from 1."""
    place = _PLACE.search(attributes)
    return column_index_from_string(place[1].decode()) if place else None
