"""Read a layer's dictionaries into one list of analysed terms, later dictionaries overriding earlier ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from termcoder.base.errors import TermcoderError
from termcoder.base.progress import track
from termcoder.dicts.arrays import Origin
from termcoder.dicts.index.authority import combine
from termcoder.dicts.index.master import Tables
from termcoder.dicts.index.rows import NO_CODE, Analyser, Row, Table, Terms
from termcoder.dicts.index.vetting import Doubt
from termcoder.dicts.keys import bag_key, spelling_key
from termcoder.dicts.model import MASTER, CodeInfo, Dictionary, Entry, Modifier
from termcoder.dicts.renewal import renew
from termcoder.dicts.sources import Source, system_for
from termcoder.dicts.systems import CodeSystem, load_system
from termcoder.dicts.yaml.format import read_dictionary
from termcoder.lang import Pack
from termcoder.lang.detection import DEFAULT_LANGUAGE, language_of_script

# So few everyday words, such as "lumbar region puncture", meet in running text without naming an index's condition.
_CHANCE_WORDS = 3


class Merged(NamedTuple):
    rows: list[Row]
    systems: list[CodeSystem]  # of each source
    codes: dict[str, CodeInfo]
    abbreviations: dict[str, str]
    witnesses: dict[int, list[tuple[int, str]]]  # by bag key: each built-in source's code, overridden or not
    doubts: dict[str, Doubt]  # by term
    unsearched: set[int]  # the spellings of terms that a text must match as a whole
    analyser: Analyser
    master: Tables | None = None


def merge(
    pack: Pack, lang: str, sources: Sequence[Source], known: Mapping[str, CodeSystem], ready: Table | None = None
) -> Merged:
    """`known` holds the systems whose code lists an earlier layer has settled, and `ready` terms already analysed."""
    read = [[(path, read_dictionary(path)) for path in source.paths] for source in sources]
    named = {source.system: known.get(source.system) or load_system(source.system) for source in sources}
    for source, files in zip(sources, read, strict=True):
        if source.complete:
            listed = {named[source.system].normalise(code): info for code, info in files[0][1].codes.items()}
            named[source.system] = load_system(source.system, listed, source.release)
    normalisers = {name: cache(system.normalise) for name, system in named.items()}
    analyser = Analyser(pack, ready)
    renew(analyser, sources, read, named)
    merged = Merged([], [named[source.system] for source in sources], {}, {}, {}, {}, set(), analyser)

    listed_terms: list[Terms] = [{} for _ in sources]
    for number, (source, files, terms) in enumerate(zip(sources, read, listed_terms, strict=True)):
        system, is_users = merged.systems[number], source.origin == Origin.USER
        normalise = normalisers[source.system]
        for path, dictionary in files:
            merged.abbreviations.update(dictionary.abbreviations)
            for entry, codes in _usable_entries(dictionary, path, lang, source, system, normalise):
                norms, words = analyser(entry.term)
                spelling, bag = spelling_key(pack, entry.term, norms), bag_key(words)
                if is_users and not source.role and _has_several_senses(pack, entry.term):
                    words = []  # those are the pack's first sense, which the user has said nothing about
                if source.release and sources[0].release is None:
                    if not _adds_to(merged.witnesses.get(bag, []), codes, sources):
                        continue
                    if not system.is_new(codes[0]):
                        if len(norms) <= _CHANCE_WORDS and all(map(pack.is_word, norms)):
                            continue
                        merged.unsearched.add(spelling)  # names that nobody writes would crowd out near matches
                rows = terms.setdefault(spelling, [])
                for place, code in enumerate(codes):
                    rows.append(Row(entry, code, place * entry.ranked, number, spelling, norms, words))
                    if not is_users:
                        merged.witnesses.setdefault(bag, []).append((number, code))
        _add_code_info(merged.codes, [dictionary for _, dictionary in files], system, normalise, not source.role)

    by_spelling: Terms = {}
    for source, terms in zip(sources, listed_terms, strict=True):
        by_spelling |= terms if source.origin != Origin.USER else {}
    if any(source.role for source in sources):
        modifiers = [modifier for files in read for _, dictionary in files for modifier in dictionary.modifiers]
        by_spelling, merged = _with_authorities(
            pack, merged, by_spelling, zip(sources, listed_terms, strict=True), modifiers
        )
    for number, (source, terms) in enumerate(zip(sources, listed_terms, strict=True)):
        if source.origin == Origin.USER and not source.role:
            by_spelling |= {key: rows for key, rows in terms.items() if by_spelling.get(key, rows)[0].source <= number}

    # Sorted, so that nothing depends on the order of a file's lines.
    distinct = {(row.entry.term, row.preference, row.code): row for rows in by_spelling.values() for row in rows}
    merged.rows.extend(map(distinct.__getitem__, sorted(distinct)))
    return merged


def _adds_to(witnesses: list[tuple[int, str]], codes: tuple[str, ...], sources: Sequence[Source]) -> bool:
    """Whether a release's name is new, or has a closer code than the ontologies give it. No other is needed."""
    return all(
        sources[number].release
        or (sources[number].origin == Origin.ONTOLOGIES and code != codes[0] and codes[0].startswith(code))
        for number, code in witnesses
    )


def _has_several_senses(pack: Pack, term: str) -> bool:
    abbreviation = pack.abbreviations.get(term) or pack.abbreviations.get(term.upper())
    return bool(abbreviation and abbreviation.senses[1:] and (term.isupper() or not abbreviation.is_word))


def _with_authorities(
    pack: Pack, merged: Merged, builtin: Terms, listed: Iterable[tuple[Source, Terms]], modifiers: list[Modifier]
) -> tuple[Terms, Merged]:
    corpus: Terms = {}
    masters = []
    for source, terms in listed:
        if source.role == MASTER:
            masters.append(terms)
        elif source.role:
            corpus |= terms
    combined = combine(pack, merged.systems[0], builtin, corpus, masters, modifiers)
    for code, title in combined.titles.items():
        if code and not (info := merged.codes.get(code, CodeInfo())).title:
            merged.codes[code] = info._replace(title=title)
    return combined.terms, merged._replace(doubts=combined.doubts, master=combined.master)


def _usable_entries(
    dictionary: Dictionary, path: Path, lang: str, source: Source, system: CodeSystem, normalise: Callable[[str], str]
) -> Iterator[tuple[Entry, tuple[str, ...]]]:
    # A file that names no language may hold two. Its Latin-script lines then serve wherever their codes exist.
    scripts = {} if source.lang else {entry.term: language_of_script(entry.term) for entry in dictionary.entries}
    others = {DEFAULT_LANGUAGE, *scripts.values()} - {lang}
    other_systems = [load_system(system_for(other)) for other in others]
    problem_with = cache(system.problem)
    is_ready = cache(lambda codes: len(codes) == 1 and normalise(codes[0]) == codes[0] and not problem_with(codes[0]))
    for typed in (
        track(dictionary.entries, f"Reading {path.name}")
        if source.origin == Origin.USER or source.release
        else dictionary.entries
    ):
        script = scripts.get(typed.term, lang)
        if script not in (lang, DEFAULT_LANGUAGE):
            continue
        if is_ready(typed.all_codes) and typed.codes:  # nearly every line
            yield typed, typed.codes
            continue
        entry = typed.normalised(normalise)
        problem = next(filter(None, map(problem_with, entry.all_codes)), None)
        if problem is None:
            yield entry, entry.codes or (NO_CODE,)
        elif source.origin == Origin.USER:  # a built-in code may be retired by a newer release
            fits_other = any(
                not any(other.problem(other.normalise(code)) for code in typed.all_codes) for other in other_systems
            )
            if source.lang or script != DEFAULT_LANGUAGE or not fits_other:
                raise TermcoderError(f"{path}:{entry.line}: {problem}")


def _add_code_info(
    infos: dict[str, CodeInfo],
    dictionaries: list[Dictionary],
    system: CodeSystem,
    normalise: Callable[[str], str],
    by_terms: bool,
) -> None:
    """With `by_terms`, a code that is given no title takes its first term, from the file that says most about it."""
    listed: dict[tuple[str, int], list[str]] = {}
    for number, dictionary in enumerate(dictionaries):
        for typed, info in dictionary.codes.items():
            if info.title or info.description or dictionary.complete:
                earlier = infos.get(code := normalise(typed), CodeInfo())
                infos[code] = CodeInfo(
                    info.title or earlier.title, info.description or earlier.description, info.notes or earlier.notes
                )
        for entry in dictionary.entries if by_terms else ():
            for typed in entry.codes:
                listed.setdefault((typed, number), []).append((entry.details or {}).get("standard_name", entry.term))
    for (typed, _), terms in sorted(listed.items(), key=lambda item: -len(item[1])):
        earlier = infos.get(code := normalise(typed), CodeInfo())
        if not earlier.title and not system.title(code):
            infos[code] = CodeInfo(terms[0], earlier.description)
