"""The base of every language pack. By itself it is the generic pack; a language adds data files and overrides."""

import inspect
import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from termcoder.lang.cues.scope import Cues
from termcoder.lang.data import Abbreviation, read_abbreviations, read_variants, read_yaml
from termcoder.lang.features import CACHED_WORDS, Features
from termcoder.lang.letters import INVISIBLE, normalise
from termcoder.lang.rewriter import Rewriter

_SEPARATORS = r"\s\x00-/:-@\[-`{-\xbf\u2000-\u206f\u3000-\u303f\ufeff\uff01-\uff0f\uff1a-\uff20"
_UNSPACED = "\u3040-\u9fff"
_WORD = f"[^{_SEPARATORS}{_UNSPACED}{INVISIBLE}]+"
_TOKEN = re.compile(f"[{_UNSPACED}+]|{_WORD}(?:[{INVISIBLE}]+{_WORD})*")
_ACCENTS = re.compile("[\u0300-\u036f]")
_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]+)[)\]）]")


class Token(NamedTuple):
    start: int
    end: int
    norm: str


@lru_cache(maxsize=CACHED_WORDS)
def fold(word: str) -> str:
    """Lower case and plain width, without accents."""
    return normalise("NFC", _ACCENTS.sub("", normalise("NFKD", word))).casefold()


class Pack:
    """Text becomes norms (the same words, spelt one way), and norms become words (one wording for one meaning)."""

    lang = ""  # the code that it was loaded for; the generic pack serves many
    script: re.Pattern[str] | None = None  # finds what only this language writes; without it, it is never detected
    spaced = True  # whether spaces separate its words
    gram_sizes: tuple[int, ...] = (2, 3, 4, 5)  # of the letter n-grams that the embedding learns
    retrieval_letters = 4  # TF-IDF retrieval counts runs of this many letters; with 0, whole words
    ligatures: tuple[str, ...] = ()  # the pairs of letters that text copied from a PDF may have lost
    revision = ""  # of anything outside its folder that its norms depend on; a change recompiles the dictionaries

    @classmethod
    def weight_in(cls, text: str) -> float:
        """How much of a text is in this language, in words or their like."""
        return len(cls.script.findall(text)) if cls.script else 0

    def tokens(self, text: str) -> list[Token]:
        """Norms with their offsets in `text`."""
        return [Token(*found.span(), norm) for found in _TOKEN.finditer(text) if (norm := fold(found[0]))]

    def columns(self, text: str) -> tuple[list[int], list[int], list[str]]:
        """The starts, ends and norms of `tokens`, which a pack may find faster without making each token."""
        tokens = self.tokens(text)
        return [token.start for token in tokens], [token.end for token in tokens], [token.norm for token in tokens]

    def norms(self, term: str) -> list[str]:
        return [token.norm for token in self.tokens(term)]

    def words(self, norms: list[str]) -> list[str]:
        return self.without_stop_words(self.rewriter(norms))

    def without_stop_words(self, words: list[str]) -> list[str]:
        return [*filterfalse(self.stop_words.__contains__, words)]

    def join(self, words: list[str]) -> str:
        return (" " if self.spaced else "").join(words)

    def sound(self, term: str) -> str | None:
        """How the term is read aloud, for a script in which a word can be spelt out phonetically."""
        return None

    def spells_out(self, text: str, term: str | None = None) -> bool:
        """Whether `text` may be the phonetic spelling of `term` (or of any term)."""
        return False

    def other_forms(self, term: str) -> list[str]:
        """How a dictionary may write a term that is inflected, or is in another script."""
        return []

    def lacks_deciding_word(self, words: list[str], term_words: list[str]) -> bool:
        """Whether a text has a word, such as a site or a cause, that may give it another code than the term's."""
        return False

    def is_word(self, norm: str) -> bool:
        """Whether a norm is known to be spelt correctly."""
        return norm in self.rewriter.vocabulary

    def parts(self, norm: str) -> list[str]:
        """The norms that an unknown compound is made of, if any."""
        return []

    def senses(self, term: str) -> list[str]:
        """The meanings of a term that is just an abbreviation with no clearly commonest one."""
        return self._ambiguous.get(normalise("NFKC", term).strip().upper(), [])

    def halves(self, term: str) -> list[str]:
        """What stands outside and inside a term's brackets; either may name the condition alone."""
        inside = _BRACKETED.findall(term)
        return [_BRACKETED.sub(" ", term), *inside] if inside else []

    @cached_property
    def stemmer(self) -> Callable[[str], str] | None:
        """Gives the forms of a word one stem, for a pack whose norms keep their inflections."""
        return None

    @cached_property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @cached_property
    def abbreviations(self) -> dict[str, Abbreviation]:
        return read_abbreviations(self.folder / "abbreviations.tsv")

    @cached_property
    def rewriter(self) -> Rewriter:
        rules = {short: found.senses[0] for short, found in reversed(self.abbreviations.items())}
        rules |= read_variants(self.folder / "clippings.tsv") | read_variants(self.folder / "equivalents.tsv")
        return Rewriter(rules | self.settings.get("phrases", {}), self.norms)

    @cached_property
    def settings(self) -> dict:
        return read_yaml(self.folder / "features.yaml")

    @cached_property
    def features(self) -> Features:
        generic = read_yaml(Path(__file__).with_name("generic") / "features.yaml")
        return Features(self.settings if "roles" in self.settings else generic)

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.folder)

    @cached_property
    def _ambiguous(self) -> dict[str, list[str]]:
        return {short: found.senses for short, found in self.abbreviations.items() if found.ambiguous}

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return frozenset(self.settings.get("stop_words", "").split())
