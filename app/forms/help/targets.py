"""The item that a sidecar means by a path."""

from collections.abc import Mapping

from app.forms.model import Item
from app.forms.paths import BRACKETS


def target_item(path: str, by_key: Mapping[str, Item]) -> Item | None:
    """A list may be written with or without `[*]`, and an item by its key alone."""
    plain = BRACKETS.sub("", path)
    item = by_key.get(plain.rpartition(".")[2])
    return item if item and plain in (item.key, BRACKETS.sub("", item.path)) else None
