"""Coding and tagging a document's lines, with those of one MedTxt article read together."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, groupby, starmap
from typing import TYPE_CHECKING

from termcoder.base.progress import track
from termcoder.limits import LONGEST_TERM, LONGEST_TEXT, problem_with
from termcoder.result import Result
from termcoder.tables.batches import results_of
from termcoder.tables.mednlp.document import Document, Line, Mark
from termcoder.tables.memo import each_once

if TYPE_CHECKING:
    from termcoder import Coder


def coded_marks(document: Document, coder: "Coder", errors: list[str]) -> Iterator[tuple[Mark, Result]]:
    """Each mark with its result. One that cannot be coded adds to `errors` instead."""
    marked: list[list[Mark]] = []
    asked: list[tuple[str, tuple[tuple[int, int], ...]]] = []
    for lines in (lines for lines in _passages(document) if any(line.marks for line in lines)):
        corrected = [line.corrected() for line in lines]
        text = "\n".join(text for text, _ in corrected)
        text_problem = problem_with(text, LONGEST_TEXT)
        marks, spans, offset = [], [], 0
        for line, (its_text, its_spans) in zip(lines, corrected, strict=True):
            for mark, (start, end) in zip(line.marks, its_spans, strict=True):
                if problem := text_problem or problem_with(its_text[start:end], LONGEST_TERM):
                    errors.append(f"{document.name}:{line.number}: {problem}")
                else:
                    marks.append(mark)
                    spans.append((offset + start, offset + end))
            offset += len(its_text) + 1
        if marks:
            marked.append(marks)
            asked.append((text, tuple(spans)))
    results = each_once(asked, partial(starmap, coder.code_spans))
    for marks, found in zip(track(marked, "Coding"), results, strict=True):
        yield from zip(marks, found, strict=True)


def tagged_lines(document: Document, coder: "Coder", errors: list[str]) -> Iterator[tuple[Line, list[Result]]]:
    """Each line with the mentions that end in it, at the line's own offsets."""
    passages = _passages(document)
    results = results_of(["\n".join(line.text for line in lines) for lines in passages], coder.tag_many)
    for lines, result in zip(track(passages, "Tagging"), results, strict=True):
        if result.error:
            errors.append(f"{document.name}:{lines[0].number}: {result.error}")
        offsets = [*accumulate((len(line.text) + 1 for line in lines), initial=0)]
        mentions: list[list[Result]] = [[] for _ in lines]
        for mention in result.mentions or ():
            row = bisect_left(offsets, mention.end or 0) - 1
            start, end = max(0, (mention.start or 0) - offsets[row]), (mention.end or 0) - offsets[row]
            mentions[row].append(mention._replace(start=start, end=end))
        yield from zip(lines, mentions, strict=True)


def _passages(document: Document) -> list[list[Line]]:
    passages = []
    for article, group in groupby(document.lines, lambda line: line.article):
        lines = [*group]
        passages += [[line] for line in lines] if article is None else [lines]
    return passages
