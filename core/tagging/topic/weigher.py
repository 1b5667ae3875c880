"""Gather each text's options for its main code, by what kind of text it is."""

from collections.abc import Iterator
from functools import cached_property

from termcoder.dicts.index.active import Index
from termcoder.lang.cases.reader import CaseReader
from termcoder.lang.mentions import MentionRules
from termcoder.result import Result
from termcoder.tagging.cases.differential import Differential
from termcoder.tagging.mentions import Mention
from termcoder.tagging.reading import Reading
from termcoder.tagging.topic.guesses import Guesses
from termcoder.tagging.topic.hallmarks import Hallmarks
from termcoder.tagging.topic.options import NORMAL_SCIENCE, WEAK_IN_SCIENCE, MentionOptions, Option, Text, is_own


class Weigher:
    def __init__(self, index: Index, rules: MentionRules, top: int, depth: int | None) -> None:
        self._index, self._top, self._depth = index, top, depth
        self._hallmarks = Hallmarks(index, rules)
        self._named = MentionOptions(index, rules, self._hallmarks)
        self._guesses = Guesses(index, self._named, self._hallmarks, depth)
        self.cases = CaseReader(index.pack)

    @cached_property
    def differential(self) -> Differential:
        """Made when the first case is met."""
        return Differential(self._index, self.cases, self._hallmarks.descriptions, self._depth)

    def weigh(
        self, blanks: list[Result], readings: list[Reading], mentions: list[list[Mention]]
    ) -> Iterator[tuple[Result, list[Option]]]:
        likenesses = self._hallmarks.compare([*map(self._guesses.features, readings, mentions)])
        for blank, reading, found, likeness in zip(blanks, readings, mentions, likenesses, strict=True):
            case = self.cases.read(reading.text)
            own = [result for _, result in found if is_own(result)] if case else []
            ranked = self.differential.result(reading.text, case, own, self._top) if case else None
            if case and ranked and case.asks_diagnosis:
                yield ranked._replace(mentions=blank.mentions), []
                continue
            register = self._named.structure.register(reading, [span for span, _ in found])
            text = Text(reading, found, case, register, likeness)
            options = self._named.of(text) if found else []
            if register.is_only_science and not case and all(WEAK_IN_SCIENCE in clues for _, clues, _ in options):
                yield blank._replace(reason=NORMAL_SCIENCE), []
                continue
            options += self._guesses.from_hallmarks(text)
            yield blank, [*options, *self._guesses.from_case(text, ranked)] if ranked else options
