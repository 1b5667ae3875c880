"""Fit codes to the patient: both sides, sex, age, pregnancy and body mass index."""

from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack
from termcoder.lang.structure import Structure
from termcoder.records.condition import WORDED, Condition, Option
from termcoder.records.reading.context import Context, Span
from termcoder.records.reading.outline import Statement

OTHER_SEX = "the code conflicts with the patient's sex"
OTHER_AGE = "the code conflicts with the patient's age"
BOTH_SIDES, PREGNANCY, WEEKS, BMI = (
    "both sides",
    "pregnancy",
    "weeks of gestation",
    "body mass index",
)
_MEASURED_CONFIDENCE = 0.95
_SIDES = ("side:left", "side:right")


class PatientRules:
    def __init__(self, pack: Pack, system: CodeSystem, structure: Structure) -> None:
        self._features, self._system, self._rules = pack.features, system, system.rules
        self._pack, self._structure = pack, structure
        self._sides = pack.features.mask(["side"])

    def fit(self, condition: Condition, context: Context) -> tuple[str, ...]:
        """Give a condition the code for its side, sex, age and trimester. Return each side's, if it takes two."""
        if context.age is not None:
            for ages in self._rules.ages.all(condition.code):
                if ages.otherwise and not ages.least <= context.age < ages.below:
                    condition.code = ages.otherwise
        if context.sex and (result := condition.option.result) and self.conflict(condition.code, context) == OTHER_SEX:
            # Some names, such as hypogonadism, have a code for each sex.
            fitting = (each.code for each in result.candidates if self._rules.sexes.first(each.code) == context.sex)
            condition.code = next(fitting, condition.code) if result.status == "review" else condition.code
        facets = self._facets(condition, context)
        if not facets or condition.is_settled or not self._system.may_vary(condition.code, facets):
            return ()
        if "side:bilateral" in facets or facets.issuperset(_SIDES):
            rest = frozenset(facet for facet in facets if not facet.startswith("side:"))
            left, right, both = (self._specify(condition.code, rest | {side}) for side in (*_SIDES, "side:bilateral"))
            if left != right and "side:bilateral" not in self._sides_of(both):
                return right, left
        condition.code = self._specify(condition.code, facets)
        return ()

    def would_change(self, condition: Condition, context: Context) -> bool:
        fitted = condition.copy()
        return bool(self.fit(fitted, context)) or fitted.code != condition.code

    def by_side(self, condition: Condition, context: Context) -> list[Condition]:
        sides = self.fit(condition, context)
        return [condition.derived(code, BOTH_SIDES) for code in sides] if sides else [condition]

    def conflict(self, code: str, context: Context) -> str | None:
        if context.sex and self._rules.sexes.first(code) not in (None, context.sex):
            return OTHER_SEX
        age = context.age
        return (
            OTHER_AGE
            if age is not None and any(not a.least <= age < a.below for a in self._rules.ages.all(code))
            else None
        )

    def complete(
        self, text: str, conditions: list[Condition], statements: list[Statement], context: Context
    ) -> list[Condition]:
        """With the codes that the patient's state calls for. `statements` are those that are reported."""
        rules, completed = self._rules, []
        said = [text[each.start : each.end] for each in statements]
        is_pregnant = any(each.code in rules.pregnant for each in conditions) or context.is_surely_pregnant
        is_pregnant = is_pregnant or any(self._says_pregnant(sentence) for sentence in said)
        for condition in conditions:
            obstetric = rules.pregnancy.first(condition.code) if is_pregnant and not condition.is_settled else None
            if obstetric:
                completed.append(condition.derived(obstetric[0], PREGNANCY))
            if not (obstetric and obstetric[1]):
                completed.append(condition)
        if is_pregnant and context.weeks and not any(each.code in rules.no_weeks for each in conditions):
            completed += _measured(rules.weeks_code(context.weeks[0]), WEEKS, context.weeks[1], statements)
        if context.bmi and any(each.start <= context.bmi[1][0] < each.end for each in statements):
            completed += _measured(rules.bmi_code(context.bmi[0], context.age), BMI, context.bmi[1], statements)
        return completed

    def _says_pregnant(self, sentence: str) -> bool:
        return self._structure.says("pregnant", sentence) and not self._structure.says("not_pregnant", sentence)

    def _facets(self, condition: Condition, context: Context) -> frozenset[str]:
        facets = self._features.facets(self._features.stated(condition.stated) & self._sides)
        if context.sex:
            facets |= {f"sex:{context.sex}"}
        if trimester := context.trimester or (context.weeks and self._rules.trimester(context.weeks[0])):
            facets |= {f"trimester:{trimester}"}
        return facets

    def _sides_of(self, code: str) -> frozenset[str]:
        words = self._pack.words(self._pack.norms(self._system.title(code) or ""))
        return self._features.facets(self._features.stated(words) & self._sides)

    def _specify(self, code: str, facets: frozenset[str]) -> str:
        return self._system.specify(code, facets, frozenset())[0]


def _measured(code: str | None, rule: str, span: Span, statements: list[Statement]) -> list[Condition]:
    if not (code and statements):
        return []
    return [Condition(Option(code, WORDED, _MEASURED_CONFIDENCE, frozenset()), code, statements[0], [span], rule=rule)]
