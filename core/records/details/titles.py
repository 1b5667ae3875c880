"""The claims of a code system's titles, a category at a time."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache

from termcoder.base.ready_made import ReadyMade
from termcoder.dicts.sources import BUILTIN, pack_files
from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.records.details.claims import Claims, TitleReader

_REMEMBERED = 1 << 12
_WORDING_FILES = (".tsv", "features.yaml")


class Titles:
    def __init__(self, pack: Pack, system: CodeSystem, concepts: Concepts, structure: Structure) -> None:
        self._system, self._structure = system, structure
        self._reader = reader = TitleReader(concepts, structure)
        wording = structure.data.get("titles", {})
        self.slight = reader.empty | concepts.listed(wording.get("slight", ""))
        self._missing_sign = wording.get("missing_sign", "")
        files = pack_files(pack, _WORDING_FILES)
        settings = [str(structure.data.get(key)) for key in ("titles", "implies")]
        self.ready_made = ReadyMade(BUILTIN / pack.lang / "records" / f"{system.name}.tsv.gz", [*files, *settings])
        self.of = lru_cache(maxsize=_REMEMBERED)(self._claims_of)
        self.extensions = lru_cache(maxsize=_REMEMBERED)(self._list_extensions)
        self._lines = lru_cache(maxsize=_REMEMBERED)(self._find_lines)
        self._of_meaning = lru_cache(maxsize=_REMEMBERED)(lambda meaning: reader.read("", meaning)[1:])

    def stems_with(self, category: str, concepts: Iterable[str], allowed: Set[str] | None = None) -> list[Claims]:
        """A category's codes that say one of the concepts, and need none but the `allowed` ones."""
        marked = [f"|{concept}|" for concept in concepts]
        lines = self._lines(category).items() if marked else ()
        found = {code: line for each in marked for code, line in lines if each in line}
        if allowed is not None:
            found = {code: line for code, line in found.items() if not any(map(allowed.isdisjoint, _needed(line)))}
        return [*map(self.of, sorted(found))]

    def missing(self, title: str) -> tuple[str, ...]:
        """The details that a title calls unspecified."""
        if self._missing_sign not in title:
            return ()
        found = self._structure.pattern("titles", "missing").finditer(title)
        return tuple([each[each.lastindex or 0].lower() for each in found])

    def read_lines(self, category: str) -> dict[str, str]:
        """The claims of each code that lacks at most an extension, as a line that can be searched."""
        return {code: _line(self._read(code)) for code in self._stems_under(category)}

    def _find_lines(self, category: str) -> dict[str, str]:
        return (self._system.is_built_in(category) and self.ready_made.get(category)) or self.read_lines(category)

    def _claims_of(self, code: str) -> Claims:
        line = self._lines(self._system.category(code)).get(code)
        return _parsed(code, line) if line else self._read(code)

    def _read(self, code: str) -> Claims:
        return self._reader.read(code, self._system.title(code) or "")

    def _stems_under(self, code: str) -> Iterator[str]:
        children = self._system.children(code)
        if not children or self._system.stem(children[0]) == code:
            yield code
        else:
            for child in children:
                yield from self._stems_under(child)

    def _list_extensions(self, stem: str) -> tuple[Claims, ...]:
        title = self._system.title
        shared = len(title(stem) or "")
        return tuple(
            Claims(code, *self._of_meaning((title(code) or "")[shared:])) for code in self._system.children(stem)
        )


def _line(claims: Claims) -> str:
    """How many are assumed, the optional concepts, the rest that are not needed, and each needed group."""
    sets = claims.optional, claims.said.difference(claims.optional, *claims.needed), *claims.needed
    return f"{claims.assumed}|{'|;|'.join('|'.join(sorted(each)) for each in sets)}|"


def _needed(line: str) -> Iterator[frozenset[str]]:
    """From the last, where titles differ most."""
    return map(_concepts_in, line[:-1].split("|;|")[:1:-1])


def _parsed(code: str, line: str) -> Claims:
    assumed, _, sets = line[:-1].partition("|")
    optional, rest, *needed = map(_concepts_in, sets.split("|;|"))
    return tuple.__new__(Claims, (code, tuple(needed), optional.union(rest, *needed), optional, int(assumed)))


@lru_cache(maxsize=_REMEMBERED)
def _concepts_in(listed: str) -> frozenset[str]:
    """Shared, as a category's titles have most of their words in common."""
    return frozenset(listed.split("|") if listed else ())
