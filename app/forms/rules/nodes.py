"""What is computed for each slot last of all: its value, its own problems and its Node."""

from collections.abc import Callable
from decimal import ROUND_HALF_EVEN, Decimal, DecimalException
from typing import Any, NamedTuple

from msgspec import Struct

from app.fel import Getter, Money, Value, to_json
from app.forms.loading.extensions import Limit
from app.forms.model import Item, Node, Problem
from app.forms.rules.graph import Cell, Slot, State
from app.forms.rules.templates import Interpolation
from app.forms.text import Text, Translations, message
from app.forms.values import Amounts, Codec, Numbers
from app.forms.values.numbers import spelled_amount

_NOTHING: frozenset[str] = frozenset()
_REQUIRED = message("fields.required")


class Constraint(NamedTuple):
    source: str
    holds: Getter
    message: Interpolation


class Checks(NamedTuple):
    required: Interpolation | None
    constraints: list[Constraint]
    limits: tuple[Limit, ...]
    # Label, hint and description, if any of them quotes an answer.
    words: list[Interpolation | None] | None


class Unreadable(Struct):
    """Why an answer is not of its type, worked out only if someone asks."""

    codec: Codec
    stored: Any

    def __call__(self, language: str) -> str:
        return self.codec.explain(self.stored)(language)

    def __hash__(self) -> int:
        return hash(self.codec)


class AnswerReader(Struct):
    depth: int
    suffix: str
    codec: Codec

    def compute(self, state: State) -> Value:
        path = state.rows[self.depth] + self.suffix if self.depth else self.suffix
        stored = state.answers.get(path)
        return None if stored is None else self.codec.read(stored)


def calculation(item: Item, formula: Getter) -> Callable[[State], Value]:
    """A formula's result, brought to the field's type where that is plainly meant."""
    codec = item.codec
    places = codec.places if isinstance(codec, Numbers) and item.data_type == "decimal" else None
    currency = codec.currency if isinstance(codec, Amounts) else None
    is_date = item.data_type in ("date", "dateTime")

    def compute(state: State) -> Value:
        value = formula(state)
        if type(value) is Decimal:
            if places is not None:
                return _rounded(value, places)
            if not currency:
                return value
            value = Money(value, currency)
        if type(value) is Money:
            # 0 equals 0.00, so the spelling must not depend on which was computed first.
            return Money(Decimal(spelled_amount(value.amount, value.currency)), value.currency)
        if value == "" or value == []:
            return None
        return (codec.read(value) or value) if is_date and type(value) is str else value

    return compute


def _rounded(number: Decimal, places: int) -> Decimal:
    try:
        return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_EVEN)
    except DecimalException:
        return number


def node_builder(slot: Slot, checks: Checks, words: Translations) -> Callable[[State], Node]:
    judge = _Judge(slot.item, checks, words)
    is_plain = not (slot.depth or slot.readonly or checks.words or checks.limits)
    if is_plain and slot.value and slot.value.kind == "answer":
        return _PlainField(
            slot.suffix,
            slot.item,
            slot.relevant.suffix if slot.relevant else None,
            slot.required.suffix if isinstance(slot.required, Cell) else None,
            slot.required is True,
            tuple(constraint.holds for constraint in checks.constraints),
            judge,
        ).compute
    return _any_node(slot, checks, judge)


class _PlainField(Struct):
    """Most nodes are questions outside any row, and this gives them the same Node more cheaply.

    It is a struct and not a closure because a large form's time goes in fetching scattered memory.
    """

    path: str
    item: Item
    # The keys of its flags, where it has them.
    relevance: str | None
    requirement: str | None
    always_required: bool
    tests: tuple[Getter, ...]
    judge: "_Judge"

    def compute(self, state: State) -> Node:
        path, item, values = self.path, self.item, state.values
        stored = state.answers.get(path)
        relevant = self.relevance is None or values[self.relevance]
        required = relevant and (
            values[self.requirement] if self.requirement else self.always_required
        )
        problems: tuple[Problem, ...] = ()
        if stored is None:
            if required:
                problems = (self.judge.missing(state, path),)
        elif relevant:
            value = values[path]
            sound = value is not None
            for holds in self.tests:
                sound = sound and holds(state) is not False
            if not sound:
                problems = self.judge.answer(state, path, stored, value)
        return Node(
            path, item, stored, relevant, required, False, problems,
            item.label, item.hint, item.description,
        )  # fmt: skip


def _any_node(slot: Slot, checks: Checks, judge: "_Judge") -> Callable[[State], Node]:
    item, depth, suffix, is_row = slot.item, slot.depth, slot.suffix, slot.is_row
    is_relevant = slot.relevant.getter() if slot.relevant else None
    is_readonly = slot.readonly.getter() if slot.readonly else None
    is_required = slot.required.getter() if isinstance(slot.required, Cell) else None
    always_required = slot.required is True
    calculated = item.calculate is not None
    answered = slot.is_field and not calculated
    is_repeat = slot.row is not None
    fixed_words = item.label, item.hint, item.description
    quoting = checks.words
    judged = bool(checks.constraints or checks.limits or calculated)

    def compute(state: State) -> Node:
        path = state.rows[depth] + suffix
        relevant = is_relevant is None or is_relevant(state)
        required = relevant and (
            always_required or (is_required is not None and is_required(state))
        )
        readonly = calculated or (is_readonly is not None and is_readonly(state))
        value = state.values.get(path)
        stored = state.answers.get(path) if answered else to_json(value) if calculated else None
        problems: tuple[Problem, ...] = ()
        if is_repeat:
            if relevant:
                problems = judge.rows(state, path, len(value or ()), required)
        elif stored is None:
            if required:
                problems = (judge.missing(state, path),)
        elif relevant and (judged or value is None):
            problems = judge.answer(state, path, stored, value)
        label, hint, description = fixed_words
        if quoting:
            filled: list[Any] = [each and each(state) for each in quoting]
            label, hint, description = filled
        rows = value if is_repeat and value else ()
        return Node(
            path, item, stored, relevant, required, readonly, problems,
            label, hint, description, rows, is_row,
        )  # fmt: skip

    return compute


def required_message(item: Item, own: str | None, words: Translations) -> Text:
    key = f"{item.key}.requiredMessage"
    standard = words.text(key, own) if own else words.replacing(_REQUIRED, key)
    return words.replacing(standard, f"{item.key}.errors.REQUIRED")


class _Judge:
    def __init__(self, item: Item, checks: Checks, words: Translations) -> None:
        self._item = item
        self._checks = checks
        self._words = words

    def _problem(self, code: str, kind: Any, path: str, text: Text, reads: Any = ()) -> Problem:
        text = self._words.replacing(text, f"{self._item.key}.errors.{code}")
        return Problem(code, kind, "error", path, (path,), text, None, frozenset(reads))

    def missing(self, state: State, path: str) -> Problem:
        wording = self._checks.required
        text, reads = (wording(state), wording.uses.reads) if wording else (_REQUIRED, _NOTHING)
        return Problem("REQUIRED", "required", "error", path, (path,), text, None, reads)

    def answer(self, state: State, path: str, stored: Any, value: Value) -> tuple[Problem, ...]:
        item = self._item
        if value is None or (item.calculate is not None and item.codec.read(stored) is None):
            cause = Unreadable(item.codec, stored)
            return (self._problem("TYPE_MISMATCH", "type", path, cause, [item.key]),)
        problems = self._constraints(state, path)
        for limit in self._checks.limits:
            if limit.broken(value):
                problems += (self._problem(limit.code, "constraint", path, limit.message),)
        return problems

    def _constraints(self, state: State, path: str) -> tuple[Problem, ...]:
        problems: tuple[Problem, ...] = ()
        for source, holds, wording in self._checks.constraints:
            if holds(state) is False:
                text, reads = wording(state), wording.uses.reads
                problems += (
                    Problem(
                        "CONSTRAINT_FAILED", "constraint", "error", path, (path,),
                        text, None, reads, source,
                    ),
                )  # fmt: skip
        return problems

    def rows(self, state: State, path: str, count: int, required: bool) -> tuple[Problem, ...]:
        least, most = self._item.min_repeat, self._item.max_repeat
        if count < least:
            text = message("fields.min_repeat", count=least)
            return (self._problem("MIN_REPEAT", "cardinality", path, text),)
        if most is not None and count > most:
            text = message("fields.max_repeat", count=most)
            return (self._problem("MAX_REPEAT", "cardinality", path, text),)
        if count == 0:
            return (self.missing(state, path),) if required else ()
        return self._constraints(state, path)
