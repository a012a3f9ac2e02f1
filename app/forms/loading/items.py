"""A definition's items, each with its words, options, notes and way of reading answers."""

from collections import Counter
from collections.abc import Mapping

from app.forms.errors import Place, Sources
from app.forms.loading.assembly import MAX_ITEMS
from app.forms.loading.generated import option_key
from app.forms.loading.schema import (
    DefinitionSpec,
    ItemSpec,
    NotesSpec,
    Object,
    OptionSetSpec,
    OptionSpec,
)
from app.forms.model import Item, Notes, Option
from app.forms.text import Translations
from app.forms.unsupported import Unsupported
from app.forms.values import (
    Amounts,
    Attachments,
    Booleans,
    Choices,
    Codec,
    Dates,
    DateTimes,
    MultipleChoices,
    Numbers,
    Strings,
    Times,
    Uris,
)
from app.forms.values.patterns import fault_in

_PLAIN = Codec()
_NO_NOTES = Notes()
_CODECS: dict[str, Codec] = {
    "boolean": Booleans(),
    "date": Dates(),
    "dateTime": DateTimes(),
    "time": Times(),
    "uri": Uris(),
    "attachment": Attachments(),
}
_DATA_TYPES = {*_CODECS, "string", "text", "integer", "decimal", "choice", "multiChoice", "money"}


class ItemReader:
    def __init__(
        self,
        definition: DefinitionSpec,
        whitespace: Mapping[str, str],
        translations: Translations,
        sources: Sources,
        unsupported: list[Unsupported],
    ) -> None:
        self._definition = definition
        self._whitespace = whitespace
        self._words = translations
        self._sources = sources
        self._unsupported = unsupported
        self._own_options = {
            key.partition(".")[0] for key in translations.keys if ".options." in key
        }
        self._sets = {
            name: self._option_set(name, raw) for name, raw in definition.option_sets.items()
        }
        self._shared: dict[str, tuple[Option, ...]] = {}
        self._taken: set[tuple[Item | None, str]] = set()
        self._repeats: Counter[str] = Counter()
        self.by_key: dict[str, Item] = {}
        self.specs: dict[str, ItemSpec] = {}
        self.items = tuple(self._item(raw, None) for raw in definition.items)
        for key, raw in definition.extension.fields.items():
            if key not in self.by_key:
                sources.blame(Place(raw), f"the form has no item `{key}`")

    def _option_set(self, name: str, raw: Object) -> list[OptionSpec]:
        spec = self._sources.convert(Place(raw), OptionSetSpec)
        if spec.options is None and spec.source is None:
            self._sources.blame(Place(raw), "an option set needs `options` or `source`")
        elif spec.source is not None:
            note = "option_set" if spec.options else "option_set.empty"
            self._unsupported.append(Unsupported(note, name=name, source=spec.source))
        return spec.options or []

    def _item(self, raw: Object, parent: Item | None) -> Item:
        spec = self._sources.convert(Place(raw), ItemSpec)
        place, words = Place(raw, subject=spec.key), self._words
        key = self._unique_key(spec.key, parent, place)
        if len(self.by_key) >= MAX_ITEMS:
            raise self._sources.error(place, f"a form has at most {MAX_ITEMS:,} items")
        container = f"{parent.path}{'[*]' * parent.repeatable}." if parent else ""
        item = self.by_key[key] = Item(
            key=key,
            name=spec.key,
            kind=spec.type,
            path=container + key,
            parent=parent,
            label=words.text(f"{key}.label", spec.label),
            hint=words.optional(f"{key}.hint", spec.hint),
            description=words.optional(f"{key}.description", spec.description),
            semantic_type=spec.semantic_type,
            widget=spec.presentation.widget_hint if spec.presentation else None,
            notes=self._notes(key),
            codec=_PLAIN,
            source=raw,
        )
        self.specs[key] = spec
        if spec.type == "field":
            self._describe_field(item, spec, place)
        elif spec.type == "group":
            self._describe_group(item, spec, place)
        elif spec.children:
            raise self._sources.error(place.at("children"), "a display item has no children")
        item.children = tuple(self._item(child, item) for child in spec.children)
        return item

    def _unique_key(self, name: str, parent: Item | None, place: Place) -> str:
        """Published forms repeat a key in different groups, so the later ones are numbered."""
        while parent and parent.kind == "field":
            parent = parent.parent
        if (parent, name) in self._taken:
            raise self._sources.error(place.at("key"), "another item in this group has this key")
        self._taken.add((parent, name))
        key = name
        while key in self.by_key:
            self._repeats[name] += 1
            key = f"{name}_{self._repeats[name] + 1}"
        return key

    def _describe_group(self, item: Item, spec: ItemSpec, place: Place) -> None:
        if spec.ref:
            self._unsupported.append(Unsupported("included", label=spec.label, source=spec.ref))
        if spec.repeatable:
            item.repeatable = True
            item.min_repeat, item.max_repeat = spec.min_repeat, spec.max_repeat
            if spec.max_repeat is not None and spec.max_repeat < spec.min_repeat:
                self._sources.blame(place.at("maxRepeat"), "this is less than minRepeat")

    def _describe_field(self, item: Item, spec: ItemSpec, place: Place) -> None:
        data_type = spec.data_type
        if data_type is None:
            raise self._sources.error(place, "a field needs a `dataType`")
        if data_type not in _DATA_TYPES:
            self._unsupported.append(Unsupported("data_type", label=spec.label, name=data_type))
            data_type = "string"
        elif data_type == "attachment":
            self._unsupported.append(Unsupported("file", label=spec.label))
        elif data_type in ("choice", "multiChoice") or spec.options or spec.option_set:
            options = self._options(spec, place)
            if data_type in ("choice", "multiChoice", "string"):
                item.options, item.option_set = options
                if data_type != "multiChoice":
                    data_type = "choice" if item.options else "string"
            else:
                self._unsupported.append(Unsupported("not_a_choice", label=spec.label))
        item.data_type = data_type
        item.codec = self._codec(item, spec)
        exclusive = item.notes.exclusive
        if exclusive is not None and all(option.value != exclusive for option in item.options):
            notes = self._definition.extension.fields[item.key]
            self._sources.blame(Place(notes, "exclusive"), f"`{exclusive}` is not an option")

    def _options(self, spec: ItemSpec, place: Place) -> tuple[tuple[Option, ...], str | None]:
        own = f"{spec.key}.options"
        if (name := spec.option_set) is None:
            if isinstance(spec.options, list) and spec.options:
                return self._worded(spec.options, own), None
            note = "options" if spec.options else "options.empty"
            self._unsupported.append(Unsupported(note, label=spec.label, source=spec.options))
        elif name not in self._sets:
            self._sources.blame(place.at("optionSet"), f"there is no option set `{name}`")
        elif spec.key in self._own_options:
            return self._worded(self._sets[name], f"$optionSet.{name}", own), None
        elif self._sets[name]:
            if name not in self._shared:
                self._shared[name] = self._worded(self._sets[name], f"$optionSet.{name}")
            return self._shared[name], name
        return (), None

    def _worded(self, specs: list[OptionSpec], prefix: str, own: str = "") -> tuple[Option, ...]:
        return tuple(
            Option(
                spec.value,
                self._words.text(
                    option_key(prefix, spec.value), spec.label, own and option_key(own, spec.value)
                ),
                spec.keywords,
            )
            for spec in specs
        )

    def _codec(self, item: Item, spec: ItemSpec) -> Codec:
        cleanup = item.notes.normalize
        match item.data_type:
            case "string" | "text":
                return Strings(item.data_type == "text", self._whitespace.get(item.name), cleanup)
            case "integer" | "decimal":
                places = 0 if item.data_type == "integer" else spec.precision
                return Numbers(places, spec.prefix, spec.suffix)
            case "money":
                default = self._definition.form_presentation.default_currency
                return Amounts(spec.currency or default, fixed=spec.currency is not None)
            case "choice" | "multiChoice":
                choices = Choices(item.options, self._words.languages, cleanup)
                if item.data_type == "choice":
                    return choices
                return MultipleChoices(choices, item.notes.exclusive)
        return _CODECS[item.data_type or ""]

    def _notes(self, key: str) -> Notes:
        raw = self._definition.extension.fields.get(key)
        if raw is None:
            return _NO_NOTES
        spec = self._sources.convert(Place(raw), NotesSpec)
        if cleanup := spec.normalize:
            faults = [fault_in(rule.match, rule.to) for rule in cleanup.rewrite]
            for fault in filter(
                None, [*faults, fault_in(cleanup.pad.match if cleanup.pad else "")]
            ):
                self._sources.blame(Place(raw, "normalize"), fault)
        optional, prefix = self._words.optional, f"x-ombuds.fields.{key}"
        return Notes(
            rule=optional(f"{prefix}.rule", spec.rule),
            where_to_find=optional(f"{prefix}.whereToFind", spec.where_to_find),
            noun=optional(f"{prefix}.noun", spec.noun),
            example=spec.example,
            human_only=spec.human_only,
            sensitive=spec.sensitive,
            item=spec.item,
            input_mode=spec.input_mode,
            english=spec.english,
            headline=spec.headline,
            exclusive=spec.exclusive,
            normalize=spec.normalize,
        )
