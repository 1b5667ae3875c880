"""Turn a case, or a finding of a presentation, into clauses of comparable words."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from termcoder.lang.cases.measures import ADULT, HIGH, LOW, NORMAL, VERY_HIGH, Level, Measures, lowered_pattern, pattern
from termcoder.lang.cues.phrases import lowered
from termcoder.lang.data import read_variants, read_yaml
from termcoder.lang.features import CACHED_WORDS
from termcoder.lang.pack import Pack
from termcoder.lang.rewriter import Rewriter

LONGEST_CASE = 4000  # characters; an exam's longest cases have about half as many
_PATIENT_WITHIN, _QUESTION_WITHIN, _CUE_WITHIN = 220, 600, 70  # characters
_DENIED, _RELATIVES, _LEVEL = "¬", "@", "="  # marks in a word
_DIGIT = re.compile(r"\d")
_VALUE = re.compile(r"[\s:]\d")
_OTHER_LEVELS = {LOW: (NORMAL, HIGH), NORMAL: (LOW, HIGH), HIGH: (LOW, NORMAL)}


class Role(Enum):
    PRESENT = auto()
    BACKGROUND = auto()
    DENIED = auto()  # or found to be normal
    FAMILY = auto()


_MARKS = {Role.DENIED: _DENIED, Role.FAMILY: _RELATIVES}


class Clause(NamedTuple):
    start: int
    end: int
    sentence: int
    role: Role
    words: list[str]  # a measure and its level make one word, and denied words and a relative's are marked


class Case(NamedTuple):
    age: float | None  # in years
    sex: str | None  # "f" or "m"
    is_pregnant: bool  # or has just given birth
    is_past: bool  # told in the past tense, as a report is
    is_asked: bool  # it ends in a question
    asks_diagnosis: bool
    clauses: list[Clause]


def opposites(word: str) -> list[str]:
    """The words that a clause's word rules out."""
    measure, _, level = word.partition(_LEVEL)
    if level:
        return [measure + _LEVEL + other for other in _OTHER_LEVELS.get(level, ())]
    return [word[1:]] if word[0] == _DENIED else []


def is_measure(word: str) -> bool:
    return _LEVEL in word


def case_files(pack: Pack) -> list[Path]:
    """A pack without them reads no cases."""
    return sorted((pack.folder / "cases").glob("*.*"))


class CaseReader:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._folder = pack, pack.folder / "cases"
        self._wording = read_yaml(self._folder / "wording.yaml")
        self._pattern = lru_cache(None)(lambda key: lowered_pattern(self._wording[key]))
        self._stem = lru_cache(CACHED_WORDS)(self._stem_of)

    def read(self, text: str) -> Case | None:
        """None unless the text tells of one patient, as a story or an exam's question and not as a record."""
        if len(text) > LONGEST_CASE or not self._wording:
            return None
        lower = lowered(text)
        stated_age = self._pattern("age").search(lower, 0, _PATIENT_WITHIN)
        if not (stated_age or self._pattern("patient").match(lower)):
            return None
        question = self._pattern("question").search(lower, max(0, len(text) - _QUESTION_WITHIN))
        opening = self._pattern("opening").match(lower)
        if not question and (not opening or self._pattern("record").search(lower)):
            return None
        sentences = self._pack.cues.sentences(text)
        told = [span for span in sentences if not question or span[1] <= question.start()]
        if question and not told and not opening:
            return None
        age = self._age(stated_age) if stated_age else None
        sexes = [(found.start(), sex[0]) for sex in ("female", "male") if (found := self._pattern(sex).search(lower))]
        # The question may name the finding to explain, but the options after it are no findings.
        last = told[-1][1] if told else 0, text.find("?", question.start()) % (len(text) + 1) if question else len(text)
        clauses = self._clauses(text, [*told, last], ADULT if age is None else age)
        asks_diagnosis = bool(question and self._pattern("asks_diagnosis").search(lower, *last))
        sex = min(sexes)[1] if sexes else None
        is_pregnant = sex == "f" and bool(self._pattern("pregnant").search(lower))
        is_past = bool(self._pattern("past").search(lower, *sentences[0]))
        return Case(age, sex, is_pregnant, is_past, bool(question), asks_diagnosis, clauses)

    def words(self, finding: str) -> list[str]:
        """Those of a presentation's finding."""
        return [word for clause in self._clauses(finding, [(0, len(finding))], ADULT) for word in clause.words]

    def is_diagnosed(self, text: str, start: int) -> bool:
        """Whether the words before a name give it as the diagnosis."""
        return bool(self._pattern("diagnosed").search(lowered(text), max(0, start - _CUE_WITHIN), start))

    def _age(self, stated: re.Match[str]) -> float:
        if not stated["age"]:
            return 0
        written, numbers = stated["age"], self._wording["numbers"].split()
        count = numbers.index(written) + 1 if written in numbers else float(written)
        return count * float(self._wording["years"].get(stated["unit"].casefold(), 1))

    def _clauses(self, text: str, sentences: list[tuple[int, int]], age: float) -> list[Clause]:
        levels = self._measures.levels(text, age)
        unmeasured, clauses = text, []
        for start, end, *_ in levels:
            unmeasured = unmeasured[:start] + " " * (end - start) + unmeasured[end:]
        lower = lowered(unmeasured)
        for number, sentence in enumerate(sentences):
            for start, end, role in self._parts(lower, *sentence):
                own = [level for level in levels if start <= level.start < end]
                mark = _MARKS.get(role, "")
                if words := [mark + word for word in self._words(unmeasured[start:end])]:
                    clauses.append(Clause(start, end, number, role, words))
                clauses += [
                    Clause(level.start, level.end, number, role, _level_words(level, role, text)) for level in own
                ]
        return clauses

    def _parts(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, Role]]:
        """A sentence in lower case, cut wherever the role of its words changes."""
        ends = [found.start() for found in self._pattern("clause_end").finditer(text, start, end)]
        for first, last in pairwise([start, *ends, end]):
            clause = text[first:last]
            if self._pattern("normal").search(clause):
                yield first, last, Role.DENIED
                continue
            denial = self._pattern("denial").search(clause)
            affirmed = denial.start() if denial else len(clause)
            cuts = [(0, Role.PRESENT)]
            if family := self._pattern("family").search(clause, 0, affirmed):
                cuts.append((family.start(), Role.FAMILY))
            elif background := self._pattern("background").search(clause, 0, affirmed):
                complaint = self._pattern("complaint").search(clause, background.end(), affirmed)
                has_complained = self._pattern("complaint").search(clause, 0, background.start())
                # In "a man with fever.", what he is with is the complaint.
                if complaint or has_complained or start or background.start() == 0:
                    cuts.append((background.start(), Role.BACKGROUND))
                    cuts += [(complaint.start(), Role.PRESENT)] if complaint else []
            for (begins, role), (stops, _) in pairwise([*cuts, (affirmed, Role.DENIED), (len(clause), Role.DENIED)]):
                if begins < stops:
                    yield first + begins, first + stops, role

    def _words(self, text: str) -> list[str]:
        if _DIGIT.search(text) and self._any_quantity.search(lowered(text)):
            for quantity, bands in self._quantities:
                text = quantity.sub(lambda found: _band(bands, float(found[1])), text)  # noqa: B023
        words = self._pack.rewriter(self._synonyms(self._pack.norms(text)))
        return [*filter(None, map(self._stem, words))]

    def _stem_of(self, word: str) -> str:
        is_empty = word in self._empty or not any(map(str.isalpha, word))
        return "" if is_empty else self._endings.sub("", word)

    @cached_property
    def _endings(self) -> re.Pattern[str]:
        return pattern(self._wording["endings"])

    @cached_property
    def _empty(self) -> frozenset[str]:
        words = self._wording["empty"]
        return frozenset([*words.split(), *self._pack.norms(words)])

    @cached_property
    def _synonyms(self) -> Rewriter:
        return Rewriter(read_variants(self._folder / "synonyms.tsv"), self._pack.norms)

    @cached_property
    def _measures(self) -> Measures:
        return Measures(self._folder / "measures.tsv", self._wording["measures"])

    @cached_property
    def _quantities(self) -> list[tuple[re.Pattern[str], dict[str, str]]]:
        return [(pattern(quantity["pattern"]), quantity["bands"]) for quantity in self._wording["quantities"]]

    @cached_property
    def _any_quantity(self) -> re.Pattern[str]:
        return lowered_pattern("|".join(quantity["pattern"] for quantity in self._wording["quantities"]))


def _band(bands: dict[str, str], value: float) -> str:
    return " " + [words for least, words in bands.items() if float(least) <= value][-1] + " "


def _level_words(level: Level, role: Role, text: str) -> list[str]:
    """A number speaks for itself wherever it stands, but "no fever" is a normal temperature."""
    has_number = bool(_VALUE.search(text, level.start, level.end))
    levels = [NORMAL] if role == Role.DENIED and not has_number else [level.level]
    if levels == [VERY_HIGH]:
        levels.append(HIGH)
    mark = _RELATIVES if role == Role.FAMILY else ""
    return [mark + level.measure + _LEVEL + each for each in levels]
