"""A pack's topics.yaml: the wording that shows what a sentence is about. See docs/facts.md."""

from collections.abc import Mapping, Sequence

from termcoder.lang.data import read_yaml
from termcoder.lang.pack import Pack

Norms = tuple[str, ...]


class Phrases:
    """Named phrases, of which the longest that fits counts."""

    def __init__(self, pack: Pack, listed: Mapping[str, str]) -> None:
        self._names = {
            norms: name
            for name, phrases in listed.items()
            for phrase in phrases.split(",")
            if (norms := tuple(pack.norms(phrase)))
        }
        # The lengths of those that start, and that end, with each norm; the longest first.
        self._starting: dict[str, list[int]] = {}
        self._ending: dict[str, list[int]] = {}
        for lengths, at in (self._starting, 0), (self._ending, -1):
            for length, norm in sorted({(len(norms), norms[at]) for norms in self._names}, reverse=True):
                lengths.setdefault(norm, []).append(length)

    def starting(self, norms: Sequence[str], first: int) -> str | None:
        for length in self._starting.get(norms[first], ()) if first < len(norms) else ():
            if name := self._names.get(tuple(norms[first : first + length])):
                return name
        return None

    def ending(self, norms: Sequence[str], end: int) -> str | None:
        for length in self._ending.get(norms[end - 1], ()) if end else ():
            if name := self._names.get(tuple(norms[max(0, end - length) : end])):
                return name
        return None

    def __contains__(self, norms: Sequence[str]) -> bool:
        return tuple(norms) in self._names


class TopicRules:
    """Every key of the file is optional. Without the file, a mention is judged by its kind and its place."""

    def __init__(self, pack: Pack) -> None:
        data = read_yaml(pack.folder / "topics.yaml")
        self.before, self.after = (Phrases(pack, data.get(key, {})) for key in ("before", "after"))
        self.listing, self.defining = (Phrases(pack, {key: data.get(key, "")}) for key in ("listing", "defining"))
        self.skipped, self.science, self.illness = (
            frozenset(pack.norms(data.get(key, ""))) for key in ("skipped", "science", "illness")
        )
        # As written, since "caused" shares a norm with "causes".
        self.verbs, self.report = (frozenset(data.get(key, "").split()) for key in ("verbs", "report"))
        self.verb_norms, self.report_norms = (
            frozenset(norm for word in words for norm in (word, word.upper(), *pack.norms(word)))
            for words in (self.verbs, self.report)
        )
