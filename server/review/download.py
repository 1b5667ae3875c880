"""A sheet as the files that the command line would write, from the results at hand, and the command that does."""

import io
import os
import shlex
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from pydantic import BaseModel

from termcoder.result import OUTPATIENT, Result
from termcoder.server.review.progress import Report
from termcoder.server.review.sheet import Sheet
from termcoder.server.workspace import Workspace
from termcoder.tables.batches import Work, batched, code_batches
from termcoder.tables.decided.store import amendments
from termcoder.tables.memo import Question
from termcoder.tables.report.results import read_results
from termcoder.tables.report.writing import write_map
from termcoder.tables.rows import has_columns
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.writers import writer_class

_DEFAULTS = {"pipeline": "default", "top": 5}


class Output(BaseModel):
    format: Literal["csv", "xlsx"] = "csv"
    rows: Literal["texts", "codes"] = "texts"


@dataclass(frozen=True)
class _Recalling(Work):
    sheet: Sheet

    def results(self, questions: list[Question]) -> list[Result]:
        """Only a blank cell is new to the sheet."""
        return [self.sheet.known(each) or Work.results(self, [each])[0] for each in questions]


def coded_file(sheet: Sheet, output: Output, report: Report) -> bytes:
    sheet.catch_up(report)
    sheet.refresh(report)
    table, rows, coder = sheet.upload.table, sheet.upload.rows, sheet.coding.coder
    by_code, with_master = output.rows == "codes", sheet.coding.has_master()
    layout = Layout(table.header, sheet.column, sheet.tagged, by_code=by_code, with_master=with_master)
    work, out, done = _Recalling(coder, writer_class(output.format), layout, sheet), io.BytesIO(), 0
    amendment_of = amendments(table, sheet.column)
    with closing(work.writer(out, layout)) as writer:
        report("writing", 0, len(rows))
        writer.begin(table)
        batches = list(batched(rows))
        for batch, coded in zip(batches, code_batches(batches, work, 1, sheet.patient_of, amendment_of), strict=True):
            writer.write(coded.rows, coded.rendered)
            report("writing", done := done + len(batch), len(rows))
        writer.finish()
    return out.getvalue()


def map_file(sheet: Sheet, lang: str, report: Report) -> bytes:
    """What `termcoder report` makes of the download. `lang` is that of the map's own words."""
    coded, out = io.BytesIO(coded_file(sheet, Output(), report)), io.BytesIO()
    report("mapping", 0, None)
    table = read_results(output_name(sheet, Output()), file=coded, encoding="utf-8-sig", delimiter=",", header_row=1)
    write_map(out, "html", table, column=_column_name(sheet), lang=lang)
    return out.getvalue()


def output_name(sheet: Sheet, output: Output) -> str:
    return f"{PurePath(sheet.settings.name).stem}-coded.{output.format}"


def command(workspace: Workspace, sheet: Sheet, output: Output) -> str | None:
    """None if the column shares its name with another, as the command line could not choose it."""
    asked, table = sheet.settings, sheet.upload.table
    if (column := _column_name(sheet)) is None:
        return None
    is_plain_text = table.header == ["text"] and not table.header_row
    is_usual_header = table.header_row == 1 and asked.header_row is None and has_columns(table.header, ())
    options: dict[str, object] = {
        "-i": asked.name,
        "--sheet": sheet.upload.sheet,
        "--column": None if is_plain_text else column,
        "--header-row": None if is_plain_text or is_usual_header else table.header_row,
        "--encoding": asked.encoding,
        "--lang": asked.lang or workspace.lang,
        "--setting": None if asked.setting == OUTPATIENT else asked.setting,
        "--age-column": asked.age_column,
        "--sex-column": asked.sex_column,
        "--rows": None if output.rows == "texts" else output.rows,
    }
    for name, value in workspace.settings.items():
        options[f"--{name.replace('_', '-')}"] = None if value == _DEFAULTS.get(name) else value
    words = ["termcoder", "tag" if sheet.tagged else "code"]
    words += [word for name, value in options.items() if value is not None for word in (name, str(value))]
    words += [word for path in sheet.coding.coder.dictionaries for word in ("--dict", str(path))]
    words += ["--no-builtin"] * (not workspace.builtin) + ["-o", output_name(sheet, output)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _column_name(sheet: Sheet) -> str | None:
    header = sheet.upload.table.header
    return str(header[sheet.column]) if header.count(header[sheet.column]) == 1 else None
