"""Find thousands of phrases in a text. A regular expression for as many would take a fifth of a second to compile."""

import re
from collections.abc import Mapping
from itertools import accumulate, compress, count
from typing import Any, Generic, TypeVar

from termcoder.lang.cues.phrases import AT_END

Meaning = TypeVar("Meaning")

# A word of a script in which a cue must be a whole word, a run of spaces, or any other character.
_PIECE = re.compile(r"[^\W_\u3000-\U0010ffff]+|\s+|.")
_CLAUSE_END = re.compile(r"[ \t]*(?:[.,;)\r\n]|$)")
_ANYWHERE, _LAST = range(2)  # a node's keys for the meaning of the phrase that ends there


class PhraseFinder(Generic[Meaning]):
    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._root: dict[Any, Any] = {}  # a trie of pieces
        for phrase, meaning in meanings.items():
            node = self._root
            for piece in _PIECE.findall(phrase.removesuffix(AT_END)):
                node = node.setdefault(piece, {})
            node[_LAST if phrase.endswith(AT_END) else _ANYWHERE] = meaning

    def find(self, flat: str) -> list[tuple[int, int, Meaning]]:
        """The start, end and meaning of the longest phrase at each place, from left to right, with no overlaps."""
        root, pieces = self._root, _PIECE.findall(flat)
        starts = [0, *accumulate(map(len, pieces))]
        pieces.append("")  # which no phrase has
        found, done = [], 0
        for first in compress(count(), map(root.__contains__, pieces)):
            node, end, longest = first >= done and root[pieces[first]], first + 1, None
            while node:
                if _LAST in node and _CLAUSE_END.match(flat, starts[end]):
                    done, longest = end, node[_LAST]
                elif _ANYWHERE in node:
                    done, longest = end, node[_ANYWHERE]
                piece = pieces[end]
                node, end = node.get(" " if piece.isspace() else piece), end + 1
            if longest is not None:
                found.append((starts[first], starts[done], longest))
        return found
