"""The table of a language's built-in dictionaries is shipped ready-made, as making it takes most of a first run.

training/build_tables.py writes it. Beside it is a stamp: a hash of it, and of all the data and code that made it.
The stamp has its own file, so that a change that leaves the table as it was commits only that one line.
"""

from pathlib import Path

import orjson
import zstandard

from termcoder.base.cache import fingerprint
from termcoder.dicts.index.rows import Table
from termcoder.dicts.sources import BUILTIN, builtin_sources, pack_files
from termcoder.dicts.systems import load_system
from termcoder.lang import Pack

_CODE_IN_DICTS = (
    *("arrays.py", "keys.py", "model.py", "sources.py", "ready_table.py"),
    *("index/merge.py", "index/rows.py", "index/table.py"),
    *("yaml/as_typed.py", "yaml/reader.py", "yaml/tree.py", "yaml/typed_codes.py"),
    *("systems/**/*.py", "builtin/icd10cm.tsv.gz"),
)
_CODE_IN_LANG = ("data.py", "features.py", "letters.py", "pack.py", "rewriter.py")
_TEXTS = 4  # the table's first columns, which repeat each other, and so pack best row by row
_LEVEL = 19


def read_table(lang: str, pack: Pack) -> Table | None:
    """None unless it is what the built-in dictionaries would give."""
    path, stamp = _paths(lang)
    if not (path.exists() and stamp.exists() and stamp.read_bytes().strip() == _stamp(lang, pack)):
        return None
    rows, *others = orjson.loads(zstandard.decompress(path.read_bytes()))
    terms, norms, words, sounds = (rows[column::_TEXTS] for column in range(_TEXTS))
    return Table(terms, [*map(str.split, norms)], [*map(str.split, words)], sounds, *others)


def write_table(lang: str, pack: Pack, table: Table) -> None:
    path, stamp = _paths(lang)
    texts = zip(table.terms, map(" ".join, table.norms), map(" ".join, table.words), table.sounds, strict=True)
    data = orjson.dumps([[text for row in texts for text in row], *table[_TEXTS:]], default=tuple)
    if not path.exists() or zstandard.decompress(path.read_bytes()) != data:
        path.write_bytes(zstandard.compress(data, _LEVEL))
    stamp.write_bytes(_stamp(lang, pack) + b"\n")


def _paths(lang: str) -> tuple[Path, Path]:
    return BUILTIN / lang / "table.json.zst", BUILTIN / lang / "table_stamp.txt"


def _stamp(lang: str, pack: Pack) -> bytes:
    sources, dicts = builtin_sources(lang), Path(__file__).parent
    code = [path for pattern in _CODE_IN_DICTS for path in sorted(dicts.glob(pattern), key=Path.as_posix)]
    code += [dicts.with_name("lang") / name for name in _CODE_IN_LANG]
    plugins = [type(plugin).__module__ for plugin in (pack, load_system(sources[0].system))]
    dictionaries = [path for source in sources for path in source.paths]
    return fingerprint([_paths(lang)[0], *plugins, pack.revision, *pack_files(pack), *code, *dictionaries]).encode()
