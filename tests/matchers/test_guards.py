import pytest


@pytest.mark.parametrize(
    ("lang", "entry", "text"),
    [
        ("en", "hyperkalemia: E87.5", "hypokalemia"),
        ("en", "hyperparathyroidism: E21.3", "hypoparathyroidsm"),
        ("en", "hepatitis B: B19.10", "hepatitis C"),
        ("en", "hepatitis: K75.9", "hepatitis C"),
        ("en", "type 1 diabetes mellitus: E10.9", "type II diabetes mellitus"),
        ("en", "left heart failure: I50.1", "right heart failure"),
        ("en", "benign neoplasm of the thymus: D15.0", "malignant neoplasm of the thymus"),
        ("en", "toxic nodular goiter: E05.20", "nontoxic nodular goiter"),
        ("en", "migraine with aura: G43.109", "migraine without aura"),
        ("en", "migraine with aura: G43.109", "migraine"),
        ("en", "stone in the ureter: N20.1", "stone in the urethra"),
        ("en", "acute maxillary sinusitis: J01.00", "chronic maxillary sinusitis"),
        ("en", "anemia due to heart failure: D63.8", "heart failure due to anemia"),
        ("en", "colon cancer metastatic to liver: C78.7", "liver cancer metastatic to colon"),
        ("en", "abnormal heart sounds: R01.2", "normal heart sounds"),
        ("en", "congenital hydrocephalus: Q03.9", "hydrocephalus"),
        ("ja", "高カルシウム血症: E83.5", "低カルシウム血症"),
        ("ja", "1型糖尿病: E10", "Ⅱ型糖尿病"),
        ("ja", "左心不全: I50.1", "右心不全"),
        ("ja", "ホジキンリンパ腫: C81.9", "非ホジキンリンパ腫"),
        ("ja", "良性脳腫瘍: D33.2", "悪性脳腫瘍"),
        ("ja", "前立腺症: N40", "前立腺"),
        ("ja", "胃癌肝転移: C78.7", "肝癌胃転移"),
        ("de", "Hyperkaliämie: E87.5", "Hypokaliämie"),
    ],
)
def test_a_deciding_difference_is_never_accepted(coder_of, lang, entry, text):
    coder = coder_of(entry, lang)
    assert coder.code(entry.split(":")[0]).status == "accepted"
    assert coder.code(text).status != "accepted"


def test_an_opposite_never_outranks_the_same_words(japanese):
    assert japanese.code("非中毒性の単結節性甲状腺腫").code == "E04.1"


def test_no_pregnancy_code_unless_the_text_points_there(coder_of):
    coder = coder_of("varicose veins in pregnancy: O22.00\n")
    assert coder.code("varicose veins").code is None
    assert coder.code("pregnant with bad varicose veins").code == "O22.00"


@pytest.mark.parametrize(
    "text", ["please call me tomorrow morning", "invoice number 42", "zzxqy", "明日の会議は三時です"]
)
def test_text_that_is_no_condition_gets_no_code(english, japanese, text):
    result = (english if text.isascii() else japanese).code(text)
    assert (result.code, result.status) == (None, "none")
