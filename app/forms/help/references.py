"""References documents: explanations and links for people and for agents."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from msgspec import Struct, field

from app.forms.errors import Place, Sources
from app.forms.help.targets import target_item
from app.forms.loading.schema import Object, Spec
from app.forms.model import Item, Json
from app.forms.text import Text, Translations
from app.forms.unsupported import Unsupported

Audience = Literal["human", "agent", "both"]
Priority = Literal["primary", "supplementary", "background"]
WHOLE_FORM = "#"
_RANKS = {priority: rank for rank, priority in enumerate(get_args(Priority))}
_SHARED = "#/referenceDefs/"


class _DocumentSpec(Spec):
    references: list[Object]
    reference_defs: dict[str, Object] = field(default_factory=dict)


class _ReferenceSpec(Spec):
    target: str
    type: str
    audience: Audience
    id: str | None = None
    title: str | None = None
    uri: str | None = None
    description: str | None = None
    content: str | Object | None = None
    rel: str | None = None
    priority: Priority | None = None
    language: str | None = None


class Reference(Struct, frozen=True):
    spec: _ReferenceSpec
    # Its place among the entries of all the form's documents.
    position: int
    words: dict[str, Text]

    @property
    def rank(self) -> int:
        return _RANKS[self.spec.priority or "supplementary"]

    def is_for(self, audience: Audience) -> bool:
        return audience == "both" or self.spec.audience in (audience, "both")

    def entry(self, language: str) -> dict[str, Json]:
        spec = self.spec
        entry = {
            "title": spec.title or spec.id or spec.uri or spec.type,
            "type": spec.type,
            "uri": spec.uri,
            "description": spec.description,
            "rel": spec.rel,
            "priority": spec.priority,
            "content": spec.content,
        } | {name: text(language) for name, text in self.words.items()}
        return {name: value for name, value in entry.items() if value is not None}


class References:
    def __init__(
        self,
        documents: list[Object],
        by_key: Mapping[str, Item],
        words: Translations,
        sources: Sources,
        unsupported: list[Unsupported],
    ) -> None:
        self._by_target: dict[str, list[Reference]] = {}
        specs = (spec for document in documents for spec in _specs(document, sources))
        for position, spec in enumerate(specs):
            item = target_item(spec.target, by_key)
            if item or spec.target == WHOLE_FORM:
                reference = Reference(spec, position, _translatable(spec, words))
                self._by_target.setdefault(item.key if item else WHOLE_FORM, []).append(reference)
            else:
                unsupported.append(Unsupported("reference", path=spec.target))

    def around(self, item: Item, audience: Audience) -> list[Reference]:
        """Those of the item, the groups that hold it and the whole form, in document order."""
        found = self._inherited(item) + self._inherited(None)
        return sorted((each for each in found if each.is_for(audience)), key=lambda r: r.position)

    def _inherited(self, item: Item | None) -> list[Reference]:
        if item is None:
            return self._by_target.get(WHOLE_FORM, [])
        own = self._by_target.get(item.key, [])
        return own + self._inherited(item.parent) if item.parent else own

    def for_people(self, item: Item | None, language: str) -> list[dict[str, Json]]:
        """What a page shows beside a field. The whole form's, under None, are shown only once."""
        own = [each for each in self._inherited(item) if each.is_for("human")]
        # An entry in another language is better than none, but not beside one in the reader's.
        if any(_is_in(each, language) for each in own):
            own = [each for each in own if not each.spec.language or _is_in(each, language)]
        return [
            {
                name: value
                for name, value in each.entry(language).items()
                if name in ("title", "uri", "description", "content") and isinstance(value, str)
            }
            for each in sorted(own, key=lambda each: each.rank)
        ]


def _is_in(reference: Reference, language: str) -> bool:
    return (reference.spec.language or "").lower().partition("-")[0] == language.partition("-")[0]


def _specs(document: Object, sources: Sources) -> Iterator[_ReferenceSpec]:
    shared = sources.convert(Place(document), _DocumentSpec).reference_defs
    for entry in document["references"]:
        whole = entry
        if "$ref" in entry:
            name = str(entry["$ref"]).removeprefix(_SHARED)
            if name not in shared:
                raise sources.error(Place(entry, "$ref"), f"referenceDefs has no entry `{name}`")
            whole = {"id": name} | shared[name] | entry
            # An entry that rewords the shared one cannot share its translations.
            if not entry.keys().isdisjoint(("title", "description", "content")):
                del whole["id"]
        spec = sources.convert(Place(entry), _ReferenceSpec, whole)
        if spec.uri is None and spec.content is None:
            raise sources.error(Place(entry), "a reference needs a `uri` or `content`")
        yield spec


def _translatable(spec: _ReferenceSpec, words: Translations) -> dict[str, Text]:
    if spec.id is None or spec.audience == "agent":
        return {}
    return {
        name: words.text(f"x-ombuds.references.{spec.id}.{name}", text)
        for name in ("title", "description", "content")
        if isinstance(text := getattr(spec, name), str)
    }
