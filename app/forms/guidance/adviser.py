"""A form's guidance, compiled once and applied to any set of answers."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from app.forms import Evaluation, Form
from app.forms.guidance.advice import Document, Guidance, Notice
from app.forms.guidance.compiler import ROOT, Compiler, Condition, Note, placed
from app.forms.guidance.document_kinds import DOCUMENT_KINDS
from app.forms.guidance.fees import FeeSchedule
from app.forms.guidance.spec import DocumentSpec, GuidanceError, GuidanceSpec, NoticeSpec
from app.forms.guidance.windows import WindowRule

STALE_AFTER_DAYS = 120


class _DocumentRule:
    def __init__(self, compiler: Compiler, place: str, spec: DocumentSpec) -> None:
        for kind in (spec.kind, *spec.other_kinds):
            if kind not in DOCUMENT_KINDS:
                kinds = ", ".join(DOCUMENT_KINDS)
                raise GuidanceError(f"{place}: the kind {kind!r} is not one of {kinds}")
        self.applies = compiler.condition(place, spec)
        self._spec = spec
        self._label = compiler.sentence(f"{place}.label", spec.label)
        self._detail = compiler.sentence(f"{place}.detail", spec.detail) if spec.detail else None

    def advise(self, evaluation: Evaluation, language: str) -> Document:
        spec = self._spec
        label = self._label(evaluation, language)
        detail = self._detail(evaluation, language) if self._detail else None
        return Document(spec.id, spec.kind, label, detail, spec.expired_serves, spec.other_kinds)


class _NoticeRule(Note):
    def __init__(self, compiler: Compiler, place: str, spec: NoticeSpec) -> None:
        super().__init__(compiler, place, spec)
        self._spec = spec
        self._paths = [item.path for item in compiler.fields(f"{place}.about", spec.about)]

    def advise(self, evaluation: Evaluation, language: str) -> Notice:
        message = self.say(evaluation, language)
        return Notice(self._spec.id, self._spec.severity, message, self._paths)


class _StepRule(Note):
    advise = Note.say


class Rule(NamedTuple):
    # The member of Guidance that it adds to.
    member: str
    applies: Condition
    advise: Callable[[Evaluation, str], object]

    def run(self, evaluation: Evaluation, language: str) -> object:
        return self.advise(evaluation, language) if self.applies(evaluation) else None


class Adviser:
    """Raises GuidanceError if the form's guidance data is wrong."""

    def __init__(self, form: Form) -> None:
        try:
            spec = msgspec.convert(form.extension.get("guidance", {}), GuidanceSpec)
        except msgspec.ValidationError as error:
            raise GuidanceError(f"{ROOT}: {error}") from error
        if spec.as_of is None and (spec.windows or spec.fees):
            raise GuidanceError(f"{ROOT}: windows and fees need asOf, the day they were checked")

        self._as_of = spec.as_of
        self.has_window = bool(spec.windows)
        self.has_fee = spec.fees is not None
        self.rules: list[Rule] = []
        # By a field's key, the rules that it may switch on or off, and those whose words it sets.
        self.decided_by: dict[str, list[int]] = {}
        self.worded_by: dict[str, list[int]] = {}
        self._spans: dict[str, slice] = {}

        compiler = Compiler(form, spec.sources)
        for member, rule in _compiled(compiler, spec):
            first = self._spans[member].start if member in self._spans else len(self.rules)
            for key in rule.applies.reads:
                self.decided_by.setdefault(key, []).append(len(self.rules))
            for key in compiler.reads:
                self.worded_by.setdefault(key, []).append(len(self.rules))
            compiler.reads.clear()
            self.rules.append(Rule(member, rule.applies, rule.advise))
            self._spans[member] = slice(first, len(self.rules))
        self.reads = frozenset(self.worded_by)

    @staticmethod
    @lru_cache(maxsize=64)
    def of(form: Form) -> "Adviser":
        return Adviser(form)

    def advise(self, evaluation: Evaluation, language: str) -> Guidance:
        return self.assemble(self.run_rules(evaluation, language), evaluation.today)

    def run_rules(self, evaluation: Evaluation, language: str) -> list[Any]:
        return [rule.run(evaluation, language) for rule in self.rules]

    def assemble(self, said: list[Any], today: date) -> Guidance:
        age = (today - self._as_of).days if self._as_of else 0
        members = {member: self.gather(member, said) for member in self._spans}
        return Guidance(as_of=self._as_of, stale=age > STALE_AFTER_DAYS, **members)

    def gather(self, member: str, said: list[Any]) -> Any:
        found = filter(None, said[self._spans[member]])
        return next(found, None) if member in ("window", "fee") else list(found)


def _compiled(compiler: Compiler, spec: GuidanceSpec) -> Iterator[tuple[str, Any]]:
    """One rule at a time, so that the caller can see what each of them reads."""
    for window in placed(f"{ROOT}.windows", spec.windows):
        yield "window", WindowRule(compiler, *window)
    if spec.fees:
        yield "fee", FeeSchedule(compiler, f"{ROOT}.fees", spec.fees)
    for document in placed(f"{ROOT}.documents", spec.documents):
        yield "documents", _DocumentRule(compiler, *document)
    for notice in placed(f"{ROOT}.notices", spec.notices):
        yield "notices", _NoticeRule(compiler, *notice)
    for step in placed(f"{ROOT}.nextSteps", spec.next_steps):
        yield "next_steps", _StepRule(compiler, *step)
