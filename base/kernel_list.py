"""The kernels that a first run needs, with their argument types. Run as a module, it compiles them into the cache.

The list is only a hint. A kernel is cached under its code and its types, so a stale line is never used.
"""

import gc
import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from numba import types

from termcoder.base.cache import cache_folder

KERNELS = Path(__file__).with_name("kernels.json")  # written by training/list_kernels.py


def describe(kind: Any) -> Any:
    """One of numba's types, as JSON."""
    if isinstance(kind, types.Array):
        return {"array": str(kind.dtype), "ndim": kind.ndim, "layout": kind.layout, "readonly": not kind.mutable}
    if isinstance(kind, types.BaseTuple):
        named = getattr(kind, "instance_class", None)
        return {
            "tuple": named and f"{named.__module__}:{named.__qualname__}",
            "of": [*map(describe, getattr(kind, "types", ()))],
        }
    return str(kind)


def described(description: Any) -> Any:
    """The type that `describe` was given."""
    match description:
        case {"array": dtype, "ndim": ndim, "layout": layout, "readonly": readonly}:
            return types.Array(described(dtype), ndim, layout, readonly)
        case {"tuple": name, "of": fields}:
            return types.BaseTuple.from_types([*map(described, fields)], name and resolve_name(name))
    return types.boolean if description == "bool" else getattr(types, description)


def compile_listed(listed: list[list[Any]]) -> None:
    """All but those that another process is compiling."""
    for name, *arguments in listed:
        with suppress(Exception):  # whoever needs this kernel will meet the fault, and report it
            kernel, argument_types = resolve_name(name), tuple(map(described, arguments))
            with kernel._cache.claim(argument_types, 0) as is_claimed:
                if is_claimed:
                    kernel.compile(argument_types)


def _help(number: str) -> None:
    """However many processes share the cache, only one helper of each number works."""
    from filelock import FileLock

    def end_with_starter() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    gc.disable()
    (locks := cache_folder() / "locks").mkdir(parents=True, exist_ok=True, mode=0o700)
    with FileLock(locks / f"helper-{number}", timeout=0):
        threading.Thread(target=end_with_starter, daemon=True).start()
        compile_listed(json.loads(KERNELS.read_bytes()))
    os._exit(0)  # without freeing all that compiling made


if __name__ == "__main__":
    _help(sys.argv[1])
