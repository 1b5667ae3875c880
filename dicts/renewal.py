"""Bring dictionaries that were written for the built-in code list up to an imported release."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from termcoder.dicts.arrays import Origin
from termcoder.dicts.index.rows import Analyser
from termcoder.dicts.model import CodeInfo, Dictionary, Entry
from termcoder.dicts.sources import Source
from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack

Files = list[tuple[Path, Dictionary]]


def renew(
    analyser: Analyser, sources: Sequence[Source], read: Sequence[Files], systems: Mapping[str, CodeSystem]
) -> None:
    """Changes what was `read` of each source. With no imported release there is nothing to do."""
    listed = [(source, dictionary) for source, files in zip(sources, read, strict=True) for _, dictionary in files]
    for name, system in systems.items():
        if not system.is_imported:
            continue
        own = [(source, dictionary) for source, dictionary in listed if source.system == name]
        published = (entry for _, each in own if each.release for entry in each.entries)
        renewal = Renewal(analyser.pack, system, published, analyser)
        for source, dictionary in own:
            if not source.complete:
                renewal.apply(dictionary, source.origin == Origin.USER)


class Renewal:
    def __init__(
        self, pack: Pack, system: CodeSystem, published: Iterable[Entry] = (), analyser: Analyser | None = None
    ) -> None:
        """`published` holds the release's own terms."""
        self._system, words_of = system, (analyser or Analyser(pack)).words
        self._words_of = cache(lambda text: frozenset(words_of(text)))
        self._normalise, is_new = cache(system.normalise), cache(system.is_new)
        self._is_changed = cache(lambda code: bool(system.replacements(code)))
        self._new_names = {self._words_of(each.term): each.codes for each in published if any(map(is_new, each.codes))}

    def apply(self, dictionary: Dictionary, is_users: bool) -> None:
        """A user's code that never existed is kept, to be reported with its line."""
        entries = (self.renewed(entry, is_users) for entry in dictionary.entries)
        dictionary.entries = [entry for entry in entries if is_users or all(map(self._exists, entry.all_codes))]
        infos: dict[str, CodeInfo] = {}
        for typed, info in dictionary.codes.items():
            code = self._normalise(typed)
            if not self._exists(code):
                code, info = self._system.default(code), info._replace(title=None)
            if self._exists(code):
                infos.setdefault(code, info)
        dictionary.codes = infos

    def renewed(self, entry: Entry, is_users: bool = True) -> Entry:
        """Where the term does not choose among the new codes, it gets them all, and so goes to review."""
        is_changed = any(self._is_changed(self._normalise(code)) for code in entry.all_codes)
        # A release also takes names from codes that stay valid. Only a user's own choice of code stands then.
        if self._new_names and entry.codes and (is_changed or not is_users) and not entry.additional_codes:
            codes = self._new_names.get(self._words_of(entry.term))
            if codes and len(entry.codes) == 1:
                return entry._replace(codes=codes, reviewed=False)
        if not is_changed:
            return entry
        meanings = [self._choices(code, entry.term) for code in entry.codes]
        return entry._replace(
            codes=tuple(dict.fromkeys(code for choices in meanings for code in choices)),
            ranked=entry.ranked and len(meanings[0]) == 1,
            reviewed=False,  # nobody has seen the new code
        ).needing(self._choices(code, entry.term)[0] for code in entry.additional_codes)

    def _choices(self, typed: str, term: str) -> tuple[str, ...]:
        code = self._normalise(typed)
        return self._system.replacements(code, term, self._words_of) or (code,)

    def _exists(self, typed: str) -> bool:
        return self._system.title(self._normalise(typed)) is not None
