"""A pack's records.yaml: how lines and notes are built. Without the file, a text is a list of its sentences."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache

from termcoder.lang.cues.phrases import lowered
from termcoder.lang.data import read_yaml
from termcoder.lang.features import CACHED_WORDS
from termcoder.lang.pack import Pack

PLAIN, JOIN, CUE = range(3)  # what a word is a sign of
_NOTHING = "(?!)"
# Python tries every choice of a pattern at every letter, and this spares it most of them.
_NOT_IN_A_WORD = "(?-i:(?!(?<=[a-z])[a-z]))"
_OF_WHOLE_WORDS = ("links", "cues", "prose", "verdict")
_CAPITAL = re.compile(r"(?<!\\)(?<!\(\?)[A-Z]")  # but not that of \W or (?P
_HEADING_PLACE = re.compile(r"[\n.。,、](?:(?<=\n)|(?=[^.。,、\n:：]{1,40}[:：】]))[^\S\n]*")
_HEADING_END = re.compile(r"[^\n:：】\]>〉]{1,80}+[\n:：】\]>〉]")

Found = tuple[int, int, str | None]  # start, end, and the name of the choice


def pattern(source: str | None) -> re.Pattern[str]:
    return re.compile(source or _NOTHING, re.VERBOSE | re.IGNORECASE)


class Search:
    """A pattern that ignores case. If it can, it lowers the text, which is twice as fast as `re.IGNORECASE`."""

    def __init__(self, source: str | None) -> None:
        self._is_cased = bool(_CAPITAL.search(source or ""))
        self._pattern = pattern(source) if self._is_cased else re.compile(source or _NOTHING, re.VERBOSE)

    def has(self, text: str) -> bool:
        return self._pattern.search(text if self._is_cased else text.lower()) is not None

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[Found]:
        text = text[start:end] if self._is_cased else lowered(text[start:end])
        return [(start + each.start(), start + each.end(), each.lastgroup) for each in self._pattern.finditer(text)]


def named_choices(sources: Mapping[str, str]) -> str:
    """A pattern whose `lastgroup` is the name of the choice that matched."""
    return "|".join(f"(?P<{name}>{source})" for name, source in sources.items()) or _NOTHING


class Structure:
    """Each pattern is compiled on first use, as a single term needs few of them."""

    def __init__(self, pack: Pack) -> None:
        self._spaced = pack.spaced
        self.data = read_yaml(pack.folder / "records.yaml")
        self.pattern = cache(lambda *keys: pattern(self._source(*keys)))
        self.search = cache(lambda *keys: Search(self._source(*keys)))
        self._signs, self._joins = Search(self.data.get("signs", ".")).has, Search(self.data.get("joins")).has
        self._sign_of_word = lru_cache(maxsize=CACHED_WORDS)(self._sign)

    def _source(self, *keys: str) -> str | None:
        within = self.data.get(keys[0], {}) if keys[1:] else self.data
        source = within.get(keys[-1])
        return f"{_NOT_IN_A_WORD}(?:{source})" if source and keys[0] in _OF_WHOLE_WORDS else source

    def says(self, cue: str, text: str) -> bool:
        return self.search("cues", cue).has(text)

    def is_prose(self, text: str) -> bool:
        return self.search("prose").has(text)

    def is_plain(self, text: str) -> bool:
        """Whether a text has no word or mark that could make it more than a name."""
        return not self.sign_in(text)

    def sign_in(self, text: str) -> int:
        """The strongest that any of its words is."""
        return max(map(self._sign_of_word, text.split(" "))) if self._spaced else self._sign(text)

    def _sign(self, word: str) -> int:
        return CUE if not word or self._signs(word) else JOIN if self._joins(word) else PLAIN

    def headings(self, text: str) -> Iterator[re.Match[str]]:
        """At the start of a line, or with a colon after a full stop, as in a note that has lost its line breaks."""
        done = 0
        for place in _HEADING_PLACE.finditer("\n" + text):
            start = place.end() - 1
            if (
                (not done or place.start() > done)
                and _HEADING_END.match(text, start)
                and (found := self._heading.match(text, start))
            ):
                done = found.end()
                yield found

    @cached_property
    def _heading(self) -> re.Pattern[str]:
        names = named_choices(self.data.get("headings", {}))
        return pattern(rf"[*\#■【\[<〈]*\ ?(?:{names})[*\ ]*(?:[:：】\]>〉]+\**|(?=\r?\n))")

    @cached_property
    def link(self) -> Search:
        return Search(f"{_NOT_IN_A_WORD}(?:{named_choices(self.data.get('links', {}))})")
