"""Find what is wrong, or may surprise, in a user's dictionary."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from termcoder.dicts.defaults import default_dictionaries
from termcoder.dicts.edit import spelling_key
from termcoder.dicts.model import Dictionary, Entry
from termcoder.dicts.systems import CodeSystem, load_system, system_for
from termcoder.dicts.yaml_format import read_dictionary, read_header
from termcoder.dicts.yaml_reader import NEVER, Document
from termcoder.lang import detect_language

FindTerm = Callable[[str], Iterable[tuple[str, str | None, str]]]  # term -> (term, code, source) elsewhere

# "#" is shorthand for a fracture, and numbers a problem list.
_TERM_READ_AS_COMMENT = re.compile(r"\s*[#＃][^\s#＃][^:：]*[:：]\s*[A-Za-z][0-9][\w.]*\s*")


class Finding(NamedTuple):
    line: int
    level: Literal["error", "note"]
    message: str


def language_of(dictionary: Dictionary) -> str:
    return dictionary.lang or detect_language(entry.term for entry in dictionary.entries)


def system_of(dictionary: Dictionary) -> CodeSystem:
    """The system that a dictionary's codes must belong to: a newer release if the user has made one a default."""
    system = load_system(dictionary.system or system_for(language_of(dictionary)))
    if dictionary.complete:
        return load_system(system.name, {system.normalise(code): info for code, info in dictionary.codes.items()})
    for path in reversed(default_dictionaries()):
        header = read_header(path)
        if header.complete and header.system and load_system(header.system).name == system.name:
            return system_of(read_dictionary(path))
    return system


def check(document: Document, lines: list[str], system: CodeSystem, find_elsewhere: FindTerm) -> list[Finding]:
    entries = sorted(document.dictionary.entries, key=lambda entry: entry.line)
    findings = {*_repeats(entries, system), *_hidden_terms(lines)}
    for code, (_, line) in document.section("codes").items():
        if problem := system.problem(system.normalise(code)):
            findings.add(Finding(line, "error", problem))
    for entry in entries:
        findings.update(code_findings(entry, system), _overrides(entry, system, find_elsewhere))
    return sorted(findings)


def code_findings(entry: Entry, system: CodeSystem) -> Iterator[Finding]:
    for code in map(system.normalise, entry.codes):
        if problem := system.problem(code):
            yield Finding(entry.line, "error", problem)
        elif not system.is_billable(code):
            yield Finding(entry.line, "note", f"{code} is not billable; by default it gives {system.default(code)}")


def shown(codes: Iterable[str]) -> str:
    return ", ".join(codes) or NEVER


def _repeats(entries: list[Entry], system: CodeSystem) -> Iterator[Finding]:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        first = firsts.setdefault(spelling_key(entry.term), entry)
        if first is entry:
            continue
        if _meaning(first.codes, system) == _meaning(entry.codes, system):
            yield Finding(entry.line, "note", f"{entry.term!r} repeats {first.term!r} on line {first.line}")
        else:
            other = f"{first.term!r} ({shown(first.codes)}) on line {first.line}"
            yield Finding(entry.line, "error", f"{entry.term!r} ({shown(entry.codes)}) conflicts with {other}")


def _overrides(entry: Entry, system: CodeSystem, find_elsewhere: FindTerm) -> Iterator[Finding]:
    own = _meaning(entry.codes, system)
    for term, code, source in find_elsewhere(entry.term):
        if code and system.default(code) not in own:
            yield Finding(entry.line, "note", f"{entry.term!r} overrides {term!r} ({code}) of {source}")


def _hidden_terms(lines: list[str]) -> Iterator[Finding]:
    for number, line in enumerate(lines, 1):
        if _TERM_READ_AS_COMMENT.fullmatch(line):
            yield Finding(number, "note", "this line is a comment; if the # is part of the term, put quotes round it")


def _meaning(codes: Iterable[str], system: CodeSystem) -> set[str]:
    return {system.default(system.normalise(code)) for code in codes}
