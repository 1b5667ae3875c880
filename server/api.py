"""POST /code and /tag, and the health check."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool

from termcoder.coder import Coder
from termcoder.result import Result, Status
from termcoder.server.responses import Json
from termcoder.server.workspace import Workspace

MAX_TEXTS = 100_000
# Less work than this is done on the event loop, since handing it to a thread would cost more than the work.
_QUICK_TEXTS, _QUICK_CHARACTERS = 4, 300


class Texts(BaseModel):
    """The body of /code and /tag."""

    model_config = ConfigDict(extra="forbid")
    texts: list[str] = Field(max_length=MAX_TEXTS, fail_fast=True, description="Terms or sentences.")
    lang: str | None = Field(None, max_length=20, description="Such as en or ja. If absent, each text's is detected.")


class RunnerUp(BaseModel):
    """Another code that may be right."""

    code: str
    title: str | None
    confidence: float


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


def router(workspace: Workspace) -> APIRouter:
    routes = APIRouter()
    status = {"status": "ok", "version": version("termcoder"), "languages": workspace.languages}

    async def answer(run: Callable[[Coder, list[str]], list[Result]], body: Texts) -> Json:
        def respond(coder: Coder) -> Json:
            return Json([result.to_dict() for result in run(coder, body.texts)])

        is_quick = len(body.texts) <= _QUICK_TEXTS and sum(map(len, body.texts)) <= _QUICK_CHARACTERS
        if is_quick and (coder := workspace.ready_coder(body.lang)):
            return respond(coder)
        return await run_in_threadpool(lambda: respond(workspace.coder(body.lang)))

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


def _example(*texts: str) -> Any:
    return Body(openapi_examples={"example": {"value": {"texts": texts}}})
