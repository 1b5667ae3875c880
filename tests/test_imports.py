"""Imports run one way: lang <- dicts <- matchers <- core <- cli, server."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LEVELS = {"lang": 0, "dicts": 1, "matchers": 2, "core": 3, "cli": 4, "server": 4}


def imported(source):
    """Dotted names, those imported inside functions or for types too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module or ''}.{alias.name}" for alias in node.names)


def wrong_way(folder, source):
    def level(name):
        return LEVELS.get(name.partition(".")[2].partition(".")[0], LEVELS["core"])

    return [
        name
        for name in imported(source)
        if name.startswith(".") or (name.partition(".")[0] == "termcoder" and level(name) > LEVELS[folder])
    ]


@pytest.mark.parametrize("folder", LEVELS)
def test_imports_are_absolute_and_run_one_way(folder):
    found = {path: wrong_way(folder, path.read_text("utf-8")) for path in (ROOT / folder).rglob("*.py")}
    assert found
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import termcoder.matchers",
        "from termcoder import Coder",
        "from . import keys",
        "def f():\n from termcoder import cli",
    ],
)
def test_a_wrong_import_is_noticed(source):
    assert wrong_way("dicts", source)


@pytest.mark.parametrize("folder", ["lang", "dicts", "matchers"])
def test_the_root_package_loads_nothing_above_a_folder(folder):
    script = f"import sys, termcoder.{folder}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert wrong_way(folder, "\n".join(f"import {name}" for name in loaded if name.startswith("termcoder."))) == []
