"""Where results go: a file that is replaced only when the run succeeds, or standard output."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from termcoder.base.errors import TermcoderError, file_errors
from termcoder.dicts.files import atomic_write

_SUFFIXES = {".txt": "table", ".ndjson": "jsonl"} | {
    f".{name}": name for name in ("jsonl", "csv", "tsv", "xlsx", "xml")
}


def choose_format(path: Path | None, chosen: str | None) -> str:
    if path is None:
        if chosen == "xlsx" and sys.stdout.isatty():
            raise TermcoderError("a workbook cannot be shown here; add -o FILE.xlsx")
        return chosen or "table"
    if not (chosen := chosen or _SUFFIXES.get(path.suffix.lower())):
        raise TermcoderError(f"cannot tell a format from the name {path}; add --format, or end it in .csv or .xlsx")
    return chosen


def refuse_to_overwrite(path: Path | None, inputs: Iterable[Path]) -> None:
    """Refuse an output that is one of the inputs under any name, a redirected stream included."""
    for each in inputs:
        with suppress(OSError):  # what does not exist is safe
            written = path.stat() if path else os.fstat(sys.stdout.fileno())
            read = os.fstat(sys.stdin.fileno()) if str(each) == "-" else each.stat()
            if stat.S_ISREG(written.st_mode) and os.path.samestat(written, read):
                raise TermcoderError(f"{path or each} is an input; choose another name for the output")


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    """Bytes, so that the output is UTF-8 whatever the locale."""
    if path:
        with atomic_write(path) as file:
            yield file
        return
    with file_errors("write", "standard output"):
        try:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # a closed pipe, on POSIX and on Windows
                raise
            sys.exit(0)
