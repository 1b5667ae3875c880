"""What every code system answers. Used as it is, it keeps codes as typed, with no hierarchy and no rules."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from termcoder.dicts.model import CodeInfo
from termcoder.dicts.systems.rules import CodeSet, Rules

# Reasons for review. Each is filled in with a date, and with codes in which "I42.0-" stands for those under I42.0.
RETIRED = "this code is not valid from {day}; it was replaced by {codes}"
WITHDRAWN = "this code is not valid from {day}, and has no known successor"
NOT_YET_VALID = "this code is not known to be valid before {day}"

WordsOf = Callable[[str], frozenset[str]]


class Period(NamedTuple):
    """The first and last day of a release."""

    start: date
    end: date


class Group(NamedTuple):
    """A chapter or a block."""

    range: str  # such as "J40-J4A"
    title: str


class Note(NamedTuple):
    """What the publisher prints under a code."""

    kind: str  # "inclusion", "excludes1", "excludes2", "code first", "use additional code" or "code also"
    text: str
    cites: CodeSet
    under: str  # the code itself, one of its ancestors, or a range


class CodeSystem:
    """Every method but `normalise` takes a normalised code, and none raises on a code that does not exist."""

    release: str | None = None  # which edition of its code list this is
    rules_file: Path | None = None  # its rules for a whole record
    has_hierarchy = False  # whether `category` and `at_depth` lead from a code to broader ones
    contrasts: tuple[str, ...] = ()  # those that `specify` acts on
    guesses: frozenset[str] = frozenset()  # the assumptions of `specify` that no convention backs

    def __init__(self, name: str, codes: Mapping[str, CodeInfo] | None = None) -> None:
        self.name = name
        self._codes = codes or {}

    @property
    def label(self) -> str:
        return self.name

    @property
    def uri(self) -> str:
        """The system's FHIR identifier."""
        return f"urn:termcoder:system:{quote(self.name)}"

    @property
    def edition(self) -> str:
        """The label, with the release if it has one."""
        return f"{self.label}, {self.release}" if self.release else self.label

    @property
    def has_list(self) -> bool:
        """Whether it knows which codes exist, and not only their shape."""
        return bool(self._codes or self.release)

    @property
    def is_imported(self) -> bool:
        """Whether a publisher's release has replaced its built-in list."""
        return bool(self._codes and self.release)

    @cached_property
    def period(self) -> Period | None:
        """When its release is in force."""
        return None

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.rules_file)

    def normalise(self, code: str) -> str:
        return code.strip()

    def problem(self, code: str) -> str | None:
        """Why this is no code of the system, in one line, or None if it is one."""
        if not code:
            return "the code is empty"
        return self._unknown(code, self._codes) if self._codes and code not in self._codes else None

    def title(self, code: str) -> str | None:
        return self._codes[code].title if code in self._codes else None

    def titled(self, text: str) -> str | None:
        """The billable code whose official title this is."""
        return None

    def notes(self, code: str) -> tuple[Note, ...]:
        """Those that apply to the code, its ancestors' included."""
        return ()

    def stem(self, code: str) -> str:
        """The code without an extension that is chosen apart from the rest, such as a 7th character."""
        return code

    def is_billable(self, code: str) -> bool:
        """Whether the code may be reported as it is."""
        return self.problem(code) is None

    def lapse(self, code: str, day: date | None = None) -> str | None:
        """Why a billable code of this release is known not to be valid on a day, by default today."""
        return None

    def replacements(self, code: str, term: str = "", words_of: WordsOf | None = None) -> tuple[str, ...]:
        """What this release bills in place of a code of the built-in list that it has split or does not have.

        One code where the term or the old title decides, and otherwise the choices. None for any other code.
        """
        return ()

    def is_new(self, code: str) -> bool:
        """Whether a release later than the built-in one brought the code."""
        return False

    def is_built_in(self, category: str) -> bool:
        """Whether its codes and titles are those that come with the system, and not an imported release's own."""
        return not self._codes

    def parent(self, code: str) -> str | None:
        return None

    def children(self, code: str) -> tuple[str, ...]:
        return ()

    def category(self, code: str) -> str:
        return code

    def chapter(self, code: str) -> Group | None:
        return None

    def block(self, code: str) -> Group | None:
        return None

    def at_depth(self, code: str, n: int) -> str:
        """The code's ancestor of at most `n` characters, not counting the dot."""
        return code

    def default(self, code: str) -> str:
        """The billable code that convention gives to a bare code or category."""
        return code

    def plain(self, code: str) -> str:
        """The billable code without its side, trimester and encounter."""
        return code

    def specify(self, code: str, stated: frozenset[str], matched: frozenset[str]) -> tuple[str, tuple[str, ...]]:
        """The billable code that fits the text, and what it assumes, in words for the user.

        `stated` holds the text's facets, such as "side:left", and `matched` those of the dictionary term. A detail
        that only the term states is dropped. One that neither states is kept: the dictionary's author chose it.
        """
        return code, ()

    def may_vary(self, code: str, stated: frozenset[str]) -> bool:
        """False if it is plain, without asking `specify`, that these facets cannot change the code."""
        return bool(self.contrasts)

    def lacking(self, code: str) -> tuple[str, ...]:
        """Which of "side" and "trimester" the code leaves unspecified, though its siblings give them."""
        return ()

    def setting(self, code: str) -> str | None:
        """What a text must point to for this code: "pregnancy", "newborn", "congenital" or "external"."""
        return None

    def kind(self, code: str) -> str | None:
        """One of "symptom", "status", "injury" and "neoplasm", or None for any other disease."""
        return None

    def is_unspecified(self, code: str) -> bool:
        return False

    def is_other(self, code: str) -> bool:
        return False

    def _unknown(self, code: str, real: Iterable[str]) -> str:
        from rapidfuzz import process
        from rapidfuzz.distance import JaroWinkler

        nearest = [near for near, _, _ in process.extract(code, sorted(real), scorer=JaroWinkler.similarity, limit=3)]
        shown = [f"{near} ({title})" if (title := self.title(near)) else near for near in nearest]
        return f"{code!r} is not a code of {self.label}; nearest: {', '.join(shown)}"
