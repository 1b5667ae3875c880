"""Put a person's codes for a row in place of the engine's."""

from collections.abc import Iterator
from contextlib import suppress

from termcoder import claims
from termcoder.base.errors import TermcoderError
from termcoder.cascade import REVIEWER
from termcoder.claims.claim import Claim
from termcoder.coder import Coder
from termcoder.dicts.index.master import CLAIMS_CODE
from termcoder.records.reporting import UNSURE
from termcoder.result import ReportedCode, Result
from termcoder.tables.decided.codes import RowCode, RowDecision, claim_in, owner, row_codes

NO_LONGER_VALID = "the decided code is not in the code list that is now in use"

_POSSIBLE = "possible"


def amended(decision: RowDecision, coder: Coder, result: Result) -> Result:
    """Each language has its own codes, so a decision holds only while the row is coded in the same one."""
    if decision.lang != result.lang or result.error:
        return result
    return Amendment(coder, result, decision).result()


class Amendment:
    """A decision is of whole codes, so the coder and its result must have no depth."""

    def __init__(self, coder: Coder, given: Result, decision: RowDecision) -> None:
        cascade, self._as_of = coder.cascade(given.lang), coder.as_of
        self._cascade, self._index, self._given, self._codes = cascade, cascade.index, given, decision.codes

    def result(self) -> Result:
        reported: dict[str, ReportedCode] = {}
        for each in self._codes:
            if each.reported:
                reported.setdefault(each.code, self.finished(each))
        mentions = None if self._given.mentions is None else sorted(self._mentions(), key=lambda each: each.start or 0)
        return self._main()._replace(
            stage=REVIEWER, codes=tuple(reported.values()), mentions=None if mentions is None else tuple(mentions)
        )

    def finished(self, code: RowCode) -> ReportedCode:
        """With all that the engine says of it, if the engine gave it too."""
        found = self._engines(code)._replace(modifiers=code.modifiers)
        if (claim := self.claim(code)) and claim_in(claim.details()) != claim_in(found.details):
            found = found._replace(details=claim.details())
        elif not code.claim and CLAIMS_CODE in (found.details or {}):
            found = found._replace(details=None)
        if found.rule == REVIEWER and code.checked and self._index.system.problem(code.code):
            return found._replace(status="review", reason=NO_LONGER_VALID)
        if code.checked and (lapse := self._index.system.lapse(code.code, self._as_of)):
            return found._replace(confidence=None, status="review", reason=lapse)
        return found._replace(confidence=None, status="accepted", reason=None) if code.checked else found

    def claim(self, code: RowCode) -> Claim | None:
        """A claim says "suspected" with a modifier of its own, which follows the code's."""
        if code.claim and isinstance(cascade := self._cascade, claims.ClaimsCascade):
            with suppress(TermcoderError):  # a later master may have dropped the name
                claim = cascade.catalogue.claim(code.claim[0], code.claim[1:])
                others = [each for each in claim.modifiers if _POSSIBLE not in cascade.parser.cues_of(each)]
                if _POSSIBLE not in code.modifiers:
                    return claim._replace(modifiers=others)
                doubt = cascade.surroundings.doubt
                return claim._replace(modifiers=[*others, doubt]) if doubt and others == claim.modifiers else claim
        return None

    def _engines(self, code: RowCode) -> ReportedCode:
        given = self._given
        if same := next((each for each in given.codes or () if each.code == code.code), None):
            return same
        own = ReportedCode(code.code, self._index.title(code.code), 0.0, "review", UNSURE, (), code.evidence, REVIEWER)
        if named := next((each for each in (*(given.mentions or ()), given) if each.code == code.code), None):
            return own._replace(
                confidence=named.confidence, status=named.status, reason=named.reason, details=named.details
            )
        return own

    def _main(self) -> Result:
        given = self._given
        if not (main := next((each for each in self._codes if each.main), None)):
            return Result(given.text, given.lang, confidence=None)
        if main.code != given.code:
            return self._named(given.text, main)
        kept = {each.code for each in self._codes}
        also_about = tuple(each for each in given.also_about or () if each.code in kept) or None
        if not main.checked:
            return given._replace(also_about=also_about)
        return self._named(given.text, main)._replace(also_about=also_about, differential=given.differential)

    def _mentions(self) -> Iterator[Result]:
        """A mention follows the code that stood for it, and goes if that was removed."""
        before = row_codes(self._given)
        decided = {each.meaning: each for each in self._codes}
        unchanged = {each.meaning for each in before}
        changed = [each for each in self._codes if each.meaning not in unchanged]
        unplaced = dict.fromkeys(changed)
        for mention in self._given.mentions or ():
            if (at := owner(before, mention)) is None:
                yield mention
            elif same := decided.get(before[at].meaning):
                found, is_vouched = self.finished(same), same.checked and mention.code
                yield mention._replace(status=found.status, reason=found.reason) if is_vouched else mention
            elif new := next((each for each in changed if each.covers(mention)), None):
                unplaced.pop(new, None)
                yield self._named(mention.text, new)._replace(start=mention.start, end=mention.end)
        for new in unplaced:
            start, end = new.evidence[0] if new.evidence else (0, 0)
            yield self._named(self._given.text[start:end], new)._replace(start=start, end=end)

    def _named(self, text: str, code: RowCode) -> Result:
        found, system = self.finished(code), self._index.system
        return Result(
            text,
            self._given.lang,
            code.code,
            found.title,
            system.label,
            found.confidence,
            found.status,
            REVIEWER,
            modifiers=code.modifiers,
            reason=found.reason,
            details=found.details,
            chapter=system.chapter(code.code),
            block=system.block(code.code),
        )
