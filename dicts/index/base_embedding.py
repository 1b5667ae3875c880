"""Where a base layer's embedding comes from: shipped with the package, or trained on its dictionaries."""

import gzip
from pathlib import Path

import numpy as np

from termcoder.base.cache import flatten, unflatten
from termcoder.dicts.arrays import DIMENSIONS, Embedding, Origin, make_lookup
from termcoder.dicts.embedding.encoder import Encoder
from termcoder.dicts.embedding.trained_model import open_arrays
from termcoder.dicts.embedding.trainer import train
from termcoder.dicts.index.merge import Merged
from termcoder.dicts.model import MASTER
from termcoder.dicts.sources import BUILTIN, Source, shipped_embedding

FURTHER_PASSES = 12  # from a shipped embedding; more measure no better
MASTER_PASSES = 4  # a master's names bring few new words, so it measures within half a point of FURTHER_PASSES


def read_embedding(path: Path) -> Embedding:
    """Checked, as it may be somebody else's model, and the kernels do not check their bounds."""
    with open_arrays(path) as (array_named, _):
        features, vectors, scales = unflatten(Embedding, array_named)
        keys = features.keys.astype(np.uint64, casting="no")
        if not (
            keys.ndim == scales.ndim == 1 and len(keys) < len(scales) and vectors.shape == (len(scales), DIMENSIONS)
        ):
            raise ValueError("the arrays do not fit each other")
        return Embedding(make_lookup(keys), vectors.astype(np.int8, order="C"), scales.astype(np.float32))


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


def train_on(encoder: Encoder, merged: Merged, sources: list[Source], builtin_lang: str | None) -> Embedding:
    """With a language's built-in dictionaries among `merged`, training goes on from its shipped embedding."""
    texts, groups = training_texts(encoder, merged, builtin_lang)
    if not builtin_lang:
        return train(encoder, texts, groups)
    only_masters = all(source.role == MASTER for source in sources if source.origin == Origin.USER)
    passes = MASTER_PASSES if only_masters else FURTHER_PASSES
    return train(encoder, texts, groups, read_embedding(shipped_embedding(builtin_lang)), passes)
