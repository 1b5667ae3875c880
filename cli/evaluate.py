"""`termcoder evaluate` and `termcoder train`, which read the same labelled files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from termcoder.base.errors import TermcoderError
from termcoder.cli import options

if TYPE_CHECKING:
    from termcoder.coder import Coder
    from termcoder.evaluation.examples import Example

_File = Annotated[
    Path, typer.Argument(metavar="FILE", help="A table of texts and their codes, or a MedNLP or MedTxt document.")
]
_Tag = Annotated[bool, typer.Option("--tag", help="The texts are sentences, not terms.")]
_Column = Annotated[str, typer.Option("--column", metavar="NAME", help="The column of texts.")]
_LabelColumn = Annotated[
    str, typer.Option("--label-column", metavar="NAME", help="The column of right codes: | for either, + for both.")
]


def evaluate(
    file: _File,
    tag: _Tag = False,
    column: _Column = "text",
    label_column: _LabelColumn = "codes",
    baselines: Annotated[bool, typer.Option("--baselines", help="Also score simple methods and the presets.")] = False,
    plots: Annotated[Path | None, typer.Option(metavar="DIR", help="Write reliability.png and coverage.png.")] = None,
    lang: options.Lang = None,
    dictionaries: options.Dictionaries = None,
    no_builtin: options.NoBuiltin = False,
    pipeline: options.Pipeline = "default",
    depth: options.Depth = None,
    model: options.Model = None,
    setting: options.Setting = "outpatient",
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_quotes: options.NoQuotes = False,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
) -> None:
    """Score the answers to a labelled file."""
    from termcoder.base.progress import announce
    from termcoder.cli.scores.medtxt import show_medtxt
    from termcoder.cli.scores.rows import Report
    from termcoder.tables.labelled import MEDNLP_DEPTH, is_xml, read_examples
    from termcoder.tables.mednlp.document import read_document
    from termcoder.tables.mednlp.markup import MEDTXT

    with announce(f"Reading {file}"):
        document = read_document(file, encoding) if is_xml(file, input_format) else None
    is_medtxt = document is not None and document.markup is MEDTXT
    depth = MEDNLP_DEPTH if document and depth is None else depth
    settings: dict[str, Any] = {"builtin": not no_builtin, "pipeline": pipeline, "depth": depth, "model": model}
    settings["dictionaries"] = dictionaries or ()
    if document and is_medtxt and not show_medtxt(document, lang, **settings):
        if plots or baselines:
            raise TermcoderError(f"{file}: --plots and --baselines need marks with an icd")
        return
    layout = {"delimiter": delimiter, "quotes": not no_quotes, "header_row": header_row, "sheet": sheet}
    examples = read_examples(file, tag, input_format, encoding, (column, label_column), **layout)
    report = Report(_coder_for(examples, lang, setting=setting, **settings), examples, tag)
    report.show(with_modality=document is not None and not tag and not is_medtxt)
    if plots:
        report.draw(plots)
    if baselines:
        report.show_baselines()


def train(
    file: _File,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="MODEL", help="Such as clinic.npz.")],
    tag: _Tag = False,
    column: _Column = "text",
    label_column: _LabelColumn = "codes",
    lang: options.Lang = None,
    dictionaries: options.Dictionaries = None,
    no_builtin: options.NoBuiltin = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    delimiter: options.Delimiter = None,
    no_quotes: options.NoQuotes = False,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
) -> None:
    """Learn from a labelled file, into a model for --model."""
    from termcoder.cli.scores.rows import show_training
    from termcoder.learning.train import learn
    from termcoder.tables.labelled import MEDNLP_DEPTH, is_xml, read_examples
    from termcoder.tables.write.output import refuse_to_overwrite

    refuse_to_overwrite(output, [file, *(dictionaries or ())])
    layout = {"delimiter": delimiter, "quotes": not no_quotes, "header_row": header_row, "sheet": sheet}
    examples = read_examples(file, tag, input_format, encoding, (column, label_column), **layout)
    coder = _coder_for(examples, lang, dictionaries=dictionaries or (), builtin=not no_builtin)
    show_training(learn(coder, examples, output, tag, MEDNLP_DEPTH if is_xml(file, input_format) else None), output)


def _coder_for(examples: "list[Example]", lang: str | None, **settings: Any) -> "Coder":
    from termcoder.cli.saying import tell
    from termcoder.dicts.unused import unused_notes
    from termcoder.tables.labelled import coder_for

    coder = coder_for(examples, lang, **settings)
    tell(unused_notes(coder.dictionaries, coder.languages, coder.builtin))
    return coder
