"""Definitions written for Formspec, filled through the running service and its tools."""

import json
from random import Random

import pytest

from app.filing.layout import layout
from app.forms import load_form
from tests.support.definitions import bind, definition, field, form_from, group, repeat
from tests.support.live import Watched, serving
from tests.support.needs import public_data
from tests.support.random_forms import SAMPLES, random_answer

EXAMPLES = {
    "invoice": ("invoice", "invoice-multi.response.json"),
    "clinical-intake": ("clinical-intake", "intake-nested-repeat.response.json"),
    "grant-application": ("grant-application", "sample-submission.json"),
    "grant-report": ("grant-report/tribal-short.definition.json", "short-complete.response.json"),
}
EVERY_TYPE = definition(
    group("plain", *(field(f"a_{kind}", kind) for kind in SAMPLES)),
    repeat("people", field("name"), repeat("jobs", field("pay", "money", currency="USD"))),
    group("pet", field("name"), field("kinds", "multiChoice", options="cat dog")),
    field("total", "money", currency="USD"),
    binds=[
        *(bind(f"plain.a_{kind}", required="true") for kind in SAMPLES),
        bind("total", calculate="moneySum($people[*].jobs[*].pay)"),
    ],
)


async def type_in(filing, items, data, prefix=""):
    for item in items:
        path, value = prefix + item.key, data.get(item.name)
        node = filing.filing.case.committed.nodes[path]
        if item.repeatable and node.relevant:
            for index, row in enumerate(value or ()):
                if index >= len(node.rows):
                    await filing.do("add_row", path=path)
                row_id = filing.filing.case.committed.nodes[path].rows[index]
                await type_in(filing, item.children, row, f"{path}[{row_id}].")
        elif item.kind == "group" and not item.repeatable:
            await type_in(filing, item.children, value or {}, f"{path}.")
        elif item.kind == "field":
            if value is not None and node.relevant and not node.readonly:
                await filing.do("answer", path=path, value=value, expected=node.value)
            await type_in(filing, item.children, data, f"{path}.")


async def finish(filing):
    await filing.certify()
    pdf = await filing.service.packets.pdf(filing.filing, filing.applicant, "worksheet", "en")
    assert pdf.startswith(b"%PDF")


@pytest.mark.parametrize("name", EXAMPLES)
async def test_a_person_fills_an_example_to_its_packet(name, tmp_path):
    place, fixture = EXAMPLES[name]
    form = load_form(public_data(f"formspec/examples/{place}"))
    data = json.loads(public_data(f"formspec/examples/{name}/fixtures/{fixture}").read_bytes())
    assert layout(form, "en")["unsupported"] == list(form.unsupported)
    async with serving(tmp_path, offered={form.id: form}) as service:
        filing = await Watched.start(service, form.id, checking=False)
        # The second pass reaches questions that a later answer reveals.
        for _ in range(2):
            await type_in(filing, form.items, data["data"])
        filing.checking = True
        await filing.check_views()
        await finish(filing)


@pytest.mark.parametrize(
    "name", [*(place for place, _ in EXAMPLES.values()), "signature-attestation"]
)
async def test_an_agent_uses_every_section_tool_of_an_example(name, tmp_path):
    form, random = load_form(public_data(f"formspec/examples/{name}")), Random(name)

    def arguments(properties):
        return {
            key: [arguments(schema["items"]["properties"])]
            if item.repeatable
            else random_answer(random, item)
            for key, schema in properties.items()
            if (item := form.by_key.get(key))
        }

    async with serving(tmp_path, offered={form.id: form}) as service:
        filing = await Watched.start(service, form.id)
        for section in form.sections:
            if tool := filing.tools.get(section.tool):
                result = await filing.call(
                    section.tool, **arguments(tool["inputSchema"]["properties"])
                )
                assert "error" not in result or result.get("refused"), result
        assert filing.view["queue"]
        await filing.accept()
        assert filing.view["committed"] == filing.view["pending"]


async def test_every_data_type_nested_rows_and_a_repeated_key_reach_a_packet(tmp_path):
    form = form_from(EVERY_TYPE)
    async with serving(tmp_path, offered={form.id: form}) as service:
        filing = await Watched.start(service, form.id)
        await filing.call("set-plain", **{f"a_{kind}": SAMPLES[kind][0] for kind in SAMPLES})
        await filing.call("add-people", name="Ana", jobs=[{"pay": "$1,200.50"}, {"pay": 99}])
        await filing.call("set-pet", name_2="Rex", kinds="Dog, cat")
        await filing.accept()
        await filing.answer(
            a_attachment={"contentType": "image/png", "filename": "a.png", "size": 9}
        )
        data = filing.filing.case.committed.data()
        assert data["total"] == {"amount": "1299.50", "currency": "USD"}
        assert (data["people"][0]["name"], data["pet"]) == (
            "Ana",
            {"name": "Rex", "kinds": ["cat", "dog"]},
        )
        await finish(filing)


async def test_a_default_is_applied_when_its_field_returns(tmp_path):
    form = form_from(
        definition(
            field("ships", "boolean"),
            field("boxes", "integer"),
            binds=[bind("boxes", relevant="$ships = true", default=1)],
        )
    )
    async with serving(tmp_path, offered={form.id: form}) as service:
        filing = await Watched.start(service, form.id)
        await filing.answer(ships=True, boxes=5)
        await filing.answer(ships=False)
        await filing.answer(ships=True)
        assert filing.answers()["boxes"] == 1
