"""`termcoder dict`: the commands that keep a user's own dictionary."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import termcoder
from termcoder.cli import dict_sources
from termcoder.cli.saying import say, tell

if TYPE_CHECKING:
    from termcoder.dicts.index.active import Index

app = typer.Typer(help="Make, check and import dictionaries.", no_args_is_help=True, rich_markup_mode=None)

_CODE_JOINER = re.compile(",[+＋],?|[+＋],")  # between arguments, once they are joined by commas

_Term = Annotated[str, typer.Argument(metavar="TERM", help="In quotes if it has spaces.")]
_File = Annotated[Path, typer.Argument(metavar="FILE", help="A dictionary, such as clinic.yaml.")]
_Edited = Annotated[Path, typer.Option("--dict", metavar="FILE", help="The dictionary to change.")]
_Beside = Annotated[
    list[Path] | None,
    typer.Option("--dict", metavar="PATH", help="Check against this release or master too. May be repeated."),
]


@app.command()
def init(
    path: _File = Path("dictionary.yaml"),
    lang: Annotated[str, typer.Option(metavar="L", help="The language of its terms.")] = "en",
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="Its code system, if not the language's usual one.")
    ] = None,
) -> None:
    """Start a dictionary, with examples in comments."""
    from termcoder.dicts import edit
    from termcoder.dicts.sources import system_for
    from termcoder.dicts.systems import load_system
    from termcoder.lang import language_named, load_pack

    load_pack(lang := language_named(lang))  # refuses an unknown language
    code_system = load_system(system or system_for(lang))
    edit.init(path, lang, code_system.name)
    say(f"Wrote {path} ({lang}, {code_system.label}). Open it in a text editor, or use `termcoder dict add`.")


@app.command()
def add(
    term: _Term,
    path: _Edited,
    codes: Annotated[
        list[str] | None,
        typer.Argument(metavar="CODE", help="A code, several meanings, A + B, or the word never."),
    ] = None,
    stands_for: Annotated[str | None, typer.Option(metavar="TEXT", help="TERM is an abbreviation of TEXT.")] = None,
) -> None:
    """Add or change a term or an abbreviation."""
    from termcoder.dicts import edit

    typed = _CODE_JOINER.sub(" + ", ",".join(filter(None, (text.strip(" ,，、|") for text in codes or ()))))
    if bool(typed) == (stands_for is not None):
        raise termcoder.TermcoderError(
            "after the term, give one of: its code or codes, the word never, or --stands-for TEXT"
        )
    if stands_for is None:
        _add_term(path, term.strip(), typed)
    else:
        previous = edit.add_abbreviation(path, term, stands_for)
        say(f"{path}: {term} stands for {stands_for}", f"(was {previous})" if previous else "")


def _add_term(path: Path, term: str, typed: str) -> None:
    from termcoder.dicts import check, edit
    from termcoder.dicts.model import Dictionary, Entry
    from termcoder.dicts.yaml.format import encoding_notes, read_dictionary
    from termcoder.dicts.yaml.typed_codes import NEVER, typed_entry

    dictionary = read_dictionary(path) if path.exists() else Dictionary(path.name)
    tell(encoding_notes(path) if path.exists() else ())
    entry = Entry(term, ()) if typed.lower() == NEVER else typed_entry(term, [typed], dictionary.system)
    dictionary.entries.append(entry)  # it counts towards the language of a file that names none
    checker = check.Checker(dictionary, _usual_index)
    system = checker.system(lang := checker.language_of(entry))
    findings = list(checker.code_findings(entry))
    for finding in findings:
        if finding.level == "error":
            raise termcoder.TermcoderError(finding.message)

    entry = entry.normalised(system.normalise)
    titles = {code: checker.title(code, lang) for code in entry.all_codes}
    previous = edit.put_entry(path, entry)
    titled = check.shown(entry.normalised(lambda code: f"{code} {titles[code] or ''}".strip()))
    say(f"{path}: {term}: {titled}", f"(was {check.shown(previous)})" if previous else "")
    for code, title in titles.items():
        if system.has_hierarchy and not title:  # a system of the user's own has no titles to miss
            say(f"note: no active dictionary has {code} yet, so check it")
    for finding in findings:
        say(f"note: {finding.message}")


def _usual_index(lang: str) -> "Index":
    return termcoder.Coder().index(lang)


@app.command()
def remove(term: _Term, path: _Edited) -> None:
    """Take a term or an abbreviation out."""
    from termcoder.dicts import check, edit

    if entry := edit.remove_term(path, term):
        say(f"{path}: removed {entry.term}: {check.shown(entry)}")
    elif meaning := edit.remove_abbreviation(path, term):
        say(f"{path}: removed the abbreviation {term}: {meaning}")
    else:
        raise termcoder.TermcoderError(
            f"{path} has no term {term!r}; to switch off a built-in term, add it with the code never"
        )


@app.command("check")
def check_file(path: _File, dictionaries: _Beside = None) -> None:
    """Report wrong and retired codes, repeats and overridden terms, by line."""
    from termcoder.base.progress import announce
    from termcoder.dicts.check import Checker
    from termcoder.dicts.sources import locate
    from termcoder.dicts.yaml.as_typed import split_lines
    from termcoder.dicts.yaml.format import encoding_notes, read_text
    from termcoder.dicts.yaml.reader import parse_document
    from termcoder.lang import load_pack

    with announce(f"Reading {path.name}"):
        lines = split_lines(read_text(path))
    tell(encoding_notes(path))
    beside = [*map(locate, dictionaries or ())]
    with announce(f"Checking {path.name}"):
        document = parse_document(lines, path)
        checker = Checker(document.dictionary, lambda lang: termcoder.Coder(None, beside).index(lang), beside)
        load_pack(checker.lang)  # refuses an unknown language
        findings = checker.findings(document, lines)
    for finding in findings:
        say(f"{path}:{finding.line}: {finding.level}: {finding.message}")
    errors = sum(finding.level == "error" for finding in findings)
    kind, terms = f"{checker.lang}, {checker.system(checker.lang).label}", len(document.dictionary.entries)
    say(f"{path} ({kind}): terms: {terms:,}, errors: {errors:,}, notes: {len(findings) - errors:,}")
    if errors:
        raise typer.Exit(1)


app.command("import")(dict_sources.import_file)
app.command("get")(dict_sources.get)
app.command("drop")(dict_sources.drop)
app.command("list")(dict_sources.list_active)
app.command("export")(dict_sources.export)
