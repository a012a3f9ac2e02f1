"""Each mistake that `forms check` finds, with its place."""

import pytest

from app.forms import load_form
from app.forms.checks import check_form, translatable, untranslated
from tests.support.definitions import (
    TODAY,
    bind,
    definition,
    field,
    form_from,
    group,
    repeat,
    shape,
    sidecar,
    write_form,
)

ITEMS = (
    group("first", field("kind", "choice", options="study work"), field("age", "integer")),
    group("second", field("school"), field("ends", "date"), field("employer")),
    repeat("rows", field("code")),
)
BRANCHES = [
    bind(f"second.{key}", relevant=f"$kind = '{kind}'", excludedValue="null")
    for key, kind in (("school", "study"), ("ends", "study"), ("employer", "work"))
]
LOCKED = {"sections": {"second": {"after": ["age"]}}}


def ours(*binds, shapes=(), **extension):
    extension = {"agency": "Sample"} | extension
    return definition(*ITEMS, binds=[*BRANCHES, *binds], shapes=list(shapes), ombuds=extension)


def errors(document, **sidecars):
    found = check_form(form_from(document, **sidecars), TODAY).errors
    return [f"{each.path}: {each.cause}" for each in found]


def window(when):
    closes = [{"id": "end", "date": "$ends", "label": "End"}]
    return {
        "asOf": "2027-01-01",
        "sources": {"s": {"title": "Source", "url": "https://example.org"}},
        "windows": [{"id": "w", "when": when, "source": "s", "closes": closes}],
    }


def test_a_sound_form_has_no_findings():
    sound = ours(
        bind("second.school", required="present($ends)", constraint="length($) > 2"),
        shapes=[shape("s", "first.age", "empty($employer) or $age > 15")],
        fields={"school": {"example": "MIT"}},
        guidance=window("$kind = 'study'"),
        **LOCKED,
    )
    assert check_form(form_from(sound), TODAY) == ([], [])


MISTAKES = [
    (
        ours(
            bind("second.school", constraint="length($) > 2"), fields={"school": {"example": "U"}}
        ),
        "x-ombuds.fields.school.example: 'U' is refused",
    ),
    (
        ours(bind("rows[*].code", constraint="$ = 'A'"), fields={"code": {"example": "B"}}),
        "x-ombuds.fields.code.example: 'B' is refused",
    ),
    (ours(fields={"ends": {"example": "03/04/2026"}}), "This could be March 4"),
    (ours(bind("rows", relevant="$age > 1")), 'binds[3] (rows): add excludedValue: "null"'),
    (ours(bind("second.school", nonRelevantBehavior="keep")), "would leave a hidden answer"),
    (
        ours(bind("second.employer", required="present($school)")),
        "binds[3].required (second.employer): this reads `school`, which is never asked",
    ),
    (
        ours(shapes=[shape("s", "#", "$ends > today()", activeWhen="$kind = 'work'")]),
        "shapes[0].constraint (s): this reads `ends`",
    ),
    (ours(guidance=window("$kind = 'work'")), "windows.w.closes.end: this reads `ends`"),
    (ours(guidance=window("$sort = 'work'")), "windows.w.when: the form has no field `sort`"),
    (ours(bind("second.employer", relevant="$kind = 'study'")), "`employer` is never asked"),
    (ours(bind("first.age", required="$kind in ['work', 'play']")), "has no option 'play'"),
    (
        ours(sections={"first": {"after": ["school"]}, "second": {"after": ["age"]}}),
        "x-ombuds.sections.first.after: dead end: `school` is asked in the section `second`",
    ),
    (
        ours(bind("first.age", constraint="$ > 17 or present($school)"), **LOCKED),
        "dead end: whether `age` is valid depends on `school`",
    ),
    (ours(fields={"age": {"humanOnly": True}}, **LOCKED), "dead end: `age` is human-only"),
    (ours(bind("first.age", required="true", readonly="true")), "required and read-only"),
    (
        ours(bind("first.age", readonly="true"), shapes=[shape("s", "#", "present($age)")]),
        "shapes[0].constraint (s): dead end: this conflict reads only",
    ),
    (ours(fields={"age": {"humanonly": True}}), "humanonly: this property has no meaning"),
    (ours(bind("first.age", requierd="true")), "did you mean `required`"),
    (ours(languages=["en", "es"]), "missing in `es`: $form.title"),
    (definition(group("a", field("x")), group("b", field("x"))), "keys are unique"),
]


@pytest.mark.parametrize(("document", "told"), MISTAKES, ids=[told[-30:] for _, told in MISTAKES])
def test_a_mistake_is_found(document, told):
    assert told in errors(document)[0]


def test_a_plain_formspec_form_is_only_warned():
    plain = definition(
        field("a"),
        field("b"),
        binds=[bind("b", relevant="valid($a)")],
        shapes=[shape("s", "a", "present($b)")],
    )
    found, [warning] = check_form(form_from(plain), TODAY)
    assert not found and "this conflict hides `b`" in warning.cause


def test_every_kind_of_string_is_listed_and_none_may_be_missing():
    document = ours(
        fields={"age": {"rule": "Whole years.", "whereToFind": "Your passport."}},
        sections={"second": {"notApplicable": "Not for you."}},
        guidance=window("$kind = 'study'"),
    )
    strings = translatable(form_from(document))
    assert {"Whole years.", "Your passport.", "Not for you.", "End", "Study"} <= {*strings.values()}
    assert errors(document, locale=[sidecar("Locale", locale="es", strings=strings)]) == []

    partial = [
        sidecar("Locale", locale="es", strings=strings | {"age.label": " ", "old.label": "x"})
    ]
    form = form_from(document, locale=partial)
    assert untranslated(form, "es") == {"age.label": "Age"}
    [error], [warning] = check_form(form, TODAY)
    assert "1 missing in `es`: age.label" in error.cause and warning.path == "strings.old.label"


def test_a_mistake_in_guidance_is_placed_in_its_part(tmp_path):
    files = {
        "definition.json": ours(include=["parts/*.json"]),
        "parts/a.json": {"x-ombuds": {"guidance": window("$kind = 'work'")}},
        "parts/b.json": {"x-ombuds": {"guidance": {"notices": []}}},
    }
    [error] = check_form(load_form(write_form(tmp_path, files)), TODAY).errors
    assert error.file == str(tmp_path / "parts/a.json")


@pytest.mark.parametrize(
    ("migration", "cause"),
    [
        ({"fieldMap": [{"source": "a", "target": "first.gone", "transform": "preserve"}]}, "gone"),
        ({"defaults": {"second.gone": 1}}, "there is no field second.gone"),
        ({"fieldMap": [{"source": "a", "target": None, "transform": "expression"}]}, "is broken"),
        ({"fieldMap": [{"source": "a", "target": None, "transform": "move"}]}, "'move'"),
    ],
)
def test_a_migration_that_cannot_run(migration, cause):
    [error] = errors(ours() | {"migrations": {"from": {"0.9.0": migration}}})
    assert error.startswith("migrations.from")
    assert cause in error


def test_a_constraint_that_would_confirm_a_guess_at_a_masked_answer():
    rule = bind("second.school", constraint="$ != string($first.age)")
    form = form_from(ours(rule, fields={"age": {"sensitive": True}}))
    [warning] = check_form(form, TODAY).warnings
    assert warning.cause.startswith("an agent could guess `age`")
