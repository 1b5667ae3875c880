"""The cascade with a master loaded. Every way of coding a text passes through it."""

import re
from collections.abc import Sequence
from typing import cast

from termcoder.cascade import REVIEWER, Step
from termcoder.claims.catalogue import Catalogue
from termcoder.claims.claim import CLOSER_NAME, UNEXPRESSED, Claim
from termcoder.claims.expressing import Expresser
from termcoder.claims.modified import Modified
from termcoder.claims.naming import Choice, Namer
from termcoder.claims.parser import Parser
from termcoder.claims.surroundings import Surroundings
from termcoder.claims.vetted import DISPUTED_CONFIDENCE, EXACT, TRIMMED, VettedCascade, for_review, is_looked_up
from termcoder.dicts.index.active import Index
from termcoder.dicts.index.master import CLAIMS_CODE, Master, family, flat
from termcoder.dicts.model import ADDITIONAL_CODES
from termcoder.matchers.reliability import DIGITS
from termcoder.pipeline import Stage
from termcoder.result import Candidate, Result

NOT_ALONE = "this name is not for use alone, and needs a modifier"
NOT_IN_MASTER = "no name in the master has this code"
UNSURE_NAME = "the claims name is uncertain"
NO_ICD_CODE = "the master gives this name no code"
ABOLISHED_NAME = "this name is abolished, and has no successor"
MODIFIER_MATTERS = "a modifier may change the code"

_PARTED = re.compile(r"[\s,;/，；／、]")
_OFFICIAL_CONFIDENCE = 0.99
_SURE_NAME = 0.6  # the chance from which a name may go unreviewed


class ClaimsCascade(VettedCascade):
    """Ends each answer at one of the master's names, with modifiers."""

    def __init__(self, index: Index, stages: Sequence[Stage], top: int, depth: int | None) -> None:
        super().__init__(index, stages, top, depth)
        self._master = master = cast(Master, index.master)
        self.parser = Parser(master, index.pack)
        self.catalogue = Catalogue(master, index.pack)
        self.surroundings = Surroundings(self.parser, index.pack)
        self._namer = Namer(index, master)
        self._expresser = Expresser(master, self.parser, index.pack)
        self._modified = Modified(self.parser, index.pack, bool(index.own_sources))
        self._in_full = VettedCascade(index, stages, top, None)  # a name is chosen by its whole code

    def code(self, terms: Sequence[str], lines: Sequence[str] | None = None) -> list[Result]:
        claims = [parse and parse.claim for parse in map(self.parser.parse, terms)]
        queries = [
            self._modified.queries(claim) if claim else [term] for term, claim in zip(terms, claims, strict=True)
        ]
        their_lines = [line for line, asked in zip(lines, queries, strict=True) for _ in asked] if lines else None
        coded = iter(self._in_full.code([query for asked in queries for query in asked], their_lines))
        results = []
        for term, claim, asked in zip(terms, claims, queries, strict=True):
            answers = [next(coded)._replace(text=term) for _ in asked]
            result = self._parsed(claim, answers) if claim else self._named(answers[0])
            results.append(self._at_depth(result) if self.depth else result)
        return results

    def explain(self, term: str, line: str) -> list[Step]:
        details = self.code([term], [line] if line else None)[0].details or {}
        outcome = "; ".join(f"{key} {text}" for key, text in details.items())
        return [*super().explain(term, line), Step("master", outcome or "found no name", [])]

    def _parsed(self, claim: Claim, answers: list[Result]) -> Result:
        """For a text in the master's own words. `answers` are the cascade's for `Modified.queries`."""
        first, bare = answers[0], answers[-1]
        if (
            not self._is_taught(first)
            and self._is_taught(bare)
            and family(bare.code or "") != family(claim.name.code or "")
        ):
            # The user has given the name another code, which is no decision about this text.
            first = bare._replace(stage=TRIMMED, confidence=bare.confidence or _OFFICIAL_CONFIDENCE)
        if is_looked_up(first) and claim.has_site and (choice := self._namer.choose(first)):
            claim = self._modified.respelt(claim, self._master.name(choice.number))
        name = claim.name
        if self._is_taught(first):
            is_same = family(first.code or "") == family(name.code or "") and not first.details
            return self._with(first._replace(code=name.code), claim) if is_same else self._named(first)
        if not name.code:
            return for_review(self._with(first._replace(reason=None), claim), NO_ICD_CODE)
        if changed := self._modified.changing_code(claim, answers):
            return self._changed(claim, changed)
        official = Result(
            first.text,
            first.lang,
            name.code,
            system=self.index.system.label,
            confidence=_OFFICIAL_CONFIDENCE,
            status="accepted",
            stage=EXACT,
            matched=name.text,
            source=self.index.master_source,
        )
        if not self._modified.may_change_code(claim, first):
            return self._with(official, claim)
        rivals = [Candidate(first.code, first.title, first.confidence or 0)] if first.code else []
        candidates = _behind(name.code, DISPUTED_CONFIDENCE, [*rivals, *first.candidates])[: self.top]
        official = official._replace(confidence=DISPUTED_CONFIDENCE, candidates=candidates)
        return for_review(self._with(official, claim), MODIFIER_MATTERS)

    def _changed(self, claim: Claim, answer: Result) -> Result:
        """The claim stays as it was written, but the code is that of a term that takes in a modifier."""
        number = self._master.meant_by(answer.matched or "")
        closer = None if number is None else self._master.name(number)
        additional = closer.additional_codes if closer else (answer.details or {}).get(ADDITIONAL_CODES)
        result = self._with(answer, claim._replace(name=claim.name._replace(additional_codes=additional)))
        details = {**(result.details or {}), **({CLOSER_NAME: closer.text} if closer else {})}
        return self._checked(result._replace(title=answer.title, details=details))

    def _named(self, result: Result) -> Result:
        """For a text in other words."""
        if not result.code:
            return result
        matched, is_taught = result.matched or "", self._is_taught(result)
        abolished = None if is_taught else self._master.abolished.get(flat(matched))
        if abolished and self._master.meant_by(matched) is None and is_looked_up(result):
            return for_review(result._replace(details={UNEXPRESSED: result.text}), ABOLISHED_NAME)
        given = dict(result.details or {}) if is_taught else {}
        choice = self._as_taught(result) if is_taught else self._namer.choose(result)
        if choice is None:
            kept = given or {key: text for key, text in (result.details or {}).items() if key == ADDITIONAL_CODES}
            return self._checked(
                result._replace(details=kept if CLAIMS_CODE in kept else kept | {UNEXPRESSED: result.text})
            )

        claim = self._expresser.express(result.text, choice.number, matched if is_looked_up(result) else None)
        if (
            not is_taught
            and not self._keeps_code(result, choice.number)
            and not self._namer.outdoes(claim.name, result)
        ):
            # A broader name: the words that it leaves out chose the code.
            if not self._master.has_code(result.code):
                return self._checked(result._replace(details={UNEXPRESSED: result.text}))
            return for_review(self._with(result, claim)._replace(title=result.title), UNSURE_NAME)
        if CLAIMS_CODE not in given:
            result = self._moved(result, claim.name.code or "", choice.chance)
        result = self._with(result, claim._replace(replaces=abolished))
        result = result._replace(details={**(result.details or {}), **given})
        is_partial = self._expresser.moves_site(result.text, claim.name) or self._lists_another(result)
        is_sure = choice.chance >= _SURE_NAME and (is_taught or not is_partial)
        return result if is_sure else for_review(result, UNSURE_NAME)

    def _lists_another(self, result: Result) -> bool:
        """Whether the text is a list, and what its claim leaves out is a name of its own."""
        left_out = (result.details or {}).get(UNEXPRESSED, "").split("|")
        return bool(_PARTED.search(result.text.strip())) and any(map(self.parser.parse, filter(None, left_out)))

    def _as_taught(self, result: Result) -> Choice | None:
        """The name that the user gave with a word, or else one of their code's."""
        code = result.code or ""
        if claims_code := (result.details or {}).get(CLAIMS_CODE):
            number = self.catalogue.number_of(claims_code)
            return None if number is None else Choice(number, 1)
        titled = self._master.meant_by(result.title or "")
        if titled is not None and not self._keeps_code(result, titled):
            titled = None
        if titled is not None and result.title != self.index.title(code):  # the entry's own standard name
            return Choice(titled, 1)
        choice = self._namer.choose(result, keeps_code=True)
        if not choice or choice.chance >= _SURE_NAME:
            return choice
        if titled is not None and self.index.system.is_unspecified(code):  # its plain name fits any word for it
            return Choice(titled, 1)
        return None if result.stage == REVIEWER else choice  # a decision is not reviewed again, so it gets no guess

    def _keeps_code(self, result: Result, number: int) -> bool:
        return family(self._master.name(number).code or "") == family(result.code or "")

    def _moved(self, result: Result, code: str, chance: float) -> Result:
        """The result under its name's code. If that is another family's, the first choice becomes a runner-up."""
        if not result.code or family(code) == family(result.code):
            return result._replace(code=code, candidates=tuple(each for each in result.candidates if each.code != code))
        confidence = round(chance, DIGITS)
        earlier = [Candidate(result.code, result.title, result.confidence or 0), *result.candidates]
        candidates = _behind(code, confidence, earlier)[: self.top]
        return for_review(result._replace(code=code, confidence=confidence, candidates=candidates), UNSURE_NAME)

    def _with(self, result: Result, claim: Claim) -> Result:
        result = result._replace(title=claim.name.text if result.code else None, details=claim.details())
        return for_review(result._replace(reason=None), NOT_ALONE) if claim.lacks_modifier else result

    def _checked(self, result: Result) -> Result:
        return result if self._master.has_code(result.code or "") else for_review(result, NOT_IN_MASTER)

    def _is_taught(self, result: Result) -> bool:
        return result.stage == REVIEWER or (result.source in self.index.own_sources and is_looked_up(result))

    def _at_depth(self, result: Result) -> Result:
        """Runners-up that are cut to one code pool their chances."""
        if not result.code:
            return result
        chances: dict[str, float] = {}
        for full, _, chance in (Candidate(result.code, None, result.confidence or 0), *result.candidates):
            chances[self._cut(full)] = round(min(chances.get(self._cut(full), 0) + chance, 1), DIGITS)
        (code, confidence), *rivals = chances.items()
        return result._replace(
            code=code,
            title=result.title if code == result.code else self.index.title(code),
            confidence=result.confidence and confidence,
            candidates=tuple(Candidate(rival, self.index.title(rival), chance) for rival, chance in rivals),
        )


def _behind(code: str, confidence: float, earlier: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """Earlier choices as runners-up to a code, sharing the confidence that it leaves."""
    scale = min(confidence, 1 - confidence)
    rivals = (each for each in earlier if family(each.code) != family(code))
    return tuple(each._replace(confidence=round(each.confidence * scale, DIGITS)) for each in rivals)
