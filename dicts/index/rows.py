"""The forms that terms take on their way into a layer: merged rows, and then a table."""

from typing import Any, NamedTuple

from termcoder.dicts.index.master import Tables
from termcoder.dicts.model import Entry
from termcoder.lang import Pack

NO_CODE = ""  # of a term that must never be coded


class Row(NamedTuple):
    """One term under one code."""

    entry: Entry
    code: str
    preference: int  # its place in a stated ranking; 0 without one
    source: int
    spelling: int
    norms: list[str]
    words: list[str]

    @property
    def wording(self) -> str:
        return "".join(self.words)

    def detail(self, name: str) -> str | None:
        return self.entry.details.get(name) if self.entry.details else None


Terms = dict[int, list[Row]]  # by spelling key


def is_decided(rows: list[Row]) -> bool:
    """Whether a term has one code, or a usual one."""
    return bool(rows[0].code) and all(row.preference or row.code == rows[0].code for row in rows)


class Meaning(NamedTuple):
    """All but the words of a term, which it shares with its synonyms."""

    source: int
    preference: int
    default: str  # the billable form of its code
    plain: str
    category: str
    flags: int
    record: tuple[Any, ...]  # the fields of `layer.Term` after its text


class Table(NamedTuple):
    """A layer without its embedding, as plain data. The columns up to `meaning_of` have a value for each term."""

    terms: list[str]
    norms: list[list[str]]
    words: list[list[str]]
    sounds: list[str | None]
    in_any_order: list[bool]
    searched: list[bool]  # false for one that can only be matched exactly
    flags: list[int]
    meaning_of: list[int]
    meanings: list[Meaning]
    codes: dict[str, Any]
    abbreviations: dict[str, str]
    doubts: dict[str, Any]
    vocabulary: dict[str, int]
    master: Tables | None


class Analyser:
    """Reads each text once: a corpus repeats a master's names, titles are terms, and a table may have them already."""

    def __init__(self, pack: Pack, ready: Table | None = None) -> None:
        self.pack = pack
        self._read = dict(zip(ready.terms, zip(ready.norms, ready.words, strict=True), strict=True)) if ready else {}
        self._sounds = dict(zip(ready.terms, ready.sounds, strict=True)) if ready and any(ready.sounds) else {}

    def __call__(self, text: str) -> tuple[list[str], list[str]]:
        """Its norms and its words."""
        if not (read := self._read.get(text)):
            norms = self.pack.norms(text)
            read = self._read[text] = norms, self.pack.words(norms)
        return read

    def words(self, text: str) -> list[str]:
        return self(text)[1]

    def sound(self, text: str) -> str | None:
        return self._sounds.get(text) or self.pack.sound(text)
