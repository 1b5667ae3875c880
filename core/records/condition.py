"""A condition on its way from a phrase to a reported code."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from termcoder.records.reading.context import Context, Span
from termcoder.records.reading.outline import Statement
from termcoder.result import Result

# Where a code came from.
TERM, MENTION, NEAR, COMPOSED, REWORDED, WORDED = "term", "mention", "near", "composed", "reworded", "worded"
SAYS_MORE = "the text says more than this code does"
STATED = "stated"  # the rule of a code that no other rule touched


class Option(NamedTuple):
    """One reading of a phrase, before its details."""

    code: str
    source: str
    confidence: float
    named: frozenset[str]  # the concepts that led to the code
    result: Result | None = None
    is_guess: bool = False  # its code is only the usual one for a site


@dataclass(eq=False, slots=True)
class Condition:
    option: Option
    code: str
    statement: Statement
    evidence: list[Span]
    words: str = ""  # its phrase
    modifiers: tuple[str, ...] = ()
    stated: frozenset[str] = frozenset()
    unexplained: float = 0  # how much of what is stated its code does not say
    nearby: frozenset[str] = frozenset()  # what later phrases say, which may be for a code that this one calls for
    link: str | None = None
    mention: Result | None = None
    cause: "Condition | None" = None
    denies_cause: bool = False
    rule: str = STATED
    doubt: str | None = None  # why a person must check it, however likely it is
    clues: dict[str, float] = field(default_factory=dict)  # further signs of how far to trust it

    @property
    def is_settled(self) -> bool:
        """Whether a person chose its code for these very words."""
        return bool(self.option.result and self.option.result.confidence is None)

    def derived(self, code: str, rule: str) -> "Condition":
        """Another code that this one calls for."""
        return Condition(
            self.option, code, self.statement, [*self.evidence], self.words, self.modifiers, self.stated,
            self.unexplained, rule=rule, doubt=self.doubt, clues={**self.clues},
        )  # fmt: skip

    def copy(self) -> "Condition":
        twin = Condition(*_FIELDS(self))
        twin.evidence, twin.clues = [*self.evidence], {**self.clues}
        return twin

    def absorb(self, other: "Condition") -> None:
        self.evidence += other.evidence


_FIELDS = attrgetter(*(each.name for each in fields(Condition)))


class Record(NamedTuple):
    reported: list[Condition]
    named: list[Condition]  # what the text names, with its details, whether or not it is reported
    context: Context
    is_note: bool
    combined: Sequence[Condition] = ()  # those of `reported` that a combination gave

    @property
    def is_line(self) -> bool:
        """Whether all that it names stands in one terse statement."""
        statements = {each.statement for each in self.named}
        return not self.is_note and len(statements) == 1 and not statements.pop().is_prose
