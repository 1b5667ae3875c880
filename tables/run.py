"""One run of `code` or `tag`, from its input to its output."""

import io
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from termcoder import Coder
from termcoder.base.errors import TermcoderError, file_errors
from termcoder.base.messages import translated
from termcoder.base.progress import announce, paused
from termcoder.dicts.unused import unused_notes
from termcoder.tables.anki.reader import Deck
from termcoder.tables.batches import FAILED, Work, batched, code_batches
from termcoder.tables.decided.store import amendments
from termcoder.tables.earlier import without_earlier_results
from termcoder.tables.languages import FileCoder, file_coder
from termcoder.tables.patients import PatientColumns
from termcoder.tables.read.table import Table, open_input, read_table
from termcoder.tables.rows import Row
from termcoder.tables.waiting import Meter, counted
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.output import open_output, refuse_to_overwrite
from termcoder.tables.write.writers import writer_class

if TYPE_CHECKING:
    from termcoder.tables.mednlp.document import Document

_LANGUAGE_BATCHES = 25  # held in memory to choose the language of a pipe, which can be read only once
# A declaration, or an opening tag other than the <c> that may begin a line of plain text.
_XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\s]*<(\?xml|!DOCTYPE|!--|[\w:.-]{2,}(\s[^<>]*=[^<>]*)?>\s*[\n<])")


class Columns(NamedTuple):
    """The columns that the user named."""

    text: str | None = None
    age: str | None = None
    sex: str | None = None


@dataclass
class Run:
    settings: dict[str, Any]  # of the Coder, but for its language
    lang: str | None
    tagged: bool
    explained: bool
    jobs: int
    output: Path | None
    output_format: str
    by_code: bool = False
    format_named: bool = False  # by the user, rather than by the output's name

    def arguments(self, texts: list[str]) -> None:
        if not any(text.strip() for text in texts):
            raise TermcoderError("the text is empty")
        try:
            texts = [text.encode("utf-8", "surrogateescape").decode() for text in texts]  # UTF-8 in an ASCII locale
        except UnicodeError:
            raise TermcoderError("an argument is not UTF-8; put it in a file, and use -i") from None
        coder = Coder(self.lang, **self.settings)
        coding = FileCoder(coder, {coder.language_of([text]) for text in texts})
        table = Table("the arguments", ["text"], ([text] for text in texts))
        with announce("The arguments"):
            outcomes = self._write(table, self._layout(table, 0, coding), coder, Meter(len(texts)))
        _sum_up(None, [], coding, outcomes)

    def file(
        self, path: Path, columns: Columns, input_format: str | None, encoding: str | None, **reading: Any
    ) -> None:
        def read(file: BinaryIO | None = None) -> Table:
            named = [columns.text] if columns.text else []
            known = {"input_format": input_format, "encoding": encoding, **reading}
            table = read_table(name, columns=named, file=file, every_row=True, **known)
            return without_earlier_results(table, keep=named)

        if path.is_dir():
            raise TermcoderError(f"{path} is a folder; `termcoder tag --whole` reads each file in it as a note")
        with ExitStack() as stack:
            file, name = open_input(path, stack)
            if not file.isatty():  # no bar over a line that is being typed
                stack.enter_context(announce(name))
            if input_format == "xml" or (input_format is None and not any(columns) and _is_xml(file, name)):
                from termcoder.tables.mednlp.document import load_document

                self._document(load_document(file, name, encoding))
            else:
                self._table(read(file), columns, read if str(path) != "-" and path.is_file() else None, file)

    def notes(self, path: Path, encoding: str | None) -> None:
        """Each text file is one note."""
        from termcoder.tables.read.notes import NoteFiles

        is_piped = str(path) == "-"
        with (
            nullcontext() if is_piped and sys.stdin.isatty() else announce("standard input" if is_piped else str(path))
        ):
            files = NoteFiles(path, encoding)
            refuse_to_overwrite(self.output, files.paths)
            self._table(files.table(), Columns("text"), None if is_piped else files.table, notes=len(files.paths))

    def _table(
        self,
        table: Table,
        columns: Columns,
        read_again: Callable[[], Table] | None,
        file: BinaryIO | None = None,
        notes: int | None = None,
    ) -> None:
        """`notes` counts the rows, if each is a whole file."""
        if isinstance(table, Deck) and self.output and self.output_format == "table" and not self.format_named:
            self.output_format = "anki"  # Anki's files end in .txt too
        column = table.text_index(columns.text)
        patients = PatientColumns(table, columns.age, columns.sex) if columns.age or columns.sex else None
        batches = batched(table.rows)
        first = list(islice(batches, 2 if self.lang else _LANGUAGE_BATCHES))
        if len(first) < 2 and not any(chain(*first)):
            raise TermcoderError(f"{table.name} has a header but no rows")
        is_all = len(first) < (2 if self.lang else _LANGUAGE_BATCHES)
        meter = Meter(sum(map(len, first)) if is_all else notes, file)
        again = read_again if not (is_all or self.lang) else None
        rows: Iterable[Row] = counted(again().rows, meter) if again else chain(*first)
        coding = self._coding((row[column] for row in rows if row), table.header[column])
        table.rows = chain.from_iterable(chain(_released(first), batches))
        layout = self._layout(table, column, coding)._replace(whole=notes is not None)
        outcomes = self._write(table, layout, coding.coder, meter, patients)
        if set(outcomes) == {""} and not layout.whole:
            table.notes.append(f"{table.name}: the column {table.header[column]!r} is empty in every row")
        if table.lines and not table.lines.is_certain():
            table.notes.append(f"{table.name}: read as {table.lines.encoding}; if it is not, name its --encoding")
        _sum_up(table.name, table.notes, coding, outcomes)

    def _document(self, document: "Document") -> None:
        from termcoder.tables.mednlp.document import document_table
        from termcoder.tables.mednlp.writer import coded_document, tagged_document

        tag = document.markup.tag
        if not self.tagged and not any(line.marks for line in document.lines):
            raise TermcoderError(f"{document.name} has no <{tag}> marks to code; `termcoder tag` finds and marks terms")
        if not document.lines:
            raise TermcoderError(f"{document.name} has no text")
        # A document is one piece of writing, and its marks do not say which code system they are in.
        lang = self._coding(line.text for line in document.lines).lang
        coding = FileCoder(Coder(lang, **self.settings), {lang})
        if self.output_format not in ("xml", document.markup.format) or self.by_code:
            table = document_table(document, by_mark=not self.tagged)
            layout = self._layout(table, table.index("text"), coding)
            _sum_up(table.name, table.notes, coding, self._write(table, layout, coding.coder, Meter()))
            return
        data, errors = (tagged_document if self.tagged else coded_document)(document, coding.coder)
        with paused(), open_output(self.output) as out:
            out.write(data)
        _sum_up(document.name, errors, coding, Counter({lang: len(document.lines)}))

    def _coding(self, texts: Iterable[str], heading: str = "") -> FileCoder:
        return file_coder(Coder(self.lang, **self.settings), texts, heading)

    def _layout(self, table: Table, column: int, coding: FileCoder) -> Layout:
        return Layout(table.header, column, self.tagged, self.explained, self.by_code, coding.has_master())

    def _write(
        self, table: Table, layout: Layout, coder: Coder, meter: Meter, patients: PatientColumns | None = None
    ) -> Counter[str]:
        """How many rows had each outcome."""
        work = Work(coder, writer_class(self.output_format), layout)
        outcomes: Counter[str] = Counter()
        batches = code_batches(batched(table.rows), work, self.jobs, patients, amendments(table, layout.column))
        with open_output(self.output) as out, closing(batches), meter.showing("Tagging" if self.tagged else "Coding"):
            first = next(batches)  # before anything is written, so that a bad dictionary leaves no half output
            with closing(work.writer(out, layout)) as writer:
                writer.begin(table)
                for batch in chain([first], batches):
                    # A pipe's first lines often go on to the terminal, as with `head`.
                    with paused() if out.isatty() or (batch is first and not self.output) else nullcontext():
                        writer.write(batch.rows, batch.rendered)
                        out.flush()
                    outcomes += batch.outcomes
                    meter.advance(batch.outcomes.total())
                table.notes += patients.notes() if patients else []
                with paused() if out.isatty() else nullcontext():
                    writer.finish()
        return outcomes


def _released(batches: list[list[Row]]) -> Iterator[list[Row]]:
    """Each leaves the list as it is given, so that its memory is free for the rest of the run."""
    while batches:
        yield batches.pop(0)


def _is_xml(file: BinaryIO, name: str) -> bool:
    with file_errors("read", name):
        start = file.peek(1024) if isinstance(file, io.BufferedReader) else b""
    return name.lower().endswith(".xml") or bool(_XML_START.match(start.replace(b"\0", b"")))


def _sum_up(file_name: str | None, notes: list[str], coding: FileCoder, outcomes: Counter[str]) -> None:
    coded = {lang: count for lang, count in outcomes.most_common() if lang and lang != FAILED}
    _tell([*notes, *unused_notes(coding.coder.dictionaries, list(coded) or [coding.lang], coding.coder.builtin)])
    if file_name:
        _tell([f"{file_name}: {coding.summary(coded)}"])
    if outcomes[FAILED]:
        _tell([f"{outcomes[FAILED]:,} of the rows could not be coded; each has an error in place of its result"])


def _tell(notes: Iterable[str]) -> None:
    with paused():
        for note in notes:
            print(f"termcoder: {translated(note)}", file=sys.stderr)
