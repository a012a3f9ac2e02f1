async def test_undo_steps_back_through_answers_and_accepts(permit):
    await permit.answer(trade="books", name="Ana")
    await permit.call("set-person", name="Bea", born="2000-01-01")
    await permit.accept()
    await permit.do("undo")
    assert permit.answers() == {"trade": "books", "name": "Ana"}
    await permit.do("undo")
    await permit.do("undo")
    assert (permit.answers(), permit.view["undo"]) == ({}, None)
    assert (await permit.refused("undo"))["code"] == "NOTHING_TO_UNDO"


async def test_a_named_undo_conflicts_if_its_field_changed_since(permit):
    first = await permit.do("answer", path="name", value="Ana")
    second = await permit.do("answer", path="trade", value="books")
    await permit.answer(name="Bea")
    assert (await permit.refused("undo", target=first["seq"]))["code"] == "CONFLICT"
    await permit.do("undo", target=second["seq"])
    assert permit.answers() == {"name": "Bea"}
    assert (await permit.refused("undo", target=second["seq"]))["code"] == "NOTHING_TO_UNDO"


async def test_undo_brings_a_removed_row_back_whole(permit):
    await permit.answer(hasHelpers=True)
    added = await permit.do("add_row", path="helpers")
    await permit.do("answer", path=f"{added['row']}.helperName", value="Ana")
    assert (await permit.refused("undo", target=added["seq"]))["code"] == "CONFLICT"
    await permit.do("remove_row", path=added["row"])
    await permit.do("undo")
    assert permit.answers()["helperName"] == "Ana"


async def test_an_agents_undo_is_only_a_proposal(permit):
    await permit.answer(trade="books", name="Ana")
    await permit.answer(name="Bea")
    result = await permit.call("undo-last-change")
    assert result["enteredBy"] == "applicant"
    assert result["wouldRevert"] == [{"path": "person.name", "from": "Bea", "to": "Ana"}]
    assert (permit.answers()["name"], permit.answers("pending")["name"]) == ("Bea", "Ana")
    await permit.accept()
    assert permit.view["undo"]["changes"] == [
        {"path": "person.name", "before": None, "value": "Ana"}
    ]


async def test_an_agent_cannot_undo_a_human_only_answer(permit):
    await permit.answer(fined=False)
    assert (await permit.call("undo-last-change"))["error"]["code"] == "NEEDS_HUMAN_AFFIRMATION"
