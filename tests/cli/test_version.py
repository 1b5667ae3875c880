import tomllib
from pathlib import Path

from typer.testing import CliRunner

from termcoder.cli.main import app


def test_the_command_shows_its_version():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert CliRunner().invoke(app, ["--version"]).output == f"termcoder {project['version']}\n"
