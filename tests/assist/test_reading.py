import json

import pytest

from app.filing.refusals import Refusal
from app.filing.view import view_of
from tests.support.assist import Session, definition, field, form_of, group
from tests.support.live import forms


def paths(session, wanted):
    return [each["path"] for each in session.ask("field.list", filter=wanted)]


def test_toolsets():
    def names(toolset):
        return {tool["name"] for tool in Session(forms()["permit"], toolset).tools()}

    assert len(names("assist-all")) == 14
    assert names("assist-all") - names("assist") == {
        "formspec.field.set",
        "formspec.field.validate",
        "formspec.form.pages",
    }
    assert {name for name in names("guided") if "." in name} == {"formspec.field.help"}
    assert names("get-form-status, formspec.field.set") == {"get-form-status", "formspec.field.set"}
    assert names("none") == set()
    with pytest.raises(Refusal, match="BAD_REQUEST"):
        names("formspec_field_set")


def test_descriptors_keep_to_the_webmcp_binding(stall):
    def check(schema):
        assert "additionalProperties" not in schema
        for inner in schema.get("properties", {}).values():
            assert 0 < len(inner["description"]) <= 150
            check(inner)
        for inner in filter(None, [schema.get("items"), *schema.get("anyOf", ())]):
            check(inner)

    def hinted(hint):
        return {t["name"].rpartition(".")[2] for t in stall.tools() if t["annotations"][hint]}

    for tool in stall.tools():
        assert tool["title"] and 0 < len(tool["description"]) <= 500
        check(tool["inputSchema"])
    assert hinted("consequentialHint") == {"set", "bulkSet", "apply", "learn"}
    assert hinted("untrustedContentHint") == {"help", "describe"}
    assert hinted("readOnlyHint").isdisjoint(hinted("consequentialHint"))


def test_a_locked_field_is_not_relevant_until_a_proposal_opens_it():
    session = Session(forms()["permit"])
    assert paths(session, "relevant") == ["purpose.trade"]
    assert "What will you sell?" in session.ask("field.describe", path="person.name")["x-locked"]
    error = session.refused("field.set", path="person.name", value="Ana")
    assert (error["code"], error["retryable"]) == ("NOT_RELEVANT", True)
    session.ask("field.set", path="purpose.trade", value="Books")
    assert "person.name" in paths(session, "relevant")


def test_filters(stall):
    stall.answer(name="Ana", born="31 February")
    assert paths(stall, "required") == ["purpose.trade", "person.name", "food.cooks"]
    assert paths(stall, "invalid") == ["person.born", "food.cooks"]
    assert {"person.name", "person.born"}.isdisjoint(paths(stall, "empty"))
    assert set(paths(stall, "all")) - set(paths(stall, "relevant")) == {"food.fuel"}


def test_rows_go_by_index_and_no_tool_adds_one(stall):
    stall.answer(hasHelpers=True)
    error = stall.refused("field.set", path="staff.helpers[0].helperName", value="Bea")
    assert error["code"] == "NOT_FOUND" and "add one" in error["message"]
    first = stall.command("add_row", path="helpers")["row"]
    stall.command("add_row", path="helpers")
    stall.ask("field.set", path="staff.helpers[1].helperName", value="Cy")
    stall.command("remove_row", path=first)
    described = stall.ask("field.describe", path="staff.helpers[0].helperName")
    assert (described["value"], described["x-review"]) == ("Cy", "pending")
    assert [described[key] for key in ("repeatIndex", "repeatCount", "maxRepeat")] == [0, 1, 4]
    assert "staff.helpers[0].hours" in paths(stall, "relevant")


def test_next_incomplete_leads_through_what_is_needed_and_then_what_is_optional(stall):
    def following(**arguments):
        found = stall.ask("form.nextIncomplete", **arguments)
        return found.get("path") or found.get("pageId"), found["reason"]

    assert following() == ("person.name", "required")
    stall.answer(name="Ana", born="2000-01-01", opening="1999-01-01")
    assert following() == ("person.opening", "invalid")
    stall.answer(opening="2027-02-01")
    assert following(scope="page") == ("food", "required")
    assert stall.ask("form.describe")["status"] == "in-progress"
    stall.ask("field.set", path="food.cooks", value=False)
    assert following() == ("person.taxNumber", "empty")
    assert following(scope="page") == (None, "complete")
    stall.answer(taxNumber="123456789", hasHelpers=False)
    assert following() == (None, "complete")
    assert stall.ask("form.describe")["status"] == "complete"
    progress = stall.ask("form.progress")
    assert (progress["total"], progress["filled"], progress["requiredFilled"]) == (8, 7, 3)
    assert progress["complete"] and progress["x-waitingForReview"] == 1
    assert progress["pages"] == stall.ask("form.pages")["pages"]
    assert [(page["id"], page["filledCount"]) for page in progress["pages"]] == [
        ("purpose", 1),
        ("person", 5),
        ("food", 1),
    ]


def test_what_no_agent_can_mend_is_still_named(tmp_path):
    main = definition(
        field("agree", "boolean"),
        field("name"),
        binds=[{"path": key, "required": "true"} for key in ("agree", "name")],
        shapes=[{"id": "x", "target": "#", "message": "No", "constraint": "$name != 'Bo'"}],
        private={"agree": {"humanOnly": True}},
    )
    session = Session(form_of(tmp_path, main))
    assert session.ask("form.nextIncomplete")["path"] == "name"
    session.answer(name="Bo")
    assert session.ask("form.nextIncomplete")["reason"] == "blocked-readonly"
    session.answer(agree=True)
    assert session.ask("form.nextIncomplete") == {"label": "Sample", "reason": "invalid"}


def test_validation_profiles(tmp_path):
    shapes = [
        {"id": timing, "target": "n", "message": timing, "constraint": "$n > 5", "timing": timing}
        for timing in ("continuous", "submit", "demand")
    ]
    shapes[0]["severity"] = "warning"
    session = Session(form_of(tmp_path, definition(field("n", "integer"), shapes=shapes)))
    assert session.ask("field.set", path="n", value=1)["validation"][0]["severity"] == "warning"

    def failing(**arguments):
        report = session.ask("form.validate", **arguments)
        return report["valid"], [result["shapeId"] for result in report["results"]]

    assert failing() == (True, ["continuous"])
    assert failing(profile="on-submit") == (False, ["continuous", "submit"])
    assert failing(profile="on-demand") == (False, ["demand"])
    assert failing(profile="off") == (True, [])
    assert session.ask("field.list")[0]["valid"]
    assert len(session.ask("field.validate", path="n")["results"]) == 1


@pytest.mark.parametrize(
    ("tool", "arguments", "code", "remedy"),
    [
        ("field.list", {"filter": "blank"}, "INVALID_VALUE", "all, required, empty"),
        ("field.list", {"kind": "all"}, "INVALID_VALUE", "Accepted: filter"),
        ("field.describe", {}, "INVALID_VALUE", "(string) is required"),
        ("field.describe", {"path": 3}, "INVALID_VALUE", "string"),
        ("field.describe", {"path": " "}, "INVALID_PATH", "formspec.field.list"),
        ("field.describe", {"path": "person"}, "NOT_FOUND", "formspec.field.list"),
        ("field.validate", {"path": "a[[.]"}, "NOT_FOUND", "formspec.field.list"),
        ("field.help", {"path": "name", "maxBytes": 511}, "INVALID_VALUE", "512"),
        ("field.bulkSet", {"entries": [{"value": 1}]}, "INVALID_VALUE", "path"),
        ("field.bulkSet", {"entries": [{"path": "name"}] * 201}, "INVALID_VALUE", "200"),
        ("profile.apply", {"paths": [1]}, "INVALID_VALUE", "string or object"),
        ("field.remove", {}, "UNSUPPORTED", "List the tools"),
    ],
)
def test_bad_calls_name_the_fix(stall, tool, arguments, code, remedy):
    error = stall.refused(tool, **arguments)
    assert (error["code"], error["retryable"]) == (code, True)
    assert remedy in error["message"]


def test_a_label_quotes_an_answer_that_is_not_private(tmp_path):
    items = field("name"), field("age", label="Age of {{$name}}"), field("pin")
    session = Session(form_of(tmp_path, definition(*items, private={"pin": {"sensitive": True}})))
    session.answer(name="Ana")
    assert session.ask("field.describe", path="age")["label"] == "Age of Ana"


def test_no_reply_depends_on_a_private_answer(tmp_path):
    main = definition(
        group(
            "all",
            field("name", label="Name for {{$pin}}", hint="Not {{$pin}}"),
            field("pin"),
            field("tail"),
            field("fined", "boolean"),
            field("story"),
        ),
        binds=[
            {"path": "all.tail", "calculate": "$pin & '!'"},
            {"path": "all.story", "relevant": "$fined = true", "required": "true"},
        ],
        shapes=[
            {
                "id": "quotes",
                "target": "all.name",
                "constraint": "false",
                "message": "The PIN is {{$pin}}",
                "context": {"pin": "$pin & ''"},
            },
            {"id": "tells", "target": "all.fined", "constraint": "$ != true", "message": "Fined"},
        ],
        private={"pin": {"sensitive": True}} | {k: {"humanOnly": True} for k in ("fined", "story")},
    )
    form = form_of(tmp_path, main)
    keys = ("name", "pin", "tail", "fined", "story")

    def everything(**answers):
        session = Session(form)
        session.answer(**answers)
        calls = [(tool["name"], {}) for tool in session.tools()]
        calls += [("formspec.field.list", {"filter": each}) for each in ("all", "invalid", "empty")]
        for key in keys:
            calls += [(f"formspec.field.{t}", {"path": key}) for t in ("describe", "validate")]
            for guess in ("4711", "9000", True, False):
                write = {"path": key, "value": guess, "expected": guess}
                calls += [("formspec.field.set", write)]
                calls += [("formspec.field.bulkSet", {"entries": [write]})]
        view = view_of(session.case, session.host, "agent", "en")
        counts = [(section["answered"], section["total"]) for section in view["sections"]]
        return json.dumps([view["fields"], counts, *(session.call(*call) for call in calls)])

    assert everything(pin="4711", fined=True, story="Tax") == everything(pin="9000", fined=False)
    assert everything(pin="4711", fined=True) == everything(pin="9000")
