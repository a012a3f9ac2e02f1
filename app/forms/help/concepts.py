"""What each field means: its Ontology binding, else its registry concept, else `semanticType`."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from app.forms.errors import Place, Sources
from app.forms.help.targets import target_item
from app.forms.loading.schema import Object, Spec
from app.forms.model import Item
from app.forms.unsupported import Unsupported

MAX_DEFINITION_BYTES = 1024


class Equivalent(Struct, frozen=True, omit_defaults=True):
    concept: str | None = None
    system: str | None = None
    code: str | None = None
    display: str | None = None
    type: str | None = None

    @property
    def uri(self) -> str:
        return self.concept or f"{self.system}#{self.code}"


class Concept(Struct, frozen=True, omit_defaults=True):
    concept: str
    system: str | None = None
    code: str | None = None
    display: str | None = None
    definition: str | None = None
    equivalents: tuple[Equivalent, ...] = ()


class _OntologySpec(Spec):
    default_system: str | None = None
    concepts: dict[str, Object] = field(default_factory=dict)


class _MetadataSpec(Spec):
    display_name: str | None = None


class _RegisteredSpec(Spec):
    name: str
    concept_uri: str
    description: str | None = None
    concept_system: str | None = None
    concept_code: str | None = None
    equivalents: tuple[Equivalent, ...] = ()
    metadata: _MetadataSpec | None = None


def read_concepts(
    sidecars: Mapping[str, list[Object]],
    by_key: Mapping[str, Item],
    sources: Sources,
    unsupported: list[Unsupported],
) -> dict[str, Concept]:
    """By item key, in definition order."""
    bound: dict[str, Concept] = {}
    for document in sidecars["ontology"]:
        bound |= _bindings(document, by_key, sources, unsupported)
    registered = [
        sources.convert(Place(entry), _RegisteredSpec)
        for registry in sidecars["registry"]
        for entry in registry.get("entries", ())
        if entry.get("category") == "concept"
    ]
    by_uri = _uncontested((entry.concept_uri, entry) for entry in registered)
    by_name = _uncontested((entry.name, entry) for entry in registered)

    found = {}
    for key, item in by_key.items():
        if binding := bound.get(key):
            entry = by_uri.get(binding.concept)
            found[key] = _merged(binding, entry) if entry else binding
        elif item.semantic_type:
            entry = by_name.get(item.semantic_type)
            if entry and entry.concept_uri in by_uri:
                found[key] = _merged(Concept(entry.concept_uri), entry)
            else:
                found[key] = Concept(item.semantic_type)
    return found


def _bindings(
    document: Object, by_key: Mapping[str, Item], sources: Sources, unsupported: list[Unsupported]
) -> dict[str, Concept]:
    spec = sources.convert(Place(document), _OntologySpec)
    found = {}
    # A path written with `[*]` comes last, and so wins over the same one without.
    for path in sorted(spec.concepts, key=lambda path: "[*]" in path):
        binding = sources.convert(Place(document["concepts"][path]), Concept)
        if item := target_item(path, by_key):
            found[item.key] = replace(binding, system=binding.system or spec.default_system)
        else:
            unsupported.append(Unsupported("concept", path=path))
    return found


def _uncontested(claims: Iterable[tuple[str, _RegisteredSpec]]) -> dict[str, _RegisteredSpec]:
    """Where entries that differ claim the same name, neither is believed."""
    rivals: dict[str, list[_RegisteredSpec]] = {}
    for name, entry in claims:
        rivals.setdefault(name, []).append(entry)
    return {name: first for name, (first, *more) in rivals.items() if all(e == first for e in more)}


def _merged(binding: Concept, entry: _RegisteredSpec) -> Concept:
    # A code means something only in its own system, so the two come from the same place.
    if not (binding.system or binding.code):
        binding = replace(binding, system=entry.concept_system, code=entry.concept_code)
    own = {equivalent.uri for equivalent in binding.equivalents}
    return replace(
        binding,
        display=binding.display or (entry.metadata.display_name if entry.metadata else None),
        definition=entry.description and _shortened(entry.description),
        equivalents=(*binding.equivalents, *(e for e in entry.equivalents if e.uri not in own)),
    )


def _shortened(text: str) -> str:
    encoded = text.encode()
    if len(encoded) <= MAX_DEFINITION_BYTES:
        return text
    return encoded[: MAX_DEFINITION_BYTES - len("…".encode())].decode(errors="ignore") + "…"
