"""Judge the cascade's answer for some words: whether they are one term, and which of them it answers for."""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import TYPE_CHECKING

from termcoder.cascade import REVIEWER
from termcoder.dicts import keys
from termcoder.dicts.index.active import Index
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.matchers.reliability import GUESSED_WORD
from termcoder.records.condition import Condition, Option
from termcoder.records.details.choosing import Chooser
from termcoder.records.reading.phrases import (
    EXACT_STAGES,
    cuts_a_name,
    holds_its_links,
)
from termcoder.result import Result
from termcoder.terms import is_title

if TYPE_CHECKING:
    from termcoder.dicts.index.repair import Repair

_LIKELY = 0.5  # from this confidence, a few words with no link between them are one term
_PLAUSIBLE = 0.55  # the confidence from which a near match of words that no mention covers is a condition
_FEW_WORDS, _FAINT = 3, 0.15  # so many plain words, from this confidence, may be one name
_NEAR, _SLIPPED = 0.2, 6  # the confidence from which a misspelt text may be its match, and the letters that it may lose
_MOST_WORDS = 9  # of a near match; more are a sentence, though no verb gave it away


class TermJudge:
    def __init__(self, index: Index, structure: Structure, concepts: Concepts, chooser: Chooser) -> None:
        self._index, self._pack = index, index.pack
        self._structure, self._concepts, self._chooser = structure, concepts, chooser

    def is_one_term(self, words: str, result: Result) -> bool:
        """Whether the cascade's answer for a whole statement stands, whatever its parts may name."""
        structure = self._structure
        is_plain = self._pack.spaced and structure.is_plain(words)
        if not is_plain and cuts_a_name(structure, words) and result.stage != REVIEWER:
            return is_title(result) and self._chooser.is_official(words)
        if not is_plain and self.is_doubtful_circumstance(result):
            return False
        if result.stage in EXACT_STAGES:
            return is_plain or holds_its_links(structure, result) or is_title(result) or not result.code
        if self._is_misspelt_term(result):
            return True
        if not is_plain and self._has_parts(words):
            return False
        if structure.is_prose(words):  # "can't sleep" is a term, and "never had gout" is not
            return result.status == "accepted" and self._is_all_matched(result)
        if " " not in words or (self._pack.spaced and result.status == "accepted"):
            return True
        if self._pack.spaced and (result.confidence or 0) >= _LIKELY and self.is_plausible(result, False):
            return True
        return is_plain and self._is_one_name(result)

    def _has_parts(self, words: str) -> bool:
        glosses = self._structure.pattern("gloss")
        if self._structure.link.has(glosses.sub(" ", words)):
            return True
        gloss = glosses.search(words)
        return bool(gloss and self._pack.cues.modifiers(words, [(0, gloss.start())])[0])  # "hyponatremia - resolved"

    def _is_one_name(self, result: Result) -> bool:
        """Whether a few words say more together than a term among them does: a lipid embolism is no mere embolism."""
        index, pack, written = self._index, self._pack, result.text.split()
        if not result.code or len(written) > _FEW_WORDS or (result.confidence or 0) < _FAINT:
            return False
        if any(map(pack.senses, written)) or self._structure.says("normal", result.text):
            return False
        norms = [*map(pack.norms, written)]
        runs = [run for run in combinations(range(len(written) + 1), 2) if run != (0, len(written))]
        hits = index.hits([keys.bag_key(pack.words([*chain(*norms[first:end])])) for first, end in runs])
        are_several = any(runs[one][1] <= runs[other][0] for one in hits for other in hits)
        return not are_several and all(index.term(hit.term)[0].code != result.code for hit in hits.values())

    def may_be_several(self, result: Result) -> bool:
        """Without spaces, only the tagger can tell a long name from two names."""
        is_sure = result.stage in EXACT_STAGES or result.status == "accepted"
        return not (self._pack.spaced or is_sure or self._structure.is_plain(result.text))

    def is_only_a_part(self, result: Result, mentions: Sequence[Result]) -> bool:
        """Whether the near match of a whole statement just repeats one of the conditions in it."""
        codes = {mention.code for mention in mentions}
        return len(codes) > 1 and result.code in codes and self.may_be_several(result)

    def doubt_of_parts(self, whole: Result, parts: Sequence[Condition]) -> str | None:
        """Why the conditions found in a terse statement may only be the pieces of a misspelt name."""
        is_other = (whole.confidence or 0) >= _NEAR and all(part.code != whole.code for part in parts)
        return GUESSED_WORD if is_other and self._repair(whole.text) else None

    def _repair(self, text: str) -> "Repair | None":
        return self._index.repairer(self._pack.norms(text)) if self._pack.spaced else None

    def _is_misspelt_term(self, result: Result) -> bool:
        """Whether it is near a term that is built just as it is."""
        matched = result.matched or ""
        if (
            (result.confidence or 0) < _NEAR
            or abs(len(result.text) - len(matched)) > _SLIPPED
            or not self._repair(result.text)
        ):
            return False
        own, its = ([found[2] for found in self._structure.link.find(each)] for each in (result.text, matched))
        return own == its

    def says_no_more(self, result: Result) -> bool:
        """Whether a text that matched as a whole has no word that its dictionary's term leaves for the details."""
        if result.stage in EXACT_STAGES:
            return True
        if not self._concepts.sites and not self._structure.is_prose(result.text):
            return True  # this language's details are not read
        if repair := self._repair(result.text):
            words = self._pack.words
            return {*words(repair.norms)} == {*words(self._pack.norms(result.matched or ""))}
        return result.status == "accepted" and self._is_all_matched(result)

    def is_plausible(self, term: Result, is_named: bool) -> bool:
        """The tagger has already judged the abbreviations of a phrase."""
        words = term.text.split()
        has_abbreviation = not term.text.isupper() and any(word[1:].isupper() and word.isalpha() for word in words)
        has_abbreviation = has_abbreviation or any(map(self._pack.senses, words))
        is_normal = self._structure.says("normal", term.text) or self._structure.says("procedure", term.text)
        return bool(
            term.code
            and len(words) <= _MOST_WORDS
            and (term.confidence or 0) >= _PLAUSIBLE
            and (is_named or not (has_abbreviation or is_normal))
        )

    def is_doubtful_circumstance(self, term: Result) -> bool:
        """An old source's code for a screening is less sure than the rule is."""
        return term.status == "review" and not term.modifiers and self._structure.says("screening", term.text)

    def option(self, result: Result, source: str) -> Option:
        named = self._concepts.stated(result.text)
        if not self.says_no_more(result):
            # A sure match answers for the words of its name, but not for details that its term lacks.
            unmatched = named - self._concepts.stated(result.matched or "")
            named -= set(filter(self._concepts.is_detail, unmatched)) if result.status == "accepted" else unmatched
        elif result.start is not None and result.matched:  # a mention may reach beyond its term, to a narrower site
            named -= self._concepts.sites.intersection(named) - self._concepts.stated(result.matched)
        return Option(result.code or "", source, 1 if result.confidence is None else result.confidence, named, result)

    def _is_all_matched(self, result: Result) -> bool:
        return set(self._concepts.of(result.text)).issubset(self._concepts.of(result.matched or ""))
