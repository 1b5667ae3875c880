"""Row decisions on disk. A row is known by a keyed hash, so the database alone cannot confirm a guess at its text."""

import hmac
import os
import re
import secrets
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

import orjson

from termcoder.base.errors import TermcoderError, file_errors
from termcoder.dicts.defaults import defaults_folder
from termcoder.tables.batches import Amend, AmendmentOf
from termcoder.tables.decided.amending import amended
from termcoder.tables.decided.codes import RowCode, RowDecision
from termcoder.tables.rows import Row, Table

_KEY_BYTES = 32
_PRIVATE = 0o600
_OF_A_DOWNLOAD = re.compile(r"(?:-coded| ?\(\d+\))+$")  # what the page and the browser add to a file's name
_SCHEMA = """CREATE TABLE IF NOT EXISTS decisions_1 (
    source TEXT, row BLOB, copy INTEGER, lang TEXT, codes BLOB, day TEXT DEFAULT (date('now', 'localtime')),
    PRIMARY KEY (source, row, copy))"""


class Source(NamedTuple):
    """Where rows come from. Pasted notes come from the source with no name."""

    name: str = ""
    sheet: str = ""
    column: int = 0

    @classmethod
    def of(cls, table: Table, column: int) -> "Source":
        return cls(_OF_A_DOWNLOAD.sub("", PurePath(table.name).stem), table.sheet.path if table.sheet else "", column)


class Stored(NamedTuple):
    """What can be said of a source's decisions without its text."""

    source: str
    rows: int
    day: str
    is_notes: bool


def database_path() -> Path:
    return defaults_folder().with_name("row-decisions.sqlite")


def save(source: Source, row: Row, copy: int, decision: RowDecision | None) -> None:
    """`copy` counts the equal rows above this one. None takes the decision back."""
    key = _key() or _new_key()
    place = _source_hash(key, source), _row_hash(key, source, row), copy
    with _database() as database:
        database.execute("DELETE FROM decisions_1 WHERE source = ? AND row = ? AND copy = ?", place)
        if decision:
            codes = orjson.dumps([each._asdict() for each in decision.codes])
            insert = "INSERT INTO decisions_1 (source, row, copy, lang, codes) VALUES (?, ?, ?, ?, ?)"
            database.execute(insert, (*place, decision.lang, codes))


def finder(source: Source) -> Callable[[Row], RowDecision | None] | None:
    """Give it each of the source's rows in order, and it gives their decisions. None if there are none."""
    if not (key := _key()):
        return None
    with _database() as database:
        select = "SELECT row, copy, lang, codes FROM decisions_1 WHERE source = ?"
        saved = {(row, copy): rest for row, copy, *rest in database.execute(select, [_source_hash(key, source)])}
    seen = Counter({row: 0 for row, _ in saved})

    def find(row: Row) -> RowDecision | None:
        if (hashed := _row_hash(key, source, row)) not in seen:
            return None
        seen[hashed] += 1
        found = saved.get((hashed, seen[hashed] - 1))
        return RowDecision(found[0], tuple(map(_row_code, orjson.loads(found[1])))) if found else None

    return find if saved else None


def amendments(table: Table, column: int) -> AmendmentOf | None:
    """For `code_batches`. The table's notes say that decisions were used."""
    if not (find := finder(Source.of(table, column))):
        return None
    note = f"{table.name}: some rows have the codes that were decided for them on the review page"

    def amendment_of(row: Row) -> Amend | None:
        if decision := find(row):
            table.notes += [note] * (note not in table.notes)
        return partial(amended, decision) if decision else None

    return amendment_of


def stored() -> list[Stored]:
    """The latest first."""
    if not (key := _key()):
        return []
    with _database() as database:
        found = database.execute("SELECT source, count(*), max(day) FROM decisions_1 GROUP BY 1 ORDER BY 3 DESC")
        return [Stored(source, rows, day, source == _source_hash(key, Source())) for source, rows, day in found]


def forget(source_hash: str) -> None:
    with _database() as database:
        database.execute("DELETE FROM decisions_1 WHERE source = ?", [source_hash])


def same_row(one: Row, other: Row) -> bool:
    return _joined(one) == _joined(other)


def _joined(row: Row) -> str:
    return "\0".join(row).rstrip("\0")


def _source_hash(key: bytes, source: Source) -> str:
    return _row_hash(key, source, []).hex()


def _row_hash(key: bytes, source: Source, row: Row) -> bytes:
    text = f"{source.name}\0{source.sheet}\0{source.column}\0{_joined(row)}"
    return hmac.digest(key, text.encode(errors="surrogatepass"), "sha256")


def _row_code(fields: dict) -> RowCode:
    code = RowCode(**fields)  # with JSON's lists where it should have tuples
    evidence = tuple((start, end) for start, end in code.evidence)
    return code._replace(modifiers=tuple(code.modifiers), evidence=evidence, claim=tuple(code.claim))


def _key_path() -> Path:
    return database_path().with_suffix(".key")


def _key() -> bytes:
    """Empty until the first decision."""
    with file_errors("read", _key_path()), suppress(FileNotFoundError):
        return _key_path().read_bytes()
    return b""


def _new_key() -> bytes:
    """Appended under the database's lock, so that two programs cannot each make one."""
    with _database() as database, file_errors("write", _key_path()):
        database.execute("BEGIN IMMEDIATE")
        with open(_key_path(), "ab", opener=partial(os.open, mode=_PRIVATE)) as file:
            if not file.tell():
                file.write(secrets.token_bytes(_KEY_BYTES))
                file.flush()
                os.fsync(file.fileno())
    return _key()


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    """One transaction."""
    path = database_path()
    if not path.exists():
        with file_errors("create", path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(_PRIVATE)
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute(_SCHEMA)
            yield database
    except sqlite3.Error as error:
        raise TermcoderError(f"cannot read {path}: {error}") from None
