import json

import pytest

from app.filing.layout import layout
from app.forms import FormError
from tests.support.assist import Session, definition, field, form_of, group, sidecar
from tests.support.live import forms

MAIN = definition(
    group("rows", field("amount", semanticType="x-sum"), repeatable=True, minRepeat=1),
    field("other"),
)
AMOUNT = "rows[0].amount"


def reference(title, target="rows[*].amount", **more):
    usual = {"type": "documentation", "audience": "both", "uri": "https://example.org"}
    return {"target": target, "title": title, **usual, **more}


def references(*entries, **more):
    return sidecar("References", references=entries, **more)


def registry(*entries):
    usual = {"name": "x-sum", "category": "concept", "conceptUri": "urn:sum"}
    return {"$formspecRegistry": "1.1", "entries": [usual | entry for entry in entries]}


def help_for(folder, *sidecars, **arguments):
    return Session(form_of(folder, MAIN, *sidecars)).ask("field.help", path=AMOUNT, **arguments)


def titles(result):
    return [entry["title"] for group in result["references"].values() for entry in group]


def test_references_are_pooled_filtered_and_ordered(tmp_path):
    shared = {"law": {"type": "regulation", "audience": "agent", "content": "Text", "title": "Law"}}
    documents = (
        references(
            reference("form", "#", priority="background"),
            reference("group", "rows"),
            reference("neighbour", "other"),
            reference("people", audience="human"),
        ),
        references(
            {"target": "rows[*]", "$ref": "#/referenceDefs/law"},
            reference("later", "rows.amount"),
            reference("first", priority="primary"),
            referenceDefs=shared,
        ),
    )
    assert titles(help_for(tmp_path, *documents)) == ["first", "group", "later", "form", "Law"]
    for_people = titles(help_for(tmp_path, *documents, audience="human"))
    assert for_people == ["first", "group", "people", "later", "form"]
    everything = help_for(tmp_path, *documents, audience="both", includeContent=True)
    assert len(titles(everything)) == 6
    assert everything["references"]["regulation"][0]["content"] == "Text"


def test_the_cap_counts_bytes_and_cuts_no_more_than_it_must(tmp_path):
    entries = [reference(f"n{n}", content="é" * 40, description="ñ" * 20) for n in range(8)]
    session = Session(form_of(tmp_path, MAIN, references(*entries)))

    def capped(limit):
        result = session.ask("field.help", path=AMOUNT, includeContent=True, maxBytes=limit)
        text = json.dumps(result["references"], separators=(",", ":"), ensure_ascii=False)
        return result, len(text.encode())

    whole, size = capped(4096)
    assert "truncated" not in whole
    while size > 600:
        assert capped(size)[1] == size
        result, smaller = capped(size - 1)
        assert size - 100 < smaller < size
        kept = result["references"]["documentation"]
        assert titles(result) == [f"n{n}" for n in range(len(kept))]
        assert result["truncated"]["omitted"].get("documentation", 0) == 8 - len(kept)
        if any("content" in entry for entry in kept):
            assert all("description" in entry for entry in kept)
        size = smaller


def test_the_concept_cascade(tmp_path):
    def concept(name, *sidecars):
        result = help_for(tmp_path / name, *sidecars)
        return result["concept"], result.get("equivalents")

    entry = {
        "description": "é" * 600,
        "conceptSystem": "urn:s",
        "conceptCode": "S",
        "equivalents": [{"system": "urn:a", "code": "1"}, {"system": "urn:b", "code": "2"}],
    }
    assert concept("literal") == ({"concept": "x-sum"}, None)
    named, _ = concept("named", registry(entry), registry(entry))
    assert (named["concept"], named["code"]) == ("urn:sum", "S")
    assert named["definition"] == "é" * 510 + "…"
    assert concept("contested", registry(entry, {"name": "x-rival"}))[0] == {"concept": "x-sum"}

    own = {"system": "urn:a", "code": "1", "type": "close"}
    binding = {"concept": "urn:sum", "code": "OWN", "equivalents": [own]}
    older = sidecar("Ontology", concepts={"rows[*].amount": {"concept": "urn:older"}})
    newer = sidecar(
        "Ontology", concepts={"rows[*].amount": binding, "rows.amount": {"concept": "urn:dotted"}}
    )
    bound, equivalents = concept("bound", older, newer, registry(entry))
    assert (bound["concept"], bound["code"], "system" in bound) == ("urn:sum", "OWN", False)
    assert equivalents == [own, entry["equivalents"][1]]


@pytest.mark.parametrize(
    ("document", "told"),
    [
        (references(reference("x", audience="robots")), r"references\[0\].audience"),
        (references({"target": "#", "$ref": "#/referenceDefs/no"}), "no entry `no`"),
        (references(reference("x", uri=None)), "needs a `uri` or `content`"),
        (sidecar("Ontology", concepts={"other": {"code": "1"}}), "concepts.other.*`concept`"),
    ],
)
def test_a_broken_sidecar_is_refused_with_its_file_and_place(tmp_path, document, told):
    with pytest.raises(FormError, match=f"sidecar-0.json: .*{told}"):
        form_of(tmp_path, MAIN, document)


def test_help_for_a_field_that_the_form_lacks_is_named(tmp_path):
    form = form_of(tmp_path, MAIN, references(reference("x", "other.amount")))
    assert [*form.unsupported] == ["A reference is for other.amount, which the form lacks."]


def test_the_page_gets_peoples_help_in_their_language(tmp_path):
    entries = (
        reference("Secret", "other", audience="agent"),
        reference("Guide", "other", id="guide"),
        reference("English only", "other", language="en"),
        reference("Solo español", "other", language="es-MX", priority="primary"),
    )
    spanish = sidecar("Locale", locale="es", strings={"x-ombuds.references.guide.title": "Guía"})
    form = form_of(tmp_path, MAIN, references(*entries), spanish)

    def shown(language):
        item = layout(form, language)["sections"][-1]["items"][0]
        return [entry["title"] for entry in item["help"]]

    assert shown("en") == ["Guide", "English only"]
    assert shown("es") == ["Solo español", "Guía"]


def test_i765_help_is_found_by_key_before_its_section_opens():
    form = forms()["i-765"]
    result = Session(form, "guided").ask("field.help", path="aNumber", includeContent=True)
    assert result["path"] == "numbers.aNumber"
    assert "immigration file number" in result["references"]["glossary"][0]["content"]
    assert "Where to find it" in result["summary"]
    assert result["concept"]["display"] == "A-Number"
    assert not form.unsupported
