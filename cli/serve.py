"""`termcoder serve`: the review page and the HTTP API."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import termcoder
from termcoder.cli import options


def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="H", help="Any address but loopback requires a token.")] = "127.0.0.1",
    dictionaries: Annotated[
        list[Path] | None,
        typer.Option("--dict", metavar="FILE", help="Also use this dictionary. Decisions are saved to the last one."),
    ] = None,
    lang: options.OnlyLang = None,
    no_builtin: options.NoBuiltin = False,
    pipeline: options.Pipeline = "default",
    top: options.Top = 5,
    model: options.Model = None,
    as_of: options.AsOf = None,
) -> None:
    """Start the review page and the HTTP API."""
    from termcoder.server.run import run
    from termcoder.server.workspace import Workspace

    if dictionaries and not dictionaries[-1].parent.is_dir():
        raise termcoder.TermcoderError(f"cannot use {dictionaries[-1]}: there is no folder {dictionaries[-1].parent}")
    settings = {"pipeline": pipeline, "top": top, "model": model, "as_of": as_of}
    workspace = Workspace(lang, dictionaries or (), not no_builtin, settings)
    with suppress(KeyboardInterrupt):
        run(workspace, host, port, typer.echo)
