"""The message catalogue: every sentence that the product itself says, by language and topic.

`en/errors.json` holds the keys `errors.*`. A message marks its values as `{name}`. One that
depends on a number has the keys `….one` and `….other` and is given `count`.
"""

import json
import re
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from babel.dates import format_date

DEFAULT_LANGUAGE = "en"
_FOLDER = Path(__file__).parent
_PLACE_WORDS = re.compile(r"[A-Za-z]{2,}(?: [a-z]{2,})*")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({file.parent.name for file in _FOLDER.glob("*/*.json")}))


@cache
def topics() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (_FOLDER / DEFAULT_LANGUAGE).glob("*.json")))


@cache
def topic_messages(topic: str, language: str) -> dict[str, str]:
    """One topic's messages by full key, in English where the language has none."""
    messages: dict[str, str] = {}
    for folder in (DEFAULT_LANGUAGE, language):
        file = _FOLDER / folder / f"{topic}.json"
        if folder in languages() and file.is_file():
            for key, message in json.loads(file.read_bytes()).items():
                messages[f"{topic}.{key}"] = message
    return messages


def say(key: str, language: str = DEFAULT_LANGUAGE, /, **values: object) -> str:
    return _message(key, language, values.get("count") == 1).format_map(values)


@lru_cache(maxsize=8192)
def _message(key: str, language: str, is_one: bool) -> str:
    messages = topic_messages(key.partition(".")[0], language)
    return messages[key if key in messages else f"{key}.{'one' if is_one else 'other'}"]


def spell_place(place: str, language: str) -> str:
    """A place on an official form, such as "Part 2, item 1.a". Unknown words stay as they are."""
    known = topic_messages("fields", language)
    return _PLACE_WORDS.sub(lambda words: known.get(f"fields.place.{words[0]}", words[0]), place)


@lru_cache(maxsize=4096)
def spell_date(day: date, language: str = DEFAULT_LANGUAGE) -> str:
    """A date with its month named, so that nobody has to guess which number is the day."""
    return format_date(day, "long", locale=language if language in languages() else "en")
