"""Read a pack's data files. Every file is optional."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml


class Abbreviation(NamedTuple):
    senses: list[str]  # commonest first
    is_word: bool  # an ordinary word in lower case, so its case must match
    ambiguous: bool


def read_rows(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def read_variants(path: Path) -> dict[str, str]:
    """Variant to standard form, from `standard<TAB>variant|variant` lines."""
    return {variant: standard for standard, variants in read_rows(path) for variant in variants.split("|")}


def read_abbreviations(path: Path) -> dict[str, Abbreviation]:
    return {
        short: Abbreviation(senses.split("|"), "word" in "".join(flags), "ambiguous" in "".join(flags))
        for short, senses, *flags in read_rows(path)
    }


def read_yaml(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader) if path.exists() else {}
