import gc
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termcoder import Coder
from termcoder.limits import LONGEST_TEXT

WORDS = (
    "asthma|acute|kidney|failure|no|and|of the|left|cyst|breast|cancer|hepatitis|B|type 2|MS|(MS)|ALL|Crohn's|mother|"
    "mitral stenosis|nondiabetic|pnuemonia|肺炎|ﾊﾟｰｷﾝｿﾝ病|胃|癌|の|Ⅱ型|糖尿病|（以下DM）|DM|なし|㈱|ﬁ|İ|é"
)
PIECES = [*WORDS.split("|"), " ", " ", " ", ", ", ". ", "\n", "・", "。", "-", "/", "\u3099"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).flatmap(
    lambda pieces: st.sampled_from(["".join(pieces), " ".join(pieces)])
)
QUICK = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("Fever and a productive cough are typical of pneumonia.", "J18"),
        ("Gout is a form of arthritis that causes joint pain.", "M10"),
        ("She came in with vomiting and was diagnosed with acute pancreatitis.", "K85"),
        ("No asthma, but she does have eczema.", "L30"),
        ("Her father has gout and she has a headache.", "R51"),
    ],
)
def test_the_main_code_is_what_the_sentence_is_about(english, text, category):
    result = english.tag(text)
    assert (result.code[:3], result.modifiers, result.text, result.start) == (category, (), text, None)


def test_a_diagnosis_comes_before_its_symptoms_in_japanese(japanese):
    assert japanese.tag("発熱と咳嗽で受診し、肺炎と診断された。").code == "J18.9"


def test_the_other_conditions_are_ranked_as_candidates(english):
    result = english.tag("Wheezing and cough are typical of asthma; she has no gout.")
    assert {"R06.2", "R05.9"} <= {candidate.code for candidate in result.candidates}
    assert "M10.9" not in [candidate.code for candidate in result.candidates]
    chances = [result.confidence, *(candidate.confidence for candidate in result.candidates)]
    assert chances == sorted(chances, reverse=True)


def test_one_plain_mention_is_accepted(english):
    result = english.tag("She developed acute kidney failure")
    assert (result.code, result.status) == ("N17.9", "accepted")


@pytest.mark.parametrize(
    ("text", "modifier"), [("She is negative for asthma", "negated"), ("Her mother has asthma.", "family")]
)
def test_a_denied_or_relatives_condition_is_never_accepted(english, text, modifier):
    result = english.tag(text)
    assert (result.code, result.status, result.modifiers) == ("J45.909", "review", (modifier,))
    assert result.reason


def test_an_unnamed_condition_is_guessed_for_review(english):
    result = english.tag("Kayser-Fleischer rings and a low ceruloplasmin are found.")
    assert (result.code, result.status, result.stage) == ("E83.01", "review", "hallmarks")


@pytest.mark.parametrize(
    "text",
    [
        "Her brother had Kayser-Fleischer rings and a low ceruloplasmin.",
        "Her father had garlic breath and Mees lines.",
        "No Kayser-Fleischer rings or low ceruloplasmin.",
    ],
)
def test_nothing_is_guessed_from_features_that_are_not_the_patients(english, text):
    assert english.tag(text).stage != "hallmarks"


@pytest.mark.parametrize(
    "text", ["", "  \n", "...", "The bus to the library leaves at noon.", "Thanks for your letter."]
)
def test_ordinary_text_gets_no_code(english, text):
    result = english.tag(text)
    assert (result.code, result.status, result.mentions, result.error) == (None, "none", (), None)


def test_depth_and_top_apply():
    coder = Coder("en", depth=3, top=1)
    result = coder.tag("Wheezing and cough are typical of asthma.")
    assert (result.code, len(result.candidates)) == ("J45", 1)
    assert coder.tag("Kayser-Fleischer rings and a low ceruloplasmin are found.").code == "E83"


def test_a_bad_row_costs_no_other(english):
    results = english.tag_many(["gout", None, "x" * (LONGEST_TEXT + 1), "\ud800", "asthma"])
    assert [result.code for result in results] == ["M10.9", None, None, None, "J45.909"]
    assert [bool(result.error) for result in results] == [False, True, True, True, False]
    assert gc.isenabled()


def test_a_long_note_has_the_mentions_of_its_sentences(english):
    sentence = "She has asthma but no gout. A scan showed a cyst in the left kidney.\n"
    alone = [(m.start, m.code, m.modifiers) for m in english.tag(sentence).mentions]
    note = english.tag(sentence * 1500).mentions
    assert len(alone) == 3
    assert [(m.start % len(sentence), m.code, m.modifiers) for m in note] == alone * 1500


@pytest.mark.parametrize("language", ["english", "japanese"])
def test_offsets_slice_the_original_and_never_overlap(request, language):
    coder = request.getfixturevalue(language)

    @QUICK
    @given(TEXTS | st.text())
    def check(text):
        result = coder.tag(text)
        assert (result.text, result.error) == (text, None)
        assert all(mention.text and text[mention.start : mention.end] == mention.text for mention in result.mentions)
        assert all(first.end <= second.start for first, second in pairwise(result.mentions))

    check()


@pytest.mark.parametrize("language", ["english", "japanese"])
def test_a_batch_equals_its_rows(request, language):
    coder = request.getfixturevalue(language)

    @settings(QUICK, max_examples=40)
    @given(st.lists(TEXTS, max_size=6))
    def check(texts):
        assert coder.tag_many(texts) == [coder.tag(text) for text in texts]

    check()
