"""Which forms a folder offers, and under which ids."""

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.forms import FormError, load_forms
from tests.support import needs
from tests.support.definitions import definition, field, group, sidecar, write_form


def named(name, *items):
    return definition(*items or [field("name")], url=f"https://example.org/{name}")


def test_folders_loose_files_and_folders_of_several_are_all_offered(tmp_path):
    spanish = sidecar("Locale", locale="es", strings={"name.label": "Nombre"})
    files = {
        "one/definition.json": named("one"),
        "two/intake.definition.json": named("two"),
        "two/fixtures/empty.json": {"$formspecResponse": "1.0"},
        "loose.definition.json": definition(field("name")),
        "locales/es.json": spanish,
        "reports/short.json": named("short", group("who", **{"$ref": "https://example.org/part"})),
        "reports/long.json": named("long"),
        "reports/part.json": named("part"),
        "notes/list.json": ["not a form"],
        "_drafts/definition.json": "{",
    }
    forms = load_forms([write_form(tmp_path, files)])
    assert {id: form.id for id, form in forms.items()} == {
        id: id for id in ("one", "two", "loose", "short", "long")
    }
    assert forms["loose"].by_key["name"].label("es") == "Nombre"

    def run(*words):
        return CliRunner().invoke(app, ["forms", *map(str, words)]).output

    assert run("check", tmp_path / "reports") == "long: ok\nshort: ok\n"
    assert "example.org/long" in run("export", "long", "--forms", tmp_path)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"a.json": named("a"), "b.json": '{"$formspec": "1.0",'}, r"b\.json: "),
        ({"a.json": named("a"), "b.definition.json": {"title": "B"}}, r"b\.definition\.json: "),
        ({"a.json": named("a"), "a/definition.json": named("b")}, r"a\.json has the id a too"),
        ({"a/form.json": {"title": "A"}}, r"has the `\$formspec` marker"),
    ],
)
def test_what_cannot_be_offered_is_named(tmp_path, files, told):
    with pytest.raises(FormError, match=told):
        load_forms([write_form(tmp_path, files)])


def test_the_public_examples_are_offered_as_they_lie():
    assert sorted(load_forms([needs.public_data("formspec") / "examples"])) == [
        "clinical-intake",
        "grant-application",
        "invoice",
        "signature-attestation",
        "tribal-base",
        "tribal-short",
    ]
