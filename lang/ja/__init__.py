"""Japanese."""

import re
import sys
import threading
from array import array
from collections.abc import Sequence
from functools import cached_property, lru_cache
from importlib.metadata import version
from itertools import pairwise

from sudachipy import Dictionary, Morpheme, MorphemeList, SplitMode

from termcoder.lang.cues.scope import Cues
from termcoder.lang.data import read_variants
from termcoder.lang.features import ABSENT, CACHED_WORDS, NEGATED, Role
from termcoder.lang.ja.inflection import TO_KATAKANA, other_forms
from termcoder.lang.ja.notation import canonical
from termcoder.lang.letters import INVISIBLE, longest_of, normalise
from termcoder.lang.pack import Pack, Token

# Latin words, numbers, sides and signs are tokens as they stand. Sudachi reads the rest, in pieces below its limit.
# The range of kanji has gaps for 両, 右 and 左.
_PIECE = re.compile(
    r"""( [々ぁ-ゖァ-ヺー\u3400-\u4e20\u4e22-\u53f2\u53f4-\u5de5\u5de7-\u9fff\U00020000-\U0002ffff]{1,4000} )
      | [a-zα-ω][a-z0-9]* | \d+(?:\.\d+)? | 左右 | [左右両](?:側(?![頭腹胸壁脳副弯彎方臥])性?)? | [↑↓+] | \(-\)""",
    re.VERBOSE,
)
_AS_WRITTEN = {
    **{numeral: str(n) for n, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), 1)},
    **dict.fromkeys(("両", "両側性", "左右"), "両側"),
    **dict.fromkeys(("左側", "左側性"), "左"),
    **dict.fromkeys(("右側", "右側性"), "右"),
    **{"↑": "上昇", "↓": "低下", "+": "陽性", "(-)": "陰性"},
}
# Sudachi misreads the っ of verbs in kana: 足がつった as つう, and アポった as no verb at all.
_PLAIN_VERBS = {"つう": "つる", "っ": "る"}
_MARKS = "\u0300-\u036f\u3099\u309a\uff9e\uff9f"
_CLUSTER = re.compile(f".(?:[{INVISIBLE}]?[{_MARKS}])*", re.DOTALL)
_HAS_MARK = re.compile(f"[{_MARKS}{INVISIBLE}]")
_LETTERS = "\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f"
_LETTER = re.compile(f"[{_LETTERS}]")
_GRAMMAR = re.compile(f"[ぁ-ゖ]|(?<=[A-Za-z])[{_LETTERS}]|[{_LETTERS}](?=[A-Za-z])")
_GRAMMAR_WEIGHT = 2
_KANA = re.compile("[ぁ-ゖァ-ヺー]+")
_QUALIFIED = re.compile(r"([^() ]+) ?\(([^()]+)\)")  # 腎不全(急性) is 急性腎不全
_NAME = re.compile("[ァ-ヺー]{2,}|[a-z]{3,}")

_SUFFIXES = frozenset("性型部期度")
_BOUND_NOUNS = frozenset("病炎症腫癌瘤")
_NEGATING_PREFIXES = frozenset("非不無")
_WITHOUT = "without"
_NOT = "ない"
_CONDITION = "症"
_SUB = "亜"
_AFTER_SURGERY, _STATE = "術後", "状態"
_SINCE_SURGERY = "術後後"  # no new letter, as running text is searched by the letters of a term's words
# Forms that Sudachi gives only inside a phrase, so that no rule of equivalents.tsv can name them.
_SAME_WORD = {"痛い": "痛", "ず": _NOT, "無い": _NOT}
_MARKERS = _SUFFIXES | _NEGATING_PREFIXES | {_WITHOUT, _NOT, _SUB}


def _plain(text: str) -> str:
    return normalise("NFKC", text).lower()


_plain_cluster = lru_cache(maxsize=CACHED_WORDS)(_plain)


def _replaced(words: list[str], others: dict[str, str]) -> list[str]:
    return words if others.keys().isdisjoint(words) else [*map(others.get, words, words)]


class Japanese(Pack):
    script = re.compile(f"[{_LETTERS}・]")
    spaced = False
    gram_sizes = (1, 2, 3)
    retrieval_letters = 2

    @classmethod
    def weight_in(cls, text: str) -> float:
        """English may quote a Japanese noun, but it does not inflect one, or join it to a Latin word."""
        return 0 if text.isascii() else len(_LETTER.findall(text)) + _GRAMMAR_WEIGHT * len(_GRAMMAR.findall(text))

    def __init__(self) -> None:
        self._dictionary = Dictionary()
        self.revision = version("sudachidict-core")
        self._thread = threading.local()  # a Sudachi tokenizer must stay on one thread
        self._spellings = {_plain(k): _plain(v) for k, v in read_variants(self.folder / "spellings.tsv").items()}
        self._variant = longest_of(self._spellings)

    @cached_property
    def cues(self) -> Cues:
        from termcoder.lang.ja.text.cues import JapaneseCues  # which detecting a language does without

        return JapaneseCues(self, self._dictionary)

    def tokens(self, text: str) -> list[Token]:
        return [*map(Token, *self.columns(text))]

    def columns(self, text: str) -> tuple[list[int], list[int], list[str]]:
        folded, starts_at, ends_at = self._fold_with_offsets(text)
        starts, ends, norms = list[int](), list[int](), list[str]()
        for piece in _PIECE.finditer(folded):
            at = piece.start()
            if piece[1]:
                morphemes = [*self._morphemes(piece[1])]
                starts += [starts_at[at + first] for first in map(Morpheme.begin, morphemes)]
                ends += [ends_at[at + end - 1] for end in map(Morpheme.end, morphemes)]
                norms += map(sys.intern, map(Morpheme.normalized_form, morphemes))
            else:
                starts.append(starts_at[at])
                ends.append(ends_at[piece.end() - 1])
                norms.append(_AS_WRITTEN.get(piece[0], piece[0]))
        return starts, ends, _replaced(norms, _PLAIN_VERBS)

    def norms(self, term: str) -> list[str]:
        norms: list[str] = []
        for piece in _PIECE.finditer(self._respell(_plain(term))):
            if piece[1]:
                norms += map(Morpheme.normalized_form, self._morphemes(piece[1]))
            else:
                norms.append(_AS_WRITTEN.get(piece[0], piece[0]))
        return _replaced(norms, _PLAIN_VERBS)

    def words(self, norms: list[str]) -> list[str]:
        words = _replaced(self.without_stop_words(self.rewriter(canonical(norms))), _SAME_WORD)
        if _AFTER_SURGERY in words[-2:]:
            words = _with_surgery_last(words)
        if _CONDITION in words:
            words = [word for before, word in pairwise(["", *words]) if word != _CONDITION or self._needs_it(before)]
        return words if _MARKERS.isdisjoint(words) else _attach_markers(words)

    def sound(self, term: str) -> str:
        sounds = []
        for piece in _PIECE.finditer(self._respell(_plain(term))):
            if piece[1] and not _KANA.fullmatch(piece[1]):
                sounds += [m.reading_form() or m.surface() for m in self._morphemes(piece[1], "reading_form")]
            else:
                sounds.append(piece[0])
        return "".join(sounds).translate(TO_KATAKANA)

    def spells_out(self, text: str, term: str | None = None) -> bool:
        text = _plain(text)
        if term is None:
            return _KANA.search(text) is not None
        # 咽頭 and 陰頭 sound alike too, so any kanji that the text does use must be the term's own.
        return set(_KANA.sub("", text)) <= set(_plain(term))

    def other_forms(self, term: str) -> list[str]:
        plain = normalise("NFKC", term).strip()
        if found := _QUALIFIED.fullmatch(plain):
            return [found[2] + found[1]]
        return other_forms(plain) if _KANA.search(plain) else []

    def lacks_deciding_word(self, words: list[str], term_words: list[str]) -> bool:
        term, describe = self.join(term_words), self.features.describe
        lacking = [word for word in words if word.rstrip("性部") not in term and not self.features.is_modifier(word)]
        if any(map(self._deciding["always"].fullmatch, lacking)):
            return True
        if self._deciding["named"].search(term) and any(map(_NAME.fullmatch, lacking)):
            return True
        return (
            any(describe(word)[0] == Role.SITE for word in lacking)
            and self._deciding["sited"].search(term) is not None
            and not any(describe(word)[0] == Role.SITE for word in term_words)
        )

    def is_word(self, norm: str) -> bool:
        return True  # Sudachi splits what it does not know, so a misspelling never shows as one odd word

    @cached_property
    def _deciding(self) -> dict[str, re.Pattern[str]]:
        return {kind: re.compile("|".join(words.split())) for kind, words in self.settings["deciding_words"].items()}

    def _needs_it(self, before: str) -> bool:
        """高血圧症 is 高血圧, but 網膜症 is not 網膜, and 脂肪腫症 is not 脂肪腫."""
        return before.endswith("腫") or self.features.describe(before)[0] == Role.SITE

    def _morphemes(self, piece: str, field: str = "normalized_form") -> MorphemeList:
        """Short units for normal forms; long ones for readings, as a compound is not read like its parts."""
        tokenizers = vars(self._thread)
        if field not in tokenizers:
            mode = SplitMode.A if field == "normalized_form" else SplitMode.C
            tokenizers[field] = self._dictionary.tokenizer(mode, fields={field})
        return tokenizers[field].tokenize(piece)

    def _respell(self, plain: str) -> str:
        return self._variant.sub(self._usual_spelling, plain)

    def _usual_spelling(self, found: re.Match[str]) -> str:
        return self._spellings[found[0]]

    def _fold_with_offsets(self, text: str) -> tuple[str, Sequence[int], Sequence[int]]:
        """The text as `norms` folds it, and where each of its characters starts and ends in the original."""
        plain, starts, ends = _plain_with_offsets(text)
        new_starts, new_ends, done = array("i"), array("i"), 0
        for found in self._variant.finditer(plain):
            (start, end), length = found.span(), len(self._usual_spelling(found))
            if length != end - start:
                new_starts += starts[done:start] + starts[start : start + 1] * length
                new_ends += ends[done:start] + ends[end - 1 : end] * length
                done = end
        return self._respell(plain), new_starts + starts[done:], new_ends + ends[done:]


def _plain_with_offsets(text: str) -> "tuple[str, array[int], array[int]]":
    """As arrays, since a list would take 40 bytes for each character."""
    plain = _plain(text)
    if len(plain) == len(text) and not _HAS_MARK.search(text):
        places = array("i", range(len(text) + 1))
        return plain, places[:-1], places[1:]
    letters, starts, ends = [], array("i"), array("i")
    for cluster in _CLUSTER.finditer(text):
        for letter in _plain_cluster(cluster[0]):
            letters.append(sys.intern(letter))
            starts.append(cluster.start())
            ends.append(cluster.end())
    return "".join(letters), starts, ends


def _with_surgery_last(words: list[str]) -> list[str]:
    """イレウス術後 was treated by surgery, and 術後イレウス was caused by it, so they must not share their words."""
    *before, last = words[:-1] if words[-1] == _STATE else words
    return [*before, _SINCE_SURGERY] if before and last == _AFTER_SURGERY else words


def _attach_markers(words: list[str]) -> list[str]:
    """Join 性, 型 and 部 to the word before and 非 to the word after, and mark a word that is said to be absent."""
    joined: list[str] = []
    for word in words:
        if not joined:
            joined += [] if word == _WITHOUT else [word]
        elif word == _WITHOUT:
            joined[-1] = ABSENT + joined[-1]
        elif word == _NOT and joined[-1].endswith("性"):  # アルコール性でない is 非アルコール性
            joined[-1] = NEGATED + joined[-1]
        elif word in _SUFFIXES:
            if len(joined) > 1 and joined[-1] in _BOUND_NOUNS:
                joined[-2:] = ["".join(joined[-2:])]
            joined[-1] += word
        elif joined[-1] in _NEGATING_PREFIXES:
            joined[-1] = NEGATED + word
        elif joined[-1] == _SUB:
            joined[-1] += word
        else:
            joined.append(word)
    return joined
