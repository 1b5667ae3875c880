import csv
import io
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import httpx
import openpyxl
import pytest

from termcoder import Coder
from termcoder.base.progress import announce, track
from termcoder.server import upload as upload_module
from termcoder.server.review.progress import Progress
from termcoder.tables.decided import store


def upload(client, data, name="visits.csv", **settings):
    content = data.encode() if isinstance(data, str) else data
    return client.post("/review/table", params={"name": name, **settings}, content=content)


class Opened:
    def __init__(self, client, data, name="visits.csv", **settings):
        self.client, self.fields = client, upload(client, data, name, **settings).raise_for_status().json()

    def post(self, path, **body):
        return self.client.post(f"/review/table/{self.fields['id']}/{path}", json=body)

    def items(self, by="terms"):
        views = (self.post("view", by=by, filter=name).json() for name in ("doubtful", "accepted", "decided"))
        return list({item["key"]: item for view in views for item in view["items"]}.values())

    def terms(self):
        return {item["term"]: item["rows"] for item in self.items() if "term" in item}

    def rows(self, **output):
        return list(csv.DictReader(io.StringIO(self.post("download", **output).content.decode("utf-8-sig"))))


def test_equal_terms_come_together_and_the_least_sure_come_first(client):
    table = Opened(client, "id,diagnosis\n1,gout\n2,MS\n3, Gout\n4,zzzz\n5,\n7,MS\n")
    assert (table.fields["rows"], table.fields["blank"]) == (6, 1)
    assert list(table.terms().items()) == [("zzzz", 1), ("MS", 2), ("gout", 2)]


def test_the_term_is_taken_out_of_its_sentence_and_its_denial(client):
    table = Opened(client, "text\nMr Smith has <c>MS</c> since May.\nMS\nno fever\n")
    assert table.terms() == {"MS": 2, "fever": 1}
    use = table.post("view", by="rows", term="en:MS").json()["items"][0]["use"]
    assert (use["before"], use["words"], use["after"]) == ("Mr Smith has ", "MS", " since May.")
    client.post("/review/decide", json={"lang": "en", "term": "fever", "code": "R50.81"})
    row = table.rows()[-1]
    assert (row["code"], row["modifiers"], row["stage"]) == ("", "negated", "reviewer")
    assert row["excluded_mentions"] == "[negated] R50.81 no fever"


def test_sentences_are_listed_as_rows_or_by_their_terms(client):
    cells = "text\nMr Smith came in with gout today\nShe has had gout and eczema for years\n"
    table = Opened(client, cells)
    assert (table.fields["cells"], table.terms()) == ("sentences", {"gout": 2, "eczema": 1})
    assert [item["codes"] for item in table.items("rows")] == [["M10.9"], ["M10.9", "L30.9"]]
    assert Opened(client, cells, cells="terms").terms() == {}


def test_a_list_of_conditions_is_a_row_and_not_a_term(client):
    [item] = Opened(client, "term\ngout; eczema\n").items()
    assert item["codes"] == ["M10.9", "L30.9"]


def test_a_row_that_its_terms_do_not_settle_is_still_to_check(client):
    table = Opened(client, "text\nShe denies fever today.\nHe denies gout as well.\n")
    assert {item["number"] for item in table.post("view", by="terms").json()["items"]} == {2, 3}


def test_a_japanese_excel_csv_gets_one_language(client):
    table = Opened(client, "番号,病名\r\n1,気管支喘息\r\n2,MS\r\n3,肺炎\r\n".encode("cp932"))
    assert (table.fields["lang"], table.fields["columns"]) == ("ja", ["番号", "病名"])
    assert {item["result"]["system"] for item in table.items()} == {"ICD-10 (2013)"}


def test_the_column_is_found_by_its_contents_and_can_be_changed(client):
    cells = "who,why,where\nAnn,gout,Ward 1\nBob,eczema,Ward 2\n"
    assert Opened(client, cells).fields["column"] == 1
    assert set(Opened(client, cells, column=0).terms()) == {"Ann", "Bob"}


def test_the_sheet_is_found_and_can_be_changed(client, workbook):
    data = workbook(Empty=[], Notes=[["about"], ["eczema"]], May=[["id", "term"], [1, "gout"]])
    table = Opened(client, data, "a.xlsx")
    assert (table.fields["sheets"], table.fields["sheet"]) == (["Empty", "Notes", "May"], "May")
    assert (table.terms(), Opened(client, data, "a.xlsx", sheet="Notes").terms()) == ({"gout": 1}, {"eczema": 1})


def test_an_unreadable_row_is_reported(client):
    fields = Opened(client, "id,term\n1,gout\n2,gout, old\n3,eczema\n").fields
    assert (fields["rows"], fields["blank"], fields["unreadable"]) == (3, 0, 1)
    assert "visits.csv:3" in fields["notes"][0]


def test_a_workbook_comes_back_marked_and_never_touches_the_disk(client, workbook, tmp_path, monkeypatch):
    data = workbook(Visits=[["id", "term"], ["007", "MS"], [8, "gout"]])
    client.post("/review/decide", json={"lang": "en", "term": "MS", "code": "I05.0"})
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no such folder"))
    table = Opened(client, data, "a.xlsx")
    for _ in range(2):
        answer = table.post("download", format="xlsx")
        header, decided, automatic = openpyxl.load_workbook(io.BytesIO(answer.content)).active.rows
        assert [cell.value for cell in (*decided[:3], *automatic[:3])] == ["007", "MS", "I05.0", 8, "gout", "M10.9"]
        assert decided[[cell.value for cell in header].index("stage")].value == "reviewer"
        assert (decided[2].fill.fill_type, automatic[2].fill.fill_type) == ("solid", None)


@pytest.mark.parametrize(
    ("data", "settings", "message"),
    [
        (b"", {}, "empty"),
        (b"id,term\n", {}, "no rows"),
        (b"PK\x03\x04 broken", {}, "damaged"),
        (b"term\ngout\n", {"column": 3}, "columns"),
        (b"term\ngout\n", {"lang": "fr"}, "no dictionary"),
        (b"term\n" + b"gout\n" * 11, {}, "more than 10 rows"),
    ],
)
def test_a_bad_upload_gets_one_clear_line(client, monkeypatch, data, settings, message):
    monkeypatch.setattr(upload_module, "MAX_ROWS", 10)
    response = upload(client, data, **settings)
    assert response.status_code == 400
    assert message in response.json()["detail"]


def test_a_mixed_file_downloads_with_each_row_in_its_language_and_can_be_opened_again(client):
    table = Opened(client, "text\ngout\nasthma\nMS\n肺炎\n")
    assert [row["system"] for row in table.rows()] == ["ICD-10-CM"] * 3 + ["ICD-10 (2013)"]
    assert Opened(client, table.post("download").content).rows() == table.rows()


def test_a_download_codes_nothing_again(client, monkeypatch):
    table = Opened(client, "term\ngout\nMS\n")
    monkeypatch.delattr(Coder, "code_many")
    assert [row["order"] for row in table.rows(rows="codes")] == ["1", "1"]


def test_the_command_repeats_every_setting(client, repeat, tmp_path):
    (path := tmp_path / "ward 1.csv").write_text("Ward 1\nwhy,sex,years\nprobable gout,F,70\nMS,M,3\n", "cp1252")
    settings = {"header_row": 2, "column": 0, "setting": "inpatient", "sex_column": "sex", "age_column": "years"}
    table = Opened(client, path.read_bytes(), path.name, lang="en", encoding="cp1252", **settings)
    assert table.rows()[0]["codes"] == "M10.9"
    assert repeat(table.post("command", rows="codes").json()) == table.post("download", rows="codes").content


def test_a_rows_decision_is_for_that_row_of_that_file_alone(client):
    cells = "term\ngout\ngout\ngout\n"
    table = Opened(client, cells)
    table.post("edit", row=1, codes=[{"code": "r55", "main": True, "checked": True}]).raise_for_status()
    expected = {"visits.csv": "R55", "visits-coded (2).csv": "R55", "other.csv": "M10.9"}
    for name, code in expected.items():
        assert [row["codes"] for row in Opened(client, cells, name).rows()] == ["M10.9", code, "M10.9"]
    assert Opened(client, cells, lang="ja").rows()[1]["stage"] != "reviewer"

    table = Opened(client, cells)
    [source] = client.get("/review/decisions").json()["rows"]["sources"]
    client.post("/review/forget", json={"source": source["source"]})
    assert table.terms() == {"gout": 3}


def test_changing_one_code_vouches_for_no_other(client, dictionaries):
    dictionaries[2].write_text("lang: en\nmystery: [R69, R68.89]\n", "utf-8")
    table = Opened(client, "text\nShe has gout and eczema and a mystery.\n")
    *others, doubtful = table.post("record", row=0).json()["codes"]
    kept = [{name: each[name] for name in ("code", "evidence", "main")} for each in (*others[:1], doubtful)]
    table.post("edit", row=0, codes=kept).raise_for_status()
    [row] = table.rows()
    assert doubtful["code"] in row["codes_to_review"]
    assert others[1]["code"] not in row["codes"] + row["mentions"]


def test_the_words_offered_for_teaching_hold_no_cue(client):
    assert Opened(client, "term\nno fever\n").post("record", row=0).json()["codes"][0]["words"] == "fever"


@pytest.mark.parametrize("fields", [{"code": "Ann Lee"}, {"modifiers": ["Ann"]}, {"evidence": [[0, 99]]}])
def test_only_codes_and_offsets_can_be_saved_for_a_row(client, fields):
    assert Opened(client, "term\ngout\n").post("edit", row=0, codes=[{"code": "R55"} | fields]).status_code == 400


def test_the_database_confirms_no_guess_without_its_key(client):
    codes = [{"code": "R55", "main": True, "checked": True}]
    hashes = []
    for _ in range(2):
        Opened(client, "term\ngout\n").post("edit", row=0, codes=codes).raise_for_status()
        with closing(sqlite3.connect(store.database_path())) as database:
            hashes = database.execute("SELECT source, row FROM decisions_1").fetchall()
        store.database_path().with_suffix(".key").unlink()
        assert Opened(client, "term\ngout\n").rows()[0]["code"] == "M10.9"
    assert len({value for pair in hashes for value in pair}) == 4


@pytest.mark.parametrize(
    ("depth", "codes"), [("3", ["R55", "G43", "E11"]), ("block", ["R50-R69", "G40-G47", "E08-E13"])]
)
def test_a_rows_decision_is_cut_to_a_depth_and_leaves_its_other_codes_as_sure(client, repeat, tmp_path, depth, codes):
    (path := tmp_path / "visits.csv").write_text("text\nShe has gout and migraine and type 2 diabetes mellitus.\n")
    table = Opened(client, path.read_bytes(), cells="sentences")
    given = table.post("record", row=0).json()["codes"]
    first, *kept = ({name: each[name] for name in ("code", "evidence", "main")} for each in given)
    table.post("edit", row=0, codes=[first | {"code": "R55", "checked": True}, *kept]).raise_for_status()
    [whole] = table.rows()
    command = table.post("command").json().replace(" -o ", f" --depth {depth} -o ")
    [cut] = csv.DictReader(io.StringIO(repeat(command).decode("utf-8-sig")))
    assert (cut["codes"].split("+"), cut["stage"]) == (codes, "reviewer")
    assert "E11.9" not in whole["codes_to_review"] and codes[-1] not in cut["codes_to_review"]
    assert cut["mentions"].endswith(f"{codes[-1]} type 2 diabetes mellitus")


@pytest.mark.parametrize(("day", "status"), [("2026-09-30", "accepted"), ("2026-10-01", "review")])
def test_the_servers_date_decides_whether_a_retired_code_is_accepted(serve, small, dictionaries, repeat, day, status):
    dictionaries[2].write_text("lang: en\ndilated cardiomyopathy: I42.0\n", "utf-8")
    (path := Path("visits.csv")).write_text("term\ndilated cardiomyopathy\nbig heart\nflabby heart\n")
    with httpx.Client(base_url=serve(*small, "--as-of", day).url, timeout=300, trust_env=False) as client:
        assert client.post("/code", json={"texts": ["dilated cardiomyopathy"]}).json()[0]["status"] == status
        asked = {"url": "http://hl7.org/fhir/sid/icd-10-cm", "code": "I42.0"}
        verdict = client.get("/fhir/CodeSystem/$validate-code", params=asked).json()["parameter"][0]
        offered = client.post("/review/search", json={"lang": "en", "query": "I42.0"}).json()[0]
        assert verdict["valueBoolean"] == (offered["lapse"] is None) == (status == "accepted")

        table = Opened(client, path.read_bytes())
        table.post("edit", row=1, codes=[{"code": "I42.0", "main": True, "checked": True}]).raise_for_status()
        client.post("/review/decide", json={"lang": "en", "term": "flabby heart", "code": "I42.0"}).raise_for_status()
        for rows in ("texts", "codes"):
            assert [(row["code"], row["status"]) for row in table.rows(rows=rows)] == [("I42.0", status)] * 3
        assert repeat(table.post("command").json()) == table.post("download").content


def test_the_page_is_told_when_the_engine_holds_up_a_step():
    progress = Progress()
    with progress.reporting("job") as report:
        report("coding", 5, 10)
        with announce("Compiling"):
            seen = [progress.of("job") for _ in track("ab", "Training")]
        assert seen[-1] == {"step": "preparing", "done": 1, "total": 2}
        assert progress.of("job") == {"step": "coding", "done": 5, "total": 10}
    assert progress.of("job") is None
