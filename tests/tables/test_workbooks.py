"""A user's workbook, read and written back."""

import io
import re
import zipfile
from contextlib import closing
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table
from openpyxl.xml.constants import SHEET_MAIN_NS

from termcoder.base.errors import TermcoderError
from termcoder.tables.batches import Work, batched, code_batches
from termcoder.tables.earlier import without_earlier_results
from termcoder.tables.read.table import read_table
from termcoder.tables.rows import Typed
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.writers import writer_class

SHEET = "xl/worksheets/sheet1.xml"


def book_of(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Visits"
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def parts(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def edited(data, change, part=SHEET):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts(data).items():
            archive.writestr(name, change(content) if name == part else content)
    return file.getvalue()


def rows_of(data, **options):
    return list(read_table("in.xlsx", file=io.BytesIO(data), **options).rows)


def column(sheet, name, header_row=1):
    (found,) = [cells for cells in sheet.iter_cols(min_row=header_row, values_only=True) if cells[0] == name]
    return list(found[1:])


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


@pytest.fixture
def coded(coder_of):
    def coded(data, dictionary="gout: M10.9\nasthma: J45.909\n", output_format="xlsx", header_row=None, **layout):
        table = without_earlier_results(read_table("in", file=io.BytesIO(data), every_row=True, header_row=header_row))
        work = Work(
            coder_of(dictionary), writer_class(output_format), Layout(table.header, table.text_index(), **layout)
        )
        with closing(work.writer(out := io.BytesIO(), work.layout)) as writer:
            writer.begin(table)
            for batch in code_batches(batched(table.rows), work):
                writer.write(batch.rows, batch.rendered)
            writer.finish()
        return out.getvalue()

    return coded


def test_the_workbook_comes_back_whole(coded):
    book = book_of(["Clinic export"], [], ["id", "text", "twice"], [7, "gout", "=A4*2"], [], [8, "asthma", "=A6*2"])
    book.active["B4"].font = Font(italic=True)
    book.active["E90"] = "a remark far down"
    chart = BarChart()
    chart.add_data(Reference(book.active, 1, 4, 1, 6))
    book.create_sheet("Summary").add_chart(chart)
    before = edited(saved(book), lambda xml: re.sub(rb"(A4\*2</f>)<v ?/>", rb"\1<v>14</v>", xml))
    after = coded(before)
    changed = {name for name, content in parts(before).items() if parts(after)[name] != content}
    assert changed <= {SHEET, "xl/styles.xml", "[Content_Types].xml", "xl/_rels/workbook.xml.rels"}
    sheet = opened(after)["Visits"]
    assert (sheet["A1"].value, sheet["C4"].value, sheet["B4"].font.i) == ("Clinic export", "=A4*2", True)
    assert (sheet["E90"].value, sheet["F3"].value, sheet["F3"].font.b) == ("a remark far down", "code", True)
    assert column(sheet, "code", 3)[:3] == ["M10.9", None, "J45.909"]
    assert rows_of(after, columns=["text"])[0][2] == "14"


def test_filters_and_tables_take_in_our_columns(coded):
    filtered, tabled = (book_of(["id", "text"], [1, "gout"]) for _ in range(2))
    filtered.active.auto_filter.ref = "A1:B2"
    filtered.active.column_dimensions.group("C", "XFD", hidden=True)
    tabled.active.add_table(Table(displayName="Visits", ref="A1:B2"))
    sheet = opened(coded(saved(filtered))).active
    assert (sheet.auto_filter.ref, sheet.column_dimensions["C"].hidden) == (sheet.dimensions, False)
    sheet = opened(coded(saved(tabled))).active
    table = sheet.tables["Visits"]
    assert (table.ref, table.column_names) == (sheet.dimensions, [cell.value for cell in sheet[1]])


def test_sheets_from_programs_that_prefix_tags_and_number_nothing(coded):
    def terse(xml):
        return re.sub(rb' r="\w+"', b"", re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml)).replace(b"xmlns=", b"xmlns:x=")

    data = edited(saved(book_of(["id", "text"], [1, "gout"], [2, "asthma"])), terse)
    assert column(opened(coded(data)).active, "code") == ["M10.9", "J45.909"]


def test_a_row_for_each_code_goes_on_a_sheet_of_its_own(coded):
    data = saved(book_of(["day", "text"], [datetime(2024, 3, 1), "Has gout and asthma."]))
    after = coded(data, tagged=True, by_code=True)
    assert parts(after)[SHEET] == parts(data)[SHEET]
    sheet = opened(after)["termcoder"]
    assert (column(sheet, "day"), column(sheet, "order")) == ([datetime(2024, 3, 1)] * 2, [1, 2])


def test_coding_again_replaces_our_columns_where_they_stand(coded):
    book = opened(coded(saved(book_of(["text", "code"], ["gout", "mine"], ["asthma", "too"], ["gout", ""]))))
    sheet = book.active
    sheet.cell(1, sheet.max_column + 1, "checked by")
    sheet.cell(2, sheet.max_column, "Dr A")
    sheet["A4"] = None
    again = opened(coded(saved(book), "gout: M10.00\n")).active
    assert [cell.value for cell in again[1]] == [cell.value for cell in sheet[1]]
    assert column(again, "termcoder_code") == ["M10.00", None, None]
    assert (column(again, "code")[:2], column(again, "checked by")[0]) == (["mine", "too"], "Dr A")


def test_columns_that_a_new_run_does_not_have_are_cleared(coded):
    tagged = coded(saved(book_of(["text"], ["gout"])), tagged=True)
    before, after = (list(opened(data).active.values) for data in (tagged, coded(tagged)))
    assert [row[before[0].index("mentions")] for row in after] == [None, None]


def test_a_workbook_with_macros_becomes_a_plain_one(coded):
    plain = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    macros = b"application/vnd.ms-excel.sheet.macroEnabled.main+xml"
    data = edited(saved(book_of(["text"], ["gout"])), lambda xml: xml.replace(plain, macros), "[Content_Types].xml")
    assert plain in parts(coded(data))["[Content_Types].xml"]


def test_a_formula_with_no_saved_value_is_an_error_and_not_a_blank(coded):
    data = saved(book_of(["id", "text"], ["=1+1", "gout"], [2, '="asth"&"ma"']))
    first, second = coded(data, output_format="csv").decode().splitlines()[1:]
    assert first.startswith("'=1+1,gout,M10.9") and "no saved value" in second
    with pytest.raises(TermcoderError, match="in.xlsx:3: a formula has no saved value"):
        rows_of(data, columns=["text"])
    empty = edited(data, lambda xml: xml.replace(b'<c r="B3">', b'<c r="B3" t="str">'))
    assert rows_of(empty, columns=["text"])[1] == ["2", ""]


def test_a_merged_cell_belongs_to_each_of_its_rows(coded):
    book = book_of(
        ["id", "Patient", None, "text"], [None, "name", "age"], [1, "A", 5, "gout"], [2, "B", 6], [3, "C", 7]
    )
    for cells in ("A1:A2", "B1:C1", "D1:D2", "D3:D4"):
        book.active.merge_cells(cells)
    assert column(opened(coded(saved(book))).active, "code", 2) == ["M10.9", "M10.9", None]


def test_formatting_far_away_adds_no_rows_or_columns(coded):
    book = book_of(["id", "text"], *([n, "gout"] for n in range(2000)))
    for place in ("A1048576", *(f"XFD{n}" for n in range(1, 2002))):
        book.active[place].font = Font(bold=True)
    data = saved(book)
    rows = rows_of(data, every_row=True)
    assert (len(rows), {len(row) for row in rows}) == (2000, {2})
    after = coded(data)
    assert rows_of(after)[-1][2] == "M10.9" and len(after) < 20 * len(data)


def test_a_value_far_away_is_kept_or_refused_at_once():
    book = book_of(["id", "text"], [1, "gout"])
    book.active["B1048576"] = "asthma"
    rows = rows_of(saved(book), every_row=True)
    assert len(rows) < 200 and rows[-1] == ["", "asthma"]
    book.active["XFD2"] = "stray"
    with pytest.raises(TermcoderError, match="XFD2 lies far"):
        rows_of(saved(book))


def with_shared_strings(data, items, prolog=""):
    """openpyxl writes each string in its cell, and Excel in a table of their own."""
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'.encode()
    data = edited(data, lambda xml: xml.replace(b"</Types>", listed), "[Content_Types].xml")
    file = io.BytesIO(edited(data, lambda xml: xml.replace(b't="n"', b't="s"')))
    with zipfile.ZipFile(file, "a") as archive:
        strings = "".join(f"<si>{item}</si>" for item in items)
        archive.writestr("xl/sharedStrings.xml", f'{prolog}<sst xmlns="{SHEET_MAIN_NS}">{strings}</sst>')
    return file.getvalue()


def test_a_string_is_its_runs_without_their_readings_or_escapes():
    items = {
        '<t>痛風</t><rPh sb="0" eb="2"><t>ツウフウ</t></rPh><phoneticPr fontId="1"/>': "痛風",
        '<r><t xml:space="preserve">no </t></r><r><rPr><b/></rPr><t>gout</t></r>': "no gout",
        "<t>a_x000D_b _x005F_x0041_ _xD842__xDFB7_</t>": "a\rb _x0041_ 𠮷",
    }
    data = with_shared_strings(saved(book_of(["text"], [0], [1], [2])), items)
    assert rows_of(data) == [[text] for text in items.values()]


@pytest.mark.parametrize("padding", [0, 200_000])
def test_a_workbook_that_declares_entities_is_refused(padding):
    prolog = f'<!--{" " * padding}--><!DOCTYPE x [<!ENTITY a "gout"><!ENTITY b "&a;&a;">]>'
    data = saved(book_of(["text"], [0]))
    for bad in (
        with_shared_strings(data, ["<t>&b;</t>"], prolog),
        edited(data, lambda xml: prolog.encode() + xml),
        edited(data, lambda xml: (prolog + xml.decode()).encode("utf-16")),
    ):
        with pytest.raises(TermcoderError, match="damaged"):
            rows_of(bad)


def test_a_sheet_that_is_cut_short_far_down_is_refused(coded):
    data = edited(saved(book_of(["id", "text"], *([n, "gout"] for n in range(3000)))), lambda xml: xml[:-5000])
    for output_format in ("csv", "xlsx"):
        with pytest.raises(TermcoderError, match="damaged"):
            coded(data, output_format=output_format)


CELLS = (
    st.none()
    | st.booleans()
    | st.integers(-(10**9), 10**9)
    | st.dates(date(1901, 1, 1))
    | st.text("a<&é痛", min_size=1)
)


@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(CELLS, max_size=4), min_size=1, max_size=6))
def test_any_cells_are_read_as_openpyxl_reads_them_and_come_back_unchanged(coded, others):
    data = saved(book_of(["text", "a"], *(["gout", *cells] for cells in others)))
    before = list(opened(data).active.values)
    for row, values in zip(rows_of(data, header_row=1), before[1:], strict=True):
        read = [cell.excel[0] if isinstance(cell, Typed) else cell or None for cell in row]
        assert read == list(values[: len(read)]) and all(value is None for value in values[len(read) :])
    after = opened(coded(data, header_row=1)).active
    width = [cell.value for cell in after[1]].index("code")
    assert [row[:width] for row in after.values] == [row[:width] for row in before]
    assert column(after, "code") == ["M10.9"] * len(others)
