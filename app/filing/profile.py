"""An applicant's profile: answers kept by what they mean, for use in their other forms."""

from typing import Literal

import msgspec
from msgspec import Struct

from app.filing.values import Json

DEFAULT_MATCH_THRESHOLD = 0.5


class Detail(Struct, frozen=True, rename="camel", omit_defaults=True):
    value: Json
    sensitive: bool = False
    # The question that it was learned from, whose wording and rules it keeps when it is edited.
    form: str = ""
    digest: str = ""
    path: str = ""
    at: int = 0


class Profile(Struct, frozen=True, kw_only=True):
    """A stored format: add to it, never change it."""

    v: Literal[1] = 1
    # By concept URI.
    details: dict[str, Detail]


def decode_profile(stored: bytes | None) -> Profile | None:
    return msgspec.json.decode(stored, type=Profile) if stored else None
