"""A form's translatable strings, and how far each of its locales covers them."""

from collections.abc import Iterator
from contextlib import suppress

from app.forms.errors import Fault, Place
from app.forms.finder import Finder, FinderError
from app.forms.form import Form
from app.forms.guidance import Adviser, GuidanceError

_MAX_NAMED = 5
# Keys that replace one of the product's own messages, so the form has no text to list for them.
_OVERRIDES = (".errors.", ".requiredMessage", ".constraintMessage", ".options.", "@")


def translatable(form: Form) -> dict[str, str]:
    """Every locale key with its source text, those of guidance and the finder included."""
    with suppress(GuidanceError):
        Adviser.of(form)
    with suppress(FinderError):
        Finder.of(form)
    return form.translatable()


def untranslated(form: Form, language: str) -> dict[str, str]:
    if language == form.languages[0]:
        return {}
    table = form.translations.table(language)
    return {
        key: words
        for key, words in translatable(form).items()
        if not table.get(key, "").strip() and any(map(str.isalpha, words))
    }


def missing_strings(form: Form) -> Iterator[Fault]:
    for language in dict.fromkeys([*form.languages, *form.extension.get("languages", ())]):
        if keys := list(untranslated(form, language)):
            documents = [each for each in form.sidecars["locale"] if each["locale"] == language]
            documents.sort(key=lambda each: len(each["strings"]))
            place = Place(documents[-1], "strings") if documents else Place(form.extension)
            named = ", ".join(keys[:_MAX_NAMED]) + ", …" * (len(keys) > _MAX_NAMED)
            yield form.sources.locate(
                place,
                f"{len(keys)} missing in `{language}`: {named} "
                f"(list them with `ombuds forms strings {form.id} --missing {language}`)",
            )


def stray_strings(form: Form) -> Iterator[Fault]:
    known = translatable(form)
    for document in form.sidecars["locale"]:
        for key in document["strings"]:
            if key not in known and not any(mark in key for mark in _OVERRIDES):
                place = Place(document, f"strings.{key}")
                yield form.sources.locate(place, "the form has no string with this key")
