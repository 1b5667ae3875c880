"""The file that `termcoder train` writes: plain arrays of hashes, counts and weights, and none of the user's text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from termcoder.dicts.arrays import Embedding
from termcoder.dicts.cache import flatten, unflatten
from termcoder.dicts.files import atomic_write, file_errors
from termcoder.lang.errors import TermcoderError

# Raise it when the arrays, or the way in which features and codes are hashed, change.
MODEL_FORMAT = 1


class Counts(NamedTuple):
    """How many rows had each code or category as a label, by sorted `keys.code_key`. There is at least one."""

    keys: np.ndarray
    rows: np.ndarray

    def of(self, wanted: np.ndarray) -> np.ndarray:
        places = np.minimum(self.keys.searchsorted(wanted), len(self.keys) - 1)
        return np.where(self.keys[places] == wanted, self.rows[places], 0)


class Calibration(NamedTuple):
    """A line from a confidence's log odds to better ones."""

    slope: float = 1
    shift: float = 0


class Model(NamedTuple):
    lang: str
    system: str
    counts: Counts
    prior_weight: float = 0  # what a code's log count adds to the ranker's score
    terms: Calibration = Calibration()
    sentences: Calibration = Calibration()  # of a sentence's main code
    embedding_file: Path | None = None  # the model's own file, if it has an embedding


def write_model(model: Model, embedding: Embedding | None, path: Path) -> None:
    arrays = dict(flatten(model.counts, "counts")) | (dict(flatten(embedding)) if embedding else {})
    for name in ("lang", "system", "prior_weight", "terms", "sentences"):
        arrays[name] = np.array(getattr(model, name))
    with atomic_write(path) as file:
        np.savez_compressed(file, allow_pickle=False, termcoder_model=MODEL_FORMAT, **arrays)


def read_model(path: Path) -> Model:
    """All but the embedding, which is large, and is only read when the dictionaries are compiled."""
    with open_arrays(path) as (array_named, names):
        if (version := int(array_named("termcoder_model"))) != MODEL_FORMAT:
            raise TermcoderError(f"{path} is a model of format {version}, not {MODEL_FORMAT}; train it again")
        counts = Counts(*(array.astype(np.int64) for array in unflatten(Counts, array_named, "counts.")))
        weights = (
            float(array_named("prior_weight")),
            *(Calibration(*array_named(name).astype(float).tolist()) for name in ("terms", "sentences")),
        )
        if not (counts.keys.shape == counts.rows.shape == (len(counts.keys),) and counts.rows.min() > 0):
            raise ValueError("bad counts")
        lang, system = str(array_named("lang")), str(array_named("system"))
        return Model(lang, system, counts, *weights, path if "vectors" in names else None)


@contextmanager
def open_arrays(path: Path) -> Iterator[tuple[Callable[[str], np.ndarray], list[str]]]:
    """A function that reads an array, and the arrays' names. Whatever fails in the block is blamed on the file."""

    def array_named(name: str) -> np.ndarray:
        array: np.ndarray = arrays[name]
        if array.dtype.kind == "f" and not np.isfinite(array).all():
            raise ValueError(f"{name} is not finite")
        return array

    with file_errors("read", path), path.open("rb") as file:
        try:
            with np.load(file, allow_pickle=False) as arrays:
                yield array_named, arrays.files
        except TermcoderError:
            raise
        except Exception:  # zipfile, zlib and NumPy each have several ways to refuse
            raise TermcoderError(f"{path} is damaged, or is not a model made by `termcoder train`") from None
