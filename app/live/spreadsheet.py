"""A filing's history as CSV, with one line for each value that an event is about."""

import csv
import io
import re

from msgspec import json

from app.filing.values import Json
from app.live.audit import Audit

COLUMNS = (
    "event",
    "time",
    "kind",
    "summary",
    "role",
    "name",
    "channel",
    "device",
    "device_label",
    "path",
    "question",
    "before",
    "value",
    "proposed_by",
    "note",
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Spreadsheets run formulas, drop leading zeros and turn "March 4" or "true" into something else.
_READ_AS_MORE_THAN_TEXT = re.compile(rf"[\W\d_]|(true|false)\s*$|{_MONTH}\W*\d", re.IGNORECASE)


def as_text(value: Json) -> str:
    """Taking one leading apostrophe off any cell gives back exactly what was written."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.encode(value).decode()
    return f"'{text}" if _READ_AS_MORE_THAN_TEXT.match(text) else text


async def history_csv(audit: Audit) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    async for entry in audit.events(range(1, audit.latest + 1)):
        by = entry["by"]
        for change in entry["changes"] or [entry.get("about", {})]:
            author = change.get("proposedBy")
            written = (
                entry["summary"],
                *(by[part] for part in ("role", "name", "channel", "device", "deviceLabel")),
                *(change.get(part) for part in ("path", "label", "before", "value")),
                author and " ".join(filter(None, author.values())),
                entry.get("reason"),
            )
            writer.writerow([entry["seq"], entry["at"], entry["type"], *map(as_text, written)])
    # The byte order mark is how Excel knows that it is UTF-8.
    return sheet.getvalue().encode("utf-8-sig")
