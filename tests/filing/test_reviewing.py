from app.filing.limits import DAY
from tests.support.live import AGENT, CASEWORKER


async def test_a_proposal_is_pending_until_it_is_accepted(permit):
    await permit.call("set-purpose", trade="Food")
    assert (permit.answers(), permit.answers("pending")) == ({}, {"trade": "food"})
    await permit.accept()
    assert (permit.answers(), permit.view["queue"]) == ({"trade": "food"}, [])


async def test_nobody_accepts_a_value_that_they_did_not_see(permit):
    await permit.call("set-purpose", trade="food")
    await permit.call("set-person", name="Ana")
    seen = permit.ids()
    await permit.call("set-purpose", trade="books")
    assert (await permit.refused("accept", proposals=seen))["code"] == "PROPOSAL_GONE"
    assert permit.answers() == {}


async def test_a_typed_answer_supersedes_a_proposal(permit):
    await permit.call("set-purpose", trade="food")
    await permit.answer(trade="books")
    assert (permit.answers("pending"), permit.view["queue"]) == ({"trade": "books"}, [])


async def test_typing_the_same_answer_again_turns_a_proposal_down(permit):
    await permit.answer(trade="books")
    await permit.call("set-purpose", trade="food")
    await permit.answer(trade="books")
    assert permit.view["queue"] == []


async def test_a_follow_up_needs_the_proposals_that_open_its_branch(permit):
    await permit.call("set-purpose", trade="food")
    await permit.call("set-food", cooks=True, fuel="gas")
    assert permit.card("fuel")["needs"] == permit.ids("trade", "cooks")
    error = await permit.refused("accept", proposals=permit.ids("fuel", "cooks"))
    assert (error["code"], error["proposals"]) == ("DEPENDS_ON", permit.ids("trade"))
    error = await permit.refused("answer", path="fuel", value="wood")
    await permit.do("answer", path="fuel", value="wood", accept=error["proposals"])
    assert permit.answers() == {"trade": "food", "cooks": True, "fuel": "wood"}


async def test_a_rejection_lapses_the_proposals_in_its_branch(permit):
    await permit.call("set-purpose", trade="food")
    await permit.call("set-food", cooks=True, fuel="gas")
    await permit.do("reject", proposals=permit.ids("trade"), reason="I sell books")
    assert permit.view["queue"] == []
    status = await permit.call("get-form-status")
    assert status["rejected"] == [
        {"path": "purpose.trade", "reason": "I sell books", "value": "food"}
    ]


async def test_a_proposal_hidden_by_another_is_dormant(permit):
    await permit.answer(trade="food", cooks=True)
    await permit.call("set-food", fuel="gas")
    await permit.call("set-purpose", trade="books")
    assert permit.card("fuel")["dormant"]
    assert permit.card("trade")["hides"] == ["food.cooks"]
    await permit.answer(name="Ana")
    await permit.do("reject", proposals=permit.ids("trade"))
    assert not permit.card("fuel")["dormant"]


async def test_accepting_everything_lapses_what_the_rest_hides(permit):
    await permit.answer(trade="food", cooks=True)
    await permit.call("set-food", fuel="gas")
    await permit.call("set-purpose", trade="books")
    trade = permit.ids("trade")
    assert (await permit.accept())["accepted"] == trade
    await permit.answer(trade="food")
    assert (permit.answers(), permit.view["queue"]) == ({"trade": "food", "cooks": True}, [])


async def test_unreviewed_proposals_lapse_in_time(permit):
    await permit.do("save")
    await permit.call("set-purpose", trade="food")
    await permit.do("propose", CASEWORKER, path="name", value="Ana")
    await permit.wait(DAY - 1)
    assert len(permit.view["queue"]) == 2
    await permit.wait(1)
    assert [card["by"]["name"] for card in permit.view["queue"]] == ["Maria Lopez"]
    await permit.wait(29 * DAY)
    assert permit.view["queue"] == []


async def test_only_its_author_withdraws_a_proposal(permit):
    await permit.do("propose", CASEWORKER, path="name", value="Ana")
    assert (await permit.refused("withdraw", AGENT, proposals=permit.ids()))["code"] == "FORBIDDEN"
    await permit.do("withdraw", CASEWORKER, proposals=permit.ids())
    assert permit.view["queue"] == []


async def test_removing_a_row_leaves_proposals_on_the_right_rows(permit):
    await permit.answer(trade="books", hasHelpers=True)
    rows = {}
    for name in ("Ana", "Bea", "Cy"):
        rows[name] = (await permit.do("add_row", path="helpers"))["row"]
        await permit.do("answer", path=f"{rows[name]}.helperName", value=name)
    await permit.call("add-helper", row=rows["Cy"], helperName="Cyd")
    await permit.call("add-helper", row=rows["Bea"], hours=3)
    await permit.do("remove_row", path=rows["Bea"])
    await permit.accept()
    names = [value for path, value in permit.view["committed"].items() if "helperName" in path]
    assert names == ["Ana", "Cyd"]
    late = await permit.call("add-helper", row=rows["Bea"], helperName="Bee")
    assert late["refused"][0]["code"] == "UNKNOWN_FIELD"


async def test_a_proposed_row_can_be_accepted_one_answer_at_a_time(permit):
    await permit.answer(trade="books", hasHelpers=True)
    await permit.call("add-helper", helperName="Ana", hours=3)
    await permit.accept("helperName")
    assert (permit.answers()["hours"], permit.answers("pending")["hours"]) == (8, 3)
    await permit.accept("hours")
    assert permit.answers()["hours"] == 3


async def test_a_removed_row_is_not_brought_back_by_a_proposal_inside_it(permit):
    await permit.answer(trade="books", hasHelpers=True)
    await permit.call("add-helper", helperName="Ana", hours=3)
    row = permit.card("hours")["path"].rpartition(".")[0]
    await permit.accept("helperName")
    await permit.do("remove_row", path=row)
    assert (permit.view["queue"], permit.view["fields"]["staff.helpers"]["rows"]) == ([], [])
