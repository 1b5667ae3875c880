"""Work out what the built-in ICD-10-CM titles say, so that no user waits for it.

    python training/build_ready_made.py

Run it after a change to the code list, to the English pack's words, or to how titles are read. Until then termcoder
works the answers out itself, slowly, or tests/dicts/test_ready_made.py fails.
"""

from termcoder.dicts.systems import load_system
from termcoder.dicts.systems.icd10cm.choices import choices_of
from termcoder.dicts.systems.icd10cm.code_list import Category, titles_of
from termcoder.dicts.systems.icd10cm.facets import Siblings
from termcoder.dicts.systems.icd10cm.system import READY_CHOICES, READY_MOVES, builtin_blocks
from termcoder.lang import load_pack
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.records.details.titles import Titles


def build() -> None:
    categories = {name: Category(titles_of(block.decode())) for name, block in builtin_blocks().items()}
    READY_CHOICES.write({name: tuple(choices_of(category)) for name, category in categories.items()})
    READY_MOVES.write({name: Siblings(category).all_moves() for name, category in categories.items()})
    pack = load_pack("en")
    structure = Structure(pack)
    titles = Titles(pack, load_system("icd10cm"), Concepts(pack, structure), structure)
    titles.ready_made.write({name: titles.read_lines(name) for name in categories})


if __name__ == "__main__":
    build()
