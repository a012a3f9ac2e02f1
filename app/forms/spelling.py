"""Answers that an official PDF cannot print as written, and spellings for them that it can."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from anyascii import anyascii

from app.forms.pdf_mapping import pdf_mapping, placeholder_keys
from app.forms.text import Text, message

if TYPE_CHECKING:
    from app.forms import Evaluation, Form

# The encoding of the fonts that every PDF viewer has.
PRINT_ENCODING = "cp1252"
MAX_SPELLING_LENGTH = 20_000

_PRINTABLE = "".join(
    filter(str.isprintable, bytes(range(256)).decode(PRINT_ENCODING, errors="ignore"))
)
UNPRINTABLE = re.compile(f"[^{re.escape(_PRINTABLE)}\n]")


@dataclass(frozen=True)
class _Rule:
    refused: re.Pattern[str]
    explanation: Text | None = None


@lru_cache(maxsize=64)
def _rules(form: Form) -> dict[str, _Rule]:
    """The rule for each field whose text reaches the official PDF, by key."""
    mapping = pdf_mapping(form)
    if mapping is None:
        return {}
    rules: dict[str, _Rule] = {}
    for template in mapping.templates():
        rules |= dict.fromkeys(placeholder_keys(template), _Rule(UNPRINTABLE))
    for name, alphabet in mapping.alphabets.items():
        rule = _Rule(
            re.compile(f"[^{alphabet.letters}]|{UNPRINTABLE.pattern}"),
            form.text(f"x-ombuds.pdf.alphabets.{name}.rule", alphabet.rule),
        )
        rules |= dict.fromkeys(rules.keys() & alphabet.fields, rule)
    return {
        key: rule
        for key, rule in rules.items()
        if key in form.by_key and form.by_key[key].data_type in ("string", "text", "uri")
    }


def spelled_keys(form: Form) -> frozenset[str]:
    """The keys of the fields that `spellings_needed` reads."""
    return frozenset(_rules(form))


def spellings_needed(evaluation: Evaluation, among: Iterable[str] | None = None) -> dict[str, str]:
    """A suggested print spelling for each answer that needs one, by concrete path.

    A suggestion is empty when nothing of the answer can be printed; the applicant writes one.
    """
    rules = _rules(evaluation.form)
    if not rules:
        return {}
    return {
        node.path: _respell(node.value, rule.refused)
        # In the form's order, since the certified digest must not depend on how it was reached.
        for node in (evaluation.walk() if among is None else map(evaluation.nodes.get, among))
        if node
        and isinstance(node.value, str)
        and (rule := rules.get(node.item.key))
        and node.relevant
        and rule.refused.search(node.value)
    }


def _respell(written: str, refused: re.Pattern[str]) -> str:
    """All in plain letters, as passports do it: half of a word's accents would match no paper."""

    def transliterated(word: re.Match[str]) -> str:
        latin, first = anyascii(word.group()), word.group()[0]
        has_no_capitals = unicodedata.category(first) == "Lo"
        return latin[:1].upper() + latin[1:] if has_no_capitals else latin

    def gap(found: re.Match[str]) -> str:
        return " " if found.group().isspace() or found.group() in ",/" else ""

    latin = re.sub(r"\S+", transliterated, unicodedata.normalize("NFC", written))
    respelled = refused.sub(gap, latin)
    return re.sub(" +", " ", respelled).strip()


def check_spelling(form: Form, path: str, printed: str) -> Text | None:
    """What is wrong with a print spelling that the applicant wrote, or None if it will print."""
    item = form.item_at(path)
    rule = _rules(form).get(item.key) if item else None
    if rule is None:
        return message("packet.spelling.not_printed")
    if not printed.strip():
        return message("packet.spelling.empty")
    if len(printed) > MAX_SPELLING_LENGTH:
        return message("packet.spelling.too_long", limit=MAX_SPELLING_LENGTH)
    if rule.refused.search(printed):
        return rule.explanation or message("packet.spelling.unprintable")
    return None
