"""Fees: one line for each charge, at the price in force on the day."""

from collections.abc import Iterable

from app.forms import Evaluation
from app.forms.guidance.advice import Dollars, Fee, FeeLine
from app.forms.guidance.compiler import (
    Compiler,
    Condition,
    ask_for,
    compile_notes,
    lacking,
    placed,
    said,
)
from app.forms.guidance.spec import FeesSpec, RateSpec


class _Rate:
    def __init__(self, compiler: Compiler, place: str, spec: RateSpec) -> None:
        self.applies = compiler.condition(place, spec)
        self._label = compiler.sentence(f"{place}.label", spec.label)
        self._newest_first = sorted(spec.prices, key=lambda price: price.since, reverse=True)
        self._waivable = spec.waivable

    def line(self, evaluation: Evaluation, language: str) -> FeeLine | None:
        """None before the first price took effect."""
        for price in self._newest_first:
            if price.since <= evaluation.today:
                online = price.paper if price.online is None else price.online
                label = self._label(evaluation, language)
                return FeeLine(label, price.paper, online, self._waivable)
        return None


class FeeSchedule:
    applies = Condition(None)

    def __init__(self, compiler: Compiler, place: str, spec: FeesSpec) -> None:
        self._source = compiler.source(place, spec.source)
        self._charges = [
            [_Rate(compiler, *each) for each in placed(f"{at}.rates", charge.rates)]
            for at, charge in placed(f"{place}.charges", spec.charges)
        ]
        deciding = [rate.when for charge in spec.charges for rate in charge.rates]
        self._fields = compiler.fields_read(place, deciding + [each.when for each in spec.doubts])
        self._doubts = compile_notes(compiler, f"{place}.doubts", spec.doubts)
        self._waivers = compile_notes(compiler, f"{place}.waivers", spec.waivers)
        self._notes = compile_notes(compiler, f"{place}.notes", spec.notes)

    def advise(self, evaluation: Evaluation, language: str) -> Fee | None:
        lines = []
        for rates in self._charges:
            rate = next((rate for rate in rates if rate.applies(evaluation)), None)
            if rate and (line := rate.line(evaluation, language)):
                lines.append(line)
        if not lines:
            return None

        doubts = said(self._doubts, evaluation, language)
        if missing := lacking(self._fields, evaluation):
            doubts.insert(0, ask_for(missing, evaluation, language))
        waivers = self._waivers if any(line.waivable for line in lines) else []
        return Fee(
            paper=_total(line.paper for line in lines),
            online=_total(line.online for line in lines),
            certain=not doubts,
            lines=lines,
            waiver=next(iter(said(waivers, evaluation, language)), None),
            missing=missing,
            notes=doubts + said(self._notes, evaluation, language),
            source=self._source(language),
        )


def _total(amounts: Iterable[Dollars]) -> Dollars:
    return round(sum(amounts), 2)
