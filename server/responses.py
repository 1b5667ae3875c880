"""JSON answers, written by orjson: FastAPI's own encoder would cost more than coding a batch."""

from typing import Any

import orjson
from starlette.responses import Response


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return orjson.dumps(content)


class FhirJson(Json):
    media_type = "application/fhir+json"
