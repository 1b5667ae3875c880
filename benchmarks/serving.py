"""How fast `termcoder serve` answers over loopback: single terms, and batches beside the library.

    python benchmarks/serving.py [--lang ja] [--terms FILE] [--seconds 5]

No text is sent twice. Without --terms, the texts are dictionary terms with a letter or a word lost, so that most of
them need the later stages. A request is timed until its last byte has arrived, and the answer is then checked.
"""

import argparse
import gc
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date, timedelta
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import openpyxl
import orjson
import psutil
from measuring import TERMCODER

from termcoder import Coder
from termcoder.server.workspace import Workspace

BATCH = 1000
CONNECTIONS = 4
WARM_UP = 500


class Connection:
    """A minimal HTTP client. A full one would take more processor time than the server that it measures."""

    def __init__(self, port: int, lang: str) -> None:
        self._socket, self._lang = socket.create_connection(("127.0.0.1", port)), lang
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = self._socket.makefile("rb")

    def code(self, texts: list[str]) -> bytes:
        body = orjson.dumps({"texts": texts, "lang": self._lang})
        head = b"POST /code HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
        self._socket.sendall(head % len(body) + body)
        if b" 200 " not in (status := self._reader.readline()):
            sys.exit(f"the server answered {status!r}")
        headers = dict(line.lower().split(b":", 1) for line in iter(self._reader.readline, b"\r\n"))
        return self._reader.read(int(headers[b"content-length"]))


class Page:
    """The review page's requests, without a browser."""

    def __init__(self, port: int) -> None:
        self._port, self._table = port, ""

    def open(self, path: Path) -> None:
        """As far as its first list."""
        opened = orjson.loads(self._send(f"/review/table?name={path.name}", path.read_bytes()))
        self._table = opened["id"]
        self.table("view", by="terms")

    def table(self, action: str, **body: object) -> bytes:
        return self.post(f"/review/table/{self._table}/{action}", **body)

    def post(self, path: str, /, **body: object) -> bytes:
        return self._send(path, orjson.dumps(body))

    def _send(self, path: str, body: bytes) -> bytes:
        with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request("POST", path, body, {"Content-Type": "application/json"})
            data = (answer := connection.getresponse()).read()
        return data if answer.status == HTTPStatus.OK else sys.exit(f"{path} answered {data!r}")


class Served(NamedTuple):
    port: int
    process: psutil.Process

    def processor_seconds(self) -> float:
        used = self.process.cpu_times()
        return used.user + used.system


@contextmanager
def server(lang: str) -> Iterator[Served]:
    """With a folder of its own for decisions."""
    command = [*TERMCODER, "serve", "--port=0", "--lang", lang]
    with TemporaryDirectory() as folder:
        variables = os.environ | {"TERMCODER_CONFIG": folder, "TERMCODER_TOKEN": ""}
        with psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=variables) as process:
            try:
                addresses = filter(None, (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout))
                yield Served(int((next(addresses, None) or sys.exit("the server did not start"))[1]), process)
            finally:
                process.terminate()


def write_workbook(path: Path, texts: Iterable[str]) -> None:
    """A clinic's export, with five more columns."""
    chance, book = random.Random(0), openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(["chart", "visit", "age", "sex", "ward", "diagnosis"])
    for number, text in enumerate(texts):
        day, ward = date(2025, 1, 1) + timedelta(chance.randrange(365)), f"Ward {chance.randrange(20)}"
        sheet.append([f"P{number:07}", day, chance.randrange(100), chance.choice("FM"), ward, text])
    book.save(path)


def damaged_terms(coder: Coder, lang: str) -> list[str]:
    chance = random.Random(0)
    terms = sorted({term for term, _, _ in coder.index(lang).terms() if len(term) > 3})
    texts = set()
    for term in chance.choices(terms, k=300_000):
        words = term.split()
        parts, joint = (words, " ") if len(words) > 2 and chance.random() < 0.5 else (list(term), "")
        del parts[chance.randrange(len(parts))]
        texts.add(joint.join(parts))
    return chance.sample(sorted(texts), len(texts))


def single_terms(served: Served, lang: str, texts: Iterator[str], seconds: float, connections: int) -> None:
    def work(_: int) -> list[tuple[float, str, bytes]]:
        connection, answers = Connection(served.port, lang), []
        while (sent := time.perf_counter()) < start + seconds and (text := next(texts, None)) is not None:
            answer = connection.code([text])
            answers.append((time.perf_counter() - sent, text, answer))
        return answers

    start, used = time.perf_counter(), served.processor_seconds()
    with ThreadPoolExecutor(connections) as pool:
        answers = [answer for some in pool.map(work, range(connections)) for answer in some]
    rate = len(answers) / (time.perf_counter() - start)
    busy_rate = len(answers) / (served.processor_seconds() - used)
    if any(orjson.loads(answer)[0]["text"] != text for _, text, answer in answers):
        sys.exit("an answer was for another text")
    centiles = statistics.quantiles([1000 * taken for taken, _, _ in answers], n=100)
    print(
        f"single terms, {connections} at a time: {rate:,.0f} requests/s "
        f"({busy_rate:,.0f} by the server's processor time); "
        f"median {centiles[49]:.2f} ms, 99th percentile {centiles[98]:.2f} ms"
    )


def batches(connection: Connection, coder: Coder, texts: Iterator[str], seconds: float) -> None:
    """The two take turns on the same batches, so that a busy machine slows both."""
    count, library, served = 0, 0.0, 0.0
    while library + served < seconds and (batch := list(islice(texts, BATCH))):
        start = time.perf_counter()
        results = coder.code_many(batch)
        middle = time.perf_counter()
        answer = connection.code(batch)
        library, served, count = library + middle - start, served + time.perf_counter() - middle, count + len(batch)
        if [each["code"] for each in orjson.loads(answer)] != [result.code for result in results]:
            sys.exit("the server and the library disagree")
    print(
        f"batches of {BATCH:,}: {count / served:,.0f} terms/s served, {count / library:,.0f} in the library: "
        f"{library / served:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--terms", type=Path, help="UTF-8 text, one term a line, several thousand or more")
    parser.add_argument("--seconds", type=float, default=5, help="for each measurement, unless the texts run out")
    options = parser.parse_args()
    workspace = Workspace(options.lang)
    workspace.warm_up()  # as the server does, or the library would be timed while it still loads things
    lang, coder = options.lang, workspace.coder(options.lang)
    given = options.terms and list(dict.fromkeys(options.terms.read_text("utf-8-sig").splitlines()))
    texts = given or damaged_terms(coder, lang)
    warm_up, texts = texts[:WARM_UP], texts[WARM_UP:]
    if len(texts) < 2 * BATCH:
        sys.exit(f"at least {WARM_UP + 2 * BATCH:,} distinct terms are needed")
    coder.code_many(warm_up)
    gc.freeze()  # again as the server does
    with server(lang) as served:
        connection = Connection(served.port, lang)
        connection.code(warm_up)
        batches(connection, coder, iter(texts[: len(texts) // 2]), options.seconds)
        for offset, connections in enumerate((1, CONNECTIONS)):
            single_terms(served, lang, iter(texts[len(texts) // 2 + offset :: 2]), options.seconds, connections)


if __name__ == "__main__":
    main()
