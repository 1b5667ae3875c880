"""Import a release of ICD-10-CM as the CDC publishes it: the zip, a folder of its XML files, or one of them."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from termcoder.dicts.files import file_errors
from termcoder.dicts.importers import Imported, ImportOptions
from termcoder.dicts.importers.cdc_claims import Claim, settle
from termcoder.dicts.importers.cdc_index import index_claims
from termcoder.dicts.importers.cdc_tabular import listed_codes, tabular_claims, text_of
from termcoder.dicts.model import CodeInfo, Dictionary
from termcoder.dicts.systems import load_system
from termcoder.dicts.systems.code_list import expand
from termcoder.lang.errors import TermcoderError

MAX_BYTES = 100 * 2**20  # of XML, unpacked, in all
_DEEPEST = 30  # levels of XML


def import_cdc(path: Path, options: ImportOptions) -> Imported:
    """With the tabular list the result is complete, and its codes replace the built-in ones."""
    roots = list(_documents(path))
    tabulars = [root for root in roots if root.tag == "ICD10CM.tabular"]
    indexes = [root for root in roots if root.tag == "ICD10CM.index"]
    if not tabulars and not indexes:
        raise TermcoderError(f"{path}: no ICD-10-CM tabular list or index here; use the CDC's XML release")
    if len(tabulars) > 1:
        raise TermcoderError(f"{path}: holds {len(tabulars)} tabular lists; import one release at a time")

    codes = {code: CodeInfo(title) for root in tabulars for code, title in expand(listed_codes(root)).items()}
    source = f"ICD-10-CM {text_of([*tabulars, *indexes][0].find('version'))} (CDC)"
    imported = Imported(Dictionary(source, "en", "icd10cm", codes=codes, complete=bool(codes)))
    system = load_system("icd10cm", codes)

    def is_real(claim: Claim) -> bool:
        if not (real := system.title(claim.code) is not None):
            imported.skip("its code is not in the tabular list", f"{claim.term} ({claim.code})")
        return real and bool(claim.term)

    claims = [*(claim for root in tabulars for claim in tabular_claims(root)), *index_claims(indexes, imported.skip)]
    imported.dictionary.entries = settle(filter(is_real, claims), system)
    return imported


def _documents(path: Path) -> Iterator[Element]:
    room = MAX_BYTES
    try:
        with file_errors("read", path):
            for name, file in _xml_files(path):
                with file:
                    data = file.read(room + 1)
                if (room := room - len(data)) < 0:
                    raise TermcoderError(f"{path}: more than {MAX_BYTES >> 20} MB of XML, which no release has")
                yield _parse(data, name)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:  # RuntimeError: it needs a password
        raise TermcoderError(f"{path}: cannot unpack the zip: {error}") from None


def _xml_files(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if path.is_dir():
        yield from ((str(file), file.open("rb")) for file in sorted(path.rglob("*")) if _is_xml(file.name))
    elif path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = (name for name in sorted(archive.namelist()) if _is_xml(name.rpartition("/")[2]))
            yield from ((f"{path}: {name}", archive.open(name)) for name in names)
    else:
        yield str(path), path.open("rb")


def _is_xml(name: str) -> bool:
    return name.lower().endswith(".xml") and not name.startswith("._")  # macOS adds a "._" twin when it zips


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
