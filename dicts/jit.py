"""How hot loops are compiled. Importing numba is slow, so nothing on the way to an exact match imports this."""

from collections.abc import Callable
from typing import Any

import numba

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
    return numba.njit(**_OPTIONS)(function)
