"""All the active dictionaries of one language, as one index. Terms are numbered across its layers."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from termcoder.dicts import keys
from termcoder.dicts.arrays import Origin, Trait
from termcoder.dicts.embedding.trained_model import Model
from termcoder.dicts.index.layer import Hit, Layer, Term
from termcoder.dicts.index.loader import Loader
from termcoder.dicts.index.master import Master
from termcoder.dicts.model import CORPUS, MASTER
from termcoder.dicts.sources import Source, group_into_layers
from termcoder.dicts.systems import CodeSystem, load_system
from termcoder.lang import load_pack

if TYPE_CHECKING:
    from termcoder.dicts.index.repair import Repairer


class Index:
    def __init__(self, lang: str, sources: Sequence[Source], model: Model | None = None) -> None:
        self.lang, self.pack, self._sources = lang, load_pack(lang), sources
        base, *small = group_into_layers(sources)
        self.model, embedding_file = model, model.embedding_file if model else None
        self.loader = Loader(lang, self.pack, [sources[rank] for rank in base], embedding_file)
        self.layers = [Layer(self.loader.base_layer(), base, 0)]
        systems = {source.system: load_system(source.system) for source in sources}
        for ranks in (base, *small):
            if ranks is not base:
                arrays = self.loader.small_layer(sources[ranks[0]], systems, self.title)
                self.layers.append(Layer(arrays, ranks, self.layers[-1].offset + self.layers[-1].size))
            for source in (sources[rank] for rank in ranks if sources[rank].complete):
                systems[source.system] = load_system(source.system, self.layers[-1].codes, source.release)
            self.system = systems[sources[0].system]
        self._systems = [systems[source.system] for source in sources]
        for layer in self.layers:
            for other in self.layers:
                if other is not layer:
                    layer.give_way_to(other)
        self._offsets = [layer.offset for layer in self.layers]
        self.has_large_dictionary = sources[base[-1]].origin == Origin.USER
        self.has_corpus = any(source.role == CORPUS for source in sources)
        self.size = sum(layer.size for layer in self.layers)
        self.abbreviations = {short: long for layer in self.layers for short, long in layer.abbreviations.items()}

    @cached_property
    def master(self) -> Master | None:
        """The names and modifiers that claims may use, if a dictionary is a master."""
        packed = self.layers[0].arrays.master
        return Master(packed) if len(packed) else None

    @cached_property
    def own_sources(self) -> frozenset[str]:
        """The names of the dictionaries in which the user teaches words."""
        return frozenset(source.name for source in self._sources if source.origin == Origin.USER and not source.role)

    @cached_property
    def master_source(self) -> str | None:
        return next((source.name for source in reversed(self._sources) if source.role == MASTER), None)

    def layer_of(self, number: int) -> Layer:
        return self.layers[bisect_right(self._offsets, number) - 1]

    def term(self, number: int) -> tuple[Term, str, CodeSystem]:
        """A term, with the name and the code system of its dictionary."""
        layer = self.layer_of(number)
        term = layer.term(number - layer.offset)
        rank = layer.ranks[term.source]
        return term, self._sources[rank].name, self._systems[rank]

    def trait(self, number: int, trait: Trait) -> int:
        layer = self.layer_of(number)
        return layer.trait(number - layer.offset, trait)

    def hits(self, wanted: Sequence[int]) -> dict[int, Hit]:
        """The keys that some layer has, by their places. The last dictionary that has a key answers for it."""
        hits = dict(self.layers[0].hits(wanted))
        for layer in self.layers[1:]:
            if later := {at: hit for at, hit in layer.hits(wanted) if at not in hits or hit.rank > hits[at].rank}:
                hits = dict(sorted((hits | later).items()))
        return hits

    def terms_of_hit(self, hit: Hit) -> list[int]:
        offset = hit.term - hit.terms[0]
        return [term + offset for term in hit.terms]

    def terms_under(self, key: int) -> list[int]:
        hits = self.hits([key])
        return self.terms_of_hit(hits[0]) if hits else []

    def numbers_of(self, text: str) -> list[int]:
        """The numbers of the terms that are spelt like `text`."""
        return self.terms_under(keys.spelling_key(self.pack, text, self.pack.norms(text)))

    def find(self, text: str) -> list[tuple[str, str, str]]:
        """Term, code and source of the coded terms that are spelt like `text`."""
        return list(self._listed(self.numbers_of(text)))

    def terms(self) -> Iterator[tuple[str, str, str]]:
        """Term, code and source of every active, coded term."""
        return self._listed(number for layer in self.layers for number in layer.active_numbers())

    def numbered_terms(self) -> Iterator[tuple[int, Term]]:
        """Every active term, those of the latest layer first."""
        for layer in reversed(self.layers):
            yield from ((number, layer.term(number - layer.offset)) for number in layer.active_numbers())

    def terms_of(self, code: str) -> list[str]:
        wanted = keys.code_key(self.system.plain(code))
        numbers = [
            layer.offset + number
            for layer in self.layers
            for number in np.flatnonzero(layer.active & (layer.search.traits[:, Trait.CODE] == wanted)).tolist()
        ]
        return sorted({term for term, listed, _ in self._listed(numbers) if listed == code})

    def title(self, code: str) -> str | None:
        titles = (layer.codes[code].title for layer in self.layers if code in layer.codes)
        return self.system.title(code) or next(titles, None)

    def expand(self, text: str) -> str:
        """The text with the dictionaries' own abbreviations written out."""
        return self.abbreviation_pattern.sub(lambda found: self.abbreviations[found[0]], text)

    @property
    def sources(self) -> list[tuple[str, int]]:
        """Each dictionary's name and number of terms, in order."""
        counts = {rank: count for layer in self.layers for rank, count in zip(layer.ranks, layer.counts, strict=True)}
        return [(source.name, counts[rank]) for rank, source in enumerate(self._sources)]

    @cached_property
    def abbreviation_pattern(self) -> re.Pattern[str]:
        longest_first = "|".join(map(re.escape, sorted(self.abbreviations, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?<![A-Za-z0-9])(?:{longest_first})(?![A-Za-z0-9])")

    @cached_property
    def repairer(self) -> "Repairer":
        from termcoder.dicts.index.repair import Repairer

        return Repairer(self.pack, [layer.vocabulary for layer in self.layers])

    def _listed(self, numbers: Iterable[int]) -> Iterator[tuple[str, str, str]]:
        for term, source, _ in map(self.term, numbers):
            if term.code:
                yield term.text, term.code, source
