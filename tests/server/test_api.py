import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from termcoder import Result
from termcoder.dicts import edit
from termcoder.server import api
from termcoder.server import workspace as workspace_module
from termcoder.server.app import MAX_BODY_BYTES
from termcoder.server.pooling import Pool

JSON = {"Content-Type": "application/json"}


def code(client, *texts, **more):
    return client.post("/code", json={"texts": texts, **more}).json()


def test_code_gives_the_librarys_results_in_order(client, workspace):
    texts = ["gout", "ｸﾛｰﾝ病", "", "asthma attack", "gout", "no <c>fever</c> today"]
    results = code(client, *texts)
    assert results == [result.to_dict() for result in workspace.coder().code_many(texts)]
    assert [result["code"] for result in results] == ["M10.9", "K50.9", None, "J45.909", "M10.9", "R50.9"]
    assert [code(client, text)[0] for text in texts] == results
    assert code(client) == []


def test_lang_chooses_the_code_system(client):
    (english,), (japanese,) = code(client, "MS"), code(client, "MS", lang="ja")
    assert (english["system"], japanese["system"]) == ("ICD-10-CM", "ICD-10 (2013)")


def test_tag_gives_mentions_with_offsets(client):
    text = "😀 Denies gout but has eczema"
    (result,) = client.post("/tag", json={"texts": [text]}).json()
    found = [(text[each["start"] : each["end"]], each["code"], each["modifiers"]) for each in result["mentions"]]
    assert found == [("gout", "M10.9", ["negated"]), ("eczema", "L30.9", [])]


def test_a_bad_row_costs_no_other_row(client):
    too_long, good = code(client, "x" * 5000, "gout")
    assert "limit" in too_long["error"]
    assert good["code"] == "M10.9"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\xff",
        b'{"text": "secret"}',
        b'{"texts": "secret"}',
        b'{"texts": [["secret"]]}',
        b'{"texts": [1]}',
        b'{"texts": ["secret"], "lang": "xx"}',
        b'{"texts": ["secret"], "lang": "\\ud800"}',
        b'{"texts": ["secret"], "language": "ja"}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b'{"texts": [' + b'"",' * api.MAX_TEXTS + b'""]}', id="many"),
    ],
)
@pytest.mark.parametrize("path", ["/code", "/tag"])
def test_a_malformed_request_gets_one_line_that_does_not_quote_the_text(client, path, body):
    response = client.post(path, content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert "\n" not in response.json()["detail"]
    assert "secret" not in response.text


def test_half_a_surrogate_pair_is_that_rows_error(client):
    bad, good = client.post("/code", content=b'{"texts": ["\\ud83d", "gout"]}', headers=JSON).json()
    assert "Unicode" in bad["error"]
    assert good["code"] == "M10.9"


def test_a_form_is_told_to_be_json(client):
    response = client.post("/code", data={"texts": "gout"})
    assert response.status_code == 415
    assert "application/json" in response.json()["detail"]


def test_an_oversized_body_is_refused_whether_or_not_it_states_its_length(client, caplog):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert client.post("/code", content=body, headers=JSON).status_code == 413
    assert client.post("/code", content=iter([body]), headers=JSON).status_code == 413
    assert "ERROR" not in caplog.text


def test_health(client):
    health = client.get("/health").json()
    assert (health["status"], health["languages"]) == ("ok", ["en", "ja"])


def test_openapi_describes_every_field_of_a_result(client):
    document = client.get("/openapi.json").json()
    assert {"/code", "/tag", "/health", "/fhir/ValueSet/$expand"} <= set(document["paths"])
    assert set(document["components"]["schemas"]["Coded"]["properties"]) == set(Result._fields)
    for result in client.post("/tag", json={"texts": ["Possible MS, and gout", ""]}).json():
        api.Coded.model_validate(result)


def test_a_dictionary_edited_elsewhere_is_picked_up_and_a_broken_one_is_named(client, dictionaries, monkeypatch):
    monkeypatch.setattr(workspace_module, "RECHECK_SECONDS", 0)
    mine = dictionaries[2]
    assert code(client, "funny turn")[0]["code"] != "R55"
    edit.add_term(mine, "funny turn", ["R55"])
    good = mine.read_text("utf-8")
    assert code(client, "funny turn")[0]["code"] == "R55"
    mine.write_text(good + "podagra: M99.99\n", "utf-8")
    assert "mine-en.yaml:4" in code(client, "gout")["detail"]
    mine.write_text(good, "utf-8")
    assert code(client, "gout")[0]["code"] == "M10.9"


def test_requests_and_decisions_at_once(client):
    def work(number):
        client.post("/review/decide", json={"lang": "en", "term": f"thing {number}", "code": "R55"}).raise_for_status()
        return [result["code"] for result in code(client, f"thing {number}", "肺炎")]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [["R55", "J18.9"]] * 8


def together(run, coder, *requests):
    async def ask():
        pool = Pool()
        return await asyncio.gather(*(pool.results(run, coder, texts) for texts in requests), return_exceptions=True)

    return asyncio.run(ask())


def test_requests_that_arrive_together_are_one_batch_and_each_gets_its_own_results(workspace):
    calls, coder, requests = [], workspace.coder("en"), [["gout"], [], ["asthma", "MS"], ["gout"]]

    def run(coder, texts, patients):
        calls.append(texts)
        return coder.code_many(texts, patients)

    assert together(run, coder, *requests) == list(map(coder.code_many, requests))
    assert len(calls) == 1


def test_a_request_that_fails_its_batch_fails_no_other(workspace):
    def run(coder, texts, patients):
        return [1 / len(text) for text in texts]

    before, failed, after = together(run, workspace.coder("en"), ["a"], [""], ["ab"])
    assert (before, type(failed), after) == ([1], ZeroDivisionError, [0.5])
