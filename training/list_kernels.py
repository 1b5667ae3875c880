"""Write base/kernels.json: the kernels that helpers compile during a first run, in the order that they take them.

    python training/list_kernels.py

Rerun it after adding a kernel, or changing one's name or arguments.
"""

import json
import os
import tempfile
from pathlib import Path

from termcoder import Coder
from termcoder.base.kernel_cache import KernelCache
from termcoder.base.kernel_list import KERNELS, describe

CODES = [f"C{number}" for number in range(43, 87) if number != 59]  # enough to train an embedding on
TEXTS = ["brokn wrst bone", "severe asthma", "(asthma) of old age", "fever with a cough"]


def first_needed() -> list[list]:
    """Those for compiling a dictionary come first. A first run reaches the ones for coding from their other end."""
    asked, load = [], KernelCache.load_overload

    def note(cache, argument_types, context):
        function = cache._kernel.py_func
        asked.append([f"{function.__module__}:{function.__qualname__}", *map(describe, argument_types)])
        return load(cache, argument_types, context)

    def needed_by(work) -> list[list]:
        before = len(asked)
        work()
        return asked[before:]

    KernelCache.load_overload = note
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TERMCODER_CONFIG"] = folder
        own = Path(folder, "own.yaml")  # its terms are new each time, so it is never cached
        own.write_text("".join(f"{own.parent.name} {code}: {code}\n" for code in CODES), "utf-8")
        english, japanese = Coder("en", [own]), Coder("ja")
        compiling = needed_by(lambda: (english.index("en"), Coder("en", [own], builtin=False).index("en")))
        coding = needed_by(lambda: (english.code_many(TEXTS), japanese.code("右手くびの骨のおれ")))
        tagging = needed_by(lambda: (english.tag("She has a stiff neck and a fever."), japanese.tag("発熱はない。")))
    return list({json.dumps(line): line for line in [*compiling, *reversed(coding), *tagging]}.values())


if __name__ == "__main__":
    KERNELS.write_text("[\n" + ",\n".join(map(json.dumps, first_needed())) + "\n]\n", "utf-8")
