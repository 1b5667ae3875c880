import random
import unicodedata

import pytest

from termcoder import Coder, claims
from termcoder.base.errors import TermcoderError
from termcoder.claims.cascade import ABOLISHED_NAME, MODIFIER_MATTERS, NO_ICD_CODE, NOT_ALONE, NOT_IN_MASTER


def claim(result):
    return result.details.get("standard_name"), result.details.get("modifier_codes", "")


@pytest.mark.parametrize(
    ("text", "code", "name", "modifiers"),
    [
        ("右大腿骨頚部骨折の術後", "S72.00", "大腿骨頚部骨折", "2056|8048"),
        ("右大腿骨頸部骨折 術後", "S72.00", "大腿骨頚部骨折", "2056|8048"),
        ("イレウス術後", "K56.7", "イレウス", "8048"),
        ("術後イレウス", "K91.3", "術後イレウス", ""),
        ("COPDの増悪", "J44.1", "慢性閉塞性肺疾患の急性増悪", ""),
        ("慢性閉塞性肺疾患の増悪", "J44.1", "慢性閉塞性肺疾患", "8140"),
        ("両側変形性膝関節症", "M17.0", "変形性膝関節症", "2058"),
        ("右変形性膝関節症", "M17.1", "変形性膝関節症", "2056"),
        ("左踵骨折", "S92.00", "骨折", "2049|1001"),
        ("急性気管支炎", "J20.9", "急性気管支炎", ""),
        ("右下肢静脈血栓の疑い", "I80.2", "下肢静脈血栓症", "2056|8002"),
        ("重症左肺炎", "J18.9", "肺炎", "7001|2049"),
        ("左重症肺炎", "J18.9", "肺炎", "2049|7001"),
        ("肺炎（右）", "J18.9", "肺炎", "2056"),
        ("HER2陽性乳がん再発", "C50.9", "乳癌", "7002|8065"),
        ("肺炎球菌性肺炎", "J13", "肺炎球菌肺炎", ""),
        ("高血圧", "I10", "高血圧症", ""),
        ("Af", "I48.9", "心房細動", ""),
        ("肺癌脳転移", "C79.3", "転移性脳腫瘍", ""),
        ("いぼ痔", "K64.9", "痔核", ""),
        ("痔核の出っぱり", "K64.9", "痔核", ""),
    ],
)
def test_a_text_becomes_a_name_and_modifiers(both, claims_code, text, code, name, modifiers):
    result = both.code(text)
    assert (result.code, *claim(result)) == (code, name, modifiers)
    assert result.details["claims_code"] == claims_code(name)


def test_any_name_with_modifiers_comes_back_as_those_codes(both, master_rows, claims_code):
    names, modifiers = master_rows
    rng, cases = random.Random(0), []
    for _ in range(400):
        chosen, name = rng.sample(modifiers, rng.randint(0, 4)), rng.choice(names)
        before, after = ([row for row in chosen if (row[0] >= "8000") == side] for side in (False, True))
        text = "".join([*(row[1] for row in before), name, *(row[1] for row in after)])
        if not (
            before and {before[-1][1] + name + ending for ending in ("", "症")} & set(names)
        ):  # or the longer name is meant
            width = rng.choice(["NFC", "NFKC"])
            cases.append((unicodedata.normalize(width, text), name, "|".join(row[0] for row in before + after)))
    results = both.code_many([text for text, _, _ in cases])
    assert [(result.text, *claim(result)) for result in results] == cases
    assert not any("unexpressed" in result.details for result in results)
    assert [both.code(text) for text, _, _ in cases[:40]] == results[:40]


@pytest.mark.parametrize("text", ["2型糖尿病・糖尿病性合併症なしの疑い", "2型糖尿病・糖尿病性合併症なし疑い"])
def test_a_denial_inside_a_name_is_no_cue(both, manbyo, text):
    for coder in (both, manbyo):
        result = coder.code(text)
        assert (result.code, result.modifiers) == ("E11.9", ("possible",))
    assert claim(both.code(text)) == ("２型糖尿病・糖尿病性合併症なし", "8002")


@pytest.mark.parametrize("text", ["右肺炎の疑い", "右肺炎s/o", "r/o 右肺炎", "胸部CTで<c>右肺炎</c>が疑われた。"])
def test_any_cue_of_doubt_becomes_its_modifier(both, text):
    assert claim(both.code(text)) == ("肺炎", "2056|8002")


def test_mentions_and_spans_take_the_modifiers_beside_them(both):
    text = "右大腿骨頚部骨折の術後で入院。誤嚥性肺炎が疑われる。乳癌の再発は認めない。"
    fracture, pneumonia, cancer = both.tag(text).mentions
    assert claim(fracture) == ("大腿骨頚部骨折", "2056|8048")
    assert claim(pneumonia) == ("誤嚥性肺炎", "8002")
    assert cancer.details["standard_name"] == "乳癌"
    assert claim(both.code_spans(text, [(1, 8)])[0]) == ("大腿骨頚部骨折", "2056|8048")
    assert claim(both.code_spans(text, [(text.index("乳癌"), text.index("の再発"))])[0]) == ("乳癌", "")
    assert claim(both.tag("右大腿骨頚部骨折の術後で入院した。")) == ("大腿骨頚部骨折", "2056|8048")


def test_words_that_cannot_be_expressed_are_named(both):
    details = both.code("昨日から右誤嚥性肺炎").details
    assert (details["standard_name"], details["modifier_codes"]) == ("誤嚥性肺炎", "2056")
    assert details["unexpressed"].startswith("昨日")


def test_a_second_code_is_reported(both):
    for text in ("2型糖尿病性網膜症", "右2型糖尿病性網膜症"):
        assert [each.code for each in both.code(text).codes] == ["E11.3", "H36.0"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("骨折", NOT_ALONE),
        ("骨折の疑い", NOT_ALONE),
        ("不妊症", NO_ICD_CODE),
        ("後継のない旧病名", ABOLISHED_NAME),
        ("先天性内痔核", MODIFIER_MATTERS),
        ("麻疹", NOT_IN_MASTER),
    ],
)
def test_what_goes_to_review(both, text, reason):
    result = both.code(text)
    assert (result.status, result.reason) == ("review", reason)
    assert ("claims_code" in result.details) == (reason not in (ABOLISHED_NAME, NOT_IN_MASTER))


def test_an_abolished_name_leads_to_its_successor(both):
    result = both.code("旧式の膵臓炎の疑い")
    assert (result.code, *claim(result), result.details["replaces"]) == ("K85.9", "急性膵炎", "8002", "旧式の膵臓炎")


def test_taught_words_end_at_a_name_and_keep_their_code(files, claims_code, tmp_path):
    lines = f"""
    デクビ: L89.9
    おしりのデクビ: {{code: L89.9, standard_name: 仙骨部褥瘡}}
    内側のいぼ: {{code: K64.9, claims_code: "{claims_code("内痔核")}"}}
    肺炎: J69.0
    ぶつぶつ: B05.9
    高血圧症: never
    """
    (own := tmp_path / "own.yaml").write_text(lines.replace("    ", ""), "utf-8")
    coder = Coder("ja", [files["ssk"], files["manbyo"], own])
    for text, name in {"デクビ": "褥瘡", "おしりのデクビ": "仙骨部褥瘡", "内側のいぼ": "内痔核"}.items():
        result = coder.code(text)
        assert (result.status, result.details["claims_code"]) == ("accepted", claims_code(name))
    assert claim(coder.code("左デクビ")) == ("褥瘡", "2049")
    assert coder.code("右肺炎の疑い").code == "J69.0"
    assert (coder.code("ぶつぶつ").code, coder.code("ぶつぶつ").reason) == ("B05.9", NOT_IN_MASTER)
    assert coder.code("高血圧症").code is None


def test_depth_cuts_the_code_but_not_the_claim(files):
    result = Coder("ja", [files["ssk"], files["manbyo"]], depth=3).code("右大腿骨頸部骨折")
    assert (result.code, *claim(result)) == ("S72", "大腿骨頚部骨折", "2056")


def test_imports_of_the_first_release_are_still_masters_and_corpora(tmp_path):
    head = "format: 1\nsystem: icd10\nlang: ja\nsource: {}\nterms:\n"
    ssk = '  心房細動: {code: I48.9, standard_name: 心房細動, claims_code: "0000001", exchange_code: AAAA}\n'
    manbyo = "  心房細動: {code: I48, standard_name: 心房細動}\n  心房のふるえ: {code: I48, standard_name: 心房細動}\n"
    (tmp_path / "ssk.yaml").write_text(head.format("SSK") + ssk, "utf-8")
    (tmp_path / "manbyo.yaml").write_text(head.format("MANBYO") + manbyo, "utf-8")
    coder = Coder("ja", [tmp_path / "ssk.yaml", tmp_path / "manbyo.yaml"], builtin=False)
    result = coder.code("心房のふるえ")
    assert (result.code, result.details["claims_code"], result.details["exchange_code"]) == ("I48.9", "0000001", "AAAA")
    assert coder.code("左心房細動の疑い").details["unexpressed"] == "左|の疑い"


def test_the_catalogue_finds_names_and_modifiers(both, japanese, claims_code):
    catalogue = claims.catalogue(both.cascade("ja"))
    assert [name.text for name in catalogue.names("褥瘡")][:2] == ["褥瘡", "仙骨部褥瘡"]
    assert {name.text for name in catalogue.names("s72")} == {"大腿骨頚部骨折", "大腿骨頚部開放骨折"}
    assert catalogue.names("COPD")[0].text == "慢性閉塞性肺疾患"
    assert [modifier.code for modifier in catalogue.modifiers("術後")] == ["3001", "8048"]
    assert catalogue.claim(claims_code("肺炎"), ["8002", "2056"]).text == "右肺炎の疑い"
    with pytest.raises(TermcoderError, match="no modifier"):
        catalogue.claim(claims_code("肺炎"), ["9999"])
    assert claims.catalogue(japanese.cascade("ja")) is None


@pytest.mark.parametrize("text", ["右踵骨骨折、左踵骨骨折", "右踵骨骨折 左踵骨骨折"])
def test_a_list_is_not_accepted_as_one_claim(both, text):
    result = both.code(text)
    assert result.status == "review" or not {"2056", "2049"} <= {*result.details["modifier_codes"].split("|")}
