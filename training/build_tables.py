"""Write the ready-made table of each language's built-in dictionaries.

    python training/build_tables.py

Run it last, whenever tests/dicts/test_ready_table.py asks. Until then a first run makes the table itself, slowly.
"""

from termcoder.base.collector import collector_paused
from termcoder.dicts.index.merge import merge
from termcoder.dicts.index.table import tabulate
from termcoder.dicts.ready_table import write_table
from termcoder.dicts.sources import builtin_sources
from termcoder.lang import load_pack
from termcoder.lang.detection import built_in_languages


def build(lang: str) -> None:
    pack, sources = load_pack(lang), builtin_sources(lang)
    write_table(lang, pack, tabulate(pack, merge(pack, lang, sources, {}), sources, lambda code: None))


if __name__ == "__main__":
    with collector_paused():
        for lang in built_in_languages():
            build(lang)
