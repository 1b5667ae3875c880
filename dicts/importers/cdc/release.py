"""Import a release of ICD-10-CM as the CDC publishes it: either zip, a folder of its files, or one of them."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from termcoder.base.collector import collector_paused
from termcoder.base.errors import TermcoderError, file_errors
from termcoder.base.progress import track
from termcoder.dicts.files import decode
from termcoder.dicts.importers import Imported, ImportOptions
from termcoder.dicts.importers.archive import release_files
from termcoder.dicts.importers.cdc.claims import Claim, settle
from termcoder.dicts.importers.cdc.index import index_claims
from termcoder.dicts.importers.cdc.order import is_order_file, order_claims, order_titles
from termcoder.dicts.importers.cdc.tabular import listed_codes, listed_notes, tabular_claims, text_of
from termcoder.dicts.model import CodeInfo, Dictionary
from termcoder.dicts.systems import load_system
from termcoder.dicts.systems.icd10cm.code_list import expand
from termcoder.dicts.systems.icd10cm.releases import UNDATED

MAX_BYTES = 100 * 2**20  # unpacked, in all
_DEEPEST = 30  # levels of XML
_FILES = r".*\.xml|(?!.*addend).*order.*\.txt"
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")


def import_cdc(path: Path, options: ImportOptions) -> Imported:
    """With the tabular list or the order file the result is complete, and its codes replace the built-in ones."""
    with collector_paused():
        return _imported(path, *_documents(path))


def _imported(path: Path, roots: dict[str, Element], orders: dict[str, str]) -> Imported:
    tabulars = {name: root for name, root in roots.items() if root.tag == "ICD10CM.tabular"}
    indexes = {name: root for name, root in roots.items() if root.tag == "ICD10CM.index"}
    if not (names := [*(tabulars or orders or indexes)]):
        raise TermcoderError(
            f"{path}: no ICD-10-CM tabular list or index here; use the CDC's XML release, or its order file"
        )
    if len(lists := tabulars or orders) > 1:
        raise TermcoderError(f"{path}: holds {len(lists)} lists of codes; import one release at a time")

    first = names[0]
    release = _release_named(text_of(roots[first].find("version")) if first in roots else "", first)
    if tabulars:
        titles = expand(listed_codes(roots[first]))
        codes = _with_notes(titles, listed_notes(roots[first]))
    else:
        titles = order_titles(orders[first], first) if orders else {}
        codes = _with_notes(titles, ())
    source = f"ICD-10-CM {release} (CDC)"
    imported = Imported(Dictionary(source, "en", "icd10cm", codes=codes, complete=bool(codes), release=release))
    if release == UNDATED:
        imported.notes.append("its year is unknown; keep the CDC's name for the file, such as icd10cm-order-2027.txt")
    system = load_system("icd10cm", codes)

    def is_real(claim: Claim) -> bool:
        if not (real := all(system.title(code) for code in (claim.code, *claim.additional))):
            imported.skip("its code is not in the tabular list", f"{claim.term} ({claim.code})")
        return real and bool(claim.term)

    listed = tabular_claims(roots[first]) if tabulars else order_claims(titles, system)
    claims = [*listed, *index_claims([*indexes.values()], imported.skip)]
    imported.dictionary.entries = settle(filter(is_real, claims), system)
    return imported


def _release_named(version: str, file_name: str) -> str:
    """Only a file's name tells an April update from its year's first release, and the order file has no date."""
    if not (year := _YEAR.search(version) or _YEAR.search(Path(file_name).name)):
        return UNDATED
    return f"April {year[0]}" if "april" in Path(file_name).name.lower() else f"FY{year[0]}"


def _with_notes(titles: dict[str, str], notes: Iterable[tuple[str, str, str]]) -> dict[str, CodeInfo]:
    """The notes of a block or a chapter are kept with its first code."""
    codes, ordered = {code: CodeInfo(title) for code, title in titles.items()}, sorted(titles)
    for note in notes if ordered else ():
        holder = note[0] if note[0] in codes else ordered[min(bisect_left(ordered, note[0][:3]), len(ordered) - 1)]
        codes[holder] = codes[holder]._replace(notes=(*codes[holder].notes, "\t".join(note)))
    return codes


def _documents(path: Path) -> tuple[dict[str, Element], dict[str, str]]:
    """The XML files and the order files, each by its name."""
    roots, orders = {}, {}
    with release_files(path, _FILES, MAX_BYTES) as files, file_errors("read", path):
        if sum(file.stat().st_size for file in files) > MAX_BYTES:
            raise TermcoderError(f"{path}: more than {MAX_BYTES >> 20} MB, which no release has")
        for file in track(files, "Reading its files"):
            name = str(path) if file == path else f"{path}: {file.name}"
            if name in roots or name in orders:
                raise TermcoderError(f"{path}: holds two files called {file.name}; import one release at a time")
            if file.suffix.lower() != ".txt":
                roots[name] = _parse(file.read_bytes(), name)
            elif is_order_file(text := decode(file.read_bytes(), file)):
                orders[name] = text
    return roots, orders


def _parse(data: bytes, name: str) -> Element:
    try:
        root = fromstring(data)
    except DefusedXmlException:
        raise TermcoderError(f"{name}: declares XML entities, which a CDC release never does") from None
    except (ParseError, LookupError, ValueError) as error:  # the last two: an encoding that expat lacks
        raise TermcoderError(f"{name}: not well-formed XML: {error}") from None
    if root.find("/".join("*" * _DEEPEST)) is not None:
        raise TermcoderError(f"{name}: nested more than {_DEEPEST} levels deep, which no release is")
    return root
