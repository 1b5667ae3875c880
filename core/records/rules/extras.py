"""Codes for what a statement says beside its conditions: past procedures, devices, drugs and organisms."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack
from termcoder.lang.concepts import Concepts
from termcoder.lang.features import LINK_WORD
from termcoder.lang.structure import Search, Structure
from termcoder.records.condition import NEAR, SAYS_MORE, WORDED, Condition, Option
from termcoder.records.details.walk import Walker
from termcoder.records.details.wording import Further, Wording, any_case
from termcoder.records.reading.context import Span
from termcoder.records.reading.outline import BACKGROUND, Statement
from termcoder.records.reading.phrases import AND, CAUSE, LIST, Phrase, phrases_of, span_of

STATUS, DRUG, ORGANISM = "status", "drug and intent", "use additional code"
_CONFIDENCE = 0.9
_LONGEST_SITES = 80  # characters
_NOT_SO = frozenset({"negated", "possible", "hypothetical", "family"})


class Extras:
    def __init__(
        self, pack: Pack, system: CodeSystem, structure: Structure, concepts: Concepts, walker: Walker, wording: Wording
    ) -> None:
        self._pack, self._system, self._structure = pack, system, structure
        self._concepts, self._walker, self._wording = concepts, walker, wording

    def add(self, text: str, statement: Statement, conditions: list[Condition]) -> list[Condition]:
        """The statement's conditions with these codes, which replace any vaguer reading of their words."""
        if not self._wording.circumstances:
            return conditions
        sentence = text[statement.start : statement.end]
        if not (statement.section == BACKGROUND or self._may_apply(sentence, conditions)):
            return conditions
        phrases = [phrase for phrase in phrases_of(self._structure, text, statement) if phrase.start == phrase.whole[0]]
        found = [
            *self._statuses(text, statement, phrases, conditions),
            *self._drugs(text, statement, phrases),
            *self._organisms(text, statement, conditions),
        ]
        if not (found or conditions) and self._structure.pattern("cues", "procedure").match(text, statement.start):
            past = self._system.rules.past_procedure
            found += [(past, STATUS, (statement.start, statement.end))] if past and not statement.is_prose else []
        spans = [(start - statement.start, end - statement.start) for _, _, (start, end) in found]
        for (code, rule, span), modifiers in zip(found, self._pack.cues.modifiers(sentence, spans), strict=True):
            conditions = [each for each in conditions if not self._gives_way(each, code, span)]
            if _NOT_SO.isdisjoint(modifiers):
                stated = self._stated(text, phrases, span)
                option = Option(code, WORDED, _CONFIDENCE, stated)
                code = self._walker.walk(code, frozenset(filter(self._is_side_or_encounter, stated))).code
                extra = Condition(option, code, statement, [span], text[slice(*span)], stated=stated, rule=rule)
                extra.doubt = SAYS_MORE if code == self._system.rules.past_procedure else None
                if rule == DRUG and self._is_effect(extra) and (harm := _harm(phrases, conditions, span)):
                    harm.cause = harm.cause or extra
                conditions.append(extra)
        return sorted(conditions, key=lambda condition: (self._is_effect(condition), condition.evidence[0][0]))

    def may_add(self, condition: Condition) -> bool:
        """Whether a word in its phrase may call for a further code."""
        rules = self._wording.further.all(condition.code)
        return bool(rules) and any(rule.words.search(condition.words) for rule in rules)

    def further(self, text: str, conditions: list[Condition]) -> Iterator[Condition]:
        """A record's conditions, each with any code that a word in its phrase calls for, as "metastatic" does."""
        codes = {condition.code for condition in conditions}
        for condition in conditions:
            yield condition
            for rule in self._wording.further.all(condition.code):
                if rule.words.search(condition.words) and not any(code in rule.unless for code in codes):
                    stated = frozenset(filter(self._is_side_or_encounter, condition.stated))
                    for code in [*self._at_sites(text, condition, rule)] or [self._walker.walk(rule.adds, stated).code]:
                        yield condition.derived(code, rule.name)

    def _at_sites(self, text: str, condition: Condition, rule: Further) -> Iterator[str]:
        """ "Metastatic colon cancer to liver and lung" has a secondary in each."""
        first, last = condition.evidence[0]
        end = min(condition.statement.end, last + _LONGEST_SITES)
        opening = rule.before_sites.search(text, first, end)
        if not (opening and opening.start() <= last + 1 and (named := self._wording.kind_of(rule.kind))):
            return
        links = [found[:2] for found in self._structure.link.find(text, opening.end(), end)]
        for (_, start), (stop, _) in pairwise([opening.span(), *links, (end, end)]):
            stated = self._concepts.stated(text[start:stop])
            found = self._concepts.are_details(stated) and named[0].code_at(self._concepts, stated)
            if found and found[1]:
                yield self._walker.walk(found[0], stated).code
            elif stated:
                return

    def _may_apply(self, sentence: str, conditions: list[Condition]) -> bool:
        """Few statements have any of these codes, and their signs are far quicker to find than they are."""
        if self._signs.has(sentence):
            return True
        return " " in sentence and bool(conditions) and self._wording.listing("organisms").has(sentence)

    @cached_property
    def _signs(self) -> Search:
        listed = self._wording.circumstances
        cues = [self._structure.pattern(*keys).pattern for keys in (("cues", "history"), ("links", CAUSE))]
        signs = [*cues, listed["poisoning"], *listed["effects"].values(), listed["present_signs"]]
        return any_case(signs)

    def _statuses(
        self, text: str, statement: Statement, phrases: list[Phrase], conditions: list[Condition]
    ) -> Iterator[tuple[str, str, Span]]:
        for code, span in self._wording.listing("present").find(text, statement.start, statement.end):
            yield code, STATUS, span
        is_past = statement.section == BACKGROUND
        for phrase in (
            phrases if is_past or self._structure.says("history", text[statement.start : statement.end]) else ()
        ):
            has_cue = self._structure.says("history", text[slice(*phrase.whole)])
            is_past = (
                has_cue
                or statement.section == BACKGROUND
                or (
                    is_past
                    and phrase.link in (AND, LIST)
                    and not self._structure.says("active", text[slice(*phrase.whole)])
                )
            )
            listed = [*self._wording.listing("procedures").find(text, *phrase.whole)] if is_past else []
            for _, span in self._wording.listing("stent").find(text, *phrase.whole) if is_past and not listed else ():
                listed += [(stent, span) for each in conditions if (stent := self._wording.stents.first(each.code))][:1]
            yield from ((code, STATUS, span) for code, span in listed)

    def _drugs(self, text: str, statement: Statement, phrases: list[Phrase]) -> Iterator[tuple[str, str, Span]]:
        def said(listing: str, start: int = statement.start, end: int = statement.end) -> list[str]:
            return [value for value, _ in self._wording.listing(listing).find(text, start, end)]

        is_poisoning = said("poisoning")
        if not is_poisoning and self._structure.says("misuse", text[statement.start : statement.end]):
            return
        for phrase in phrases:
            if is_poisoning:
                intents = said("intents")
                event = next(intent for intent in self._wording.circumstances["intents"] if intent in intents)
            elif effects := said("effects", *phrase.whole):
                event = effects[0]
            elif phrase.link == CAUSE or self._structure.search("links", CAUSE).has(text[slice(*phrase.whole)]):
                *_, event = self._wording.circumstances["effects"]
            else:
                continue
            drugs = [*self._wording.listing("drugs").find(text, *phrase.whole)]
            for stem, span in drugs[:1] if not is_poisoning else drugs:
                codes = [
                    code for code in self._system.children(stem) if event in (self._system.title(code) or "").lower()
                ]
                yield from ((code, DRUG, span) for code in codes[:1])

    def _organisms(
        self, text: str, statement: Statement, conditions: list[Condition]
    ) -> Iterator[tuple[str, str, Span]]:
        for code, span in self._wording.listing("organisms").find(text, statement.start, statement.end):
            name = frozenset(self._concepts.of(text[slice(*span)]))
            for condition in conditions:  # sepsis has a code for each organism
                condition.code = self._walker.walk(condition.code, condition.stated | name | {LINK_WORD}).code
            for condition in conditions:
                is_asked = any(
                    note.kind == ORGANISM and code in note.cites for note in self._system.notes(condition.code)
                )
                is_caused = condition.cause and condition.cause.evidence[0] == span
                if (is_asked or is_caused) and name.isdisjoint(
                    self._concepts.of(self._system.title(condition.code) or "")
                ):
                    condition.unexplained = 0
                    yield code, ORGANISM, span
                    break

    def _gives_way(self, condition: Condition, code: str, span: Span) -> bool:
        if condition.is_settled:
            return False
        start, end = condition.evidence[0]
        overlaps, is_injury = start < span[1] and span[0] < end, self._system.kind(code) == "injury"
        if overlaps and self._system.category(condition.code) == self._system.category(code):
            return True
        is_poison = is_injury and self._system.block(code) == self._system.block(condition.code)
        if is_poison and any(self._wording.listing(name).has(condition.words) for name in ("poisoning", "effects")):
            return True
        kind = self._system.kind(condition.code)
        # A drug's harm, or the disease that an operation was for, is another condition than the drug or the operation.
        is_harm = is_injury and kind != "injury"
        mention = condition.mention and span_of(condition.mention)
        is_named = mention and (span[1] <= mention[0] or mention[1] <= span[0])
        is_vaguer = kind == "status" or (condition.option.source == NEAR and not (is_harm or is_named))
        return (span[0] <= start and end <= span[1]) or (overlaps and is_vaguer)

    def _is_effect(self, condition: Condition) -> int:
        """A poisoning comes before what it caused, and an adverse effect or an organism after."""
        if condition.rule != DRUG:
            return int(condition.rule == ORGANISM)
        title = (self._system.title(condition.code) or "").lower()
        return 1 if any(effect in title for effect in self._wording.circumstances["effects"]) else -1

    def _stated(self, text: str, phrases: list[Phrase], span: Span) -> frozenset[str]:
        """Of its own phrase, and of the phrases of details after it."""
        stated: set[str] = set()
        for phrase in phrases:
            concepts = self._concepts.of(text[slice(*phrase.whole)])
            if phrase.whole[0] < span[1] and span[0] < phrase.whole[1]:
                stated.update(concepts)
            elif stated and not all(map(self._concepts.is_detail, concepts)):
                break
            elif stated:
                stated.update(concepts)
        return frozenset(stated)

    def _is_side_or_encounter(self, concept: str) -> bool:
        return self._concepts.is_side(concept) or concept in self._concepts.qualifiers


def _harm(phrases: list[Phrase], conditions: list[Condition], drug: Span) -> Condition | None:
    """What a drug is blamed for: the condition in its own phrase, or else in the one before "due to"."""
    for before, phrase in zip([None, *phrases], phrases, strict=False):
        if phrase.whole[0] <= drug[0] < phrase.whole[1]:
            places = [phrase.whole, *([before.whole] if before and phrase.link == CAUSE else [])]
            within = (each for start, end in places for each in conditions if start <= each.evidence[0][0] < end)
            return next(within, None)
    return None
