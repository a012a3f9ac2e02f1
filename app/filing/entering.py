"""Checks that hold for a value whoever enters it."""

from app.filing.case import Case
from app.filing.limits import MAX_ROWS, MAX_VALUE_LENGTH
from app.filing.refusals import Refusal
from app.filing.values import Changes, Json, is_row, rows_above
from app.forms import Item, ValueShapeError, normalize


def stored_form(item: Item, path: str, typed: Json) -> Json:
    """The one spelling in which `typed` is kept."""
    if item.kind != "field":
        raise Refusal("UNKNOWN_FIELD", "not_a_question", path=path, item=item)
    if len(typed if isinstance(typed, str) else repr(typed)) > MAX_VALUE_LENGTH:
        raise Refusal("TOO_LARGE", "value", path=path, item=item, limit=MAX_VALUE_LENGTH)
    try:
        return normalize(item, typed)
    except ValueShapeError as error:
        raise Refusal("INVALID_VALUE", path=path, item=item, cause=error.text) from None


def not_applicable(item: Item, path: str) -> Refusal:
    return Refusal("FIELD_NOT_APPLICABLE", path=path, item=item)


def check_room_for_row(item: Item, path: str, rows: int) -> None:
    """Refuse unless the list at `path` may hold this many rows."""
    if not item.repeatable or is_row(path):
        raise Refusal("UNKNOWN_FIELD", "not_a_list", path=path, item=item)
    limit = min(item.max_repeat or MAX_ROWS, MAX_ROWS)
    if rows > limit:
        raise Refusal("LIMIT_REACHED", "rows", path=path, item=item, limit=limit)


def proposed_rows_above(case: Case, path: str) -> Changes:
    """The entries that would make real the rows around `path` that are only proposed."""
    rows = {row for row in rows_above(path) if row not in case.ledger.answers}
    creates: Changes = {}
    if rows:
        for proposal in case.ledger.proposals.values():
            if not rows.isdisjoint(proposal.creates):
                creates |= {
                    entry: value
                    for entry, value in proposal.creates.items()
                    if entry in rows or _innermost_row(entry) in rows
                }
    return creates


def _innermost_row(path: str) -> str:
    return path if is_row(path) else path[: path.rfind("].") + 1]
