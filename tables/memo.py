"""Answers that are remembered for a file's repeated texts, in bounded memory and never on disk."""

import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

import orjson

from termcoder.result import Patient

RECENT_BYTES = 12 << 20
PACKED_BYTES = 72 << 20
_ENTRY_BYTES = 110  # what a recent answer costs beside its strings
_SHELF_BYTES = 8 << 10  # few enough to search in a microsecond or two
_SHELF_DIGEST, _KEY_BYTES, _SIZE_BYTES = 4, 12, 2  # the first two together are a 128-bit hash
_SAMPLE_BYTES = 2 << 20
_LEVEL = 6  # of Zstandard. Higher ones take longer and save little

Question = str | tuple[str, Patient]  # all that a result depends on
Asked = TypeVar("Asked", bound=Hashable)
Found = TypeVar("Found")


class Answer(NamedTuple):
    rendered: str = ""  # by the writer
    further: tuple[str, ...] = ()  # with a row for each code, those after the first
    outcome: str = ""  # the language that it was coded in, `batches.FAILED`, or nothing for a blank


def text_of(question: Question) -> str:
    return question if isinstance(question, str) else question[0]


def each_once(asked: Sequence[Asked], work: Callable[[list[Asked]], Iterable[Found]]) -> Iterator[Found]:
    """What `work(asked)` would give, without repeats being worked out again. For an input that is already in memory."""
    left = Counter(asked)
    found, kept = iter(work(list(left))), {}
    for each in asked:
        if each not in kept:
            kept[each] = next(found)
        left[each] -= 1
        yield kept[each] if left[each] else kept.pop(each)


class Memo:
    """Recent answers are kept ready. When those fill up, the ones not asked for since they last did are packed."""

    def __init__(self) -> None:
        self._recent: dict[Question, Answer] = {}
        self._older: dict[Question, Answer] = {}
        self._size = 0
        self._packed: _Packed | None = None

    def recall(self, questions: Iterable[Question]) -> dict[Question, Answer]:
        """Those of them that it knows."""
        known = {}
        for question in questions:
            if answer := self._recent.get(question):
                known[question] = answer
            elif answer := self._older.pop(question, None) or (self._packed.get(question) if self._packed else None):
                known[question] = answer
                self.add(question, answer)
        return known

    def add(self, question: Question, answer: Answer) -> None:
        self._recent[question] = answer
        self._size += sum(map(sys.getsizeof, (text_of(question), answer.rendered, *answer.further))) + _ENTRY_BYTES
        if self._size > RECENT_BYTES // 2:
            if self._older:
                self._packed = self._packed or _Packed(self._older.values())
                for each in self._older.items():
                    self._packed.keep(*each)
            self._older, self._recent, self._size = self._recent, {}, 0


class _Packed:
    """About 75 bytes for a CSV's answer, which is less than a dict's entry would take alone.

    Each answer is compressed against a sample of the file's own, and follows its key and its size on the shelf that
    its hash names. A shelf has the last used in front, and what is pushed off its end is forgotten.
    """

    def __init__(self, sample: Iterable[Answer]) -> None:
        import zstandard as zstd  # most files never need it

        known = zstd.ZstdCompressionDict(b"".join(map(_flat, sample))[:_SAMPLE_BYTES], zstd.DICT_TYPE_RAWCONTENT)
        bare = zstd.FORMAT_ZSTD1_MAGICLESS
        settings = zstd.ZstdCompressionParameters.from_level(_LEVEL, dict_size=len(known), format=bare)
        known.precompute_compress(compression_params=settings)
        self._compress = zstd.ZstdCompressor(dict_data=known, compression_params=settings).compress
        self._decompress = zstd.ZstdDecompressor(known, format=bare).decompress
        self._shelves = [b""] * max(1, PACKED_BYTES // _SHELF_BYTES)

    def get(self, question: Question) -> Answer | None:
        number, key = self._place(question)
        start, end = _find(shelf := self._shelves[number], key)
        if not end:
            return None
        rendered, further, outcome = orjson.loads(self._decompress(shelf[start + _KEY_BYTES + _SIZE_BYTES : end]))
        return Answer(rendered, tuple(further), outcome)

    def keep(self, question: Question, answer: Answer) -> None:
        number, key = self._place(question)
        start, end = _find(shelf := self._shelves[number], key)
        if end:
            self._shelves[number] = shelf[start:end] + shelf[:start] + shelf[end:]
        elif len(data := self._compress(_flat(answer))) < _SHELF_BYTES // 2:  # or it would push out most others
            record = key + len(data).to_bytes(_SIZE_BYTES) + data
            self._shelves[number] = record + shelf[: _SHELF_BYTES - len(record)]

    def _place(self, question: Question) -> tuple[int, bytes]:
        digest = blake2b(repr(question).encode(), digest_size=_SHELF_DIGEST + _KEY_BYTES).digest()
        return int.from_bytes(digest[:_SHELF_DIGEST]) % len(self._shelves), digest[_SHELF_DIGEST:]


def _flat(answer: Answer) -> bytes:
    return orjson.dumps(tuple(answer))


def _find(shelf: bytes, key: bytes) -> tuple[int, int]:
    """Where a key's record starts and ends, or (0, 0) if it is not there whole."""
    if (start := shelf.find(key)) < 0:
        return 0, 0
    data = start + _KEY_BYTES + _SIZE_BYTES
    end = data + int.from_bytes(shelf[data - _SIZE_BYTES : data])
    return (start, end) if end <= len(shelf) else (0, 0)
