"""Measure speed and memory beside their targets. peers.py measures `code_many`.

    python benchmarks/targets.py [NAME ...] [--terms FILE] [--sentences FILE] [--manbyo manbyo.yaml]
        [--master master.yaml] [--model FILE] [--scale 0.01]

Each NAME runs alone, and --scale makes the long ones short. Processor time is for when the machine is busy.
--terms and --sentences are tables with a column of text. Without --terms, damaged dictionary terms are used. The
large dictionary and the tables are made up: each new text is a dictionary term with a word of another one added.
"""

import argparse
import csv
import filecmp
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import chain, cycle, islice
from pathlib import Path

from measuring import ONE_THREAD, TERMCODER, Finished, machine, run
from peers import other_texts
from serving import Page, damaged_terms, server, write_workbook
from threadpoolctl import threadpool_limits

from termcoder import Coder, TermcoderError
from termcoder.dicts.embedding.trained_model import read_model
from termcoder.tables.read.table import read_table

REPEATS = 7
WARM_SENTENCES = 200
WARM_TERMS = 1000
NEW_TEXT_EVERY = 10  # rows of a CSV; the others repeat an earlier text


def termcoder(*arguments: object, **environment: object) -> Finished:
    return run(*TERMCODER, *arguments, **environment)


def report(work: str, measured: str, target: str = "") -> None:
    print(f"| {work} | {measured} | {target} |", flush=True)


def timed(work: Callable[..., object], argument: object) -> float:
    start = time.perf_counter()
    work(argument)
    return time.perf_counter() - start


def rate(work: Callable[..., object], texts: list[str]) -> str:
    start, seconds = time.process_time(), timed(work, texts)
    return f"{len(texts) / seconds:,.0f} a second ({len(texts) / (time.process_time() - start):,.0f} by processor time)"


def cost(finished: Finished) -> str:
    seconds, processor_seconds, megabytes, _ = finished
    return f"{seconds:.2f} s ({processor_seconds:.2f} s of processor time), {megabytes:,.0f} MB"


def read_texts(path: Path) -> list[str]:
    table = read_table(path)
    column = table.text_index()
    return list(dict.fromkeys(str(row[column]) for row in table.rows))


class Targets:
    NAMES = (
        "misspelt", "tag", "call", "startup", "first-run", "master", "model", "manbyo", "large", "add-line", "csv",
        "jobs", "workbook",
    )  # fmt: skip

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self._options, self._folder = options, folder

    def misspelt(self) -> None:
        texts = self._damaged[WARM_TERMS : WARM_TERMS + self._scaled(50_000)]
        self._english.code_many(self._damaged[:WARM_TERMS])
        report(f"`code_many`, {len(texts):,} misspelt English terms", rate(self._english.code_many, texts), "15,000")

    def tag(self) -> None:
        if not self._options.sentences:
            return report("`tag_many`", "not measured: give --sentences")
        texts = read_texts(self._options.sentences)
        coder, lang = self._coder_for(texts)
        coder.tag_many(texts[:WARM_SENTENCES])
        texts = texts[WARM_SENTENCES:] or sys.exit(f"more than {WARM_SENTENCES} sentences are needed")
        work = f"`tag_many`, {len(texts):,} sentences ({lang}) of {statistics.mean(map(len, texts)):.0f} characters"
        report(work, rate(coder.tag_many, texts), "8,000")
        for length in (5_000, 20_000, 80_000):
            note = " ".join(islice(cycle(texts), length))[:length]
            seconds = min(timed(coder.tag, note) for _ in range(3))
            if problem := coder.tag(note).error:
                sys.exit(problem)
            report(f"`tag`, a note of {length:,} characters", f"{1e6 * seconds / length:.2f} µs a character", "linear")
        return None

    def call(self) -> None:
        texts = read_texts(self._options.terms) if self._options.terms else self._damaged[:3000]
        coder, lang = self._coder_for(texts)
        for text in other_texts(coder, lang, texts):
            coder.code(text)
        centiles = statistics.quantiles([1000 * timed(coder.code, text) for text in texts], n=100)
        measured = f"median {centiles[49]:.2f} ms, 99th percentile {centiles[98]:.2f} ms"
        report(f"One warm `code` call, {len(texts):,} terms ({lang})", measured, "0.3 ms, 3 ms")

    def startup(self) -> None:
        for arguments, target in (
            (["--help"], "0.15 s"),
            (["code", "asthma"], "0.5 s"),
            (["code", "気管支喘息"], "0.5 s"),
            (["code", self._hard_term], "1.2 s (last stage)"),
        ):
            report(f"`termcoder {' '.join(arguments)}`", cost(self._usual(*arguments)), target)

    def first_run(self) -> None:
        for term in ("asthma", self._hard_term, "気管支喘息"):
            finished = termcoder("code", term, TERMCODER_CACHE=tempfile.mkdtemp(dir=self._folder))
            report(f"`termcoder code {term}`, no index and no compiled kernels", cost(finished), "10 s")

    def master(self) -> None:
        self._first_with("the 傷病名 master", "master", "--dict", "ja", "15 s")

    def model(self) -> None:
        lang = read_model(self._options.model).lang if self._options.model else "en"
        self._first_with("a trained model", "model", "--model", lang, "15 s")

    def manbyo(self) -> None:
        self._first_with("MANBYO", "manbyo", "--dict", "ja", "45 s")

    def large(self) -> None:
        count, table = self._scaled(400_000), self._folder / "large.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("term", "code"), *islice(self._new_terms(), count)])
        termcoder("dict", "import", "table", table, "--lang", "en", "-o", table.with_suffix(".yaml"))
        finished = self._first("en", "--dict", table.with_suffix(".yaml"))
        report(f"Loading and training {count:,} more terms", cost(finished), "300 s, 2,000 MB")

    def add_line(self) -> None:
        path, cache = self._folder / "own.yaml", {"TERMCODER_CACHE": self._folder / "add-line"}
        lines = [f"ward term {number}: J45.909\n" for number in range(100 + REPEATS)]
        command, seconds = ("code", "asthma", "--dict", path), []
        for count in range(100, len(lines) + 1):
            path.write_text("".join(lines[:count]), "utf-8")
            seconds.append(termcoder(*command, **cache).seconds)
        extra = statistics.median(seconds[1:]) - self._usual(*command, **cache).seconds
        report("The run after adding a line to a dictionary", f"{extra:.2f} s extra", "1 s")

    def csv(self) -> None:
        termcoder("code", self._hard_term)
        seconds = []
        for rows in map(self._scaled, (1_000_000, 10_000_000)):
            finished = self._code_file(self._write_rows(rows, NEW_TEXT_EVERY), jobs=1)
            seconds.append(finished.seconds)
            measured = f"{cost(finished)}, {rows / finished.seconds:,.0f} rows a second"
            report(f"A CSV of {rows:,} rows, 1 in {NEW_TEXT_EVERY} new", measured, "600 MB")
        report("Ten times the rows", f"{seconds[1] / seconds[0]:.1f} times as long", "11")

    def jobs(self) -> None:
        termcoder("code", self._hard_term)
        path = self._write_rows(rows := self._scaled(500_000), 1)
        one, two = (self._code_file(path, jobs) for jobs in (1, 2))
        same = filecmp.cmp(self._folder / "coded-1.csv", self._folder / "coded-2.csv", shallow=False)
        measured = (
            f"{one.seconds / two.seconds:.2f}x ({one.seconds:.1f} s, {two.seconds:.1f} s; {one.processor_seconds:.1f} "
            f"and {two.processor_seconds:.1f} s of processor time), {'the same' if same else 'DIFFERENT'} output"
        )
        report(f"`--jobs 2`, {rows:,} distinct rows", measured, "1.8x")

    def workbook(self) -> None:
        rows = self._scaled(50_000)
        self._in_page(f"{rows:,} rows, 1 in {NEW_TEXT_EVERY} new", self._texts(rows, NEW_TEXT_EVERY), "en")
        if self._options.terms:
            texts = read_texts(self._options.terms)
            what = f"{rows:,} rows that repeat the {len(texts):,} terms"
            self._in_page(what, islice(cycle(texts), rows), Coder().language_of(texts))

    @cached_property
    def _english(self) -> Coder:
        return Coder("en")

    @cached_property
    def _damaged(self) -> list[str]:
        return damaged_terms(self._english, "en")

    @cached_property
    def _hard_term(self) -> str:
        return next(text for text in self._damaged if len(text) < 30 and self._english.code(text).stage == "ensemble")

    def _coder_for(self, texts: list[str]) -> tuple[Coder, str]:
        lang = Coder().language_of(texts)
        return Coder(lang, [self._options.manbyo] if lang == "ja" and self._options.manbyo else []), lang

    def _in_page(self, what: str, texts: Iterator[str], lang: str) -> None:
        write_workbook(path := self._folder / "visits.xlsx", texts)
        with server(lang) as served:
            page = Page(served.port)
            download = partial(page.table, "download", format="xlsx")
            for step, work, target in (("open", partial(page.open, path), "3 s"), ("download", download, "5 s")):
                start, used = time.perf_counter(), served.processor_seconds()
                work()
                seconds, used = time.perf_counter() - start, served.processor_seconds() - used
                measured = f"{seconds:.2f} s ({used:.2f} s of processor time)"
                report(f"A workbook in the page, {what}: {step}", measured, target)

    def _scaled(self, count: int) -> int:
        return round(count * self._options.scale)

    def _usual(self, *arguments: object, **environment: object) -> Finished:
        """The median run, once the cache is filled."""
        termcoder(*arguments, **environment)
        return sorted(termcoder(*arguments, **environment) for _ in range(REPEATS))[REPEATS // 2]

    def _first_with(self, what: str, option: str, flag: str, lang: str, target: str) -> None:
        path = getattr(self._options, option)
        measured = cost(self._first(lang, flag, path)) if path else f"not measured: give --{option}"
        report(f"The first run with {what}", measured, target)

    def _first(self, lang: str, flag: str, path: Path) -> Finished:
        """From an empty cache, with a text that needs every stage."""
        cache = tempfile.mkdtemp(dir=self._folder)
        return termcoder("code", "x", "--lang", lang, flag, path, TERMCODER_CACHE=cache)

    def _new_terms(self) -> Iterator[tuple[str, str]]:
        chance, seen = random.Random(0), set()
        terms = sorted((term, code) for term, code, _ in self._english.index("en").terms() if len(term) < 50)
        while True:
            term, code = chance.choice(terms)
            if (text := f"{term} {chance.choice(chance.choice(terms)[0].split())}") not in seen:
                seen.add(text)
                yield text, code

    def _texts(self, rows: int, new_every: int) -> Iterator[str]:
        """Repeats follow Zipf's law, as diagnoses do."""
        chance, new, texts = random.Random(0), self._new_terms(), []
        for row in range(rows):
            if is_new := row % new_every == 0:
                texts.append(next(new)[0])
            yield texts[-1 if is_new else int(len(texts) ** chance.random()) - 1]

    def _write_rows(self, rows: int, new_every: int) -> Path:
        with (path := self._folder / "rows.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(chain([("id", "text")], enumerate(self._texts(rows, new_every))))
        return path

    def _code_file(self, path: Path, jobs: int) -> Finished:
        return termcoder("code", "-i", path, "-o", self._folder / f"coded-{jobs}.csv", "--jobs", jobs, **ONE_THREAD)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(Targets.NAMES)}")
    parser.add_argument("--terms", type=Path)
    parser.add_argument("--sentences", type=Path)
    parser.add_argument("--manbyo", type=Path, help="as `termcoder dict import manbyo` writes it")
    parser.add_argument("--master", type=Path, help="the 傷病名 master, as `termcoder dict import` writes it")
    parser.add_argument("--model", type=Path, help="as `termcoder train` writes it")
    parser.add_argument("--scale", type=float, default=1, help="of the misspelt terms, large dictionary and tables")
    options = parser.parse_args()
    if unknown := set(options.names) - set(Targets.NAMES):
        parser.error(f"no {unknown.pop()!r}; choose from {', '.join(Targets.NAMES)}")
    print(f"{machine()}\n\n| Work | Measured | Target |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        targets = Targets(options, Path(folder))
        for name in options.names or Targets.NAMES:
            getattr(targets, name.replace("-", "_"))()


if __name__ == "__main__":
    try:
        main()
    except TermcoderError as error:
        sys.exit(str(error))
