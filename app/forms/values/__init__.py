"""Answers are taken as people write them, and stored in one spelling."""

from app.forms.model import Item, Json
from app.forms.values.choices import Choices, MultipleChoices
from app.forms.values.codec import Codec
from app.forms.values.dates import Dates, DateTimes, Times
from app.forms.values.numbers import Amounts, Numbers
from app.forms.values.strings import Attachments, Booleans, Cleanup, Strings, Uris

__all__ = [
    "Amounts",
    "Attachments",
    "Booleans",
    "Choices",
    "Cleanup",
    "Codec",
    "DateTimes",
    "Dates",
    "MultipleChoices",
    "Numbers",
    "Strings",
    "Times",
    "Uris",
    "normalize",
]


def normalize(item: Item, raw: Json) -> Json | None:
    """The one spelling of an answer, or None for an empty one.

    Text that cannot be read comes back as typed, for the evaluation to flag with the cause.
    Raises ValueShapeError for a value that could never be an answer to this field.
    """
    return item.codec.normalize(raw)
