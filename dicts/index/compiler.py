"""Compile a table of terms and an embedding into a layer's arrays."""

from functools import cache

import numpy as np
import orjson

from termcoder.dicts import keys
from termcoder.dicts.arrays import (
    MOST_UNITS,
    MOST_WORDS,
    Clusters,
    Embedding,
    Flag,
    Keys,
    LayerArrays,
    Origin,
    Postings,
    Records,
    Search,
    Trait,
    Vectors,
    Words,
    make_postings,
    starts_of,
)
from termcoder.dicts.embedding.encoder import Encoder
from termcoder.dicts.hashing import list_keys
from termcoder.dicts.index.clusters import cluster, mean_vectors
from termcoder.dicts.index.rows import Table
from termcoder.dicts.sources import Source
from termcoder.lang import Pack

TERMS_PER_AFFIX = 3
TERMS_PER_CORE = 16
_SHUNNED_BELOW = 0.35


def compile_layer(encoder: Encoder, embedding: Embedding, table: Table, sources: list[Source]) -> LayerArrays:
    pack, meaning_of, is_searched = encoder.pack, np.array(table.meaning_of, np.int64), np.array(table.searched, bool)
    source_of, preferences, defaults, *of_code = _meanings(table)[meaning_of].T
    latest_first = np.argsort(-source_of, kind="stable")
    searched, unsearched = latest_first[is_searched[latest_first]], latest_first[~is_searched[latest_first]]
    traits = _traits(table, np.array([source.origin for source in sources])[source_of], *of_code)
    whole_keys, records = _whole_keys(pack, table), _records(table)

    # The kernels come last, as a helper may still be compiling them.
    words = encoder.words([each if len(each) <= MOST_WORDS else each[:MOST_WORDS] for each in table.words])
    centres, cluster_of = cluster(encoder.vectors(words, embedding).texts[searched])
    clusters = Clusters(centres, starts_of(np.bincount(cluster_of, minlength=len(centres))))
    order = np.r_[searched[np.argsort(cluster_of, kind="stable")], unsearched]
    words = _in_order(words, order)
    counts = np.bincount(source_of, minlength=len(sources)).tolist()
    return LayerArrays(
        _keys(whole_keys[order], source_of[order], preferences[order], defaults[order]),
        _search(pack, words, encoder.vectors(words, embedding), traits[order], clusters),
        _joined([records[at] for at in order.tolist()]),
        _json(table.codes),
        _json({"abbreviations": table.abbreviations, "doubts": table.doubts, "counts": counts}),
        _json(table.vocabulary),
        table.master.packed() if table.master else np.empty(0, np.uint8),
    )


def _meanings(table: Table) -> np.ndarray:
    key = cache(keys.code_key)
    numbers = [
        (source, preference, key(default), key(plain), key(category), flags)
        for source, preference, default, plain, category, flags, _ in table.meanings
    ]
    return np.array(numbers, np.int32).reshape(-1, 6)


def _in_order(words: Words, order: np.ndarray) -> Words:
    """The texts in another order, with their words numbered as they now first come."""
    ids, starts = _runs(words.ids, words.starts, order)
    by_first_use = np.argsort(np.unique(ids, return_index=True)[1])
    letters, letter_starts = _runs(words.letters, words.letter_starts, by_first_use)
    return Words(
        np.argsort(by_first_use).astype(np.int32)[ids], starts, letters, letter_starts, words.records[by_first_use]
    )


def _runs(values: np.ndarray, starts: np.ndarray, order: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    lengths = np.diff(starts)[order]
    new_starts = starts_of(lengths)
    return values[np.arange(new_starts[-1]) + np.repeat(starts[order] - new_starts[:-1], lengths)], new_starts


def _traits(
    table: Table, origins: np.ndarray, codes: np.ndarray, categories: np.ndarray, flags: np.ndarray
) -> np.ndarray:
    traits = np.zeros((len(codes), len(Trait)), np.int32)
    traits[:, Trait.CODE], traits[:, Trait.CATEGORY], traits[:, Trait.ORIGIN] = codes, categories, origins
    traits[:, Trait.FLAGS] = flags | np.array(table.flags, np.int32)
    traits[:, Trait.LETTERS] = [*map(len, map("".join, table.words))]
    _, code_rows, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    traits[:, Trait.CODE_ROW], traits[:, Trait.CODE_TERMS] = code_rows, sizes[code_rows]
    if (is_users := origins == Origin.USER).any():
        users_share = np.bincount(code_rows, is_users) / sizes
        traits[users_share[code_rows] < _SHUNNED_BELOW, Trait.FLAGS] |= Flag.SHUNNED
    return traits


def _whole_keys(pack: Pack, table: Table) -> np.ndarray:
    """A row for each term, with zero for a key that it lacks."""
    columns = (
        map(keys.typed_key, table.terms),
        (keys.spelling_key(pack, term, norms) for term, norms in zip(table.terms, table.norms, strict=True)),
        (keys.wording_key(pack, words) if words else 0 for words in table.words),
        (keys.bag_key(words) if free else 0 for words, free in zip(table.words, table.in_any_order, strict=True)),
        (keys.sound_key(sound) if sound else 0 for sound in table.sounds),
    )
    return np.column_stack([np.fromiter(column, np.uint64, len(table.terms)) for column in columns])


def _keys(listed: np.ndarray, sources: np.ndarray, preferences: np.ndarray, codes: np.ndarray) -> Keys:
    terms, all_keys = np.nonzero(listed)[0], listed[listed != 0]

    preferred_first = np.lexsort((preferences[terms], -sources[terms]))
    everything = make_postings(all_keys[preferred_first], terms[preferred_first])
    counts = np.diff(everything.starts)
    leaders = np.repeat(everything.terms[everything.starts[:-1]], counts)
    key_of = np.repeat(np.arange(len(counts)), counts)
    kept = sources[everything.terms] == sources[leaders]
    dissents = kept & (codes[everything.terms] != codes[leaders]) & (preferences[everything.terms] == 0)
    postings = Postings(everything.lookup, starts_of(np.bincount(key_of[kept])), everything.terms[kept])
    return Keys(postings, np.bincount(key_of[dissents], minlength=len(counts)) == 0, listed[:, 1].copy(), sources)


def _search(pack: Pack, words: Words, vectors: Vectors, traits: np.ndarray, clusters: Clusters) -> Search:
    searched = int(clusters.starts[-1])
    shortest_first = np.argsort(traits[:searched, Trait.LETTERS], kind="stable")
    units = len(words.ids) if pack.spaced and not pack.retrieval_letters else int(traits[:, Trait.LETTERS].sum())
    listed, counts = np.empty((3, 2 * units), np.uint64), np.empty((3, searched), np.int64)
    list_keys(
        words, shortest_first, pack.spaced, pack.retrieval_letters, np.empty((3, MOST_UNITS), np.uint64), listed, counts
    )
    affixes, cores, grams = (
        make_postings(listed[kind, : counts[kind].sum()], np.repeat(shortest_first, counts[kind]), most)
        for kind, most in enumerate((TERMS_PER_AFFIX, TERMS_PER_CORE, None))
    )
    terms_with = np.diff(grams.starts)
    squared_idf = np.repeat(np.log1p(searched / terms_with) ** 2, terms_with)
    gram_norms = np.sqrt(np.bincount(grams.terms, squared_idf, searched)).astype(np.float32)
    code_rows = traits[:, Trait.CODE_ROW]
    code_vectors = mean_vectors(vectors.texts, code_rows, int(code_rows.max(initial=0)) + 1)
    return Search(words, vectors, traits, code_vectors, clusters, affixes, cores, grams, gram_norms)


def _records(table: Table) -> list[bytes]:
    """The fields of `layer.Term`, as JSON."""
    ends = [b"," + orjson.dumps(meaning[-1])[1:] for meaning in table.meanings]
    return [b"[" + orjson.dumps(term) + ends[at] for term, at in zip(table.terms, table.meaning_of, strict=True)]


def _joined(records: list[bytes]) -> Records:
    return Records(np.frombuffer(b"".join(records), np.uint8), np.cumsum([0, *map(len, records)], dtype=np.int64))


def _json(data: object) -> np.ndarray:
    return np.frombuffer(orjson.dumps(data), np.uint8)
