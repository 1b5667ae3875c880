import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termcoder import Coder, Patient, TermcoderError
from termcoder.limits import LONGEST_TERM


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("high blood pressure", "I10"),
        ("hypokalemia", "E87.6"),
        ("type II diabetes mellitus", "E11.9"),
        ("ALL", "C91.00"),
        ("COPD", "J44.9"),
        ("pnuemonia", "J18.9"),
        ("broken left collarbone", "S42.002A"),
        ("sprained right ankle, subsequent encounter", "S93.401D"),
        ("bilateral carpal tunnel syndrome", "G56.03"),
        ("anemia in pregnancy, third trimester", "O99.013"),
        ("benign tumour of the stomach", "D13.1"),
        ("cancer of the stomach", "C16.9"),
        ("気管支喘息", "J45.9"),
        ("Ⅱ型糖尿病", "E11"),
        ("ｸﾛｰﾝ病", "K50.9"),
        ("高K血症", "E87.5"),
        ("リンパ節 腫大", "R59.9"),
        ("両側気胸の増悪", "J93.9"),
        ("はいえん", "J18.9"),
    ],
)
def test_built_in_terms(english, japanese, text, code):
    result = (english if text.isascii() else japanese).code(text)
    assert (result.code, result.text) == (code, text)


@pytest.mark.parametrize("text", ["high blood pressure", "asthma", "migraine", "気管支喘息", "肺炎", "高血圧"])
def test_everyday_diagnoses_need_no_review(text):
    assert Coder().code(text).status == "accepted"


def test_what_was_assumed_is_shown(english):
    assert {"unspecified side", "initial encounter"} <= set(english.code("sprained ankle").assumed)
    assert english.code("sprained left ankle, initial encounter").assumed == ()


@pytest.mark.parametrize(
    ("text", "code", "modifiers"),
    [
        ("no fever", "R50.9", ("negated",)),
        ("r/o appendicitis", "K37", ("possible",)),
        ("She denies <c>chest pain</c>.", "R07.9", ("negated",)),
        ("There is no <c>zzxqy</c>.", None, ("negated",)),
        ("肺炎の疑い", "J18.9", ("possible",)),
    ],
)
def test_a_cue_beside_a_term_is_its_modifier(text, code, modifiers):
    result = Coder().code(text)
    assert (result.text, result.code, result.modifiers) == (text, code, modifiers)


def test_depth_shortens_codes_and_pools_their_chances(english):
    short, full = Coder("en", depth=3).code("wheezy asthma episodes"), english.code("wheezy asthma episodes")
    assert (short.code, short.title) == ("J45", "Asthma")
    assert short.confidence >= full.confidence and "J45" not in [candidate.code for candidate in short.candidates]


def test_procedures_are_an_optional_dictionary():
    result = Coder("en", ["icd10pcs"]).code("resection of gallbladder, open approach")
    assert (result.code, result.system) == ("0FT40ZZ", "ICD-10-PCS")
    assert Coder("en", ["icd10pcs"]).code("laparoscopic appendectomy").code == "0DTJ4ZZ"


def test_a_side_that_the_text_lacks_is_never_accepted(english):
    result = english.code("lump in axillary tail")
    assert result.status == "review" and "right side" in result.assumed
    assert english.code("lump in left axillary tail").code == "N63.32"


def test_a_bad_row_costs_no_other(english):
    rows = ["gout", None, "x" * (LONGEST_TERM + 1), "\ud800", "<c>a</c> <c>b</c>", " ", "gout"]
    results = english.code_many(rows)
    assert [result.text for result in results] == rows
    assert [bool(result.error) for result in results] == [False, True, True, True, True, False, False]
    assert results[0] == results[-1] and results[0].code == "M10.9"


def test_a_language_without_a_dictionary_is_refused():
    with pytest.raises(TermcoderError, match="no dictionary for the language 'fi'"):
        Coder("fi").code("astma")


PIECES = [
    "left",
    "acute",
    "knee",
    "pain",
    "no",
    "MS",
    "diabtes",
    "type 2",
    "(",
    ")",
    "<c>",
    "</c>",
    "左",
    "肺炎",
    "の疑い",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=5).map(" ".join)


@pytest.fixture(scope="module")
def either_language():
    return Coder()


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.lists(TEXTS, max_size=8))
def test_a_batch_equals_its_rows_one_by_one(either_language, texts):
    results = either_language.code_many(texts + texts)
    assert results == [either_language.code(text) for text in texts] * 2
    for text, result in zip(texts, results, strict=False):
        assert result.text == text and (result.code is None) == (result.status == "none")
        assert 0 <= result.confidence + sum(candidate.confidence for candidate in result.candidates) <= 1.01


def test_repeated_rows_get_their_own_patients_results(english):
    texts = ["left breast cancer", None, "left breast cancer", ["a list"], "left breast cancer"]
    results = english.code_many(texts, [None, None, Patient(sex="male"), None, None])
    assert [result.text for result in results] == texts
    assert [result.code for result in results] == ["C50.912", None, "C50.922", None, "C50.912"]
