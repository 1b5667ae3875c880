"""Change one entry of a user's dictionary, leaving their other lines, comments and order as they are."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from termcoder.base.errors import TermcoderError, file_errors
from termcoder.base.progress import announce
from termcoder.dicts.model import Entry
from termcoder.dicts.yaml.editor import Editor
from termcoder.dicts.yaml.format import guessed_encoding, read_text, write_text
from termcoder.dicts.yaml.writer import scalar
from termcoder.lang.letters import normalise

_LOCK_WAIT_SECONDS = 30
_LONGEST_ACRONYM = 5
_NEW_FILE = "# A termcoder dictionary. Each line reads  term: code\n"
_TEMPLATES = Path(__file__).parent / "templates"


def init(path: Path, lang: str, system: str) -> None:
    """Write a commented example. An existing file is never replaced."""
    template = _TEMPLATES / ("ja.txt" if lang == "ja" else "en.txt")
    with announce(f"Changing {path.name}"), _locked(path):
        if path.exists():
            raise TermcoderError(f"{path} already exists; choose another name")
        write_text(template.read_text("utf-8").format(lang=scalar(lang), system=scalar(system)), path)


def add_term(path: Path, term: str, codes: Sequence[str], *, reviewed: bool = False) -> Entry | None:
    """Give a term its codes (none: never code it), creating the file if need be. Returns the entry it replaced."""
    return put_entry(path, Entry(term.strip(), tuple(dict.fromkeys(codes)), reviewed=reviewed))


def put_entry(path: Path, entry: Entry) -> Entry | None:
    """Like `add_term`, for a whole entry. Putting back the entry that an edit returned undoes the edit."""
    if not entry.term:
        raise TermcoderError("the term is empty")
    with _editing(path, create=True) as editor:
        previous = _find(editor, entry.term)
        editor.set_entry(previous.term if previous else entry.term, entry)
    return previous


def remove_term(path: Path, term: str) -> Entry | None:
    """Returns the entry removed, or None if there was none."""
    with _editing(path) as editor:
        if previous := _find(editor, term.strip()):
            editor.remove_entry(previous.term)
    return previous


def find_term(path: Path, term: str) -> Entry | None:
    return _find(Editor(read_text(path), path), term.strip()) if path.exists() else None


def put_decision(path: Path, entry: Entry) -> None:
    """Like `put_entry`, but the user's own lines for the term are kept, for `withdraw_decision` to bring back."""
    with _editing(path, create=True) as editor:
        previous = _find(editor, entry.term)
        editor.cover_entry(entry._replace(term=previous.term) if previous else entry)


def withdraw_decision(path: Path, term: str) -> None:
    with _editing(path) as editor:
        if (decision := _find(editor, term.strip())) and decision.reviewed:
            editor.uncover_entry(decision.term)


def add_abbreviation(path: Path, short: str, long: str) -> str | None:
    """Returns what the abbreviation stood for before."""
    if not (short.strip() and long.strip()):
        raise TermcoderError("an abbreviation and what it stands for cannot be empty")
    with _editing(path, create=True) as editor:
        return editor.set_abbreviation(short.strip(), long.strip())


def remove_abbreviation(path: Path, short: str) -> str | None:
    with _editing(path) as editor:
        return editor.remove_abbreviation(short.strip())


def spelling_key(term: str) -> str:
    """Equal for terms that differ only in width, spacing or case. Acronyms keep their case: ALL is not "all"."""
    words = " ".join(normalise("NFKC", term).split())
    return words if words.isupper() and len(words) <= _LONGEST_ACRONYM else words.casefold()


def _find(editor: Editor, term: str) -> Entry | None:
    key = spelling_key(term)
    return editor.entries.get(term) or next((e for e in editor.entries.values() if spelling_key(e.term) == key), None)


@contextmanager
def _editing(path: Path, *, create: bool = False) -> Iterator[Editor]:
    with announce(f"Changing {path.name}"), _locked(path):
        text = _NEW_FILE if create and not path.exists() else read_text(path)
        editor = Editor(text, path)
        yield editor
        if (edited := editor.checked_text()) != text:
            if path.exists() and (encoding := guessed_encoding(path)):  # a wrong guess must not garble the only copy
                shutil.copy(path, path.with_name(f"{path.name}.{encoding}.bak"))
            write_text(edited, path)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and every run imports this module

    target = path.resolve()
    if not target.parent.is_dir():  # the lock would create it, and hide a typing mistake
        raise TermcoderError(f"cannot write {path}: there is no folder {path.parent}")
    lock = FileLock(target.parent / f".{target.name}.lock", timeout=_LOCK_WAIT_SECONDS)
    with file_errors("write", path):
        try:
            with lock:
                yield
        except Timeout:
            raise TermcoderError(f"another program is still changing {path}; try again") from None
