"""Run the manual's examples, page by page, each in an empty folder. CONTRIBUTING.md lists the conventions."""

import doctest
import os
import re
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import unquote

import pytest
import typer

from termcoder import ReportedCode, Result
from termcoder.cli.main import app

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
LINKING_PAGES = sorted({*PAGES, *ROOT.glob("*.md"), *ROOT.glob("examples/*/*.md")})

BLOCK = re.compile(
    r"^(?:<!-- file: (?P<file>\S+) -->\n)?(?P<fence>```+)(?P<kind>\w*)\n(?P<body>.*?)^(?P=fence)$", re.M | re.S
)
NAMED_YAML = re.compile(r"# (\S+\.yaml)\n")
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)
CODE = re.compile(r"\b[A-Z]\d[0-9A-Z](?:\.?[0-9A-Z]{1,4})?\b", re.ASCII)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")


def run_console(body):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for command, shown in COMMAND.findall(body.replace("\\\n", "")):
        if command.startswith("termcoder "):
            done = subprocess.run(
                command, shell=True, env=os.environ | {"PATH": path}, input="", capture_output=True, encoding="utf-8"
            )
            printed = done.stdout + done.stderr
            assert done.returncode == 0, f"$ {command}\n{printed}"
            missing = set(CODE.findall(shown)) - set(CODE.findall(printed))
            assert not missing, f"$ {command}\n{printed}"


def run_doctest(body, names, place):
    report = []
    test = doctest.DocTestParser().get_doctest(body, names, place, None, 0)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(test.globs)


def run_page(text, name):
    names = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        file, kind, body = block.group("file", "kind", "body")
        place = f"{name}, line {len(text[: block.start('body')].splitlines())}"
        if not file and kind == "yaml" and (named := NAMED_YAML.match(body)):
            file = named[1]
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(body, "utf-8")
        if kind == "console":
            run_console(body)
        elif kind == "python":
            exec(compile(body, place, "exec"), names)
        elif kind == "pycon":
            run_doctest(body, names, place)


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors_of(target))


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def options_of(command):
    own = {name for parameter in command.params for name in parameter.opts if name.startswith("--")}
    return own.union(*map(options_of, getattr(command, "commands", {}).values()))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERMCODER_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_examples_run(page):
    run_page(page.read_text("utf-8"), name_of(page))


@pytest.mark.parametrize("page", LINKING_PAGES, ids=name_of)
def test_relative_links_resolve(page):
    links = LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page)))
    assert [link for link in links if not resolves(page, link)] == []


def test_the_manual_and_the_commands_have_the_same_options():
    about_scripts = {"figures.md", "ranker.md"}
    named = {
        name for page in PAGES if page.name not in about_scripts for name in OPTION.findall(page.read_text("utf-8"))
    }
    named |= {"--input", "--output"}  # which the manual writes as -i and -o
    assert named == options_of(typer.main.get_command(app))


def test_every_field_of_a_result_is_described():
    described = re.findall(r"`(\w+)`", (ROOT / "docs" / "results.md").read_text("utf-8"))
    assert {*Result._fields, *ReportedCode._fields} <= {*described}


@pytest.mark.parametrize(
    "page",
    [
        "```console\n$ termcoder code asthma\nasthma  J45.9\n```\n",
        "```console\n$ termcoder code -i absent.csv\n```\n",
        "```python\nassert False\n```\n",
        "```python\nx = 1\n```\n\n```pycon\n>>> x\n2\n```\n",
    ],
)
def test_a_wrong_example_is_noticed(page):
    with pytest.raises(AssertionError):
        run_page(page, "wrong.md")
