"""The lines of a text file or stream, decoded as they are read."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from termcoder.dicts.files import detect_encoding
from termcoder.lang.errors import TermcoderError

MAX_LINE_CHARS = 10_000_000
BLOCK_BYTES = 1 << 16
_WORD = re.compile(rb"[\x40-\xff]+")
_NOT_WESTERN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|[\x80-\x9f\xa1-\xff]{4}")  # UTF-8's accents, or Japanese


def known_encoding(encoding: str) -> str:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise TermcoderError(f"unknown encoding {encoding!r}; try utf-8, utf-16, cp932 or cp1252") from None
    name = codecs.lookup(encoding).name
    return "cp932" if name == "shift_jis" else name  # what Windows calls Shift_JIS


def _encoding_of(block: bytes, name: str) -> str:
    # The detector is misled by ASCII and by repetition, and a table is mostly both.
    words = dict.fromkeys(word for word in _WORD.findall(block) if not word.isascii())
    telling = block if b"\0" in block else b" ".join([*words, b""])
    encoding = detect_encoding(telling, name)
    if encoding == "cp1252" and _NOT_WESTERN.search(telling):  # cp1252 accepts almost any bytes
        raise TermcoderError(f"{name}: the encoding is mixed, damaged or unusual; name it with --encoding")
    return encoding


def read_block(file: BinaryIO) -> bytes:
    return file.read(BLOCK_BYTES) + file.readline(BLOCK_BYTES)


def read_lines(block: bytes, file: BinaryIO, name: str, encoding: str | None) -> Iterator[str]:
    """The lines, with their endings, of `block` and then the rest of `file`."""
    decoder = None
    count, unfinished = 0, ""
    while block or unfinished:
        # ASCII says nothing about the encoding, and an export may begin with a million lines of it.
        if decoder is None and (encoding or not block.isascii() or b"\0" in block):
            encoding = known_encoding(encoding or _encoding_of(block, name))
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = unfinished + (decoder.decode(block, not block) if decoder else block.decode("ascii"))
        except UnicodeError as error:
            line = count + (unfinished.count("\n") + block.count(b"\n", 0, getattr(error, "start", 0))) + 1
            raise TermcoderError(f"{name}:{line}: this is not {encoding} text; name its --encoding") from None
        lines = io.StringIO(text if count else text.lstrip("\ufeff"), newline="").readlines()
        if lines and len(lines[0]) > MAX_LINE_CHARS:
            raise TermcoderError(f"{name}:{count + 1}: this line is longer than {MAX_LINE_CHARS:,} characters")
        unfinished = lines.pop() if block and lines else ""
        count += len(lines)
        yield from lines
        block = block and read_block(file)
