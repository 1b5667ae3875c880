"""A column as the reviewer works through it: equal terms together, least sure first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from termcoder.coder import Coder
from termcoder.dicts.edit import spelling_key
from termcoder.result import Result
from termcoder.server.decisions import is_sentence
from termcoder.terms import read_query

_EXAMPLES = 3
_EXAMPLE_LETTERS = 60  # on each side of the term
_SAMPLE_CELLS = 200
_MARKS = re.compile(r"</?c\b[^<>]*>")


class Occurrence(NamedTuple):
    """A term in one cell. It is the term without cues such as "no", so that deciding it cannot lose them."""

    term: str
    cell: str
    start: int
    result: Result


def holds_sentences(cells: Sequence[str]) -> bool:
    sample = cells[:_SAMPLE_CELLS]
    return sum("</c>" not in cell and is_sentence(cell) for cell in sample) > len(sample) / 2


def worklist(coder: Coder, cells: Sequence[str], tagged: bool) -> list[dict[str, Any]]:
    """`coder` has one language. With `tagged`, the terms are the mentions in each cell."""
    counts = Counter(cells)
    groups: dict[str, list[Occurrence]] = {}
    for occurrence in (_mentions if tagged else _terms)(coder, list(counts)):
        groups.setdefault(spelling_key(occurrence.term), []).append(occurrence)
    items = []
    for key, group in groups.items():
        group.sort(key=lambda occurrence: _sureness(occurrence.result))
        rows = sum(counts[cell] for cell in {occurrence.cell for occurrence in group})
        items.append((_sureness(group[0].result), -rows, key, group))
    return [_item(key, group, -negated_rows) for _, negated_rows, key, group in sorted(items)]


def _terms(coder: Coder, cells: list[str]) -> Iterator[Occurrence]:
    for cell, result in zip(cells, coder.code_many(cells), strict=True):
        term = (cell if result.error else read_query(coder.cascade(result.lang), cell).term).strip()
        if term:
            yield Occurrence(term, cell, cell.find(term, max(0, cell.find("<c>"))), result)


def _mentions(coder: Coder, cells: list[str]) -> Iterator[Occurrence]:
    for cell, result in zip(cells, coder.tag_many(cells), strict=True):
        for mention in [result] if result.error else result.mentions or ():
            yield Occurrence(mention.text, cell, mention.start or 0, mention)


def _sureness(result: Result) -> tuple[bool, float]:
    if result.confidence is None:
        return True, 1
    return result.status == "accepted", result.confidence if result.code else 0


def _item(key: str, group: list[Occurrence], rows: int) -> dict[str, Any]:
    term, _, _, result = group[0]
    modifiers = dict.fromkeys(modifier for occurrence in group for modifier in occurrence.result.modifiers)
    return {
        "key": key,
        "term": term,
        "rows": rows,
        "result": result._replace(text=term, modifiers=tuple(modifiers)).to_dict(),
        "examples": [_example(each) for each in group if each.term != each.cell.strip()][:_EXAMPLES],
        "other_codes": sorted({each.result.code for each in group if each.result.code} - {result.code}),
        "is_sentence": is_sentence(term),
    }


def _example(occurrence: Occurrence) -> tuple[str, str, str]:
    term, cell, start, _ = occurrence
    before, after = _MARKS.sub("", cell[:start]), _MARKS.sub("", cell[start + len(term) :])
    return (
        "…" * (len(before) > _EXAMPLE_LETTERS) + before[-_EXAMPLE_LETTERS:],
        term,
        after[:_EXAMPLE_LETTERS] + "…" * (len(after) > _EXAMPLE_LETTERS),
    )
