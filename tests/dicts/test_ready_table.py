"""The shipped tables are what the code works out, and one that may not be is never used."""

import shutil
from importlib.metadata import version

import numpy as np
import orjson
import pytest

from termcoder import Coder
from termcoder.base.cache import flatten
from termcoder.base.collector import collector_paused
from termcoder.dicts import ready_table, sources
from termcoder.dicts.index import merge as merging
from termcoder.dicts.index.table import tabulate
from termcoder.dicts.ready_table import read_table, write_table
from termcoder.dicts.sources import BUILTIN, builtin_sources
from termcoder.lang import load_pack

STALE = "run training/build_tables.py"
SHIPPED_WITH_SUDACHI = "20261015"


def made(lang):
    pack, listed = load_pack(lang), builtin_sources(lang)
    return tabulate(pack, merging.merge(pack, lang, listed, {}), listed, lambda code: None)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_shipped_table_is_what_the_dictionaries_give(lang):
    if lang == "ja" and version("sudachidict-core") != SHIPPED_WITH_SUDACHI:
        pytest.skip("the table was made with another release of Sudachi's dictionary")
    with collector_paused():
        shipped = read_table(lang, load_pack(lang))
        assert shipped, STALE
        pairs = zip(shipped._fields, shipped, made(lang), strict=True)
        assert not [name for name, *two in pairs if len({orjson.dumps(each, default=tuple) for each in two}) > 1], STALE


@pytest.fixture
def built_in(tmp_path, monkeypatch):
    """A small built-in English dictionary, with its table."""
    (folder := tmp_path / "builtin" / "en").mkdir(parents=True)
    shutil.copy(BUILTIN / "en" / "ear.yaml", folder)
    (folder / "embedding.npz").write_bytes((BUILTIN / "en" / "embedding.npz").read_bytes())
    for module in (sources, ready_table):
        monkeypatch.setattr(module, "BUILTIN", folder.parent)
    write_table("en", load_pack("en"), made("en"))
    return folder


def is_used():
    return read_table("en", load_pack("en")) is not None


def test_a_layer_is_the_same_from_a_shipped_table(built_in, monkeypatch):
    def compiled():
        loader = Coder("en").index("en").loader
        arrays = {name: array.copy() for name, array in flatten(loader.base_layer())}
        loader.discard()
        return arrays

    with monkeypatch.context() as patch:
        patch.setattr(merging, "merge", None)
        shipped = compiled()
    (built_in / "table.json.zst").unlink()
    np.testing.assert_equal(compiled(), shipped)


@pytest.mark.parametrize("name", ["ear.yaml", "table.json.zst", "table_stamp.txt"])
def test_a_changed_or_damaged_file_sets_the_table_aside(built_in, name):
    assert is_used()
    with (built_in / name).open("ab") as file:
        file.write(b"#")
    assert not is_used()


def test_so_does_another_revision_of_the_pack(built_in, monkeypatch):
    monkeypatch.setattr(load_pack("en"), "revision", "later")
    assert not is_used()


def test_a_line_added_to_a_built_in_dictionary_takes_effect(built_in):
    header = (built_in / "ear.yaml").read_text("utf-8").partition("\ncodes:")[0].partition("\nterms:")[0]
    (built_in / "more.yaml").write_text(f"{header}\nterms:\n  zorblax ear: H66.90\n", "utf-8")
    index = Coder("en").index("en")
    assert [code for _, code, _ in index.find("zorblax ear")] == ["H66.90"]
    index.loader.discard()


def test_a_layer_with_a_master_is_the_same_with_the_shipped_words(built_in, tmp_path):
    (master := tmp_path / "master.yaml").write_text("role: master\nterms:\n  otitis media: H66.90\n", "utf-8")

    def merged(ready):
        return merging.merge(load_pack("en"), "en", sources.active_sources("en", [master], True), {}, ready).rows

    assert merged(read_table("en", load_pack("en"))) == merged(None)
