"""Find packs, matchers, importers and code systems through entry points. The built-in ones come in by the same door."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from typing import Any, Literal

from termcoder.base.errors import TermcoderError

Kind = Literal["language", "matcher", "importer", "system"]


@cache
def _entry_points() -> EntryPoints:
    return entry_points()  # type: ignore[return-value, unused-ignore]


@cache
def installed(kind: Kind) -> Mapping[str, EntryPoint]:
    """The plugins of one kind by name. None is imported, so a broken one stops nothing."""
    return {point.name: point for point in _entry_points().select(group=f"termcoder.{kind}s")}


def load(kind: Kind, name: str) -> Any:
    points = installed(kind)
    if name not in points:
        raise TermcoderError(f"unknown {kind} {name!r}; choose from {', '.join(sorted(points))}")
    try:
        return points[name].load()
    except Exception as error:  # a plugin's import can raise anything
        raise TermcoderError(f"the {kind} plugin {name!r} is broken: {type(error).__name__}: {error}") from error
