"""Spare numba the work that it repeats for each part of a kernel.

By itself it optimises every part three times and makes machine code of it, and then does so again for each caller.
A part is only ever inlined, so here its code is passed on as it is, and the whole kernel is optimised once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core.codegen import JITCodeLibrary


class _Library(JITCodeLibrary):
    """It makes machine code only when it is asked for the address of one of its functions."""

    _has_machine_code = False
    _compiled_object = None

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
        if self._compiled_object:  # a kernel that another calls, read from the cache
            self._install()

    def _install(self) -> None:
        super()._finalize_final_module()
        self._has_machine_code = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        if not self._has_machine_code:
            if all(function.name != name for function in self.get_defined_functions()):
                return 0
            passes, builder = self._codegen._module_pass_manager()
            passes.run(self._final_module, builder)
            self._install()
        return int(super().get_pointer_to_function(name))


@contextmanager
def optimised_once(target_context: Any) -> Iterator[None]:
    """For use under numba's compiler lock, so that the program's own numba code is compiled as ever."""
    target_context.refresh()  # this compiles numba's runtime, which is not a part
    codegen = target_context.codegen()

    def create_library(name: str) -> _Library:
        return _Library(codegen, name)

    def set_env(name: str, environment: object) -> None:
        if codegen._engine.get_global_value_address(name):  # a part has none
            type(codegen).set_env(codegen, name, environment)

    earlier = dict(vars(codegen))
    vars(codegen).update(create_library=create_library, set_env=set_env)
    try:
        yield
    finally:
        codegen.__dict__ = earlier
