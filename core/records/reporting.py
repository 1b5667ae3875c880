"""Put a record into its result: the `codes`, each with its confidence and reasons."""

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
from termcoder.result import ReportedCode, Result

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
        self._weights, self._asks = fitted_weights(), index.system.rules.asks

    def report(self, result: Result, record: Record) -> Result:
        codes: dict[str, ReportedCode] = {}
        for condition in record.reported:
            if condition.code not in codes:
                codes[condition.code] = self._reported(condition, record, result.differential is not None)
        if result.details and result.mentions is None and result.stage in EXACT_STAGES and result.code in codes:
            # A primary is reported beside "prostate cancer, bone metastasis", but that is the name that was written.
            whole = {name: value for name, value in result.details.items() if name != ADDITIONAL_CODES}
            codes[result.code] = codes[result.code]._replace(
                details={**(codes[result.code].details or {}), **whole} or None
            )
        result = self._namer.agreed(result, record)
        mentions = result.mentions and tuple([self._placed(each, record.context) for each in result.mentions])
        return self._placed(result, record.context, tuple(codes.values()), mentions)

    def objection(self, condition: Condition, record: Record) -> str | None:
        """Why a code cannot be accepted, however likely it is."""
        code, setting = condition.code, self._system.setting
        if conflict := self._release.objection(code) or self._patient.conflict(code, record.context):
            return conflict
        if condition.is_settled:
            return None
        if setting(code) == "external" and all(setting(each.code) == "external" for each in record.reported):
            return ONLY_A_CAUSE
        return condition.doubt or (_LACKING.get(lacking[0]) if (lacking := self._system.lacking(code)) else None)

    def _reported(self, condition: Condition, record: Record, is_case: bool) -> ReportedCode:
        code, result = condition.code, condition.option.result
        own = result if result and code == result.code else None
        title = own.title if own else self._index.title(code)
        details = (
            {name: text for name, text in own.details.items() if name != ADDITIONAL_CODES}
            if own and own.details
            else {}
        )
        reason = self.objection(condition, record) or (ONLY_A_CASE if is_case else None)
        if own and own.confidence is None:  # a person chose it
            chance = None
        else:
            chance = chance_of(clues_of(condition, self._system, record.is_note), self._weights)
            if not reason and chance < CODE_ACCEPTED_FROM:
                reason = SAYS_MORE if condition.unexplained >= 1 else UNSURE
            if missing := self._system.lacking(code) + self._asks.all(code) + self._titles.missing(title or ""):
                details[MISSING] = "|".join(dict.fromkeys(missing))
        evidence = tuple(sorted(set(condition.evidence)) if condition.evidence[1:] else condition.evidence)
        status = "review" if reason else "accepted"
        fields = code, title, chance, status, reason, condition.modifiers, evidence, condition.rule, details or None
        return tuple.__new__(ReportedCode, fields)

    def _placed(
        self,
        result: Result,
        context: Context,
        codes: tuple[ReportedCode, ...] | None = None,
        mentions: tuple[Result, ...] | None = None,
    ) -> Result:
        """With its chapter and block. A code that cannot be the patient's is not accepted."""
        if not (code := result.code):
            return result._replace(codes=codes, mentions=mentions)
        conflict = None if "family" in result.modifiers else self._patient.conflict(code, context)
        if conflict := self._release.objection(code) or conflict:
            result = result._replace(status="review", reason=conflict)
        chapter, block = self._system.chapter(code), self._system.block(code)
        return result._replace(codes=codes, mentions=mentions, chapter=chapter, block=block)
