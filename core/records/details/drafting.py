"""Read one phrase: the codes that it may have, its modifiers, and the details that it states."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from termcoder.lang import Pack
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.records.condition import MENTION, NEAR, TERM, Option
from termcoder.records.details.judging import TermJudge
from termcoder.records.reading.context import Span
from termcoder.records.reading.outline import Statement
from termcoder.records.reading.phrases import (
    EXACT_STAGES,
    Phrase,
    span_of,
    trimmed,
)
from termcoder.result import Result

LONGEST_ASIDE = 40  # characters
_FAINT = 0.2  # a mention with less confidence is surely a condition, but its code is a mere guess

Coded = Mapping[str, Result]  # the cascade's answer for each of `Finder.terms`


@dataclass(slots=True)
class Draft:
    phrase: Phrase
    words: str
    readings: tuple[Option, ...]
    modifiers: tuple[str, ...]
    stated: frozenset[str]
    evidence: list[Span]
    other_sites: list[tuple[frozenset[str], Span]] = field(default_factory=list)
    nearby: frozenset[str] = frozenset()
    denies_cause: bool = False
    cause: "Draft | None" = None


class Drafter:
    def __init__(self, pack: Pack, structure: Structure, concepts: Concepts, judge: TermJudge) -> None:
        self._pack, self._structure, self._concepts, self._judge = pack, structure, concepts, judge

    def draft(self, text: str, statement: Statement, phrase: Phrase, coded: Coded) -> Draft:
        mention = phrase.mention
        core = trimmed(self._structure, text, *phrase.whole) if coded else phrase.whole
        # The tagger has chosen the sense of its own mention by its context.
        spans = [span for span in (phrase.whole, core) if coded and not (mention and span == span_of(mention))]
        terms = [term for span in spans if (term := coded.get(text[slice(*span)]))]
        terms = [term for term in terms if not (mention and self._judge.is_doubtful_circumstance(term))]
        is_named = _is_named(statement, phrase)
        if exact := next((term for term in terms if term.stage in EXACT_STAGES), None):
            return self._of_term(text, statement, phrase, core, exact)
        if terms and not (self._pack.spaced or is_named):
            return self._of_term(text, statement, phrase, core, terms[-1])
        readings = []
        if mention and mention.code and (mention.confidence is None or mention.confidence >= _FAINT):
            is_whole = span_of(mention) == core and not statement.is_prose
            readings.append(self._judge.option(mention, TERM if is_whole else MENTION))
        if statement.is_prose:
            return self._of_prose(text, statement, phrase, tuple(readings))
        if terms and self._pack.spaced and phrase[:2] == phrase.whole and self._judge.is_plausible(terms[-1], is_named):
            readings.append(self._judge.option(terms[-1], NEAR))
        words, evidence = text[phrase.start : phrase.end], trimmed(self._structure, text, phrase.start, phrase.end)
        modifiers = mention.modifiers if mention else self._modifiers(text, statement, evidence)
        naming = "" if not mention and self._structure.says("normal", words) else words
        return Draft(phrase, naming, tuple(readings), modifiers, self._concepts.stated(words), [evidence])

    def _of_term(self, text: str, statement: Statement, phrase: Phrase, core: Span, term: Result) -> Draft:
        mention, phrase = phrase.mention, phrase._replace(start=phrase.whole[0], end=phrase.whole[1])
        is_silenced = term.stage in EXACT_STAGES and not term.code
        words = "" if is_silenced else text[phrase.start : phrase.end]
        if mention and (not term.code or mention.code == term.code or term.modifiers):
            around: Iterable[str] = mention.modifiers
        else:  # a cue within the term, as in "no appetite", is part of its name
            within = found[2] if (found := self._pack.cues.trim(text[slice(*core)])) else ()
            around = [each for each in self._modifiers(text, statement, core) if each not in within]
        readings = (self._judge.option(term, TERM),) if term.code else ()
        modifiers = tuple(dict.fromkeys([*term.modifiers, *around]))
        return Draft(phrase, words, readings, modifiers, self._concepts.stated(words), [core])

    def _of_prose(self, text: str, statement: Statement, phrase: Phrase, readings: tuple[Option, ...]) -> Draft:
        """Prose names a condition only by a mention. A stretch without one may add detail, as ", left side," does."""
        if mention := phrase.mention:
            stated = self._beside(text, phrase, mention)
            return Draft(phrase, mention.text, readings, mention.modifiers, stated, [span_of(mention)])
        words = text[phrase.start : phrase.end]
        stated = self._concepts.stated(words) if len(words) <= LONGEST_ASIDE else frozenset()
        if not self._concepts.are_details(stated) or self._structure.is_prose(words):
            return Draft(phrase, "", (), (), frozenset(), [phrase.whole])
        evidence = trimmed(self._structure, text, phrase.start, phrase.end)
        return Draft(phrase, "", (), self._modifiers(text, statement, evidence), stated, [evidence])

    def _beside(self, text: str, phrase: Phrase, mention: Result) -> frozenset[str]:
        """In prose, only the details that touch a mention are its own."""
        start, end = span_of(mention)
        before = self._concepts.of(text[max(phrase.start, start - 60) : start])
        after = self._concepts.of(text[end : min(phrase.end, end + 60)])
        touching = [
            *takewhile(self._concepts.is_qualifier, reversed(before)),
            *takewhile(self._concepts.is_qualifier, after),
        ]
        return self._concepts.stated(mention.text).union(touching)

    def _modifiers(self, text: str, statement: Statement, span: Span) -> tuple[str, ...]:
        sentence = text[statement.start : statement.end]
        return self._pack.cues.modifiers(sentence, [(span[0] - statement.start, span[1] - statement.start)])[0]


def _is_named(statement: Statement, phrase: Phrase) -> bool:
    """Whether the tagger found a condition there, if perhaps with other bounds."""
    return any(start < phrase.end and phrase.start < end for start, end in map(span_of, statement.mentions))
