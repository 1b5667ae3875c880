"""How hot loops are compiled. Importing numba is slow, so nothing on the way to an exact match imports this."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba

from termcoder.dicts.cache import fingerprint

_OPTIONS: dict[str, Any] = {
    "cache": True,
    "nogil": True,
    "fastmath": True,
    "error_model": "numpy",
    "forceinline": True,  # or each call between kernels copies whole tuples of arrays
    "_nrt": False,
}


def kernel(function: Callable[..., Any]) -> Any:
    """Compiled on first use and kept on disk. A kernel cannot allocate, which spares it all reference counting."""
    # numba notices a change only in a kernel's own file, though a kernel also holds other files' constants and code.
    # It names the compiled copy after the function, so the name gets a stamp of those files.
    function.__qualname__ += _stamp(Path(function.__code__.co_filename).parent)
    return numba.njit(**_OPTIONS)(function)


@cache
def _stamp(folder: Path) -> str:
    return "_" + fingerprint(sorted({*folder.glob("*.py"), *Path(__file__).parent.glob("*.py")}))[:8]
