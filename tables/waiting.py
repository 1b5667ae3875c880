"""How far a run has got through its table."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from termcoder.base.progress import announce
from termcoder.tables.rows import Row

_COUNTED_ROWS = 100  # between updates


class Meter:
    """By rows if their number is known, or else by the place in the file if that has a size."""

    def __init__(self, rows: int | None = None, file: BinaryIO | None = None) -> None:
        self.rows, self._file = rows, file if file and file.seekable() else None

    @contextmanager
    def showing(self, verb: str) -> Iterator[None]:
        with announce(verb) as self._wait:
            self._verb, self._done = verb, 0
            self._wait.total = self.rows or (os.fstat(self._file.fileno()).st_size if self._file else None)
            yield

    def advance(self, rows: int) -> None:
        self._done += rows
        self._wait.description = f"{self._verb}: {self._done:,} rows"
        self._wait.done = self._file.tell() if self._file and not self.rows else self._done


def counted(rows: Iterable[Row], meter: Meter | None = None) -> Iterator[Row]:
    """Show them being read, and then leave their number in `meter`."""
    count = 0
    with announce("Reading") as wait:
        for count, row in enumerate(rows, 1):
            if not count % _COUNTED_ROWS:
                wait.description = f"Reading: {count:,} rows"
            yield row
    if meter:
        meter.rows = count
