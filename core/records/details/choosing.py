"""Choose among a phrase's readings: the one whose code, after the walk, leaves least of the phrase unsaid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from termcoder.dicts import keys
from termcoder.dicts.index.active import Index
from termcoder.lang.concepts import Concepts
from termcoder.lang.features import LINK_WORD
from termcoder.records.condition import COMPOSED, REWORDED, Option
from termcoder.records.details.titles import Titles
from termcoder.records.details.walk import Walker
from termcoder.records.details.wording import Wording
from termcoder.records.reading.phrases import EXACT_STAGES

# A word that the code does not say costs 1. These are beside that.
_QUALIFIER_COST = 0.3  # "mild" and "acute" often have no code of their own
_SITE_COST = 0.8  # a name may imply its site
_EXACT_COST, _GUESS_COST = 0.3, 0.35  # at most, for a dictionary term; for a reading that was put together here
_WIDER_SITE_COST = 1  # for the whole distance from a site to the widest
_DOUBT_COST = 2  # for a reading with no confidence
_COMPOSED_CONFIDENCE, _REWORDED_CONFIDENCE = 0.85, 0.8
_TRUSTED = 0.4  # the confidence from which a reading's words are taken for a name
_MOST_REWORDED = 5  # further concepts; a longer phrase holds a dictionary term by chance
_REMEMBERED = 1 << 11


class Choice(NamedTuple):
    cost: float
    code: str
    option: Option
    unsaid: frozenset[str]
    unexplained: float
    is_whole: bool  # whether the code says all that is stated, and names its very site


class Chooser:
    def __init__(self, index: Index, concepts: Concepts, titles: Titles, walker: Walker, wording: Wording) -> None:
        self._index, self._concepts, self._titles, self._walker, self._wording = (
            index,
            concepts,
            titles,
            walker,
            wording,
        )
        self._reworded = lru_cache(maxsize=_REMEMBERED)(self._reword)

    def choose(self, readings: Sequence[Option], words: str, stated: frozenset[str]) -> Choice | None:
        if term := next((each for each in readings if _is_the_term(each, stated)), None):
            return Choice(0, term.code, term, frozenset(), 0, True)  # its dictionary has weighed these very words
        choices = [self._weigh(option, stated) for option in readings]
        exact = [choice for choice in choices if is_exact(choice.option)]
        if any(choice.is_whole for choice in exact):
            return min(exact, key=_cost)
        others = [*self._composed(words, stated)]
        for choice in exact:
            others += self._reworded(choice.option.code, choice.option.named, stated - choice.option.named)
        # No gain in detail makes up for a word of the name: a diabetic foot ulcer is not just an ulcer.
        name = {
            concept
            for option in readings
            if option.confidence >= _TRUSTED
            for concept in option.named
            if not self._concepts.is_detail(concept)
        }
        choices += (choice for option in others if name.isdisjoint((choice := self._weigh(option, stated)).unsaid))
        return min(choices, key=_cost, default=None)

    def choose_all(self, readings: Sequence[Option], words: str, stated: frozenset[str]) -> list[Choice]:
        """ "Cat bite, right hand" names an external cause, and the wound that it made."""
        choice = self.choose(readings, words, stated)
        is_cause = choice and self._index.system.setting(choice.code) == "external"
        wound = self.choose((), words, stated) if is_cause else None
        return [each for each in (wound, choice) if each]

    def has_closer_code(self, choice: Choice) -> bool:
        """Whether another code of its category has a word that is stated, and that this one does not say."""
        if not choice.unsaid:
            return False
        concepts = self._concepts
        unsaid = {wide for each in choice.unsaid if not concepts.is_side(each) for wide in concepts.states(each)}
        if concepts.regions(choice.unsaid) and any(map(concepts.is_place, self._titles.of(choice.code).said)):
            return True  # the code is for one part of the body, and the text names another
        others = self._titles.stems_with(self._index.system.category(choice.code), unsaid) if unsaid else ()
        return any(not unsaid.isdisjoint(group) for claims in others for group in claims.needed)

    def is_official(self, title: str) -> bool:
        return self._index.system.titled(title) is not None

    def wants_site(self, words: str) -> bool:
        """Whether a phrase names a kind of condition whose code follows from where it is."""
        named = self._wording.kind_of(words)
        return bool(named and not named[0].is_apart)

    def asks_for(self, code: str, other: str) -> bool:
        """Whether a code that says two conditions still needs the second one's own code."""
        system = self._index.system
        return any(
            note.kind != "inclusion" and "excludes" not in note.kind and other in note.cites
            for note in system.notes(code)
        )

    def _weigh(self, option: Option, stated: frozenset[str]) -> Choice:
        code, explained = self._walker.walk(option.code, stated, option.is_guess)
        rest = stated - option.named - self._titles.slight
        unsaid = rest.difference(explained)
        sites, qualifiers = self._concepts.sites, self._concepts.qualifiers
        cost = sum(_QUALIFIER_COST if each in qualifiers else _SITE_COST if each in sites else 1 for each in unsaid)
        vague = sum(_WIDER_SITE_COST * (1 - explained[site]) for site in (rest - unsaid) & sites)
        doubt = _DOUBT_COST * (1 - option.confidence) if option.source not in (COMPOSED, REWORDED) else _GUESS_COST
        doubt = min(doubt, _EXACT_COST) if option.result and is_exact(option) else doubt
        return Choice(cost + vague + doubt, code, option, unsaid, cost, not (unsaid or vague))

    def _composed(self, words: str, stated: frozenset[str]) -> Iterator[Option]:
        if (named := self._wording.kind_of(words)) and (found := named[0].code_at(self._concepts, stated)):
            if any(self._index.term(number)[0].code is None for number in self._index.numbers_of(named[1])):
                return  # the user's dictionary says never
            code, site = found
            wider = {each for each in stated if site and each in self._concepts.states(site)}
            yield Option(
                code,
                COMPOSED,
                _COMPOSED_CONFIDENCE,
                frozenset([*self._concepts.of(named[1]), *wider]),
                is_guess=self._index.system.kind(code) == "injury",
            )

    def _reword(self, code: str, named: frozenset[str], further: frozenset[str]) -> list[Option]:
        """Dictionary terms that are the name with some of the further words, or with a site that a stated one is in."""
        concepts, index = self._concepts, self._index
        extra = sorted(concept for concept in further - self._titles.slight if not concepts.is_side(concept))
        if not all(map(concepts.is_detail, extra)):  # a number counts something else, as in "in two aunts"
            extra = [concept for concept in extra if len(concept) > 1]
        if not extra or len(extra) > _MOST_REWORDED:
            return []
        # Each is the concepts to look up, and those of them that the text has.
        tried = [
            (named.union(added),) * 2 for size in sorted({1, 2, len(extra)}) for added in combinations(extra, size)
        ]
        for site in sorted(concepts.sites.intersection(extra)):
            tried += [(named | {wider}, named) for wider in concepts.states(site) if wider != site]
        if (siteless := named - concepts.sites) != named:  # "intertrochanteric hip fracture"
            tried += [(siteless | {added},) * 2 for added in extra if not concepts.is_detail(added)]
        words = [" ".join(each for each in bag if not concepts.is_side(each)).split() for bag, _ in tried]
        hits = index.hits([keys.bag_key([word for word in bag if word != LINK_WORD]) for bag in words])
        options = []
        sides = set(filter(concepts.is_side, named))
        for at, hit in hits.items():
            if hit.is_agreed and (other := index.term(hit.term)[0].code) and self._is_alike(code, other):
                options.append(Option(other, REWORDED, _REWORDED_CONFIDENCE, tried[at][1] - sides))
        return options

    def _is_alike(self, code: str, other: str) -> bool:
        """A further word may not turn a condition into a status, or into one of pregnancy or birth."""
        system = self._index.system
        return system.setting(code) == system.setting(other) and (
            (system.kind(code) == "status") == (system.kind(other) == "status")
        )


def _is_the_term(option: Option, stated: frozenset[str]) -> bool:
    return (
        option.result is not None
        and (is_exact(option) or option.result.status == "accepted")
        and stated <= option.named
    )


def is_exact(option: Option) -> bool:
    return option.result is None or option.result.stage in EXACT_STAGES


def _cost(choice: Choice) -> float:
    return round(choice.cost, 6)
