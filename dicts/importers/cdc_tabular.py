"""The ICD-10-CM tabular list: its codes, and the names that it prints under them."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from termcoder.dicts.systems.code_list import Listed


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
