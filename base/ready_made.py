"""Answers that are slow to work out and the same for every user, so they are shipped. Each can also be worked out."""

import gzip
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import orjson

from termcoder.base.cache import fingerprint


class ReadyMade:
    """A file with a line of JSON for each name. It counts as empty unless it was made from these very `sources`."""

    def __init__(self, path: Path, sources: Iterable[str | Path]) -> None:
        self._path, self._sources = path, sources

    def get(self, name: str) -> Any:
        line = self._lines.get(name.encode())
        return line and orjson.loads(line)

    def write(self, answers: Mapping[str, Any]) -> None:
        lines = [name.encode() + b"\t" + orjson.dumps(answer) for name, answer in answers.items()]
        self._path.write_bytes(gzip.compress(b"\n".join([fingerprint(self._sources).encode(), *lines]), mtime=0))

    @cached_property
    def _lines(self) -> dict[bytes, bytes]:
        if not self._path.exists():
            return {}
        made_from, *lines = gzip.decompress(self._path.read_bytes()).split(b"\n")
        return dict(line.split(b"\t") for line in lines) if made_from.decode() == fingerprint(self._sources) else {}
