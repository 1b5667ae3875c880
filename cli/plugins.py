"""`termcoder plugins`: what is installed, where it came from, and whether it loads."""

import typer

import termcoder


def list_plugins() -> None:
    """List the installed plugins.

    They are languages, matchers, importers and code systems.
    """
    from typing import get_args

    from termcoder.base import plugins

    for kind in get_args(plugins.Kind):
        points = plugins.installed(kind)
        width = max(map(len, points), default=0)
        typer.echo(f"{kind.capitalize()}s")
        for name, point in sorted(points.items()):
            line = f"  {name:{width}}  " + (f"{point.dist.name} {point.dist.version}" if point.dist else "")
            try:
                plugins.load(kind, name)
            except termcoder.TermcoderError as error:
                line += f"  ({error})"
            typer.echo(line)
