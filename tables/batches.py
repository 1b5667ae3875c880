"""Coding a stream of rows in batches: each distinct text once, in order, in bounded memory."""

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from typing import NamedTuple

from termcoder.coder import Coder
from termcoder.result import Patient, Result
from termcoder.tables.memo import Answer, Memo, Question, each_once, text_of
from termcoder.tables.rows import Row, row_problem
from termcoder.tables.write.cells import Layout, Steps, code_rows
from termcoder.tables.write.writers import Writer
from termcoder.terms import read_query

BATCH_ROWS = 2048
BATCH_CHARS = 1_000_000
FAILED = "error"

Amend = Callable[[Coder, Result], Result]
AmendmentOf = Callable[[Row], Amend | None]  # what a person decided for a row alone


class Coded(NamedTuple):
    rows: list[Row]
    rendered: list[str]
    outcomes: Counter[str]


@dataclass(frozen=True)
class Work:
    """Texts in, rendered results out: all that a worker process does."""

    coder: Coder
    writer: type[Writer]
    layout: Layout

    def __call__(self, questions: list[Question]) -> list[Answer]:
        return list(map(self.answer, self.results(questions)))

    def results(self, questions: list[Question]) -> list[Result]:
        texts = list(map(text_of, questions))
        patients = [None if isinstance(each, str) else each[1] for each in questions]
        code = self.coder.tag_many if self.layout.tagged else self.coder.code_many
        return code(texts, patients)

    def amended(self, question: Question, amend: Amend) -> Result:
        """A person decides on whole codes, which are cut to the coder's depth afterwards."""
        result = amend(self._whole.coder, self._whole.results([question])[0])
        return self.coder.engine(result.lang).cut(result)

    @cached_property
    def _whole(self) -> "Work":
        settings = self.coder.settings
        return self if settings.pop("depth") is None else replace(self, coder=Coder(**settings))

    def answer(self, result: Result) -> Answer:
        outcome = FAILED if result.error else result.lang if result.text.strip() else ""
        if not self.layout.by_code:
            return Answer(self.writer.render(result, self._steps(result), self.layout), (), outcome)
        rows = code_rows(result, self.coder.index(result.lang).system)
        first, *further = (self.writer.render_code(row, self.layout) for row in rows)
        return Answer(first, tuple(further), outcome)

    def _steps(self, result: Result) -> Steps:
        steps = []
        if self.layout.explained and not result.error:
            cascade = self.coder.cascade(result.lang)  # a mention is in its text's language, whatever it looks like
            for part in result.mentions or ([] if self.layout.tagged else [result]):
                named, query = "" if part is result else f"{part.text}: ", read_query(cascade, part.text)
                steps += [(named + stage, said, seen) for stage, said, seen in cascade.explain(query.term, query.line)]
        return steps


def batched(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += len("".join(row)) + len(row)
        if len(batch) == BATCH_ROWS or size > BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def results_of(texts: Sequence[str], work: Callable[[list[str]], list[Result]]) -> Iterator[Result]:
    """For texts that are all in memory. A batch is coded when it is reached, so that progress can be shown."""

    def in_batches(distinct: list[str]) -> Iterator[Result]:
        for rows in batched([text] for text in distinct):
            yield from work([text for (text,) in rows])

    return each_once(texts, in_batches)


@dataclass
class _Batch:
    rows: list[Row]
    asked: list[Question | Answer]  # by each row, which has its answer at once if no other row can share it
    known: dict[Question, Answer]
    new: list[Question]  # that no earlier batch asked
    collect: Callable[[], list[Answer]]

    def coded(self, by_code: bool) -> Coded:
        answers = [each if isinstance(each, Answer) else self.known[each] for each in self.asked]
        outcomes = Counter([answer.outcome for answer in answers])
        if not by_code:
            return Coded(self.rows, [answer.rendered for answer in answers], outcomes)
        rows = [row for row, answer in zip(self.rows, answers, strict=True) for _ in range(1 + len(answer.further))]
        return Coded(rows, [each for answer in answers for each in (answer.rendered, *answer.further)], outcomes)


def code_batches(
    batches: Iterable[list[Row]],
    work: Work,
    jobs: int = 1,
    patient_of: Callable[[Row], Patient | None] | None = None,
    amendment_of: AmendmentOf | None = None,
) -> Generator[Coded, None, None]:
    memo, column = Memo(), work.layout.column
    waiting: deque[_Batch] = deque()
    awaited: set[Question] = set()  # the new questions of those batches

    def asked_by(row: Row) -> Question | Answer:
        if not row:
            return Answer()
        text = row[column]
        if type(row) is not list or type(text) is not str:
            if problem := row_problem(row, column):
                lang = work.coder.fixed_lang or work.coder.usual_lang
                mentions = () if work.layout.tagged else None
                return work.answer(Result(text, lang, error=problem, mentions=mentions, codes=()))
            text = str(text)  # what the cell was in its file is of no use to the coder
        question = (text, patient) if patient_of and (patient := patient_of(row)) else text
        if amendment_of and (amend := amendment_of(row)):
            return work.answer(work.amended(question, amend))
        return question

    def finished() -> Coded:
        answers = dict(zip(waiting[0].new, waiting[0].collect(), strict=True))
        for batch in waiting:
            batch.known |= answers
        for question, answer in answers.items():
            memo.add(question, answer)
        awaited.difference_update(answers)
        return waiting.popleft().coded(work.layout.by_code)

    with ExitStack() as stack:
        submit, batches = None, iter(batches)
        first = list(islice(batches, 2)) if jobs > 1 else []
        if first[1:]:  # a small file starts no workers, and with a large one this process loads no engine
            from termcoder.tables.workers import workers

            submit = stack.enter_context(workers(work, jobs))
        for rows in chain(first, batches):
            asked = list(map(asked_by, rows))
            distinct = [each for each in dict.fromkeys(asked) if not isinstance(each, Answer) and each not in awaited]
            known = memo.recall(distinct)
            awaited.update(new := [each for each in distinct if each not in known])
            waiting.append(_Batch(rows, asked, known, new, submit(new) if submit and new else partial(work, new)))
            if len(waiting) > (2 * jobs if submit else 0):
                yield finished()
        while waiting:
            yield finished()
