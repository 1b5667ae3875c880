"""An open table: its results, kept in memory and in step with the dictionaries and the row decisions."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from termcoder.base.errors import TermcoderError
from termcoder.coder import Coder
from termcoder.lang.letters import normalise
from termcoder.result import OUTPATIENT, Patient, Result
from termcoder.server.prose import is_sentence
from termcoder.server.review.progress import Report
from termcoder.server.upload import Upload
from termcoder.server.workspace import Workspace
from termcoder.tables.batches import Work
from termcoder.tables.decided import store
from termcoder.tables.decided.amending import amended
from termcoder.tables.decided.codes import RowDecision
from termcoder.tables.languages import file_coder
from termcoder.tables.memo import Question, text_of
from termcoder.tables.patients import PatientColumns
from termcoder.tables.rows import Row, SheetRow, row_problem
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.writers import Writer

_SAMPLE_CELLS = 200
_QUICK_LETTERS = 20_000  # a table with no more is coded again whole after each decision
_BATCH_LETTERS = 40_000  # between reports of progress


class Settings(BaseModel):
    """Whatever is left out is worked out from the table."""

    name: str = Field(min_length=1, max_length=1_000)
    sheet: str | None = None
    header_row: int | None = Field(None, ge=0, le=10_000)
    encoding: str | None = None
    column: int | None = Field(None, ge=0)
    lang: str | None = None
    cells: Literal["terms", "sentences"] | None = None
    setting: Literal["outpatient", "inpatient"] = "outpatient"
    age_column: str | None = None
    sex_column: str | None = None


def folded(text: str) -> str:
    return " ".join(normalise("NFKC", text).casefold().split())


class Sheet:
    """A row is known by its position in `upload.rows`. Hold `lock` while using it."""

    def __init__(self, workspace: Workspace, upload: Upload, settings: Settings, changed_terms: Sequence[str]) -> None:
        """`changed_terms` grows as terms are decided."""
        self.lock, self.upload, self.settings = threading.Lock(), upload, settings
        self._workspace, self._changed_terms, self._terms_seen = workspace, changed_terms, len(changed_terms)
        self.column = upload.likely_column(workspace.coder()) if settings.column is None else settings.column
        cells = upload.texts(self.column)
        self.tagged = settings.cells == "sentences" if settings.cells else _holds_sentences(cells)
        heading = upload.table.header[self.column]
        self.coding = file_coder(workspace.coder(settings.lang), cells, heading, workspace.coder)
        self._version = workspace.version
        self._patients = PatientColumns(upload.table, settings.age_column, settings.sex_column)
        self.questions = dict(self._questions())  # of the rows that have a text
        self.notes = self._patients.notes()
        self.source = store.Source.of(upload.table, self.column)
        self.decisions: dict[int, RowDecision] = {}
        self.revision = 0  # counts the changes to any result
        self._results: dict[Question, Result] = {}
        self._amended: dict[int, Result] = {}
        self._stale = dict.fromkeys(self.questions.values())
        self._is_small = sum(map(len, map(text_of, self._stale))) <= _QUICK_LETTERS
        self.read_decisions()

    def patient_of(self, row: Row) -> Patient | None:
        asked, setting = self.settings, self.settings.setting
        patient = self._patients(row) if asked.age_column or asked.sex_column else None
        return patient if setting == OUTPATIENT else (patient or Patient())._replace(setting=setting)

    def given(self, row: int) -> Result:
        """The engine's own result."""
        if row not in self.questions:
            raise TermcoderError("the table has no such row")
        return self._results[self.questions[row]]

    def known(self, question: Question) -> Result | None:
        return self._results.get(question)

    def result(self, row: int) -> Result:
        if row not in self.decisions:
            return self._results[self.questions[row]]
        if row not in self._amended:
            self._amended[row] = amended(self.decisions[row], self.coding.coder, self.given(row))
        return self._amended[row]

    def is_decided(self, row: int) -> bool:
        return row in self.decisions and self.decisions[row].lang == self.given(row).lang

    def number(self, row: int) -> int:
        """As the user's spreadsheet shows it."""
        cells = self.upload.rows[row]
        return cells.number if isinstance(cells, SheetRow) else row + 1 + self.upload.table.header_row

    def decide(self, row: int, decision: RowDecision | None) -> None:
        cells = self.upload.rows[row]
        store.save(self.source, cells, sum(store.same_row(cells, each) for each in self.upload.rows[:row]), decision)
        self.decisions.pop(row, None)
        self.decisions |= {row: decision} if decision else {}
        self._amended.pop(row, None)
        self.revision += 1

    def read_decisions(self) -> None:
        find = store.finder(self.source)
        found = {row: each for row in self.questions if (each := find(self.upload.rows[row]))} if find else {}
        if found != self.decisions:
            self.decisions, self._amended = found, {}
            self.revision += 1

    def catch_up(self, report: Report) -> None:
        """A decision bears on similar terms too, so any result may have changed. Most can wait until they are shown."""
        self._workspace.coder(self.coding.lang)  # which notices a dictionary that was edited by hand
        if self._version == self._workspace.version:
            return
        self._version, old = self._workspace.version, self.coding.coder
        self.coding = self.coding._replace(coder=self._workspace.coder(old.lang) if old.lang else Coder(**old.settings))
        self._stale = dict.fromkeys(self._results)
        terms = set(map(folded, self._changed_terms[self._terms_seen :]))
        self._terms_seen = len(self._changed_terms)
        if self._is_small:
            self.refresh(report)
        elif terms:
            self._code([each for each in self._stale if any(map(folded(text_of(each)).__contains__, terms))], report)

    def refresh(self, report: Report, rows: Iterable[int] | None = None) -> bool:
        """Code those of the rows, or of all, whose results may be out of date. Returns whether any result changed."""
        asked = self._stale if rows is None else dict.fromkeys(map(self.questions.__getitem__, rows))
        before = self.revision
        self._code([each for each in asked if each in self._stale], report)
        return self.revision != before

    def _code(self, questions: list[Question], report: Report) -> None:
        work = Work(self.coding.coder, Writer, Layout([], self.column, self.tagged))
        size = max(1, _BATCH_LETTERS * len(questions) // max(1, sum(map(len, map(text_of, questions)))))
        for start in range(0, len(questions), size):
            report("coding", start, len(questions))
            batch = questions[start : start + size]
            for question, result in zip(batch, work.results(batch), strict=True):
                del self._stale[question]
                if self._results.get(question) != result:
                    self._results[question], self._amended = result, {}
                    self.revision += 1

    def _questions(self) -> Iterator[tuple[int, Question]]:
        for position, row in enumerate(self.upload.rows):
            if row and not row_problem(row, self.column) and (text := str(row[self.column])).strip():
                yield position, (text, patient) if (patient := self.patient_of(row)) else text


def _holds_sentences(cells: Sequence[str]) -> bool:
    sample = cells[:_SAMPLE_CELLS]
    return 2 * sum("</c>" not in cell and is_sentence(cell) for cell in sample) >= max(1, len(sample))
