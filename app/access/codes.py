"""Codes that people type, scan or follow as a link."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Row, delete, insert, or_, select

from app.access.durations import DAY, HOUR, MINUTE
from app.access.errors import AccessError
from app.access.tables import codes
from app.access.tokens import code_fingerprint, new_code, new_id
from app.access.transactions import Transaction, tidy_name

Kind = Literal["pairing", "recovery", "handover", "reentry", "invitation", "enrolment"]
CodeRow = Row[*tuple[Any, ...]]


class _Terms(NamedTuple):
    groups: int
    life: int | None
    unknown: str


_TERMS: dict[Kind, _Terms] = {
    # Short, because the first device must also say yes.
    "pairing": _Terms(2, 5 * MINUTE, "CODE_UNKNOWN"),
    "handover": _Terms(4, 15 * MINUTE, "CODE_UNKNOWN"),
    "reentry": _Terms(4, 24 * HOUR, "CODE_UNKNOWN"),
    "recovery": _Terms(5, None, "CODE_UNKNOWN"),
    "invitation": _Terms(6, 14 * DAY, "LINK_UNKNOWN"),
    "enrolment": _Terms(6, 3 * DAY, "LINK_UNKNOWN"),
}


class Code(Struct, frozen=True):
    """A code as it is shown, this once."""

    id: str
    text: str
    expires_at: int | None


def issue(tx: Transaction, kind: Kind, now: int, label: str = "", **links: str | None) -> Code:
    terms = _TERMS[kind]
    code = Code(new_id(), new_code(terms.groups), terms.life and now + terms.life)
    tx.run(
        insert(codes).values(
            id=code.id,
            kind=kind,
            fingerprint=code_fingerprint(code.text),
            label=tx.seal(codes.c.label, tidy_name(label)),
            created_at=now,
            expires_at=code.expires_at,
            **links,
        )
    )
    return code


def withdraw(tx: Transaction, **matching: str) -> int:
    return tx.run(delete(codes).filter_by(**matching))


def unexpired(now: int) -> ColumnElement[bool]:
    return or_(codes.c.expires_at.is_(None), codes.c.expires_at > now)


def find(tx: Transaction, typed: str, now: int, *kinds: Kind) -> CodeRow:
    """The row stays locked, so that of two who bring one code only the first can spend it."""
    matching = codes.c.fingerprint == code_fingerprint(typed), codes.c.kind.in_(kinds)
    code = tx.row(select(codes).where(*matching, unexpired(now)).with_for_update())
    if code is None:
        raise AccessError(_TERMS[kinds[0]].unknown)
    return code
