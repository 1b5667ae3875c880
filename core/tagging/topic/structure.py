"""The part that each mention plays in its sentence: subject or predicate, one of a list, a contrast, a cause."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, pairwise
from math import log
from typing import NamedTuple

from termcoder.lang import Pack
from termcoder.lang.topics import TopicRules
from termcoder.tagging.reading import Reading
from termcoder.tagging.spans import Span

LONGEST_FACT = 120  # tokens; a longer text is a note, which has no one subject
_SURE_SCIENCE = 2  # words
_MOST_SKIPPED = 3
_DEFINITION_REACH = 6  # tokens between "is a" and the kind of thing that it is
_MARKS_AFTER = {",": "comma", "(": "bracket", ":": "heading", "-": "heading", "–": "heading"}

Clues = dict[str, float]
Stretch = tuple[int, int]  # of tokens


class Register(NamedTuple):
    """What kind of text it is."""

    science: int = 0  # words of normal structure and function, in a general statement
    illness: int = 0
    is_report: bool = False  # of one patient

    @property
    def is_only_science(self) -> bool:
        return self.science >= _SURE_SCIENCE and not self.illness


class Structure:
    def __init__(self, pack: Pack) -> None:
        self._rules, self._sentences = TopicRules(pack), pack.cues.sentences

    def clues(self, reading: Reading, spans: Sequence[Span]) -> Iterator[tuple[int, Clues]]:
        """For each span, the number of its list and its clues. The names of a list share what stands around it."""
        lists = self._lists(reading, [span.whole or span[:2] for span in spans])
        verb = self._verb(reading) if len(spans) > 1 else None
        after = None
        for number, members in enumerate(lists):
            first, end = members[0][0], members[-1][1]
            earlier, before, after = after, self._before(reading, first), self._after(reading, end)
            shared: Clues = {f"before: {before}": 1} if before else {}
            if after:
                shared[f"after: {after}"] = 1
            if len(members) > 1:
                shared["listed"] = log(len(members))
            if number and earlier == "defined" and self._defines(reading, lists[number - 1][-1][1], first):
                shared["defines another"] = 1
            if verb is not None and first < verb:
                shared["in the subject" if number else "heads the subject"] = 1
            if len(lists) > 1 and len(members) > 1 and number + 1 < len(lists):
                shared["listed before another"] = 1
            yield number, shared.copy()
            for _ in members[1:]:
                yield number, shared | {"later in a list": 1}

    def register(self, reading: Reading, spans: Sequence[Span]) -> Register:
        """Of the words outside its mentions."""
        rules = self._rules
        if len(reading.norms) > LONGEST_FACT:
            return Register(is_report=True)
        norms = reading.norms.copy()
        for span in reversed(spans):
            del norms[span.first : span.end]
        is_report = any(word.lower() in rules.report for _, word in _written(reading, rules.report_norms))
        science = 0 if is_report else len(rules.science.intersection(norms))
        if science and not self._is_statement(reading):
            science = 0
        return Register(science, len(rules.illness.intersection(norms)), is_report)

    def is_sentence(self, reading: Reading) -> bool:
        return len(reading.norms) <= LONGEST_FACT and len(self._sentences(reading.text)) == 1

    def _is_statement(self, reading: Reading) -> bool:
        words = _written(reading, self._rules.verb_norms)
        return any(word.lower() in self._rules.verbs for _, word in words) and self.is_sentence(reading)

    def _lists(self, reading: Reading, stretches: list[Stretch]) -> list[list[Stretch]]:
        lists = [[stretch] for stretch in stretches[:1]]
        for earlier, later in pairwise(stretches):
            if earlier == later or self._are_listed(reading, earlier[1], later[0], lists[-1][0][0]):
                lists[-1].append(later)
            else:
                lists.append([later])
        return lists

    def _are_listed(self, reading: Reading, end: int, first: int, opening: int) -> bool:
        if first - end > 2 * _MOST_SKIPPED or end >= len(reading.norms):
            return False
        gap = reading.gap(end).strip()
        if between := [norm for norm in reading.norms[end:first] if norm not in self._rules.skipped]:
            return gap in ("", ",") and between in self._rules.listing
        # The comma of "Unlike A, B ..." and "In A, B ..." ends a phrase.
        return gap in (",", "、") and not (opening <= _DEFINITION_REACH and self._opens(reading, opening))

    def _opens(self, reading: Reading, first: int) -> bool:
        return self._before(reading, first) in ("rival", "setting", "owner", "background", "conceded")

    def _verb(self, reading: Reading) -> int | None:
        if len(reading.norms) > LONGEST_FACT:
            return None
        words = _written(reading, self._rules.verb_norms)
        return next((at for at, word in words if word in self._rules.verbs), None)

    def _before(self, reading: Reading, first: int) -> str | None:
        for at in range(first, max(0, first - _MOST_SKIPPED - 1), -1):
            if gap := reading.gap(at).strip(" -"):
                return "comma" if gap == "," else None
            if cue := self._rules.before.ending(reading.norms, at):
                return cue
            if reading.norms[at - 1] not in self._rules.skipped:
                break
        return None

    def _after(self, reading: Reading, end: int) -> str | None:
        if end == len(reading.norms):
            return "end"
        gap = reading.gap(end).strip()[:1]
        starting, skipped = self._rules.after.starting, self._rules.skipped
        rest = reading.norms[end : end + 8]
        cue = starting(rest, 0)
        if gap and cue != "relative":
            return _MARKS_AFTER.get(gap)
        return cue or starting([norm for norm in rest if norm not in skipped], 0)

    def _defines(self, reading: Reading, end: int, first: int) -> bool:
        return first - end <= _DEFINITION_REACH and bool(self._rules.defining.starting(reading.norms, end))


def _written(reading: Reading, norms: frozenset[str]) -> Iterator[tuple[int, str]]:
    """The place and the text of each token that has one of these norms."""
    for at in compress(count(), map(norms.__contains__, reading.norms)):
        yield at, reading.text[reading.starts[at] : reading.ends[at]]
