"""ICD-10-CM: the code list, read one category at a time, and the conventions of its guidelines."""

import gzip
import re
from collections.abc import Mapping
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path

from termcoder.base.ready_made import ReadyMade
from termcoder.dicts.model import CodeInfo
from termcoder.dicts.systems.base import NOT_YET_VALID, RETIRED, WITHDRAWN, Note, Period, WordsOf
from termcoder.dicts.systems.icd import Icd
from termcoder.dicts.systems.icd10cm.choices import Choices, choices_of
from termcoder.dicts.systems.icd10cm.code_list import Category, titles_of
from termcoder.dicts.systems.icd10cm.facets import AXES, UNSTATED, Siblings, value_of
from termcoder.dicts.systems.icd10cm.notes import Notes, builtin_notes
from termcoder.dicts.systems.icd10cm.releases import BUILT_IN, BUILT_IN_CODES_FROM, known_from, later_changes, period_of
from termcoder.dicts.systems.icd10cm.succession import Succession, title_words

# Axis, the value that convention supplies, the values that show there was a choice, and the words for the user.
_ASSUMPTIONS = (
    ("side", UNSTATED, ("left", "right"), "unspecified side"),
    ("side", "unilateral", ("bilateral",), "one side"),
    ("trimester", UNSTATED, ("3",), "unspecified trimester"),
    ("sex", "female", ("male",), "female"),
    ("displacement", "displaced", ("nondisplaced",), "displaced"),
    ("fracture", "closed", ("open",), "closed"),
    ("encounter", "initial", (), "initial encounter"),
)
_SIDES = ("left", "right")
_CATEGORIES = 1 << 11  # more than there are
_DETAIL_WORDING = {"side": "{} side", "trimester": "trimester {}", "encounter": "{} encounter"}
_ASSUMED_WORDING = re.compile(
    r"\bwithout .*?(?=,| with | \(|$)|uncomplicated|not intractable|not having achieved remission"
    r"|(?<=, )accidental(?= \(|,|$)"
)
_NO_SUBTYPE = re.compile(
    r"\bunspecified (?:side|trimester|eye|ear)\b|\b(?:other|specified) (?:and|or) unspecified|not applicable or .*"
)


_LIST_FILE = Path(__file__).parents[2] / "builtin" / "icd10cm.tsv.gz"
# training/build_ready_made.py writes these.
READY_CHOICES, READY_MOVES = (
    ReadyMade(_LIST_FILE.with_name(f"icd10cm_{name}.tsv.gz"), [_LIST_FILE]) for name in ("choices", "moves")
)


@cache
def builtin_blocks() -> dict[str, bytes]:
    text = gzip.decompress(_LIST_FILE.read_bytes())
    return {block[:3].decode("ascii"): block for block in text.split(b"\n\n")}


@cache
def _built_in() -> "Icd10Cm":
    return Icd10Cm("icd10cm")


class Icd10Cm(Icd):
    label = "ICD-10-CM"
    uri = "http://hl7.org/fhir/sid/icd-10-cm"
    release = BUILT_IN
    groups_file = Path(__file__).with_name("groups.tsv")
    rules_file = Path(__file__).with_name("guidelines.yaml")
    contrasts = tuple(AXES)
    guesses = frozenset(_DETAIL_WORDING["side"].format(side) for side in (*_SIDES, "bilateral"))

    def __init__(self, name: str, codes: Mapping[str, CodeInfo] | None = None) -> None:
        super().__init__(name, codes)
        self._categories: dict[str, Category] = {}
        self._siblings = lru_cache(maxsize=_CATEGORIES)(self._make_siblings)
        self._choices = lru_cache(maxsize=_CATEGORIES)(self._find_choices)
        self._plains: dict[str, str] = {}
        self._conventions = lru_cache(maxsize=1 << 13)(self._list_conventions)
        self._specified = lru_cache(maxsize=1 << 13)(self._specify)
        self._successions = lru_cache(maxsize=4)(self._succession)
        self._lapses = lru_cache(maxsize=1 << 13)(self._lapse)

    @cached_property
    def period(self) -> Period | None:
        return period_of(self.release)

    def problem(self, code: str) -> str | None:
        titles = self._tree(code).titles
        return None if code in titles else self._unknown(code, titles or self._imported or builtin_blocks())

    def title(self, code: str) -> str | None:
        return self._tree(code).titles.get(code) or None

    def titled(self, text: str) -> str | None:
        wanted = heading = " ".join(text.lower().split())
        while heading:  # a 7th character adds its meaning after a comma
            if stem := self._stems_by_title.get(heading, "").upper():
                for code in (stem, *self.children(stem)):
                    if self.is_billable(code) and self._tree(code).titles[code].lower() == wanted:
                        return code
            heading = heading.rpartition(", ")[0]
        return None

    def notes(self, code: str) -> tuple[Note, ...]:
        parent = self.parent(code)
        return (*self._notes.under(code), *(self.notes(parent) if parent else self._notes.around(code)))

    def lapse(self, code: str, day: date | None = None) -> str | None:
        return self._lapses(code, day or date.today()) if day or self._codes or code in later_changes() else None

    def _lapse(self, code: str, day: date) -> str | None:
        """Outside its own period, a list is checked against the built-in one and what is known to follow that."""
        period, built_in = self.period, _built_in()
        if (period and period.start <= day <= period.end) or not (self.release and self.is_billable(code)):
            return None
        if period and day < min(period.start, BUILT_IN_CODES_FROM) and day < (first := known_from().get(code, day)):
            return NOT_YET_VALID.format(day=min(first, period.start))
        if self._is_later:
            return (
                NOT_YET_VALID.format(day=period.start) if period and day < period.start and self.is_new(code) else None
            )
        if (change := later_changes().get(code)) and day >= change.day:
            return RETIRED.format(day=change.day, codes=", ".join(change.successors))
        if day < BUILT_IN_CODES_FROM or built_in.is_billable(code):
            return None
        successors = Succession(self, built_in, [], title_words).of(code, "")
        return (RETIRED if successors else WITHDRAWN).format(day=BUILT_IN_CODES_FROM, codes=", ".join(successors))

    def replacements(self, code: str, term: str = "", words_of: WordsOf | None = None) -> tuple[str, ...]:
        if not self.is_imported or self.is_billable(code):
            return ()
        old = _built_in()
        has_changed = old.is_billable(code) if code in self._codes else old.title(code)
        return self._successions(words_of or title_words).of(code, term) if has_changed else ()

    def is_new(self, code: str) -> bool:
        return self._is_later and _built_in().title(code) is None

    @cached_property
    def _is_later(self) -> bool:
        own, built_in = self.period, _built_in().period
        if not (own and built_in):  # an undated list shows it by billing none of the codes that were retired since
            return self.is_imported and not any(map(self.is_billable, later_changes()))
        return own.start > built_in.start

    def _succession(self, words_of: WordsOf) -> Succession:
        return Succession(_built_in(), self, self._new_codes, words_of)

    @cached_property
    def _new_codes(self) -> list[str]:
        return [*filter(self.is_new, self._codes)]

    @cached_property
    def _notes(self) -> Notes:
        """The order file has none, and then the built-in ones are the nearest."""
        own = [line for info in self._codes.values() for line in info.notes]
        return Notes(own) if own else builtin_notes()

    def stem(self, code: str) -> str:
        tree = self._tree(code)
        return tree.stem(code) if code in tree.titles else code

    def is_billable(self, code: str) -> bool:
        tree = self._tree(code)
        return code in tree.titles and code not in tree.children

    def parent(self, code: str) -> str | None:
        return self._tree(code).parent(code)

    def children(self, code: str) -> tuple[str, ...]:
        return tuple(self._tree(code).children.get(code, ()))

    def at_depth(self, code: str, n: int) -> str:
        cut = super().at_depth(code, n)
        return cut if cut in self._tree(code).titles else self.parent(cut) or cut  # T14.8X is only padding

    def default(self, code: str) -> str:
        children = self._choices(code[:3]).default_children
        while code in children:
            code = children[code]
        return code if not self._codes or code in self._codes else next(iter(self.replacements(code)), code)

    def plain(self, code: str) -> str:
        if code not in self._plains:
            tree, billable = self._tree(code), self.default(code)
            if billable not in tree.titles:
                return billable
            siblings = self._siblings(code[:3])
            if siblings.reading(billable).values["encounter"]:
                billable = self.default(tree.stem(billable))
            self._plains[code] = siblings.move(siblings.move(billable, "side", UNSTATED), "trimester", UNSTATED)
        return self._plains[code]

    def specify(self, code: str, stated: frozenset[str], matched: frozenset[str]) -> tuple[str, tuple[str, ...]]:
        return self._specified(code, stated, matched)

    def _specify(self, code: str, stated: frozenset[str], matched: frozenset[str]) -> tuple[str, tuple[str, ...]]:
        if code not in self._tree(code).titles:
            return code, ()
        code = self.default(code)
        siblings = self._siblings(code[:3])
        for axis in AXES:
            wanted, in_term = value_of(axis, stated), value_of(axis, matched)
            if in_term and in_term != wanted:
                code = siblings.move(code, axis, UNSTATED)
            if wanted:
                code = siblings.move(code, axis, wanted)
        return code, self._assumed(code, stated, matched)

    def may_vary(self, code: str, stated: frozenset[str]) -> bool:
        axes = self._siblings(code[:3]).axes if self.title(code) else ()
        return any(facet.partition(":")[0] in axes for facet in stated)

    def lacking(self, code: str) -> tuple[str, ...]:
        return tuple(axes.split()) if (axes := self._choices(code[:3]).lacking.get(code)) else ()

    def is_unspecified(self, code: str) -> bool:
        return "unspecified" in _NO_SUBTYPE.sub("", (self.title(code) or "").lower())

    def is_other(self, code: str) -> bool:
        return bool(re.search(r"\bother\b(?! than)|not elsewhere classified", (self.title(code) or "").lower()))

    def _assumed(self, code: str, stated: frozenset[str], matched: frozenset[str]) -> tuple[str, ...]:
        siblings, assumed = self._siblings(code[:3]), list(self._conventions(code))
        reading = siblings.reading(code)
        for axis, value, alternatives, words in _ASSUMPTIONS:
            if reading.has(axis, value) and not value_of(axis, stated) and siblings.varies(code, axis, *alternatives):
                assumed.append(words)
        side = reading.values["side"]
        if side in _SIDES and not value_of("side", stated | matched) and siblings.varies(code, "side", *_SIDES):
            assumed.append(_DETAIL_WORDING["side"].format(side))  # some categories have no code for "unspecified"
        for axis in AXES if matched != stated else ():  # details of the term that no code is without
            in_term = value_of(axis, matched)
            if in_term and not value_of(axis, stated) and reading.has(axis, in_term):
                assumed.append(_DETAIL_WORDING.get(axis, "{}").format(in_term.replace("+", " on ")))
        return tuple(dict.fromkeys(assumed))

    def _list_conventions(self, code: str) -> tuple[str, ...]:
        """What the default children on the way down to this code take for granted."""
        tree = self._tree(code)
        if not (parent := tree.parent(code)):
            return ()
        own = _ASSUMED_WORDING.findall(tree.titles[code])
        new = [words for words in own if words not in _ASSUMED_WORDING.findall(tree.titles[parent])]
        return (
            *self._conventions(parent),
            *(new if new and code == self._choices(code[:3]).default_children[parent] else ()),
        )

    @cached_property
    def _stems_by_title(self) -> dict[str, str]:
        """In lower case. Of codes that share a title it has the last, which is the narrowest."""
        if self._codes:
            return {(self._codes[code].title or "").lower(): code for code in sorted(self._codes)}
        lines = b"\n".join(builtin_blocks().values()).decode().lower()
        cells = lines.replace("\n", "\t").split("\t")
        return dict(zip(cells[1::3], cells[::3], strict=False))

    @cached_property
    def _imported(self) -> dict[str, dict[str, str]]:
        categories: dict[str, dict[str, str]] = {}
        for code in sorted(self._codes):
            categories.setdefault(code[:3], {})[code] = self._codes[code].title or ""
        return categories

    def is_built_in(self, category: str) -> bool:
        return not self._codes or self._imported.get(category) == _built_in()._tree(category).titles

    def _make_siblings(self, category: str) -> Siblings:
        return Siblings(self._tree(category), READY_MOVES.get(category) if self.is_built_in(category) else None)

    def _find_choices(self, category: str) -> Choices:
        ready = self.is_built_in(category) and READY_CHOICES.get(category)
        return Choices(*ready) if ready else choices_of(self._tree(category))

    def _tree(self, code: str) -> Category:
        name = code[:3]
        if name not in self._categories:
            if self._codes:
                tree = Category(self._imported.get(name, {}))
            else:
                tree = Category(titles_of(builtin_blocks().get(name, b"").decode("utf-8")))
            if not tree.titles:
                return tree
            self._categories[name] = tree
        return self._categories[name]
