"""Reading a form's folder: parts, references, sidecars, and what is said about a broken one."""

import json

import pytest

from app.forms import Form, FormError, load_form
from tests.support.definitions import (
    URL,
    bind,
    definition,
    evaluated,
    field,
    form_of,
    group,
    problems,
    repeat,
    shape,
    sidecar,
    write_form,
)

HEAD = f'$formspec: "1.0"\nurl: {URL}\nversion: 1.0.0\nstatus: active\ntitle: Sample\n'
YAML = (
    HEAD
    + """items:
  - {key: zip, type: field, dataType: string, label: ZIP, initialValue: 01852}
  - key: no
    type: field
    dataType: choice
    label: |
      Año
    options: [{value: no, label: No}, {value: 2027-01-04, label: 1:30}, {value: 1e3, label: off}]
"""
)
ADDRESS = definition(
    field("city"),
    field("zip"),
    url="urn:address",
    binds=[bind("zip", required="present($city)")],
    shapes=[shape("known", "city", "$city != 'Nowhere'")],
)


def loaded(folder, main, **others):
    name = "definition.yaml" if isinstance(main, str) else "definition.json"
    return load_form(write_form(folder, {name: main} | {f"{k}.json": v for k, v in others.items()}))


def fault(folder, main, **others):
    with pytest.raises(FormError) as raised:
        loaded(folder, main, **others)
    return str(raised.value).replace(f"{folder}/", "")


def test_yaml_is_never_retyped(tmp_path):
    form = loaded(tmp_path, YAML)
    assert form.initial_answers(None, str) == {"zip": "01852"}
    options = [(option.value, option.label("en")) for option in form.by_key["no"].options]
    assert options == [("no", "No"), ("2027-01-04", "1:30"), ("1e3", "off")]


@pytest.mark.parametrize(
    ("name", "text"),
    [("definition.yaml", YAML), ("definition.json", json.dumps(ADDRESS, indent=1))],
    ids=["yaml", "json"],
)
def test_a_bom_and_crlf_change_nothing(tmp_path, name, text):
    plain = load_form(write_form(tmp_path, {name: text}))
    windows = load_form(write_form(tmp_path, {name: "\ufeff" + text.replace("\n", "\r\n")}))
    assert windows.digest == plain.digest


def test_other_spellings_of_true_and_of_whole_numbers(tmp_path):
    written = HEAD + "items: [{key: rows, type: group, label: Rows, repeatable: True}]"
    assert loaded(tmp_path / "a", written).items[0].repeatable
    assert (
        loaded(tmp_path / "b", definition(repeat("rows", maxRepeat=3.0))).items[0].max_repeat == 3
    )


def test_a_reference_brings_its_items_and_rules_and_is_stored_with_the_form(tmp_path):
    uses = [group(key, **{"$ref": "urn:address|1.0.0", "keyPrefix": f"{key}_"}) for key in "ab"]
    form = loaded(tmp_path, definition(*uses), address=ADDRESS)
    for each in (form, Form.from_bundle("stored", form.bundle)):
        assert problems(evaluated(each, b_city="Nowhere")) == [
            ("b.b_zip", "REQUIRED"),
            ("b.b_city", "SHAPE_FAILED"),
        ]


def test_pages_come_from_a_component_then_a_theme_then_the_groups(tmp_path):
    main = definition(group("g", field("a"), field("b")), field("c"))
    pages = [{"id": key, "title": key, "regions": [{"key": key}]} for key in "ba"]
    theme = sidecar("Theme", pages=pages)
    page = {"component": "Section", "id": "all", "children": [{"component": "Card", "bind": "g"}]}
    component = sidecar("Component", tree={"component": "Stack", "children": [page]})

    def sections(**sidecars):
        form = loaded(tmp_path, main, **sidecars)
        return {each.id: "".join(item.key for item in each.fields) for each in form.sections}

    assert sections() == {"g": "ab", "general": "c"}
    assert sections(theme=theme) == {"b": "b", "a": "a", "general": "c"}
    assert sections(component=component) == {"all": "ab", "general": "c"}


def test_locales_cascade_and_translate_options_and_messages(tmp_path):
    main = definition(
        field("pet", "choice", options="cat dog"),
        binds=[bind("pet", constraint="$ = 'cat'", constraintMessage="Not {{$}}")],
    )
    strings = {"pet.label": "Mascota", "pet.options.dog.label": "Perro"}
    spanish = sidecar(
        "Locale", locale="es", strings=strings | {"pet.constraintMessage": "{{$}} no"}
    )
    mexican = {"$formspecLocale": "2.0", "target": {"url": URL}, "locale": "es-MX"}
    form = loaded(tmp_path, main, es=spanish, mx=mexican | {"strings": {"pet.label": "Animal"}})
    labels = [form.by_key["pet"].label(tag) for tag in ("es-mx", "es-AR", "fr")]
    assert labels == ["Animal", "Mascota", "Pet"]
    assert evaluated(form, pet="perro").report()[0].message("es-MX") == "Perro no"


def test_what_is_not_supported_is_named_and_the_rest_runs():
    form = form_of(
        field("scan", "attachment"),
        field("town", "choice", optionSet="towns"),
        group("more", **{"$ref": "https://example.org/more"}),
        optionSets={"towns": {"source": "https://example.org/towns"}},
        instances={"prior": {"source": "https://example.org/prior"}},
        binds=[bind("town", required="true")],
        screener={},
    )
    told = " ".join(form.unsupported)
    assert all(name in told for name in ("Scan", "/towns", "/more", "/prior", "screener"))
    assert evaluated(form, town="Lowell").valid


def with_rule(**rules):
    return definition(field("age"), field("b"), binds=[bind("b", **rules)])


def nested(depth):
    return group(f"g{depth}", nested(depth - 1)) if depth else field("a")


BROKEN = [
    (with_rule(relevant="$aeg > 1"), "binds[0].relevant (b): the form has no field `aeg`"),
    (with_rule(relevant="$age >"), "binds[0].relevant (b): "),
    (with_rule(calculate="nope(1)"), "nope"),
    (with_rule(calculate="$b"), "binds[0].calculate (b): circular dependency: b -> b"),
    (with_rule(relevant="(" * 500 + "1" + ")" * 500 + " + 1" * 500), "binds[0].relevant (b): "),
    (with_rule(excludedValue=None), "binds[0].excludedValue: Expected `str`"),
    (definition(field("a"), binds=[bind("b")]), "binds[0].path (b): the form has no field `b`"),
    (definition(field("a"), field("a")), "items[1].key (a): another item in this group"),
    (definition(group("g", field("a", label=3))), "items[0].children[0].label: Expected `str`"),
    (definition("a"), "items[0]: Expected `object`"),
    (definition(field("a", "choice", optionSet="x")), "items[0].optionSet (a): there is no"),
    (definition(group("g", **{"$ref": URL})), "items[0].$ref: circular"),
    (definition(*(group(f"g{n}") for n in range(301))), "at most 300 sections"),
    (definition(nested(40)), "nested more than 64 deep"),
    (definition(repeat("a", repeat("b", minRepeat=999), minRepeat=999)), "more than 5,000 rows"),
    (HEAD.replace("active", "Active"), "(use one of: draft, active, retired)"),
    (with_rule(whitespace="strip"), "(use one of: preserve, trim, normalize, remove)"),
    (HEAD + "items:\n\t- é\n", "line 7, column 1: indent with spaces, not tabs"),
    (definition(field("a", label="\ud800")), "half of a surrogate pair"),
    (HEAD + "title: Again\n", "line 6, column 1: the key `title` appears twice"),
    (HEAD + "items: !!python/object:os.system []\n", "line 6, column 8: YAML tags"),
    (HEAD.replace('"1.0"', "1.0"), "$formspec: Expected `str`, got `float` (put the value in"),
    (
        HEAD
        + "a0: &a0 [1]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "more than 500,000 values",
    ),
]


@pytest.mark.parametrize(("main", "told"), BROKEN, ids=[told[-30:] for _, told in BROKEN])
def test_a_broken_definition_gets_file_path_and_cause(tmp_path, main, told):
    said = fault(tmp_path, main)
    assert said.startswith("definition.") and told in said


def test_a_fault_is_placed_in_the_file_that_has_it(tmp_path):
    main = definition(field("a"), binds=[bind("a")], ombuds={"include": ["part.json"]})
    part = {"binds": [bind("a", required="$x")], "shapes": [shape("s", "a", "$y")]}
    assert fault(tmp_path, main, part=part).splitlines() == [
        "part.json: binds[0].required (a): the form has no field `x`",
        "part.json: shapes[0].constraint (s): the form has no field `y`",
    ]
    main = definition(group("g", **{"$ref": "urn:address"}))
    broken = ADDRESS | {"binds": [bind("zip", required="$x")]}
    assert fault(tmp_path, main, address=broken).startswith("address.json: binds[0].required")


@pytest.mark.parametrize(
    "target", [{"url": "urn:other"}, {"url": URL, "compatibleVersions": "^2.0"}]
)
def test_a_sidecar_for_another_form_or_version_is_refused(tmp_path, target):
    theme = sidecar("Theme", targetDefinition=target)
    said = fault(tmp_path, definition(field("a")), theme=theme)
    assert said.startswith("theme.json: targetDefinition: this is for")


def test_a_file_in_another_encoding_is_refused_by_name(tmp_path):
    (tmp_path / "definition.yaml").write_bytes(YAML.encode("cp1252"))
    with pytest.raises(FormError, match="save it as UTF-8"):
        load_form(tmp_path)


def test_a_slow_pattern_is_cut_short():
    cleanup = {"rewrite": [{"match": "^(a|a)+$", "to": ""}]}
    form = form_of(
        field("a"),
        binds=[bind("a", constraint="matches($, '^(a|a)+$')")],
        ombuds={"fields": {"a": {"normalize": cleanup}}},
    )
    assert evaluated(form, a="a" * 200 + "!").data() == {"a": "a" * 200 + "!"}
