"""Choices by value, label or keyword, in any of the form's languages."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from rapidfuzz.fuzz import ratio

from app.fel import Value
from app.forms.model import Option
from app.forms.text import Text, message
from app.forms.values.codec import Codec, Unreadable, clean, folded
from app.forms.values.strings import YES_OR_NO, Cleanup

_MAX_SELECTED = 1000
_MAX_NAMED = 6
_MAX_SUGGESTED = 3
_MIN_SLIP_LENGTH = 4
_MAX_SLIP_LENGTH = 60
_NEAR_ENOUGH = 85
# Signs next to digits are kept: 1.5 is not 15.
_SOFT_SIGNS = re.compile(r"(?<![0-9])\.(?![0-9])|['’‘`ʻʼ]")
_WORD_BREAKS = re.compile(r"(?<=[a-z])(?:[-_]|, ?)(?=[a-z])")
_SEPARATORS = re.compile(r"[,;|]")


def _loose(text: str) -> str:
    words = _WORD_BREAKS.sub(" ", _SOFT_SIGNS.sub("", folded(text))).replace("&", " and ")
    return " ".join(words.split())


class _Spellings:
    """Options by one way of comparing text. A value or label wins over a keyword."""

    def __init__(self, compare: Callable[[str], str], names: list[tuple[int, str, Option]]) -> None:
        self._compare = compare
        self._options: dict[tuple[int, str], dict[str, Option]] = {}
        for rank, name, option in names:
            self._options.setdefault((rank, compare(name)), {})[option.value] = option

    def find(self, typed: str) -> list[Option]:
        key = self._compare(typed)
        found = self._options.get((0, key)) or self._options.get((1, key), {})
        return list(found.values()) if key else []

    def near(self, typed: str) -> list[Option]:
        """Those that a slip or a shortening may have meant, to ask back."""
        key = self._compare(typed[:_MAX_SLIP_LENGTH])
        found: dict[str, Option] = {}
        for (_, name), options in self._options.items() if len(key) >= _MIN_SLIP_LENGTH else ():
            if name.startswith(key) or ratio(key, name) >= _NEAR_ENOUGH:
                found |= options
        return list(found.values()) if len(found) <= _MAX_SUGGESTED else []


class Choices(Codec):
    expected = "choice"

    def __init__(
        self, options: tuple[Option, ...], languages: tuple[str, ...], cleanup: Cleanup | None
    ) -> None:
        self.options = {option.value: option for option in options}
        self._languages = languages
        self._cleanup = cleanup

    def read(self, stored: Any) -> Value:
        return stored if type(stored) is str and stored in self.options else None

    def normalize(self, raw: Any) -> Any:
        return self.read(raw) or super().normalize(raw)

    def _names(self) -> Iterator[tuple[int, str, Option]]:
        for option in self.options.values():
            for name in {option.value, *map(option.label, self._languages)}:
                yield 0, name, option
            for keyword in option.keywords:
                yield 1, keyword, option

    @cached_property
    def _spellings(self) -> list[_Spellings]:
        names = list(self._names())
        comparisons: list[Callable[[str], str]] = [str.casefold, _loose]
        if cleanup := self._cleanup:
            comparisons.append(lambda text: folded(cleanup.apply(text)))
        return [_Spellings(compare, names) for compare in comparisons]

    def parse(self, typed: str) -> str:
        if typed in self.options:
            return typed
        attempts = [typed]
        if not typed.isdigit() and (answer := YES_OR_NO.get(folded(typed))) is not None:
            attempts.append("yes" if answer else "no")
        for attempt in attempts:
            for spellings in self._spellings:
                found = spellings.find(attempt)
                if len(found) == 1:
                    return found[0].value
                if found:
                    labels = tuple(option.label for option in found[:_MAX_NAMED])
                    raise Unreadable("ambiguous_choice", options=labels)
        if len(self.options) > _MAX_NAMED:
            if near := self._spellings[1].near(typed):
                raise Unreadable("near_choice", options=tuple(option.label for option in near))
            raise Unreadable("expected_choice")
        raise Unreadable("one_of", options=tuple(each.label for each in self.options.values()))

    def from_data(self, raw: Any) -> Any:
        return self.normalize(str(raw).lower()) if type(raw) is bool else super().from_data(raw)


class MultipleChoices(Codec):
    expected = "choices"

    def __init__(self, choices: Choices, exclusive: str | None) -> None:
        self._choices = choices
        self._exclusive = exclusive

    def read(self, stored: Any) -> Value:
        if type(stored) is not list or (len(stored) > 1 and self._exclusive in stored):
            return None
        options = self._choices.options
        known = all(type(each) is str and (not options or each in options) for each in stored)
        return stored if known else None

    def normalize(self, raw: Any) -> Any:
        if isinstance(raw, str):
            whole = self._choices.read(self._choices.normalize(raw))
            raw = [whole] if whole else _SEPARATORS.split(clean(raw))
        return super().normalize(raw)

    def from_data(self, raw: Any) -> Any:
        if not isinstance(raw, list) or len(raw) > _MAX_SELECTED:
            raise self.wrong_shape()
        chosen = dict.fromkeys(filter(None, map(self._choices.normalize, raw)))
        clean("".join(chosen))
        options = self._choices.options
        known = [value for value in options if value in chosen]
        return known + [value for value in chosen if value not in options] or None

    def explain(self, stored: Any) -> Text:
        if not isinstance(stored, list):
            return message("fields.expected_choices")
        for each in stored:
            if self._choices.read(each) is None:
                return self._choices.explain(each)
        return message(
            "fields.exclusive", option=self._choices.options[self._exclusive or ""].label
        )
