"""The worksheet's list of answers, in the order of the official form's parts and items."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import chain

from anyascii import anyascii
from babel.numbers import format_currency

from app.forms import Item, Node, Section
from app.forms.spelling import spellings_needed
from app.messages import DEFAULT_LANGUAGE, languages, say, spell_date, spell_place
from app.packet.contents import Packet
from app.packet.document import (
    BODY,
    LABEL,
    PALE_GREY,
    RULE,
    SMALL,
    STRONG,
    SUBHEADING,
    WARNING,
    Cell,
    Paragraph,
    Row,
)
from app.packet.lettering import unprintable

_Place = tuple[bool, list[tuple[int, str]]]


class AnswerRows:
    def __init__(self, packet: Packet) -> None:
        self._evaluation = packet.evaluation
        self._language = packet.language
        needed = spellings_needed(packet.evaluation)
        self._spellings = {path: text for path, text in packet.spellings.items() if path in needed}
        self._nodes = [node for node in packet.evaluation.walk() if node.relevant]
        self._has_items = any(node.item.notes.item for node in self._nodes)

    def all(self) -> Iterator[Row]:
        for section in sorted(self._evaluation.form.sections, key=_first_place):
            nodes = [node for node in self._nodes if node.item.section == section.id]
            # Sorting would part a row or an inner group from its heading.
            if all(node.item.kind == "field" for node in nodes[1:]):
                nodes.sort(key=lambda node: _official_place(node.item))
            if rows := list(filter(None, map(self._row, nodes))):
                title = [Cell(1, [(section.title(self._language), SUBHEADING)])]
                yield Row(title, space_before=10, padding=4, fill=PALE_GREY, keep_with_next=True)
                yield from rows

    def without_font(self) -> list[str]:
        """The names of the fields whose answers have letters that cannot be printed here."""
        return [
            self._name(node)
            for node in self._nodes
            if node.item.kind == "field" and unprintable(self._spoken(node))
        ]

    def chosen(self, keys: tuple[str, ...]) -> Iterator[Row]:
        """The answers to these fields in this order, except that a repeated row stays together."""
        answered = [
            node for node in self._nodes if node.item.key in keys and node.value is not None
        ]
        by_row: dict[str, list[Node]] = {}
        for node in sorted(answered, key=lambda node: keys.index(node.item.key)):
            by_row.setdefault(_row_of(node) or node.path, []).append(node)
        for node in chain.from_iterable(by_row.values()):
            yield self._field(node, with_item=False)

    def _field(self, node: Node, with_item: bool = True) -> Row:
        spoken = self._spoken(node)
        answer: list[Paragraph] = [(spoken, BODY) if spoken else (self._say("unanswered"), LABEL)]
        if unprintable(spoken):
            answer.append((self._say("no_font", latin=anyascii(spoken)), WARNING))
        if with_item and node.path in self._spellings:
            answer.append((self._say("printed_as", printed=self._spellings[node.path]), LABEL))
        # Whoever copies a choice onto the official form needs it in that form's language.
        if with_item and node.item.notes.item and node.item.options:
            english = self._spoken(node, DEFAULT_LANGUAGE)
            if english != spoken:
                answer.append((self._say("in_english", answer=english), LABEL))
        # Out of its section, a row's field needs the row's name.
        label = node.label(self._language) if with_item or not _row_of(node) else self._name(node)
        return self._line(node, [(label, LABEL)], answer, with_item)

    def _row(self, node: Node) -> Row | None:
        item = node.item
        if item.kind == "field":
            return self._field(node)
        if node.is_row:
            title = [Cell(1, [(self._row_title(node.path), STRONG)])]
            return Row(title, space_before=4, padding=3, rule=RULE, keep_with_next=True)
        if item.repeatable and not node.rows:
            label = node.label(self._language)
            return self._line(node, [(label, LABEL)], [(self._say("no_rows"), BODY)], True)
        if item.kind == "group" and item.parent and not item.repeatable:
            title = [Cell(1, [(node.label(self._language), STRONG)])]
            return Row(title, space_before=4, padding=3, rule=RULE, keep_with_next=True)
        return None

    def _line(
        self, node: Node, label: list[Paragraph], answer: list[Paragraph], with_item: bool
    ) -> Row:
        if with_item and self._has_items:
            place = [(spell_place(node.item.notes.item, self._language), SMALL)]
            cells = [Cell(0.19, place), Cell(0.38, label), Cell(0.43, answer)]
        else:
            cells = [Cell(0.48, label), Cell(0.52, answer)]
        return Row(cells, padding=3, rule=RULE)

    def _row_title(self, row_path: str) -> str:
        group_path, _, row = row_path[:-1].rpartition("[")
        group = self._evaluation.nodes[group_path]
        noun = (group.item.notes.noun or group.label)(self._language)
        number = group.rows.index(row) + 1
        title = self._say("row", noun=noun[:1].upper() + noun[1:], number=number)
        return f"{self._row_title(outer)}, {title}" if (outer := _row_of(group)) else title

    def _name(self, node: Node) -> str:
        if row := _row_of(node):
            place = self._row_title(row)
        else:
            sections = self._evaluation.form.sections
            section = next(each for each in sections if each.id == node.item.section)
            place = section.title(self._language)
        return f"{node.label(self._language)} ({place})"

    def _spoken(self, node: Node, choices_in: str = "") -> str:
        """An answer as a person would say it."""
        value, item = node.value, node.item
        if value is None:
            return ""
        if item.options:
            labels = {option.value: option.label for option in item.options}
            chosen = value if isinstance(value, list) else [value]
            return "\n".join(
                labels[one](choices_in or self._language) if one in labels else str(one)
                for one in chosen
            )
        if isinstance(value, bool):
            return self._say("yes" if value else "no")
        if item.data_type == "date" and not node.problems:
            return spell_date(date.fromisoformat(str(value)), self._language)
        if item.data_type == "money" and isinstance(value, dict):
            return money(str(value["amount"]), str(value["currency"]), self._language)
        parts = value.values() if isinstance(value, dict) else value
        return ", ".join(map(str, parts)) if isinstance(value, dict | list) else str(value)

    def _say(self, key: str, **values: object) -> str:
        return say(f"packet.{key}", self._language, **values)


def _row_of(node: Node) -> str:
    return node.path[: node.path.rfind("]") + 1]


def money(amount: str, currency: str, language: str) -> str:
    # Dollar amounts are read beside US forms, where a point marks the cents in any language.
    locale = "en_US" if currency == "USD" or language not in languages() else language
    return format_currency(amount, currency, locale=locale, decimal_quantization=False)


def _official_place(item: Item) -> _Place:
    """Sorts by the numbers in "Part 2, item 13.a". What has none follows, in the form's order."""
    numbers = re.findall(r"(\d+)(?:\.([a-z])\b)?", item.notes.item or "")
    return not numbers, [(int(number), letter) for number, letter in numbers]


def _first_place(section: Section) -> _Place:
    return min(map(_official_place, section.fields), default=(True, []))
