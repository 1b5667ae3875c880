"""`termcoder lookup`: what a code means, where it sits and what is printed under it; or the codes for some words."""

import re
import unicodedata
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

import termcoder
from termcoder.cli.options import AsOf, Dictionaries, NoBuiltin

if TYPE_CHECKING:
    from termcoder.dicts.index.active import Index

_CODE_SHAPE = re.compile(r"[A-Z]\d[\dA-Z]\.?[\dA-Z]{0,4}[-_†*.]*|[A-Z]\d\d-\d", re.IGNORECASE)
_NOTE_HEADINGS = {
    "inclusion": "Includes",
    "excludes1": "Excludes1 (never with this code)",
    "excludes2": "Excludes2 (not this code, but may go with it)",
    "code first": "Code first",
    "use additional code": "Use additional code",
    "code also": "Code also",
}


def lookup(
    query: Annotated[
        list[str], typer.Argument(metavar="CODE|WORDS", help="Such as E11.9, e119, pancreatitis or 膵炎.")
    ],
    lang: Annotated[
        str | None,
        typer.Option(metavar="L", help="en looks in ICD-10-CM, and ja in ICD-10. Default: as the words, or en."),
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many codes to list for words.")] = 20,
    as_of: AsOf = None,
    dictionaries: Dictionaries = None,
    no_builtin: NoBuiltin = False,
) -> None:
    """Look up a code, or find codes for some words.

    A code is shown with its title, notes, relatives and terms.
    """
    from termcoder import Coder
    from termcoder.base.progress import announce
    from termcoder.cli.saying import tell
    from termcoder.dicts.unused import unused_notes
    from termcoder.server.workspace import Workspace

    typed = " ".join(query).strip()
    if not typed:
        raise termcoder.TermcoderError("give a code, or some words")
    coder = Coder(lang, dictionaries or (), builtin=not no_builtin, as_of=as_of)
    is_shaped = _CODE_SHAPE.fullmatch(unicodedata.normalize("NFKC", typed)) is not None
    index = coder.index(coder.language_of([] if is_shaped else [typed]))
    tell(unused_notes(coder.dictionaries, [index.lang], coder.builtin))
    system = index.system
    code = system.normalise(typed)
    problem = system.problem(code)
    # A system of the user's own finds no fault with any text.
    if not problem and (system.has_hierarchy or index.title(code)):
        return _show(index, code, coder.as_of)
    if problem and is_shaped and not index.find(typed):  # "T2DM" is a word
        successors = system.replacements(code)
        raise termcoder.TermcoderError(
            f"{code} is not in {system.edition}; see {', '.join(successors)}" if successors else problem
        )
    with announce("Searching"):
        found = Workspace(index.lang, coder.dictionaries, coder.builtin, {"as_of": as_of}).search(index.lang, typed)
    if not found:
        raise termcoder.TermcoderError(f"no code of {system.edition} fits {typed!r}")
    typer.echo(system.edition)
    typer.echo("\n".join(f"  {_line(index, each, coder.as_of)}" for each in found[:top]))
    if found[top:]:
        typer.echo(f"and {len(found) - top:,} more; add a word, or raise --top")
    return None


def _line(index: "Index", code: str, as_of: date | None) -> str:
    lapse = index.system.lapse(code, as_of)
    return f"{code}  {index.title(code) or ''}".rstrip() + (f"  ({lapse})" if lapse else "")


def _show(index: "Index", code: str, as_of: date | None) -> None:
    from termcoder.dicts.relatives import children_of

    system = index.system
    parents: list[str] = []
    while parent := system.parent(parents[0] if parents else code):
        parents.insert(0, parent)
    typer.echo(_line(index, code, as_of))
    typer.echo(
        system.edition + ("" if system.is_billable(code) else f", not billable; by default {system.default(code)}")
    )
    sections = {"Parents": [_line(index, each, as_of) for each in parents]}
    for kind, heading in _NOTE_HEADINGS.items():
        sections[heading] = [
            note.text if note.under == code else f"{note.text}  [{note.under}]"
            for note in system.notes(code)
            if note.kind == kind
        ]
    stem = system.stem(system.default(code))
    sevenths = [each for each in system.children(stem) if system.stem(each) == stem]
    shared = len(system.title(stem) or "")
    sections["Seventh characters" + ("" if stem in (code, system.stem(code)) else f", as for {stem}")] = [
        f"{each[-1]}  {each}  {(system.title(each) or '')[shared:].lstrip(', ')}" for each in sevenths
    ]
    sections["Children"] = [_line(index, each, as_of) for each in children_of(index, code) if each not in sevenths]
    sections["Terms"] = index.terms_of(code) or ["none in the active dictionaries"]
    for heading, lines in sections.items():
        if lines:
            typer.echo("\n  ".join([f"\n{heading}", *lines]))
