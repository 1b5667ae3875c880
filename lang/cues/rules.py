"""The `rules` of a cue file: finding their cues in a text, and applying them to its terms."""

import re
from bisect import bisect_left, bisect_right
from operator import itemgetter
from typing import NamedTuple

from termcoder.base.errors import TermcoderError
from termcoder.lang.cues.clauses import Boundary, Clauses, Reach
from termcoder.lang.cues.finder import PhraseFinder
from termcoder.lang.cues.government import Government
from termcoder.lang.cues.phrases import AT_END, fill_lists, spell_out
from termcoder.lang.cues.verdict import NOT_OWN, UNCLEAR, UNSURE

REACH = 300  # characters between a cue and its term; the bound keeps time linear in text with no full stops
_MOST_CUES = 24  # on each side of a term
_LOOK_BACK = 120  # characters before a cue that `after` and `not_after` see
_START, _END = itemgetter(0), itemgetter(1)
_NEXT = Reach.NEXT

Marks = frozenset[str]
_NONE: Marks = frozenset()


class Rule(NamedTuple):
    marks: frozenset[str]
    stops: frozenset[str]
    cancels: frozenset[str]
    gap: re.Pattern[str] | None
    reach: Reach
    must_govern: bool
    after: re.Pattern[str] | None
    not_after: re.Pattern[str] | None


class Side(NamedTuple):
    """What a phrase does on one side of a term."""

    rules: list[Rule]
    far_rules: list[Rule]  # those that act from the next sentence
    only_stops: bool  # so it matters only if another cue stands beyond it


Cue = tuple[int, int, tuple[Side | None, Side | None]]  # its start and end, and what it does before and after a term


class Rules:
    def __init__(self, settings: dict) -> None:
        lists = settings.get("lists", {})
        self._gaps = {name: fill_lists(gap, lists).replace("\n", "") for name, gap in settings.get("gaps", {}).items()}
        listed: dict[str, dict[str, list[Rule]]] = {}
        for entry in settings.get("rules", []):
            rule = self._rule(entry)
            for phrase in spell_out(entry["cues"], lists):
                sides = listed.setdefault(phrase, {"before": [], "after": []})
                for side in entry.get("side", "").split():
                    sides[side].append(rule)
        for phrase, sides in listed.items():  # at the end of a clause, a phrase still does what it does anywhere
            if phrase.endswith(AT_END) and (plain := phrase[:-1]) in listed and any(sides.values()):
                for side, rules in sides.items():
                    rules += [rule for rule in listed[plain][side] if rule not in rules]
        phrases = {phrase: (_side(its["before"]), _side(its["after"])) for phrase, its in listed.items()}
        self.cues = PhraseFinder(phrases).find
        classes = {name: frozenset(words.split()) for name, words in settings.get("grammar", {}).items()}
        self.clauses = Clauses(classes) if classes else None
        self.government = Government(classes)

    def _rule(self, entry: dict[str, str]) -> Rule:
        def pattern(key: str, form: str = "{}") -> re.Pattern[str] | None:
            return re.compile(form.format(self._gaps[entry[key]])) if key in entry else None

        if (reach := entry.get("reach", "list").upper()) not in Reach.__members__:
            raise TermcoderError(f"a cue's reach must be one of {', '.join(Reach.__members__).lower()}")
        marks, stops, cancels = (frozenset(entry.get(key, "").split()) for key in ("marks", "stops", "cancels"))
        after, not_after = pattern("after", r"(?:{})\Z"), pattern("not_after", r"(?:{})\Z")
        return Rule(marks, stops, cancels, pattern("gap"), Reach[reach], "governs" in entry, after, not_after)


def _side(rules: list[Rule]) -> Side | None:
    only_stops = not any(rule.marks or rule.cancels for rule in rules)
    return Side(rules, [rule for rule in rules if rule.reach is Reach.NEXT], only_stops) if rules else None


def _is_spent(rule: Rule, found: Marks, stopped: Marks) -> bool:
    return rule.marks <= found and rule.stops <= stopped and not rule.cancels


class CuedText:
    """A text with its cues. A sentence's clauses are read only if a cue has a comma or the like to cross."""

    def __init__(self, rules: Rules, flat: str, cues: list[Cue], sentences: list[tuple[int, int]]) -> None:
        self._rules, self._flat, self._sentences = rules, flat, sentences
        self._before = [(start, end, side) for start, end, (side, _) in cues if side]
        self._after = [(start, end, side) for start, end, (_, side) in cues if side]
        self._sentence_starts = [0, *map(_START, sentences[1:])]
        self._boundaries: dict[int, list[Boundary]] = {}
        self._followed: dict[tuple[int, int], bool] = {}

    def sentence_at(self, position: int) -> int:
        return bisect_right(self._sentence_starts, position) - 1

    def marks(self, found: Marks, start: int, end: int) -> Marks:
        """Walk outwards from a span, first left and then right. Cues within the span are part of its name."""
        if self._before and self._before[0][0] < start:
            found = self._from_left(found, start)
        return self._from_right(found, end) if self._after and self._after[-1][0] >= end else found

    def _from_left(self, found: Marks, start: int) -> Marks:
        sentence, cues = self.sentence_at(start), self._before
        nearest = bisect_left(cues, start, key=_START)
        left = max(start - REACH, self._sentences[sentence][0])
        farthest = max(bisect_right(cues, left, 0, nearest, key=_END), nearest - _MOST_CUES)
        while farthest < nearest and cues[farthest][2].only_stops:
            farthest += 1
        stopped, spent = _NONE, None
        for cue, cue_end, (rules, _, _) in reversed(cues[farthest:nearest]):
            if cue_end <= start and rules is not spent:
                found, stopped = self._apply(rules, cue, sentence, cue_end, start, found, stopped)
                if len(rules) == 1 and _is_spent(rules[0], found, stopped):  # as in "no X, no Y, no Z"
                    spent = rules
        return found

    def _from_right(self, found: Marks, end: int) -> Marks:
        sentence, cues = self.sentence_at(end - 1), self._after
        own = self._sentences[sentence : sentence + 2]
        right, farthest = own[0][1], min(end + REACH, own[-1][1])
        nearest, stopped = bisect_left(cues, end, key=_START), _NONE
        last = min(bisect_left(cues, farthest, nearest, key=_START), nearest + _MOST_CUES)
        while last > nearest and cues[last - 1][2].only_stops:
            last -= 1
        for cue, _, side in cues[nearest:last]:
            if rules := side.rules if cue < right else side.far_rules:
                found, stopped = self._apply(rules, cue, sentence, end, cue, found, stopped)
        return found

    def _apply(
        self, rules: list[Rule], cue: int, sentence: int, start: int, end: int, found: Marks, stopped: Marks
    ) -> tuple[Marks, Marks]:
        """`cue` is where it starts. `start` and `end` are those of the gap between it and the term."""
        for rule in rules:
            # A pronoun's clause is meant to be another clause, so nothing stops it.
            marks = rule.marks - found if rule.reach is _NEXT else rule.marks - stopped - found
            if not marks and rule.cancels.isdisjoint(found) and rule.stops <= stopped:
                continue
            if rule.gap and not rule.gap.fullmatch(self._flat, start, end):
                continue
            if (rule.after or rule.not_after) and not self._holds(rule, cue):
                continue
            if marks or rule.cancels:
                acts, is_sure = self._reaches(rule, sentence, start, end)
                if not is_sure and not NOT_OWN.isdisjoint(marks):
                    found |= {UNSURE if acts else UNCLEAR}
                if not acts:
                    continue
                found = (found - rule.cancels) | marks
            stopped |= rule.stops
        return found, stopped

    def _holds(self, rule: Rule, cue: int) -> bool:
        """Whether the words before the cue let the rule act."""
        return (not rule.after or self._follows(rule.after, cue)) and not (
            rule.not_after and self._follows(rule.not_after, cue)
        )

    def _follows(self, pattern: re.Pattern[str], cue: int) -> bool:
        key = id(pattern), cue
        if key not in self._followed:
            self._followed[key] = bool(pattern.search(self._flat, max(0, cue - _LOOK_BACK), cue))
        return self._followed[key]

    def _reaches(self, rule: Rule, sentence: int, start: int, end: int) -> tuple[bool, bool]:
        """Whether the cue acts across this gap, and whether that is sure."""
        is_sure = True
        if end - start < 2:
            return True, True
        if rule.reach < Reach.SENTENCE and (crossed := self._crossed(sentence, start, end)):
            if barriers := [boundary.is_sure for boundary in crossed if boundary.ends >= rule.reach]:
                return False, any(barriers) or rule.reach is Reach.ITEM
            is_sure = all(boundary.is_sure for boundary in crossed)
        if rule.must_govern:
            ruling = self._rules.government.ruling(self._flat, start, end)
            return ruling.governs, ruling.is_sure and (is_sure or not ruling.governs)
        return True, is_sure

    def _crossed(self, sentence: int, start: int, end: int) -> list[Boundary]:
        if sentence not in self._boundaries:
            clauses = self._rules.clauses
            if not (clauses and clauses.may_part(self._flat, start, end)):
                return []
            self._boundaries[sentence] = clauses.boundaries(self._flat, *self._sentences[sentence])
        boundaries = self._boundaries[sentence]
        return boundaries[bisect_left(boundaries, start, key=_START) : bisect_left(boundaries, end, key=_START)]
