"""How hot loops are compiled. Importing numba is slow, so nothing on the way to an exact match imports this."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numba
from numba.extending import register_jitable

from termcoder.base.kernel_cache import KernelCache
from termcoder.base.kernel_helpers import start_helpers
from termcoder.base.kernel_library import optimised_once
from termcoder.base.progress import announce

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "fastmath": True,
    "error_model": "numpy",
    "forceinline": True,  # or each call between kernels copies whole tuples of arrays
    "_nrt": False,
    "no_cfunc_wrapper": True,
}


def kernel(function: Callable[..., Any]) -> Any:
    """Compiled on first use and kept on disk. A kernel cannot allocate, which spares it all reference counting."""
    compiled: Any = numba.njit(**_OPTIONS)(function)
    if compiled is not function:  # as it is under NUMBA_DISABLE_JIT
        # numba's settings can move its cache, but cannot make it check a file or survive a failed write.
        compiled._cache = KernelCache(compiled)
        compiled._compiler.compile = partial(_compile, compiled, compiled._compiler.compile)
    return compiled


def inlined(function: Callable[..., Any]) -> Any:
    """A part of kernels. It gets no entry from Python, which takes longer to compile than most parts themselves."""
    return register_jitable(**_OPTIONS)(function)


def _compile(kernel: Any, translate: Callable[..., Any], argument_types: Any, return_type: Any) -> Any:
    """What numba calls for a kernel that is not in the cache. Another process may be compiling it already."""
    cache, context = kernel._cache, kernel.targetctx
    if kernel.__module__.startswith("termcoder."):
        start_helpers()
    with announce("Compiling the search, this once"), cache.claim(argument_types):
        if result := cache.load_overload(argument_types, context):
            context.insert_user_function(result.entry_point, result.fndesc, [result.library])
            return result
        with optimised_once(context):
            result = translate(argument_types, return_type)
        cache.store(argument_types, result)
        return result
