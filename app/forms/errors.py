"""What goes wrong with a form, told to its author by file, place and cause."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

import msgspec

from app.forms.text import Text

T = TypeVar("T")

MAX_FAULTS = 50


class Fault(NamedTuple):
    file: str
    path: str
    cause: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class FormError(ValueError):
    """A form that cannot be loaded. `faults` holds this fault and any others found with it."""

    def __init__(self, file: object, path: str, cause: str, others: Sequence[Fault] = ()) -> None:
        self.file, self.path, self.cause = str(file), path, cause
        self.faults = (Fault(self.file, path, cause), *others)
        super().__init__("\n".join(map(str, self.faults)))


class ValueShapeError(ValueError):
    """A value that could never be an answer to its field, such as an object for a name."""

    def __init__(self, text: Text) -> None:
        super().__init__(text("en"))
        self.text = text


class Place(NamedTuple):
    """A property of an object in a document. `subject` is the key or id that the object has."""

    owner: object
    name: str = ""
    subject: str = ""

    def at(self, name: str) -> "Place":
        return self._replace(name=name)


class Sources:
    """The documents that a form was read from, and the faults found in them so far.

    An object's file and path are searched for only when it is at fault, so a sound form pays
    nothing for them.
    """

    def __init__(self, main: object) -> None:
        self.main = str(main)
        self.faults: list[Fault] = []
        self._documents: list[tuple[str, Any]] = []
        self._places: dict[int, tuple[str, str]] = {}
        # By id, each copy (kept so that its id stays its own) and what it was made from.
        self._copies: dict[int, tuple[object, object]] = {}

    def copied(self, original: object, copy: T) -> T:
        """A fault in the copy is the original's."""
        self._copies[id(copy)] = copy, self._original(original)
        return copy

    def _original(self, value: object) -> object:
        return self._copies.get(id(value), (None, value))[1]

    def add(self, file: object, document: Any) -> None:
        self._documents.append((str(file), document))
        self._places = {}

    def locate(self, place: Place, cause: str) -> Fault:
        if not self._places:
            self._places = {
                id(value): (file, path)
                for file, document in self._main_first()
                for path, value in _containers(document, "")
            }
        file, path = self._places.get(id(self._original(place.owner)), (self.main, ""))
        path = f"{path}.{place.name}".strip(".")
        if place.subject and place.subject not in path.split("."):
            path = f"{path} ({place.subject})".lstrip()
        return Fault(file, path, cause)

    def _main_first(self) -> list[tuple[str, Any]]:
        """The definition takes in what its parts hold, so their own files must win over it."""
        return sorted(self._documents, key=lambda each: each[0] != self.main)

    def locate_told(self, sentence: str) -> Fault:
        """For a mistake told as `x-ombuds.pdf: box Line1: cause`, the file that it fits best."""
        path, _, cause = sentence.partition(": ")
        subject = cause.partition(": ")[0].rpartition(" ")[2]

        def fit(each: tuple[str, Any]) -> tuple[int, bool]:
            depth, found = _follow(each[1], path)
            return depth, bool(subject) and subject in str(found)

        return Fault(max(reversed(self._main_first()), key=fit)[0], path, cause)

    def blame(self, place: Place, cause: str) -> None:
        self.faults.append(self.locate(place, cause))
        if len(self.faults) >= MAX_FAULTS:
            self.raise_faults()

    def error(self, place: Place, cause: str) -> FormError:
        return FormError(*self.locate(place, cause))

    def raise_faults(self) -> None:
        if self.faults:
            first, *others = dict.fromkeys(self.faults)
            raise FormError(*first, others)

    def convert(self, place: Place, kind: type[T], expanded: object = None) -> T:
        """The object at a place, or what it has been `expanded` to, as a typed structure."""
        try:
            return msgspec.convert(expanded or place.owner, kind)
        except msgspec.ValidationError as error:
            cause, _, inner = str(error).partition(" - at `$")
            if cause.startswith("Expected `str") and "`object`" not in cause:
                cause += " (put the value in quotes)"
            elif cause.startswith("Invalid enum value"):
                cause += _allowed(kind, inner.strip("`."))
            raise self.error(place.at(inner.strip("`.")), cause) from None


def _allowed(kind: type, name: str) -> str:
    hints = get_type_hints(kind)
    names = zip(
        getattr(kind, "__struct_encode_fields__", ()),
        getattr(kind, "__struct_fields__", ()),
        strict=True,
    )
    hint = next((hints[own] for written, own in names if written == name), None)
    words = [word for each in get_args(hint) for word in get_args(each) or [each]]
    allowed = [word for word in words if word and isinstance(word, str)]
    return f" (use one of: {', '.join(allowed)})" if allowed else ""


def _follow(value: Any, path: str) -> tuple[int, Any]:
    """How many steps of a dotted path lead somewhere, and where. In a list a step is an id."""
    steps = path.split(".")
    for depth, step in enumerate(steps):
        if isinstance(value, list):
            value = {str(each.get("id")): each for each in value if isinstance(each, dict)}
        if not isinstance(value, dict) or step not in value:
            return depth, value
        value = value[step]
    return len(steps), value


def _containers(value: Any, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        yield path, value
        for key, inner in value.items():
            yield from _containers(inner, f"{path}.{key}")
    elif isinstance(value, list):
        yield path, value
        for index, inner in enumerate(value):
            yield from _containers(inner, f"{path}[{index}]")
