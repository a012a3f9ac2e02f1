"""Words whose language is chosen when they are shown, not when they are made."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, TypeAlias

from msgspec import Struct

from app.messages import say, spell_date

Text: TypeAlias = Callable[[str], str]


class Message(Struct, frozen=True):
    """A sentence of the product's catalogue. Equal messages compare equal."""

    key: str
    values: tuple[tuple[str, Any], ...] = ()

    def __call__(self, language: str) -> str:
        shown = {name: _shown(value, language) for name, value in self.values}
        return say(self.key, language, **shown)


def message(key: str, /, **values: object) -> Text:
    """A value may be a Text, a date, or a tuple of either, which is shown as a quoted list."""
    return Message(key, tuple(values.items()))


def _shown(value: object, language: str) -> object:
    if isinstance(value, tuple):
        return ", ".join(f"“{_shown(part, language)}”" for part in value)
    if isinstance(value, date):
        return spell_date(value, language)
    return value(language) if callable(value) else value


class Translations:
    """A form's locale documents, and every string of the form that they could translate."""

    def __init__(self, own_language: str, documents: Iterable[Mapping[str, Any]]) -> None:
        self.sources: dict[str, str] = {}
        self._strings: dict[str, dict[str, str]] = {}
        self._fallbacks: dict[str, str] = {}
        tags = {own_language.lower(): own_language}
        for document in documents:
            tag = document["locale"].lower()
            tags.setdefault(tag, document["locale"])
            self._strings.setdefault(tag, {}).update(document["strings"])
            if "fallback" in document:
                self._fallbacks[tag] = document["fallback"].lower()
        self.languages = tuple(tags.values())
        self.keys = frozenset(key for strings in self._strings.values() for key in strings)
        self._tables = {tag: self._cascade(tag) for tag in tags}
        for tag in tags:
            self._tables.setdefault(_base(tag), self._tables[tag])

    def _cascade(self, tag: str) -> dict[str, str]:
        chain = [tag]
        while (fallback := self._fallbacks.get(chain[-1])) and fallback not in chain:
            chain.append(fallback)
        table: dict[str, str] = {}
        for step in reversed([*chain, _base(tag)]):
            table.update(self._strings.get(step, {}))
        return table

    def table(self, language: str) -> Mapping[str, str]:
        found = self._tables.get(language)
        if found is None:
            tag = language.lower()
            found = self._tables.get(tag) or self._tables.get(_base(tag), {})
        return found

    def text(self, key: str, default: str, override: str | None = None) -> Text:
        """`override` is a more particular key, which wins wherever it is translated."""
        if default:
            self.sources[key] = default
        return Wording(self, (override, key) if override else (key,), default)

    def optional(self, key: str, default: str | None) -> Text | None:
        return self.text(key, default or "") if default or key in self.keys else None

    def replacing(self, standard: Text, *keys: str) -> Text:
        """`standard`, except in the languages that translate one of the keys."""
        return standard if self.keys.isdisjoint(keys) else Wording(self, keys, standard)


class Wording(Struct, frozen=True):
    """A string of the form."""

    translations: Translations
    keys: tuple[str, ...]
    default: str | Text

    def __call__(self, language: str) -> str:
        table = self.translations.table(language)
        for key in self.keys:
            if key in table:
                return table[key]
        return self.default if isinstance(self.default, str) else self.default(language)


def _base(tag: str) -> str:
    return tag.partition("-")[0]
