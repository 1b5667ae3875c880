"""Cut a statement into phrases, each about one condition at most, without cutting a name."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from termcoder.lang.structure import Structure
from termcoder.records.reading.outline import Statement
from termcoder.result import Result

# How a phrase follows the one before it. A pack's records.yaml has the wording of each.
LIST, AND, WITH, CAUSE, EFFECT, AFTER, DENIAL, NEVER, APART = (
    "list", "and", "with", "cause", "effect", "after", "denial", "never", "apart",
)  # fmt: skip
EXACT_STAGES = ("exact", "reviewer")
_CUT_NAMES = (NEVER, APART)


class Phrase(NamedTuple):
    start: int
    end: int
    link: str | None
    mention: Result | None
    whole: tuple[int, int]  # all that stands between two links, which may hold several mentions


def cuts_a_name(structure: Structure, text: str) -> bool:
    return any(structure.search("links", link).has(text) for link in _CUT_NAMES)


def holds_its_links(structure: Structure, result: Result) -> bool:
    """Whether the words are a term as it stands. "Cancer with bone" only has the words of "bone cancer"."""
    if result.stage not in (*EXACT_STAGES, "affix", "subterm"):
        return False
    if result.text.lower() == (result.matched or "").lower():
        return True
    links = {link for _, _, link in structure.link.find(result.text)} - {LIST, AFTER}
    return not links or any(link != LIST for _, _, link in structure.link.find(result.matched or ""))


def phrases_of(structure: Structure, text: str, statement: Statement) -> Sequence[Phrase]:
    if statement.phrases is None:
        statement.phrases = [*_cut(structure, text, statement)]
    return statement.phrases


def _cut(structure: Structure, text: str, statement: Statement) -> Iterator[Phrase]:
    start, link, mentions = statement.start, None, statement.mentions
    spans = [*map(span_of, mentions)]
    at = 0  # the first mention that may still lie ahead
    for end, after, next_link in (*structure.link.find(text, start, statement.end), (statement.end, 0, None)):
        last = at
        while last < len(spans) and spans[last][1] <= end:
            last += 1
        is_in_name = next_link and last < len(spans) and spans[last][0] < after and next_link not in _CUT_NAMES
        if is_in_name and (statement.is_prose or holds_its_links(structure, mentions[last])):
            continue
        whole = trimmed(structure, text, start, end, opening=False)
        if is_filled := whole[0] < whole[1]:
            yield from _around(whole, link, [mentions[each] for each in range(at, last) if spans[each][0] >= start])
        link = next_link if is_filled or link in (None, LIST) else link
        start, at = after, last


def trimmed(structure: Structure, text: str, start: int, end: int, opening: bool = True) -> tuple[int, int]:
    """Without the words and marks at its edges that are no part of a name."""
    words = text[start:end].lstrip()
    start = max(start, end - len(words))
    end = start + len(words.rstrip())
    if opening and (found := structure.pattern("opening").match(text, start, end)):
        start = found.end()
    if found := structure.pattern("closing").search(text, max(start, end - 12), end):
        end = found.start()
    return start, end


def span_of(mention: Result) -> tuple[int, int]:
    return mention.start or 0, mention.end or 0


def _around(whole: tuple[int, int], link: str | None, mentions: list[Result]) -> Iterator[Phrase]:
    """The words between two mentions go with the second."""
    if len(mentions) < 2:
        yield Phrase(*whole, link, mentions[0] if mentions else None, whole)
        return
    cuts = [whole[0], *(span_of(mention)[1] for mention in mentions[:-1]), whole[1]]
    for (start, end), mention in zip_longest(pairwise(cuts), mentions):
        yield Phrase(start, end, link if start == whole[0] or link in (DENIAL, NEVER) else WITH, mention, whole)
