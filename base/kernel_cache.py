"""Compiled kernels in the user's cache: one checksummed file each, named by all that went into its machine code."""

import inspect
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import EnumMeta
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.caching import CompileResultCacheImpl, NullCache
from numba.core.serialize import dumps
from numba.extending import is_jitted
from xxhash import xxh3_128_digest

from termcoder.base.cache import cache_folder, fingerprint, is_unused, mark_used
from termcoder.base.errors import file_errors

_CHECKSUM_BYTES = 16
_LONGEST_WAIT_SECONDS = 30  # for a process that is compiling the same kernel, as it may have been suspended
_TOOLS = f"{sys.version} {numba.__version__} {llvmlite.__version__} {np.__version__} {os.getenv('NUMBA_BOUNDSCHECK')}"


class _Packer(CompileResultCacheImpl):
    """numba's way to pack machine code, without its search for a writable folder beside the source or at home."""

    def __init__(self) -> None:
        pass


class KernelCache(NullCache):
    """What numba asks before it compiles a kernel for some argument types."""

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba's own cache first loads all that it can compile, and SciPy. Finished machine code needs none of that.
        path = self._path(sig, target_context.codegen())
        with file_errors("read the cache in", path.parent):
            try:
                data = path.read_bytes()
            except FileNotFoundError:
                return None
        packed = data[_CHECKSUM_BYTES:]
        if data[:_CHECKSUM_BYTES] != _checksum(path, packed):
            return None
        mark_used(path)
        return _Packer().rebuild(target_context, pickle.loads(packed))

    def store(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # addresses that hold in this process only
            return
        path, packed = self._path(sig, cres.codegen), dumps(_Packer().reduce(cres))
        partial = path.with_suffix(f".{os.urandom(4).hex()}")
        with suppress(OSError):  # the kernel is compiled, so a full or read-only cache costs only time
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            partial.write_bytes(_checksum(path, packed) + packed)
            partial.replace(path)
            for unused in filter(is_unused, [*path.parent.iterdir(), *cache_folder().glob("locks/*")]):
                unused.unlink()

    @contextmanager
    def claim(self, sig: Any, seconds: float = _LONGEST_WAIT_SECONDS) -> Iterator[bool]:
        """Make other processes wait for this kernel, and not compile it too. Gives whether that succeeded."""
        from filelock import FileLock

        path = cache_folder() / "locks" / self._path(sig, self._kernel.targetctx.codegen()).name
        with ExitStack() as stack:
            is_claimed = False
            with suppress(OSError, NotImplementedError):  # it timed out, or the cache takes no locks
                path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                is_claimed = bool(stack.enter_context(FileLock(path, is_singleton=True).acquire(seconds)))
            yield is_claimed

    def _path(self, argument_types: Any, codegen: Any) -> Path:
        name = fingerprint([_TOOLS, str(codegen.magic_tuple()), _stamp(self._kernel), *_layouts(argument_types)])
        return cache_folder() / "kernels" / f"{self._kernel.__name__}-{name}"


def _checksum(path: Path, packed: bytes) -> bytes:
    return xxh3_128_digest(path.name.encode() + packed)


def _layouts(types: Any) -> Iterator[str]:
    """The name of a named tuple's type leaves out its fields, whose order is compiled in."""
    for kind in types:
        yield str(kind)
        if isinstance(kind, numba.types.BaseTuple):
            yield _described(getattr(kind, "instance_class", None))
            yield from _layouts(kind)


@cache
def _stamp(kernel: Any) -> str:
    """Changes with a kernel's code, and with the constants and kernels that it uses, from whatever file."""
    return fingerprint([str(sorted(kernel.targetoptions.items())), *_ingredients(kernel.py_func)])


def _ingredients(function: Any) -> Iterator[str]:
    yield f"{function.__module__}.{function.__qualname__}"
    codes = list(_with_inner(function.__code__))
    names = [name for code in codes for name in code.co_names]
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    modules = [value for value in used if isinstance(value, ModuleType) and value is not np]
    used += [vars(module)[name] for module in modules for name in names if name in vars(module)]
    used += [cell.cell_contents for cell in function.__closure__ or ()]
    for value in (*codes, function.__defaults__, *used):
        if getattr(value, "py_func", None) is not function:  # a kernel may call itself
            yield _described(value)


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner(constant)


def _described(value: Any) -> str:
    """Like `repr`, but whole, and free of paths, line numbers and addresses."""
    if is_jitted(value):
        return _stamp(value)
    match value:
        case CodeType():
            return _described((value.co_code, value.co_consts, value.co_names, value.co_varnames))
        case tuple():
            return str([_described(type(value)), *map(_described, value)])
        case np.ndarray():
            return f"{value.dtype} {value.shape} {value.tobytes().hex()}"
        case EnumMeta():
            return str(dict(value.__members__))
        case type():
            return f"{value} {getattr(value, '_fields', '')}"
        case ModuleType():
            return value.__name__
    if isinstance(function := inspect.unwrap(value), FunctionType):  # an intrinsic, or a plain function
        return fingerprint(_ingredients(function))
    return repr(value)
