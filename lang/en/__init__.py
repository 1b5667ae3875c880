"""English."""

import gzip
import re
from functools import cached_property, lru_cache

from termcoder.lang.en.spelling import NUMERALS, ROMAN, Spelling
from termcoder.lang.en.word_parts import WordParts
from termcoder.lang.features import ABSENT, CACHED_WORDS, NEGATED, Role
from termcoder.lang.letters import INVISIBLE, normalise
from termcoder.lang.pack import Pack, Token, fold

_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
_TOKEN = re.compile(
    rf"""\d+\.\d+
      | (?<![\w/])(?:(?:[a-z](?:[/&][a-z])+ | 2/2)(?![\w/]) | w/)  # s/p, w/o, I&D, w/
      | {_LETTERS} (?:[{INVISIBLE}]+ {_LETTERS})* (?:['’`´]s\b)?
      | [+↑↓<>] | \(-\) | (?<=[a-z]{{2}})-$""",
    re.VERBOSE | re.IGNORECASE,
)
_SYMBOLS = {"+": "positive", "-": "negative", "(-)": "negative", "↑": "high", "↓": "low", "<": "below", ">": "above"}
_SIDES = {"l": "left", "r": "right"}
_POSSESSIVE = re.compile(r"['’`´]s$", re.IGNORECASE)
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_NUMBERED = re.compile(r"([a-z]{3,})(\d+)|(\d+|i{2,3}|iv)([a-e])")
_OWN_ACRONYM = re.compile(r"^((\w).{5,}?)\s*\(\2[A-Z]{1,6}\)")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}(?:[-'’][A-Za-z]+)*")
_MARKERS = frozenset({"non", "without", "no", "not", "a"})
_MARKERS_AND_ENDS = _MARKERS | {"with", "due"}  # these end what "without" denies


class English(Pack):
    # A word, as against an abbreviation, which hospitals write the same way in any language.
    script = re.compile(r"(?<![A-Za-z])(?:[A-Za-z][a-z]{3,}|[A-Z]{7,}|NO [A-Z]{2,}|[Nn]o [A-Za-z]{2,})")
    gram_sizes = (3, 5)
    retrieval_letters = 0
    ligatures = ("rt", "fi", "fl", "ff", "ti", "ft")

    @classmethod
    def weight_in(cls, text: str) -> float:
        if not cls.script.search(text):
            return 0
        return 1 if text.isascii() else len(_LATIN_WORD.findall(text))  # no other script to outweigh

    def __init__(self) -> None:
        self._spelling = Spelling(self.folder)
        listed = self.abbreviations
        self._cased = frozenset(short for short, found in listed.items() if found.is_word and not short.islower())
        self._uncased = frozenset(short.lower() for short in listed if short not in self._cased)
        self._chunk_tokens = lru_cache(maxsize=CACHED_WORDS)(self._split_chunk)
        self._token_norms = lru_cache(maxsize=CACHED_WORDS)(self._norms_of)  # "gout" serves "gout," and "(gout)" too

    def tokens(self, text: str) -> list[Token]:
        return [*map(Token, *self.columns(text))]

    def columns(self, text: str) -> tuple[list[int], list[int], list[str]]:
        starts, ends, norms, offset = [], [], [], 0
        for chunk in text.split():
            offset = text.find(chunk, offset)
            for start, end, norm in self._chunk_tokens(chunk):
                starts.append(offset + start)
                ends.append(offset + end)
                norms.append(norm)
            offset += len(chunk)
        return starts, ends, norms

    def norms(self, term: str) -> list[str]:
        if "(" in term:
            term = _OWN_ACRONYM.sub(r"\1", term)
        chunks = term.split()
        if len(chunks) > 1 and term.isupper():  # in a line of capitals, capitals do not mark an acronym
            chunks = term.lower().split()
        return [token[2] for tokens in map(self._chunk_tokens, chunks) for token in tokens]

    def words(self, norms: list[str]) -> list[str]:
        words = self.rewriter(norms)
        if not _MARKERS.isdisjoint(words):
            words = self._mark_denials(words)
        return self.without_stop_words(words)

    def is_word(self, norm: str) -> bool:
        return super().is_word(norm) or norm in self._ordinary_words

    def parts(self, norm: str) -> list[str]:
        return self.norms(self._word_parts.meaning(norm))

    def _mark_denials(self, words: list[str]) -> list[str]:
        marked: list[str] = []
        absent = False
        for previous, word, following in zip(["of", *words], words, [*words[1:], ""], strict=False):
            if not (absent or word in _MARKERS_AND_ENDS or previous == "non"):
                marked.append(word)
            elif word == "due" and previous == "not":  # the cause is what is denied
                continue
            elif word in ("without", "no", "not", "with", "due"):
                absent = word not in ("with", "due")
                marked += ["due"] if word == "due" else []
            elif word == "a" and following and (previous in self.stop_words or previous in _MARKERS):
                marked += ["a"] if previous == "type" else []
            elif word == "non" and following:
                continue
            elif word in self.stop_words or self.features.describe(word)[0] == Role.DETAIL:
                marked.append(word)
            else:
                marked.append(ABSENT + word if absent else NEGATED + word if previous == "non" else word)
        return marked

    def _split_chunk(self, chunk: str) -> list[tuple[int, int, str]]:
        """The tokens of a run of text without spaces."""
        if len(chunk) > 1 and chunk.isascii() and chunk.isalpha():
            return [(0, len(chunk), norm) for norm in self._token_norms(chunk)]
        if (side := _SIDES.get(chunk.strip("().,").lower())) is not None:
            start = len(chunk) - len(chunk.lstrip("().,"))
            return [(start, start + 1, side)]
        return [(*found.span(), norm) for found in _TOKEN.finditer(chunk) for norm in self._token_norms(found[0])]

    def _norms_of(self, token: str) -> list[str]:
        if token in _SYMBOLS:
            return [_SYMBOLS[token]]
        is_plain = token.isascii() and token.isalpha()
        if not is_plain:
            token = normalise("NFKC", _POSSESSIVE.sub("", token))
        if token[-1:] == "s" and token[:-1].isupper() and len(token) > 2 and token.lower() not in self._uncased:
            token = token[:-1]
        word = token.lower() if is_plain else fold(token).replace(" ", "")
        if token in self._cased and word not in ROMAN:
            return [token]
        if word in NUMERALS:
            return [NUMERALS[word]]
        if word in self._uncased:
            return [word]
        if not is_plain and (ordinal := _ORDINAL.fullmatch(word)):
            return [ordinal[1]]
        if (not is_plain or word[0] == "i") and (numbered := _NUMBERED.fullmatch(word)):
            return [self._spelling(part) for part in numbered.groups() if part]
        if word.startswith("non") and len(word) > 6:
            return ["non", self._spelling(word[3:])]
        return [self._spelling(word)] if word else []

    @cached_property
    def _ordinary_words(self) -> frozenset[str]:
        return frozenset(gzip.decompress((self.folder / "words.txt.gz").read_bytes()).decode().split())

    @cached_property
    def _word_parts(self) -> WordParts:
        return WordParts(self.folder / "word_parts.tsv")
