"""Where a sentence's lists and clauses end, judged by the word classes of a cue file's `grammar`."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

WORD = re.compile(r"\d\+|[^\W_]+(?:'[a-z]+)?|[,+]")


class Reach(IntEnum):
    """A stretch around a term. Each holds those before it."""

    ITEM = 0  # up to a comma, unless "or" goes on to close the list
    LIST = 1  # up to a remark without a verb, as in "no fever, cough worse"
    CLAUSE = 2  # up to another subject or verb
    SENTENCE = 3
    NEXT = 4  # the next sentence too


class Boundary(NamedTuple):
    position: int
    ends: Reach  # this reach, and the shorter ones
    is_sure: bool = True


class _Piece(NamedTuple):
    """What stands between two commas or conjunctions."""

    start: int
    joint: list[str]
    words: list[str]


class Clauses:
    def __init__(self, classes: dict[str, frozenset[str]]) -> None:
        def named(name: str) -> frozenset[str]:
            return classes.get(name, frozenset())

        self._alternatives = named("alternatives")
        self._joints = named("conjunctions") | self._alternatives | {","}
        self._subjects, self._verbs, self._adverbs = named("subjects"), named("verbs"), named("adverbs")
        self._embedders, self._negators, self._reports = named("embedders"), named("negators"), named("reports")
        self._states, self._grades, self._durations = named("states"), named("grades"), named("durations")
        self._after_state = named("prepositions") | self._adverbs | self._embedders | self._states

    def may_part(self, flat: str, start: int, end: int) -> bool:
        """Whether a stretch holds a comma or a conjunction, without which it has no boundary."""
        return not self._joints.isdisjoint(WORD.findall(flat, start, end))

    def boundaries(self, flat: str, start: int, end: int) -> list[Boundary]:
        """Those of one sentence, in order."""
        found: list[Boundary] = []
        run: list[_Piece] = []  # the pieces of the clause so far
        has_verb = is_denial = False
        for piece in self._pieces(flat, start, end):
            verb = self._verb(piece.words)
            if run and self._opens_clause(piece, verb, len(run), has_verb, is_denial):
                # "..., and cough and wheeze are worse" has a subject of two pieces.
                is_pair = verb and len(run) > 1 and "," not in piece.joint and len(run[-1].joint) > 1
                opening = run.pop() if is_pair and self._verb(run[-1].words) is None else piece
                found += [*self._within(run), Boundary(opening.start, Reach.CLAUSE)]
                run, has_verb, is_denial = [], False, False
            run.append(piece)
            has_verb |= verb is not None
            is_denial = is_denial or not self._negators.isdisjoint(piece.words)
        return [*found, *self._within(run)]

    def _pieces(self, flat: str, start: int, end: int) -> Iterator[_Piece]:
        piece = _Piece(start, [], [])
        for found in WORD.finditer(flat, start, end):
            word = found[0]
            if word in self._joints:
                if piece.words:
                    yield piece
                    piece = _Piece(found.start(), [], [])
                piece.joint.append(word)
            elif piece.words or word not in self._adverbs:
                piece.words.append(word)
        if piece.words:
            yield piece

    def _verb(self, words: list[str]) -> int | None:
        """The place of the main verb."""
        if not self._verbs.isdisjoint(words):
            for at, word in enumerate(words):
                if word in self._embedders:
                    break
                if word in self._verbs:
                    return at
        return None

    def _opens_clause(self, piece: _Piece, verb: int | None, items: int, has_verb: bool, is_denial: bool) -> bool:
        is_alternative = piece.joint[-1] in self._alternatives
        if piece.words[0] in self._subjects:
            return True
        if verb is None or is_alternative:
            return False
        if verb == 0 or has_verb:
            return True
        # One verb may serve a whole list: "no rash, ulcer and mass were seen", "fever and cough have gone".
        is_report = not self._reports.isdisjoint(piece.words[verb:])
        if piece.joint == [","]:
            return not (is_denial and is_report and items > 1)
        return is_denial and not is_report

    def _within(self, run: list[_Piece]) -> Iterator[Boundary]:
        """The boundaries between the pieces of a clause."""
        alternatives = [at for at, piece in enumerate(run) if at and piece.joint[-1] in self._alternatives]
        closed = alternatives[-1] if alternatives else 0
        for at in range(closed + 1, len(run)):
            start, joint, words = run[at]
            if words[0] in self._grades or self._has_state(words):
                yield Boundary(start, Reach.LIST)
            elif joint == [","] and at == len(run) - 1 and self._may_be_remark(words, at):
                yield Boundary(start, Reach.LIST, is_sure=False)
            elif "," in joint:
                # A list seldom goes on past its "or", or drops its "no" once each item has had one.
                is_odd = (closed and at == closed + 1) or (at > 1 and run[at - 1].words[0] in self._negators)
                yield Boundary(start, Reach.ITEM, is_sure=not is_odd)

    def _may_be_remark(self, words: list[str], items: int) -> bool:
        """As in "no fever, cough for a week" and "no edema, wheezing present"."""
        return not self._durations.isdisjoint(words) or (items == 1 and words[-1] in self._reports)

    def _has_state(self, words: list[str]) -> bool:
        """Whether a word says how the thing before it is doing, as against describing the thing after it."""
        if self._states.isdisjoint(words):
            return False
        return any(
            word in self._states and (not following or following in self._after_state or following[0].isdigit())
            for word, following in zip(words[1:], [*words[2:], ""], strict=False)
        )
