"""A form's guidance, compiled once and applied to any set of answers."""

from functools import lru_cache

import msgspec

from app.forms import Evaluation, Form
from app.forms.guidance.advice import Document, Guidance, Notice
from app.forms.guidance.compiler import ROOT, Compiler, Note, compile_notes, placed, said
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


class Adviser:
    """Raises GuidanceError if the form's guidance data is wrong."""

    def __init__(self, form: Form) -> None:
        try:
            spec = msgspec.convert(form.extension.get("guidance", {}), GuidanceSpec)
        except msgspec.ValidationError as error:
            raise GuidanceError(f"{ROOT}: {error}") from error
        if spec.as_of is None and (spec.windows or spec.fees):
            raise GuidanceError(f"{ROOT}: windows and fees need asOf, the day they were checked")

        compiler = Compiler(form, spec.sources)
        self._as_of = spec.as_of
        self._windows = [
            WindowRule(compiler, *each) for each in placed(f"{ROOT}.windows", spec.windows)
        ]
        self._fees = FeeSchedule(compiler, f"{ROOT}.fees", spec.fees) if spec.fees else None
        self._documents = [
            _DocumentRule(compiler, *each) for each in placed(f"{ROOT}.documents", spec.documents)
        ]
        self._notices = [
            _NoticeRule(compiler, *each) for each in placed(f"{ROOT}.notices", spec.notices)
        ]
        self._steps = compile_notes(compiler, f"{ROOT}.nextSteps", spec.next_steps)

        self.has_window = bool(self._windows)
        self.has_fee = self._fees is not None
        # An answer that hides or reveals a field changes what that field says.
        gates = (form.by_key[key].gates for key in compiler.reads)
        self.reads: frozenset[str] = frozenset(compiler.reads).union(*gates)

    @staticmethod
    @lru_cache(maxsize=64)
    def of(form: Form) -> "Adviser":
        return Adviser(form)

    def advise(self, evaluation: Evaluation, language: str) -> Guidance:
        window = next((rule for rule in self._windows if rule.applies(evaluation)), None)
        age = (evaluation.today - self._as_of).days if self._as_of else 0
        return Guidance(
            as_of=self._as_of,
            stale=age > STALE_AFTER_DAYS,
            window=window.advise(evaluation, language) if window else None,
            fee=self._fees.advise(evaluation, language) if self._fees else None,
            documents=[
                rule.advise(evaluation, language)
                for rule in self._documents
                if rule.applies(evaluation)
            ],
            notices=[
                rule.advise(evaluation, language)
                for rule in self._notices
                if rule.applies(evaluation)
            ],
            next_steps=said(self._steps, evaluation, language),
        )
