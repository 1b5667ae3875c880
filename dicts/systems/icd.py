"""What the ICD-10 family shares, and its two members that have no built-in code list."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

from termcoder.dicts.systems.base import CodeSystem, Group

_SETTINGS = {"O": "pregnancy", "P": "newborn", "Q": "congenital"} | dict.fromkeys("VWXY", "external")
# A code or its beginning. Anything else stays as it was typed, so that a message can quote it.
_CODE_LIKE = re.compile(r"([A-Z0-9]([0-9][A-Z0-9-]*|A([0-9][A-Z0-9]*)?)?)?")
_KINDS = {"R": "symptom", "Z": "status", "S": "injury", "T": "injury", "C": "neoplasm"}


def compact(code: str) -> str:
    """A code as typed, less its dot, spaces, dagger or asterisk, and the padding of "I10_" or "J45.-"."""
    return re.sub(r"[\s.†*]", "", unicodedata.normalize("NFKC", code)).rstrip("_-").upper()


def dotted(characters: str) -> str:
    return f"{characters[:3]}.{characters[3:]}".rstrip(".")


class Icd(CodeSystem):
    """Diagnosis codes: a three-character category in a lettered chapter, a dot, and further characters."""

    has_hierarchy = True
    groups_file: Path | None = None  # lines of `chapter` or `block`, a range of categories and a title, with tabs

    def normalise(self, code: str) -> str:
        return dotted(characters) if _CODE_LIKE.fullmatch(characters := compact(code)) else code.strip()

    def category(self, code: str) -> str:
        return code[:3]

    def chapter(self, code: str) -> Group | None:
        return self._group_of("chapter", code[:3])

    def block(self, code: str) -> Group | None:
        return self._group_of("block", code[:3])

    def at_depth(self, code: str, n: int) -> str:
        return code[:n] if n <= 3 else code[: n + 1].rstrip(".")

    def setting(self, code: str) -> str | None:
        return _SETTINGS.get(code[:1])

    def kind(self, code: str) -> str | None:
        return "neoplasm" if "D00" <= code < "D50" else _KINDS.get(code[:1])

    @cached_property
    def _group_of(self) -> Callable[[str, str], Group | None]:
        return lru_cache(maxsize=1 << 13)(self._group)

    def _group(self, level: str, category: str) -> Group | None:
        # C4A, M1A and Z3A sort after the ranges of their blocks, which hold C44, M14 and Z34.
        places = [category, category[:2] + "4"] if category[-1:].isalpha() else [category]
        for place in places:
            for group in self._groups.get((level, place[:1]), ()):
                if group.range[:3] <= place <= group.range[-3:]:
                    return group
        return None

    @cached_property
    def _groups(self) -> dict[tuple[str, str], list[Group]]:
        """By level and first letter."""
        groups: dict[tuple[str, str], list[Group]] = {}
        for line in self.groups_file.read_text("utf-8").splitlines() if self.groups_file else ():
            if not line.startswith("#"):
                level, span, title = line.split("\t")
                for letter in range(ord(span[0]), ord(span[-3]) + 1):
                    groups.setdefault((level, chr(letter)), []).append(Group(span, title))
        return groups


class Icd10(Icd):
    """WHO's ICD-10 as Japan uses it, with a fifth character: S27.51, Q43.3b, or T08-1 where there is no fourth."""

    label = "ICD-10 (2013)"
    uri = "http://hl7.org/fhir/sid/icd-10"
    groups_file = Path(__file__).with_name("icd10_groups.tsv")
    rules_file = Path(__file__).with_name("icd10_guidelines.yaml")

    def normalise(self, code: str) -> str:
        if not _CODE_LIKE.fullmatch(characters := compact(code)):
            return code.strip()
        return characters if characters[3:4] == "-" else dotted(characters[:4] + characters[4:].lower())

    def problem(self, code: str) -> str | None:
        if not re.fullmatch(r"[A-Z][0-9]{2}(\.[0-9][0-9a-z]?|-[0-9])?", code):
            hint = f"it looks like ICD-10-CM; try {code[:5]}"
            if not re.fullmatch(r"[A-Z][0-9]{2}\.[0-9]\w{2,3}", code):
                hint = "its codes look like I10 or J45.9"
            return f"{code!r} is not a code of {self.label}: {hint}"
        return None if code in self._children else super().problem(code)

    def parent(self, code: str) -> str | None:
        return code[:-1].rstrip(".-") if len(code) > 3 else None

    def children(self, code: str) -> tuple[str, ...]:
        return tuple(sorted(self._children.get(code, ())))

    def at_depth(self, code: str, n: int) -> str:
        return code[:3] if n == 4 and code[3:4] == "-" else super().at_depth(code, n)

    def is_unspecified(self, code: str) -> bool:
        return code[3:5] == ".9"

    def is_other(self, code: str) -> bool:
        return code[3:5] == ".8"

    def successors(self, code: str) -> list[str]:
        """What a code of the 2003 edition became, the usual one first. Empty if its meaning did not change."""
        return self._successors.get(code, [])

    @cached_property
    def _successors(self) -> dict[str, list[str]]:
        lines = Path(__file__).with_name("icd10_2003.tsv").read_text("utf-8").splitlines()
        return {old: new for old, *new in (line.split() for line in lines if not line.startswith("#"))}

    @cached_property
    def _children(self) -> dict[str, set[str]]:
        children: dict[str, set[str]] = {}
        for code in self._codes:
            while parent := self.parent(code):
                children.setdefault(parent, set()).add(code)
                code = parent
        return children


class Icd10Pcs(CodeSystem):
    """Procedure codes: seven characters, of which the first three name a table."""

    label = "ICD-10-PCS"
    uri = "http://www.cms.gov/Medicare/Coding/ICD10"
    has_hierarchy = True

    def normalise(self, code: str) -> str:
        return compact(code)

    def problem(self, code: str) -> str | None:
        if not re.fullmatch(r"[0-9A-HJ-NP-Z]{7}", code):
            return f"{code!r} is not a code of {self.label}: its codes are seven digits or letters, never I or O"
        return super().problem(code)

    def category(self, code: str) -> str:
        return code[:3]

    def at_depth(self, code: str, n: int) -> str:
        return code[:n]
