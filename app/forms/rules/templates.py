"""`{{expression}}` in a form's words. Each language's wording may quote different things.

A translation quotes a choice by its label, since the stored value is a word of the form's own
language. A code, which its label begins with, stays a code.
"""

from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

from app.fel import Call, Getter, Value, parse, to_text, walk
from app.forms.loading.references import INTERPOLATION
from app.forms.rules.graph import Cell, Slot, State, Uses
from app.forms.rules.scope import FormScope, World
from app.forms.text import Text
from app.messages import spell_date

_LANGUAGE_FUNCTIONS = {"locale", "pluralCategory", "formatNumber", "formatDate"}


class Interpolation:
    """A text's expressions, compiled at one slot. Raises FelError for one that is broken."""

    def __init__(
        self,
        text: Text,
        languages: Sequence[str],
        world: World,
        slot: Slot,
        owner: Cell | None = None,
    ) -> None:
        self.text = text
        self.uses = Uses()
        self._world = world
        self._getters: list[Getter] = []
        self._reads: list[Uses] = []
        self._own_words = text(next(iter(languages), "en"))
        # For each wording, its literal stretches and the positions of the values between them.
        self._pieces: dict[str, list[str | int]] = {}
        positions: dict[tuple[str, str], int] = {}
        for language in languages:
            words = text(language)
            if "{{" not in words or words in self._pieces:
                continue
            pieces = self._pieces[words] = []
            for index, piece in enumerate(INTERPOLATION.split(words)):
                if index % 2 == 0 or piece is None:
                    pieces.append("{{" if piece is None else piece)
                    continue
                expr = parse(piece.strip())
                calls = {each.name for each in walk(expr) if isinstance(each, Call)}
                key = (piece.strip(), language if calls & _LANGUAGE_FUNCTIONS else "")
                if key not in positions:
                    positions[key] = len(self._getters)
                    uses = Uses()
                    scope = FormScope(world, slot, uses, owner, language)
                    self._getters.append(scope.compile(expr))
                    self._reads.append(uses)
                    self.uses.include(uses)
                pieces.append(positions[key])

    @property
    def is_constant(self) -> bool:
        return not self._pieces

    def __call__(self, state: State) -> Text:
        if not self._pieces:
            return self.text
        return Filled(self, tuple([_quoted(get(state)) for get in self._getters]))

    def render(self, values: tuple[str | date, ...], language: str) -> str:
        words = self.text(language)
        shown = [each if isinstance(each, str) else spell_date(each, language) for each in values]
        if words != self._own_words:
            pairs = zip(shown, self._reads, strict=True)
            shown = [self._labelled(value, uses, language) for value, uses in pairs]
        pieces = self._pieces.get(words, [words])
        return "".join(piece if isinstance(piece, str) else shown[piece] for piece in pieces)

    def _labelled(self, value: str, uses: Uses, language: str) -> str:
        for key in sorted(uses.reads):
            for option in self._world.by_key[key].item.options:
                if option.value == value:
                    label = option.label(language)
                    return value if label.startswith((f"{value} ", f"{value},")) else label
        return value


class Filled(Struct, frozen=True, gc=False):
    interpolation: Interpolation
    values: tuple[str | date, ...]

    def __call__(self, language: str) -> str:
        return self.interpolation.render(self.values, language)


def _quoted(value: Value) -> str | date:
    is_day = isinstance(value, date) and not isinstance(value, datetime)
    return value if is_day and isinstance(value, date) else to_text(value)
