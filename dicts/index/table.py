"""Work out all that a layer says of its terms without an embedding. This is the slow half of compiling."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from termcoder.base.progress import track
from termcoder.dicts import keys
from termcoder.dicts.arrays import Flag, Origin
from termcoder.dicts.index.master import ABOLISHED, NEEDS_MODIFIER, STANDARD_NAME
from termcoder.dicts.index.merge import Merged
from termcoder.dicts.index.rows import Meaning, Row, Table
from termcoder.dicts.index.vetting import LEVEL
from termcoder.dicts.model import CodeInfo
from termcoder.dicts.sources import Source
from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack

_FOR_COMPILING = (LEVEL, NEEDS_MODIFIER, ABOLISHED)  # details that no result shows
_FLAG_OF = {flag.name.lower(): flag.value for flag in Flag}
_TITLED, _IS_TITLE, _ACRONYM, _CONFIRMED, _DISPUTED = (
    _FLAG_OF[name] for name in ("titled", "is_title", "acronym", "confirmed", "disputed")
)


class _Code(NamedTuple):
    default: str
    plain: str
    category: str
    flags: int
    title_words: set[str]
    is_official: bool


def tabulate(pack: Pack, merged: Merged, sources: list[Source], earlier_title: Callable[[str], str | None]) -> Table:
    rows, tabulator = merged.rows, _Tabulator(pack, merged, sources, earlier_title)
    codes: list[Any] = [None] * len(rows)
    flags, meaning_of, in_any_order = [0] * len(rows), [0] * len(rows), [False] * len(rows)
    # Code by code, as what a system and a pack remember of one category is then still at hand.
    for at in track(sorted(range(len(rows)), key=[row.code for row in rows].__getitem__), "Looking up the codes"):
        row = rows[at]
        codes[at] = code = tabulator.code(row.source, row.code)
        flags[at], meaning_of[at] = tabulator.flags(row, code), tabulator.meaning(row, code)
        in_any_order[at] = bool(row.words) and not pack.features.order_matters(row.words)
    return Table(
        terms=[row.entry.term for row in rows],
        norms=[row.norms for row in rows],
        words=[row.words for row in rows],
        sounds=[merged.analyser.sound(row.entry.term) for row in rows],
        in_any_order=in_any_order,
        searched=tabulator.searched(codes),
        flags=flags,
        meaning_of=meaning_of,
        meanings=tabulator.meanings,
        codes={code: tuple(info) for code, info in merged.codes.items()},
        abbreviations=merged.abbreviations,
        doubts={term: tuple(doubt) for term, doubt in merged.doubts.items()},
        vocabulary=Counter(chain.from_iterable(row.norms for row in rows)),
        master=merged.master,
    )


class _Tabulator:
    def __init__(
        self, pack: Pack, merged: Merged, sources: list[Source], earlier_title: Callable[[str], str | None]
    ) -> None:
        self._pack, self._merged, self._sources, self._earlier_title = pack, merged, sources, earlier_title
        self._masks = [pack.features.mask(system.contrasts) for system in merged.systems]
        self._is_built_in = [source.origin != Origin.USER for source in sources]
        self._title_words = cache(lambda title: set(merged.analyser.words(title)))
        self._numbers: dict[tuple[Any, ...], int] = {}
        self.meanings: list[Meaning] = []
        self._codes: dict[tuple[int, str], _Code] = {}

    def code(self, source: int, code: str) -> _Code:
        system = self._merged.systems[source]
        key = id(system), code  # a plugin's need not be hashable
        return self._codes.get(key) or self._codes.setdefault(key, self._describe(system, code))

    def searched(self, codes: list[_Code]) -> list[bool]:
        """Near matching needs each wording of a code once, from the last dictionary that has it."""
        rows, sources, wordings = self._merged.rows, self._sources, set()
        is_published = [source.origin < Origin.LEXICON for source in sources]
        searched = [False] * len(rows)
        for at in sorted(range(len(rows)), key=lambda at: -rows[at].source):
            row, code = rows[at], codes[at]
            if sources[row.source].release and row.spelling in self._merged.unsearched:
                continue
            wording = (code.plain, *row.words)
            # The code system reaches a published left or right variant from its plain sibling.
            is_variant = is_published[row.source] and code.plain != code.default
            searched[at] = bool(row.code and row.words) and not is_variant and wording not in wordings
            wordings.add(wording)
        return searched

    def flags(self, row: Row, code: _Code) -> int:
        """Those that depend on a term's words. Its code's are in its meaning."""
        flags = _ACRONYM * (len(row.norms) == 1 and row.entry.term.isupper())
        if code.title_words.issuperset(row.words):
            flags |= _TITLED | _IS_TITLE * (code.is_official and code.title_words == set(row.words))
        if self._is_built_in[row.source]:
            for source, other in self._merged.witnesses[keys.bag_key(row.words)]:
                if source != row.source or other != row.code:
                    theirs = self.code(source, other)
                    flags |= _CONFIRMED * (theirs.plain == code.plain and source != row.source)
                    flags |= _DISPUTED * (theirs.category != code.category)
        return flags

    def meaning(self, row: Row, code: _Code) -> int:
        """Its place in `meanings`."""
        entry, mask = row.entry, self._masks[row.source]
        mask = mask and mask & self._pack.features.stated(row.words)
        key = row.source, row.code, mask, row.preference, entry.reviewed, entry.details and (*entry.details.items(),)
        number = self._numbers.setdefault(key, len(self.meanings))
        if number == len(self.meanings):
            self.meanings.append(Meaning(row.source, row.preference, *code[:4], self._record(row, mask)))
        return number

    def _record(self, row: Row, mask: int) -> tuple[Any, ...]:
        system, facets, listed = self._merged.systems[row.source], self._pack.features.facets(mask), self._merged.codes
        code, assumed = system.specify(row.code, facets, facets)
        details = {name: text for name, text in (row.entry.details or {}).items() if name not in _FOR_COMPILING}
        title = details.pop(STANDARD_NAME, None) or system.title(code) or self._earlier_title(code)
        title = title or (listed[code].title if code in listed else None)
        return code or None, title, assumed, mask, row.source, details or None, row.entry.reviewed

    def _describe(self, system: CodeSystem, code: str) -> _Code:
        default, plain = system.default(code), system.plain(code)
        flags = _FLAG_OF.get(system.kind(plain) or "", 0) | _FLAG_OF.get(system.setting(plain) or "", 0)
        flags |= Flag.UNSPECIFIED * system.is_unspecified(plain) | Flag.OTHER * system.is_other(plain)
        flags |= Flag.DEFAULTED * (not default.startswith(code) or len(code) == 3 < len(plain))
        title = system.title(default) or self._merged.codes.get(code, CodeInfo()).title
        is_official = system.title(code) is not None
        return _Code(default, plain, system.category(plain), flags, self._title_words(title or ""), is_official)
