import csv
import json
import os
import re
import select
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from termcoder.base.errors import TermcoderError
from termcoder.cli.main import app
from termcoder.tables import batches

OWN = ["--dict", "clinic.yaml", "--no-builtin"]
PROGRAM = [sys.executable, "-c", "from termcoder.cli.main import main; main()"]


@pytest.fixture(autouse=True)
def clinic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERMCODER_CONFIG", str(tmp_path / "config"))
    write("clinic.yaml", "asthma: J45.909\ngout: M10.9\n")


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


def run(*args, stdin=None):
    result = CliRunner().invoke(app, args, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def results(*args, stdin=None):
    return [json.loads(line) for line in run(*args, "--format", "jsonl", stdin=stdin).stdout.splitlines()]


def test_each_argument_has_its_own_language():
    found = results("code", "asthma", "気管支喘息")
    assert [(each["lang"], each["code"]) for each in found] == [("en", "J45.909"), ("ja", "J45.9")]


def table(*args, stdin=None):
    return list(csv.DictReader(run(*args, "--format", "csv", stdin=stdin).stdout.lstrip("\ufeff").splitlines()))


@pytest.mark.parametrize("order", [1, -1])
def test_abbreviations_follow_the_files_language_in_any_order(order, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 2)  # so that the rows held in memory are not the whole file
    write("terms.txt", "\n".join((["AML"] * 60 + ["肺炎"] * 60)[::order]))
    assert {each["lang"] for each in results("code", "-i", "terms.txt", *OWN)} == {"ja"}
    assert "terms.txt: coded as ja with ICD-10 (2013)" in run("code", "-i", "terms.txt", *OWN).stderr


def test_a_japanese_heading_keeps_a_column_of_abbreviations_japanese():
    write("in.csv", "id,病名\n1,AML\n2,COPD\n")
    assert {each["lang"] for each in results("code", "-i", "in.csv", *OWN)} == {"ja"}


def test_a_row_in_another_language_recodes_no_other():
    write("terms.txt", "asthma\ngout\nCOPD\n肺炎\n")
    assert [each["lang"] for each in results("code", "-i", "terms.txt", *OWN)] == ["en", "en", "en", "ja"]
    assert "3 as en with ICD-10-CM and 1 as ja with ICD-10 (2013)" in run("code", "-i", "terms.txt", *OWN).stderr
    assert {each["lang"] for each in results("code", "-i", "terms.txt", "--lang", "en", *OWN)} == {"en"}


@pytest.mark.parametrize("command", ["code", "tag"])
def test_a_denied_condition_is_in_no_column_that_is_counted(command):
    (row,) = table(command, "no gout", *OWN)
    assert [row[name] for name in ("code", "codes", "chapter", "block")] == [""] * 4
    assert row["excluded_mentions"].startswith("[negated] M10.9")
    assert results(command, "no gout", *OWN)[0]["code"] == "M10.9"


def test_a_row_for_each_code_loses_no_text():
    write("in.csv", "id,text\n1,Has gout and asthma.\n2,Feels well.\n3,Denies gout.\n")
    rows = table("tag", "-i", "in.csv", "--rows", "codes", *OWN)
    assert [(row["id"], row["order"]) for row in rows] == [("1", "1"), ("1", "2"), ("2", ""), ("3", "")]
    assert {(row["code"], row["evidence"], row["chapter"][:7]) for row in rows} == {
        ("M10.9", "gout", "M00-M99"),
        ("J45.909", "asthma", "J00-J99"),
        ("", "", ""),
    }
    assert rows[3]["excluded_mentions"] == "[negated] M10.9 gout"
    lines = results("tag", "-i", "in.csv", "--rows", "codes", *OWN)
    assert [(line["id"], line["code"] or "") for line in lines] == [(row["id"], row["code"]) for row in rows]
    assert "evidence: asthma" in run("tag", "-i", "in.csv", "--rows", "codes", *OWN).stdout


def test_each_file_in_a_folder_is_one_note():
    Path("notes/ward").mkdir(parents=True)
    write("notes/a.txt", "Seen today.\r\nHas gout.\r\n", "utf-16")
    write("notes/ward/b", "Has asthma.")
    write("notes/scan.bin", "\0\1\2\3" * 50)
    write("notes/earlier.csv", "text\ngout\n")
    write("notes/.hidden", "gout")
    found = results("tag", "-i", "notes", "--whole", *OWN)
    assert [(each["file"], each["code"], "error" in each) for each in found] == [
        ("a.txt", "M10.9", False),
        ("scan.bin", None, True),
        ("ward/b", "J45.909", False),
    ]
    assert "earlier.csv" in run("tag", "-i", "notes", "--whole", *OWN).stderr
    assert results("tag", "-i", "notes/a.txt", "--whole", *OWN) == found[:1]
    with pytest.raises(TermcoderError, match="is an input"):
        run("tag", "-i", "notes", "--whole", "-o", "notes/a.txt", *OWN)


def test_standard_input():
    assert [each["code"] for each in results("code", *OWN, stdin="gout\n\nasthma\n")] == ["M10.9", "J45.909"]


def test_a_file_keeps_its_rows_and_a_bad_one_costs_no_other():
    write("in.csv", "id,Problem,code\n007,gout,old\n008,,x\n009,gout, old,y\n010,asthma,\n")
    assert "1 of the rows" in run("code", "-i", "in.csv", "--column", "problem", "-o", "out.csv", *OWN).stderr
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["id"], row["termcoder_code"]) for row in rows] == [
        ("007", "M10.9"),
        ("008", ""),
        ("009", ""),
        ("010", "J45.909"),
    ]
    assert rows[0]["code"] == "old" and rows[2]["error"].startswith("in.csv:4:")


def test_json_records_with_no_text_are_errors_in_their_place():
    lines = [
        '{"text": 5}',
        '{"id": 1}',
        "{oops",
        '{"text": null}',
        json.dumps({"text": "a" * 5000}),
        '{"text": "gout"}',
    ]
    found = results("code", *OWN, stdin="\n".join(lines))
    assert ["error" in each for each in found] == [True, True, True, False, True, False]
    assert [each["code"] for each in found] == [None] * 5 + ["M10.9"]


def test_explain_and_depth():
    assert "exact:" in run("code", "gout", "--explain", *OWN).stdout
    assert results("code", "gout", "--explain", *OWN)[0]["explain"][0]["stage"] == "exact"
    assert results("code", "asthma", "--depth", "3", *OWN)[0]["code"] == "J45"


def test_tag_shows_what_is_denied():
    (row,) = csv.DictReader(run("tag", "Denies gout but has asthma", "--format", "csv", *OWN).stdout.splitlines())
    assert (row["code"], row["mentions"]) == ("J45.909", "J45.909 asthma")
    assert row["excluded_mentions"] == "[negated] M10.9 gout"


def test_mednlp_documents():
    marked = '<r>\nNo <c icd="M109" modality="negation">gout</c>.\n</r>'
    write("doc.xml", "<r>\nNo <c>gout</c>.\n</r>")
    assert run("code", "-i", "doc.xml", "--format", "xml", *OWN).stdout == marked
    assert results("code", "-i", "doc.xml", *OWN)[0]["modifiers"] == ["negated"]
    write("note", "<doc>\nNo gout.\n</doc>")
    assert run("tag", "-i", "note", "--format", "xml", *OWN).stdout == marked.replace("r>", "doc>")
    assert 'a &lt; b, <c icd="M109">gout</c>' in run("tag", "a < b, gout", "--format", "xml", *OWN).stdout


def test_jobs_change_nothing(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 8)
    write("terms.txt", "".join(f"{term} {n % 30}\n" for n in range(50) for term in ("gout", "asthma")))
    assert results("code", "-i", "terms.txt", "--jobs", "2", *OWN) == results("code", "-i", "terms.txt", *OWN)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "standard input is empty"),
        ([" "], "text is empty"),
        (["gout", "-i", "in.csv"], "give either"),
        (["-i", "missing.csv"], "cannot read missing.csv"),
        (["-i", "in.csv", "--column", "nope"], "no column 'nope'; the columns are 'id', 'text'"),
        (["-i", "header.csv"], "no rows"),
        (["gout", "--lang", "klingon"], "unknown language"),
        (["-i", "."], "is a folder"),
        (["-i", "in.csv", "--whole"], "termcoder tag"),
        (["gout", "--age-column", "age"], "need a table"),
        (["-i", "in.csv", "--sex-column", "sex"], "no column 'sex'"),
        (["gout", "--rows", "codes", "--format", "xml"], "needs a table"),
        (["gout", "-o", "out.dat"], "--format"),
        (["-i", "in.csv", "-o", "./in.csv"], "is an input"),
        (["gout", "-o", "clinic.yaml", "--format", "csv"], "is an input"),
    ],
)
def test_refusals(args, message):
    write("in.csv", "id,text\n1,gout\n")
    write("header.csv", "id,text\n")
    with pytest.raises(TermcoderError, match=message):
        run("code", *args, *OWN)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_late_failure_leaves_the_earlier_output(name):
    Path("in.txt").write_bytes(b"gout gout gout gout\n" * 8000 + b"\xff\n")
    write(name, "earlier")
    with pytest.raises(TermcoderError, match="in.txt:8001"):
        run("code", "-i", "in.txt", "--lang", "en", "--encoding", "utf-8", "-o", name, *OWN)
    assert Path(name).read_bytes() == b"earlier"
    assert not list(Path().glob(".*partial"))


def test_utf8_in_the_c_locale_and_a_closed_pipe_ends_quietly():
    write("in.txt", "痛風\n" + "気管支喘息\n高血圧症\nうつ病\n" * 20_000, "cp932")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*PROGRAM, "code", "-i", "in.txt", "--format", "jsonl", "--lang", "en", *OWN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=plain) as process:
        assert json.loads(process.stdout.readline())["text"] == "痛風"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "xlsx"])
@pytest.mark.parametrize("rows", ["texts", "codes"])
def test_coding_our_own_output_is_like_coding_the_original(suffix, rows):
    write("in.csv", "id,text,title\n1,Has gout and asthma.,Dr\n2,Has gout.,Ms\n2,Has gout.,Ms\n")
    run("tag", "-i", "in.csv", "-o", f"out.{suffix}", "--rows", rows, *OWN)
    write("clinic.yaml", "gout: M10.00\n")
    again, fresh = (results("tag", "-i", name, *OWN) for name in (f"out.{suffix}", "in.csv"))
    assert again == fresh and again[0]["code"] == "M10.00"


def test_columns_left_by_two_runs_of_the_first_release_go_and_the_users_stay():
    ours = ["code", "modifiers", "title", "status", "confidence", "stage", "matched", "source", "system"]
    ours += ["assumed", "reason", "details", "candidates", "error"]
    header = ["text", *ours, *(f"termcoder_{name}" for name in ours), "chapter"]
    write("in.csv", f"{','.join(header)}\ngout{',stale' * 28},mine\n")
    (row,) = table("code", "-i", "in.csv", *OWN)
    assert (row["code"], row["chapter"], "stale" in row.values()) == ("M10.9", "mine", False)


def test_a_users_columns_with_our_names_are_not_taken_for_ours():
    write("in.csv", "text,code,title,status,stage,source,system,reason,details,error\ngout" + ",mine" * 9)
    assert list(table("code", "-i", "in.csv", *OWN)[0].values()).count("mine") == 9


def test_columns_of_age_and_sex_choose_the_code():
    write("in.csv", "年齢,性別,text\n68歳,男,left breast cancer\n68 y/o,F,left breast cancer\n")
    rows = table("code", "-i", "in.csv", "--age-column", "年齢", "--sex-column", "性別")
    assert [row["codes"] for row in rows] == ["C50.922", "C50.912"]


def test_depth_takes_words():
    found = [results("code", "gout", "--depth", word, *OWN)[0]["code"] for word in ("chapter", "Block", "category")]
    assert found == ["M00-M99", "M05-M14", "M10"]


def test_an_empty_column_is_pointed_out():
    write("in.csv", "id,text\n1,\n2,\n")
    assert "'text' is empty in every row" in run("code", "-i", "in.csv", *OWN).stderr


def test_a_guessed_encoding_is_named():
    write("in.csv", "id,text\n1,CROHN’S DISEASE\n", "cp1252")
    done = run("code", "-i", "in.csv", *OWN)
    assert "CROHN’S DISEASE" in done.stdout and "read as cp1252" in done.stderr and "as en" in done.stderr


def test_marks_on_one_long_line_do_not_each_repeat_it():
    write("doc.xml", "<r>" + "She has <c>gout</c> today. " * 2000 + "</r>")
    assert len(run("code", "-i", "doc.xml", "--format", "csv", *OWN).stdout) < 2000 * 1500


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no hang-up")
def test_a_hang_up_leaves_no_partial_file():
    command = [*PROGRAM, "code", "-i", "-", "--lang", "en", "-o", "out.csv", *OWN]
    heed = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # under nohup it is inherited as ignored
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, preexec_fn=heed) as process:
        while not list(Path().glob(".*partial")):
            process.stdin.write(b"gout\n" * 1000)
        process.send_signal(signal.SIGHUP)
        process.communicate()
    assert not [*Path().glob(".*partial"), *Path().glob("out.csv")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_a_terminal_shows_the_rows_that_are_done_while_a_pipe_is_waited_for():
    screen, terminal = os.openpty()
    command = [*PROGRAM, "code", "-i", "-", "--lang", "en", "-o", "out.csv", *OWN]
    variables, shown = os.environ | {"TERM": "xterm", "COLUMNS": "120"}, b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal, env=variables) as process:
        os.close(terminal)
        process.stdin.write(b"gout\n" * 50_000)
        process.stdin.flush()
        while not re.search(rb"Coding: [\d,]+ rows", shown):
            assert select.select([screen], [], [], 120)[0], shown
            shown += os.read(screen, 4096)
    os.close(screen)
    assert process.returncode == 0 and Path("out.csv").read_bytes().count(b"M10.9,") >= 50_000
