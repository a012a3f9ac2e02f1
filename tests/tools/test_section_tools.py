def parameters(filing, tool):
    return list(filing.tools[tool]["inputSchema"]["properties"])


async def test_a_tool_exists_only_while_it_is_a_legal_move(permit):
    assert [name for name in permit.tools if name.startswith(("set-", "add-"))] == ["set-purpose"]
    locked = (await permit.call("set-person", name="Ana"))["error"]
    assert locked["code"] == "TOOL_UNAVAILABLE"
    assert "opens later" in locked["message"]
    await permit.call("set-purpose", trade="books")
    assert "set-person" in permit.tools
    assert "Only for food stalls." in (await permit.call("set-food"))["error"]["message"]


async def test_status_tells_locked_from_not_applicable(permit):
    async def food():
        sections = (await permit.call("get-form-status"))["sections"]
        return next(section["state"] for section in sections if section["id"] == "food")

    assert await food() == "locked"
    await permit.answer(trade="books")
    assert await food() == "not_applicable"


async def test_one_call_answers_a_question_and_its_follow_up(permit):
    await permit.answer(trade="food")
    assert parameters(permit, "set-food") == ["cooks", "fuel"]
    result = await permit.call("set-food", fuel="gas", cooks="yes")
    assert [entry["path"] for entry in result["proposed"]] == ["food.cooks", "food.fuel"]
    await permit.call("set-food", cooks=False)
    assert parameters(permit, "set-food") == ["cooks"]


async def test_each_entry_stands_alone(permit):
    await permit.answer(trade="books")
    result = await permit.call(
        "set-person", name="Ana", taxNumber="12", fined=False, fuel="gas", x=1
    )
    assert permit.answers("pending") == {"trade": "books", "name": "Ana"}
    refused = {each["path"]: each for each in result["refused"]}
    assert {path: each["code"] for path, each in refused.items()} == {
        "person.taxNumber": "INVALID_VALUE",
        "person.fined": "NEEDS_HUMAN_AFFIRMATION",
        "food.fuel": "FIELD_NOT_APPLICABLE",
        "x": "FIELD_NOT_APPLICABLE",
    }
    tax = refused["person.taxNumber"]
    assert [tax[key] for key in ("rule", "whereToFind", "example", "retryable")] == [
        "Nine digits.",
        "On your tax card.",
        "123456789",
        True,
    ]


async def test_a_conflict_is_loud_and_keeps_the_tool_that_fixes_it(permit):
    await permit.answer(trade="books", name="Ana")
    result = await permit.call("set-person", born="2000-01-01", opening="1999-01-01")
    assert set(result["conflicts"][0]["paths"]) == {"person.born", "person.opening"}
    assert result["next"]["tool"] == "set-person"
    assert (await permit.call("set-person", opening="May 1, 2027"))["conflicts"] == []


async def test_repeating_a_call_adds_nothing(permit):
    await permit.answer(trade="books", hasHelpers=True)
    first = await permit.call("add-helper", helperName="Ana", hours=3)
    seq = permit.view["seq"]
    assert await permit.call("add-helper", helperName="Ana", hours=3) == first
    await permit.call("set-purpose", trade="books")
    assert permit.view["seq"] == seq


async def test_input_that_is_not_an_object_is_named(permit):
    desk = permit.service.desk
    for tool in ("set-purpose", "get-form-status"):
        result = await desk.call_tool(permit.filing, permit.applicant, "guided", tool, [1], "http")
        assert result["isError"]
        assert "object" in result["output"]["error"]["message"]


async def test_a_call_runs_as_the_agent_whatever_carried_it(permit):
    desk, arguments = permit.service.desk, {"trade": "food"}
    await desk.call_tool(
        permit.filing, permit.applicant, "guided", "set-purpose", arguments, "http"
    )
    assert (permit.answers(), permit.card("trade")["by"]["role"]) == ({}, "agent")


async def test_withdrawing_is_offered_while_something_waits(permit):
    assert "withdraw-proposed-change" not in permit.tools
    [proposed] = (await permit.call("set-purpose", trade="food"))["proposed"]
    assert (await permit.call("withdraw-proposed-change", id=proposed["id"]))[
        "waitingForReview"
    ] == 0
    assert "withdraw-proposed-change" not in permit.tools


async def test_the_precheck_does_not_ask_again_for_what_is_proposed(permit):
    await permit.call("set-purpose", trade="books")
    await permit.call("set-person", name="Ana")
    precheck = await permit.call("run-eligibility-precheck")
    assert precheck["toFix"] == ["2 suggestions are waiting to be accepted or rejected."]
    assert not precheck["ready"]


async def test_null_for_an_optional_parameter_is_leaving_it_out(permit):
    status = await permit.call("get-form-status")
    assert await permit.call("get-form-status", section=None, offset=None) == status
