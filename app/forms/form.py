"""A loaded form."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Self

import msgspec

from app.forms.errors import FormError, Place, Sources
from app.forms.evaluation import Evaluation
from app.forms.help import References, read_concepts
from app.forms.loading.extensions import Extensions
from app.forms.loading.folder import Gathered, gather
from app.forms.loading.items import ItemReader
from app.forms.loading.offer import form_id, form_paths
from app.forms.loading.pages import read_pages
from app.forms.loading.references import rewrite_rule
from app.forms.loading.schema import BindSpec, DefinitionSpec
from app.forms.loading.sections import SectionReader
from app.forms.model import Item, Json
from app.forms.paths import template_path
from app.forms.progress import Tracker
from app.forms.queries import Query, Template
from app.forms.rules.plan import Plan
from app.forms.starting import initial_answers
from app.forms.text import Text, Translations
from app.forms.unsupported import Unsupported

BUNDLE_FORMAT = 1
MAX_STARTING_ROWS = 5000
# Parts of a definition that ask for behaviour, which we do not run.
_NOT_RUN = ("screener", "parties", "fees")


class Form:
    def __init__(self, id: str, gathered: Gathered, sources: Sources) -> None:
        self.id = id
        self.sources = sources
        self.definition, self.sidecars, unread = gathered
        spec = sources.convert(Place(self.definition), DefinitionSpec)
        self.url, self.version = spec.url, spec.version
        self.extension: dict[str, Json] = self.definition.get("x-ombuds", {})
        # Keys keep the author's order, which has a meaning in maps of guidance and options.
        self.bundle = msgspec.json.encode({"format": BUNDLE_FORMAT, **gathered._asdict()})
        self.digest = hashlib.sha256(self.bundle).hexdigest()

        self.translations = words = Translations(spec.extension.language, self.sidecars["locale"])
        self.languages = words.languages
        self.title = words.text("$form.title", spec.title)
        self.description = words.optional("$form.description", spec.description)
        self.disclaimer = words.optional("x-ombuds.disclaimer", spec.extension.disclaimer)

        unsupported = [Unsupported(key) for key in _NOT_RUN if key in self.definition]
        unsupported += [Unsupported("document", kind=kind) for kind in unread]
        binds = [_bind(raw, sources) for raw in spec.binds]
        whitespace = {
            bind.path.rpartition(".")[2]: bind.whitespace for bind, _ in binds if bind.whitespace
        }
        items = ItemReader(spec, whitespace, words, sources, unsupported)
        self.items = items.items
        self.by_key: Mapping[str, Item] = items.by_key
        self._by_path = {item.path: item for item in items.by_key.values()}
        if _starting_rows(self.items) > MAX_STARTING_ROWS:
            cause = f"minRepeat asks for more than {MAX_STARTING_ROWS:,} rows in all"
            raise sources.error(Place(self.definition, "items"), cause)

        extensions = Extensions(self.sidecars["registry"], sources, unsupported)
        self.plan = Plan(spec, items, binds, extensions, words, sources, unsupported)
        self.extension_findings = tuple(extensions.findings)
        pages = read_pages(self.sidecars, words, sources, unsupported)
        reader = SectionReader(spec.extension.sections, self.by_key, words, sources)
        self.sections = reader.read(self.items, pages, self.title)
        self.references = References(
            self.sidecars["references"], self.by_key, words, sources, unsupported
        )
        self.concepts = read_concepts(self.sidecars, self.by_key, sources, unsupported)
        sources.raise_faults()
        self.has_alerts = any(item.is_alert for item in items.by_key.values())
        self.tracker = Tracker(self.sections, self.plan.world)
        # By their English words, so that each is told once.
        self.unsupported = {note(): note for note in unsupported}

    def __repr__(self) -> str:
        return f"<Form {self.id} {self.version}>"

    @classmethod
    def from_bundle(cls, id: str, bundle: bytes) -> Self:
        sources = Sources(f"the stored form {id}")
        stored = msgspec.json.decode(bundle)
        if stored.pop("format") != BUNDLE_FORMAT:
            raise FormError(sources.main, "format", "it was stored by a newer version of Ombuds")
        sources.add(sources.main, stored)
        return cls(id, Gathered(**stored), sources)

    def item_at(self, path: str) -> Item | None:
        """The item at a concrete or template path. For a row it is the repeat group."""
        if item := self._by_path.get(path):
            return item
        template = template_path(path)
        item = self._by_path.get(template.removesuffix("[*]"))
        return item if item and (item.repeatable or not template.endswith("]")) else None

    def exported(self) -> dict[str, Json]:
        """The definition as one plain Formspec document, with parts and references written out."""
        rules = {
            name: [rewrite_rule(rule, str) for rule in self.definition[name]]
            for name in ("binds", "shapes")
            if name in self.definition
        }
        return self.definition | rules

    def text(self, key: str, default: str) -> Text:
        """A string that locale documents can translate under `key`."""
        return self.translations.text(key, default)

    def translatable(self) -> dict[str, str]:
        """Every locale key with its source text, including those passed to `text` so far."""
        return dict(self.translations.sources)

    def query(self, source: str) -> Query:
        """An expression as if written at the top of the form. Raises FelError if it is broken."""
        return Query(self.plan.world, source)

    def template(self, text: Text) -> Template:
        """A text whose `{{expressions}}` are filled in. Raises FelError if one is broken."""
        return Template(self.plan.world, text, self.languages)

    def initial_answers(
        self,
        today: date,
        new_row_id: Callable[[], str],
        row: str | None = None,
        within: Evaluation | None = None,
    ) -> dict[str, Json]:
        """Initial values and `minRepeat` rows, for the form or for what lies inside a new row.

        `within` holds the answers so far, which a new row's initial values may read.
        """
        return initial_answers(self, today, new_row_id, row, within)


def _bind(raw: dict[str, Json], sources: Sources) -> tuple[BindSpec, Place]:
    spec = sources.convert(Place(raw), BindSpec)
    return spec, Place(raw, subject=spec.path)


def _starting_rows(items: Iterable[Item]) -> int:
    return sum(
        max(item.min_repeat, 1) * (item.repeatable + _starting_rows(item.children))
        for item in items
    )


def load_form(path: Path | str) -> Form:
    """From a form's folder, or from a definition file and the sidecars beside it."""
    path = Path(path)
    if path.stem == "definition" and path.is_file():
        path = path.parent
    return Form(form_id(path), *gather(path))


def load_forms(directories: Iterable[Path | str]) -> dict[str, Form]:
    return {id: load_form(path) for id, path in form_paths(directories).items()}
