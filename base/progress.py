"""Slow work says what it is doing. A terminal shows that as bars, a pipe or a log does not, and the page can ask."""

import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

Step = TypeVar("Step")

PATIENCE_SECONDS = 0.5  # quicker work draws nothing, and does not pay for importing rich
_REDRAW_SECONDS = 0.2


@dataclass(eq=False, slots=True)
class Wait:
    description: str
    done: float = 0
    total: float | None = None


class _Terminal:
    """Draws a thread's waits from a thread of its own, so that the work only has to count."""

    def __init__(self, waits: list[Wait]) -> None:
        self._waits, self._began = waits, time.monotonic()

    def start(self) -> None:
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._draw, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _draw(self) -> None:
        if self._stopped.wait(PATIENCE_SECONDS):
            return
        with _bars() as bars:
            shown: dict[tuple[Wait, float | None], TaskID] = {}
            while not self._stopped.is_set():
                waits = [(wait, wait.total) for wait in self._waits[-2:]]  # a step, and what it is a step of
                for ended in shown.keys() - waits:
                    bars.remove_task(shown.pop(ended))
                for key in waits:
                    wait, total = key
                    if key not in shown:
                        shown[key] = bars.add_task(wait.description, total=total, completed=int(wait.done), clock="")
                    seconds = round(time.monotonic() - self._began)
                    clock = f"{seconds // 60}:{seconds % 60:02}" if key == waits[0] else ""
                    bars.update(shown[key], description=wait.description, completed=wait.done, clock=clock)
                bars.refresh()
                self._stopped.wait(_REDRAW_SECONDS)


def _bars() -> "Progress":
    from rich import console, progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn("{task.fields[clock]}"),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(compact=True),
        console=console.Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )


class _Thread(threading.local):
    def __init__(self) -> None:
        self.waits: list[Wait] = []
        self.terminal: _Terminal | None = None


_own = _Thread()


def current_waits() -> list[Wait]:
    """This thread's, the outermost first. The list stays up to date, and another thread may read it."""
    return _own.waits


@contextmanager
def announce(description: str) -> Iterator[Wait]:
    """The work may update the wait as it goes."""
    waits, wait = _own.waits, Wait(description)
    terminal = _Terminal(waits) if not waits and sys.stderr and sys.stderr.isatty() else None
    depth = len(waits)
    waits.append(wait)
    if terminal:
        _own.terminal = terminal
        terminal.start()
    try:
        yield wait
    finally:
        del waits[depth:]  # with any `track` that was left unfinished
        if terminal:
            _own.terminal = None
            terminal.stop()


def track(steps: Sequence[Step], description: str) -> Iterator[Step]:
    """Count the steps of work that was announced."""
    waits, wait = _own.waits, Wait(description, total=len(steps))
    if waits:
        waits.append(wait)
    try:
        for step in steps:
            yield step
            wait.done += 1
    finally:
        if wait in waits:
            waits.remove(wait)


@contextmanager
def paused() -> Iterator[None]:
    """Clear the bars, for as long as something else writes to the terminal."""
    if terminal := _own.terminal:
        _own.terminal = None
        terminal.stop()
    yield
    if terminal:
        _own.terminal = terminal
        terminal.start()
