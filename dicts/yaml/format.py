"""Read and write dictionary files, `.yaml` or `.yaml.gz`. docs/dictionaries.md describes the format."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from termcoder.base.errors import TermcoderError, file_errors
from termcoder.base.progress import announce
from termcoder.dicts.files import atomic_write, decode, detect_encoding
from termcoder.dicts.model import Dictionary
from termcoder.dicts.yaml.as_typed import split_lines
from termcoder.dicts.yaml.reader import SETTINGS, parse_document
from termcoder.dicts.yaml.typed_codes import ICD_CODE, NEVER
from termcoder.dicts.yaml.writer import dictionary_lines

MAX_BYTES = 100 * 2**20  # unpacked

_HEAD_BYTES = 4096
_WRITTEN_HEADER = re.compile(
    r"(?:#.*\n)*format: .*\nsystem: .*\nlang: .*\nsource: \S.*\n(?:(?:release|role|complete): .*\n)*(?=[a-z])"
)
_SETTING_LINE = re.compile(rf"""["']?(?:{"|".join(SETTINGS)})["']?\s*[:：\t]""")
_SMALL_FILE_LINES = 500
_SHOWN_CHARACTERS = 40
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_YAML_SIGNS = re.compile(r"[:：]|^[#＃{%-]")
_HAS_CODE = re.compile(rf"\W(?:{ICD_CODE}|{NEVER})")


def read_dictionary(path: Path) -> Dictionary:
    """Codes come back as they were typed."""
    with announce(f"Reading {path.name}"):
        return parse_document(split_lines(read_text(path)), path).dictionary


def read_header(path: Path) -> Dictionary:
    """A dictionary's source, language and system, without the cost of its entries."""
    head = _read_bytes(path, _HEAD_BYTES).decode("utf-8", "replace")
    if (header := _WRITTEN_HEADER.match(head)) and "\ufffd" not in header[0]:
        lines = split_lines(header[0])
    elif len(lines := split_lines(read_text(path))) > _SMALL_FILE_LINES:
        lines = [line if _SETTING_LINE.match(line) else "" for line in lines]
    found = parse_document(lines, path).dictionary
    return Dictionary(
        found.source, found.lang, found.system, complete=found.complete, role=found.role, release=found.release
    )


def write_dictionary(dictionary: Dictionary, path: Path) -> None:
    write_text("\n".join(dictionary_lines(dictionary)) + "\n", path)


def read_text(path: Path) -> str:
    data = _read_bytes(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TermcoderError(f"{path}: a dictionary can be {MAX_BYTES >> 20} MB at most; split it into several")
    if data.startswith(_WORKBOOK_STARTS) or _is_table(text := decode(data, path), path.suffix.lower()):
        command = f"termcoder dict import table {path} -o OUT.yaml"
        raise TermcoderError(f"{path} is a spreadsheet, not a dictionary; make one from it with `{command}`")
    return text


def guessed_encoding(path: Path) -> str | None:
    """The encoding that a file is read in, unless it is one of Unicode's, which prove themselves."""
    data = _read_bytes(path, MAX_BYTES)
    return None if data.isascii() or (encoding := detect_encoding(data, path)).startswith("utf") else encoding


def encoding_notes(path: Path) -> Iterator[str]:
    """A few words are too little to tell an encoding by, so the user is shown a line to judge."""
    if encoding := guessed_encoding(path):
        line = next(line for line in split_lines(read_text(path)) if not line.isascii()).strip()[:_SHOWN_CHARACTERS]
        yield f"{path} was read as {encoding}, as in {line!r}; if that is garbled, save the file as UTF-8"


def write_text(text: str, path: Path) -> None:
    data = text.encode("utf-8")
    with atomic_write(path) as file:
        file.write(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _is_table(text: str, suffix: str) -> bool:
    """By its first line. Two cells pasted from a spreadsheet, with no header above them, are a dictionary's line."""
    first = split_lines(text[:_HEAD_BYTES].lstrip())[0]
    if not first or _YAML_SIGNS.search(first):
        return False
    is_header = not _HAS_CODE.search(first) and (suffix == ".tsv" or "," in first or ";" in first)
    return is_header or suffix == ".csv"


def _read_bytes(path: Path, limit: int) -> bytes:
    with file_errors("read", path), gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        try:
            return file.read(limit)
        except (EOFError, zlib.error):
            raise TermcoderError(f"{path}: the compressed file is damaged or cut short") from None
