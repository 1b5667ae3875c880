"""What the titles of an ICD-10-CM category decide, which takes reading them all."""

from collections.abc import Mapping
from typing import NamedTuple

from termcoder.dicts.systems.icd10cm.code_list import Category
from termcoder.dicts.systems.icd10cm.defaults import default_child
from termcoder.dicts.systems.icd10cm.facets import UNSTATED, Siblings

_SPECIFIED = {"side": ("left", "right"), "trimester": ("3",)}  # the values that show that there was a choice


class Choices(NamedTuple):
    default_children: Mapping[str, str]
    lacking: Mapping[str, str]  # by code: the axes that it leaves unspecified, though its siblings give them


def choices_of(category: Category) -> Choices:
    siblings = Siblings(category)

    def lacks(code: str, axis: str) -> bool:
        is_open = axis in siblings.axes and siblings.reading(code).has(axis, UNSTATED)
        return is_open and siblings.varies(code, axis, *_SPECIFIED[axis])

    unspecified = (code for code, title in category.titles.items() if "nspecified" in title)
    lacking = {code: " ".join(axis for axis in _SPECIFIED if lacks(code, axis)) for code in unspecified}
    return Choices(
        {code: default_child(category, code) for code in category.children},
        {code: axes for code, axes in lacking.items() if axes},
    )
