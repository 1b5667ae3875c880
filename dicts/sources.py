"""Which dictionaries are active for a language, and how they are grouped into layers."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from termcoder.base.errors import TermcoderError
from termcoder.dicts.arrays import Origin
from termcoder.dicts.model import Dictionary
from termcoder.dicts.systems.icd10cm.releases import BUILT_IN, period_of
from termcoder.dicts.yaml.format import read_header
from termcoder.lang import Pack

BUILTIN = Path(__file__).with_name("builtin")
OPTIONAL_BUILTINS = {"icd10pcs": BUILTIN / "icd10pcs.yaml.gz"}
_WITH_COMPANIONS = {OPTIONAL_BUILTINS["icd10pcs"]: [OPTIONAL_BUILTINS["icd10pcs"], BUILTIN / "procedures.yaml"]}

# A dictionary of this size joins the base layer and helps to train the embedding. A smaller one is a layer of its
# own, which compiles in a moment when a line is added.
LARGE_BYTES = 500_000
_GZIP_RATIO = 6
_PACK_FILES = (".py", ".tsv", "features.yaml")


class Source(NamedTuple):
    name: str
    paths: tuple[Path, ...]
    origin: Origin
    lang: str | None
    system: str
    complete: bool = False
    role: str | None = None
    release: str | None = None

    @property
    def size(self) -> int:
        return sum(map(unpacked_size, self.paths))


def unpacked_size(path: Path) -> int:
    """Roughly."""
    return path.stat().st_size * (_GZIP_RATIO if path.suffix == ".gz" else 1)


def locate(dictionary: str | Path) -> Path:
    return OPTIONAL_BUILTINS.get(str(dictionary)) or Path(dictionary).expanduser().absolute()


@cache
def system_for(lang: str) -> str:
    """The system that a language is coded in when no dictionary names one: its built-in dictionary's, or WHO's."""
    built_in = min((BUILTIN / lang).glob("*.yaml"), default=None)
    return (built_in and read_header(built_in).system) or "icd10"


def builtin_sources(lang: str) -> list[Source]:
    """The least trusted first, so that the others override it."""
    folder = BUILTIN / lang
    files = {origin: sorted(folder.glob(f"published/{origin.name.lower()}.yaml.gz")) for origin in Origin}
    files[Origin.LEXICON] = sorted(folder.glob("*.yaml"))
    return [
        Source(read_header(paths[0]).source, tuple(paths), origin, lang, system_for(lang))
        for origin, paths in files.items()
        if paths
    ]


def active_sources(
    lang: str, paths: Sequence[Path], builtin: bool, defaults: Sequence[Path] = (), as_of: date | None = None
) -> list[Source]:
    """In order: later ones override earlier ones."""
    sources = builtin_sources(lang) if builtin else []
    defaults = [path for path in defaults if path.absolute() not in paths]
    listed = [each for path in (*defaults, *paths) for each in _WITH_COMPANIONS.get(path, [path])]
    headers = [(path, read_header(path)) for path in listed]
    headers = [(path, header) for path, header in headers if header.lang in (None, lang)]
    if sources and as_of:
        headers = [(path, header) for path, header in headers if not _begins_after(header, as_of)]
    named = [source.system for source in sources] + [header.system for _, header in headers if header.system]
    system = named[0] if named else system_for(lang)
    for path, header in headers:
        # A release's names are mostly put together from index headings, so they are trusted least, and not as a user's.
        origin = Origin.ONTOLOGIES if header.release and shipped_embedding(lang).exists() else Origin.USER
        settings = header.lang, header.system or system, header.complete, header.role, header.release
        sources.append(Source(header.source, (path,), origin, *settings))
    sources.sort(key=lambda source: source.origin == Origin.USER)
    if not sources:
        built_in = "built-in ones exist for en and ja only" if builtin else "the built-in ones are switched off"
        raise TermcoderError(f"no dictionary for the language {lang!r}: {built_in}; give one with --dict")
    return sources


def _begins_after(header: Dictionary, day: date) -> bool:
    """Whether it is a release that is later than both the day and the built-in one, which then serves better."""
    period, built_in = period_of(header.release), period_of(BUILT_IN)
    return bool(period and built_in and period.start > max(day, built_in.start))


def group_into_layers(sources: Sequence[Source]) -> list[list[int]]:
    """Positions in `sources`. The first group is the base layer."""
    base = [
        rank
        for rank, source in enumerate(sources)
        if source.origin != Origin.USER
        or source.role
        or (source.paths[0] not in OPTIONAL_BUILTINS.values() and (source.complete or source.size >= LARGE_BYTES))
    ]
    base = base or [max(range(len(sources)), key=lambda rank: sources[rank].size)]
    return [base, *([rank] for rank in range(len(sources)) if rank not in base)]


def shipped_embedding(lang: str) -> Path:
    return BUILTIN / lang / "embedding.npz"


def pack_files(pack: Pack, endings: tuple[str, ...] = _PACK_FILES) -> list[Path]:
    """Those that decide how a term becomes words."""
    return sorted(path for path in pack.folder.iterdir() if path.name.endswith(endings))
