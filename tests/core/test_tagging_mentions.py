import pytest

from termcoder import Coder, Result
from termcoder.tagging.mentions import MentionFinder


def found(coder, text):
    return [(mention.text, mention.code) for mention in coder.tag(text).mentions]


def categories(coder, text):
    return [(words, code[:3]) for words, code in found(coder, text)]


def with_dictionary(tmp_path, body, lang="en", builtin=True):
    path = tmp_path / "own.yaml"
    path.write_text(f"format: 1\nlang: {lang}\n{body}", "utf-8")
    return Coder(lang, [path], builtin)


def test_offsets_are_those_of_the_original(japanese):
    (mention,) = japanese.tag("ﾊﾟｰｷﾝｿﾝ病の疑い").mentions
    assert (mention.code, mention.start, mention.end, mention.modifiers) == ("G20", 0, 8, ("possible",))


def test_a_text_past_the_tokenizers_limit(japanese):
    (mention,) = japanese.tag("あ" * 16_384 + "。肺炎").mentions
    assert (mention.text, mention.start) == ("肺炎", 16_385)


def test_the_longest_span_wins(english):
    assert found(english, "She developed acute kidney failure") == [("acute kidney failure", "N17.9")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She is negative for asthma", [("J45", ("negated",))]),
        (
            "Denies gout, asthma or migraine but has eczema",
            [("M10", ("negated",)), ("J45", ("negated",)), ("G43", ("negated",)), ("L30", ())],
        ),
        ("cough:none; fever: yes", [("R05", ("negated",)), ("R50", ())]),
        ("History of gout.", [("M10", ("historical",))]),
        ("No breast or ovarian cancer.", [("C50", ("negated",)), ("C56", ("negated",))]),
    ],
)
def test_mentions_have_their_modifiers(english, text, expected):
    assert [(mention.code[:3], mention.modifiers) for mention in english.tag(text).mentions] == expected


@pytest.mark.parametrize(
    "text",
    [
        "all joints look normal",
        "ALL JOINTS LOOK NORMAL",
        "He cleans his hearing aids in cold water.",
        "We moved here last fall, as if it mattered to me.",
        "Boil the eggs for ten minutes, or 10 at most.",
        "Tumor markers were sent from the stroke unit.",
        "The renal pelvis and the pulmonary artery were seen.",
        "Dr Mees is away.",
        "She takes warfarin and insulin.",
        "Magnetic stimulation (MS) was offered. MS takes an hour.",
    ],
)
def test_ordinary_words_are_no_mentions(english, text):
    assert found(english, text) == []


@pytest.mark.parametrize(
    "text",
    ["がんばって仕事をうつす", "頭をうつ", "うつ伏せで寝る", "腫瘍マーカーをがんセンターで測る", "血圧と脈拍を測る"],
)
def test_ordinary_japanese_words_are_no_mentions(japanese, text):
    assert found(japanese, text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She has ALL.", [("ALL", "C91")]),
        ("HTN, CAD, COPD", [("HTN", "I10"), ("CAD", "I25"), ("COPD", "J44")]),
        ("He caught a cold and had a fall.", [("cold", "J00"), ("fall", "W19")]),
        ("Her migraines are worse.", [("migraines", "G43")]),
        ("There is cancer of the pancreas.", [("cancer of the pancreas", "C25")]),
        ("Admitted with pnuemonia.", [("pnuemonia", "J18")]),
        ("She is diabetic.", [("diabetic", "E11")]),
        ("Cultures grew N. gonorrhoeae.", [("N. gonorrhoeae", "A54")]),
        ("Addison's was confirmed.", [("Addison's", "E27")]),
        ("breast, colon and ovarian cancer", [("breast", "C50"), ("colon", "C18"), ("ovarian cancer", "C56")]),
        ("type 1 and type 2 diabetes", [("type 1", "E10"), ("type 2 diabetes", "E11")]),
        ("prostate ca w/ bone mets", [("prostate ca", "C61"), ("bone mets", "C79")]),
        ("CAD s/p CABG", [("CAD", "I25"), ("s/p CABG", "Z95")]),
        ("He had hepatitis a year ago.", [("hepatitis", "K75")]),
        ("The left kidney holds a cyst.", [("cyst", "N28")]),
        ("We examined her head. Injury was ruled out.", [("Injury", "T14")]),
    ],
)
def test_ways_of_naming_a_condition(english, text, expected):
    assert categories(english, text) == expected


def test_conjuncts_can_share_the_start_of_a_name(english):
    assert found(english, "She has hepatitis B and C.") == [("hepatitis B", "B19.10"), ("C", "B19.20")]


def test_a_chunk_that_no_dictionary_has_is_coded_by_near_matching(english):
    result = english.tag("A scan showed a subcapsular abscess of the liver.")
    assert [(m.text, m.code) for m in result.mentions] == [("subcapsular abscess of the liver", "K75.0")]
    assert not english.index("en").find("subcapsular abscess of the liver")


def test_an_abbreviation_means_what_its_text_says(english):
    results = english.tag_many(
        ["Mitral stenosis (MS) was found. The MS is mild.", "Multiple sclerosis (MS). MS again."]
    )
    assert [[mention.code[:3] for mention in result.mentions] for result in results] == [["I05"] * 3, ["G35"] * 3]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("胃・大腸癌を切除した", [("胃", "C16"), ("大腸癌", "C18")]),
        ("気管支喘息（以下XA）で通院中。XAは安定。", [("気管支喘息", "J45"), ("XA", "J45"), ("XA", "J45")]),
        ("喀痰から結核菌が出た", [("喀痰", "R09"), ("結核菌", "A16")]),
        ("うつで休職した", [("うつ", "F32")]),
    ],
)
def test_ways_of_naming_a_condition_in_japanese(japanese, text, expected):
    assert categories(japanese, text) == expected


def test_a_users_terms_abbreviations_and_never_list(tmp_path):
    body = "codes:\n  J45.909: [tight pipes, wind]\nabbreviations:\n  QZ: gout\n"
    body += "terms:\n  shingles roof: never\n  eczema: never\n"
    coder = with_dictionary(tmp_path, body)
    text = "Tight pipes, wind and QZ since mending the shingles roof; eczema too."
    assert found(coder, text) == [("Tight pipes", "J45.909"), ("wind", "J45.909"), ("QZ", "M10.9")]


def test_a_users_term_may_hold_a_cue_or_be_wrapped(tmp_path):
    coder = with_dictionary(tmp_path, "codes:\n  R53.83: [no get up and go]\n  R55: [funny turn]\n")
    mentions = coder.tag("She has no get up and go today. She had a funny\nturn.").mentions
    assert [(mention.code, mention.modifiers) for mention in mentions] == [("R53.83", ()), ("R55", ())]


def test_a_users_acronym_is_not_the_word_that_it_spells(tmp_path):
    coder = with_dictionary(tmp_path, "codes:\n  H26.9: [CAT]\n")
    assert found(coder, "Her cat is fine, but she has CAT.") == [("CAT", "H26.9")]


def test_the_generic_pack_finds_dictionary_terms(tmp_path):
    body = "system: local\ncodes:\n  A1: [neumonía]\n  B2: [insuficiencia renal]\n  C3: [insuficiencia renal aguda]\n"
    coder = with_dictionary(tmp_path, body, "es", builtin=False)
    result = coder.tag("Ingresa con NEUMONIA e insuficiencia renal aguda.")
    assert [(m.text, m.code) for m in result.mentions] == [("NEUMONIA", "A1"), ("insuficiencia renal aguda", "C3")]
    assert result.code in ("A1", "C3")


def test_mentions_that_share_a_result_are_as_if_each_were_coded_with_its_line(english, monkeypatch):
    texts = [
        "He has gout and asthma. No gout in the family.",
        "Denies dyspnea on exertion. A systolic ejection murmur is heard at the apex.",
        "MS with optic neuritis and gout",
        "MS with a diastolic rumble and a thickened mitral valve",
    ]
    shared = english.tagger("en").mentions(texts)
    query = MentionFinder._query
    monkeypatch.setattr(
        MentionFinder, "_query", lambda *given: query(*given[:-1], 32 if isinstance(given[-1], Result) else given[-1])
    )
    assert all(result.mentions for result in shared)
    assert english.tagger("en").mentions(texts) == shared
