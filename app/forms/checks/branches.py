"""Rules that read a field which their branch never asks, and questions that are never asked.

Every combination of the choices that decide a branch is tried. A branch that turns on anything
else (free text, a date, a count of rows) is taken to be reachable, so each finding is certain.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import combinations, product
from math import prod
from operator import attrgetter
from typing import NamedTuple

from app.fel import FelError
from app.forms.checks.trial import blank_trial, state_at, trial_path
from app.forms.errors import Fault
from app.forms.evaluation import Evaluation
from app.forms.form import Form
from app.forms.guidance import Adviser, GuidanceError
from app.forms.model import Item, Json
from app.forms.queries import Query
from app.forms.rules.compiler import Written
from app.forms.rules.graph import Slot, Uses

_MAX_COMBINATIONS = 4096
_MAX_MULTIPLE_OPTIONS = 6


class _Condition(NamedTuple):
    uses: Uses
    holds: Callable[[Evaluation], bool]


class _Branches:
    def __init__(self, form: Form, today: date) -> None:
        self._form = form
        self._trial = blank_trial(form, today)
        self._known: dict[frozenset[Uses], bool] = {}

    def asked(self, slot: Slot | None) -> list[_Condition]:
        if slot is None or (flag := slot.relevant) is None:
            return []
        get = flag.getter()
        return [_Condition(flag.uses, lambda trial: get(state_at(trial, flag.slot)))]

    def never_asked(self, keys: set[str], branch: list[_Condition]) -> Iterator[str]:
        for key in sorted(keys) if self.possible(branch) else ():
            asked = self.asked(self._form.plan.world.by_key[key])
            if self.possible(asked) and not self.possible(branch + asked):
                yield f"this reads `{key}`, which is never asked where the rule applies"

    def possible(self, conditions: list[_Condition]) -> bool:
        name = frozenset(condition.uses for condition in conditions)
        if name not in self._known:
            self._known[name] = self._search([each for each in conditions if _is_finite(each)])
        return self._known[name]

    def _search(self, conditions: list[_Condition]) -> bool:
        cells = {cell for condition in conditions for cell in condition.uses.cells()}
        answers = sorted((cell for cell in cells if cell.kind == "answer"), key=attrgetter("rank"))
        gates = [cell.slot.item for cell in answers]
        domains = [_domain(item) for item in gates]
        if prod(map(len, domains)) > _MAX_COMBINATIONS:
            return True
        paths, trial = [trial_path(item) for item in gates], self._trial
        for values in product(*domains):
            trial = trial.updated(dict(zip(paths, values, strict=True)))
            if all(condition.holds(trial) for condition in conditions):
                return True
        return False


def _domain(item: Item) -> Sequence[Json]:
    """Every answer that a field can have, or nothing if they cannot be listed."""
    values = [option.value for option in item.options]
    if item.data_type == "boolean":
        return [True, False, None]
    if item.data_type == "choice":
        return [*values, None]
    if 0 < len(values) <= _MAX_MULTIPLE_OPTIONS:
        sizes = range(len(values) + 1)
        return [list(chosen) for size in sizes for chosen in combinations(values, size)]
    return []


def _is_finite(condition: _Condition) -> bool:
    return all(
        _domain(cell.slot.item) if cell.kind == "answer" else cell.kind not in ("input", "node")
        for cell in condition.uses.cells()
    )


def unasked_reads(form: Form, today: date) -> Iterator[Fault]:
    branches, locate = _Branches(form, today), form.sources.locate
    for slot in form.plan.world.slots:
        around, here = branches.asked(slot.parent), branches.asked(slot)
        if slot.relevant and branches.possible(around) and not branches.possible(here):
            cause = f"no answers make this true, so `{slot.item.key}` is never asked"
            yield locate(slot.relevant.place, cause)
    guards = {
        id(rule.place.owner): _active(rule)
        for rule in form.plan.written
        if rule.place.name == "activeWhen"
    }
    for rule in form.plan.written:
        branch = branches.asked(rule.slot.parent if rule.place.name == "relevant" else rule.slot)
        if rule.place.name != "activeWhen" and (guard := guards.get(id(rule.place.owner))):
            branch.append(guard)
        for cause in branches.never_asked(rule.uses.keys, branch):
            yield locate(rule.place, cause)
    # Guidance that does not compile is reported by itself.
    with suppress(GuidanceError, FelError):
        Adviser.of(form)
        yield from _unasked_dates(form, branches)


def _active(rule: Written) -> _Condition:
    return _Condition(rule.uses, lambda trial: rule.get(state_at(trial, rule.slot)) is not False)


def _holding(query: Query) -> _Condition:
    return _Condition(query.uses, lambda trial: query(trial) is True)


def _unasked_dates(form: Form, branches: _Branches) -> Iterator[Fault]:
    for window in form.extension.get("guidance", {}).get("windows", ()):
        branch = [_holding(form.query(window.get("when") or "true"))]
        for end in ("opens", "closes"):
            for day in window.get(end, ()):
                place = f"x-ombuds.guidance.windows.{window['id']}.{end}.{day['id']}"
                for cause in branches.never_asked(form.query(day["date"]).uses.keys, branch):
                    yield form.sources.locate_told(f"{place}: {cause}")
