"""Remember the answers of a function that is quick only when it is given many questions at once."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class Memo(Generic[Question, Answer]):
    def __init__(self, work: Callable[[list[Question]], Iterable[Answer]], most: int) -> None:
        """It starts afresh once it holds more than `most` answers."""
        self._work, self._most = work, most
        self._known: dict[Question, Answer] = {}

    def __call__(self, questions: list[Question]) -> list[Answer]:
        if len(self._known) > self._most:
            self._known = {}
        known = self._known  # which another thread may replace, but never empties
        if new := [question for question in dict.fromkeys(questions) if question not in known]:
            known.update([*zip(new, self._work(new), strict=True)])
        return [*map(known.__getitem__, questions)]
