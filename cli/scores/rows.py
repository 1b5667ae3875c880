"""The scores of labelled rows, and of a model trained on them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from termcoder.base.errors import file_errors
from termcoder.base.progress import announce, track
from termcoder.coder import Coder
from termcoder.dicts.files import atomic_write
from termcoder.evaluation.examples import Example, Judge, answer, is_code
from termcoder.evaluation.scores import (
    NO_RESULT,
    baseline_results,
    by_stage,
    calibration_error,
    outcomes,
    score,
    score_sets,
)
from termcoder.pipeline import read_pipeline
from termcoder.tables.batches import results_of
from termcoder.tables.mednlp.document import modality_of

if TYPE_CHECKING:
    from termcoder.learning.train import Summary

_MEASURES = ("Top-1", "Top-5", "Precision", "Recall", "F1")


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def show_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Names on the left, then figures."""
    first, *widths = (max(map(len, column)) for column in zip(header, *rows, strict=True))
    typer.echo()
    for name, *cells in (header, *rows):
        typer.echo("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip())


def show_training(summary: "Summary", path: Path) -> None:
    if summary.skipped:
        typer.echo(f"termcoder: rows with an unusable text or no valid code, left out: {summary.skipped:,}", err=True)
    typer.echo(f"Learnt from {summary.rows:,} rows, and wrote {path}")
    if not summary.trials:
        typer.echo("They are too few to hold any out, so the model only chooses among a term's several codes.")
        return
    show_table(
        [f"On {summary.held_out:,} held-out rows", "Top-1, %", "Kept"],
        [[name, percent(share), "yes" if name == summary.kept else ""] for name, share in summary.trials.items()],
    )
    if summary.gained or summary.lost:
        typer.echo(f"\nOf those rows, the model puts {summary.gained:,} right and {summary.lost:,} wrong.")
    else:
        typer.echo("\nThe model puts none of those rows right or wrong. It only adjusts the confidences.")
    if not summary.tried_embedding:
        typer.echo("Too few rows were wrong to teach it new wording. Add such terms to a dictionary instead.")


class Report:
    def __init__(self, coder: Coder, examples: list[Example], tagged: bool) -> None:
        self._coder, self._examples, self._tagged = coder, examples, tagged
        self._texts = [example.text for example in examples]
        self._index = coder.index(coder.language_of(self._texts))
        system = self._index.system
        self._judges = {"exact": Judge(system, coder.depth), "category": Judge(system, coder.depth, by_category=True)}
        with announce("Scoring"):
            found = results_of(self._texts, partial(answer, coder, tagged=tagged))
            steps = track(self._texts, "Tagging" if tagged else "Coding")
            results = self._results = [result for _, result in zip(steps, found, strict=True)]
            judges = self._judges.items()
            self._scores = {name: score(judge, examples, results, tagged) for name, judge in judges}
            self._outcomes = {name: outcomes(judge, examples, results) for name, judge in judges}

    def show(self, with_modality: bool) -> None:
        depth = self._coder.depth
        cut = f", by {depth}" if isinstance(depth, str) else f", cut to {depth} characters" if depth else ""
        typer.echo(f"{len(self._examples):,} rows ({self._index.lang}), {self._index.system.label}{cut}")
        show_table(
            ["%", *_MEASURES, "Accepted", "Right if accepted"],
            [[name, *map(percent, scores)] for name, scores in self._scores.items()],
        )
        self._show_sets()
        self._show_stages()
        error = calibration_error(self._outcomes["exact"])
        typer.echo(f"\nExpected calibration error: {'-' if error is None else f'{error:.3f}'}")
        if with_modality:
            pairs = zip(self._examples, self._results, strict=True)
            right = sum(example.modality == modality_of(result) for example, result in pairs)
            typer.echo(f"Modality right: {percent(right / len(self._examples))}%")
        self._warn()

    def show_baselines(self) -> None:
        compared = [("termcoder", self._results)]
        compared += baseline_results(self._coder, self._index.lang, self._texts, self._tagged)
        for way, judge in self._judges.items():
            rows = [
                [name, *map(percent, score(judge, self._examples, results, self._tagged)[: len(_MEASURES)])]
                for name, results in compared
            ]
            show_table([f"{way.capitalize()}, %", *_MEASURES], rows)

    @announce("Drawing the plots")
    def draw(self, folder: Path) -> None:
        from termcoder.evaluation.plots import coverage_plot, reliability_plot

        with file_errors("make the folder", folder):
            folder.mkdir(parents=True, exist_ok=True)
        measures = {name: (self._outcomes[name], self._scores[name]) for name in self._judges}
        for name, figure in (
            ("reliability.png", reliability_plot(self._outcomes["exact"])),
            ("coverage.png", coverage_plot(measures, len(self._examples))),
        ):
            with atomic_write(folder / name) as file:
                figure.savefig(file, format="png")

    def _show_sets(self) -> None:
        """Only if a label joins codes: otherwise a row's labels may be all that it names, and not what to report."""
        if any(example.needed[1:] for example in self._examples):
            show_table(
                ["Codes, %", "Precision", "Recall", "F1", "Whole set", "First-listed", "Accepted", "Right if accepted"],
                [
                    [name, *map(percent, score_sets(judge, self._examples, self._results))]
                    for name, judge in self._judges.items()
                ],
            )

    def _show_stages(self) -> None:
        counts = by_stage(self._judges["exact"], self._examples, self._results)
        listed = [stage.name for stage in read_pipeline(self._coder.pipeline)]
        stages = dict.fromkeys([*listed, *sorted(counts.keys() - {NO_RESULT}), NO_RESULT], (0, 0)) | counts
        stages["total"] = sum(right for right, _ in counts.values()), sum(wrong for _, wrong in counts.values())
        show_table(
            ["Stage", "Right", "Wrong", "Total", "% right"],
            [
                [stage, f"{right:,}", f"{wrong:,}", f"{total:,}", percent(right / total if total else None)]
                for stage, (right, wrong) in stages.items()
                for total in [right + wrong]
            ],
        )

    def _warn(self) -> None:
        if errors := [result.error for result in self._results if result.error]:
            typer.echo(f"termcoder: rows that could not be coded: {len(errors):,}; the first: {errors[0]}", err=True)
        system = self._index.system
        labels = {system.normalise(code) for example in self._examples for code in example.codes}
        if unknown := sorted(code for code in labels if not is_code(system, code)):
            typer.echo(
                f"termcoder: labels that are not codes of {system.label}: {len(unknown):,}, such as {unknown[0]!r}",
                err=True,
            )
