"""The map as a workbook: a sheet and a chart for each level, then the splits, the gaps and the texts."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import Any, BinaryIO
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import WINDOWS_EPOCH
from openpyxl.xml.constants import SHEET_MAIN_NS

from termcoder.base.errors import TermcoderError
from termcoder.tables.read.xlsx import MAX_SHEET_ROWS
from termcoder.tables.report.answers import ACCEPTED, OUTCOMES, REVIEW
from termcoder.tables.report.places import place_of
from termcoder.tables.report.tally import LEVELS, Tally
from termcoder.tables.report.wording import Wording
from termcoder.tables.rows import Typed
from termcoder.tables.write.xlsx_cells import Cells, whole_row
from termcoder.tables.write.xlsx_package import FROZEN_HEADER, Package

Line = Sequence[str | int]
_STATUSES = {True: ACCEPTED, False: REVIEW}
_COLOURS = ("1F6FB2", "E9A23B")  # the page's, for accepted and to review
_CHARTED_ROWS = 25
_WIDE, _NARROW = 62, 13


def write_workbook(out: BinaryIO, tally: Tally, wording: Wording) -> None:
    """openpyxl draws the charts. It passes cells through a temporary file, so the user's text is added without it."""
    sheets, words = _Sheets(tally, wording), wording.words
    book = Workbook()
    book.remove(book.active)
    for level in LEVELS:
        if len(lines := sheets.level(level)) > 1 or not level:
            _add_charted(book.create_sheet(words["levels"][level]), lines, words["largest"])
    book.save(charted := io.BytesIO())
    package = Package(out, ZipFile(charted))
    with closing(package.archive):
        cells = Cells(package.styles(), WINDOWS_EPOCH, [])
        _add_plain(package, cells, words["summary"], sheets.summary(), [0])
        if tally.splits:
            _add_plain(package, cells, words["split"], sheets.splits(), [1])
        if tally.conditions:
            _add_plain(package, cells, words["gaps_sheet"], sheets.gaps(), [0, 3])
        _add_plain(package, cells, words["rows"], sheets.texts(), [0, 4])
        package.finish()


class _Sheets:
    """Each method gives a sheet's lines, the headings first."""

    def __init__(self, tally: Tally, wording: Wording) -> None:
        self._tally, self._wording, self._words = tally, wording, wording.words
        self._outcomes: Counter[str] = Counter()
        self._nodes: Counter[tuple] = Counter()  # by node and status, and by those with a split and its value
        self._taught: Counter[tuple[int, bool]] = Counter()
        for entry, count in tally.entries.items():
            self._outcomes[entry.answer.outcome] += count
            reach = tally.reach[entry.answer]
            for place in reach.taught.items():
                self._taught[place] += count
            for place in reach.nodes.items():
                for value in [(), *enumerate(entry.values)]:
                    self._nodes[place + value] += count

    def _headings(self, *keys: str) -> list[str]:
        return [self._words[key] for key in keys]

    def _name(self, i: int) -> str:
        node = self._tally.nodes[i]
        system = f" [{node.system}]" * (len(self._tally.systems) > 1)
        return f"{node.group.range} {self._wording.title(node)}".strip() + system

    def level(self, level: int) -> list[Line]:
        """The largest first, so that the chart shows them."""
        counts = {
            i: [self._nodes[i, s] for s in _STATUSES] for i, n in enumerate(self._tally.nodes) if n.level == level
        }
        order = sorted(counts, key=lambda i: -sum(counts[i]))
        headings = [self._words["level"][level], *self._headings(ACCEPTED, REVIEW, "total")]
        lines: list[Line] = [[self._name(i), *counts[i], sum(counts[i])] for i in order]
        return [headings, *lines]

    def summary(self) -> Iterator[Line]:
        yield self._headings("status", "rows")
        yield from ([self._words[outcome], self._outcomes[outcome]] for outcome in OUTCOMES)
        yield [self._words["total"], self._outcomes.total()]
        notes = ["", self._wording.subtitle, self._wording.about]
        yield from ([note] for note in notes)
        if self._tally.conditions:
            yield [f"{self._words['gaps']}: {self._wording.about_gaps()}"]

    def splits(self) -> Iterator[Line]:
        tally, words = self._tally, self._words
        columns = [(split, value) for split in range(len(tally.splits)) for value in tally.values(split)]
        names = [f"{tally.splits[split]}: {value or words['empty']}" for split, value in columns]
        yield [words["outline"], words["title"], words["status"], words["total"], *names]
        for i, node in enumerate(tally.nodes):
            for accepted, status in _STATUSES.items():
                if self._nodes[i, accepted]:
                    counts = [self._nodes[i, accepted, *column] for column in [(), *columns]]
                    yield [words["level"][node.level], self._name(i), words[status], *counts]

    def gaps(self) -> Iterator[Line]:
        yield [*self._headings("condition", "code", "taught"), self._words["level"][0], self._words[REVIEW]]
        for i, each in sorted(enumerate(self._tally.conditions), key=lambda pair: not pair[1].is_core):
            if not self._taught[i, True]:
                taught = self._words["core" if each.is_core else "common"]
                yield [each.name, each.code, taught, " ".join(each.place.chapter or ()), self._taught[i, False]]

    def texts(self) -> Iterator[Line]:
        """A line for each code of each text, so that a filter finds those behind a count."""
        words = self._words
        yield [*self._headings("text", "count", "status", "code", "title"), *words["level"], *self._tally.splits]
        for (text, answer, values), count in self._tally.entries.items():
            shown = words["unlisted"] if text is None else text
            for code, accepted, title in answer.codes:
                groups = [group.range if group else "" for group in place_of(answer.system, code)]
                yield [shown, count, words[_STATUSES[accepted]], code, title, *groups, *values]
            if not answer.codes:
                yield [shown, count, words[answer.outcome], "", "", *[""] * len(LEVELS), *values]


def _add_charted(sheet: Any, lines: list[Line], largest: str) -> None:
    for name, *counts in lines:
        sheet.append([ILLEGAL_CHARACTERS_RE.sub(" ", str(name)), *counts])
    for (cell,) in sheet.iter_rows(max_col=1):
        cell.data_type = "s"  # a user's dictionary may give a title that looks like a formula
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True)
        cell.alignment = Alignment(horizontal="right" if cell.column > 1 else "left")
        sheet.column_dimensions[cell.column_letter].width = _NARROW if cell.column > 1 else _WIDE
    sheet.freeze_panes = "A2"
    if not (bars := min(len(lines) - 1, _CHARTED_ROWS)):
        return
    chart = BarChart(barDir="bar", grouping="stacked", overlap=100, gapWidth=40)
    chart.title = largest.format(sheet.title) if bars < len(lines) - 1 else sheet.title
    chart.title.overlay = False
    chart.add_data(Reference(sheet, min_col=2, max_col=3, min_row=1, max_row=bars + 1), titles_from_data=True)
    chart.set_categories(Reference(sheet, min_col=1, min_row=2, max_row=bars + 1))
    for series, colour in zip(chart.series, _COLOURS, strict=True):
        series.graphicalProperties.solidFill = colour
    chart.x_axis.scaling.orientation, chart.x_axis.tickLblSkip = "maxMin", 1
    chart.x_axis.delete = chart.y_axis.delete = False
    chart.legend.position, chart.legend.overlay = "b", False
    chart.width, chart.height = 28, 4 + 0.8 * bars  # in centimetres
    sheet.add_chart(chart, "F2")


def _add_plain(package: Package, cells: Cells, title: str, lines: Iterator[Line], wide: Iterable[int]) -> None:
    headings = list(map(str, next(lines)))
    widths = [_WIDE if i in wide else min(max(_NARROW, len(name) + 4), _WIDE) for i, name in enumerate(headings)]
    columns = "".join(f'<col min="{i}" max="{i}" width="{n}" customWidth="1"/>' for i, n in enumerate(widths, 1))
    with package.add_sheet(title) as xml:
        xml.write(f'<worksheet xmlns="{SHEET_MAIN_NS}">{FROZEN_HEADER}<cols>{columns}</cols><sheetData>'.encode())
        for number, line in enumerate(chain([headings], lines), 1):
            if number > MAX_SHEET_ROWS:
                raise TermcoderError("these results are too many for a workbook; write the map as .html")
            write = cells.given if number > 1 else cells.heading
            xml.write(whole_row([write(number, i, _cell(value)) for i, value in enumerate(line)], number))
        last = f"{get_column_letter(len(headings))}{number}"
        xml.write(f'</sheetData><autoFilter ref="A1:{last}"/></worksheet>'.encode())


def _cell(value: str | int) -> str:
    if isinstance(value, str):
        return str(value)
    cell = Typed(value)
    cell.excel = value, "General"
    return cell
