import json
import os
import subprocess
import sys
from pkgutil import resolve_name
from typing import NamedTuple

import numba
import numpy as np
import pytest

from termcoder.base.kernel import kernel
from termcoder.base.kernel_list import KERNELS, compile_listed, describe, described

LISTED = json.loads(KERNELS.read_bytes())
STARTER = """
import sys
from termcoder.base import kernel_helpers
kernel_helpers._cores = lambda: 2
[helper] = kernel_helpers.start_helpers()
print(helper.pid, flush=True)
sys.stdin.read()
"""


class Pair(NamedTuple):
    left: np.ndarray
    right: np.ndarray


def add(pair, more):
    return pair.left[0] + pair.right[0] + more


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TERMCODER_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture
def module(monkeypatch):
    """With `add` as a new kernel, under a name that can be imported."""
    monkeypatch.setitem(sys.modules, "loops", module := type(sys)("loops"))
    monkeypatch.setattr(Pair, "__module__", "loops")
    module.Pair, module.add = Pair, kernel(add)
    return module


def test_types_survive_being_listed(module):
    row, table = np.zeros(3, np.uint64), np.zeros((2, 3), np.float32)
    for value in (True, 1, 0.5, np.uint64(1), row, row > 0, row[::2], table.T, np.frombuffer(b"12", "u1"), (1, 2)):
        for kind in map(numba.typeof, (value, Pair(row, value), (value, Pair(row, row)))):
            assert described(json.loads(json.dumps(describe(kind)))) == kind


def test_a_listed_kernel_is_cached_for_its_caller_whatever_stale_lines_come_first(module):
    arguments = Pair(np.ones(1), np.ones(1, np.int8)), 3
    line = ["loops:add", *(describe(numba.typeof(each)) for each in arguments)]
    compile_listed([["loops:gone"], ["loops:add", "int64"], ["loops:add", "int64", "int64"], line])
    later = kernel(add)
    assert later(*arguments) == 5 and not later.stats.cache_misses


def test_a_kernel_that_was_compiled_during_the_wait_is_read(module, monkeypatch):
    arguments, waiting = (Pair(np.ones(1), np.ones(1)), 3), kernel(add)
    claim = waiting._cache.claim
    monkeypatch.setattr(waiting._cache, "claim", lambda types: module.add(*arguments) and claim(types))
    monkeypatch.setattr(waiting._compiler, "_compile_core", None)
    assert waiting(*arguments) == 5


def test_the_list_names_the_kernels_that_coding_compiles(english, monkeypatch):
    monkeypatch.undo()
    english.code_many(["brokn wrst bone", "severe asthma"])
    for name, *arguments in LISTED:
        found = resolve_name(name)
        compiled = [[*map(describe, types)] for types in found.signatures]
        assert len(arguments) == found.py_func.__code__.co_argcount, "run training/list_kernels.py"
        assert not compiled or any([name, *types] in LISTED for types in compiled), "run training/list_kernels.py"


def test_a_helper_fills_the_cache_and_ends_with_its_starter(cache):
    helper = subprocess.Popen([sys.executable, "-m", "termcoder.base.kernel_list", "0"], stdin=subprocess.PIPE)
    while helper.poll() is None and not list(cache.glob("kernels/*-" + "?" * 32)):
        with pytest.raises(subprocess.TimeoutExpired):
            helper.wait(0.1)
    helper.communicate()
    assert helper.returncode == 0
    assert 0 < len(list(cache.glob("kernels/*"))) < len(LISTED)


@pytest.mark.skipif(sys.platform == "win32", reason="signal 0 would end the process")
def test_no_helper_outlives_a_run():
    done = subprocess.run([sys.executable, "-c", STARTER], input="", capture_output=True, text=True, check=True)
    assert not done.stderr
    with pytest.raises(ProcessLookupError):
        os.kill(int(done.stdout), 0)
