"""The properties that we read from Formspec documents and `x-ombuds`, with their types."""

from abc import ABCMeta
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

from app.forms.model import Severity
from app.forms.values import Cleanup

Object: TypeAlias = dict[str, Any]
if TYPE_CHECKING:
    Original: TypeAlias = Object
else:
    # msgspec would copy a dict, and a fault is located by the identity of the object that has it.
    Original = ABCMeta("object", (), {})
    Original.register(dict)

Name: TypeAlias = Annotated[str, Meta(pattern=r"^[a-zA-Z][a-zA-Z0-9_]*\Z", max_length=200)]
Words: TypeAlias = Annotated[str, Meta(min_length=1)]
Language: TypeAlias = Annotated[str, Meta(pattern=r"^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*\Z")]
Currency: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Z]{3}\Z")]
# YAML authors write `required: true` for the expression `true`.
Condition: TypeAlias = str | bool | None
Behavior: TypeAlias = Literal["remove", "empty", "keep"]


class Spec(Struct, rename="camel", kw_only=True):
    pass


class OptionSpec(Spec):
    value: str
    label: str
    keywords: tuple[str, ...] = ()


class OptionSetSpec(Spec):
    options: list[OptionSpec] | None = None
    source: str | None = None


class GeneratedSetSpec(Spec):
    origin: Literal["countries"] = field(name="from")
    also: list[OptionSpec] = []
    aliases: dict[str, str | list[str]] = {}


class PrePopulateSpec(Spec):
    instance: str
    path: str
    editable: bool = True


class PresentationSpec(Spec):
    widget_hint: str | None = None


class ItemSpec(Spec):
    key: Name
    type: Literal["field", "group", "display"]
    label: str
    hint: str | None = None
    description: str | None = None
    children: list[Original] = []
    repeatable: bool = False
    min_repeat: Annotated[int, Meta(ge=0, le=1000)] = 0
    max_repeat: Annotated[int, Meta(ge=1)] | None = None
    ref: str | None = field(name="$ref", default=None)
    key_prefix: Name | None = None
    data_type: str | None = None
    currency: Currency | None = None
    precision: Annotated[int, Meta(ge=0, le=28)] | None = None
    prefix: str = ""
    suffix: str = ""
    options: list[OptionSpec] | str | None = None
    option_set: str | None = None
    initial_value: Any = None
    pre_populate: PrePopulateSpec | None = None
    semantic_type: str | None = None
    presentation: PresentationSpec | None = None
    extensions: Object = {}


class BindSpec(Spec):
    path: Words
    calculate: Condition = None
    relevant: Condition = None
    required: Condition = None
    readonly: Condition = None
    constraint: Condition = None
    constraint_message: str | None = None
    required_message: str | None = None
    default: Any = None
    whitespace: Literal["preserve", "trim", "normalize", "remove"] | None = None
    # Not optional, so that YAML's unquoted null is refused instead of meaning "preserve".
    excluded_value: Literal["preserve", "null", ""] = ""
    non_relevant_behavior: Behavior | None = None


class ShapeSpec(Spec):
    id: Annotated[str, Meta(pattern=r"^[a-zA-Z][a-zA-Z0-9_-]*\Z")]
    target: Words
    message: str
    severity: Severity = "error"
    constraint: Condition = None
    code: str = "SHAPE_FAILED"
    context: dict[str, str] = {}
    active_when: Condition = None
    timing: Literal["continuous", "submit", "demand"] = "continuous"
    all_of: list[str] | None = field(name="and", default=None)
    any_of: list[str] | None = field(name="or", default=None)
    one_of: list[str] | None = field(name="xone", default=None)
    negated: str | None = field(name="not", default=None)


class VariableSpec(Spec):
    name: Name
    expression: str
    scope: str = "#"


class InstanceSpec(Spec):
    source: str | None = None
    data: Any = None
    schema: Object = {}
    readonly: bool = True


class FormPresentationSpec(Spec):
    default_currency: Currency | None = None


class NotesSpec(Spec):
    rule: str | None = None
    where_to_find: str | None = None
    example: Any = None
    item: str = ""
    sensitive: bool = False
    human_only: bool = False
    english: bool = False
    headline: bool = False
    input_mode: str | None = None
    exclusive: str | None = None
    noun: str | None = None
    normalize: Cleanup | None = None


class SectionSpec(Spec):
    tool: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]{1,64}\Z")] | None = None
    title: str | None = None
    description: str | None = None
    after: tuple[str, ...] = ()
    not_applicable: str | None = None
    part: str = ""


class ExtensionSpec(Spec):
    include: list[Words] = []
    language: Language = "en"
    languages: list[Language] = []
    agency: str = ""
    edition: str = ""
    disclaimer: str = ""
    option_sets: dict[str, Original] = {}
    sections: dict[str, Original] = {}
    fields: dict[str, Original] = {}


class PartSpec(Spec):
    items: list[Original] = []
    binds: list[Original] = []
    shapes: list[Original] = []
    variables: list[Original] = []
    option_sets: dict[str, Original] = {}
    instances: dict[str, Original] = {}
    extension: ExtensionSpec = field(name="x-ombuds", default_factory=ExtensionSpec)


class DefinitionSpec(PartSpec, kw_only=True):
    marker: Annotated[str, Meta(pattern=r"^1\.[0-9]+\Z")] = field(name="$formspec")
    url: Words
    version: Words
    status: Literal["draft", "active", "retired"]
    title: str
    description: str | None = None
    non_relevant_behavior: Behavior = "remove"
    form_presentation: FormPresentationSpec = field(default_factory=FormPresentationSpec)


class TargetSpec(Spec):
    url: str
    compatible_versions: str = ""


class SidecarSpec(Spec):
    target_definition: TargetSpec | None = None
    # Locale 2.0 renamed it.
    target: TargetSpec | None = None


class LocaleSpec(Spec):
    locale: Language
    strings: dict[str, str]
    fallback: Language = "en"


class LimitsSpec(Spec):
    pattern: str | None = None
    min_length: int | None = None
    max_length: int | None = None
    minimum: int | float | None = None
    maximum: int | float | None = None


class CompatibilitySpec(Spec):
    formspec_version: str = ""


class EntrySpec(Spec):
    name: str
    status: str = "stable"
    constraints: LimitsSpec = field(default_factory=LimitsSpec)
    compatibility: CompatibilitySpec = field(default_factory=CompatibilitySpec)
    metadata: Object = {}
    deprecation_notice: str | None = None


class RegistrySpec(Spec):
    entries: list[EntrySpec] = []


class RegionSpec(Spec):
    key: str


class PageSpec(Spec):
    id: str
    title: str
    description: str | None = None
    regions: list[RegionSpec] = []


class ThemeSpec(Spec):
    platform: str = "web"
    pages: list[PageSpec] = []


class ComponentSpec(Spec):
    component: str
    id: str | None = None
    title: str | None = None
    description: str | None = None
    bind: str | None = None
    when: str | None = None
    params: Object = {}
    children: list["ComponentSpec"] = []


class ComponentDocumentSpec(Spec):
    tree: ComponentSpec
