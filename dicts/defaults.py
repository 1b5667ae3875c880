"""The dictionaries that a user has made defaults: the files in one folder, active in every run."""

import os
from pathlib import Path

import platformdirs


def defaults_folder() -> Path:
    config = os.environ.get("TERMCODER_CONFIG") or platformdirs.user_config_dir("termcoder", appauthor=False)
    return Path(config) / "dictionaries"


def default_dictionaries() -> list[Path]:
    """In order of name; later ones override earlier ones."""
    return sorted(path for path in defaults_folder().glob("[!.]*") if path.name.endswith((".yaml", ".yaml.gz")))
