"""Put a record into its result: the `codes`, each with its confidence and reasons."""

from functools import cache
from typing import Any

from termcoder.calibration import UNSURE
from termcoder.dicts.index.active import Index
from termcoder.dicts.model import ADDITIONAL_CODES
from termcoder.records.condition import SAYS_MORE, Condition, Record
from termcoder.records.confidence import chance_of, clues_of, fitted_weights
from termcoder.records.details.titles import Titles
from termcoder.records.naming import Namer
from termcoder.records.reading.context import Context
from termcoder.records.reading.phrases import EXACT_STAGES
from termcoder.records.rules.patient import PatientRules
from termcoder.records.rules.release import ReleaseRules
from termcoder.result import ReportedCode, Result, Status

LACKS_SIDE = "the text does not say which side"
LACKS_TRIMESTER = "the text does not give the trimester"
ONLY_A_CASE = "the text describes a case, and gives no diagnosis"
ONLY_A_CAUSE = "an external cause needs the code of what it caused"
MISSING = "missing"  # in a code's details: what the text would have to say for a better code
CODE_ACCEPTED_FROM = 0.88
_LACKING = {"side": LACKS_SIDE, "trimester": LACKS_TRIMESTER}


class Reporter:
    def __init__(self, index: Index, titles: Titles, patient: PatientRules, release: ReleaseRules) -> None:
        self._index, self._system, self._titles, self._patient = index, index.system, titles, patient
        self._namer, self._release = Namer(index), release
        self._missing = cache(self._list_missing)

    def report(self, result: Result, record: Record) -> Result:
        codes: dict[str, ReportedCode] = {}
        for condition in record.reported:
            codes.setdefault(condition.code, self._reported(condition, record, result.differential is not None))
        if result.details and result.mentions is None and result.stage in EXACT_STAGES and result.code in codes:
            # A primary is reported beside "prostate cancer, bone metastasis", but that is the name that was written.
            whole = {name: value for name, value in result.details.items() if name != ADDITIONAL_CODES}
            codes[result.code] = codes[result.code]._replace(
                details={**(codes[result.code].details or {}), **whole} or None
            )
        result = self._namer.agreed(result, record)
        mentions = result.mentions and tuple([self._placed(each, record.context) for each in result.mentions])
        return self._placed(result, record.context, codes=tuple(codes.values()), mentions=mentions)

    def objection(self, condition: Condition, record: Record) -> str | None:
        """Why a code cannot be accepted, however likely it is."""
        if conflict := self._release.objection(condition.code) or self._patient.conflict(
            condition.code, record.context
        ):
            return conflict
        if condition.is_settled:
            return None
        if self._system.setting(condition.code) == "external" and all(
            self._system.setting(each.code) == "external" for each in record.reported
        ):
            return ONLY_A_CAUSE
        return condition.doubt or next(map(_LACKING.get, self._system.lacking(condition.code)), None)

    def _reported(self, condition: Condition, record: Record, is_case: bool) -> ReportedCode:
        code, result = condition.code, condition.option.result
        is_chosen = condition.is_settled and result and code == result.code
        chance = None if is_chosen else chance_of(clues_of(condition, self._system, record.is_note), fitted_weights())
        reason = self.objection(condition, record) or (ONLY_A_CASE if is_case else None)
        if not reason and chance is not None and chance < CODE_ACCEPTED_FROM:
            reason = SAYS_MORE if condition.unexplained >= 1 else UNSURE
        details = dict(result.details or {}) if result and code == result.code else {}
        details.pop(ADDITIONAL_CODES, None)
        if not is_chosen and (missing := self._missing(code)):
            details[MISSING] = missing
        title = result.title if result and code == result.code else self._index.title(code)
        evidence = tuple(sorted(set(condition.evidence)))
        status: Status = "review" if reason else "accepted"
        return ReportedCode(
            code, title, chance, status, reason, condition.modifiers, evidence, condition.rule, details or None
        )

    def _list_missing(self, code: str) -> str:
        missing = [
            *self._system.lacking(code),
            *self._system.rules.asks.all(code),
            *self._titles.missing(self._system.title(code) or ""),
        ]
        return "|".join(dict.fromkeys(missing))

    def _placed(self, result: Result, context: Context, **fields: Any) -> Result:
        """With its chapter and block, and the further fields. A code that cannot be the patient's is not accepted."""
        if code := result.code:
            fields["chapter"], fields["block"] = self._system.chapter(code), self._system.block(code)
            conflict = "family" not in result.modifiers and self._patient.conflict(code, context)
            if conflict := self._release.objection(code) or conflict:
                fields["status"], fields["reason"] = "review", conflict
        return result._replace(**fields)
