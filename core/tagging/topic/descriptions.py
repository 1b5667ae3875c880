"""The dictionaries' descriptions of conditions, and the words and pairs of words that each holds, compiled once."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from termcoder.base.cache import Arrays, cached, fingerprint
from termcoder.base.errors import TermcoderError
from termcoder.dicts.arrays import MOST_WORDS, Words, starts_of
from termcoder.dicts.index.active import Index
from termcoder.dicts.index.loader import INDEX_FORMAT
from termcoder.dicts.sources import pack_files

# Raise it when a change to the code would compile the same descriptions, or presentations, to different arrays.
DESCRIPTIONS_FORMAT = 1
PAIR_WEIGHT = 0.5  # of two neighbouring words, beside each word's own
LENGTH_DAMPING = 0.3
_SEPARATOR = " | "
_PACK_FILES = (".py", ".tsv", ".yaml")

Feature = str | tuple[str, str]


class Description(NamedTuple):
    code: str
    text: str


class Postings(NamedTuple):
    starts: np.ndarray  # of each feature's descriptions
    descriptions: np.ndarray
    weights: np.ndarray  # of each feature, by its rarity
    scales: np.ndarray  # of each description, by its length


class Described(NamedTuple):
    features: np.ndarray  # JSON
    postings: Postings
    words: Words  # of each description


def descriptions_in(index: Index) -> list[Description]:
    by_code = {
        code: info.description for layer in index.layers for code, info in layer.codes.items() if info.description
    }
    return [Description(code, text) for code, texts in by_code.items() for text in texts.split(_SEPARATOR)]


def kept(
    index: Index,
    descriptions: Sequence[Description],
    files: list[Path],
    layout: type[Arrays],
    build: Callable[[], Arrays],
) -> Arrays:
    """What `build` makes of the descriptions, the pack and these files: from the cache, if that can be written."""
    slot = fingerprint([layout.__name__, index.lang, orjson.dumps([*map(tuple, descriptions)]).decode()])
    sources = [*pack_files(index.pack, _PACK_FILES), *files]
    key = fingerprint([str(DESCRIPTIONS_FORMAT), str(INDEX_FORMAT), slot, index.pack.revision, *sources])
    with suppress(TermcoderError):
        return cached(key, slot, layout, build)
    return build()


def features_of(words: list[str]) -> Iterable[Feature]:
    return chain(words, pairwise(words))


def encoded(index: Index, texts: Iterable[list[str]]) -> Words:
    return index.loader.encoder.words([[*dict.fromkeys(words)][: 2 * MOST_WORDS] for words in texts])


def compile_descriptions(index: Index, texts: list[list[str]]) -> Described:
    """`texts` holds the words of each."""
    having: dict[Feature, list[int]] = {}
    for number, words in enumerate(texts):
        for feature in dict.fromkeys(features_of(words)):
            having.setdefault(feature, []).append(number)
    counts = np.array([*map(len, having.values())], np.int32)
    rarities = np.log((len(texts) + 1) / counts) / np.log(len(texts) + 1 + (not texts))
    weights = np.array([1 if isinstance(feature, str) else PAIR_WEIGHT for feature in having])
    lengths = np.array([len(words) + 1 for words in texts])
    postings = Postings(
        starts_of(counts),
        np.fromiter(chain.from_iterable(having.values()), np.int32),
        (rarities**2 * weights).astype(np.float32),
        ((lengths.sum() / max(len(texts), 1) / lengths) ** LENGTH_DAMPING).astype(np.float32),
    )
    return Described(np.frombuffer(orjson.dumps([*having]), np.uint8), postings, encoded(index, texts))


def feature_numbers(described: Described) -> dict[Feature, int]:
    listed = orjson.loads(described.features.data)
    return {each if isinstance(each, str) else tuple(each): number for number, each in enumerate(listed)}
