"""Most cells skip the steps that could do nothing for them. That must never change an answer."""

import random

import pytest

from termcoder import Coder, Patient
from termcoder.records.recorder import Recorder


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_plain_name_gets_what_the_whole_path_gives(lang, monkeypatch):
    coder, chance = Coder(lang), random.Random(0)
    terms = chance.sample(sorted({term for term, _, _ in coder.index(lang).terms()}), 4000)
    terms += [f"{term}s" if lang == "en" else f"{term}症" for term in terms[:500]]
    terms += [term[1:] for term in terms[:500]]
    patients = chance.choices([None, None, Patient(0.5, "male"), Patient(40, "female", "inpatient")], k=len(terms))
    short = coder.code_many(terms, patients)
    monkeypatch.setattr(Recorder, "_of_name", lambda *_: None)
    whole = coder.code_many(terms, patients)
    assert [(one.text, one.codes, other.codes) for one, other in zip(short, whole, strict=True) if one != other] == []
