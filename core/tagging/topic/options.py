"""What a text's main code may be, and the clues for each option. Here are its mentions; guesses.py adds the rest."""

from collections import Counter
from functools import cache
from math import log, log1p
from typing import NamedTuple

import numpy as np

from termcoder.dicts import keys
from termcoder.dicts.index.active import Index
from termcoder.lang.cases.reader import Case, Role
from termcoder.lang.mentions import MentionRules
from termcoder.matchers.reliability import log_odds
from termcoder.result import Result
from termcoder.tagging.cases.differential import role_at
from termcoder.tagging.lexicon import How
from termcoder.tagging.mentions import Mention
from termcoder.tagging.reading import Reading
from termcoder.tagging.spans import Span
from termcoder.tagging.topic.hallmarks import Hallmarks, Likeness
from termcoder.tagging.topic.structure import Clues, Register, Structure

NOT_THE_PATIENTS = frozenset({"negated", "family"})
FINDING_KINDS = ("symptom", "status")
EDGE = 0.01  # keeps a confidence's log odds within bounds

NORMAL_SCIENCE = "the text is about normal structure or function"

# Clues that other modules ask about.
BESIDE_A_DISEASE, DISEASE, VAGUE = "a finding beside a disease", "disease", "vague"
BACKGROUND, IN_A_QUESTION, PROCEDURE = "background in a case", "in an exam's case", "of another system"
SCIENCE, WEAK_IN_SCIENCE = "normal science", "a weak name in normal science"
PAST = "past, beside a current disease"
IN_A_FACT = "a disease in a fact"

# A person's decision says what words mean, not that the text is about them. So a taught term is weighed with the
# confidence that it would have had untaught: that of a built-in term, or else that of a doubtful near match.
_KNOWN_CONFIDENCE, _UNKNOWN_CONFIDENCE = 0.92, 0.3
_IN_A_REPORT = (
    "confidence",
    "place",
    "review",
    "hallmarks",
    "described",
    "unspecified",
    "words",
    "listed",
    DISEASE,
    VAGUE,
)
_REPORT_CLUES = {name: f"report: {name}" for name in _IN_A_REPORT}
_HOW_CLUES = {how: how.name.lower() for how in How}
_MOST_REPEATS = 100  # of one code, among the options; it bounds the memory that a very long text takes
_DOUBTFUL_ACRONYM = 2  # letters


class Option(NamedTuple):
    result: Result
    clues: Clues
    listed: int | None = None  # shared by the names of one list


class Text(NamedTuple):
    """All that has been read of one text."""

    reading: Reading
    mentions: list[Mention]
    case: Case | None
    register: Register
    likeness: Likeness | None


class _Code(NamedTuple):
    """What follows from a mention's code alone."""

    category: str
    kind: str
    is_finding: bool
    clues: Clues
    in_a_report: Clues
    descriptions: list[int]  # of its category


def is_own(result: Result) -> bool:
    return NOT_THE_PATIENTS.isdisjoint(result.modifiers)


def _without_late_repeats(mentions: list[Mention]) -> list[Mention]:
    kept, seen = [], Counter[tuple]()
    for mention in mentions:
        said = mention.result.code, mention.result.modifiers
        seen[said] += 1
        if seen[said] <= _MOST_REPEATS:
            kept.append(mention)
    return kept


class MentionOptions:
    def __init__(self, index: Index, rules: MentionRules, hallmarks: Hallmarks) -> None:
        self._index, self._system, self._rules, self._hallmarks = index, index.system, rules, hallmarks
        self.structure = Structure(index.pack)
        self._code = cache(self._describe)
        self._taught = {index.sources[rank][0] for layer in index.layers[1:] for rank in layer.ranks}

    def of(self, text: Text) -> list[Option]:
        """The patient's own mentions, if there are any."""
        reading = text.reading
        found = [mention for mention in text.mentions if is_own(mention.result)] or text.mentions
        if len(found) > _MOST_REPEATS:
            found = _without_late_repeats(found)
        spans, results = zip(*found, strict=True)
        codes = [self._code(result.code) for result in results]
        vague = [self._is_vague(reading, span) for span in spans]
        diseases = [place for place, code in enumerate(codes) if not (code.is_finding or vague[place])]
        rivals = {codes[place].category for place in diseases}
        options = []
        for place, (listed, clues) in enumerate(self.structure.clues(reading, spans)):
            code, result = codes[place], results[place]
            if diseases and code.is_finding:  # what a patient came with gives way to the disease that was found
                clues[BESIDE_A_DISEASE] = 1
                clues.pop("before: reason", None)
            else:
                clues[code.kind] = 1
            clues["place"] = log1p(place)
            clues |= code.clues
            if vague[place]:
                clues[VAGUE] = 1
                if diseases:
                    clues["vague beside a disease"] = 1
            self._add_own(reading, found[place], clues)
            if text.likeness:
                self._add_hallmarks(text.likeness, reading, spans[place], code, rivals, clues)
            self._add_register(text.register, code, clues)
            if text.case:
                self._add_case(text.case, result, clues)
            options.append(Option(result, clues, listed))
        if diseases:
            options[diseases[0]].clues["first disease" if len(found) > 1 else "lone disease"] = 1
        if len(found) > 1:
            self._add_company(text, options, [code.category for code in codes], diseases)
        return options

    def is_disease(self, reading: Reading, mention: Mention) -> bool:
        return not (self._code(mention.result.code).is_finding or self._is_vague(reading, mention.span))

    def _describe(self, code: str) -> _Code:
        system = self._system
        category = system.category(code)
        kind, chapter = system.kind(category) or DISEASE, system.chapter(category)
        descriptions = self._hallmarks.of_category.get(category, [])
        clues: Clues = {"described": 1, "hallmarks": 0} if descriptions else {}
        if system.is_unspecified(code):
            clues["unspecified"] = 1
        if setting := system.setting(category):
            clues[setting] = 1
        in_a_report: Clues = {f"report: chapter {chapter.range[0]}": 1} if chapter else {}
        return _Code(category, kind, kind in FINDING_KINDS, clues, in_a_report, descriptions)

    def _add_company(self, text: Text, options: list[Option], categories: list[str], diseases: list[int]) -> None:
        """The clues that only one of several mentions can have."""
        label, counts = self._system.label, Counter(categories)
        has_current = any(not options[place].result.modifiers for place in diseases)
        has_diagnosis = label in [option.result.system for option in options]
        for (result, clues, _), category in zip(options, categories, strict=True):
            if has_current and "historical" in result.modifiers:
                clues[PAST] = 1
            if counts[category] > 1:
                clues["repeated"] = log(counts[category])
            if has_diagnosis and result.system != label:
                clues[PROCEDURE] = 1
        if len(diseases) > 1 and not text.case and self.structure.is_sentence(text.reading):
            for place in diseases:
                options[place].clues[IN_A_FACT] = 1

    def _add_own(self, reading: Reading, mention: Mention, clues: Clues) -> None:
        span, result = mention
        confidence, how = self._confidence(reading, mention), _HOW_CLUES[span.how]
        clues[how], clues["confidence"], clues["words"] = 1, log_odds(confidence, EDGE), log(span.end - span.first)
        for modifier in result.modifiers:
            clues[modifier] = 1
        stands_in = span.how is How.STAND_IN and tuple(reading.norms[span.first : span.end]) in self._rules.stands_for
        if stands_in and result.text[0].isupper():  # as a genus is, and an adjective is not
            clues["organism"] = 1
        if span.first < 2:
            clues["opens"] = 1
        if len(result.text) <= _DOUBTFUL_ACRONYM and result.text.isupper():
            clues["acronym"] = 1
        if result.status != "accepted" or confidence == _UNKNOWN_CONFIDENCE:
            clues["review"] = 1

    def _add_register(self, register: Register, code: _Code, clues: Clues) -> None:
        if register.is_report:  # it names its conditions one after another, and its subject is the patient
            for name, in_a_report in _REPORT_CLUES.items():
                if name in clues:
                    clues[in_a_report] = clues[name]
            clues |= code.in_a_report
        if register.science > register.illness:
            clues[SCIENCE] = log1p(register.science - register.illness)
            # It uses vague and doubtful names, findings and organisms in senses of its own.
            is_doubtful = "review" in clues and ("chunk" in clues or not clues["words"])
            if is_doubtful or not clues.keys().isdisjoint((VAGUE, "organism", *FINDING_KINDS)):
                clues[WEAK_IN_SCIENCE] = 1

    def _add_hallmarks(
        self, likeness: Likeness, reading: Reading, span: Span, code: _Code, diseases: set[str], clues: Clues
    ) -> None:
        if code.descriptions:
            clues["hallmarks"] = log1p(max(map(likeness.importances.__getitem__, code.descriptions)))
        rivals, norms = diseases - {code.category}, reading.norms[span.first : span.end]
        if rivals and not rivals.isdisjoint(self._hallmarks.categories_with(tuple(norms))):
            clues["a feature of another"] = 1

    def _add_case(self, case: Case, result: Result, clues: Clues) -> None:
        is_exams = case.is_asked or (not case.is_past and any(clause.sentence for clause in case.clauses))
        if is_exams:
            clues[IN_A_QUESTION] = 1
        if role_at(case, result) == Role.BACKGROUND:
            clues[BACKGROUND] = 1

    def _confidence(self, reading: Reading, mention: Mention) -> float:
        span, result = mention
        if result.confidence is not None and result.source not in self._taught:
            return result.confidence
        pack = self._index.pack
        key = keys.wording_key(pack, pack.words(reading.norms[span.first : span.end]))
        is_known = len(self._index.layers[0].find(np.array([key], np.uint64))[0])
        return _KNOWN_CONFIDENCE if is_known else _UNKNOWN_CONFIDENCE

    def _is_vague(self, reading: Reading, span: Span) -> bool:
        return span.end - span.first == 1 and reading.norms[span.first] in self._rules.vague and span.how != How.CHUNK
