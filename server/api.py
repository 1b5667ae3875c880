"""POST /code and /tag, and the health check."""

from importlib.metadata import version
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool

from termcoder.coder import Coder
from termcoder.lang import language_named
from termcoder.result import Patient, Result, Status
from termcoder.server.pooling import Pool, Run
from termcoder.server.responses import Json
from termcoder.server.workspace import Workspace

MAX_TEXTS = 100_000
# Less work than this is done on the event loop, since handing it to a thread would cost more than the work.
_QUICK_TEXTS, _QUICK_CHARACTERS = 4, 300


class Person(BaseModel):
    """What is known of a patient from outside the text."""

    model_config = ConfigDict(extra="forbid")
    age: float | None = Field(None, description="In years.")
    sex: Literal["female", "male"] | None = None


class Texts(BaseModel):
    """The body of /code and /tag."""

    model_config = ConfigDict(extra="forbid")
    texts: list[str] = Field(max_length=MAX_TEXTS, fail_fast=True, description="Terms or sentences.")
    lang: str | None = Field(None, max_length=20, description="Such as en or ja. If absent, each text's is detected.")
    setting: Literal["outpatient", "inpatient"] | None = Field(None, description="Whose rules `codes` follows.")
    patients: list[Person | None] | None = Field(None, max_length=MAX_TEXTS, description="One for each text.")

    def known(self) -> list[Patient] | None:
        if self.patients is None and self.setting is None:
            return None
        people = [None] * len(self.texts) if self.patients is None else self.patients
        return [Patient(person and person.age, person and person.sex, self.setting) for person in people]  # type: ignore[arg-type]


class RunnerUp(BaseModel):
    """Another code that may be right."""

    code: str
    title: str | None
    confidence: float


class Reported(BaseModel):
    """One of the codes to report."""

    code: str
    title: str | None
    confidence: float | None = Field(description="The chance that the whole code is right.")
    status: Status
    reason: str | None
    modifiers: list[str]
    evidence: list[tuple[int, int]] = Field(description="Stretches of the text, in Unicode code points.")
    rule: str = Field(description="The rule that put it there, or `stated`.")
    details: dict[str, str] | None = Field(description="`missing` says what the text lacks for a better code.")


class Place(BaseModel):
    """A chapter or a block."""

    range: str
    title: str


class Sign(BaseModel):
    """A finding of a case, with its offsets."""

    name: str
    start: int
    end: int


class Likely(RunnerUp):
    """A diagnosis that a case may describe."""

    findings: list[Sign]


class Coded(BaseModel):
    """The answer for one text."""

    text: str = Field(description="The input, unchanged.")
    lang: str
    code: str | None = Field(description="The best guess, or null when nothing is plausible.")
    title: str | None
    system: str | None
    confidence: float | None = Field(description="The chance that the code is right. Null when a person chose it.")
    status: Status = Field(description="An accepted code is usable unreviewed.")
    stage: str | None = Field(description="Which stage decided, or `reviewer`.")
    matched: str | None = Field(description="The dictionary term that decided.")
    source: str | None = Field(description="That term's dictionary.")
    candidates: list[RunnerUp] = Field(description="Best first.")
    modifiers: list[str] = Field(description="Any of negated, possible, historical, hypothetical and family.")
    assumed: list[str] = Field(description="What the code says and the text does not.")
    reason: str | None = Field(None, description="Why a likely code still needs review.")
    details: dict[str, str] | None = Field(None, description="The standard name, claims code and exchange code.")
    mentions: "list[Coded] | None" = Field(None, description="From /tag: every condition in the text.")
    start: int | None = Field(None, description="A mention's offset, in Unicode code points.")
    end: int | None = None
    error: str | None = Field(None, description="Why this one text could not be coded.")
    codes: list[Reported] | None = Field(None, description="The codes to report, in order. A mention has none.")
    chapter: Place | None
    block: Place | None
    differential: list[Likely] | None = Field(None, description="Of a case that names no diagnosis.")
    also_about: list[RunnerUp] | None = Field(None, description="What a fact is as much about as its main code.")


def router(workspace: Workspace) -> APIRouter:
    routes, pool = APIRouter(), Pool()
    status = {"status": "ok", "version": version("termcoder"), "languages": workspace.languages}

    async def answer(run: Run, body: Texts) -> Json:
        texts, known, lang = body.texts, body.known(), body.lang and language_named(body.lang)
        is_quick = len(texts) <= _QUICK_TEXTS and sum(map(len, texts)) <= _QUICK_CHARACTERS
        if is_quick and (coder := workspace.ready_coder(lang)):
            # A patient who is refused must fail no other request.
            return _as_json(await pool.results(run, coder, texts) if known is None else run(coder, texts, known))
        return await run_in_threadpool(lambda: _as_json(run(workspace.coder(lang), texts, known)))

    @routes.post("/code", response_model=list[Coded])
    async def code(body: Annotated[Texts, _example("high blood pressure", "気管支喘息")]) -> Json:
        """Code terms: one result for each text, in order. `<c>term</c>` marks a term inside its line."""
        return await answer(Coder.code_many, body)

    @routes.post("/tag", response_model=list[Coded])
    async def tag(body: Annotated[Texts, _example("Denies asthma but has eczema.")]) -> Json:
        """Tag sentences or notes: each one's main code, and every mention in it."""
        return await answer(Coder.tag_many, body)

    @routes.get("/health")
    async def health() -> Json:
        """Answers once the dictionaries are loaded. It needs no token."""
        return Json(status)

    return routes


def _as_json(results: list[Result]) -> Json:
    return Json([result.to_dict() for result in results])


def _example(*texts: str) -> Any:
    return Body(openapi_examples={"example": {"value": {"texts": texts}}})
