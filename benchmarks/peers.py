"""termcoder beside its peers, on the same dictionary and the same distinct inputs, from raw text to codes.

    pip install -e ".[benchmark]"
    python benchmarks/peers.py LABELLED.tsv [--dict manbyo.yaml] [--only termcoder bm25s] [--runs 5] [--plot PNG]

The file has the columns text and codes. Each system gets a process of its own and one thread. It is warmed on other
texts, which share no word with the inputs, and then codes the inputs once. Peak memory includes building a peer's
index; termcoder maps its own from the cache. "termcoder" is all of `code_many`, and "cascade" stops before `codes`.
"""

import argparse
import json
import random
import sys
import tempfile
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import peer_systems
from measuring import ONE_THREAD, machine, run
from peer_systems import SYSTEMS, Job
from serving import damaged_terms

from termcoder import Coder, TermcoderError
from termcoder.evaluation.examples import Example, Judge
from termcoder.tables.labelled import read_examples

WARM_UP = 1000
RANK_BM25_SAMPLE = 200


class Figures(NamedTuple):
    name: str
    inputs: int
    rate: float
    processor_rate: float  # for each second of processor time, which other work on the machine disturbs less
    exact: float
    category: float
    megabytes: float


def other_texts(coder: Coder, lang: str, texts: list[str]) -> list[str]:
    norms = coder.index(lang).pack.norms
    used = {norm for text in texts for norm in norms(text)}
    return list(islice((text for text in damaged_terms(coder, lang) if used.isdisjoint(norms(text))), WARM_UP))


def measure(name: str, job: Job, examples: list[Example], judges: list[Judge], folder: Path) -> Figures:
    if name == "rank-bm25":
        examples = random.Random(0).sample(examples, min(RANK_BM25_SAMPLE, len(examples)))
        job = job._replace(warm_up=job.warm_up[:3], texts=[example.text for example in examples])
    (folder / "job.json").write_text(json.dumps(job), "utf-8")
    homes = {"PYSTOW_HOME": folder, "ADEFT_HOME": folder}  # gilda makes folders as it is imported
    finished = run(sys.executable, peer_systems.__file__, name, folder / "job.json", **ONE_THREAD, **homes)
    seconds, processor_seconds, codes = json.loads(finished.output)
    count = len(examples)
    exact, category = (
        100 * sum(judge.is_right(example, [code]) for example, code in zip(examples, codes, strict=True)) / count
        for judge in judges
    )
    return Figures(name, count, count / seconds, count / processor_seconds, exact, category, finished.megabytes)


def print_table(rows: list[Figures]) -> None:
    bm25s = next((row for row in rows if row.name == "bm25s"), None)
    print("| System | Inputs | Terms/s | x bm25s | Terms/CPU s | x bm25s | Exact % | Category % | Peak MB |")
    print("| --- |" + " ---: |" * 8)
    for row in rows:
        ratio = f"{row.rate / bm25s.rate:.3g}" if bm25s else ""
        processor_ratio = f"{row.processor_rate / bm25s.processor_rate:.3g}" if bm25s else ""
        print(
            f"| {row.name:9} | {row.inputs:6,} | {row.rate:7,.0f} | {ratio:>7} | {row.processor_rate:7,.0f} "
            f"| {processor_ratio:>7} | {row.exact:5.1f} | {row.category:5.1f} | {row.megabytes:5,.0f} |"
        )


def draw(rows: list[Figures], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for row in rows:
        axes.scatter(row.rate, row.exact, s=70, color="tab:blue" if row.name == "termcoder" else "tab:gray", zorder=2)
        label = row.name if row.inputs == max(each.inputs for each in rows) else f"{row.name}\n({row.inputs} inputs)"
        axes.annotate(label, (row.rate, row.exact), xytext=(0, 8), textcoords="offset points", ha="center")
    axes.set(xscale="log", xlabel="Terms a second, one core", ylabel="Exact code right (%)", title=title)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.margins(0.15)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=150)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--dict", action="append", default=[], dest="dictionaries", metavar="PATH")
    parser.add_argument("--lang", help="default: detected")
    parser.add_argument("--only", nargs="+", choices=SYSTEMS)
    parser.add_argument("--runs", type=int, default=1, help="report each system's median of so many, taken in turns")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="draw accuracy against speed")
    options = parser.parse_args()

    examples = list({example.text: example for example in read_examples(options.file)}.values())
    texts = [example.text for example in examples]
    coder = Coder(options.lang, options.dictionaries)
    lang = coder.language_of(texts)
    index, warm_up = coder.index(lang), other_texts(coder, lang, texts)
    coder.code_many(warm_up)  # compiles the kernels here, or that would count as termcoder's memory
    terms = [(term, code) for term, code, _ in index.terms()]
    judges = [Judge(index.system), Judge(index.system, by_category=True)]
    names = options.only or [name for name in SYSTEMS if name != "gilda" or lang == "en"]
    title = f"{len(texts):,} inputs ({lang}), {len(terms):,} dictionary terms"
    print(f"{title}; warmed on {len(warm_up):,} others; {machine()}\n", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        terms_file = Path(folder, "terms.json")
        terms_file.write_text(json.dumps(terms), "utf-8")
        settings = {"lang": lang, "dictionaries": options.dictionaries}
        job = Job(settings, index.pack.spaced, str(terms_file), warm_up, texts)
        rounds = [[measure(name, job, examples, judges, Path(folder)) for name in names] for _ in range(options.runs)]
    rows = [sorted(runs, key=lambda run: run.rate)[options.runs // 2] for runs in zip(*rounds, strict=True)]
    print_table(rows)
    if options.plot:
        draw(rows, title, options.plot)


if __name__ == "__main__":
    try:
        main()
    except TermcoderError as error:
        sys.exit(str(error))
