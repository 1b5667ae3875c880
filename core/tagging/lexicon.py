"""What the dictionaries and the pack say of a run of norms, whatever sentence it stands in."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from termcoder.dicts import keys
from termcoder.dicts.arrays import Flag, Origin
from termcoder.dicts.index.active import Index
from termcoder.dicts.index.layer import Hit
from termcoder.lang.features import LINK_WORD
from termcoder.lang.mentions import Kind, MentionRules, Norms
from termcoder.tagging.memo import Memo

CIRCUMSTANCE = int(Flag.STATUS | Flag.EXTERNAL)
_MOST_OWN_TERMS = 5_000  # a dictionary this small was written on purpose; a larger one holds everyday words too
_REMEMBERED = 1 << 17


class How(IntEnum):
    """How a mention was found."""

    SPELLING = 0
    WORDING = 1
    ORDER = 2
    STAND_IN = 3  # an adjective, an organism or an eponym that stands for a term
    COORDINATION = 4
    CHUNK = 5
    HIDDEN = 6  # an idiom or a "never" term: no mention, nor any within it


_WAYS = How.SPELLING, How.WORDING, How.ORDER  # in which a run is looked up


class Match(NamedTuple):
    how: How
    term: str = ""  # as its dictionary writes it
    flags: int = 0
    is_own: bool = False  # from a user's small dictionary
    is_everyday: bool = False
    owns_cue: bool = False  # a user's term whose cue is part of its name, as in "no get up and go"


class Lexicon:
    def __init__(self, index: Index, rules: MentionRules) -> None:
        self._index, self._pack, self._rules = index, index.pack, rules
        self._own_ranks = {rank for rank, (_, size) in enumerate(index.sources) if size <= _MOST_OWN_TERMS}
        self.match = Memo(self._match, _REMEMBERED)

    def _match(self, runs: list[Norms]) -> Iterator[Match | None]:
        hits = self._index.hits([key for run in runs for key in self._keys([*run])])
        first_hits = {at // len(_WAYS): (_WAYS[at % len(_WAYS)], hit) for at, hit in reversed(hits.items())}
        return map(self._judge, runs, map(first_hits.get, range(len(runs))))

    def _keys(self, norms: list[str]) -> tuple[int, int, int]:
        """One for each of `_WAYS`; zero where that way would find false matches."""
        pack, rules = self._pack, self._rules
        spelling = keys.spelling_key(pack, "", norms)
        if Kind.BREAK in (rules.kind(norms[0]), rules.kind(norms[-1])) and not self._is_rewritten(norms):
            return spelling, 0, 0
        words = pack.words(norms)
        if not rules.joiners.isdisjoint(norms[1:-1]) and LINK_WORD not in words:
            return spelling, 0, 0
        can_reorder = LINK_WORD not in words and len(set(words)) == len(words)
        return spelling, keys.wording_key(pack, words), keys.bag_key(words) if can_reorder else 0

    def _is_rewritten(self, norms: list[str]) -> bool:
        """Whether the words at its ends belong to the name after all, as in "hepatitis A" or "short of breath"."""
        inside = {at for first, end in self._pack.rewriter.phrases(norms) for at in (first, end - 1)}
        kind, last = self._rules.kind, len(norms) - 1
        is_letter = (len(norms[last]) == 1 or norms[last].isdigit()) and kind(norms[last - 1]) != Kind.BREAK
        return (0 in inside or kind(norms[0]) != Kind.BREAK) and (
            last in inside or is_letter or kind(norms[last]) != Kind.BREAK
        )

    def _is_normal(self, run: Norms, how: How) -> bool:
        """Whether it is a body part ("renal pelvis" is no pelvic kidney), or a plain word less its term's ending."""
        kinds = [*map(self._rules.kind, run)]
        if how != How.SPELLING and kinds == [Kind.PLAIN] and self._pack.words([*run]) == [*run]:
            return True
        return all(kind is Kind.SITE for kind in kinds)

    def _holds_cue(self, term: str, code: str, flags: int) -> bool:
        """Whether it is another term with a modifier, as "suspected gout" is, and "no appetite" is not."""
        index, trimmed = self._index, self._pack.cues.trim(term)
        inner = index.numbers_of(term[trimmed[0] : trimmed[1]]) if trimmed else []
        return bool(inner) and bool(flags & Flag.STATUS or index.term(inner[0])[0].code == code)

    def _joins_two(self, run: Norms, how: How, term: str) -> bool:
        """As "CAD s/p CABG" does, and "cancer with bone", which has the words of "bone cancer"."""
        rules, inner = self._rules, run[1:-1]
        if not rules.partings.isdisjoint([*zip(inner), *pairwise(inner)]):
            return True
        if how == How.SPELLING or rules.links.isdisjoint(inner) or not rules.links.isdisjoint(self._pack.norms(term)):
            return False
        return how == How.ORDER or rules.kind(run[-1]) is Kind.SITE

    def _judge(self, run: Norms, found: tuple[How, Hit] | None) -> Match | None:
        rules = self._rules
        match = None
        if found:
            way, hit = found
            layer = self._index.layer_of(hit.term)
            term = layer.term(hit.term - layer.offset)
            is_own = hit.origin == Origin.USER and hit.rank in self._own_ranks
            if term.code is None:
                return Match(How.HIDDEN, term.text, is_own=is_own)
            if not is_own and len(run) > 1 and self._holds_cue(term.text, term.code, hit.flags):
                return None
            if not is_own and self._joins_two(run, way, term.text):
                return None
            is_circumstance = hit.flags & CIRCUMSTANCE and run[0] not in rules.circumstances
            is_everyday = run in rules.everyday or bool(len(run) == 1 and is_circumstance)
            if way != How.SPELLING or hit.origin != Origin.LEXICON:
                is_everyday |= self._is_normal(run, way)
            match = Match(way, term.text, hit.flags, is_own, is_everyday and not is_own)
            if is_own:
                return match._replace(owns_cue=not self._holds_cue(term.text, term.code, hit.flags))
        if run in rules.idioms:
            return Match(How.HIDDEN)
        return Match(How.STAND_IN, rules.stands_for[run]) if run in rules.stands_for else match
