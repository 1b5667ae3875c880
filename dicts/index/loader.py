"""Load each layer from the cache, compiling what is missing. Only compiling imports numba and SciPy."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from termcoder.base.cache import cached, discard, fingerprint
from termcoder.base.errors import TermcoderError
from termcoder.base.kernel_helpers import start_helpers
from termcoder.base.progress import announce
from termcoder.dicts.arrays import Embedding, LayerArrays, Origin
from termcoder.dicts.sources import BUILTIN, LARGE_BYTES, Source, builtin_sources, pack_files, shipped_embedding
from termcoder.dicts.systems import CodeSystem
from termcoder.lang import Pack

if TYPE_CHECKING:
    from termcoder.dicts.embedding.encoder import Encoder
    from termcoder.dicts.index.merge import Merged
    from termcoder.dicts.index.rows import Table

# Raise it when a change to the code would compile the same files to different arrays.
INDEX_FORMAT = 15


class Loader:
    def __init__(self, lang: str, pack: Pack, base: list[Source], model: Path | None) -> None:
        """`model` is a file that `termcoder train` wrote, whose embedding replaces the dictionaries' own."""
        self._lang, self._pack, self._base = lang, pack, base
        self._builtin = base[0].origin != Origin.USER
        only_builtin = base[-1].origin != Origin.USER
        self._ready = model or (shipped_embedding(lang) if only_builtin else None)
        starts_from = [self._ready] if self._ready else [shipped_embedding(lang)] * self._builtin
        shipped = [BUILTIN / "icd10cm.tsv.gz", *pack_files(pack), *starts_from]
        contents = _contents(base)
        self.key = fingerprint([str(INDEX_FORMAT), lang, pack.revision, *shipped, contents])
        self.slot = fingerprint([lang, str(model), *_places(base)])
        self._merged_base = cache(lambda: self._merge(base, contents, {}, self._ready_table()))

    @cached_property
    def encoder(self) -> "Encoder":
        from termcoder.dicts.embedding.encoder import Encoder

        return Encoder(self._pack)

    @cached_property
    def embedding(self) -> Embedding:
        def build() -> Embedding:
            from termcoder.dicts.index.base_embedding import read_embedding, train_on

            if self._ready:
                return read_embedding(self._ready)
            return train_on(self.encoder, self._merged_base(), self._base, self._lang if self._builtin else None)

        return cached(f"{self.key}-embedding", f"{self.slot}-embedding", Embedding, build)

    def base_layer(self) -> LayerArrays:
        def build() -> LayerArrays:
            if sum(source.size for source in self._base) >= LARGE_BYTES:
                start_helpers()
            with announce(f"Compiling the dictionaries for {self._lang}, this once"):
                return self._compile(self._base_table(), self._base)

        arrays = cached(self.key, self.slot, LayerArrays, build)
        _ = self.embedding  # mapped now, as an edit to a dictionary may later replace it in the cache
        self._merged_base.cache_clear()
        return arrays

    def small_layer(
        self, source: Source, systems: Mapping[str, CodeSystem], earlier_title: Callable[[str], str | None]
    ) -> LayerArrays:
        def build() -> LayerArrays:
            from termcoder.dicts.index.table import tabulate

            merged = self._merge([source], contents, systems)
            return self._compile(tabulate(self._pack, merged, [source], earlier_title), [source])

        contents = _contents([source])
        key, slot = fingerprint([self.key, contents]), fingerprint([self.slot, *_places([source])])
        return cached(key, slot, LayerArrays, build)

    def discard(self) -> None:
        """Take the base layer and its embedding out of the cache."""
        discard(self.slot)
        discard(f"{self.slot}-embedding")

    def _base_table(self) -> "Table":
        if self._base == builtin_sources(self._lang) and (table := self._ready_table()):
            return table
        from termcoder.dicts.index.table import tabulate

        table = tabulate(self._pack, self._merged_base(), self._base, lambda code: None)
        _ = self.embedding  # the other use of the merged terms, which take much memory
        self._merged_base.cache_clear()
        return table

    def _ready_table(self) -> "Table | None":
        from termcoder.dicts.ready_table import read_table

        return read_table(self._lang, self._pack) if self._builtin else None

    def _merge(
        self, sources: list[Source], contents: str, systems: Mapping[str, CodeSystem], ready: "Table | None" = None
    ) -> "Merged":
        from termcoder.dicts.index.merge import merge

        merged = merge(self._pack, self._lang, sources, systems, ready)
        if _contents(sources) != contents:  # or the new terms would be cached under the old contents' name
            raise TermcoderError(f"{sources[-1].paths[-1]} changed while it was being read; try again")
        return merged

    def _compile(self, table: "Table", sources: list[Source]) -> LayerArrays:
        from termcoder.dicts.index.compiler import compile_layer

        return compile_layer(self.encoder, self.embedding, table, sources)


def _contents(sources: list[Source]) -> str:
    return fingerprint(fingerprint([source.system, *source.paths]) for source in sources)


def _places(sources: list[Source]) -> list[str]:
    return [str(path) for source in sources for path in source.paths]
