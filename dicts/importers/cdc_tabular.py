"""The ICD-10-CM tabular list: its codes, and the names that it prints under them."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from termcoder.dicts.importers.cdc_claims import Authority, Claim
from termcoder.dicts.importers.cdc_wording import term_key, unqualified, variants
from termcoder.dicts.systems.code_list import Listed

_INSTRUCTION = re.compile(
    r"\b[A-Z]\d\d(?:\.|-|\b(?<!B12))|\.\d|[:;]"
    r"|^(?:the|that|those|any|when|with|without|due to|in|of|such|this|use|if)\b"
    r"|\b(?:codes?|coded|categor(?:y|ies)|subcategor(?:y|ies)|classifiable|listed|see|chapter|character|conditions? in"
    r"|above(?! (?:the )?(?:knee|elbow))|index|specified (?:in|under)|except)\b(?! finger)",
    re.IGNORECASE,
)
_SINGLE_CODE = re.compile(r"(.+?) ?\(([A-Z]\d\w(?:\.\w+)?)\.?-?\)")
_SMALL_WORDS = frozenset(["of", "the", "and", "or", "in", "to", "by", "with", "other", "on", "from", "as"])
_LONGEST_NOTE = 14  # words; longer notes are definitions


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def listed_codes(tabular: Element) -> Iterator[Listed]:
    for section in tabular.iter("section"):
        yield from _listed(section, {})


def _listed(parent: Element, inherited: Mapping[str, str]) -> Iterator[Listed]:
    for diag in parent.iterfind("diag"):
        code = text_of(diag.find("name"))
        sevenths = {e.get("char", ""): text_of(e) for e in diag.iterfind("sevenChrDef/extension")} or inherited
        if re.fullmatch(r"S06\...[78]", code):  # a note in prose: no encounter follows a death
            sevenths = {character: meaning for character, meaning in sevenths.items() if character == "A"}
        yield Listed(code, text_of(diag.find("desc")), sevenths)
        yield from _listed(diag, sevenths)


def tabular_claims(tabular: Element) -> Iterator[Claim]:
    """Titles, inclusion terms, and the names in excludes notes. A note may cite a code that does not exist."""
    for diag in tabular.iter("diag"):
        code, title = text_of(diag.find("name")), text_of(diag.find("desc"))
        yield Claim(title, code, Authority.TITLE)
        residual = "not elsewhere classified" in title
        for name in _title_variants(code, title):
            yield Claim(name, code, Authority.TITLE)
            yield Claim(unqualified(name), code, Authority.RESIDUAL_TITLE if residual else Authority.TITLE)
        for note in _notes(diag, "inclusionTerm", "includes"):
            if _stands_alone(note, code, title):
                yield from _claims(note, code, Authority.INCLUSION)
    for element in tabular.iter():
        for note in _notes(element, "excludes1", "excludes2"):
            if match := _SINGLE_CODE.fullmatch(note):
                yield from _claims(match[1], match[2], Authority.EXCLUSION)


def _title_variants(code: str, title: str) -> list[str]:
    """A code for one side, intent or vehicle repeats its parent's optional words, so it gets only the bare name."""
    repeats = code[0] in "VWXY" or re.search(r"\b(right|left|bilateral)\b", title) or len(code) >= len("T39.1X1")
    return variants(title)[: 1 if repeats else None]


def _notes(element: Element, *tags: str) -> Iterator[str]:
    for block in element:
        if block.tag in tags:
            for note in map(text_of, block.iterfind("note")):
                if note.endswith(":"):  # the notes after it only finish its sentence
                    break
                yield note


def _stands_alone(note: str, code: str, title: str) -> bool:
    """Under external causes and poisonings, a note that shares no word with the title is a thing: "forklift"."""
    if code[0] not in "VWXY" and not "T36" <= code < "T66":
        return True
    shared = set(term_key(note).split()) & set(term_key(title).split()) - _SMALL_WORDS
    return bool(shared) and len(unqualified(note).split()) > 2 or "poisoning" in note.lower()


def _claims(note: str, code: str, authority: Authority) -> Iterator[Claim]:
    for name in map(unqualified, variants(note)):
        words = name.split()
        if 0 < len(words) <= _LONGEST_NOTE and words[-1] not in _SMALL_WORDS and not _INSTRUCTION.search(name):
            yield Claim(name, code, authority)
