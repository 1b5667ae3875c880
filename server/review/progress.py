"""How far each slow request has got. The page names its request in a header, and asks while it waits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from termcoder.base.progress import Wait, current_waits

Report = Callable[[str, int, int | None], None]  # the step, how much of it is done, and of how much if that is known


class Progress:
    def __init__(self) -> None:
        self._steps: dict[str, dict[str, object]] = {}
        self._waits: dict[str, list[Wait]] = {}

    def of(self, job: str) -> dict[str, object] | None:
        """The engine announces only the compiling of dictionaries and kernels, which holds up any step."""
        for wait in self._waits.get(job, [])[-1:]:
            return {"step": "preparing", "done": wait.done, "total": wait.total}
        return self._steps.get(job)

    @contextmanager
    def reporting(self, job: str) -> Iterator[Report]:
        def report(step: str, done: int, total: int | None) -> None:
            self._steps[job] = {"step": step, "done": done, "total": total}

        self._waits[job] = current_waits()
        try:
            yield report
        finally:
            self._steps.pop(job, None)
            self._waits.pop(job, None)
