"""The one path that `code` and `tag` share, from a text and its mentions to the codes to report."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from termcoder.dicts.index.active import Index
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import CUE, JOIN, Structure
from termcoder.records.condition import Condition, Record
from termcoder.records.details.choosing import Chooser
from termcoder.records.details.drafting import Coded
from termcoder.records.details.finder import Finder
from termcoder.records.details.pooling import Pool
from termcoder.records.details.titles import Titles
from termcoder.records.details.walk import Walker
from termcoder.records.details.wording import Wording
from termcoder.records.reading.context import Context, given_context, read_context
from termcoder.records.reading.outline import COMPLAINT, Outliner, Statement
from termcoder.records.reading.phrases import EXACT_STAGES, holds_its_links, span_of
from termcoder.records.reporting import Reporter
from termcoder.records.rules.circumstances import Circumstances
from termcoder.records.rules.extras import Extras
from termcoder.records.rules.notes import NoteReader, deciding_statements, is_list
from termcoder.records.rules.patient import PatientRules
from termcoder.records.rules.release import ReleaseRules
from termcoder.records.rules.rulebook import RuleBook
from termcoder.result import Patient, Result
from termcoder.terms import is_title, marked_span

NameTerms = Callable[[list[str]], list[Result]]
FindMentions = Callable[[list[str]], list[Sequence[Result]]]
_EDGES = " \t.;。"


class _Text(NamedTuple):
    masked: str  # without the patient's age and the like
    context: Context
    statements: list[Statement]


class Recorder:
    def __init__(
        self,
        index: Index,
        setting: str,
        builtin: bool,
        release: ReleaseRules,
        name_terms: NameTerms,
        find_mentions: FindMentions,
    ) -> None:
        """`builtin` says whether codes may come from the built-in wording as well as from the dictionaries."""
        pack, system = index.pack, index.system
        self._setting, self._name_terms, self._find_mentions = setting, name_terms, find_mentions
        self._structure = structure = Structure(pack)
        concepts = Concepts(pack, structure)
        titles = Titles(pack, system, concepts, structure)
        walker = Walker(system, concepts, titles)
        wording = Wording(index.lang, system.name, concepts, builtin)
        chooser = Chooser(index, concepts, titles, walker, wording)
        self._outliner = Outliner(pack, structure)
        self._finder = Finder(index, structure, concepts, chooser, wording)
        self._circumstances = Circumstances(system, structure)
        self._extras = Extras(pack, system, structure, concepts, walker, wording)
        self._patient = PatientRules(pack, system, structure)
        self._pool = Pool(system, structure, concepts, chooser)
        self._notes = NoteReader(system, structure, wording.names_status)
        self._rules = RuleBook(system, concepts, walker)
        self._no_context = Context(setting)
        self._combinations = system.rules.combination_names
        self._system, self._release = system, release
        self.reporter = Reporter(index, titles, self._patient, release)

    def finish(self, results: Sequence[Result], patients: Sequence[Patient | None]) -> list[Result]:
        """The results of `code`, or of `tag` if they have mentions, with their `codes`."""
        return [*map(self.reporter.report, results, self.records(results, patients))]

    def records(self, results: Sequence[Result], patients: Sequence[Patient | None]) -> list[Record]:
        records = [*map(self._of_term, results, patients)]
        rows = [row for row, record in enumerate(records) if record is None]
        untagged = [row for row in rows if results[row].mentions is None]
        found = (
            dict(zip(untagged, self._find_mentions([results[row].text for row in untagged]), strict=True))
            if untagged
            else {}
        )
        texts = [
            self._read(results[row].text, found.get(row) or results[row].mentions or (), patients[row]) for row in rows
        ]
        terms, known = [*map(self._terms, texts)], {results[row].text: results[row] for row in untagged}
        if new := [*{term: None for its_terms in terms for term in its_terms if term not in known}]:
            known |= zip(new, self._name_terms(new), strict=True)
        for row, text, its_terms in zip(rows, texts, terms, strict=True):
            result, coded = results[row], {term: known[term] for term in its_terms}  # and none of another row's
            # The tagger gives a reason and no code for a sentence of normal science.
            is_science = result.mentions is not None and result.reason and not result.code and len(text.statements) == 1
            records[row] = (
                Record([], [], text.context, False) if is_science else self._of_text(result.text, text, coded)
            )
        return [record for record in records if record is not None]

    def _of_term(self, result: Result, patient: Patient | None) -> Record | None:
        """A cell that is one term needs no mentions."""
        text = result.text
        if result.error or not text.strip():
            return Record([], [], Context(), False)
        if result.mentions is not None:
            return None
        span = (result.start, result.end) if result.start is not None and result.end is not None else marked_span(text)
        statement = Statement(0, len(text))
        if not span and (record := self._of_name(statement, result, patient)):
            return record
        context = read_context(self._structure, text, patient, self._setting)
        if span:
            words = text if result.start is not None else text[slice(*span)]
            conditions = self._finder.of_term(statement, span, words, result._replace(text=words))
            reported = self._circumstances.apply(text, conditions, context.setting)
            return self._completed(text, conditions, reported, [], context, False)
        judge, words = self._finder.judge, text.strip()
        if context.spans or "\n" in text or judge.may_be_several(result) or not judge.is_one_term(words, result):
            return None
        start = text.index(words)
        conditions = self._finder.of_term(statement, (start, start + len(words)), words, result)
        reported = self._report(text, statement, conditions, context)
        return self._completed(text, conditions, reported, [statement], context, False)

    def _of_name(self, statement: Statement, result: Result, patient: Patient | None) -> Record | None:
        """The record of a cell to which no rule can apply, as is so for most."""
        text, judge = result.text, self._finder.judge
        if not result.code or result.modifiers or (sign := self._structure.sign_in(text)) == CUE:
            return None
        if sign == JOIN and not (result.stage in EXACT_STAGES and holds_its_links(self._structure, result)):
            return None
        named: list[Condition] = []
        if judge.says_no_more(result) and self._system.setting(result.code) != "external":  # which may name its wound
            conditions = [self._finder.of_name(statement, result)]
        elif judge.is_one_term(text, result):
            conditions = named = self._finder.of_term(statement, (0, len(text)), text, result)
            self._release.renew(named)
        else:
            return None
        context = given_context(patient, self._setting) if patient else self._no_context
        for condition in conditions:
            if self._rules.calls_for_more(condition) or self._extras.may_add(condition):
                return None
            if patient and self._patient.would_change(condition, context):
                return None
        return None if conditions[1:] else Record(conditions, named, context, False)

    def _read(self, text: str, mentions: Sequence[Result], patient: Patient | None) -> _Text:
        context = read_context(self._structure, text, patient, self._setting)
        statements = self._outliner.statements(text)
        at = 0
        for mention in mentions:
            start, end = span_of(mention)
            while at < len(statements) and statements[at].end <= start:
                at += 1
            is_measure = any(start < last and first < end for first, last in context.spans)
            if at < len(statements) and statements[at].start <= start and not is_measure:
                statements[at].mentions.append(mention)
                while at + 1 < len(statements) and statements[at + 1].start < end:  # a name that a line break parts
                    statements[at].end = statements.pop(at + 1).end
        return _Text(context.masked(text), context, statements)

    def _terms(self, text: _Text) -> list[str]:
        statements = text.statements
        if deciding_statements(statements) or not is_list(statements):
            statements = [each for each in statements if each.is_listed or each.section == COMPLAINT]
        return [term for statement in statements for term in self._finder.terms(text.masked, statement)]

    def _of_text(self, original: str, text: _Text, coded: Coded) -> Record:
        masked, context, statements = text
        found = cache(lambda statement: self._finder.conditions(masked, statement, coded))
        report = cache(lambda statement: self._report(masked, statement, found(statement), context))
        is_note = len({each.section for each in statements}) > 1 or not is_list(statements)
        conditions, deciding = self._notes.reported(masked, statements, report)
        # Elsewhere in a note, a mention with no detail beside it is already all that it can be.
        telling = statements if not is_note else filter(self._pool.bearing(masked, conditions), statements)
        named = [each for statement in telling for each in found(statement)]
        if len(statements) > 1:
            self._pool.add_details(masked, conditions, named)
        return self._completed(original, named, [*dict.fromkeys(conditions)], deciding, context, is_note)

    def _report(
        self, text: str, statement: Statement, conditions: list[Condition], context: Context
    ) -> list[Condition]:
        """Copies, so that what a mention names stays apart from what is reported for it."""
        copies = {condition: condition.copy() for condition in conditions}
        for copy in copies.values():
            copy.cause = copies.get(copy.cause) if copy.cause else None
        result = conditions[0].option.result if len(conditions) == 1 else None
        is_whole = result and result.text.strip(_EDGES) == text[statement.start : statement.end].strip(_EDGES)
        is_as_given = result and is_whole and (result.confidence is None or _has_its_title(result))
        if is_as_given and not conditions[0].modifiers:
            return [*copies.values()]
        reported = self._circumstances.apply(text, [*copies.values()], context.setting)
        return reported if is_as_given else self._extras.add(text, statement, reported)

    def _completed(
        self,
        text: str,
        named: list[Condition],
        conditions: list[Condition],
        deciding: list[Statement],
        context: Context,
        is_note: bool,
    ) -> Record:
        def fitted(conditions: list[Condition]) -> list[Condition]:
            return [each for condition in conditions for each in self._patient.by_side(condition, context)]

        conditions = fitted(self._patient.complete(text, [*self._extras.further(text, conditions)], deciding, context))
        reported = fitted(self._rules.apply(conditions)) if conditions else []
        combined = [each for each in reported if each.rule in self._combinations]
        for condition in named:
            self._patient.fit(condition, self._no_context if "family" in condition.modifiers else context)
        self._release.renew([*reported, *named])
        return Record(reported, named, context, is_note, combined)


def _has_its_title(result: Result) -> bool:
    return is_title(result) or (result.stage in EXACT_STAGES and result.matched == result.title)
