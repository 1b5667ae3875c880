"""Group term vectors by k-means, so that a search scans only the few clusters nearest to its text."""

import numpy as np
from scipy import sparse

from termcoder.dicts.arrays import DIMENSIONS, MOST_CLUSTERS, UNIT_LENGTH

TERMS_PER_CLUSTER = 128
_SCANNED_WHOLE = 1000
_ROUNDS = 5
_SAMPLE_PER_CLUSTER = 32
_BLOCK = 512  # its scores then stay in the processor's cache


def cluster(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centres, and each vector's cluster."""
    if len(vectors) <= _SCANNED_WHOLE:
        return np.zeros((1, DIMENSIONS), np.int8), np.zeros(len(vectors), np.int64)
    count = min(MOST_CLUSTERS, len(vectors) // TERMS_PER_CLUSTER)
    sample = vectors[np.random.default_rng(0).permutation(len(vectors))[: count * _SAMPLE_PER_CLUSTER]]
    centres = sample[:count]
    for _ in range(_ROUNDS):
        centres = mean_vectors(sample, _nearest(sample, centres), count)
    return centres, _nearest(vectors, centres)


def mean_vectors(vectors: np.ndarray, groups: np.ndarray, count: int) -> np.ndarray:
    members = sparse.csr_matrix((np.ones(len(groups), "f4"), (groups, np.arange(len(groups)))), (count, len(groups)))
    sums = members @ vectors.astype(np.float32)
    scaled = sums * (UNIT_LENGTH / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6))
    return np.rint(scaled).clip(-127, 127).astype(np.int8)


def _nearest(vectors: np.ndarray, centres: np.ndarray) -> np.ndarray:
    columns = centres.T.astype(np.float32)
    blocks = (vectors[at : at + _BLOCK].astype(np.float32) for at in range(0, len(vectors), _BLOCK))
    return np.concatenate([(block @ columns).argmax(axis=1) for block in blocks])
