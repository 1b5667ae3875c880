"""Code terms as people give them: bare, with a cue at one end ("no fever"), or marked in their line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from termcoder import claims
from termcoder.cascade import Cascade
from termcoder.dicts import keys
from termcoder.dicts.arrays import Origin, Trait
from termcoder.limits import LONGEST_TERM, LONGEST_TEXT, problem_with
from termcoder.result import Result

CONTEXT_LETTERS = 80  # on each side of a term
_TITLE_CONFIDENCE = 0.99
_MARK = re.compile(r"</?c(?:\s[^<>]*)?>")


class Query(NamedTuple):
    term: str
    line: str  # around the term, without it
    modifiers: tuple[str, ...]


def code_terms(cascade: Cascade, texts: Sequence[str]) -> list[Result]:
    """One result for each text, with `text` unchanged."""
    trim = cascade.index.pack.cues.trim
    queries: dict[int, Query] = {}
    errors: dict[int, str] = {}
    for row, text in enumerate(texts):
        is_marked = isinstance(text, str) and "</c>" in text
        if problem := problem_with(text, LONGEST_TEXT if is_marked else LONGEST_TERM):
            errors[row] = problem
        elif is_marked or trim(text):
            try:
                queries[row] = read_query(cascade, text)
            except ValueError as error:
                errors[row] = str(error)
    if not queries and not errors:
        return cascade.code(texts)

    terms, lines = list(texts), [""] * len(texts)
    for row, query in queries.items():
        terms[row], lines[row] = query.term, query.line
    for row in errors:
        terms[row] = ""
    results = cascade.code(terms, lines if any(lines) else None)
    for row, query in queries.items():
        results[row] = results[row]._replace(text=texts[row], modifiers=query.modifiers)
    for row, problem in errors.items():
        results[row] = Result(texts[row], cascade.index.lang, error=problem)
    return results


def with_official_titles(cascade: Cascade, results: list[Result]) -> list[Result]:
    """A text that is a billable code's own title has that code, unless the user's dictionary gives it another."""
    index, system = cascade.index, cascade.index.system
    for row, result in enumerate(results):
        text = result.text
        stands = result.status == "accepted" and not result.modifiers
        if result.error or (stands and " " not in text):
            continue
        if not (code := system.titled(text)) or (stands and is_title(result)):
            continue
        if any(index.trait(number, Trait.ORIGIN) == Origin.USER for number in index.numbers_of(text)):
            continue
        title, code = system.title(code), system.at_depth(code, cascade.depth) if cascade.depth else code
        found = code, system.title(code), system.label, _TITLE_CONFIDENCE, "accepted", "exact", title, system.label
        results[row] = Result(text, index.lang, *found)  # type: ignore[arg-type]
    return results


def is_title(result: Result) -> bool:
    return result.stage == "exact" and result.text.lower().split() == (result.title or "").lower().split()


def marked_span(text: str) -> tuple[int, int] | None:
    """Of the term in "a <c>term</c> in its line"."""
    marks = [*_MARK.finditer(text)] if "</c>" in text else []
    return (marks[0].end(), marks[1].start()) if len(marks) == 2 else None


def read_query(cascade: Cascade, text: str) -> Query:
    if "</c>" in text:
        marks = list(_MARK.finditer(text))
        if len(marks) != 2 or marks[0][0] == "</c>":
            raise ValueError("a line can have one <c>term</c>; use `tag`, or an XML file, for more")
        start = marks[0].start()
        end = start + marks[1].start() - marks[0].end()
        if problem := problem_with(text[start:end], LONGEST_TERM):
            raise ValueError(problem)
        return span_queries(cascade, _MARK.sub("", text), [(start, end)])[0]
    if trimmed := _trim(cascade, text):
        return Query(trimmed[0], "", trimmed[1])
    return Query(text, "", ())


def span_queries(cascade: Cascade, text: str, spans: Sequence[tuple[int, int]]) -> list[Query]:
    queries = []
    for (start, end), modifiers in zip(spans, cascade.index.pack.cues.modifiers(text, spans), strict=True):
        trimmed = _trim(cascade, text[start:end])
        queries.append(Query(trimmed[0] if trimmed else text[start:end], line_around(text, start, end), modifiers))
    return queries


def line_around(text: str, start: int, end: int, reach: int = CONTEXT_LETTERS) -> str:
    before = text[max(0, start - reach) : start].rpartition("\n")[2]
    after = text[end : end + reach].partition("\n")[0]
    return f"{before} {after}".strip()


def code_queries(cascade: Cascade, texts: Sequence[str], queries: Sequence[Query]) -> list[Result]:
    results = cascade.code([query.term for query in queries], [query.line for query in queries])
    return [
        result._replace(text=text, modifiers=query.modifiers)
        for text, query, result in zip(texts, queries, results, strict=True)
    ]


def _trim(cascade: Cascade, term: str) -> tuple[str, tuple[str, ...]] | None:
    """The term without the cue at its edge, unless the whole is a dictionary term, as "no appetite" is."""
    index, pack = cascade.index, cascade.index.pack
    if (stated := claims.whole_term(cascade, term)) is not None:
        return term, stated
    if not (found := pack.cues.trim(term)):
        return None
    start, end, modifiers = found
    norms = pack.norms(term)
    whole = index.terms_under(keys.spelling_key(pack, term, norms))
    if not whole and pack.spaced:
        whole = index.terms_under(keys.wording_key(pack, pack.words(norms)))
    if not whole:
        # The inner of two cues may be the end of a term, as in "diabetes, complications absent, suspected".
        for cut in range(len(term) - 1, end, -1) if "negated" in modifiers else ():
            outer = pack.cues.trim(term[start:end] + term[cut:])
            if outer and outer[2] != modifiers and index.numbers_of(term[:cut]):
                return term[:cut], outer[2]
        return term[start:end], modifiers
    inner = index.numbers_of(term[start:end])
    # A dictionary that codes "pneumonia suspected" as pneumonia has not said that it is certain.
    same_code = inner and index.term(inner[0])[0].code == index.term(whole[0])[0].code
    return term, modifiers if same_code else ()
