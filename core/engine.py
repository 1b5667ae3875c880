"""All that codes one language: its cascade, its tagger and its recorder, put together."""

import threading
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from termcoder import claims
from termcoder.calibration import calibrated
from termcoder.cascade import ACCEPTED_FROM, Cascade
from termcoder.records.recorder import Recorder
from termcoder.records.rules.release import ReleaseRules
from termcoder.result import Patient, Result
from termcoder.terms import code_queries, code_terms, span_queries, with_official_titles

if TYPE_CHECKING:
    from termcoder.tagging.tagger import Tagger

Patients = Sequence[Patient | None]


class Engine:
    def __init__(self, cascade: Cascade, setting: str, builtin: bool, as_of: date | None = None) -> None:
        self.cascade, self.setting, self.builtin = cascade, setting, builtin
        self.release = ReleaseRules(cascade.index.system, as_of)
        self._tagger: Tagger | None = None
        self._lock = threading.Lock()

    def code(self, texts: Sequence[str], patients: Patients) -> list[Result]:
        return self._finish(self.name_terms(texts), patients)

    def tag(self, texts: Sequence[str], patients: Patients) -> list[Result]:
        results = self._as_written(self.tagger.tag(texts))
        if model := self.cascade.index.model:
            results = [calibrated(result, model.sentences, ACCEPTED_FROM) for result in results]
        return self._finish(results, patients)

    def code_spans(self, text: str, spans: Sequence[tuple[int, int]]) -> list[Result]:
        terms = [text[start:end] for start, end in spans]
        results = code_queries(self.cascade, terms, span_queries(self.cascade, text, spans))
        placed = [result._replace(start=start, end=end) for result, (start, end) in zip(results, spans, strict=True)]
        return self._finish([claims.as_written(self.cascade, result, text) for result in placed], [None] * len(placed))

    def cut(self, result: Result) -> Result:
        """A whole result at this engine's depth."""
        return result

    def name_terms(self, texts: Sequence[str]) -> list[Result]:
        """What each text names, taken as one term."""
        results = self._as_written(code_terms(self.cascade, texts))
        return with_official_titles(self.cascade, results) if self.builtin else results

    @property
    def tagger(self) -> "Tagger":
        """Made on first use, as an exact match need not wait for it."""
        with self._lock:
            if self._tagger is None:
                from termcoder.tagging.tagger import Tagger

                self._tagger = Tagger(self.cascade)
            return self._tagger

    @cached_property
    def recorder(self) -> Recorder:
        return Recorder(self.cascade.index, self.setting, self.builtin, self.release, self.name_terms, self._mentions)

    def _finish(self, results: Sequence[Result], patients: Patients) -> list[Result]:
        return self.recorder.finish(results, patients)

    def _mentions(self, texts: Sequence[str]) -> list[Sequence[Result]]:
        return [result.mentions or () for result in self._as_written(self.tagger.mentions(texts))]

    def _as_written(self, results: list[Result]) -> list[Result]:
        return [claims.as_written(self.cascade, result) for result in results] if self.cascade.index.master else results
