"""Fetch an official source from its publisher. Only `termcoder dict get` comes here."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from termcoder.base.errors import TermcoderError
from termcoder.base.progress import announce

MAX_DOWNLOAD_BYTES = 500 * 2**20

_TIMEOUT_SECONDS = 60


class Download(NamedTuple):
    importer: str
    url: str
    terms_of_use: str
    sha256: str | None = None
    companions: Mapping[str, str] = {}  # the last part of an address, and that of a file that belongs with it


DOWNLOADS = {
    "manbyo": Download(
        "manbyo",
        "https://sociocom.naist.jp/download/manbyo_202106/",
        "MANBYO (万病辞書) is by the Social Computing Laboratory of NAIST, which offers it as free to use; others give "
        "its licence as CC BY 4.0. Credit it, and read the terms at sociocom.naist.jp before passing it on.",
        "60daa90df38726d68a68bcdf4112a7a4daaab624e3587993ccffddc3d70b1140",
    ),
    "ssk": Download(
        "ssk",
        "https://shinryohoshu.mhlw.go.jp/shinryohoshu/downloadMenu/bFile",
        "The 傷病名 and 修飾語 masters are published for claims by the Ministry of Health, Labour and Welfare's "
        "診療報酬情報提供サービス. Read the terms at shinryohoshu.mhlw.go.jp before passing them on.",
        companions={"bFile": "zFile"},
    ),
    "icd10cm": Download(
        "cdc",
        "https://ftp.cdc.gov/pub/Health_Statistics/NCHS/Publications/ICD10CM/2027/icd10cm-table-and-index-2027.zip",
        "ICD-10-CM is published by the CDC's National Center for Health Statistics, and is in the public domain.",
    ),
}


@contextmanager
def fetched(download: Download) -> Iterator[Path]:
    """The publisher's zip, checked, in a temporary folder; or that folder, for a source that comes as two zips."""
    name = download.url.rpartition("/")[2]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if companion := download.companions.get(name):
            for part in (name, companion):
                (folder / f"{part}.zip").write_bytes(_read(download._replace(url=urljoin(download.url, part))))
            yield folder
        else:
            (path := folder / "download.zip").write_bytes(_read(download))
            yield path


def _read(download: Download) -> bytes:
    if not download.url.startswith(("https://", "http://")):
        raise TermcoderError(f"{download.url} is not a web address; for a file, use `termcoder dict import`")
    by_hand = f"download it in a browser, then run `termcoder dict import {download.importer} FILE --default`"
    try:
        request = Request(download.url, headers={"User-Agent": "termcoder"})
        with announce("Downloading"), urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            data: bytes = response.read(MAX_DOWNLOAD_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        raise TermcoderError(f"cannot download {download.url}: {error}; {by_hand}") from None
    if len(data) > MAX_DOWNLOAD_BYTES:
        raise TermcoderError(f"{download.url} is larger than {MAX_DOWNLOAD_BYTES >> 20} MB")
    if download.sha256 and hashlib.sha256(data).hexdigest() != download.sha256:
        raise TermcoderError(
            f"{download.url} is not the expected file (its SHA-256 differs); if it is newer, {by_hand}"
        )
    return data
