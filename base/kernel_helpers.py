"""Compile kernels on the other cores while this process works. The helpers only fill the cache, so none is needed."""

import atexit
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen

MOST_HELPERS = 3  # each takes a second to start, so more would finish no sooner
_HELPER = "termcoder.base.kernel_list"


@cache
def start_helpers() -> "list[Popen[bytes]]":
    """Once in a process. They end with it."""
    import subprocess

    is_python = Path(sys.executable or "").name.lower().startswith("python")  # not a program that embeds one
    if not is_python or getattr(getattr(sys.modules.get("__main__"), "__spec__", None), "name", "") == _HELPER:
        return []
    helpers = []
    with suppress(OSError):
        for number in range(min(_cores() - 1, MOST_HELPERS)):
            helper = subprocess.Popen(
                [sys.executable, "-P", "-m", _HELPER, str(number)],
                stdin=subprocess.PIPE,  # its end tells the helper that this process is gone
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            atexit.register(_stop, helper, os.getpid())
            helpers.append(helper)
    return helpers


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _stop(helper: "Popen[bytes]", starter: int) -> None:
    if os.getpid() == starter:  # and not a fork of it
        helper.kill()
        helper.communicate()
