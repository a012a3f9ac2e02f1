"""Groups with `$ref`, filled from other definitions in the same folder."""

import re
from collections.abc import Iterator

from app.forms.errors import Place, Sources
from app.forms.loading.references import rewrite_paths, rewrite_rule
from app.forms.loading.schema import (
    BindSpec,
    DefinitionSpec,
    ItemSpec,
    Object,
    PartSpec,
    ShapeSpec,
    VariableSpec,
)

MAX_ITEMS = 20_000
_MAX_NESTING = 8
_KEY = re.compile(r"(?<![\w@])[A-Za-z]\w*")


def referenced_url(reference: str) -> str:
    return re.split("[|#]", reference)[0]


def raw_items(items: object, prefix: str = "") -> Iterator[tuple[str, Object]]:
    """Items that have not been checked yet, each with the path of its container."""
    for item in items if isinstance(items, list) else ():
        if isinstance(item, dict):
            yield prefix, item
            yield from raw_items(item.get("children"), _inside(prefix, item))


def _inside(prefix: str, item: Object) -> str:
    return f"{prefix}{item.get('key')}{'[*]' if item.get('repeatable') else ''}."


class Assembler:
    def __init__(self, library: list[Object], sources: Sources) -> None:
        self._library = library
        self._sources = sources
        self._imported = 0

    def assemble(self, definition: Object, chain: tuple[str, ...] = ()) -> None:
        """Resolve, in place, every reference whose definition is at hand. Others stay."""
        chain = (*chain, definition["url"])
        for prefix, group in list(raw_items(definition.get("items"))):
            if "$ref" not in group:
                continue
            place = Place(group, "$ref")
            spec = self._sources.convert(place, ItemSpec)
            found = self._find(spec.ref or "", place)
            if found is None:
                continue
            if found["url"] in chain or len(chain) > _MAX_NESTING:
                route = " -> ".join([*chain, found["url"]])
                raise self._sources.error(place, f"circular or too deep a reference: {route}")
            self.assemble(found, chain)
            self._import(definition, found, group, spec, _inside(prefix, group))

    def _find(self, reference: str, place: Place) -> Object | None:
        url, _, version = reference.partition("#")[0].partition("|")
        same_url = [each for each in self._library if each.get("url") == url]
        for candidate in same_url:
            if version in ("", self._sources.convert(Place(candidate), DefinitionSpec).version):
                return candidate
        if same_url:
            raise self._sources.error(place, f"the folder has no version {version} of {url}")
        return None

    def _import(self, host: Object, other: Object, group: Object, spec: ItemSpec, at: str) -> None:
        items, outer = other.get("items", []), ""
        if fragment := (spec.ref or "").partition("#")[2]:
            matches = [each for each in raw_items(items) if each[1].get("key") == fragment]
            if not matches:
                cause = f"{other['url']} has no item `{fragment}`"
                raise self._sources.error(Place(group, "$ref"), cause)
            outer, items = matches[0][0], [matches[0][1]]
        keys = {self._sources.convert(Place(raw), ItemSpec).key for _, raw in raw_items(items)}
        self._imported += len(keys)
        if self._imported > MAX_ITEMS:
            raise self._sources.error(Place(group), f"a form has at most {MAX_ITEMS:,} items")
        move = _Move(keys, spec.key_prefix or "", outer, at, self._sources)
        group["children"] = [*map(move.item, items), *spec.children]
        del group["$ref"]
        group.pop("keyPrefix", None)
        for name, rules in self._rules(other, move, spec.key).items():
            host[name] = [*host.get(name, []), *rules]
        self._import_notes(host, other, move, spec.key)
        for name in ("optionSets", "instances"):
            for key, value in other.get(name, {}).items():
                if host.setdefault(name, {}).setdefault(key, value) != value:
                    raise self._sources.error(Place(value), f"{host['url']} defines `{key}` too")

    def _import_notes(self, host: Object, other: Object, move: "_Move", group_key: str) -> None:
        """The host's notes on a field win, and the group's `item` stands for all its fields."""
        for key, notes in self._sources.convert(Place(other), PartSpec).extension.fields.items():
            if key in move.keys:
                fields = host.setdefault("x-ombuds", {}).setdefault("fields", {})
                place = fields.get(group_key, {}).get("item")
                shared = notes | {"item": place} if place else notes
                fields[move.prefix + key] = shared | fields.get(move.prefix + key, {})

    def _rules(self, other: Object, move: "_Move", group_key: str) -> dict[str, list[Object]]:
        convert = self._sources.convert
        binds, shapes, variables = [], [], []
        for raw in other.get("binds", []):
            if move.covers(path := convert(Place(raw), BindSpec).path):
                binds.append(move.rule(raw, path=move.path(path)))
        ids = {convert(Place(raw), ShapeSpec).id for raw in other.get("shapes", [])}
        for raw in other.get("shapes", []):
            if move.covers(raw["target"]):
                shape = rewrite_rule(raw, lambda each: move.prefix + each if each in ids else each)
                moved = {"id": move.prefix + raw["id"], "target": move.path(raw["target"])}
                shapes.append(move.rule(self._sources.copied(raw, shape), **moved))
        for raw in other.get("variables", []):
            variable = convert(Place(raw), VariableSpec)
            if variable.scope in move.keys:
                variables.append(move.rule(raw, scope=move.prefix + variable.scope))
            elif move.covers_expression(variable.expression):
                variables.append(move.rule(raw, scope=group_key))
        found = {"binds": binds, "shapes": shapes, "variables": variables}
        return {name: rules for name, rules in found.items() if rules}


class _Move:
    """Carries keys and paths from their own definition to their place in the host."""

    def __init__(
        self, keys: set[str], prefix: str, outer: str, inside: str, sources: Sources
    ) -> None:
        self.keys = keys
        self.prefix = prefix
        self._outer = outer
        self._inside = inside
        self._sources = sources

    def covers(self, path: str) -> bool:
        return path == "#" or not self.keys.isdisjoint(_KEY.findall(path))

    def covers_expression(self, source: str) -> bool:
        return "$!" not in rewrite_paths(source, lambda path: path if self.covers(path) else "!")

    def path(self, path: str) -> str:
        if path == "#":
            return self._inside.rstrip(".")
        return self._inside + self._prefixed(path)

    def _prefixed(self, path: str) -> str:
        inner = path.removeprefix(self._outer)
        return _KEY.sub(lambda key: self.prefix * (key[0] in self.keys) + key[0], inner)

    def rule(self, raw: Object, **replaced: str) -> Object:
        moved = rewrite_rule(raw, lambda each: rewrite_paths(each, self._prefixed, self._prefixed))
        return self._sources.copied(raw, moved | replaced)

    def item(self, raw: Object) -> Object:
        moved = self.rule(raw, key=self.prefix + raw["key"])
        if "children" in raw:
            moved["children"] = [self.item(child) for child in raw["children"]]
        return moved
