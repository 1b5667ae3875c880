import importlib.util
import os
import sys

import numba
import numpy as np
import pytest

SOURCE = """
from enum import IntEnum
from typing import NamedTuple
import numpy as np
from termcoder.base.kernel import kernel

STEP = 1
TABLE = np.array([0, 0])
class Column(IntEnum):
    FIRST = 0
class Pair(NamedTuple):
    left: int
    right: int

@kernel
def inner(x):
    return x + STEP

@kernel
def outer(pair):
    return inner(pair.left) * 2 + TABLE[1] + Column.FIRST
"""


@pytest.fixture
def kernels(tmp_path, monkeypatch):
    monkeypatch.setenv("TERMCODER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "kernels"


@pytest.fixture
def run(tmp_path, monkeypatch, kernels):
    """Installs the source in a new place and calls it. Gives the answer, and whether anything was compiled."""

    def run(source=SOURCE):
        path = tmp_path / f"install-{len(list(tmp_path.iterdir()))}.py"
        path.write_text(source, "utf-8")
        spec = importlib.util.spec_from_file_location("loops", path)
        monkeypatch.setitem(sys.modules, "loops", loops := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(loops)
        return loops.outer(loops.Pair(left=3, right=5)), bool(loops.outer.stats.cache_misses)

    return run


def test_a_reinstall_or_a_change_elsewhere_in_the_file_compiles_nothing(run, tmp_path):
    assert run() == (8, True)
    assert run("# a new comment\nUNRELATED = 1\n" + SOURCE) == (8, False)
    assert not list(tmp_path.rglob("*.nb?"))


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("STEP = 1", "STEP = 2", 10),
        ("x + STEP", "x - STEP", 4),
        ("* 2", "* 3", 12),
        ("[0, 0]", "[0, 7]", 15),
        ("FIRST = 0", "FIRST = 1", 9),
        ("left: int\n    right: int", "right: int\n    left: int", 8),
    ],
)
def test_a_change_to_anything_compiled_in_is_noticed(run, old, new, answer):
    run()
    assert run(SOURCE.replace(old, new)) == (answer, True)


def test_damaged_kernels_are_compiled_again_once(run, kernels):
    run()
    random = np.random.default_rng(0)
    for damage in (lambda data: b"", lambda data: data[:-9], lambda data: data[:999] + random.bytes(9) + data[1008:]):
        for path in kernels.iterdir():
            path.write_bytes(damage(path.read_bytes()))
        assert [run(), run()] == [(8, True), (8, False)]


def test_a_cache_that_cannot_be_written_costs_only_time(run, monkeypatch):
    def refuse(*args, **options):
        raise PermissionError

    monkeypatch.setattr(os, "mkdir", refuse)
    assert [run(), run()] == [(8, True)] * 2


def test_long_unused_kernels_are_removed(run, kernels):
    run()
    old = set(kernels.iterdir())
    for path in old:
        os.utime(path, (0, 0))
    run(SOURCE.replace("STEP = 1", "STEP = 2"))
    assert old and old.isdisjoint(kernels.iterdir())


def test_a_kernel_that_was_read_for_its_caller_can_be_called_itself(run):
    run()
    run(SOURCE.replace("* 2", "* 3"))
    inner = sys.modules["loops"].inner
    assert inner(4) == 5 and not inner.stats.cache_misses


def test_the_programs_own_numba_code_still_compiles(run):
    run(SOURCE.replace("x + STEP", "min(x, 9) + STEP"))
    assert numba.njit(lambda x: np.arange(min(x, 9)).sum())(4) == 6
    assert numba.vectorize(["int64(int64)"])(lambda x: min(x, 9))(np.array([4, 12])).tolist() == [4, 9]
