"""The Python interface."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from termcoder import claims
from termcoder.base.collector import collector_paused
from termcoder.base.errors import TermcoderError
from termcoder.cascade import Cascade, Step
from termcoder.depth import CutEngine, Depth, characters
from termcoder.dicts.defaults import default_dictionaries
from termcoder.dicts.embedding.trained_model import Model, read_model
from termcoder.dicts.index.active import Index
from termcoder.dicts.sources import active_sources, locate
from termcoder.dicts.unused import TaughtLanguages
from termcoder.dicts.yaml.format import read_header
from termcoder.engine import Engine
from termcoder.lang import language_named, load_pack
from termcoder.lang.detection import (
    DEFAULT_LANGUAGE,
    built_in_languages,
    detect_language,
    is_detectable,
    own_language,
)
from termcoder.limits import LONGEST_TEXT, problem_with, problem_with_patient, problem_with_span
from termcoder.pipeline import read_pipeline
from termcoder.result import OUTPATIENT, Patient, Result
from termcoder.terms import read_query

if TYPE_CHECKING:
    from termcoder.tagging.tagger import Tagger

BATCH_ROWS = 2048  # large enough to hide the cost of each call, and small enough to stay in the processor's cache


Patients = Iterable[Patient | None] | None  # one for each text
_Work = Callable[[list[str], list[Patient | None]], list[Result]]


class Coder:
    """Codes terms and tags sentences. It is safe to share between threads, and pickles as its settings.

    `lang`: without it, each text is in the language that has most weight in it.
    `usual_lang`: the language of a text that shows none, such as "AML".
    `dictionaries`: YAML files, later ones overriding earlier ones and the built-in ones.
    `builtin`: whether to use the built-in dictionaries and the user's default ones.
    `pipeline`: a preset's name or a YAML file. `top`: how many runners-up to give at most.
    `depth`: cut codes to this many characters, or to their "category", "block" or "chapter".
    `model`: a file written by `termcoder train`.
    `setting`: "outpatient" or "inpatient", whose rules for `codes` differ.
    `as_of`: the date of the records, on which a code must be valid. Without it, today.
    """

    def __init__(
        self,
        lang: str | None = None,
        dictionaries: Iterable[str | Path] | str | Path = (),
        builtin: bool = True,
        pipeline: str | Path = "default",
        top: int = 5,
        depth: Depth | None = None,
        model: str | Path | None = None,
        setting: str = OUTPATIENT,
        usual_lang: str = DEFAULT_LANGUAGE,
        as_of: date | str | None = None,
    ) -> None:
        _refuse(problem_with_patient(Patient(setting=setting)))
        if top < 0:
            raise TermcoderError("top cannot be negative")
        if depth is not None:
            characters(depth)
        lang, usual_lang = lang and language_named(lang), language_named(usual_lang)
        listed = [dictionaries] if isinstance(dictionaries, str | os.PathLike) else dictionaries
        self.lang, self.dictionaries, self.builtin = lang, tuple(map(locate, listed)), builtin
        self.defaults = default_dictionaries() if builtin else []
        self.pipeline, self.top, self.depth = pipeline, top, depth
        self.model = Path(model).absolute() if model else None
        self.setting, self.usual_lang = setting, usual_lang
        self.as_of = None if as_of is None else _day(as_of)
        self._stages = read_pipeline(pipeline)
        self.languages = self._possible_languages()
        self.fixed_lang = None if self.languages[1:] else self.languages[0]
        self._model = read_model(self.model) if self.model else None
        if self._model and self._model.lang not in self.languages:
            raise TermcoderError(f"{model} is a model for the language {self._model.lang!r} only")
        self._taught = TaughtLanguages(() if self.fixed_lang else self.dictionaries)
        self._engines: dict[str, Engine] = {}
        self._lock = threading.RLock()

    def __reduce__(self) -> tuple[Any, ...]:
        return Coder, tuple(self.settings.values())

    @property
    def settings(self) -> dict[str, Any]:
        """The arguments that make another like it."""
        return {name: getattr(self, name) for name in signature(Coder).parameters}

    def code(self, text: str, patient: Patient | None = None) -> Result:
        """Code a term. `<c>term</c>` marks one inside its line."""
        return self.code_many([text], [patient])[0]

    def code_many(self, texts: Iterable[str], patients: Patients = None) -> list[Result]:
        """One result for each term, in order. A row that cannot be coded has its `error` set."""
        return self._by_language(texts, patients, lambda engine: engine.code)

    def tag(self, text: str, patient: Patient | None = None) -> Result:
        """The main code of a sentence or note, with every mention of a condition."""
        return self.tag_many([text], [patient])[0]

    def tag_many(self, texts: Iterable[str], patients: Patients = None) -> list[Result]:
        return self._by_language(texts, patients, lambda engine: engine.tag)

    def code_spans(self, text: str, spans: Sequence[tuple[int, int]]) -> list[Result]:
        """Code the given stretches of a text, each with its context and modifiers."""
        _refuse(problem_with(text, LONGEST_TEXT))
        _refuse(*(problem_with_span(text, span) for span in spans))
        return self.engine(self._language_of(text)).code_spans(text, spans)

    def explain(self, text: str) -> list[Step]:
        """What each stage saw of a term, up to the one that settled it."""
        _refuse(self.code(text).error)
        cascade = self.cascade(self._language_of(text))
        query = read_query(cascade, text)
        return cascade.explain(query.term, query.line)

    def language_of(self, texts: Iterable[str]) -> str:
        """One language for a whole file or column."""
        return self.fixed_lang or detect_language((text for text in texts if isinstance(text, str)), self.languages)

    def index(self, lang: str) -> Index:
        """The dictionaries that are active for a language."""
        return self.cascade(lang).index

    def cascade(self, lang: str) -> Cascade:
        return self.engine(lang).cascade

    def tagger(self, lang: str) -> "Tagger":
        return self.engine(lang).tagger

    def engine(self, lang: str) -> Engine:
        if lang not in self._engines:
            with self._lock:
                if lang not in self._engines:
                    self._engines[lang] = self._make_engine(lang)
        return self._engines[lang]

    def _make_engine(self, lang: str) -> Engine:
        sources = active_sources(lang, self.dictionaries, self.builtin, self.defaults, self.as_of)
        index = Index(lang, sources, self._model_for(lang, sources[0].system))
        whole = Engine(claims.cascade_for(index, self._stages, self.top, None), self.setting, self.builtin, self.as_of)
        if self.depth is None:
            return whole
        return CutEngine(claims.cascade_for(index, self._stages, self.top, characters(self.depth)), whole, self.depth)

    def _model_for(self, lang: str, system: str) -> Model | None:
        if not self._model or self._model.lang != lang:
            return None
        if self._model.system != system:
            raise TermcoderError(f"{self.model} is a model for the system {self._model.system!r}, not {system!r}")
        return self._model

    def _language_of(self, text: object) -> str:
        if self.fixed_lang or not isinstance(text, str):
            return self.fixed_lang or self.usual_lang
        return self._taught.of(text) or own_language(text, self.languages) or self.usual_lang

    def _possible_languages(self) -> tuple[str, ...]:
        """`lang`, or else those that have a dictionary and can be told apart."""
        named = {lang for path in self.dictionaries if (lang := read_header(path).lang)}
        if self.lang:
            load_pack(self.lang)
            return (self.lang,)
        are_detectable = all(map(is_detectable, named))
        if len(named) == 1 and not (self.builtin and are_detectable):
            return (named.pop(),)
        if not are_detectable:
            raise TermcoderError(f"the dictionaries are for {' and '.join(sorted(named))}; choose one with --lang")
        return tuple(dict.fromkeys([*built_in_languages(), *sorted(named)]))

    def _by_language(
        self, texts: Iterable[str], patients: Patients, work_of: Callable[[Engine], _Work]
    ) -> list[Result]:
        if isinstance(texts, str):
            raise TermcoderError("expected a list of texts, not one text")
        texts = list(texts)
        known = [None] * len(texts) if patients is None else list(patients)
        if len(known) != len(texts):
            raise TermcoderError(f"there are {len(texts):,} texts but {len(known):,} patients")
        _refuse(*map(problem_with_patient, filter(None, known)))
        # A row that repeats an earlier one shares its result.
        firsts: dict[object, int] = {}
        first_of = [
            firsts.setdefault((text, patient) if patient else text, row) if isinstance(text, str) else row
            for row, (text, patient) in enumerate(zip(texts, known, strict=True))
        ]
        rows_of: dict[str, list[int]] = {}
        for row in dict.fromkeys(first_of):
            rows_of.setdefault(self.fixed_lang or self._language_of(texts[row]), []).append(row)
        results: dict[int, Result] = {}
        for lang, rows in rows_of.items():
            for start in range(0, len(rows), BATCH_ROWS):
                batch = rows[start : start + BATCH_ROWS]
                with collector_paused():
                    coded = work_of(self.engine(lang))([texts[row] for row in batch], [known[row] for row in batch])
                results.update(zip(batch, coded, strict=True))
        return [*map(results.__getitem__, first_of)]


def _day(given: date | str) -> date:
    try:
        return date(given.year, given.month, given.day) if isinstance(given, date) else date.fromisoformat(given)
    except (TypeError, ValueError):
        raise TermcoderError(f"{given!r} is not a date; write it as year-month-day, such as 2026-09-30") from None


def _refuse(*problems: str | None) -> None:
    if problem := next(filter(None, problems), None):
        raise TermcoderError(problem)
