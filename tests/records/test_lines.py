import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termcoder import Coder, Patient, TermcoderError

ROWS = [line.split("\t") for line in Path(__file__).with_name("lines.tsv").read_text("utf-8").splitlines()[1:]]
LINES = [text for text, _ in ROWS]


def codes(result):
    return "+".join(reported.code for reported in result.codes)


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_code_and_tag_give_the_same_finished_codes(english, text, expected):
    assert (codes(english.code(text)), codes(english.tag(text))) == (expected, expected)


def test_a_code_has_its_evidence_and_its_rule(english):
    text = "HTN, chronic diastolic HF, CKD 3a"
    first, second, _ = english.code(text).codes
    assert [text[start:end] for start, end in first.evidence] == ["HTN", "chronic diastolic HF", "CKD 3a"]
    assert first.rule.startswith("hypertension with") and second.rule == "stated"
    assert first.status == "accepted" and first.title.startswith("Hypertensive heart and chronic kidney")


@pytest.mark.parametrize(
    ("text", "missing"), [("ankle sprain", "side"), ("CKD", "stage"), ("sacral pressure ulcer", "stage")]
)
def test_a_missing_detail_is_named(english, text, missing):
    assert missing in english.code(text).codes[0].details["missing"].split("|")


def test_a_code_that_lacks_its_side_is_not_accepted(english):
    (reported,) = english.code("ankle sprain").codes
    assert (reported.status, reported.reason) == ("review", "the text does not say which side")


@pytest.mark.parametrize(
    ("text", "code"),
    [("T2DM w/ CKD3b", "E11.22"), ("MDD, recurrent, moderate", "F33.1"), ("68M with L breast cancer", "C50.922")],
)
def test_the_main_code_and_the_mention_agree_with_their_clause(english, text, code):
    tagged = english.tag(text)
    assert english.code(text).code == tagged.mentions[0].code == code


def test_the_main_code_still_says_what_is_named(english):
    result = english.code("h/o sigmoid colon cancer")
    assert (result.code, result.modifiers, codes(result)) == ("C18.7", ("historical",), "Z85.038")


def test_a_patient_from_outside_the_text_chooses_and_refuses_codes(english):
    assert codes(english.code("left breast cancer", Patient(sex="male"))) == "C50.922"
    assert codes(english.code("annual physical", Patient(age=7))) == "Z00.129"
    for result in english.code("prostate cancer", Patient(sex="female")), english.tag("45F with prostate cancer"):
        assert (result.status, result.codes[0].status) == ("review", "review")
        assert "sex" in result.codes[0].reason
    assert english.code("preeclampsia", Patient(age=80)).status == "review"


@pytest.mark.parametrize("patients", [[Patient(sex="F")], [Patient(age=-1)], [Patient(setting="ward")], [7], []])
def test_a_bad_patient_is_refused(english, patients):
    with pytest.raises(TermcoderError):
        english.code_many(["gout"], patients)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("chest pain, probable NSTEMI", "I21.4"),
        ("AKI, resolved", "N17.9"),
        ("suspected COVID-19", ""),
        ("no fever", ""),
    ],
)
def test_an_inpatients_uncertain_and_resolved_conditions_are_coded(english, text, expected):
    assert codes(english.code(text, Patient(setting="inpatient"))) == expected


def test_codes_that_exclude_each_other_go_to_review(english):
    reported = english.code("primary insomnia, alcohol abuse, alcohol dependence").codes
    assert any("does not allow" in (each.reason or "") for each in reported)


def test_official_titles_give_their_own_codes(english):
    system = english.index("en").system
    pending, billable = ["S82", "M84", "T39", "H40", "O31", "Z86", "E11", "I70", "K80", "M1A", "V43"], []
    while pending:
        code = pending.pop()
        pending += system.children(code)
        billable += [code] * system.is_billable(code)
    sample = random.Random(0).sample(billable, 300)
    for code, result in zip(sample, english.code_many(map(system.title, sample)), strict=True):
        assert result.code == code and code in codes(result).split("+"), result.text


def test_a_users_entry_can_need_two_codes_and_can_silence_a_kind(tmp_path):
    path = tmp_path / "clinic.yaml"
    path.write_text("sugar kidney: E11.22 + N18.4\nburn: never\n", "utf-8")
    coder = Coder("en", path)
    assert codes(coder.code("sugar kidney, GERD")) == "E11.22+N18.4+K21.9"
    assert codes(coder.code("burn, left flank, GERD")) == "K21.9"


def test_without_the_built_in_dictionaries_nothing_is_composed(coder_of):
    coder = coder_of("gout: M10.9\n")
    assert codes(coder.code("gout, laceration of left thumb, s/p CABG")) == "M10.9"


@pytest.mark.parametrize(
    ("depth", "expected"),
    [(3, "E11+N18"), ("category", "E11+N18"), ("block", "E08-E13+N17-N19"), ("chapter", "E00-E89+N00-N99")],
)
def test_depth_cuts_the_finished_codes(depth, expected):
    result = Coder("en", depth=depth).tag("T2DM w/ CKD3b")
    assert codes(result) == expected and result.code in expected.split("+")


def test_a_result_has_its_chapter_and_block(english):
    result = english.code("asthma")
    assert (result.chapter.range, result.block) == ("J00-J99", ("J40-J4A", "Chronic lower respiratory diseases"))


@pytest.mark.parametrize("span", [(5, 2), (-4, -1), (0, 99)])
def test_a_span_must_lie_within_its_text(english, span):
    with pytest.raises(TermcoderError, match="span"):
        english.code_spans("has gout", [span])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("高血圧、脂質異常症、気管支喘息", "I10+E78.5+J45.9"),
        ("肺癌脳転移", "C34.9+C79.3"),
        ("#1 心房細動 #2 痛風", "I48.9+M10.9"),
        ("右乳癌、リンパ節転移なし。", "C50.9"),
        ("糖尿病と高血圧症", "E14+I10"),
        ("高血圧 脂質異常症 糖尿病", "I10+E78.5+E14"),
        ("誤嚥性肺炎に伴う呼吸不全", "J69.0+J96.9"),
        ("頭痛・めまい", "R51+R42"),
        ("糖尿病による網膜症", "E14.3"),
        ("副病名：高血圧症\n主病名：脳梗塞", "I63.9+I10"),
    ],
)
def test_japanese_lines(japanese, text, expected):
    assert (codes(japanese.code(text)), codes(japanese.tag(text))) == (expected, expected)


def test_a_japanese_claim_reports_what_is_suspected(japanese):
    assert [(each.code, each.modifiers) for each in japanese.code("高血圧、肺炎の疑い").codes] == [
        ("I10", ()),
        ("J18.9", ("possible",)),
    ]


PIECES = st.sampled_from([*LINES, ", ", " with ", " and ", "\n", "1. ", "ASSESSMENT:\n", " s/p ", "(", " ", "no ", "."])


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.lists(PIECES, max_size=8).map("".join), max_size=4))
def test_codes_are_valid_distinct_and_placed_and_a_batch_equals_its_rows(english, texts):
    system = english.index("en").system
    for many, one in (english.code_many, english.code), (english.tag_many, english.tag):
        results = many(texts)
        assert results == [*map(one, texts)]
        for result in results:
            listed = [reported.code for reported in result.codes]
            assert len(set(listed)) == len(listed) and all(map(system.is_billable, listed))
            for reported in result.codes:
                assert reported.evidence and all(0 <= a < b <= len(result.text) for a, b in reported.evidence)
                assert (reported.status == "review") == bool(reported.reason)


def test_one_word_does_not_speak_for_a_phrase_in_a_language_without_details(tmp_path):
    (path := tmp_path / "de.yaml").write_text("lang: de\nAbszess: L02.9\nProstata Entzündung: N41.9\n", "utf-8")
    reported = Coder("de", [path], builtin=False).code("Abszess neben der Prostata").codes
    assert reported and all(each.status == "review" for each in reported)


def test_a_relatives_condition_does_not_take_the_patients_sex(english):
    result = english.tag("68M with hypertension. Mother had breast cancer.")
    assert result.mentions[-1].code == "C50.919"


@pytest.mark.parametrize(("text", "code"), [("brain mets from lung cancer", "C79.31"), ("BMI 42.3", "Z68.41")])
def test_an_unsure_main_code_gives_way_to_what_is_reported(english, text, code):
    assert english.code(text).code == code


@pytest.mark.parametrize("text", ["posterior fossa bleed", "Neonatal jaundice due to swallowed materal blood"])
def test_a_piece_of_a_name_is_not_accepted_for_the_whole(english, text):
    result = english.code(text)
    assert all(each.code == result.code for each in result.codes if each.status == "accepted")


def test_a_term_with_one_slip_is_coded_as_the_term(english):
    slipped, spelt = english.code_many(["pneumonia due to adenovrius", "pneumonia due to adenovirus"])
    assert (slipped.stage, slipped.code, codes(slipped)) == ("exact", spelt.code, codes(spelt))
