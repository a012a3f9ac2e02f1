"""Some members of a view, which know what they depend on."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, TypeVar
from weakref import WeakValueDictionary

from app.filing.actors import Role
from app.filing.patches import Operation, diff
from app.filing.sight import Sight
from app.filing.values import Json
from app.filing.view.change import Change

View = dict[str, Json]
P = TypeVar("P", bound="Part")


class Part(ABC):
    # A part that every role may read whole is worked out once for all of them.
    same_for_all: ClassVar[bool] = False

    def __init__(self, role: Role, language: str, parts: "Parts", first: Change) -> None:
        self.role = role
        self.language = language
        self.members: View = {}
        self.operations: list[Operation] = []
        self._parts = parts
        self.follow(first)

    def follow(self, change: Change) -> list[Operation]:
        """Once for each change, however many views hold this part."""
        operations = change.followed.get(self)
        if operations is None:
            operations = change.followed[self] = self.operations
            if change.before is None:
                self.sight = Sight.of(change.case.form, self.role)
            self.update(change)
            self.operations = []
        return operations

    @abstractmethod
    def update(self, change: Change) -> None: ...

    def show(self, name: str, value: Json) -> None:
        members = self.members
        if name in members and members[name] != value:
            diff(f"/{name}", members[name], value, self.operations)
        members[name] = value

    def helper(self, kind: type[P], change: Change) -> P:
        return self._parts.of(kind, self.role, self.language, change)


class Parts:
    """The parts of one filing's views, each kept for as long as some view uses it."""

    def __init__(self) -> None:
        self._made: WeakValueDictionary[object, Any] = WeakValueDictionary()

    def of(self, kind: type[P], role: Role, language: str, first: Change) -> P:
        shared = kind.same_for_all and not Sight.of(first.case.form, role).uncounted
        key = (kind, language, None if shared else role)
        part: P | None = self._made.get(key)
        if part is None:
            part = self._made[key] = kind(role, language, self, first)
        return part
