"""The cascade with a corpus loaded."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from itertools import takewhile

from termcoder.calibration import UNSURE
from termcoder.cascade import REVIEWER, Cascade
from termcoder.claims.claim import words_of
from termcoder.dicts.index.master import family
from termcoder.dicts.index.vetting import SOURCES_DISAGREE, WEAK_ROW
from termcoder.matchers.reliability import DIGITS
from termcoder.pipeline import Stage
from termcoder.result import Candidate, Result

EXACT, TRIMMED = "exact", "affix"  # the stages that find a term as it is, and less its modifiers
DISPUTED_CONFIDENCE = 0.5


def is_looked_up(result: Result) -> bool:
    """Whether the text is a dictionary's term, give or take its modifiers, and not merely near one."""
    return result.stage in (EXACT, TRIMMED, REVIEWER)


class VettedCascade(Cascade):
    """Sends to review what rests on a term that the dictionaries disagree about, or that none confirms."""

    def code(self, terms: Sequence[str], lines: Sequence[str] | None = None) -> list[Result]:
        results = self.run(terms, batch := self.batch(terms, lines))
        # Beside a large dictionary, a built-in term is only a candidate, and can lose to a term that says less.
        near = [row for row in batch.matched_whole if results[row].stage not in (EXACT, REVIEWER)]
        if near and self._built_in:
            again = self._built_in.run([terms[row] for row in near], batch.again(self._built_in.index, near))
            for row, listed in zip(near, again, strict=True):
                results[row] = self._weighed(results[row], listed, batch.words[row])
        doubts, own = self.index.layers[0].doubts, self.index.own_sources
        return [
            self._doubted(result, *doubts[result.matched])
            if result.matched in doubts and result.source not in own
            else result
            for result in results
        ]

    @cached_property
    def _built_in(self) -> Cascade | None:
        """Looks a term up as if there were no large dictionary."""
        index = copy(self.index)
        index.has_large_dictionary = False
        first = [
            Stage(name, {**parameters, "candidates": 0} if name == TRIMMED and not parameters else parameters)
            for name, parameters in takewhile(lambda stage: stage.name in (EXACT, TRIMMED), self._stages[:-1])
        ]
        return Cascade(index, first, self.top, self.depth) if first else None

    def _weighed(self, near: Result, listed: Result, words: list[str]) -> Result:
        """The better of a near match and the text's own built-in term."""
        if not listed.code or near.source in self.index.own_sources:
            return near
        if not near.code:
            return listed
        if family(near.code) == family(listed.code):
            is_unsure = (near.confidence or 0) < DISPUTED_CONFIDENCE  # though the text is a term with that very code
            return listed if is_unsure or listed.status == "accepted" != near.status else near
        pack, category = self.index.pack, self.index.system.category
        term = words_of(pack, near.matched or "")
        bare = [word for word in words if not pack.features.is_modifier(word)]
        # By letters, as two compounds may be cut differently.
        says_less = near.stage == TRIMMED or bare == term or set(pack.join(term)) < set(pack.join(bare))
        if says_less and category(near.code) == category(listed.code):
            return listed  # it takes in the words that the other left out
        is_other = pack.lacks_deciding_word(words, term) or pack.lacks_deciding_word(term, words)
        is_weak = says_less or is_other or (near.confidence or 0) < DISPUTED_CONFIDENCE
        first, second = (listed, near) if is_weak else (near, listed)
        return self._doubted(first, SOURCES_DISAGREE, [second.code or ""])

    def _doubted(self, result: Result, reason: str, rivals: list[str]) -> Result:
        if not result.code or not result.confidence:
            return result
        if reason == WEAK_ROW and not is_looked_up(result):  # the ensemble has weighed the row against its neighbours
            return result
        known = {result.code, *(candidate.code for candidate in result.candidates)}
        if codes := [code for code in dict.fromkeys(map(self._cut, rivals)) if code not in known]:
            confidence = min(result.confidence, DISPUTED_CONFIDENCE)
            left = 1 - confidence - sum(candidate.confidence for candidate in result.candidates)
            share = round(max(min(left / len(codes), result.confidence / 2), 0), DIGITS)
            candidates = [*(Candidate(code, self.index.title(code), share) for code in codes), *result.candidates]
            result = result._replace(confidence=confidence, candidates=tuple(candidates[: max(self.top, len(codes))]))
        return for_review(result, reason)

    def _cut(self, code: str) -> str:
        return self.index.system.at_depth(code, self.depth) if self.depth else code


def for_review(result: Result, reason: str) -> Result:
    """An earlier reason stands, and so does what a person has decided."""
    if result.stage == REVIEWER or not result.code:
        return result
    return result._replace(status="review", reason=reason if result.reason in (None, UNSURE) else result.reason)
