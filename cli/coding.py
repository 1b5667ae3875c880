"""`termcoder code` and `termcoder tag`, which take the same options."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

import termcoder
from termcoder.cli import options

_Format = Literal["table", "jsonl", "csv", "tsv", "xlsx", "xml", "medtxt", "anki"]


def _command(tagged: bool, noun: str, summary: str) -> Callable[..., None]:
    sources = "A file, a folder with --whole" if tagged else "A file"

    def command(
        texts: Annotated[
            list[str] | None, typer.Argument(metavar=noun, help="Each in quotes if it has spaces.")
        ] = None,
        source: Annotated[
            Path | None, typer.Option("--input", "-i", metavar="FILE", help=f"{sources}, or - for standard input.")
        ] = None,
        column: Annotated[str | None, typer.Option(metavar="NAME", help="The column that holds the text.")] = None,
        whole: Annotated[
            bool,
            typer.Option(
                "--whole",
                hidden=not tagged,
                help="Read the file, or each in the folder, as one note, not line by line.",
            ),
        ] = False,
        age_column: Annotated[str | None, typer.Option(metavar="NAME", help="The column of ages.")] = None,
        sex_column: Annotated[str | None, typer.Option(metavar="NAME", help="The column of sexes.")] = None,
        setting: options.Setting = "outpatient",
        as_of: options.AsOf = None,
        rows: Annotated[
            Literal["texts", "codes"],
            typer.Option(metavar="texts|codes", help="Write a row for each text, or for each code to report."),
        ] = "texts",
        output: Annotated[
            Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: standard output.")
        ] = None,
        output_format: Annotated[
            _Format | None,
            typer.Option(
                "--format", metavar="F", help="table, jsonl, csv, tsv, xlsx, xml, medtxt, anki. Default: as -o ends."
            ),
        ] = None,
        lang: options.Lang = None,
        dictionaries: options.Dictionaries = None,
        no_builtin: options.NoBuiltin = False,
        pipeline: options.Pipeline = "default",
        top: options.Top = 5,
        depth: options.Depth = None,
        model: options.Model = None,
        explain: Annotated[bool, typer.Option("--explain", help="Show what each stage saw.")] = False,
        jobs: Annotated[int, typer.Option(metavar="N", min=1, max=61, help="Processes for a large file.")] = 1,
        input_format: options.InputFormat = None,
        encoding: options.Encoding = None,
        delimiter: options.Delimiter = None,
        no_quotes: options.NoQuotes = False,
        sheet: options.Sheet = None,
        header_row: options.HeaderRow = None,
    ) -> None:
        from termcoder.tables.run import Columns, Run
        from termcoder.tables.write.output import choose_format, refuse_to_overwrite

        if not texts and source is None and not sys.stdin.isatty():
            source = Path("-")
        if bool(texts) == (source is not None):
            raise termcoder.TermcoderError(f"give either {noun.lower()}s as arguments, or a file with -i FILE")
        columns = Columns(column, age_column, sex_column)
        if whole and not (tagged and source):
            raise termcoder.TermcoderError("--whole reads notes from files: termcoder tag -i FOLDER --whole")
        if (age_column or sex_column) and (whole or source is None):
            raise termcoder.TermcoderError("--age-column and --sex-column need a table, given with -i FILE")
        if explain and rows == "codes":
            raise termcoder.TermcoderError("--explain is about texts, so it cannot go with --rows codes")
        output = None if str(output) == "-" else output
        refuse_to_overwrite(output, filter(None, [source, model, Path(pipeline), *(dictionaries or ())]))
        settings = {
            "dictionaries": [str(path) for path in dictionaries or ()],
            "builtin": not no_builtin,
            "pipeline": pipeline,
            "top": top,
            "depth": depth,
            "model": model,
            "setting": setting,
            "as_of": as_of,
        }
        run = Run(settings, lang, tagged, explain, jobs, output, choose_format(output, output_format), rows == "codes")
        run.format_named = output_format is not None
        if source is None:
            run.arguments(texts or [])
        elif whole:
            run.notes(source, encoding)
        else:
            reading = {"delimiter": delimiter, "quotes": not no_quotes, "sheet": sheet, "header_row": header_row}
            run.file(source, columns, input_format, encoding, **reading)

    command.__doc__ = summary
    return command


code = _command(
    False, "TERM", 'Code terms or diagnosis lines, one in each cell.\n\n"<c>term</c>" marks a term in its line.'
)
tag = _command(True, "TEXT", "Find and code the conditions in sentences or notes.")
