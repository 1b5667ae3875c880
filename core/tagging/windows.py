"""Find the runs of tokens that may be dictionary terms, so that only a few in each sentence are looked up.

A run and a term that share a key have the same set of units: words, or the letters of an unspaced script. A Bloom
filter holds that set's hash for every term, and each unit too, as no run need go on past a unit that no term has.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from termcoder.base.kernel import inlined, kernel
from termcoder.dicts.arrays import MOST_UNITS, WORD_MARKS, Words
from termcoder.dicts.embedding.encoder import word_key
from termcoder.dicts.hashing import mix, read_units
from termcoder.dicts.index.active import Index
from termcoder.lang.features import ABSENT, CACHED_WORDS, NEGATED
from termcoder.lang.mentions import Kind, MentionRules, Norms

MOST_TOKENS = 20
_BITS_PER_TERM = 64
_PLACE_BITS = 24  # enough for the tokens of the longest text
_RUNS_AT_ONCE = 1 << 15
# A token's record is a header, then its units. The header holds their number, and these flags.
_OPENS, _CLOSES, _FLAG_BITS = 1, 2, 2
_ALONE = np.uint64(1)  # parts a unit's own hash from that of the set which holds only it
_UNMARKED = np.uint64(2**64 - 1 - WORD_MARKS)


class Windows:
    def __init__(self, index: Index, rules: MentionRules, also: Iterable[Norms]) -> None:
        """`also` holds phrases to find beside the dictionaries' terms."""
        self._pack, self._rules = index.pack, rules
        self._record = lru_cache(maxsize=CACHED_WORDS)(self._token_record)
        self._phrase_records = lru_cache(maxsize=CACHED_WORDS)(self._records_of_phrase)
        ignored = self._units(rules.markers) + ([] if self._pack.spaced else [ord(NEGATED), ord(ABSENT)])
        self._ignored = frozenset(ignored)
        phrases = index.loader.encoder.words([self._pack.words([*norms]) for norms in also])
        self._filter = np.zeros(1 + (index.size + len(phrases.starts)) * _BITS_PER_TERM // 64, np.uint64)
        for words in (phrases, *(layer.search.words for layer in index.layers)):
            scratch = np.empty((2, MOST_UNITS), np.uint64)
            _fill(words, self._pack.spaced, np.array(ignored, np.uint64), scratch, self._filter)

    def find(self, texts: Sequence[list[str]]) -> Iterator[list[list[int]]]:
        """The row, first token and end of each likely run of norms, in that order, some thousands at a time."""
        rows, streams, counts = [], [], []
        for row, norms in enumerate(texts):
            records = [*map(self._record, norms)]
            versions = [b"".join(records)]
            # A term may hold a phrase that the pack rewrites as a whole, or may end in the middle of one.
            if phrases := [*self._pack.rewriter.phrases(norms)]:
                for first, end in phrases:
                    records[first:end] = self._phrase_records(tuple(norms[first:end]))
                versions.append(b"".join(records))
            streams += versions
            rows += [row] * len(versions)
            counts += [len(norms)] * len(versions)
        found = np.empty((sum(counts) * MOST_TOKENS, 3), np.int32)
        stream = np.frombuffer(bytearray().join(streams), np.int64)
        seen = np.empty(MOST_UNITS, np.uint64)
        count = _scan(stream, np.array(rows, np.int64), np.array(counts, np.int64), self._filter, seen, found)
        places = found[:count].astype(np.int64)
        order = places[:, 0] << 2 * _PLACE_BITS | places[:, 1] << _PLACE_BITS | places[:, 2]
        distinct = np.unique(order, return_index=True)[1]
        return (places[distinct[at : at + _RUNS_AT_ONCE]].tolist() for at in range(0, len(distinct), _RUNS_AT_ONCE))

    def _units(self, words: Iterable[str]) -> list[int]:
        if self._pack.spaced:
            return [word_key(word) & ~WORD_MARKS for word in words]
        return [*map(ord, "".join(words))]

    def _pack_record(self, norms: list[str], flags: int) -> bytes:
        units = [unit for unit in self._units(self._pack.words(norms)) if unit not in self._ignored][:MOST_UNITS]
        return array("Q", [len(units) << _FLAG_BITS | flags, *units]).tobytes()

    def _token_record(self, norm: str) -> bytes:
        is_filler = norm in self._pack.stop_words and self._rules.kind(norm) == Kind.BREAK
        return self._pack_record([norm], 0 if is_filler else _OPENS | _CLOSES)

    def _records_of_phrase(self, norms: Norms) -> list[bytes]:
        middle = [self._pack_record([], 0)] * (len(norms) - 2)
        return [self._pack_record([*norms], _OPENS), *middle, self._pack_record([], _CLOSES)]


@inlined
def _add(unit: np.uint64, seen: np.ndarray, count: int) -> int:
    """Add a unit to a set, and return its size."""
    for at in range(count):
        if seen[at] == unit:
            return count
    if count == len(seen):
        return count
    seen[count] = unit
    return count + 1


@inlined
def _place(key: np.uint64, size: int) -> tuple[int, np.uint64]:
    """A key's block of the filter, and its three bits there."""
    one, low = np.uint64(1), np.uint64(63)
    bits = one << (key & low) | one << (key >> np.uint64(6) & low) | one << (key >> np.uint64(12) & low)
    return np.int64(((key >> np.uint64(32)) * np.uint64(size)) >> np.uint64(32)), bits  # type: ignore[return-value]


@inlined
def _put(key: np.uint64, bloom: np.ndarray) -> None:
    block, bits = _place(key, len(bloom))
    bloom[block] |= bits


@inlined
def _has(key: np.uint64, bloom: np.ndarray) -> bool:
    block, bits = _place(key, len(bloom))
    return bool(bloom[block] & bits == bits)


@kernel
def _fill(words: Words, spaced: bool, ignored: np.ndarray, scratch: np.ndarray, bloom: np.ndarray) -> None:
    seen = scratch[1]
    for term in range(len(words.starts) - 1):
        seen_count = len(ignored)
        for at in range(seen_count):
            seen[at] = ignored[at]
        key = np.uint64(0)
        for at in range(read_units(words, term, spaced, scratch[0])):
            unit = scratch[0, at] & _UNMARKED if spaced else scratch[0, at]
            if _add(unit, seen, seen_count) > seen_count:
                seen_count += 1
                key += mix(unit, unit)
                _put(mix(unit, _ALONE), bloom)
        _put(key, bloom)


@kernel
def _scan(
    stream: np.ndarray, rows: np.ndarray, counts: np.ndarray, bloom: np.ndarray, seen: np.ndarray, found: np.ndarray
) -> int:
    found_count = first_at = 0
    for text in range(len(rows)):
        for first in range(counts[text]):
            at, seen_count, repeats, key, is_known = first_at, 0, 0, np.uint64(0), True
            opening = int(stream[at])
            first_at += 1 + (opening >> _FLAG_BITS)
            for last in range(first, min(first + MOST_TOKENS, counts[text]) if opening & _OPENS else first):
                header = int(stream[at])
                for place in range(at + 1, at + 1 + (header >> _FLAG_BITS)):
                    if _add(np.uint64(stream[place]), seen, seen_count) > seen_count:
                        seen_count += 1
                        key += mix(stream[place], stream[place])
                        is_known &= _has(mix(stream[place], _ALONE), bloom)
                    else:
                        repeats += 1
                # No term says the same thing over and over, but its set would match.
                if repeats > seen_count or not is_known:
                    break
                at += 1 + (header >> _FLAG_BITS)
                if header & _CLOSES and seen_count and _has(key, bloom):
                    found[found_count, 0], found[found_count, 1], found[found_count, 2] = rows[text], first, last + 1
                    found_count += 1
    return found_count
