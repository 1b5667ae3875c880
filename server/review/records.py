"""One row or note for the page: each code with its evidence and its reasons, and what comes back when it is edited."""

from collections.abc import Sequence
from typing import Any

from termcoder import claims
from termcoder.base.errors import TermcoderError
from termcoder.cascade import REVIEWER
from termcoder.claims.claim import UNEXPRESSED, Claim
from termcoder.coder import Coder
from termcoder.dicts.model import Modifier
from termcoder.limits import LONGEST_TERM, problem_with, problem_with_span
from termcoder.records.condition import STATED
from termcoder.records.reporting import MISSING
from termcoder.result import Result
from termcoder.server.workspace import Workspace
from termcoder.tables.decided.amending import Amendment
from termcoder.tables.decided.codes import RowCode, RowDecision, row_codes
from termcoder.terms import read_query

MODIFIERS = ("negated", "possible", "historical", "hypothetical", "family")


def record_fields(coder: Coder, given: Result, decision: RowDecision | None) -> dict[str, Any]:
    """`given` is the engine's result."""
    decided = decision if decision and decision.lang == given.lang else None
    codes = decided.codes if decided else tuple(row_codes(given))
    amendment = Amendment(coder, given, RowDecision(given.lang, codes))
    return {
        "text": given.text,
        "lang": given.lang,
        "error": given.error,
        "reason": None if codes or decided else given.reason,
        "decided": decided is not None,
        "codes": [_code_fields(coder, given, amendment, code) for code in codes],
    }


def checked_decision(workspace: Workspace, given: Result, codes: Sequence[RowCode] | None) -> RowDecision | None:
    """Nothing but codes and offsets gets through, since it goes to disk."""
    if codes is None:
        return None
    engines = {each.code for each in row_codes(given)}
    catalogue = claims.catalogue(workspace.coder(given.lang).cascade(given.lang))
    checked = []
    for each in codes:
        if not set(each.modifiers) <= set(MODIFIERS):
            raise TermcoderError(f"a modifier is one of {', '.join(MODIFIERS)}")
        for start, end in each.evidence:
            if not 0 <= start <= end <= len(given.text):
                raise TermcoderError(problem_with_span(given.text, (start, end)))
        if catalogue and each.claim:
            catalogue.claim(each.claim[0], each.claim[1:])
        code = each.code if each.code in engines else workspace.checked_code(given.lang, each.code)
        checked.append(each._replace(code=code, claim=each.claim if catalogue else ()))
    return RowDecision(given.lang, tuple(checked))


def claim_fields(coder: Coder, lang: str, claim: Claim) -> dict[str, Any]:
    modifiers = [modifier_fields(coder, lang, each) for each in claim.modifiers]
    return {"code": claim.name.claims_code, "name": claim.name.text, "modifiers": modifiers}


def modifier_fields(coder: Coder, lang: str, modifier: Modifier) -> dict[str, Any]:
    cascade = coder.cascade(lang)
    says = cascade.parser.cues_of(modifier) if isinstance(cascade, claims.ClaimsCascade) else ()
    return {"code": modifier.code, "text": modifier.text, "after": modifier.after, "says": says}


def _code_fields(coder: Coder, given: Result, amendment: Amendment, code: RowCode) -> dict[str, Any]:
    finished, claim = amendment.finished(code), amendment.claim(code)
    details = finished.details or {}
    words, mention = _named_by(coder, given, code, finished.rule)
    is_engines_main = code.main and code.code == given.code
    source = given if is_engines_main else mention
    doubts = [(finished.reason, finished.status, finished.confidence)] if code.reported or not is_engines_main else []
    if is_engines_main and not code.checked:
        doubts.append((given.reason, given.status, given.confidence))
    chances = [chance for _, _, chance in doubts if chance is not None]
    return code._asdict() | {
        "title": finished.title,
        "status": "review" if any(status != "accepted" for _, status, _ in doubts) else "accepted",
        "confidence": min(chances, default=None),
        "reasons": list(dict.fromkeys(reason for reason, _, _ in doubts if reason)),
        "rule": finished.rule if code.reported else None,
        "missing": details[MISSING].split("|") if MISSING in details else [],
        "unexpressed": details[UNEXPRESSED].split("|") if UNEXPRESSED in details else [],
        "claim": claim and claim_fields(coder, given.lang, claim),
        "words": words,
        "why": _why(source) if source and source.code == code.code else None,
        "candidates": _candidates(code, [source, mention]),
    }


def _named_by(coder: Coder, given: Result, code: RowCode, rule: str) -> tuple[str, Result | None]:
    """The words that could be taught this code, and their mention. None do for a guess or for what a rule added."""
    covered = [each for each in given.mentions or () if code.covers(each)]
    if same := next((each for each in covered if each.code == code.code), None):
        is_combined = rule in coder.index(given.lang).system.rules.combination_names
        return "" if is_combined else same.text, same
    is_guess = code.main and given.differential is not None and not code.reported
    if is_guess or rule not in (STATED, REVIEWER) or not code.evidence:
        return "", None
    if rule == REVIEWER and covered:
        return covered[0].text, covered[0]
    words = given.text[slice(*code.evidence[0])]
    if problem_with(words, LONGEST_TERM) or "</c>" in words:
        return "", None
    return read_query(coder.cascade(given.lang), words).term, covered[0] if covered else None


def _why(result: Result) -> dict[str, Any]:
    fields = {name: getattr(result, name) for name in ("stage", "matched", "source", "assumed")}
    return fields | {"also_about": [each._asdict() for each in result.also_about or ()]}


def _candidates(code: RowCode, sources: list[Result | None]) -> list[dict[str, Any]]:
    """Those of the first source, and whatever the engine itself chose if the reviewer has replaced it."""
    found: dict[str, dict[str, Any]] = {}
    for source in filter(None, sources):
        for other, title, confidence in [(source.code, source.title, source.confidence), *source.candidates]:
            if other and other != code.code:
                found.setdefault(other, {"code": other, "title": title, "confidence": confidence})
    return list(found.values())
