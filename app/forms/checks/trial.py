"""A form with one row in every repeat, on which the checks try answers."""

from datetime import date

from app.forms.evaluation import Evaluation
from app.forms.form import Form
from app.forms.model import Item
from app.forms.paths import rows_of
from app.forms.rules.graph import Slot, State

_ROW = "[trial]"


def blank_trial(form: Form, today: date) -> Evaluation:
    rows = {trial_path(item) + _ROW: 0 for item in form.by_key.values() if item.repeatable}
    return Evaluation.of(form, rows, today)


def trial_path(item: Item) -> str:
    return item.path.replace("[*]", _ROW)


def state_at(evaluation: Evaluation, slot: Slot) -> State:
    state = evaluation.state()
    state.rows = rows_of(trial_path(slot.item) + _ROW * slot.is_row)
    return state
