"""What is shipped ready-made is what the code works out. If not, run training/build_ready_made.py."""

import random

from termcoder import Coder
from termcoder.base.ready_made import ReadyMade
from termcoder.dicts.model import CodeInfo
from termcoder.dicts.systems import load_system
from termcoder.dicts.systems.icd10cm.choices import choices_of
from termcoder.dicts.systems.icd10cm.code_list import Category, titles_of
from termcoder.dicts.systems.icd10cm.facets import Siblings
from termcoder.dicts.systems.icd10cm.system import READY_CHOICES, READY_MOVES, builtin_blocks
from termcoder.lang.concepts import Concepts
from termcoder.lang.structure import Structure
from termcoder.records.details.titles import Titles

CATEGORIES = random.Random(0).sample(sorted(builtin_blocks()), 400)


def test_the_code_lists_choices_and_moves():
    for name in CATEGORIES:
        category = Category(titles_of(builtin_blocks()[name].decode()))
        assert READY_CHOICES.get(name) == [*choices_of(category)]
        assert READY_MOVES.get(name) == Siblings(category).all_moves()


def test_the_claims_of_the_titles():
    index = Coder().index("en")
    structure = Structure(index.pack)
    titles = Titles(index.pack, index.system, Concepts(index.pack, structure), structure)
    for name in CATEGORIES:
        assert titles.ready_made.get(name) == titles.read_lines(name)


def test_a_category_that_a_release_changed_is_read_anew():
    titles = titles_of(builtin_blocks()["I10"].decode()) | {
        "R51": "Headache",
        "R51.1": "Headache, left side",
        "R51.2": "Headache, right side",
        "R51.3": "Headache, unspecified side",
    }
    system = load_system("icd10cm", {code: CodeInfo(title) for code, title in titles.items()}, "FY2030")
    assert (system.is_built_in("I10"), system.is_built_in("R51")) == (True, False)
    assert (system.default("R51"), system.lacking("R51.3")) == ("R51.3", ("side",))


def test_answers_from_other_sources_are_not_used(tmp_path):
    source, path = tmp_path / "source.txt", tmp_path / "answers.tsv.gz"
    source.write_text("one")
    ReadyMade(path, [source]).write({"name": ["a\tb\nc"]})
    assert ReadyMade(path, [source]).get("name") == ["a\tb\nc"]
    source.write_text("two")
    assert ReadyMade(path, [source]).get("name") is None
