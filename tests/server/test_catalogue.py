import pytest

from termcoder.server import catalogue
from termcoder.server.workspace import Workspace


@pytest.fixture
def found(dictionaries, monkeypatch):
    """Each search is by a server that has just started."""
    monkeypatch.setattr(catalogue, "_CACHED_FROM_TERMS", 0)

    def search(lang, query):
        index = Workspace(dictionaries=dictionaries, builtin=False).index(lang)
        return catalogue.Catalogue(index).by_words(query)

    return search


def test_the_listing_is_kept_between_starts(found, monkeypatch):
    first = [found("en", "urin tract"), found("ja", "ぱーきん")]
    monkeypatch.delattr(catalogue, "_listed")
    assert first == [found("en", "urin tract"), found("ja", "ぱーきん")] == [["N39.0"], ["G20"]]


def test_the_listing_follows_the_dictionaries(found, dictionaries):
    assert found("en", "funn tur") == []
    for code in ("R55", "R42"):
        dictionaries[2].write_text(f"lang: en\nfunny-turn: {code}\n", "utf-8")
        assert found("en", "funn tur") == [code]
