"""What `termcoder evaluate` prints for a MedTxt document."""

from typing import Any

import typer

from termcoder.base.errors import TermcoderError
from termcoder.base.progress import announce
from termcoder.cli.scores.rows import percent, show_table
from termcoder.coder import Coder
from termcoder.tables.mednlp.document import Document
from termcoder.tables.mednlp.scores import Agreement, certainty_agreement, span_agreement


def show_medtxt(document: Document, lang: str | None, **settings: Any) -> bool:
    """Score its spans and certainty, and return whether it also has codes to score."""
    marks = [mark for line in document.lines for mark in line.marks]
    if not marks:
        raise TermcoderError(f"{document.name} has no <d> marks to score against")
    lang = Coder(lang, **settings).language_of(line.text for line in document.lines)
    coder = Coder(lang, **settings)
    errors: list[str] = []
    with announce(f"Scoring {document.name}"):
        spans, certainties = span_agreement(document, coder, errors), certainty_agreement(document, coder, errors)
    typer.echo(f"{len(marks):,} marks ({lang}), MedTxt")
    _show("Mentions found, %", spans)
    if any(mark.modality for mark in marks):
        _show("Certainty of the marks, %", certainties)
    if errors:
        typer.echo(f"termcoder: texts that could not be read: {len(errors):,}; the first: {errors[0]}", err=True)
    if has_codes := any(mark.icd for mark in marks):
        typer.echo()
    return has_codes


def _show(title: str, agreements: dict[str, Agreement]) -> None:
    show_table(
        [title, "Precision", "Recall", "F1", "Marks"],
        [[name, *map(percent, (a.precision, a.recall, a.f1)), f"{a.marked:,}"] for name, a in agreements.items()],
    )
