"""Which child of an ICD-10-CM code a coder takes when the record says nothing more."""

import re

from termcoder.dicts.systems.code_list import Category

# Where the alphabetic index or the coding guidelines choose a child that the titles do not point to.
_BY_INDEX = {
    "D57": "D57.1",
    "K80": "K80.2",
}
_CONVENTION = re.compile(
    r"accidental \(unintentional\)|, accidental$|not having achieved remission|, female$|^displaced"
    r"|(?:in|complicating) pregnancy$|uncomplicated"
)
_ABSENT = re.compile(r"\b(?:without|not|no|unspecified (?:as|whether))\b.*?(?=,| with |$)")
_FILLER = frozenset(["of", "the", "and", "or", "in", "to", "a", "unspecified", "other", "specified"])


def default_child(category: Category, code: str) -> str:
    children = category.children[code]
    if _BY_INDEX.get(code) in children:
        return _BY_INDEX[code]
    parent = category.titles[code].lower()
    if category.is_stem(code):
        return max(children, key=lambda child: _seventh_score(category.titles[child][len(parent) :]))
    return max(children, key=lambda child: _score(child, category.titles[child].lower(), parent))


def _seventh_score(meaning: str) -> bool:
    """No 7th character that says nothing leaves the first one, which is the initial encounter."""
    return "unspecified" in meaning or "stable" in meaning


def _score(code: str, title: str, parent: str) -> float:
    """High for a child that claims nothing that its parent does not."""
    claims = _words(_ABSENT.sub("", title)) - _words(parent)
    score = -0.5 * min(len(claims - _FILLER), 3)
    score += 3 * (title.count("unspecified") > parent.count("unspecified"))
    score += 2 * title.startswith("unspecified")
    score += 0.5 * title.count("unspecified")
    score += 4 * bool(_CONVENTION.search(title) and not _CONVENTION.search(parent))
    score += 2 * (len(_ABSENT.findall(title)) > len(_ABSENT.findall(parent)))
    score -= 4 * ("with" in claims)
    score += 1.6 * ("other" in claims)
    return score + {"9": 2, "0": 0.3}.get(code[-1], 0)


def _words(title: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[a-z0-9]+", title)}
