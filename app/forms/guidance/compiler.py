"""Compiles the expressions and sentences in guidance data, and notes which answers they read."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, TypeVar

from app.fel import FelError
from app.forms import Evaluation, Form, FormError, Item, Query
from app.forms.guidance.advice import Source
from app.forms.guidance.spec import Entry, GuidanceError, NoteSpec
from app.messages import say

ROOT = "x-ombuds.guidance"

Sentence = Callable[[Evaluation, str], str]


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


_T = TypeVar("_T", bound=_Identified)


def placed(place: str, entries: Sequence[_T]) -> Iterator[tuple[str, _T]]:
    """Each entry with its place, which is also the key that its translations go under."""
    for entry_id, count in Counter(entry.id for entry in entries).items():
        if count > 1:
            raise GuidanceError(f"{place}: the id {entry_id!r} is used {count} times")
    return ((f"{place}.{entry.id}", entry) for entry in entries)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except (FelError, FormError) as error:
        raise GuidanceError(f"{place}: {error}") from error


class Condition:
    def __init__(self, query: Query | None) -> None:
        self._query = query
        self.reads = query.reads if query else frozenset()

    def __call__(self, evaluation: Evaluation) -> bool:
        return self._query is None or self._query(evaluation) is True


class Compiler:
    def __init__(self, form: Form, sources: dict[str, Source]) -> None:
        self._form = form
        self._sources = sources
        self.reads: set[str] = set()

    def query(self, place: str, source: str) -> Query:
        with _blaming(place):
            query = self._form.query(source)
        self.reads |= query.reads
        return query

    def condition(self, place: str, entry: Entry) -> Condition:
        return Condition(None if entry.when is None else self.query(f"{place}.when", entry.when))

    def sentence(self, place: str, words: str) -> Sentence:
        text = self._form.text(place, words)
        if "{{" not in words:
            return lambda evaluation, language: text(language)
        with _blaming(place):
            template = self._form.template(text)
        self.reads |= template.reads
        return lambda evaluation, language: template(evaluation)(language)

    def source(self, place: str, source_id: str) -> Callable[[str], Source]:
        if source_id not in self._sources:
            raise GuidanceError(f"{place}: there is no source {source_id!r} in {ROOT}.sources")
        source = self._sources[source_id]
        title = self._form.text(f"{ROOT}.sources.{source_id}.title", source.title)
        return lambda language: Source(title(language), source.url)

    def fields(self, place: str, keys: Iterable[str]) -> list[Item]:
        """The fields with these keys, in the form's order. One in a row has no single path."""
        wanted = set(keys)
        if unknown := sorted(wanted - self._form.by_key.keys()):
            raise GuidanceError(f"{place}: there is no field {unknown[0]!r}")
        return [
            item
            for key, item in self._form.by_key.items()
            if key in wanted and "[" not in item.path
        ]

    def fields_read(self, place: str, sources: Iterable[str | None]) -> list[Item]:
        queries = [self.query(place, source) for source in sources if source]
        return self.fields(place, (key for query in queries for key in query.reads))


class Note:
    """A sentence that is said when its condition holds."""

    def __init__(self, compiler: Compiler, place: str, spec: NoteSpec) -> None:
        self.applies = compiler.condition(place, spec)
        self._text = compiler.sentence(f"{place}.text", spec.text)
        self._check_at = compiler.source(place, spec.unverified) if spec.unverified else None

    def say(self, evaluation: Evaluation, language: str) -> str:
        text = self._text(evaluation, language)
        if self._check_at is None:
            return text
        source = self._check_at(language)
        return say("guidance.unverified", language, text=text, title=source.title, url=source.url)


def compile_notes(compiler: Compiler, place: str, specs: Sequence[NoteSpec]) -> list[Note]:
    return [Note(compiler, *each) for each in placed(place, specs)]


def said(notes: Iterable[Note], evaluation: Evaluation, language: str) -> list[str]:
    return [note.say(evaluation, language) for note in notes if note.applies(evaluation)]


def lacking(fields: Iterable[Item], evaluation: Evaluation) -> list[str]:
    """The paths of the fields that are required and empty, or invalid."""
    return [item.path for item in fields if evaluation.nodes[item.path].problems]


def ask_for(paths: Iterable[str], evaluation: Evaluation, language: str) -> str:
    questions = (f"“{evaluation.nodes[path].label(language)}”" for path in paths)
    return say("guidance.missing", language, questions=", ".join(questions))
