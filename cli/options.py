"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer


def _depth(typed: str) -> int | str:
    if typed.isdecimal():
        return int(typed)
    if typed.lower() not in ("chapter", "block", "category"):
        raise typer.BadParameter("give chapter, block, category or a number of characters")
    return typed.lower()


# The settings of a Coder.
Lang = Annotated[str | None, typer.Option("--lang", metavar="L", help="en, ja or another language. Default: detected.")]
OnlyLang = Annotated[str | None, typer.Option("--lang", metavar="L", help="Only this language. Default: all.")]
Dictionaries = Annotated[
    list[Path] | None, typer.Option("--dict", metavar="PATH", help="Also use this dictionary. May be repeated.")
]
NoBuiltin = Annotated[bool, typer.Option("--no-builtin", help="Leave out the built-in and default dictionaries.")]
Pipeline = Annotated[
    str, typer.Option("--pipeline", metavar="PRESET|FILE", help="default, okpu-1, okpu-2, fan, or a YAML file.")
]
Top = Annotated[int, typer.Option("--top", metavar="N", help="How many runners-up to list.")]
Depth = Annotated[
    Any,  # typer takes no union
    typer.Option("--depth", metavar="D", parser=_depth, help="chapter, block, category, or characters: 3 gives J45."),
]
Setting = Annotated[
    Literal["outpatient", "inpatient"],
    typer.Option("--setting", metavar="outpatient|inpatient", help="Whose coding rules to follow."),
]
AsOf = Annotated[
    str | None, typer.Option("--as-of", metavar="DATE", help="The records' date, such as 2026-09-30. Default: today.")
]
Model = Annotated[Path | None, typer.Option("--model", metavar="FILE", help="A file made by `termcoder train`.")]

# What settles an ambiguous file: the arguments of `read_table`.
InputFormat = Annotated[
    Literal["text", "csv", "tsv", "jsonl", "xlsx", "xml", "anki"] | None,
    typer.Option("--input-format", metavar="F", help="text, csv, tsv, jsonl, xlsx, xml or anki. Default: detected."),
]
Encoding = Annotated[str | None, typer.Option("--encoding", metavar="NAME", help="Such as cp932. Default: detected.")]
Delimiter = Annotated[
    str | None, typer.Option("--delimiter", metavar="C", help="A character, or tab. Default: detected.")
]
NoQuotes = Annotated[bool, typer.Option("--no-quotes", help='In CSV and TSV input, " is an ordinary character.')]
HeaderRow = Annotated[
    int | None,
    typer.Option("--header-row", metavar="N", min=0, max=10_000, help="Counted from 1; 0 for none. Default: detected."),
]
Sheet = Annotated[str | None, typer.Option("--sheet", metavar="NAME", help="The sheet to read in a workbook.")]
