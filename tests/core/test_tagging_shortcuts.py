"""What tagging skips, keeps or remembers for speed must leave its answers as they were."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termcoder import Coder
from termcoder.base.errors import TermcoderError
from termcoder.lang.cues.finder import PhraseFinder
from termcoder.lang.cues.phrases import any_of, for_lowered, lowered
from termcoder.tagging.cases.library import COMPLAINT, DESCRIBED
from termcoder.tagging.cases.overlap import WHOLE, Part, Sum, overlap_of
from termcoder.tagging.memo import Memo
from termcoder.tagging.topic import descriptions

WILSON = "Kayser-Fleischer rings and a low ceruloplasmin are found."


@settings(max_examples=50, derandomize=True)
@given(st.lists(st.lists(st.integers(0, 9), max_size=6), max_size=8))
def test_a_memo_gives_the_same_answers_when_it_starts_afresh(batches):
    memo = Memo(lambda numbers: [number**2 for number in numbers], most=4)
    assert [*map(memo, batches)] == [[number**2 for number in batch] for batch in batches]


def test_a_memo_asks_each_question_once():
    asked = []
    memo = Memo(lambda words: asked.append(words) or map(len, words), most=10)
    assert (memo(["a", "bb", "a"]), memo(["bb", "ccc"]), memo(["a"])) == ([1, 2, 1], [2, 3], [1])
    assert asked == [["a", "bb"], ["ccc"]]


@settings(max_examples=100, derandomize=True)
@given(st.text("aBhHcCgG İß-1", max_size=12))
def test_a_pattern_for_lowered_text_finds_what_ignoring_case_finds(text):
    pattern = r"(?P<Name>hCG|\bAB)\W?|[A-C]\D"
    places = [found.span() for found in for_lowered(pattern).finditer(lowered(text))]
    assert places == [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("no signs", ["no"]),
        ("no sign.", ["no sign"]),
        ("nodule, casino", []),
        ("(-)fever", ["(-)"]),
        ("no2 no", ["no"]),
    ],
)
def test_a_cue_is_the_longest_phrase_that_ends_with_a_word(text, found):
    phrases = ["no", "no sign", "(-)"]
    assert re.findall(any_of(phrases), text, re.ASCII) == found
    assert [text[start:end] for start, end, _ in PhraseFinder(dict.fromkeys(phrases, True)).find(text)] == found


def test_a_cue_may_hold_any_space_or_count_only_at_the_end_of_a_clause():
    find = PhraseFinder({"ruled out": "denial", "none$": "answer", "なし": "denial"}).find
    assert find("ruled \n out; none of; none. 熱なし") == [(0, 11, "denial"), (22, 26, "answer"), (29, 31, "denial")]


@pytest.mark.parametrize("seed", range(3))
def test_the_overlap_is_that_of_reading_every_finding(english, seed):
    library, random = english.tagger("en").weigher.differential.library, np.random.default_rng(seed)
    arrays, masses = library.arrays, library.masses
    words = sorted({word for finding in random.choice(len(masses), 12) for word in library.words_of(finding)})
    parts = [set(random.choice(words, len(words) // 2).tolist()) for _ in range(len(Part) + 2)]

    def shares(part):
        rarities = arrays.rarities * [word in part for word in library.numbers]
        return np.bincount(arrays.postings, rarities.repeat(np.diff(arrays.starts))) / masses

    def summed(of_findings):
        return pytest.approx(np.bincount(arrays.conditions, of_findings))

    overlap, best = overlap_of(library, parts), np.maximum(*map(shares, parts[-2:]))
    assert best.any()
    assert overlap.shares == pytest.approx(best)
    assert overlap.sums[Sum.FOUND] == summed(masses * best**2 * (arrays.kinds != DESCRIBED))
    assert overlap.sums[Part.RULED_OUT] == summed(masses * (shares(parts[Part.RULED_OUT]) >= WHOLE))
    assert overlap.sums[Part.OPENING] == summed(masses * shares(parts[Part.OPENING]) ** 2 * (arrays.kinds == COMPLAINT))


def test_descriptions_serve_when_the_cache_cannot_be_written(english, monkeypatch):
    def refuse(*_):
        raise TermcoderError("cannot write the cache")

    expected = english.tag(WILSON)
    monkeypatch.setattr(descriptions, "cached", refuse)
    assert expected.stage == "hallmarks"
    assert Coder("en").tag(WILSON) == expected


def test_a_disease_after_endless_symptoms_is_still_weighed(english):
    result = english.tag("Cough and fever. " * 300 + "Pneumonia.")
    assert len(result.mentions) == 601
    assert "J18.9" in {result.code, *(candidate.code for candidate in result.candidates)}
