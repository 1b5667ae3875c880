"""Where a base layer's embedding comes from: shipped with the package, or trained on its dictionaries."""

import gzip
from pathlib import Path

import numpy as np

from termcoder.dicts.arrays import Embedding
from termcoder.dicts.cache import flatten, unflatten
from termcoder.dicts.encoder import Encoder
from termcoder.dicts.merge import Merged
from termcoder.dicts.sources import BUILTIN, shipped_embedding
from termcoder.dicts.training import train


def read_embedding(path: Path) -> Embedding:
    with np.load(path, allow_pickle=False) as arrays:
        return unflatten(Embedding, arrays.__getitem__)


def write_embedding(embedding: Embedding, path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **dict(flatten(embedding)))


def training_texts(encoder: Encoder, merged: Merged, synonyms_of: str | None) -> tuple[list[list[str]], list[str]]:
    """Each distinct wording with its group: its code, or its set among a language's built-in synonyms."""
    pack = encoder.pack
    pairs = [(merged.systems[row.source].plain(row.code), tuple(row.words)) for row in merged.rows if row.code]
    synonyms = BUILTIN / str(synonyms_of) / "published" / "synonyms.tsv.gz"
    if synonyms.exists():
        for number, line in enumerate(gzip.decompress(synonyms.read_bytes()).decode("utf-8").splitlines()):
            wordings = {tuple(pack.words(pack.norms(name))) for name in line.split("\t")}
            pairs += [(f"~{number:06}", words) for words in wordings if len(wordings) > 1]
    distinct = sorted(pair for pair in set(pairs) if pair[1])
    return [list(words) for _, words in distinct], [group for group, _ in distinct]


def train_on(encoder: Encoder, merged: Merged, builtin_lang: str | None) -> Embedding:
    """With a language's built-in dictionaries among `merged`, training goes on from its shipped embedding."""
    start = read_embedding(shipped_embedding(builtin_lang)) if builtin_lang else None
    return train(encoder, *training_texts(encoder, merged, builtin_lang), start)
