"""`termcoder report`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Literal

import typer

import termcoder
from termcoder.cli import options

_FORMATS: dict[str, Literal["html", "xlsx"]] = {".html": "html", ".htm": "html", ".xlsx": "xlsx"}


def report(
    results: Annotated[
        Path, typer.Argument(metavar="RESULTS", help="A table or JSON Lines from `tag` or `code`, or - for a pipe.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="map.html or map.xlsx.")],
    by: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A column to split by. Default: each with few values.")
    ] = None,
    kind: Annotated[
        Literal["facts", "diagnoses"] | None,
        typer.Option(metavar="K", help="facts count for their topic, diagnoses for their codes. Default: detected."),
    ] = None,
    column: Annotated[str | None, typer.Option(metavar="NAME", help="The column of texts. Default: detected.")] = None,
    lang: Annotated[
        Literal["en", "ja"] | None, typer.Option(metavar="L", help="en or ja, for the map's words. Default: as coded.")
    ] = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    sheet: options.Sheet = None,
    header_row: options.HeaderRow = None,
) -> None:
    """Count results by chapter, block and category."""
    from termcoder.base.progress import announce
    from termcoder.cli.saying import say, tell
    from termcoder.tables.report.results import read_results
    from termcoder.tables.report.writing import write_map
    from termcoder.tables.waiting import counted
    from termcoder.tables.write.output import open_output, refuse_to_overwrite

    if not (output_format := _FORMATS.get(output.suffix.lower())):
        raise termcoder.TermcoderError(f"cannot tell a format from the name {output}; end it in .html or .xlsx")
    refuse_to_overwrite(output, [results])
    facts = None if kind is None else kind == "facts"
    # A pipe's first line comes once the command before it is under way, and that one has its own bar.
    with nullcontext() if str(results) == "-" else announce(f"Opening {results}"):
        table = read_results(results, encoding=encoding, delimiter=delimiter, sheet=sheet, header_row=header_row)
    with announce(f"Mapping {table.name}"), open_output(output) as out:
        table.rows = counted(table.rows)
        tally = write_map(out, output_format, table, column=column, by=by or (), facts=facts, lang=lang)
    tell(table.notes)
    if tally.facts:
        say(f"{output}: mapped {tally.entries.total():,} rows as facts; for patients' records, add --kind diagnoses")
    else:
        say(f"{output}: mapped {tally.entries.total():,} rows as diagnoses; for a question bank, add --kind facts")
