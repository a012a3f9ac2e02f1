"""Item extensions, looked up in the form's registries: their limits, and what is amiss."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from app.fel import Money
from app.forms.errors import Place, Sources
from app.forms.loading.schema import EntrySpec, Object, RegistrySpec
from app.forms.loading.versions import satisfies
from app.forms.model import Item, Problem, Severity
from app.forms.text import Text, message
from app.forms.unsupported import Unsupported
from app.forms.values.patterns import fault_in, search

_FORMSPEC_VERSION = "1.0.0"


class Limit(NamedTuple):
    code: str
    broken: Callable[[Any], bool]
    message: Text


class Extensions:
    def __init__(
        self, registries: list[Object], sources: Sources, unsupported: list[Unsupported]
    ) -> None:
        self._unsupported = unsupported
        self._entries: dict[str, EntrySpec] = {}
        # These concern the definition, not the answers, so no applicant is held up by them.
        self.findings: list[Problem] = []
        for registry in registries:
            for index, entry in enumerate(sources.convert(Place(registry), RegistrySpec).entries):
                self._entries.setdefault(entry.name, entry)
                if fault := fault_in(entry.constraints.pattern or ""):
                    sources.blame(Place(registry, f"entries[{index}].constraints.pattern"), fault)

    def limits(self, item: Item) -> tuple[Limit, ...]:
        found: list[Limit] = []
        for name, setting in item.source.get("extensions", {}).items():
            if setting is False:
                continue
            if entry := self._entries.get(name):
                self._note_status(item, entry)
                found += _limits(entry)
            else:
                words = Unsupported("extension", name=name)
                self._unsupported.append(words)
                # Formspec's own extensions are defined in a registry that forms seldom carry.
                if self._entries and not name.startswith("x-formspec-"):
                    self._note(item, "UNRESOLVED_EXTENSION", "error", words())
        return tuple(found)

    def _note_status(self, item: Item, entry: EntrySpec) -> None:
        subject, needed = f"The extension {entry.name}", entry.compatibility.formspec_version
        if entry.status == "retired":
            self._note(item, "EXTENSION_RETIRED", "warning", f"{subject} is retired.")
        elif entry.status == "deprecated":
            notice = entry.deprecation_notice or f"{subject} is deprecated."
            self._note(item, "EXTENSION_DEPRECATED", "info", notice)
        if not satisfies(_FORMSPEC_VERSION, needed):
            words = f"{subject} needs Formspec {needed}."
            self._note(item, "EXTENSION_COMPATIBILITY_MISMATCH", "warning", words)

    def _note(self, item: Item, code: str, severity: Severity, words: str) -> None:
        paths = (item.path,)
        self.findings.append(
            Problem(code, "constraint", severity, item.path, paths, lambda _: words)
        )


def _limits(entry: EntrySpec) -> Iterator[Limit]:
    limits = entry.constraints
    if (pattern := limits.pattern) is not None:
        yield Limit(
            "PATTERN_MISMATCH",
            lambda value: type(value) is str and not search(pattern, value),
            message("fields.pattern", name=str(entry.metadata.get("displayName", entry.name))),
        )
    if (shortest := limits.min_length) is not None:
        yield Limit(
            "MIN_LENGTH_NOT_MET",
            lambda value: type(value) is str and len(value) < shortest,
            message("fields.min_length", limit=shortest),
        )
    if (longest := limits.max_length) is not None:
        yield Limit(
            "MAX_LENGTH_EXCEEDED",
            lambda value: type(value) is str and len(value) > longest,
            message("fields.max_length", limit=longest),
        )
    if (least := limits.minimum) is not None:
        yield Limit(
            "RANGE_UNDERFLOW",
            lambda value: _excess(value, least) < 0,
            message("fields.minimum", limit=least),
        )
    if (most := limits.maximum) is not None:
        yield Limit(
            "RANGE_OVERFLOW",
            lambda value: _excess(value, most) > 0,
            message("fields.maximum", limit=most),
        )


def _excess(value: object, bound: float) -> Decimal:
    amount = value.amount if isinstance(value, Money) else value
    return amount - Decimal(str(bound)) if isinstance(amount, Decimal) else Decimal(0)
