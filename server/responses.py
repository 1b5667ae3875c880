"""JSON answers, written by orjson: FastAPI's own encoder would cost more than coding a batch."""

import json
from typing import Any

import orjson
from starlette.responses import Response


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        try:
            return orjson.dumps(content)
        except orjson.JSONEncodeError:  # a text held half of a surrogate pair, which only an escape can give back
            return json.dumps(content).encode()


class FhirJson(Json):
    media_type = "application/fhir+json"
