"""`termcoder dict`: the commands that bring dictionaries in, and show or export the active ones."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import termcoder
from termcoder.cli.options import (
    Delimiter,
    Dictionaries,
    Encoding,
    HeaderRow,
    Lang,
    NoBuiltin,
    NoQuotes,
    OnlyLang,
    Sheet,
)
from termcoder.cli.saying import say, tell

if TYPE_CHECKING:
    from termcoder.dicts.importers import ImportOptions

_SKIPPED_EXAMPLES = 3


def import_file(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="table, manbyo, medis, ssk, cdc, or a plugin's name.")],
    path: Annotated[Path, typer.Argument(metavar="FILE", help="The spreadsheet, or the publisher's file or zip.")],
    modifiers: Annotated[Path | None, typer.Argument(metavar="MODIFIERS", help="ssk: the modifier master.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The dictionary to write.")
    ] = None,
    default: Annotated[bool, typer.Option("--default", help="Use the result in every run, in place of -o.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Let -o replace a file that is not an import.")] = False,
    term_column: Annotated[
        str, typer.Option(metavar="NAME", help="table: the column of terms, if its name is unusual.")
    ] = "term",
    code_column: Annotated[
        str, typer.Option(metavar="NAME", help="table: the column of codes, if its name is unusual.")
    ] = "code",
    lang: Annotated[
        str | None, typer.Option(metavar="L", help="table: the terms' language. Guessed if not given.")
    ] = None,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="table: icd10cm, icd10, or a name of your own.")
    ] = None,
    levels: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="manbyo: the reliability levels, if not SABC.")
    ] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    delimiter: Delimiter = None,
    no_quotes: NoQuotes = False,
    header_row: HeaderRow = None,
) -> None:
    """Make a dictionary from a spreadsheet or an official source."""
    from termcoder.dicts.importers import ImportOptions
    from termcoder.dicts.yaml.imports import refuse_to_replace
    from termcoder.lang import language_named, load_pack
    from termcoder.tables.read.table import Table, read_table
    from termcoder.tables.write.output import refuse_to_overwrite

    if default == (output is not None):
        raise termcoder.TermcoderError("give either -o OUT.yaml, or --default to use the result in every run")
    if modifiers and kind != "ssk":
        raise termcoder.TermcoderError(f"`dict import {kind}` takes one file")
    refuse_to_overwrite(output, filter(None, [path, modifiers]))
    if output and not force:
        refuse_to_replace(output)
    if lang:
        load_pack(lang := language_named(lang))  # refuses an unknown language
    tables: list[Table] = []

    def read(path: Path, *, columns: Sequence[str] = ()) -> Table:
        layout: dict[str, Any] = {"sheet": sheet, "delimiter": delimiter, "header_row": header_row}
        tables.append(read_table(path, columns=columns, encoding=encoding, quotes=not no_quotes, **layout))
        return tables[-1]

    _import(kind, path, ImportOptions(read, term_column, code_column, lang, system, levels, modifiers), output)
    for table in tables:
        tell(table.notes)
        if table.lines and not table.lines.is_certain():
            tell([f"{table.name}: read as {table.lines.encoding}; if it is not, name its --encoding"])


def get(
    name: Annotated[str, typer.Argument(metavar="NAME", help="manbyo, ssk or icd10cm.")],
    url: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Download from this address, such as a mirror.")
    ] = None,
) -> None:
    """Download an official source, and use it in every run."""
    from termcoder.dicts.importers import ImportOptions
    from termcoder.dicts.importers.downloads import DOWNLOADS, fetched
    from termcoder.tables.read.table import read_table

    if name not in DOWNLOADS:
        raise termcoder.TermcoderError(
            f"cannot get {name!r}; choose from {', '.join(DOWNLOADS)}, or see `termcoder dict import`"
        )
    download = DOWNLOADS[name]._replace(url=url) if url else DOWNLOADS[name]
    say(f"Terms of use: {download.terms_of_use}")
    say(f"Downloading {download.url}")
    with fetched(download) as path:
        say("The SHA-256 matches." if download.sha256 else "No SHA-256 is known for this file.")
        _import(download.importer, path, ImportOptions(read_table), None)


def _import(kind: str, path: Path, options: "ImportOptions", output: Path | None) -> None:
    """With no `output`, the result becomes a default."""
    from termcoder.base import plugins
    from termcoder.base.progress import announce
    from termcoder.dicts.defaults import new_default
    from termcoder.dicts.importers import Importer
    from termcoder.dicts.yaml.imports import write_import

    importer: Importer = plugins.load("importer", kind)
    with announce(f"Importing {path.name}"):
        imported = importer(path, options)
    dictionary = imported.dictionary
    for reason, terms in imported.skipped.items():
        examples = [" ".join(term.split()) for term in terms[:_SKIPPED_EXAMPLES]]
        examples += ["..."] if terms[_SKIPPED_EXAMPLES:] else []
        say(f"Skipped {len(terms):,}, {reason}: {'; '.join(examples)}")
    tell(imported.notes)
    if not dictionary.entries:
        raise termcoder.TermcoderError(f"{path}: found no term with a code, so nothing was written")
    # A source's next release replaces its last one, while spreadsheets are each their own.
    name = {"table": path.stem, "cdc": "icd10cm" if dictionary.complete else path.stem}.get(kind, kind)
    target = output or new_default(name)
    with announce(f"Writing {target.name}"):
        write_import(dictionary, target)
    say(f"Wrote {len(dictionary.entries):,} terms ({dictionary.lang}, {dictionary.system}) to {target}")
    if dictionary.modifiers:
        say(f"and {len(dictionary.modifiers):,} modifiers")
    elif kind == "ssk":
        tell(["modifier codes need the 修飾語 master (z_*.zip) as a second file"])
    if output is None:
        say(f"It is now used in every run. To stop: termcoder dict drop {name}")


def drop(name: Annotated[str, typer.Argument(metavar="NAME", help="As `termcoder dict list` shows it.")]) -> None:
    """Stop using a default dictionary."""
    from termcoder.dicts.defaults import drop_default

    say(f"No longer used. The file is now {drop_default(name)}")


def list_active(lang: OnlyLang = None, dictionaries: Dictionaries = None, no_builtin: NoBuiltin = False) -> None:
    """Show the active dictionaries."""
    from termcoder import Coder
    from termcoder.dicts.defaults import default_dictionaries, defaults_folder
    from termcoder.dicts.unused import unused_notes
    from termcoder.dicts.yaml.format import read_header
    from termcoder.lang.detection import built_in_languages

    coder = Coder(lang, dictionaries or (), builtin=not no_builtin)
    languages = {named for path in coder.dictionaries if (named := read_header(path).lang)}
    if not (no_builtin and languages):
        languages.update(built_in_languages())
    listed = [coder.lang] if coder.lang else sorted(languages)
    has_ended = False
    for language in listed:
        index = coder.index(language)
        typer.echo(f"{language}, {index.system.edition}")
        if period := index.system.period:
            say(f"  in force from {period.start} to {period.end}")
            has_ended |= period.end < date.today()
        for source, count in index.sources:
            typer.echo(f"  {count:>9,}  {source}")
    say(f"Defaults, in {defaults_folder()}")
    defaults = [f"  {path.name}  {read_header(path).lang or ''}".rstrip() for path in default_dictionaries()]
    if defaults:
        typer.echo("\n".join(defaults))
    else:
        say("  none")
    tell(unused_notes(coder.dictionaries, listed, coder.builtin))
    if has_ended:
        tell(["that release of ICD-10-CM has ended; `termcoder dict get icd10cm` fetches the next"])


def export(
    lang: Lang = None,
    dictionaries: Dictionaries = None,
    no_builtin: NoBuiltin = False,
    output_format: Annotated[Literal["tsv"], typer.Option("--format")] = "tsv",
) -> None:
    """Write every active term and its code."""
    from termcoder import Coder
    from termcoder.dicts.unused import unused_notes
    from termcoder.tables.write.output import open_output
    from termcoder.tables.write.writers import TsvWriter

    coder = Coder(lang, dictionaries or (), builtin=not no_builtin)
    index = coder.index(coder.language_of([]))
    tell(unused_notes(coder.dictionaries, [index.lang], coder.builtin))
    rows = [[" ".join(term.split()), code] for term, code, _ in index.terms()]
    with open_output(None) as out:
        out.writelines(f"{TsvWriter.line_of(row)}\n".encode() for row in [["term", "code"], *rows])
