"""Option sets that `x-ombuds.optionSets` asks for, written out as plain Formspec."""

from app.forms.errors import Place, Sources
from app.forms.loading.countries import countries, local_names
from app.forms.loading.schema import GeneratedSetSpec, Object
from app.forms.values.codec import folded


def option_key(prefix: str, value: str) -> str:
    """The key under which a locale document translates an option."""
    escaped = value.replace("\\", "\\\\").replace(".", "\\.")
    return f"{prefix}.{escaped}.label"


def expand_option_sets(definition: Object, locales: list[Object], sources: Sources) -> None:
    """Add the sets to the definition, and their names to the form's locale documents."""
    for name, raw in definition.get("x-ombuds", {}).get("optionSets", {}).items():
        spec = sources.convert(Place(raw), GeneratedSetSpec)
        if name in definition.setdefault("optionSets", {}):
            # An exported definition has been expanded already.
            continue
        definition["optionSets"][name] = {"options": _options(spec, Place(raw), sources)}
        for locale in {locale["locale"]: locale for locale in reversed(locales)}.values():
            names = local_names(locale["locale"])
            for country in countries():
                if country.code in names:
                    key = option_key(f"$optionSet.{name}", country.name)
                    locale["strings"].setdefault(key, names[country.code])


def _options(spec: GeneratedSetSpec, place: Place, sources: Sources) -> list[Object]:
    listed = [(country.name, country.name, country.other_names) for country in countries()]
    listed.sort(key=lambda entry: folded(entry[0]))
    listed += [(option.value, option.label, option.keywords) for option in spec.also]
    options: dict[str, Object] = {
        value: {"value": value, "label": label, "keywords": list(keywords)}
        for value, label, keywords in listed
    }
    for left, right in spec.aliases.items():
        value, spellings = (left, right) if isinstance(right, list) else (right, [left])
        if value not in options:
            raise sources.error(place.at(f"aliases.{left}"), f"`{value}` is not in the set")
        options[value]["keywords"] += spellings
    return [{name: part for name, part in option.items() if part} for option in options.values()]
