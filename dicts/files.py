"""Reading users' text, and writing files so that a failure leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from termcoder.lang.errors import TermcoderError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252")


def detect_encoding(data: bytes, name: str | Path = "the input") -> str:
    import chardet  # slow to start, and most runs decode nothing

    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, compat_names=False)
    if encoding["encoding"] is None:
        raise TermcoderError(f"{name}: this is not a text file")
    return encoding["encoding"]


def decode(data: bytes, name: str | Path = "the input", encoding: str | None = None) -> str:
    """The text of a file as editors and Excel save it. `name` is for messages."""
    encoding = encoding or detect_encoding(data, name)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise TermcoderError(f"{name}:{line}: this is not {encoding} text; save the file as UTF-8") from None


@contextmanager
def file_errors(action: str, path: str | Path) -> Iterator[None]:
    """Turn the operating system's refusal into "cannot read FILE: reason"."""
    try:
        yield
    except OSError as error:
        raise TermcoderError(f"cannot {action} {path}: {error.strerror or error}") from None


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A binary file that replaces `path`, keeping its permissions, only if the block finishes."""
    target = path.resolve()  # write through a link, not over it
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    with file_errors("write", path):
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            with path.open("wb") as device:
                yield device
            return
        try:
            with partial.open("xb") as file:
                yield file
            with partial.open("r+b") as written:  # reopened, since a text wrapper may have closed it
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
