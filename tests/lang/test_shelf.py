from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from termcoder.lang.shelf import Shelf

WORDS = st.text("abe", max_size=6).map("a".__add__)


@settings(max_examples=300, derandomize=True)
@given(st.lists(WORDS, max_size=40), WORDS, st.integers(1, 2))
def test_a_shelf_finds_every_word_within_so_many_slips(words, word, slips):
    assert Shelf(words).near(word, slips) == {other for other in words if OSA.distance(word, other) <= slips}


def test_a_clipped_word_may_leave_out_vowels_and_its_end():
    shelf = Shelf(["fracture", "fraction", "friction", "fragment", "farce"])
    assert sorted(shelf.clipped_to("frct")) == ["fraction", "fracture", "friction"]
    assert shelf.clipped_to("frctu") == ["fracture"]
    assert shelf.starting("frac") == ["fraction", "fracture"]
