"""The conditions that a case may describe, compiled once: built-in presentations and dictionaries' descriptions."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
import orjson

from termcoder.dicts.arrays import starts_of
from termcoder.dicts.index.active import Index
from termcoder.dicts.presentations import SEPARATOR, Presentation, presentation_files, presentations
from termcoder.dicts.sources import system_for
from termcoder.lang.cases.reader import CaseReader, case_files
from termcoder.tagging.topic.descriptions import Description, kept

COMPLAINT, FINDING, DESCRIBED = range(3)  # where a finding is listed
UNTAUGHT = 0  # a condition that has only a description
ANY_AGE = 0.0, 120.0
_DESCRIPTION_PARTS = re.compile(r"[;,:.] ")


class Arrays(NamedTuple):
    texts: np.ndarray  # JSON: the conditions without their findings, the findings, and the words
    conditions: np.ndarray  # of each finding
    kinds: np.ndarray  # of each finding
    starts: np.ndarray  # of each word's postings
    postings: np.ndarray  # the findings that have a word
    rarities: np.ndarray  # of each word, from 0 to 1


class Library:
    def __init__(self, index: Index, reader: CaseReader, descriptions: Sequence[Description]) -> None:
        is_builtin_system = index.system.name == system_for(index.lang)
        files = presentation_files(index.lang) if is_builtin_system else []

        def build() -> Arrays:
            return _compile(reader, presentations(index.lang) if files else [], descriptions)

        self.arrays = arrays = kept(index, descriptions, [*files, *case_files(index.pack)], Arrays, build)
        conditions, self.findings, self._words = orjson.loads(arrays.texts.data)
        self.conditions = [Presentation(*fields, [], []) for fields in conditions]  # type: ignore[call-arg]
        self.numbers: dict[str, int] = {word: number for number, word in enumerate(self._words)}
        self._finding_starts = arrays.conditions.searchsorted(range(len(conditions) + 1)).tolist()

    @cached_property
    def masses(self) -> np.ndarray:
        """Of each finding: the summed rarity of its words."""
        arrays = self.arrays
        return np.bincount(arrays.postings, arrays.rarities.repeat(np.diff(arrays.starts)), len(arrays.kinds))

    def findings_of(self, condition: int) -> range:
        return range(self._finding_starts[condition], self._finding_starts[condition + 1])

    def words_of(self, finding: int) -> set[str]:
        starts, numbers = self._by_finding
        return {self._words[number] for number in numbers[starts[finding] : starts[finding + 1]].tolist()}

    @cached_property
    def _by_finding(self) -> tuple[np.ndarray, np.ndarray]:
        """The postings the other way round: where each finding's words start, and their numbers."""
        postings = self.arrays.postings
        numbers = np.arange(len(self._words)).repeat(np.diff(self.arrays.starts))
        return starts_of(np.bincount(postings)), numbers[postings.argsort()]


def _compile(reader: CaseReader, taught: list[Presentation], descriptions: Sequence[Description]) -> Arrays:
    conditions, findings, postings = [], list[tuple[int, int, str]](), dict[str, list[int]]()
    for number, (condition, described) in enumerate(_merged(reader, taught, descriptions)):
        conditions.append(condition[:-2])
        parts = _DESCRIPTION_PARTS.split(SEPARATOR.join(described))
        seen: list[set[str]] = [set()]
        for kind, texts in (
            (COMPLAINT, condition.complaints),
            (FINDING, [*condition.findings, condition.name]),
            (DESCRIBED, parts),
        ):
            for text in texts:
                if (words := set(reader.words(text))) not in seen:
                    seen.append(words)
                    for word in sorted(words):
                        postings.setdefault(word, []).append(len(findings))
                    findings.append((number, kind, text))
    owners = np.array([number for number, _, _ in findings], np.int32)
    spreads = np.array([len(set(owners[having].tolist())) for having in postings.values()])
    return Arrays(
        np.frombuffer(orjson.dumps([conditions, [text for *_, text in findings], [*postings]]), np.uint8),
        owners,
        np.array([kind for _, kind, _ in findings], np.int8),
        starts_of(np.array([*map(len, postings.values())], np.int32)),
        np.fromiter(chain.from_iterable(postings.values()), np.int32),
        np.log((len(conditions) + 1) / spreads) / np.log(len(conditions) + 2),
    )


def _merged(
    reader: CaseReader, taught: list[Presentation], descriptions: Sequence[Description]
) -> Iterator[tuple[Presentation, list[str]]]:
    """Each description goes with the presentation of its code that it is most like, or stands alone."""
    by_code: dict[str, list[int]] = {}
    for number, presentation in enumerate(taught):
        by_code.setdefault(presentation.code, []).append(number)
    described: list[list[str]] = [[] for _ in taught]
    for code, text in descriptions:
        if code not in by_code:
            yield Presentation(code, "", UNTAUGHT, "", ANY_AGE, [], []), [text]
            continue
        words = set(reader.words(text))
        shared = [len(words.intersection(reader.words(SEPARATOR.join(taught[n].findings)))) for n in by_code[code]]
        described[by_code[code][shared.index(max(shared))]].append(text)
    yield from zip(taught, described, strict=True)
