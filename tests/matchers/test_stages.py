import pytest

from termcoder import TermcoderError

ENGLISH = """\
asthma: J45.909
gout: M10.9
kidney stone: N20.0
knee pain: M25.569
open chest wound: S21.90XA
multiple sclerosis: G35.D
mitral valve stenosis: I05.0
"""
# A term for each stage of the OKPU paper.
JAPANESE = """\
lang: ja
terms:
  肺炎: J18.9
  細菌性肺炎球菌感染: A49.1
  開放性胸部気管損傷: S27.5
  閉鎖性頸部気管損傷: S19.8
  胸痛: R07.4
"""


@pytest.mark.parametrize(
    ("text", "code", "stage"),
    [
        ("Kidney stones", "N20.0", "exact"),
        ("stone, renal", "N20.0", "exact"),
        ("left knee pain", "M25.562", "affix"),
        ("pain in the right knee", "M25.561", "subterm"),
        ("asthma attack", "J45.909", "ensemble"),
        ("athsma", "J45.909", "ensemble"),
    ],
)
def test_each_stage_works_on_a_tiny_dictionary(coder_of, text, code, stage):
    assert coder_of(ENGLISH).code(text)[2:8:5] == (code, stage)


@pytest.mark.parametrize("pipeline", ["default", "okpu-1", "okpu-2", "fan"])
def test_two_entries_are_enough(coder_of, pipeline):
    assert coder_of("asthma: J45.909\ngout: M10.9\n", pipeline=pipeline).code("asthma attack").code == "J45.909"


@pytest.mark.parametrize("lines", ["", "gout: never\n", "'!!': M10.9\n"])
@pytest.mark.parametrize("pipeline", ["default", "okpu-2", "fan"])
def test_a_dictionary_with_nothing_to_search_gives_no_code(coder_of, lines, pipeline):
    assert coder_of(f"format: 1\n{lines}", pipeline=pipeline).code("gout attack").status == "none"


@pytest.mark.parametrize(
    ("text", "code", "stage"),
    [
        ("肺炎", "J18.9", "exact"),
        ("誤嚥性肺炎", "J18.9", "affix"),
        ("細菌性肺炎球菌", "A49.1", "affix"),
        ("閉鎖性胸部気管損傷", "S27.5", "subterm"),  # the site weighs more than the manner
        ("胸痛時に<c>放散</c>あり", "R07.4", "context"),
    ],
)
def test_okpu_takes_the_first_hit(coder_of, text, code, stage):
    assert coder_of(JAPANESE, "ja", pipeline="okpu-1").code(text)[2:8:5] == (code, stage)


def test_only_method_2_takes_a_sub_term_match_with_another_core(coder_of):
    stages = [coder_of(JAPANESE, "ja", pipeline=name).code("閉鎖性頸部血腫").stage for name in ("okpu-1", "okpu-2")]
    assert stages == ["context", "subterm"]


@pytest.mark.parametrize("pipeline", ["default", "okpu-1", "okpu-2", "fan"])
def test_ties_do_not_depend_on_the_order_of_the_file(coder_of, pipeline):
    lines = ["hip pain: M25.559\n", "ear pain: H92.09\n", "eye pain: H57.10\n"]
    results = [coder_of("".join(order), pipeline=pipeline).code("pain") for order in (lines, lines[::-1])]
    assert results[0].code and results[0]._replace(source=None) == results[1]._replace(source=None)


def test_fan_weighs_importance_as_the_share_of_the_terms_words(coder_of, tmp_path):
    (tmp_path / "pipeline").write_text("- {stage: fan, cosine: 0, importance: 1}\n")
    coder = coder_of("sore throat: J02.9\nsore red swollen eye: H10.9\n", pipeline=tmp_path / "pipeline")
    assert coder.code("red swollen sore throat").code == "J02.9"


def test_a_term_under_two_codes_goes_to_review_in_one_order(coder_of):
    results = [coder_of(f"MS: [{codes}]\n", top=0).code("MS") for codes in ("G35.D, I05.0", "I05.0, G35.D")]
    for result in results:
        assert (result.status, result.code, [c.code for c in result.candidates]) == ("review", "G35.D", ["I05.0"])


def test_a_stated_ranking_decides(coder_of):
    result = coder_of("MS: {codes: [I05.0, G35.D], ranked: true}\n").code("MS")
    assert (result.status, result.code, result.candidates[0].code) == ("accepted", "I05.0", "G35.D")


def test_the_line_decides_between_codes(english):
    assert english.code("MS").status == "review"
    assert english.code("Rheumatic mitral valve with tight <c>MS</c>")[2:8:5] == ("I05.0", "context")
    assert english.code("Seen today for <c>MS</c>").status == "review"


def test_explain_shows_what_each_stage_saw(coder_of):
    steps = coder_of(ENGLISH).explain("asthma attack")
    assert [step.stage for step in steps] == ["exact", "affix", "subterm", "context", "ensemble"]
    assert steps[0].seen == [] and steps[1].seen[0] == steps[4].seen[0] == ("asthma", "J45.909")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- stage: magic\n", "unknown stage 'magic'"),
        ("stage: exact\n", "a list of stages"),
        ("- exact\n- {stage: [\n", "pipeline:3"),
        ("- {stage: exact, speed: 3}\n", "'exact' cannot take"),
        ("- {stage: ensemble, neighbours: 0}\n", "neighbours"),
        ("- {stage: ensemble, probes: many}\n", "probes"),
        ("- {stage: affix, candidates: -1}\n", "candidates"),
        ("- {stage: exact, sure: very}\n", "sure"),
    ],
)
def test_a_bad_pipeline_is_named(coder_of, tmp_path, text, message):
    (tmp_path / "pipeline").write_text(text)
    with pytest.raises(TermcoderError, match=message):
        coder_of(ENGLISH, pipeline=tmp_path / "pipeline").code("gout attack")
