from app.filing.sight import MASK
from tests.support.assist import Session, definition, field, form_of
from tests.support.live import CASEWORKER


def test_a_write_is_only_a_proposal(stall):
    result = stall.ask("field.set", path="person.born", value="April 23, 1999")
    assert result == {
        "accepted": True,
        "value": "1999-04-23",
        "validation": [],
        "x-review": "pending",
    }
    view = stall.view()
    assert "person.born" not in view["committed"]
    assert view["queue"][0]["by"]["role"] == "agent"
    assert stall.ask("field.set", path="person.born")["value"] is None
    assert stall.view()["queue"] == []


def test_an_invalid_value_is_refused_with_its_rule(stall):
    error = stall.refused("field.set", path="person.taxNumber", value="12")
    assert (error["code"], error["retryable"]) == ("INVALID_VALUE", True)
    assert (error["rule"], error["example"]) == ("Nine digits.", "123456789")


def test_choices_take_labels_and_list_their_options(tmp_path):
    options = [{"value": "r", "label": "Deep Red"}, {"value": "g", "label": "Green"}]
    main = definition(
        field("one", "choice", options=options), field("many", "multiChoice", options=options)
    )
    session = Session(form_of(tmp_path, main))
    assert session.ask("field.set", path="one", value="DEEP red")["value"] == "r"
    assert session.ask("field.set", path="many", value=["green", "r"])["value"] == ["r", "g"]
    assert session.refused("field.set", path="many", value=["Red"])["options"] == options
    assert session.ask("field.describe", path="one")["options"] == options


def test_an_accepted_value_is_the_applicants(stall):
    stall.ask("field.set", path="person.name", value="Ana")
    stall.ask("field.set", path="person.name", value="Anna")
    stall.accept_all()
    for expected in ({}, {"expected": "Ana"}, {"expected": None}):
        error = stall.refused("field.set", path="person.name", value="Bea", **expected)
        assert (error["code"], error["retryable"]) == ("x-user-edited", False)
        assert "Anna" not in str(error)
    assert stall.ask("field.set", path="person.name", value="Bea", expected="Anna")["accepted"]


def test_expected_tells_true_from_one(stall):
    stall.answer(cooks=True)
    error = stall.refused("field.set", path="food.cooks", value=False, expected=1)
    assert error["code"] == "x-user-edited"


def test_a_masked_value_is_replaced_by_expecting_the_mask(stall):
    stall.answer(taxNumber="123456789")
    write = {"path": "person.taxNumber", "value": "987654321"}
    assert stall.refused("field.set", **write, expected="123456789")["code"] == "x-user-edited"
    assert stall.ask("field.describe", path="person.taxNumber")["value"] == MASK
    assert stall.ask("field.set", **write, expected=MASK)["value"] == MASK


async def test_a_caseworkers_suggestion_is_not_the_agents_to_overwrite(permit):
    await permit.answer(trade="books")
    await permit.do("propose", CASEWORKER, path="name", value="Ana")
    result = await permit.call("formspec.field.set", "assist-all", path="person.name", value="Bo")
    assert result["error"]["code"] == "x-user-edited"


def test_bulk_entries_stand_alone_and_make_one_step(stall):
    stall.answer(name="Ana")
    before = stall.case.ledger.seq
    entries = {
        "food.cooks": True,
        "food.fuel": "Gas",
        "person.name": "Bea",
        "person.fined": False,
        "person.born": "soon",
        "nowhere": 1,
    }
    result = stall.ask(
        "field.bulkSet", entries=[{"path": p, "value": v} for p, v in entries.items()]
    )
    assert [each["path"] for each in result["results"]] == list(entries)
    assert [each["accepted"] or each["error"]["code"] for each in result["results"]] == [
        True,
        True,
        "x-user-edited",
        "READONLY",
        "INVALID_VALUE",
        "NOT_FOUND",
    ]
    assert result["summary"] == {"accepted": 2, "rejected": 3, "skipped": 1, "errors": 4}
    assert stall.case.ledger.seq == before + 1


def test_an_entry_whose_branch_a_later_one_closes_is_not_reported_as_accepted(stall):
    entries = [
        {"path": "food.cooks", "value": True},
        {"path": "purpose.trade", "value": "books", "expected": "food"},
    ]
    first, second = stall.ask("field.bulkSet", entries=entries)["results"]
    assert (first["error"]["code"], second["accepted"]) == ("NOT_RELEVANT", True)
    assert [card["path"] for card in stall.view()["queue"]] == ["purpose.trade"]


def test_a_hidden_answer_is_neither_shown_nor_open_to_guesses(stall):
    stall.answer(cooks=True, fuel="Wood")
    stall.answer(cooks=False)
    described = stall.ask("field.describe", path="food.fuel")
    assert (described["value"], described["filled"]) == (None, False)
    for guess in ("Wood", "Gas"):
        error = stall.refused("field.set", path="food.fuel", value="Oil", expected=guess)
        assert error["code"] == "NOT_RELEVANT"
