"""The `countries` option set: ISO 3166 from pycountry, named as CLDR names them."""

from functools import cache
from typing import NamedTuple

# Where CLDR's name is a label for a menu, not what one writes on a form.
_WRITTEN_NAMES = {
    "CD": "Democratic Republic of the Congo",
    "CG": "Republic of the Congo",
    "HK": "Hong Kong",
    "MM": "Myanmar",
    "MO": "Macao",
}


class Country(NamedTuple):
    code: str
    name: str
    other_names: tuple[str, ...]


@cache
def countries() -> tuple[Country, ...]:
    import pycountry

    english = local_names("en")
    found = []
    for country in pycountry.countries:
        code = country.alpha_2
        listed = english.get(code, country.name)
        name = _WRITTEN_NAMES.get(code) or (
            listed.replace("&", "and").replace("St.", "Saint").replace("’", "'")
        )
        formal = [getattr(country, kind, name) for kind in ("name", "common_name", "official_name")]
        others = dict.fromkeys([code, country.alpha_3, listed, *formal, local_names("es")[code]])
        found.append(Country(code, name, tuple(other for other in others if other != name)))
    return tuple(found)


@cache
def local_names(language: str) -> dict[str, str]:
    from babel import Locale, UnknownLocaleError

    try:
        return dict(Locale.parse(language, sep="-").territories)
    except (UnknownLocaleError, ValueError):
        return {}
