"""Small requests that arrive together are coded as one batch, since most of a call's cost is not in its texts."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from termcoder.coder import Coder
from termcoder.result import Patient, Result

Run = Callable[[Coder, list[str], list[Patient] | None], list[Result]]

_TURNS = 3  # of the event loop: as many as a request takes from its socket to here


@dataclass
class _Batch:
    texts: list[str] = field(default_factory=list)
    results: list[Result] | None = None


class Pool:
    """For the event loop's thread only. No request waits for one that has not arrived."""

    def __init__(self) -> None:
        self._open: dict[tuple[Run, Coder], _Batch] = {}

    async def results(self, run: Run, coder: Coder, texts: list[str]) -> list[Result]:
        batch = self._open.setdefault((run, coder), _Batch())
        start = len(batch.texts)
        batch.texts += texts
        for _ in range(_TURNS):
            if self._open.get((run, coder)) is batch:
                await asyncio.sleep(0)
        if self._open.get((run, coder)) is batch:
            del self._open[run, coder]
            with suppress(Exception):  # each request is then tried alone, so that only the one at fault fails
                batch.results = run(coder, batch.texts, None)
        return run(coder, texts, None) if batch.results is None else batch.results[start : start + len(texts)]
