"""Filing windows, in whole calendar days."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from app.forms import Evaluation
from app.forms.guidance.advice import Mark, Window, WindowState
from app.forms.guidance.compiler import Compiler, Note, ask_for, lacking, placed, said
from app.forms.guidance.spec import DaySpec, GuidanceError, WindowSpec
from app.messages import say, spell_date


class _Day:
    def __init__(self, compiler: Compiler, place: str, spec: DaySpec) -> None:
        self._date = compiler.query(f"{place}.date", spec.date)
        self._fields = compiler.fields(place, self._date.reads)
        self.label = compiler.sentence(f"{place}.label", spec.label)
        self.advisory = spec.advisory

    def find(self, evaluation: Evaluation) -> date | None:
        """None when an answer it needs is empty. An invalid answer is not counted from either."""
        for item in self._fields:
            node = evaluation.nodes[item.path]
            if node.problems and node.value is not None:
                return None
        day = self._date(evaluation)
        if isinstance(day, datetime):
            return day.date()
        return day if isinstance(day, date) else None


class _Span(NamedTuple):
    opens: date | None
    closes: date | None
    exact: bool  # every limit is known; a missing one could only narrow the span

    @property
    def is_empty(self) -> bool:
        return bool(self.opens and self.closes and self.opens > self.closes)

    def state(self, today: date) -> WindowState:
        if self.is_empty or (self.closes and today > self.closes):
            return "closed"
        if self.opens and today < self.opens:
            return "not_yet"
        return "open" if self.exact else "unknown"


class WindowRule:
    def __init__(self, compiler: Compiler, place: str, spec: WindowSpec) -> None:
        limits = [*spec.opens, *spec.closes]
        if bool(limits) == bool(spec.state) or bool(spec.state) != bool(spec.summary):
            raise GuidanceError(f"{place}: give either opens or closes, or a state and a summary")

        def days(name: str, specs: list[DaySpec]) -> list[_Day]:
            return [_Day(compiler, *each) for each in placed(f"{place}.{name}", specs)]

        self.applies = compiler.condition(place, spec)
        self._spec = spec
        self._source = compiler.source(place, spec.source)
        self._opens = days("opens", spec.opens)
        self._closes = days("closes", spec.closes)
        self._aims = days("recommendedBy", [spec.recommended_by] if spec.recommended_by else [])
        self._days = [*self._opens, *self._aims, *self._closes, *days("marks", spec.marks)]
        self._fields = compiler.fields_read(place, [spec.when, *(each.date for each in limits)])
        self._summary = spec.summary and compiler.sentence(f"{place}.summary", spec.summary)
        self._notes = [
            (note.states, Note(compiler, at, note))
            for at, note in placed(f"{place}.notes", spec.notes)
        ]

    def advise(self, evaluation: Evaluation, language: str) -> Window:
        today = evaluation.today
        known = {day: found for day in self._days if (found := day.find(evaluation))}
        span = self._span(known, self._opens, self._closes)
        state = self._spec.state or span.state(today)
        binding = self._spec.binding and not self._only_advice_is_against(state, known, today)
        aim = next((known[day] for day in self._aims if day in known), None)
        missing = lacking(self._fields, evaluation)

        if self._summary:
            summary = [self._summary(evaluation, language)]
        else:
            summary = list(_summarise(span, aim, binding, today, language))
        if missing:
            summary.append(ask_for(missing, evaluation, language))
        marks = [Mark(found, day.label(evaluation, language)) for day, found in known.items()]
        notes = (note for states, note in self._notes if not states or state in states)
        return Window(
            state=state,
            opens=span.opens,
            closes=span.closes,
            binding=binding,
            recommended_by=aim,
            days_left=(span.closes - today).days if span.closes and state == "open" else None,
            summary=" ".join(summary),
            missing=missing,
            marks=sorted(marks, key=lambda mark: mark.date),
            notes=said(notes, evaluation, language),
            source=self._source(language),
        )

    @staticmethod
    def _span(known: dict[_Day, date], opens: list[_Day], closes: list[_Day]) -> _Span:
        return _Span(
            max((known[day] for day in opens if day in known), default=None),
            min((known[day] for day in closes if day in known), default=None),
            exact=all(day in known for day in opens + closes),
        )

    def _only_advice_is_against(
        self, state: WindowState, known: dict[_Day, date], today: date
    ) -> bool:
        firm = ([day for day in end if not day.advisory] for end in (self._opens, self._closes))
        return state in ("not_yet", "closed") and self._span(known, *firm).state(today) == "open"


def _summarise(
    span: _Span, aim: date | None, binding: bool, today: date, language: str
) -> Iterator[str]:
    def sentence(key: str, day: date | None = None, **values: object) -> str:
        spelled = day and spell_date(day, language)
        return say(f"guidance.window.{key}", language, date=spelled, **values)

    state = span.state(today)
    firmness = "" if binding else "advice."
    bound = "" if span.exact else "at_most."
    if span.is_empty:
        yield sentence("empty")
    elif state == "closed":
        yield sentence(f"{firmness}closed")
    elif state == "not_yet":
        yield sentence(f"{firmness}not_yet")
    else:
        yield sentence(state)

    if span.opens and (span.is_empty or state in ("not_yet", "unknown")):
        yield sentence(f"{bound}opens", span.opens)
    if span.closes and state == "open":
        left = (span.closes - today).days
        yield sentence("days_left" if left else "last_day", span.closes, count=left)
    elif span.closes:
        yield sentence(f"{bound}closes", span.closes)
    if aim and state != "closed":
        yield sentence("aim" if today <= aim else "aim_passed", aim)
