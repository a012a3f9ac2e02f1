"""How an expression written at one place in a form finds fields, variables and instances."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from app.fel import (
    WILDCARD,
    Access,
    Call,
    ContextRef,
    Expr,
    FelError,
    FieldRef,
    Getter,
    Literal,
    Step,
    Value,
    check,
    compile_expression,
    follow,
    from_json,
    walk,
)
from app.forms.model import Item
from app.forms.rules.graph import Cell, Edge, Slot, State, Uses
from app.forms.rules.readers import Address, Reader, position

FACTS_INSTANCE = "filing"
_ROW_STEPS = {"prev": -1, "next": 1}


class World:
    """Everything in a form that has a name."""

    def __init__(self, top: Item, instances: Mapping[str, Value]) -> None:
        self.root = Slot(top, None)
        self.slots = list(self.root.walk())[1:]
        self.by_key = {slot.item.key: slot for slot in self.slots if not slot.is_row}
        self.instances = instances
        self.today = Cell(self.root, "input", "#today")
        self.facts = Cell(self.root, "input", "#facts")

    def named(self, key: Step, near: Slot | None = None) -> Slot:
        for outer in (near or self.root).lineage():
            if key in outer.named:
                return outer.named[str(key)]
        if key not in self.by_key:
            raise FelError(f"the form has no field `{key}`{suggestion(str(key), self.by_key)}")
        return self.by_key[str(key)]

    def descend(self, slot: Slot, path: Sequence[Step]) -> tuple[Slot, dict[int, Step], int]:
        """Follow a path through the items: its end, its row picks by depth, its steps used."""
        picks: dict[int, Step] = {}
        for used, step in enumerate(path):
            if slot.row and (step == WILDCARD or isinstance(step, int)):
                picks[slot.depth] = step
                slot = slot.row
                continue
            if inner := slot.named.get(str(step)):
                slot = inner
            elif slot.item.data_type in ("money", "attachment", "multiChoice"):
                return slot, picks, used
            else:
                other = self.by_key.get(str(step))
                hint = (
                    f"; that is {other.item.path}" if other else suggestion(str(step), slot.named)
                )
                raise FelError(f"`{slot.item.key}` has no `{step}` in it{hint}")
        return slot, picks, len(path)


def suggestion(word: str, known: Mapping[str, object]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:200], known, n=1, cutoff=0.75)
    return f" (did you mean `{close[0]}`?)" if close else ""


class FormScope:
    """Compiles expressions at one slot, noting in `uses` what they read."""

    def __init__(
        self,
        world: World,
        slot: Slot,
        uses: Uses,
        owner: Cell | None = None,
        language: str | None = None,
    ) -> None:
        self._world = world
        self._slot = slot
        self._uses = uses
        self._owner = owner
        self._language = language
        self._expr = Expr()

    def compile(self, expr: Expr) -> Getter:
        check(expr)
        self._expr = expr
        return compile_expression(expr, self)

    def address(self, slot: Slot, picks: Mapping[int, Step]) -> Address:
        """Where no row is picked it is the expression's own, or else every row."""
        shared = min([self._slot.shared_depth(slot), *picks])
        rest = tuple(picks.get(depth, WILDCARD) for depth in range(shared, slot.depth))
        return Address(slot, shared, rest)

    def _locate(self, ref: FieldRef) -> tuple[Address, tuple[Step, ...]]:
        start = self._world.named(ref.path[0], self._slot) if ref.path else self._slot
        return self._from(start, ref.path[1:])

    def _from(self, start: Slot, path: tuple[Step, ...]) -> tuple[Address, tuple[Step, ...]]:
        slot, picks, used = self._world.descend(start, path)
        return self.address(slot, picks), path[used:]

    def reader(self, address: Address) -> Reader:
        return Reader(address, self._uses, self._owner)

    def _value(self, address: Address, rest: tuple[Step, ...]) -> Getter:
        reader = self.reader(address)
        return reader.placed(_followed(reader.value(address.slot), rest))

    def paths(self, ref: FieldRef) -> Callable[[State], list[str]]:
        """The concrete paths that a reference names."""
        address, _ = self._locate(ref)
        depth, suffix = address.slot.depth, address.slot.suffix
        get: Any = self.reader(address).placed(lambda state: state.rows[depth] + suffix)
        if WILDCARD in address.picks:
            return get  # type: ignore[no-any-return]
        return lambda state: [path] if (path := get(state)) else []

    def field(self, ref: FieldRef) -> Getter:
        return self._value(*self._locate(ref))

    def context(self, ref: ContextRef) -> Getter:
        if ref.name == "instance":
            return _followed(self._instance(ref.argument), ref.path)
        for slot in self._slot.lineage():
            if cell := slot.variables.get(ref.name):
                return _followed(self._variable(cell), ref.path)
        if ref.name not in ("index", "count", "current"):
            return _followed(self._variable(self._variable_elsewhere(ref.name)), ref.path)
        repeat = self._repeat(f"@{ref.name}")
        assert repeat.row and repeat.value
        if ref.name == "current":
            return self._value(*self._from(repeat.row, ref.path))
        self._uses.edges[Edge(repeat.value, repeat.depth)] = None
        if ref.name == "index":
            return lambda state: Decimal(position(state, repeat.depth + 1))
        row_ids = repeat.value.getter()
        return lambda state: Decimal(len(row_ids(state)))

    def _variable(self, cell: Cell) -> Getter:
        self._uses.edges[Edge(cell, cell.depth)] = None
        self._uses.through.append(cell.uses)
        return cell.getter()

    def _variable_elsewhere(self, name: str) -> Cell:
        """Published forms read variables outside their scope, which is plain where there is one."""
        found = [slot.variables[name] for slot in self._world.slots if name in slot.variables]
        if len(found) == 1 and self._slot.shared_depth(found[0].slot) == found[0].depth:
            return found[0]
        hint = suggestion(name, self._world.root.variables)
        raise FelError(f"there is no variable `@{name}` here{hint}")

    def _repeat(self, what: str) -> Slot:
        if not self._slot.repeats:
            raise FelError(f"`{what}` has a meaning only inside a repeat")
        return self._slot.repeats[-1]

    def _instance(self, name: str | None) -> Getter:
        if name is None or name not in self._world.instances:
            raise FelError(f"the form declares no instance `{name}`")
        data = self._world.instances[name]
        if name != FACTS_INSTANCE or not isinstance(data, dict):
            return lambda _: data
        facts = self._facts()
        return lambda state: data | facts(state)

    def _facts(self) -> Callable[[State], dict[str, Value]]:
        self._uses.edges[Edge(self._world.facts, 0)] = None
        return lambda state: {name: from_json(fact) for name, fact in state.facts.items()}

    def function(self, call: Call) -> Getter | None:
        match call.name, call.args:
            case "today" | "now", _:
                self._uses.edges[Edge(self._world.today, 0)] = None
                if call.name == "now":
                    return lambda state: datetime.combine(state.today, time())
                return lambda state: state.today
            case "locale", _:
                if language := self._language:
                    return lambda _: language
                return _followed(self._facts(), ("language",))
            case "runtimeMeta", (key,):
                facts, name = self._facts(), compile_expression(key, self)
                return lambda state: facts(state).get(str(name(state)))
            case "instance", _:
                return self._instance_call(call)
            case "valid" | "relevant" | "readonly" | "required", _:
                return self._state_of(call)
            case "prev" | "next" | "parent", _:
                return self._other_row(call.name)
            case "count", (FieldRef() as ref,):
                return self._row_count(ref)
        return None

    def _instance_call(self, call: Call) -> Getter:
        name, *path = (compile_expression(argument, self) for argument in call.args)
        known = list(self._world.instances)
        if isinstance(first := call.args[0], Literal):
            known = [each for each in known if each == first.value]
        instances = {each: self._instance(each) for each in known}

        def get(state: State) -> Value:
            instance = instances.get(str(name(state)))
            steps = path[0](state) if path else None
            data = instance(state) if instance else None
            return follow(data, steps.split(".")) if isinstance(steps, str) and steps else data

        return get

    def _state_of(self, call: Call) -> Getter:
        if not isinstance(ref := call.args[0], FieldRef):
            raise FelError(f"{call.name}() takes a field, as in {call.name}($name)")
        address, _ = self._locate(ref)
        reader = self.reader(address)
        if call.name == "valid":
            return reader.placed(reader.valid(address.slot))
        return reader.placed(reader.flag(address.slot, call.name))

    def _other_row(self, name: str) -> Getter:
        repeat = self._repeat(f"{name}()")
        assert repeat.row
        if name == "parent":
            outer = (repeat.repeats[-1].row if repeat.repeats else None) or self._world.root
            address = Address(outer, repeat.depth)
        else:
            address = Address(repeat.row, repeat.depth, (0,), _ROW_STEPS[name])
        # Only the keys that the expression goes on to name, or a row would depend on all of itself.
        accesses = [each for each in walk(self._expr) if isinstance(each, Access)]
        for access in accesses:
            if access.target == Call(name) and name != "parent":
                self._world.descend(address.slot, access.path)
        wanted = {step for each in accesses for step in each.path if isinstance(step, str)}
        reader = self.reader(address)
        return reader.placed(reader.value(address.slot, wanted or None))

    def _row_count(self, ref: FieldRef) -> Getter | None:
        address, _ = self._locate(ref)
        if not address.slot.row or address.picks:
            return None
        row_ids = self.reader(address).row_ids(address.slot)
        return lambda state: Decimal(len(row_ids(state)))


def _followed(read: Getter, path: tuple[Step, ...]) -> Getter:
    return (lambda state: follow(read(state), path)) if path else read
