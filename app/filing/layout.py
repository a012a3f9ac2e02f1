"""A form's wording and structure, as the page draws it. It holds no rules and no answers."""

from functools import lru_cache
from itertools import pairwise, takewhile

from app.filing.values import Json
from app.forms import Form, Item, Option, Text
from app.forms.finder import Finder
from app.forms.values.codec import folded
from app.messages import DEFAULT_LANGUAGE, spell_place

_HELP = frozenset({"rule", "whereToFind", "example", "item", "help"})
_LONG_LIST = 20


def summary(form: Form, language: str) -> dict[str, Json]:
    extension = form.extension
    disclaimer = extension.get("disclaimer")
    return {
        "id": form.id,
        "title": form.title(language),
        "description": _spoken(form.description, language),
        "agency": extension.get("agency"),
        "edition": extension.get("edition"),
        "disclaimer": disclaimer and form.text("x-ombuds.disclaimer", disclaimer)(language),
        "languages": list(form.languages),
    }


@lru_cache(maxsize=64)
def layout(form: Form, language: str) -> dict[str, Json]:
    option_sets = {
        item.option_set: _options(item.options, language)
        for item in form.by_key.values()
        if item.option_set
    }
    sections = [
        {
            "id": section.id,
            "title": _spoken(section.title, language),
            "description": _spoken(section.description, language),
            "part": spell_place(section.part, language) or None,
            "items": [item_layout(form, item, language) for item in section.items],
        }
        for section in form.sections
    ]
    return summary(form, language) | {
        "digest": form.digest,
        "version": form.version,
        "language": language,
        "unsupported": [note(language) for note in form.unsupported.values()],
        "help": form.references.for_people(None, language),
        "finder": _finder(form, language),
        "optionSets": option_sets,
        "sections": sections,
    }


@lru_cache(maxsize=64)
def brief_layout(form: Form, language: str) -> dict[str, Json]:
    """The layout with each item's help left out, since most of it is never opened."""

    def brief(item: dict[str, Json]) -> dict[str, Json]:
        kept = {name: value for name, value in item.items() if name not in _HELP}
        if "children" in item:
            kept["children"] = [brief(child) for child in item["children"]]
        return kept | ({} if _HELP.isdisjoint(item) else {"hasHelp": True})

    whole = layout(form, language)
    sections = [part | {"items": list(map(brief, part["items"]))} for part in whole["sections"]]
    return whole | {"sections": sections}


def _finder(form: Form, language: str) -> dict[str, Json] | None:
    finder = Finder.of(form)
    if finder is None:
        return None
    return {
        "tool": finder.tool,
        "path": form.by_key[finder.field].path,
        "title": finder.title(language),
        "description": finder.description(language),
    }


def item_layout(form: Form, item: Item, language: str) -> dict[str, Json]:
    notes = item.notes
    described = {
        "hint": _spoken(item.hint, language),
        "description": _spoken(item.description, language),
        "dataType": item.data_type,
        "options": None if item.option_set else _options(item.options, language),
        "optionSet": item.option_set,
        "widget": item.widget,
        "currency": getattr(item.codec, "currency", None),
        "prefix": item.source.get("prefix"),
        "suffix": item.source.get("suffix"),
        "rule": _spoken(notes.rule, language),
        "whereToFind": _spoken(notes.where_to_find, language),
        "help": item.kind == "field" and form.references.for_people(item, language),
        "item": spell_place(notes.item, language),
        "humanOnly": notes.human_only,
        "sensitive": notes.sensitive,
        "headline": notes.headline,
        "alert": item.is_alert,
        "calculated": bool(item.calculate),
        "english": notes.english,
        "exclusive": notes.exclusive,
        "inputMode": notes.input_mode,
        "repeatable": item.repeatable,
        "minRepeat": item.min_repeat,
        "maxRepeat": item.max_repeat,
        "noun": _spoken(notes.noun, language),
        "children": [item_layout(form, child, language) for child in item.children],
    }
    always = {"key": item.key, "path": item.path, "kind": item.kind, "label": item.label(language)}
    if notes.example is not None:
        always["example"] = notes.example
    return always | {name: value for name, value in described.items() if value}


def _options(options: tuple[Option, ...], language: str) -> list[dict[str, Json]]:
    listed = [{"value": option.value, "label": option.label(language)} for option in options]
    # A long list in alphabetical order, such as the countries, is so in every language.
    names = [folded(option.label(DEFAULT_LANGUAGE)) for option in options]
    run = 1 + len(list(takewhile(lambda pair: pair[0] <= pair[1], pairwise(names))))
    if run >= _LONG_LIST:
        listed[:run] = sorted(listed[:run], key=lambda option: folded(option["label"]))
    return listed


def _spoken(text: Text | None, language: str) -> str | None:
    return text(language) if text else None
