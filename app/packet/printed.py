"""Answers as the official PDF prints them."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import groupby

from anyascii import anyascii
from babel.dates import format_date

from app.forms import Node
from app.forms.pdf_mapping import PLACEHOLDER, Addition, Box, PdfMapping
from app.forms.spelling import UNPRINTABLE, check_spelling, spellings_needed
from app.messages import say
from app.packet.contents import Packet, PacketError
from app.packet.continuation import Entry


class PrintedAnswers:
    def __init__(self, packet: Packet, mapping: PdfMapping) -> None:
        self._evaluation = packet.evaluation
        self._form = packet.evaluation.form
        self._mapping = mapping
        self.language = self._form.languages[0]
        self._spellings: dict[str, str] = {}
        for path in spellings_needed(packet.evaluation):
            self._spellings[path] = packet.spellings.get(path, "")
            if check_spelling(self._form, path, self._spellings[path]):
                raise PacketError(f"The answer at {path} has no approved print spelling.")

    def holds(self, condition: str) -> bool:
        return self._form.query(condition)(self._evaluation) is True

    def box_text(self, box: Box) -> str:
        text = next(filter(None, map(self.fill_in, box.templates())), "")
        if text and box.match:
            found = re.search(box.match, text)
            text = (found and found.group(1)) or ""
        return text or (self._mapping.empty if box.empty is None else box.empty)

    def entries(self, addition: Addition) -> Iterator[Entry]:
        """Rows that follow one another and cite the same item share an entry."""
        rows = self._rows(addition.rows)[addition.skip :] if addition.rows else [None]
        cited = (addition.page, addition.part, addition.item)
        for (page, part, item), alike in groupby(
            rows, lambda row: [self.fill_in(template, row) for template in cited]
        ):
            paragraphs = (
                "\n".join(filter(None, (self.fill_in(line, row) for line in addition.lines)))
                for row in alike
            )
            if text := "\n\n".join(filter(None, paragraphs)):
                yield Entry(page, part, item, text)

    def fill_in(self, template: str, row: str | None = None) -> str:
        """The template with its answers in it, or nothing if it asks for some and has none."""
        values = {
            reference: self._value(reference, row) for reference in PLACEHOLDER.findall(template)
        }
        if values and not any(values.values()):
            return ""
        filled = PLACEHOLDER.sub(lambda found: values[found.group(1)], template)
        return re.sub(" +", " ", filled).strip()

    def _node(self, reference: str) -> Node | None:
        node = self._evaluation.nodes.get(self._evaluation.resolve(reference) or "")
        return node if node and node.relevant else None

    def _rows(self, key: str) -> list[str | None]:
        group = self._node(key)
        return [f"{group.path}[{row}]" for row in group.rows] if group else []

    def _value(self, placeholder: str, row: str | None) -> str:
        reference, _, wanted = placeholder.partition(":")
        node = (row and self._node(f"{row}.{reference}")) or self._node(reference)
        if not node or node.value is None:
            return ""
        if node.path in self._spellings:
            return self._spellings[node.path]
        # What is left unprintable is the form's own wording, such as an option's label.
        return UNPRINTABLE.sub(lambda found: anyascii(found.group()), self._plain(node, wanted))

    def _plain(self, node: Node, wanted: str) -> str:
        value = node.value
        if node.item.options:
            labels = {option.value: option.label(self.language) for option in node.item.options}
            chosen = value if isinstance(value, list) else [value]
            return ", ".join(str(labels.get(one, one) if wanted else one) for one in chosen)
        if node.item.data_type == "date":
            day = date.fromisoformat(str(value))
            return format_date(day, self._mapping.date_format, locale=self.language)
        if isinstance(value, bool):
            return say("packet.yes" if value else "packet.no", self.language)
        if isinstance(value, dict):
            return str(value["amount"])
        return self._mapping.zero if value == 0 else str(value)
