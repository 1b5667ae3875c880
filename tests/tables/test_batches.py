import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termcoder.result import Patient, Result
from termcoder.tables import batches, memo
from termcoder.tables.write.cells import Layout
from termcoder.tables.write.writers import writer_class


class Counter:
    def __init__(self):
        self.asked = []

    def code_many(self, texts, patients):
        self.asked += texts
        self.patients = patients
        return [Result(text, "en") for text in texts]


@pytest.fixture
def asked_for(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 4)

    def run(texts):
        work = batches.Work(Counter(), writer_class("jsonl"), Layout(["text"], 0))
        coded = batches.code_batches(batches.batched([text] for text in texts), work)
        assert [json.loads(line + "}")["text"] for batch in coded for line in batch.rendered] == texts
        return work.coder.asked

    return run


def test_a_repeated_term_is_coded_once(asked_for):
    assert asked_for(["a", "b", "a", "c"] * 5) == ["a", "b", "c"]


def test_answers_that_are_no_longer_recent_are_packed_and_not_coded_again(asked_for, monkeypatch):
    monkeypatch.setattr(memo, "RECENT_BYTES", 5000)
    texts = [f"痛風 {n}" for n in range(300)]
    assert asked_for(texts * 3) == texts


def test_a_full_memo_forgets_the_rare_and_keeps_what_is_used(asked_for, monkeypatch):
    monkeypatch.setattr(memo, "RECENT_BYTES", 5000)
    monkeypatch.setattr(memo, "PACKED_BYTES", 1)
    rounds = (["now and then", *(f"{n} {m}" for m in range(30))] for n in range(50))
    asked = asked_for(["rare", *(text for texts in rounds for text in texts), "rare"])
    assert (asked.count("now and then"), asked.count("rare")) == (1, 2)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.text(), min_size=1, max_size=5), st.randoms(use_true_random=True))
def test_the_memo_never_gives_another_questions_answer(texts, chance):
    questions = [f"{text}{n}" for text in texts for n in range(8)]
    questions += [(text, Patient(age)) for text in questions for age in (1, 70)]
    answers = {
        each: memo.Answer(chance.randbytes(chance.randrange(40)).hex(), (str(each),), "en") for each in questions
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, size in {"RECENT_BYTES": 2000, "PACKED_BYTES": 900, "_SHELF_BYTES": 300}.items():
            patch.setattr(memo, name, size)
        remembered = memo.Memo()
        for question in chance.choices(questions, k=500):
            if not (known := remembered.recall([question])):
                remembered.add(question, answers[question])
            assert known in ({}, {question: answers[question]})


def test_one_text_is_coded_again_for_another_patient():
    work = batches.Work(Counter(), writer_class("jsonl"), Layout(["text", "sex"], 0))
    rows = [["a", "male"], ["a", "female"], ["a", ""], ["a", "male"]]
    list(batches.code_batches([rows], work, patient_of=lambda row: Patient(sex=row[1]) if row[1] else None))
    assert work.coder.patients == [Patient(sex="male"), Patient(sex="female"), None]


@settings(derandomize=True)
@given(st.lists(st.sampled_from("abcde")))
def test_texts_in_memory_get_their_own_results_and_each_is_coded_once(texts):
    coder = Counter()
    results = batches.results_of(texts, lambda distinct: coder.code_many(distinct, None))
    assert [result.text for result in results] == texts and sorted(coder.asked) == sorted(set(texts))
