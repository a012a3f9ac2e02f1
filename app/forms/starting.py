"""The answers with which a new filing, or a new row, starts."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from app.forms.evaluation import Evaluation
from app.forms.model import Json
from app.forms.paths import ROOT, Rows, rows_of
from app.forms.rules.graph import Slot

if TYPE_CHECKING:
    from app.forms.form import Form


def initial_answers(
    form: "Form",
    today: date,
    new_row_id: Callable[[], str],
    row: str | None,
    within: Evaluation | None,
) -> dict[str, Json]:
    plan = form.plan
    answers: dict[str, Json] = {}
    fields: list[tuple[Slot, Rows]] = []

    def lay_out(container: Slot, rows: Rows) -> None:
        for slot in container.level:
            if slot in plan.binds.initial:
                fields.append((slot, rows))
            for order in range(slot.item.min_repeat if slot.row else 0):
                assert slot.row
                path = f"{rows[-1]}{slot.suffix}[{new_row_id()}]"
                answers[path] = order
                lay_out(slot.row, (*rows, path))

    around = rows_of(row) if row else ROOT
    repeat = form.item_at(row) if row else None
    lay_out((repeat and plan.world.by_key[repeat.key].row) or plan.root, around)
    if fields:
        evaluation = within or Evaluation.of(form, {}, today)
        last = 1 << 62
        missing = {path: last for path in around[1:] if path not in evaluation.answers}
        evaluation = evaluation.updated(missing | answers)
        started = with_initial_values(evaluation, fields).answers
        paths = [rows[-1] + slot.suffix for slot, rows in fields]
        answers |= {path: started[path] for path in paths if path in started}
    return answers


def with_initial_values(evaluation: Evaluation, fields: list[tuple[Slot, Rows]]) -> Evaluation:
    """One after another, since an initial value may read those before it."""
    for slot, rows in fields:
        state = evaluation.state()
        state.rows = rows
        value = slot.item.codec.lenient(evaluation.form.plan.binds.initial[slot](state))
        evaluation = evaluation.updated({rows[-1] + slot.suffix: value})
    return evaluation
