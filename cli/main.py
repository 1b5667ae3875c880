"""The `termcoder` command. Commands import what they need when they run, so that `--help` is instant."""

import signal
import sys
from typing import Annotated

import typer

import termcoder
from termcoder.cli import coding, dict_commands, evaluate, lookup, plugins, report, serve

app = typer.Typer(
    help="Turn medical text into ICD-10 codes, offline.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command("code")(coding.code)
app.command("tag")(coding.tag)
app.command()(report.report)
app.command()(evaluate.evaluate)
app.command()(evaluate.train)
app.command()(lookup.lookup)
app.command()(serve.serve)
app.command("plugins")(plugins.list_plugins)
app.add_typer(dict_commands.app, name="dict")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"termcoder {version('termcoder')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    # Stop as Ctrl-C does, which removes a half-written output and ends the workers.
    for name in ("SIGTERM", "SIGHUP"):  # so that partial files are removed. Windows has no SIGHUP, and nohup ignores it
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    try:
        app()
    except SystemExit:  # first, since naming TermcoderError imports the language packs
        raise
    except termcoder.TermcoderError as error:
        from termcoder.base.messages import translated

        sys.exit(f"termcoder: {translated(error)}")
