"""Join a statement's phrases: each names a condition, or says more of one beside it."""

from itertools import pairwise

from termcoder.lang.concepts import Concepts
from termcoder.lang.features import LINK_WORD
from termcoder.lang.structure import Structure
from termcoder.records.condition import NEAR
from termcoder.records.details.choosing import Choice, Chooser
from termcoder.records.details.drafting import Coded, Draft, Drafter
from termcoder.records.details.wording import Wording
from termcoder.records.reading.context import Span
from termcoder.records.reading.outline import Statement
from termcoder.records.reading.phrases import (
    AFTER,
    AND,
    APART,
    CAUSE,
    DENIAL,
    EFFECT,
    LIST,
    NEVER,
    WITH,
    Phrase,
    phrases_of,
)

_MOST_IN_ASIDE = 3  # concepts
_MOST_PHRASES_BACK = 6  # that a trailing detail can apply to


class Joiner:
    def __init__(
        self, structure: Structure, concepts: Concepts, chooser: Chooser, wording: Wording, drafter: Drafter
    ) -> None:
        self._structure, self._concepts, self._chooser = structure, concepts, chooser
        self._wording, self._drafter = wording, drafter

    def drafts(self, text: str, statement: Statement, coded: Coded) -> list[Draft]:
        drafts: list[Draft] = []
        leading: list[tuple[Phrase, frozenset[str]]] = []  # details that come before their condition
        is_denied = is_next = False
        phrases = phrases_of(self._structure, text, statement)
        for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
            is_denied = phrase.link in (DENIAL, NEVER) or (is_denied and phrase.link == AND)
            if drafts and phrase.link == NEVER:
                drafts[-1].denies_cause = True
            if is_denied or (drafts and drafts[-1].phrase[:2] == phrase.whole):
                continue
            draft = self._drafter.draft(text, statement, phrase, coded)
            if drafts and phrase.start == drafts[-1].phrase.end:
                self._share_organism(text, drafts[-1].phrase, draft)
            # In "diabetes, neuropathy due to chemotherapy" the second has a cause of its own.
            blames = following and (following.link == NEVER or (following.link == CAUSE and phrase.link in (LIST, AND)))
            is_apart = blames and _has_name(draft)
            if drafts and is_next and not is_apart and self._attach(drafts, draft):
                continue
            if not self._names_something(draft):
                is_next = not statement.is_prose  # in prose, what comes between parts a condition from later words
                if drafts and is_next and not draft.modifiers:
                    drafts[-1].nearby |= draft.stated
                if all(map(self._concepts.is_detail, draft.stated)) or (not drafts and self._is_opening(draft)):
                    leading.append((phrase, draft.stated))
                continue
            for before, details in leading[-_MOST_PHRASES_BACK:]:
                self._add_details(draft, details, before[:2], draft.phrase.link)
            if drafts and not is_next:
                draft.phrase = phrase = phrase._replace(link=LIST)
            leading, is_next = [], True
            if drafts and phrase.link == CAUSE:
                drafts[-1].cause = draft
            elif drafts and phrase.link == EFFECT:
                draft.cause = drafts[-1]
            drafts.append(draft)
        return drafts

    def share_places(self, drafts: list[Draft]) -> None:
        for earlier, later in pairwise(drafts):
            # "Cellulitis and abscess of the hand", "ankle sprain and contusion"
            if later.phrase.link in (AND, WITH) and not (self._is_apart(earlier) or self._is_apart(later)):
                self._borrow(earlier, later.stated, later.evidence[0])
                self._borrow(later, earlier.stated, earlier.evidence[0])
        for draft in drafts:  # "foot pain due to a fracture"
            if draft.cause and self._chooser.wants_site(draft.cause.words) and not self._is_apart(draft):
                self._borrow(draft.cause, draft.stated, draft.evidence[0])

    def _share_organism(self, text: str, before: Phrase, draft: Draft) -> None:
        """In "sepsis due to MRSA pneumonia", the word that ends one name also begins the next."""
        for _, (start, end) in self._wording.listing("organisms").find(text, before.start, before.end):
            if end == before.end:
                draft.stated |= self._concepts.stated(text[start:end])

    def _is_opening(self, draft: Draft) -> bool:
        """As "left supracondylar" is, before ", intercondylar femur fracture"."""
        return bool(draft.words) and len(draft.stated) <= _MOST_IN_ASIDE and self._concepts.has_side(draft.stated)

    def _names_something(self, draft: Draft) -> bool:
        if _has_name(draft):
            return True
        return not self._concepts.are_details(draft.stated) and bool(
            draft.readings or self._wording.kind_of(draft.words)
        )

    def _attach(self, drafts: list[Draft], later: Draft) -> bool:
        """Add a phrase to the conditions before it, if it says more of them rather than naming another."""
        last, link, span = drafts[-1], later.phrase.link, later.evidence[0]
        if set(later.modifiers) - set(last.modifiers) - {"historical"} or link in (AFTER, APART) or not later.stated:
            return False
        is_no_name = later.stated <= self._concepts.qualifiers or not _has_name(later)
        if self._concepts.are_details(later.stated) and is_no_name:
            self._add_details(last, later.stated, span, link)
            # "Bunion and hammer toe, left foot"
            for earlier, joined in zip(drafts[-2:-_MOST_PHRASES_BACK:-1], drafts[::-1], strict=False):
                if joined.phrase.link not in (AND, WITH) or link != LIST or self._is_apart(joined):
                    break
                self._borrow(earlier, later.stated, span, is_meant=True)
            return True
        if (
            link == EFFECT
            or not (last.readings or last.words)
            or (link == AND and later.readings and last.phrase.link != WITH and len(last.evidence) == 1)
        ):
            return False
        if link == CAUSE:
            later.stated |= {LINK_WORD}
        before, both = self._choose(last, last.stated), self._choose(last, last.stated | later.stated)
        if not both or (before and (before.code == both.code or not both.unsaid & last.stated <= before.unsaid)):
            return False
        new = later.stated - last.stated
        if _has_name(later):
            # It has a code of its own, so the joint code must say all of it.
            if any(not self._concepts.is_detail(each) for each in both.unsaid & new) or both.option.source == NEAR:
                return False
            if not before or link == LIST and both.option.source != before.option.source:
                return False
            last.stated |= later.stated
            if self._chooser.asks_for(both.code, later.readings[0].code):
                return False
        elif new <= both.unsaid:
            return False
        last.stated |= later.stated
        last.evidence.append(span)
        return True

    def _borrow(self, draft: Draft, stated: frozenset[str], span: Span, is_meant: bool = False) -> None:
        """Take a neighbour's side and site, if the draft has none of its own and its code needs them."""
        concepts = self._concepts
        sites, own = stated & concepts.sites, draft.stated & concepts.sites
        if self._concepts.has_side(draft.stated) or (own and not is_meant and own != sites):
            return
        wider = draft.stated | set(filter(concepts.is_side, stated)) | (frozenset() if own else sites)
        if wider != draft.stated and (sites or is_meant):
            before, after = self._choose(draft, draft.stated), self._choose(draft, wider)
            is_known = before and not self._wording.kind_of(draft.words) and before.option != (after and after.option)
            if after and not is_known and (not before or after.code != before.code or is_meant and not sites):
                draft.stated = wider
                draft.evidence.append(span)

    def _add_details(self, draft: Draft, details: frozenset[str], span: Span, link: str | None) -> None:
        sites, own = details & self._concepts.sites, draft.stated & self._concepts.sites
        is_elsewhere = any(not self._concepts.are_related(site, other) for site in sites for other in own)
        if is_elsewhere and (link == AND or (link == LIST and (draft.other_sites or self._is_apart(draft)))):
            draft.other_sites.append((details, span))
        else:
            draft.stated |= details
            draft.evidence.append(span)

    def _is_apart(self, draft: Draft) -> bool:
        named = self._wording.kind_of(draft.words)
        return bool(named and named[0].is_apart)

    def _choose(self, draft: Draft, stated: frozenset[str]) -> Choice | None:
        return self._chooser.choose(draft.readings, draft.words, stated)


def _has_name(draft: Draft) -> bool:
    return any(option.source != NEAR for option in draft.readings)
