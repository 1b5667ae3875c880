"""Find the conditions of a statement, each with all the details that its phrases state."""

from collections.abc import Iterator

from termcoder.calibration import UNSURE
from termcoder.dicts.index.active import Index
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.records.condition import MENTION, NEAR, SAYS_MORE, TERM, Condition, Option
from termcoder.records.details.choosing import Chooser
from termcoder.records.details.drafting import LONGEST_ASIDE, Coded, Draft, Drafter
from termcoder.records.details.joining import Joiner
from termcoder.records.details.judging import TermJudge
from termcoder.records.details.wording import Wording
from termcoder.records.reading.context import Span
from termcoder.records.reading.outline import Statement
from termcoder.records.reading.phrases import (
    AFTER,
    DENIAL,
    EXACT_STAGES,
    NEVER,
    Phrase,
    phrases_of,
    span_of,
    trimmed,
)
from termcoder.result import Result
from termcoder.terms import is_title

LONGEST_NAME = 250  # characters; the longest official title has 228
_NOTHING: frozenset[str] = frozenset()


class Finder:
    def __init__(
        self, index: Index, structure: Structure, concepts: Concepts, chooser: Chooser, wording: Wording
    ) -> None:
        self._structure, self._concepts, self._chooser = structure, concepts, chooser
        self.judge = TermJudge(index, structure, concepts, chooser)
        self._joiner = Joiner(
            structure, concepts, chooser, wording, Drafter(index.pack, structure, concepts, self.judge)
        )

    def terms(self, text: str, statement: Statement) -> Iterator[str]:
        """The stretches of a terse statement that may each be one term."""
        if statement.is_prose and len(statement.words) > LONGEST_ASIDE:
            return iter(())
        spans = [trimmed(self._structure, text, statement.start, statement.end, opening=False)]
        phrases = () if statement.is_prose else phrases_of(self._structure, text, statement)
        for whole in dict.fromkeys(phrase.whole for phrase in phrases):
            spans += whole, trimmed(self._structure, text, *whole)
        return (text[start:end] for start, end in spans if 0 < end - start <= LONGEST_NAME)

    def of_name(self, statement: Statement, result: Result) -> Condition:
        confidence = 1 if result.confidence is None else result.confidence
        option = tuple.__new__(Option, (result.code, TERM, confidence, _NOTHING, result, False))
        return Condition(option, option.code, statement, [(0, statement.end)], result.text, doubt=_objection(result))

    def of_term(
        self, statement: Statement, span: Span, words: str, result: Result, source: str = TERM
    ) -> list[Condition]:
        mention = statement.mentions[0] if len(statement.mentions) == 1 else None
        phrase = Phrase(*span, None, mention, span)
        if result.stage in EXACT_STAGES and not result.code:
            return []
        readings = (self.judge.option(result, source),) if result.code else ()
        if readings and is_title(result) and self._chooser.is_official(words):  # nothing in it is a further detail
            return [Condition(readings[0], readings[0].code, statement, [span], mention=mention)]
        draft = Draft(phrase, words, readings, result.modifiers, self._concepts.stated(words), [span])
        if phrase.mention and span_of(phrase.mention) == span and not result.modifiers:
            draft.modifiers = phrase.mention.modifiers  # which its section may have given it
        return [*self._conditions(statement, draft)]

    def conditions(self, text: str, statement: Statement, coded: Coded) -> list[Condition]:
        span = trimmed(self._structure, text, statement.start, statement.end, opening=False)
        words = text[slice(*span)]
        if (whole := coded.get(words)) and self.judge.is_only_a_part(whole, statement.mentions):
            whole = None
        if whole and self.judge.is_one_term(words, whole):
            return self.of_term(statement, span, words, whole)
        if statement.is_prose and not statement.mentions:
            return []
        drafts = self._joiner.drafts(text, statement, {} if statement.is_prose else coded)
        if whole and not (drafts or statement.mentions) and self.judge.is_plausible(whole, False):
            return self.of_term(statement, span, words, whole, NEAR)
        if whole and len(drafts) == 1 and self._may_say_more(text, statement, drafts[0], whole):
            if drafts[0].nearby:  # "hypertension after the operation"
                return self.of_term(statement, span, words, whole, NEAR)
            drafts[0].readings += (self.judge.option(whole, NEAR),)
        self._joiner.share_places(drafts)
        made = {id(draft): [*self._conditions(statement, draft)] for draft in drafts}
        for draft in drafts:
            for condition in made[id(draft)] if draft.cause else ():
                condition.cause = next(iter(made[id(draft.cause)]), None)
        found = [condition for conditions in made.values() for condition in conditions]
        if whole and not statement.is_prose and (doubt := self.judge.doubt_of_parts(whole, found)):
            for condition in found:
                condition.doubt = condition.doubt or doubt
        return found

    def _may_say_more(self, text: str, statement: Statement, draft: Draft, whole: Result) -> bool:
        """Whether the near match of a whole statement is another reading of its only condition."""
        links = {phrase.link for phrase in phrases_of(self._structure, text, statement)}
        is_other = all(option.code != whole.code for option in draft.readings) and self.judge.is_plausible(whole, True)
        return is_other and not (statement.is_prose or draft.modifiers) and links.isdisjoint((DENIAL, NEVER, AFTER))

    def _conditions(self, statement: Statement, draft: Draft) -> Iterator[Condition]:
        placeless = frozenset(each for each in draft.stated if not self._concepts.is_place(each))
        sides = draft.stated - placeless - self._concepts.sites
        places = [(draft.stated, draft.evidence)] + [
            (
                placeless | details | (frozenset() if self._concepts.has_side(details) else sides),
                [draft.evidence[0], span],
            )
            for details, span in draft.other_sites
        ]
        for stated, evidence in places:
            is_first = stated is draft.stated
            readings = draft.readings if is_first else tuple(self._siteless(draft.readings))
            for choice in self._chooser.choose_all(readings, draft.words, stated):
                # "Bleed" is only the head of "posterior fossa bleed".
                is_head = choice.option.source == MENTION and len(choice.option.named) == 1 and choice.unexplained > 1
                doubt = SAYS_MORE if is_head or self._chooser.has_closer_code(choice) else None
                mention, result = draft.phrase.mention, choice.option.result
                judged = [result, mention if mention and mention.code == choice.option.code else None]
                yield Condition(
                    choice.option,
                    choice.code,
                    statement,
                    evidence,
                    words=draft.words,
                    modifiers=draft.modifiers,
                    stated=stated,
                    unexplained=choice.unexplained if stated else _words_beside(draft, result),
                    nearby=draft.nearby,
                    denies_cause=draft.denies_cause,
                    link=draft.phrase.link,
                    mention=mention if is_first else None,
                    doubt=next(filter(None, map(_objection, judged)), doubt),
                )

    def _siteless(self, readings: tuple[Option, ...]) -> Iterator[Option]:
        return (option for option in readings if option.named.isdisjoint(self._concepts.sites))


def _objection(result: Result | None) -> str | None:
    """Why a result is in review, unless that is only its confidence, which the code's own takes into account."""
    return result.reason if result and result.status == "review" and result.reason != UNSURE else None


def _words_beside(draft: Draft, result: Result | None) -> int:
    """Where a pack reads no details, any word of the phrase beyond the name may be one."""
    return max(0, len(draft.words.split()) - len(result.text.split())) if result else 0
