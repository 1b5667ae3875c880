"""Keep a result's main code and its mentions from contradicting their clauses."""

from collections.abc import Mapping

from termcoder.calibration import UNSURE
from termcoder.cascade import ACCEPTED_FROM
from termcoder.dicts.index.active import Index
from termcoder.dicts.model import ADDITIONAL_CODES
from termcoder.dicts.systems import CodeSystem
from termcoder.matchers.reliability import DIGITS
from termcoder.records.condition import NEAR, SAYS_MORE, STATED, Condition, Record
from termcoder.records.details.choosing import is_exact
from termcoder.records.reading.outline import DECIDING
from termcoder.records.reading.phrases import AND, LIST
from termcoder.records.rules.patient import BMI, WEEKS
from termcoder.result import Candidate, Result

OTHER_READING = "the whole text points to another code than its parts do"
_LEAST = 1e-9
_LIKELY = 0.5  # a main code with this confidence stands, though a part of the line points elsewhere
_GUESSING_STAGES = ("hallmarks", "presentation", "associations")


class Namer:
    def __init__(self, index: Index) -> None:
        self._index, self._system = index, index.system

    def agreed(self, result: Result, record: Record) -> Result:
        return self._of_term(result, record) if result.mentions is None else self._of_text(result, record)

    def _of_term(self, result: Result, record: Record) -> Result:
        """Where the parts of a line say otherwise than its main code, the first of them gives that code."""
        named, category = record.named, self._system.category
        if result.confidence is None:
            return result
        if not named:  # a measure, such as "BMI 42", has a code by rule alone
            measures = [each for each in record.reported if each.rule in (BMI, WEEKS)]
            return self._led_by(measures[0], result, record) if measures and result.status != "accepted" else result
        if len(named) == 1 and named[0].code == result.code and not record.combined:
            return result
        is_list = len(named) > 1 and all(each.link in (LIST, AND) for each in named[1:])
        if is_list and result.mentions is None and result.status != "accepted" and is_exact(named[0].option):
            return self._led_by(named[0], result, record)  # a list has no one code, so its first stands for it
        if same := next((each for each in named if category(each.code) == category(result.code or "")), None):
            is_vaguer = same.unexplained and same.option.result is not result and len(named) == 1
            return result if is_vaguer else self._recoded(result, self._combined(same, record))
        first = next((each for each in named if "negated" not in each.modifiers), named[0])
        is_all_named = all(is_exact(each.option) and not each.unexplained for each in named)
        is_reported = any(category(each.code) == category(result.code or "") for each in record.reported)
        if len(named) > 1 and is_all_named and not is_reported and result.status != "accepted":
            return self._led_by(first, result, record)._replace(status="review", reason=OTHER_READING)
        stands = result.code and (first.unexplained or len(named) > 1 or result.confidence >= _LIKELY)
        if stands:
            return result
        led = self._led_by(first, result, record)
        is_disputed = result.code and result.mentions is None and led.status == "accepted"
        return led._replace(status="review", reason=OTHER_READING) if is_disputed else led

    def _led_by(self, first: Condition, result: Result, record: Record) -> Result:
        found, confidence = first.option.result, round(first.option.confidence, DIGITS)
        reason = first.doubt or (UNSURE if confidence < ACCEPTED_FROM else SAYS_MORE if first.unexplained else None)
        if result.code and result.mentions is None:  # what the whole text was nearest to is still a choice
            rival = Candidate(result.code, result.title, result.confidence or 0)
            result = result._replace(candidates=(rival, *result.candidates)[: len(result.candidates)])
        led = self._recoded(result._replace(code=None), self._combined(first, record))
        scale = min(1, (1 - confidence) / max(sum(each.confidence for each in led.candidates), _LEAST))
        return led._replace(
            candidates=tuple(
                each._replace(confidence=round(each.confidence * scale, DIGITS)) for each in led.candidates
            ),
            system=self._system.label,
            confidence=confidence,
            status="review" if reason else "accepted",
            stage=found.stage if found else first.option.source,
            matched=found.matched if found else first.words,
            source=found.source if found else self._system.label,
            modifiers=first.modifiers,
            reason=reason,
            details=found.details if found and found.code == first.code else None,
        )

    def _of_text(self, result: Result, record: Record) -> Result:
        with_mentions = (
            each for each in reversed(record.named) if each.mention and _speaks_for_its_mention(each, self._system)
        )
        codes = {id(each.mention): self._combined(each, record) for each in with_mentions}
        mentions = result.mentions or ()
        main = next((each for each in mentions if (each.code, each.modifiers) == (result.code, result.modifiers)), None)
        listed = next((each for each in record.reported if each.statement.section in DECIDING), None)
        if listed and record.is_note and not result.differential:  # a note is about its first-listed problem
            named = next((each for each in record.named if each.option is listed.option), listed)
            result = self._led_by(listed if listed.rule == STATED else named, result, record)
        elif result.stage not in _GUESSING_STAGES and id(main) in codes:
            result = self._recoded(result, codes[id(main)])
        elif (
            record.is_line
            and result.stage not in _GUESSING_STAGES
            and (mentions or record.named[0].option.source != NEAR)
        ):
            result = self._of_term(result, record)
        recoded = (self._recoded(each, codes.get(id(each))) for each in mentions)
        return result._replace(mentions=tuple(recoded))

    def _combined(self, named: Condition, record: Record) -> str:
        """Diabetes that its own statement gives a complication is not "without complications"."""
        category = self._system.category
        for each in record.combined:
            if (
                each.statement is named.statement
                and each.option is named.option
                and category(each.code) == category(named.code)
            ):
                return each.code
        return named.code

    def _recoded(self, result: Result, code: str | None) -> Result:
        if not code or code == result.code or result.confidence is None:
            return result
        return result._replace(
            code=code,
            title=self._index.title(code),
            assumed=tuple(
                each
                for each in self._system.specify(code, frozenset(), frozenset())[1]
                if each not in self._system.guesses
            ),
            candidates=tuple(each for each in result.candidates if each.code != code),
            details=_kept(result.details),
        )


def _speaks_for_its_mention(condition: Condition, system: CodeSystem) -> bool:
    """A whole phrase may owe its code to other words than the mention's, as "history of" or a dose."""
    result, mention = condition.option.result, condition.mention
    if result is None or result is mention:
        return True
    own, other = (
        (system.block(code) or system.category(code)) for code in (condition.code, (mention and mention.code) or "")
    )
    return is_exact(condition.option) and own == other


def _kept(details: Mapping[str, str] | None) -> Mapping[str, str] | None:
    """A term's other details are those of its own code."""
    return {ADDITIONAL_CODES: details[ADDITIONAL_CODES]} if details and ADDITIONAL_CODES in details else None
