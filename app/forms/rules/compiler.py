"""Compiling at a place in the definition: a broken expression is blamed, and the rest goes on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.fel import FelError, Getter, Step, parse
from app.forms.errors import Place, Sources
from app.forms.rules.graph import Cell, Slot, Uses
from app.forms.rules.scope import FormScope, World
from app.forms.rules.templates import Interpolation
from app.forms.text import Text, Translations
from app.forms.unsupported import Unsupported

_SEGMENT = re.compile(r"([A-Za-z]\w*)(?:\[\s*(?:(\*)|@index\s*=\s*([0-9]{1,6}))\s*\])?")


def expression_source(written: str | bool) -> str:
    return str(written).lower() if isinstance(written, bool) else written


class Written(NamedTuple):
    """An expression with what it reads, for the checks that look past loading."""

    source: str
    place: Place
    slot: Slot
    uses: Uses
    get: Getter
    owner: Cell | None


class Compiler:
    def __init__(
        self, world: World, words: Translations, sources: Sources, unsupported: list[Unsupported]
    ) -> None:
        self.world = world
        self.words = words
        self.sources = sources
        self.unsupported = unsupported
        self.written: list[Written] = []

    def expression(self, source: str, slot: Slot, place: Place, owner: Cell | None) -> Getter:
        uses = Uses()
        try:
            getter = FormScope(self.world, slot, uses, owner).compile(parse(source))
        except FelError as error:
            self.sources.blame(place, str(error))
            return lambda _: None
        self.written.append(Written(source, place, slot, uses, getter, owner))
        if owner:
            owner.uses.include(uses)
        return getter

    def text(self, text: Text, place: Place, owner: Cell) -> Interpolation:
        world, slot = self.world, owner.slot
        try:
            found = Interpolation(text, self.words.languages, world, slot, owner)
        except FelError as error:
            self.sources.blame(place, f"{error}, in this text or a translation of it")
            return Interpolation(text, (), world, slot)
        if not found.is_constant:
            owner.uses.include(found.uses)
        return found

    def target(self, path: str, place: Place) -> tuple[Slot, int | None] | None:
        """The slot that a bind or shape is for, and the one row that it is limited to, if any."""
        segments = [_SEGMENT.fullmatch(segment.strip()) for segment in path.split(".")]
        steps: list[Step] = []
        for segment in segments:
            if segment is None:
                self.sources.blame(place, f"`{path}` is not a path such as `group[*].field`")
                return None
            steps += [
                segment[1],
                *([segment[2] or int(segment[3])] if segment.lastindex != 1 else []),
            ]
        try:
            slot, picks, used = self.world.descend(self.world.named(steps[0]), steps[1:])
            if used < len(steps) - 1:
                raise FelError(f"`{path}` leads into a field's value")
        except FelError as error:
            self.sources.blame(place, str(error))
            return None
        single = {depth: pick for depth, pick in picks.items() if isinstance(pick, int)}
        if single.keys() - {slot.depth - 1}:
            self.unsupported.append(Unsupported("outer_row", path=path))
            return None
        return slot, single.get(slot.depth - 1)


def in_row(source: str, row: int | None, otherwise: str = "null") -> str:
    return source if row is None else f"if(@index = {row}, ({source}\n), {otherwise})"


def any_true(getters: Sequence[Getter]) -> Getter:
    if len(getters) == 1:
        only = getters[0]
        return lambda state: only(state) is True
    return lambda state: any(get(state) is True for get in getters)


def none_false(getters: Sequence[Getter]) -> Getter:
    if len(getters) == 1:
        only = getters[0]
        return lambda state: only(state) is not False
    return lambda state: all(get(state) is not False for get in getters)
