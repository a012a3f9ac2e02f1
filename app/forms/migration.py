"""Carrying answers over to a later version of a form, by its Formspec `migrations`."""

from itertools import count
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct, field

from app import fel
from app.forms.errors import Place
from app.forms.evaluation import Evaluation
from app.forms.model import Item, Json
from app.forms.paths import BRACKETS, rows_of

if TYPE_CHECKING:
    from app.forms.form import Form


class MigrationError(ValueError):
    """A migration that cannot be run. The text is for the form's author and quotes no answer."""


class Rule(Struct, frozen=True):
    source: str
    target: str | None
    transform: Literal["preserve", "drop", "expression"]
    expression: str = ""


class Migration(Struct, frozen=True, rename="camel"):
    description: str = ""
    field_map: tuple[Rule, ...] = ()
    defaults: dict[str, Json] = {}


class _Migrations(Struct):
    by_version: dict[str, Migration] = field(name="from", default_factory=dict)


class Carried(NamedTuple):
    evaluation: Evaluation
    # Where each earlier answer and row went. One that is not here was dropped.
    places: dict[str, str]
    # The answers that the migration's defaults supplied.
    filled: list[str]


def migrations_of(form: "Form") -> dict[str, Migration]:
    """By the version that each starts from."""
    declared = form.definition.get("migrations")
    return form.sources.convert(Place(declared), _Migrations).by_version if declared else {}


def migration_faults(form: "Form", migration: Migration) -> list[str]:
    faults = []
    targets = [rule.target for rule in migration.field_map if rule.transform != "drop"]
    for target in filter(None, (*targets, *migration.defaults)):
        if _destination(form, target) is None:
            faults.append(f"there is no field {target}")
    for rule in migration.field_map:
        try:
            if rule.transform == "expression":
                fel.check(fel.parse(rule.expression))
        except fel.FelError as error:
            faults.append(f"the expression for {rule.source} is broken: {error}")
    return faults


def carry_over(earlier: Evaluation, form: "Form") -> Carried:
    """Answers that no rule names stay where they are, if `form` still has that place."""
    migration = migrations_of(form).get(earlier.form.version, Migration())
    for fault in migration_faults(form, migration):
        raise MigrationError(fault)
    carrier = _Carrier(earlier, form)
    for path in earlier.answers:
        carrier.carry(path, migration.field_map)
    carrier.start_new_items()
    filled = carrier.fill(migration.defaults)
    return Carried(carrier.evaluated(), carrier.places, filled)


class _Carrier:
    def __init__(self, earlier: Evaluation, form: "Form") -> None:
        self.earlier = earlier
        self.form = form
        self.answers: dict[str, Json] = {}
        self.places: dict[str, str] = {}
        self._data = earlier.data()
        # The places that a rule wrote, which an answer that merely stays must not overwrite.
        self._ruled: set[str] = set()

    def evaluated(self) -> Evaluation:
        answers = {
            path: item.codec.lenient(value) if item and item.kind == "field" else value
            for path, value in self.answers.items()
            for item in [self.form.item_at(path)]
        }
        return Evaluation.of(self.form, answers, self.earlier.today, self.earlier.facts)

    def carry(self, path: str, rules: tuple[Rule, ...]) -> None:
        value, plain = self.earlier.answers[path], _plain(path)
        # What a removed row held is only kept for undo.
        if path not in self.earlier.nodes:
            return
        own = [rule for rule in rules if _plain(rule.source) == plain]
        for rule in own:
            if rule.target and rule.transform != "drop":
                self._put(path, rule.target, self._transformed(rule, path, value), ruled=True)
        around = [rule for rule in rules if plain.startswith(f"{_plain(rule.source)}.")]
        if own:
            return
        if not around:
            self._put(path, plain, value, ruled=False)
            return
        group = max(around, key=lambda rule: len(_plain(rule.source)))
        if group.target and group.transform == "preserve":
            inside = plain.removeprefix(_plain(group.source))
            self._put(path, group.target + inside, value, ruled=True)

    def _transformed(self, rule: Rule, path: str, value: Json) -> Json:
        if rule.transform == "preserve" or path.endswith("]"):
            return value
        given = self.earlier.nodes[path].item.codec.read(value)
        result = fel.evaluate(
            rule.expression,
            self._data | {"$": value if given is None else given},
            variables={"source": self._data},
            now=self.earlier.today,
        )
        return fel.to_json(result.value)

    def _put(self, source: str, target: str, value: Json, ruled: bool) -> None:
        item, part = _destination(self.form, target) or (None, "")
        is_row, old_rows = source.endswith("]"), rows_of(source)[1:]
        if item is None or value is None or item.calculate:
            return
        template = f"{item.path}[*]" if is_row else item.path
        fits = item.repeatable if is_row else item.kind == "field"
        if not fits or template.count("[") != len(old_rows):
            return
        ids = iter(BRACKETS.findall(source))
        path = BRACKETS.sub(lambda _: f"[{next(ids)}]", template)
        if ruled or path not in self._ruled:
            if ruled and path not in self._ruled:
                self.places = {old: new for old, new in self.places.items() if new != path}
                self._ruled.add(path)
            for old_row, row in zip(old_rows, rows_of(path)[1:], strict=True):
                self.answers[row] = self.earlier.answers[old_row]
            self._set(path, part, value)
            self.places.setdefault(source, path)

    def _set(self, path: str, part: str, value: Json) -> None:
        held = self.answers.get(path)
        if part:
            value = (held if isinstance(held, dict) else {}) | {part: value}
        self.answers[path] = value

    def start_new_items(self) -> None:
        """New questions and lists start as they would in a new filing."""
        numbers, carried = count(1), set(map(_plain, self.answers))
        starting = self.form.initial_answers(self.earlier.today, lambda: f"n{next(numbers)}")
        for path, value in starting.items():
            outermost = path.partition("[")[0]
            if not self.earlier.form.item_at(outermost) and outermost not in carried:
                self.answers[path] = value

    def fill(self, defaults: dict[str, Json]) -> list[str]:
        filled = []
        nodes = self.evaluated().nodes.values() if defaults else ()
        for target, value in defaults.items():
            item, part = _destination(self.form, target) or (None, "")
            # Consent is given by a person, never by a migration.
            if item is None or item.kind != "field" or item.notes.human_only:
                continue
            for path in (node.path for node in nodes if node.item is item):
                held = self.answers.get(path)
                if part and isinstance(held, dict) and part not in held:
                    self._set(path, part, value)
                elif not part and held is None and value not in (None, ""):
                    self._set(path, part, value)
                    filled.append(path)
        return filled


def _plain(path: str) -> str:
    return BRACKETS.sub("", path)


def _destination(form: "Form", target: str) -> tuple[Item, str] | None:
    """The item that a path names, and the part of it, such as a sum's `amount`, if it names one."""
    whole = _plain(target)
    holder, _, last = whole.rpartition(".")
    for path, part in ((whole, ""), (holder, last)):
        item = form.by_key.get(path.rpartition(".")[2])
        if item and _plain(item.path) == path and (not part or item.data_type == "money"):
            return item, part
    return None
