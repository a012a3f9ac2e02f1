"""A form's files, gathered into one definition and its sidecars."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from app.forms.errors import FormError, Place, Sources
from app.forms.loading.assembly import Assembler, raw_items, referenced_url
from app.forms.loading.documents import SUFFIXES, read_document, read_text
from app.forms.loading.generated import expand_option_sets
from app.forms.loading.schema import DefinitionSpec, LocaleSpec, Object, PartSpec, SidecarSpec
from app.forms.loading.versions import satisfies

SIDECAR_KINDS = ("references", "ontology", "registry", "locale", "theme", "component")
_MARKER = re.compile(r"""\$formspec((?!Response|Validation)\w*)["']?\s*:""")
_PART_KEYS = ("items", "binds", "shapes", "variables", "optionSets", "instances", "x-ombuds")


class Gathered(NamedTuple):
    definition: Object
    sidecars: dict[str, list[Object]]
    # Formspec documents of kinds that we do not run.
    unread: list[str]


def form_files(folder: Path, *, deep: bool = True) -> list[Path]:
    files = folder.rglob("*") if deep else folder.glob("*")
    return sorted(
        file
        for file in files
        if file.suffix.lower() in SUFFIXES and not file.name.startswith(".") and file.is_file()
    )


def gather(path: Path) -> tuple[Gathered, Sources]:
    if path.is_dir():
        documents = _marked(form_files(path))
        main = _main_definition(path, documents)
    else:
        main = path
        documents = {path: read_document(path)} | _neighbours(path)
    sources = Sources(main)
    for file, document in documents.items():
        sources.add(file, document)
    definition = documents.pop(main)
    spec = sources.convert(Place(definition), DefinitionSpec)
    _include(definition, spec.extension.include, main.parent, sources)
    library = [document for document in documents.values() if _kind(document) == "definition"]
    Assembler([*library, definition], sources).assemble(definition)

    gathered = Gathered(definition, {kind: [] for kind in SIDECAR_KINDS}, [])
    other_urls = [document.get("url") for document in library]
    for document in documents.values():
        kind = _kind(document)
        if kind in SIDECAR_KINDS:
            if _belongs(document, spec, other_urls, sources, refuse_others=path.is_dir()):
                gathered.sidecars[kind].append(document)
        elif kind != "definition" and kind not in gathered.unread:
            gathered.unread.append(kind)
    for locale in gathered.sidecars["locale"]:
        sources.convert(Place(locale), LocaleSpec)
    expand_option_sets(definition, gathered.sidecars["locale"], sources)
    return gathered, sources


def _kind(document: Any) -> str:
    for key in document if isinstance(document, dict) else ():
        if marker := _MARKER.fullmatch(f"{key}:"):
            return marker[1].lower() or "definition"
    return ""


def _marked(files: Iterable[Path]) -> dict[Path, Any]:
    found = {file: read_document(file) for file in files if _MARKER.search(read_text(file))}
    return {file: document for file, document in found.items() if _kind(document)}


def _neighbours(definition: Path) -> dict[Path, Any]:
    """A lone definition may lie among unrelated files, so those that do not read are passed by."""
    found: dict[Path, Any] = {}
    for folder in (definition.parent, definition.parent / "locales"):
        for file in form_files(folder, deep=False):
            if file != definition:
                with suppress(FormError):
                    found |= _marked([file])
    return found


def named_definitions(folder: Path) -> list[Path]:
    return [file for file in form_files(folder, deep=False) if file.stem == "definition"]


def whole_definitions(files: list[Path]) -> list[Path]:
    """The definitions among these files, without those that another uses as a fragment."""
    marked = _marked(files)
    definitions = {file: each for file, each in marked.items() if _kind(each) == "definition"}
    fragments = [
        url
        for definition in definitions.values()
        for _, item in raw_items(definition.get("items"))
        if "$ref" in item and (url := referenced_url(str(item["$ref"]))) != definition.get("url")
    ]
    whole = [file for file, each in definitions.items() if each.get("url") not in fragments]
    # Loading says what is wrong with these: a missing marker, or fragments that use each other.
    unmarked = [file for file in files if file.stem.endswith(".definition") and file not in marked]
    return (whole or list(definitions)) + unmarked


def _main_definition(folder: Path, documents: dict[Path, Any]) -> Path:
    found = named_definitions(folder) or whole_definitions(form_files(folder))
    if not found:
        raise FormError(folder, "", "no JSON or YAML file here has the `$formspec` marker")
    if len(found) > 1:
        names = ", ".join(file.name for file in found)
        cause = f"several definitions ({names}): choose one file, or name only one `definition`"
        raise FormError(folder, "", cause)
    if found[0] not in documents:
        documents[found[0]] = read_document(found[0])
    return found[0]


def _include(definition: Object, patterns: list[str], folder: Path, sources: Sources) -> None:
    if not patterns:
        return
    extension = definition["x-ombuds"]
    inside = {file: file.relative_to(folder) for file in form_files(folder)}
    files: set[Path] = set()
    for pattern in patterns:
        matching = {file for file, name in inside.items() if _matches(name, Path(pattern))}
        if not matching:
            cause = f"no file in the form's folder matches `{pattern}`"
            raise sources.error(Place(extension, "include"), cause)
        files |= matching
    # The result stands alone, in the database and in an export.
    del extension["include"]
    merged = dict(definition)
    for file in sorted(files):
        part = read_document(file)
        if not isinstance(part, dict):
            raise FormError(file, "", f"a part is a mapping with any of: {', '.join(_PART_KEYS)}")
        sources.add(file, part)
        if sources.convert(Place(part), PartSpec).extension.include:
            raise FormError(file, "x-ombuds.include", "only the definition can include parts")
        for key in part.keys() - _PART_KEYS:
            raise FormError(file, key, f"a part holds only: {', '.join(_PART_KEYS)}")
        merged = _merged(merged, part, file, "")
    definition.update(merged)


def _matches(name: Path, pattern: Path) -> bool:
    return len(name.parts) == len(pattern.parts) and name.match(str(pattern))


def _merged(first: Any, second: Any, file: Path, path: str) -> Any:
    if isinstance(first, list) and isinstance(second, list):
        return first + second
    if not (isinstance(first, dict) and isinstance(second, dict)):
        raise FormError(file, path.lstrip("."), "an earlier file sets this too")
    return first | {
        key: _merged(first[key], value, file, f"{path}.{key}") if key in first else value
        for key, value in second.items()
    }


def _belongs(
    sidecar: Object,
    definition: DefinitionSpec,
    other_urls: list[Any],
    sources: Sources,
    *,
    refuse_others: bool,
) -> bool:
    spec = sources.convert(Place(sidecar), SidecarSpec)
    target = spec.target_definition or spec.target
    place = Place(sidecar, "target" if spec.target else "targetDefinition")
    if target is None:
        if _kind(sidecar) in ("registry", "theme"):
            return True
        if not refuse_others:
            return False
        raise sources.error(place, "a sidecar must name the definition that it is for")
    if target.url != definition.url:
        if target.url in other_urls or (other_urls and not refuse_others):
            return False
        raise sources.error(place, f"this is for {target.url}, but the form is {definition.url}")
    if not satisfies(definition.version, target.compatible_versions):
        cause = f"this is for {target.compatible_versions}, but the form is {definition.version}"
        raise sources.error(place, cause)
    return True
