"""Find codes as a person types: by the start of a code, or by parts of the words in its title and terms."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import orjson
from xxhash import xxh3_128_hexdigest

from termcoder.base.cache import cached, fingerprint
from termcoder.base.errors import TermcoderError

if TYPE_CHECKING:
    from termcoder.dicts.index.active import Index

_KATAKANA_TO_HIRAGANA = {point: point - 0x60 for point in range(ord("ァ"), ord("ヶ") + 1)}
_PUNCTUATION = re.compile(r"[^\w\n](?:[^\w\n]+|(?<! ))")  # a lone space is left alone, which is much quicker
_CACHED_FROM_TERMS = 10_000  # fewer are listed in a moment


class _Listing(NamedTuple):
    codes: np.ndarray  # JSON, in order
    names: np.ndarray  # one on each line of UTF-8, the shortest first, so that the order of hits is their rank
    starts: np.ndarray  # of each line, and of the one after the last
    named: np.ndarray  # JSON: each line's code


class Catalogue:
    def __init__(self, index: "Index") -> None:
        listing, self._system = _kept(index), index.system
        self._codes: list[str] = orjson.loads(listing.codes.data)
        self._code_of_name: list[str] = orjson.loads(listing.named.data)
        self._names, self._starts = listing.names.tobytes(), listing.starts.data  # `find` scans them at C speed

    def by_code(self, query: str) -> list[str]:
        """The codes that start with the query: all of them, for an empty one."""
        start = self._system.normalise(query)
        return list(takewhile(lambda code: code.startswith(start), self._codes[bisect_left(self._codes, start) :]))

    def by_words(self, query: str) -> list[str]:
        """The codes with a name that has every word: at the start of a word, in languages that mark one."""
        words = sorted({(f" {word}" if word.isascii() else word).encode() for word in _fold(query).split()}, key=len)
        codes: dict[str, None] = {}
        end = 0
        while words and (hit := self._names.find(words[-1], end)) >= 0:
            line = bisect_right(self._starts, hit) - 1
            end = self._starts[line + 1]
            if not words[1:] or all(map(self._names[self._starts[line] : end].__contains__, words)):
                codes[self._code_of_name[line]] = None
        return list(codes)


def _kept(index: "Index") -> _Listing:
    """From the cache, if that can be written."""
    if index.size >= _CACHED_FROM_TERMS:
        arrays = [each for layer in index.layers[1:] for each in (layer.arrays.records.data, layer.arrays.codes)]
        added = [xxh3_128_hexdigest(each.data) for each in arrays]
        key = fingerprint([index.loader.key, *added, index.system.edition, Path(__file__)])
        with suppress(TermcoderError):
            return cached(key, fingerprint(["catalogue", index.loader.slot]), _Listing, lambda: _listed(index))
    return _listed(index)


def _listed(index: "Index") -> _Listing:
    system = index.system
    named = {(term, code) for term, code, _ in index.terms() if code}
    found: set[str] = set()
    unvisited = {code for _, code in named}
    unvisited |= set(map(system.category, unvisited))
    while unvisited:
        found.add(code := unvisited.pop())
        unvisited.update(system.children(code))
    codes = sorted(code for code in found if not system.problem(code))
    named.update((title, code) for code in codes if (title := system.title(code)))
    ordered = sorted(named, key=lambda pair: f"{len(pair[0]):9}{pair[0]}{pair[1]}")  # quicker than tuples
    lines = _fold("".join([" " + name.replace("\n", " ") + "\n" for name, _ in ordered]))
    names = np.frombuffer(lines.encode(), np.uint8)
    starts = np.concatenate([[0], np.flatnonzero(names == ord("\n")) + 1])
    return _Listing(_json(codes), names, starts, _json([code for _, code in ordered]))


def _json(values: list[str]) -> np.ndarray:
    return np.frombuffer(orjson.dumps(values), np.uint8)


def _fold(text: str) -> str:
    lines = unicodedata.normalize("NFKC", text).casefold().split("\n")
    return _PUNCTUATION.sub(" ", "\n".join(line if line.isascii() else _fold_kana(line) for line in lines))


def _fold_kana(line: str) -> str:
    """Either kana finds both, and Latin letters inside Japanese start a word."""
    return re.sub("[a-z0-9]+", r" \g<0> ", line.translate(_KATAKANA_TO_HIRAGANA))
