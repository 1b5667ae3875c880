"""How hot loops are compiled. Importing numba is slow, so nothing on the way to an exact match imports this."""

from collections.abc import Callable
from typing import Any

import numba


def kernel(function: Callable[..., Any]) -> Any:
    """Compiled on first use and kept on disk. A kernel cannot allocate, which spares it all reference counting."""
    options: dict[str, Any] = {"cache": True, "nogil": True, "fastmath": True, "error_model": "numpy", "_nrt": False}
    return numba.njit(**options)(function)
