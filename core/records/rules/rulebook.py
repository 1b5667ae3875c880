"""Apply a code system's rules to a record's conditions: combine, add, drop and order them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter

from termcoder.dicts.model import ADDITIONAL_CODES
from termcoder.dicts.systems import CodeSystem
from termcoder.dicts.systems.rules import CodeSet, Combination
from termcoder.lang.concepts import Concepts
from termcoder.records.condition import STATED, Condition
from termcoder.records.details.walk import Walker
from termcoder.records.reading.phrases import AND

EXCLUDED = "the classification does not allow it beside another of these codes"
CODE_FIRST, ADDITIONAL, EXCLUDES = "code first", "use additional code", "excludes1"
SECOND_CODE = "the term needs two codes"
_CODE = attrgetter("code")
_REMEMBERED = 1 << 13
_LONGEST_CHAIN = 20  # of codes that must each precede the next
_MOST_ROUNDS = 4  # as in hypertension, then with heart failure, then with kidney disease too


class RuleBook:
    def __init__(self, system: CodeSystem, concepts: Concepts, walker: Walker) -> None:
        self._system, self._rules, self._walker = system, system.rules, walker
        self._has_side = concepts.has_side
        self._cited = lru_cache(maxsize=_REMEMBERED)(
            lambda code, kind: tuple(note.cites for note in system.notes(code) if note.kind == kind)
        )

    def apply(self, conditions: list[Condition]) -> list[Condition]:
        conditions = self._with_partners(self._merged([*self._with_second_codes(conditions)]))
        if len(conditions) == 1:
            return conditions
        for _ in range(_MOST_ROUNDS):
            if not self._combine(conditions):
                break
        conditions = self._without_included(self._merged(self._with_partners(conditions)))
        return self._ordered(self._without_excluded(conditions))

    def calls_for_more(self, condition: Condition) -> bool:
        result = condition.option.result
        return bool(self._rules.partners.all(condition.code) or (result and ADDITIONAL_CODES in (result.details or ())))

    def _with_second_codes(self, conditions: list[Condition]) -> Iterator[Condition]:
        for condition in conditions:
            yield condition
            result = condition.option.result
            if result and result.details and condition.rule == STATED:
                for code in filter(None, result.details.get(ADDITIONAL_CODES, "").split("|")):
                    yield condition.derived(
                        self._walker.walk(code, condition.stated | condition.nearby).code, SECOND_CODE
                    )

    def _merged(self, conditions: list[Condition]) -> list[Condition]:
        """One for each code, and none that only says less than another does. The survivor takes the earlier place."""
        if len(conditions) == 1:
            return conditions
        by_category: dict[str, list[Condition]] = {}
        places: dict[Condition, int] = {}
        for place, condition in enumerate(conditions):
            peers = by_category.setdefault(self._system.category(condition.code), [])
            if keeper := next((peer for peer in peers if self._covers(peer, condition)), None):
                keeper.absorb(condition)
                continue
            places[condition] = place
            for peer in [peer for peer in peers if self._covers(condition, peer)]:
                peers.remove(peer)
                condition.absorb(peer)
                places[condition] = min(places[condition], places.pop(peer))
            peers.append(condition)
        return sorted(places, key=places.__getitem__)

    def _covers(self, condition: Condition, other: Condition) -> bool:
        if condition.code == other.code:
            return "possible" in other.modifiers or "possible" not in condition.modifiers
        is_vague = self._system.is_unspecified(other.code) or other.code == self._system.plain(condition.code)
        is_vague = is_vague or other.code == self._system.default(self._system.category(other.code))
        return is_vague and not other.is_settled and self._walker.narrows(condition.code, other.code)

    def _with_partners(self, conditions: list[Condition]) -> list[Condition]:
        completed = [*conditions]
        for condition in conditions:
            for name, unless, adds in self._rules.partners.all(condition.code):
                if not any(other.code in unless for other in completed):
                    partner = condition.derived(self._walker.walk(adds, condition.stated | condition.nearby).code, name)
                    completed.insert(completed.index(condition) + (name != CODE_FIRST), partner)
        return completed

    def _combine(self, conditions: list[Condition]) -> bool:
        """Whether any rule applied."""
        before = [condition.code for condition in conditions]
        for first in [*conditions]:
            for rule in self._rules.combinations.all(first.code):
                if first in conditions and rule in self._rules.combinations.all(first.code):
                    for second in [each for each in conditions if self._fits(rule, first, each)][:1]:
                        self._join(conditions, rule, first, second)
        return before != [condition.code for condition in conditions]

    def _fits(self, rule: Combination, first: Condition, second: Condition) -> bool:
        if second is first or second.code not in rule.second or "possible" in second.modifiers + first.modifiers:
            return False
        if first.denies_cause or second.denies_cause or (rule.sided and not self._has_side(second.stated)):
            return False
        if rule.caused:
            return first.cause is second
        if second.cause is first or first.cause is second or _is_further_cause(first, second):
            return True
        if rule.linked:
            return first.statement is second.statement and second.cause is None
        category = self._system.category
        return not second.cause or category(second.cause.code) == category(first.code)

    def _join(self, conditions: list[Condition], rule: Combination, first: Condition, second: Condition) -> None:
        stated = first.stated | second.stated
        code = rule.gives.replace("*", self._system.category(first.code))
        if self._system.problem(code):  # not every category has it
            return
        code = self._walker.walk(code, stated if rule.absorbs else first.stated).code
        if (joint := next((each for each in conditions if each.code == code), None)) and joint is not first:
            if first.code in rule.replaces:
                conditions.remove(first)
        elif first.code in rule.replaces:
            joint = first
            if code != first.code:
                first.code, first.rule, first.stated = code, rule.name, stated
                first.doubt = first.doubt or second.doubt
        elif not joint:
            joint = first.derived(code, rule.name)
            conditions.insert(conditions.index(first) + 1, joint)
        if not set(second.evidence) <= set(joint.evidence):
            joint.absorb(second)
        if rule.absorbs and second is not joint:
            place = min(conditions.index(joint), conditions.index(second))
            conditions.remove(second)
            conditions.remove(joint)
            conditions.insert(place, joint)

    def _without_included(self, conditions: list[Condition]) -> list[Condition]:
        present = _Present(conditions)
        places = dict(present.places)
        for part in conditions:
            wholes = (each for each in present.within(self._rules.included.all(part.code), part) if each in places)
            whole = next(wholes, None)
            if (
                whole
                and not part.is_settled
                and not any(part.code in each for each in self._cited(whole.code, ADDITIONAL))
            ):
                places[whole] = min(places[whole], places.pop(part))  # it takes the place of what it explains
        return sorted(places, key=places.__getitem__)

    def _without_excluded(self, conditions: list[Condition]) -> list[Condition]:
        """Excludes1. A symptom gives way to a diagnosis; otherwise a coder must judge whether the two are related."""
        kept, present = [], _Present(conditions)
        for condition in conditions:
            excluding = present.within(self._cited(condition.code, EXCLUDES), condition)
            is_symptom = self._system.kind(condition.code) == "symptom"
            if is_symptom and any(self._system.kind(other.code) != "symptom" for other in excluding):
                continue
            if excluding:
                condition.doubt = condition.doubt or EXCLUDED
            kept.append(condition)
        return kept

    def _ordered(self, conditions: list[Condition]) -> list[Condition]:
        """As stated, but with each code after those that must precede it."""
        rules, present = self._rules, _Present(conditions)
        leaders = {
            each: present.within([*self._cited(each.code, CODE_FIRST), *rules.comes_after.all(each.code)], each)
            for each in conditions
        }
        for condition in conditions:
            for follower in present.within(self._cited(condition.code, ADDITIONAL), condition):
                if follower.code not in rules.incidental:
                    leaders[follower].append(condition)
        ordered: dict[Condition, None] = {}
        entered: set[Condition] = set()

        def place(condition: Condition, depth: int) -> None:
            entered.add(condition)
            for leader in sorted(leaders[condition], key=present.places.__getitem__) if depth else ():
                if leader not in entered and leader.code not in rules.last:
                    place(leader, depth - 1)
            ordered[condition] = None

        for condition in sorted(conditions, key=lambda each: each.code in rules.last):
            if condition not in entered:
                place(condition, _LONGEST_CHAIN)
        return [*ordered]


def _is_further_cause(condition: Condition, effect: Condition) -> bool:
    """As hypertension is in "CKD due to diabetes and hypertension"."""
    is_listed = condition.link == AND and condition.statement is effect.statement
    return bool(is_listed and effect.cause and effect.evidence[0] < effect.cause.evidence[0] < condition.evidence[0])


class _Present:
    """A record's conditions, found by code without going through them all."""

    def __init__(self, conditions: list[Condition]) -> None:
        self.places = {condition: place for place, condition in enumerate(conditions)}
        self._sorted = sorted(conditions, key=_CODE)

    def within(self, sets: Iterable[CodeSet], besides: Condition) -> list[Condition]:
        """In the record's order."""
        found = {
            condition
            for codes in sets
            for low, high in codes.within
            for condition in self._sorted[
                bisect_left(self._sorted, low, key=_CODE) : bisect_right(self._sorted, high, key=_CODE)
            ]
            if condition.code in codes
        }
        return sorted(found - {besides}, key=self.places.__getitem__)
