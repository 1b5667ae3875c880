"""Reading labelled files: a table of texts and their codes, or a MedNLP document with its `icd` attributes."""

import re
from pathlib import Path
from typing import Any

from termcoder.base.errors import TermcoderError
from termcoder.base.progress import announce
from termcoder.coder import Coder
from termcoder.dicts.yaml.typed_codes import CODE_SEPARATOR
from termcoder.evaluation.examples import Example
from termcoder.tables.mednlp.document import Document, document_table, read_document
from termcoder.tables.read.table import read_table
from termcoder.tables.waiting import counted

MEDNLP_DEPTH = 4
TEXT_COLUMN, LABEL_COLUMN = "text", "codes"
_AND = re.compile("[+＋]")


def is_xml(path: Path, input_format: str | None) -> bool:
    return input_format == "xml" or (input_format is None and path.suffix.lower() == ".xml")


@announce("Reading the labels")
def read_examples(
    path: Path,
    by_line: bool = False,
    input_format: str | None = None,
    encoding: str | None = None,
    columns: tuple[str, str] = (TEXT_COLUMN, LABEL_COLUMN),
    **layout: Any,
) -> list[Example]:
    """A document gives an example for each coded mark or, `by_line`, for each line. `layout` goes to `read_table`."""
    if is_xml(path, input_format):
        examples = _from_document(read_document(path, encoding), by_line)
    else:
        table = read_table(path, columns=columns, input_format=input_format, encoding=encoding, **layout)
        text, codes = map(table.index, columns)
        if text == codes:
            raise TermcoderError(f"{path}: the texts and the labels cannot be the same column")
        examples = [_example(str(row[text]), row[codes]) for row in counted(table.rows) if row[text].strip()]
    if not any(example.codes for example in examples):
        raise TermcoderError(f"{path}: nothing in it is labelled with a code")
    return examples


def coder_for(examples: list[Example], lang: str | None, **settings: Any) -> Coder:
    """A Coder for the one language of a file."""
    return Coder(Coder(lang, **settings).language_of(example.text for example in examples), **settings)


def _example(text: str, cell: str) -> Example:
    """`+` joins the codes that are all needed, and binds less tightly than the sign between alternatives."""
    needed = tuple(filter(None, map(_codes, _AND.split(cell))))
    return Example(text, tuple(code for group in needed for code in group), needed=needed)


def _codes(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, CODE_SEPARATOR.split(cell))))


def _from_document(document: Document, by_line: bool) -> list[Example]:
    if by_line:
        return [
            Example(line.text, tuple(code for mark in line.marks for code in _codes(mark.icd or "")))
            for line in document.lines
        ]
    marks = [mark for line in document.lines for mark in line.marks]
    rows = document_table(document, by_mark=True).rows
    pairs = zip(marks, rows, strict=True)
    return [Example(text, _codes(mark.icd), mark.modality) for mark, (_, text) in pairs if mark.icd]
