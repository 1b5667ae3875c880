"""Find a release's files, whether the user gives its zip or the folder that they unpacked it to."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from termcoder.dicts.files import file_errors
from termcoder.lang.errors import TermcoderError

MAX_UNPACKED_BYTES = 2**30


@contextmanager
def release_files(path: Path, pattern: str) -> Iterator[list[Path]]:
    """The files in a zip or folder whose names match the regular expression. Any other path stands for itself."""
    wanted = re.compile(rf"(?!\.)(?:{pattern})", re.IGNORECASE)  # macOS adds "._name" files
    if path.is_dir():
        yield sorted(file for file in path.rglob("*") if wanted.fullmatch(file.name))
    elif path.suffix.lower() == ".zip":
        with TemporaryDirectory() as folder:
            yield _unpack(path, wanted, Path(folder))
    else:
        yield [path]


def _unpack(path: Path, wanted: re.Pattern[str], folder: Path) -> list[Path]:
    try:
        with file_errors("read", path), zipfile.ZipFile(path) as archive:
            members = {Path(member.filename).name: member for member in archive.infolist()}
            members = {name: member for name, member in members.items() if wanted.fullmatch(name)}
            if sum(member.file_size for member in members.values()) > MAX_UNPACKED_BYTES:
                raise TermcoderError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES >> 20:,} MB")
            for name, member in members.items():
                with archive.open(member) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:  # RuntimeError: it has a password
        raise TermcoderError(f"{path}: cannot unpack this zip file: {error}") from None
    return sorted(folder / name for name in members)
