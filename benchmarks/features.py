"""Time each feature on a small and a large input, through Python, the command line and HTTP.

    python benchmarks/features.py TERMS SENTENCES NOTES [--only WORD] [--scale 0.1]

Each is a table with a column of text. A large input is 50,000 rows that repeat its texts, or 1,000 notes. The library
is timed on the distinct texts alone, which shows the engine's share. A command runs on a pseudo-terminal, so not on
Windows, and its silence is the longest that it wrote nothing there.
"""

import argparse
import csv
import os
import pty
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, suppress
from functools import partial
from html import escape
from itertools import cycle, islice
from pathlib import Path

import orjson
from measuring import ONE_THREAD, TERMCODER, machine
from serving import Page, server, write_workbook
from targets import read_texts

from termcoder import Coder

SMALL, LARGE, LARGE_NOTES = 20, 50_000, 1_000
COMMANDS = (
    "code -i terms.csv -o coded.csv",
    "code -i terms.csv --rows codes -o codes.csv",
    "code -i terms.csv --age-column age --sex-column sex -o patients.csv",
    "code -i terms.csv -o coded.xlsx",
    "code -i terms.xlsx -o coded.xlsx",
    "code -i terms.xlsx --rows codes -o codes.xlsx",
    "code -i terms.jsonl -o coded.jsonl",
    "code -i terms.csv -o table.txt",
    "tag -i facts.csv -o tagged.csv",
    "tag -i notes --whole -o notes.csv",
    "tag -i deck.txt -o tagged.txt",
    "code -i marked.xml -o coded.xml",
    "tag -i plain.xml -o tagged.xml",
    "report coded.csv -o map.html",
    "report coded.jsonl -o map.html",
    "report coded.xlsx -o map.xlsx",
    "report tagged.csv -o map.xlsx",
    "evaluate terms.csv",
    "evaluate facts.csv --tag",
    "lookup chronic kidney",
)
SYSTEM = "http://hl7.org/fhir/sid/icd-10-cm"


def report(work: str, size: str, seconds: float, remark: str = "") -> None:
    print(f"| {work} | {size} | {seconds:.3g} | {remark} |", flush=True)


def write_inputs(terms: list[str], sentences: list[str], notes: list[str]) -> None:
    for name, texts in (("terms", terms), ("facts", sentences)):
        with Path(f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([n, n % 90, "FM"[n % 2], text, "R69"] for n, text in enumerate(texts))
            csv.writer(file).writerows([["id", "age", "sex", "text", "codes"], *rows])
    write_workbook(Path("terms.xlsx"), terms)
    Path("terms.jsonl").write_bytes(b"\n".join(orjson.dumps({"id": n, "text": text}) for n, text in enumerate(terms)))
    cards = [f"{escape(' '.join(text.split()))}\t\tyear1" for text in sentences]
    Path("deck.txt").write_text("\n".join(["#separator:tab", "#html:true", "#tags column:3", *cards]), "utf-8")
    for name, lines in (
        ("marked", (f"Has <c>{escape(term)}</c>." for term in terms)),
        ("plain", map(escape, sentences)),
    ):
        Path(f"{name}.xml").write_text("\n".join(["<text>", *lines, "</text>"]), "utf-8")
    Path("notes").mkdir()
    for n, note in enumerate(notes):
        Path("notes", f"{n}.txt").write_text(note, "utf-8")


def on_terminal(command: str) -> tuple[float, float]:
    """Its processor time, and its longest silence."""
    process, terminal = pty.fork()
    if not process:
        os.execve(sys.executable, [*TERMCODER, *command.split()], os.environ | ONE_THREAD | {"TERM": "xterm"})
    moments, shown = [time.perf_counter()], b""
    with suppress(OSError):  # Linux's end of file
        while more := os.read(terminal, 1 << 16):
            moments.append(time.perf_counter())
            shown = more
    moments.append(time.perf_counter())
    os.close(terminal)
    _, status, used = os.wait4(process, 0)
    if status:
        sys.exit(f"failed: {command}: {shown.decode(errors='replace')}")
    return used.ru_utime + used.ru_stime, max(map(float.__sub__, moments[1:], moments))


def requests(page: Page, terms: list[str], notes: list[str]) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "page: open", partial(page.open, Path("terms.xlsx"))
    yield "page: list by rows", partial(page.table, "view", by="rows")
    yield "page: find", partial(page.table, "view", by="terms", find="chronic")
    yield "page: search", partial(page.post, "/review/search", lang="en", query="chr kid")
    yield "page: search for one letter", partial(page.post, "/review/search", lang="en", query="s")
    yield "page: decide a row", partial(page.table, "edit", row=len(terms) - 1, codes=[{"code": "I10"}])
    yield "page: list after it", partial(page.table, "view", by="terms")
    yield "page: download", partial(page.table, "download", format="xlsx")
    yield "page: decide a term", partial(page.post, "/review/decide", lang="en", term=f"blorp {len(terms)}", code="R55")
    yield "page: list after it", partial(page.table, "view", by="terms")
    yield "page: download after it", partial(page.table, "download", format="xlsx")
    yield "page: download a row for each code", partial(page.table, "download", format="csv", rows="codes")
    yield "page: map", partial(page.table, "map")
    yield "page: a note", partial(page.post, "/review/note/record", text=notes[-1])
    yield "POST /code", partial(page.post, "/code", texts=terms)
    yield "POST /tag, notes", partial(page.post, "/tag", texts=notes)
    for operation, given in (
        ("ValueSet/$expand", {"filter": "chronic"}),
        ("ValueSet/$expand", {"url": SYSTEM, "activeOnly": "true", "excludeNotForUI": "true", "count": "1000"}),
        ("CodeSystem/$lookup", {"system": SYSTEM, "code": "E11"}),
        ("CodeSystem/$validate-code", {"url": SYSTEM, "code": "E11.9"}),
        ("Condition/$code-text", {"text": notes[0]}),
    ):
        listed = [{"name": name, "valueString": value} for name, value in given.items()]
        asking = partial(page.post, f"/fhir/{operation}", resourceType="Parameters", parameter=listed)
        yield f"FHIR {operation}, {next(iter(given))}", asking


def measure(size: str, only: str, terms: list[str], sentences: list[str], notes: list[str]) -> None:
    write_inputs(terms, sentences, notes)
    coder = Coder("en")
    coder.tag("a chronik swelling of knee hurts")
    for name, texts in (("terms", terms), ("sentences", sentences), ("notes", notes)):
        if only in "Python":
            start, distinct = time.process_time(), list(dict.fromkeys(texts))
            (coder.code_many if name == "terms" else coder.tag_many)(distinct)
            report(f"Python, {name}", size, time.process_time() - start, f"{len(distinct):,} distinct")
    for command in COMMANDS:
        if only in f"termcoder {command}":
            seconds, silence = on_terminal(command)
            report(f"`{command}`", size, seconds, f"silent for {silence:.1f} s")
    if only in "HTTP":
        with server("en") as served:
            for name, work in requests(Page(served.port), terms, notes):
                start = served.processor_seconds()
                work()
                report(name, size, served.processor_seconds() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs=3, type=Path, metavar="FILE")
    parser.add_argument("--only", default="", metavar="WORD", help="Python, HTTP, or a part of a command")
    parser.add_argument("--scale", type=float, default=1, help="of the large inputs")
    options = parser.parse_args()
    texts = list(map(read_texts, options.tables))
    print(f"{machine()}\n\n| Work | Input | Processor seconds | |\n| --- | --- | ---: | --- |")
    large = [round(count * options.scale) for count in (LARGE, LARGE, LARGE_NOTES)]
    for size, counts in (("small", [SMALL, SMALL, 1]), ("large", large)):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            measure(size, options.only, *(list(islice(cycle(each), n)) for each, n in zip(texts, counts, strict=True)))


if __name__ == "__main__":
    main()
