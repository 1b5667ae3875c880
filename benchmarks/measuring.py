"""What the benchmarks share: running a process on one core's worth of threads, and watching its memory."""

import os
import platform
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

TERMCODER = (sys.executable, "-c", "from termcoder.cli.__main__ import start; start()")
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")}
_SAMPLE_SECONDS = 0.02


class Finished(NamedTuple):
    seconds: float
    processor_seconds: float  # its workers' too; 0 on Windows
    megabytes: float  # the most that was resident, mapped files included
    output: bytes


def run(*command: object, **environment: object) -> Finished:
    variables = os.environ | {name: str(value) for name, value in environment.items()}
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        with suppress(psutil.NoSuchProcess):
            while not done.wait(_SAMPLE_SECONDS):
                peak = max(peak, process.memory_info().rss)

    start, used = time.perf_counter(), _children_seconds()
    process = psutil.Popen(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=variables)
    threading.Thread(target=watch, daemon=True).start()
    output = process.stdout.read()
    seconds = time.perf_counter() - start
    done.set()
    if process.wait():
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Finished(seconds, _children_seconds() - used, peak / 1e6, output)


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def machine() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"Python {platform.python_version()}, load {psutil.getloadavg()[0]:.1f}"
    )
