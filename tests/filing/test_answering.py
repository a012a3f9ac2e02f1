from tests.support.live import AGENT, AUDITOR, CASEWORKER, Watched


async def test_an_answer_is_stored_in_one_spelling(permit):
    result = await permit.do("answer", path="taxNumber", value=" 123-45-6789 ")
    assert result == {"path": "person.taxNumber", "value": "123456789", "seq": 2}
    assert permit.view["committed"] == {"person.taxNumber": "123456789"}


async def test_an_invalid_answer_is_saved_and_flagged(permit):
    await permit.answer(born="03/04/2001", taxNumber="1234567890")
    assert permit.answers() == {"born": "03/04/2001", "taxNumber": "1234567890"}
    assert permit.view["fields"]["person.born"]["problems"]
    assert permit.view["fields"]["person.taxNumber"]["problems"]


async def test_a_stale_answer_is_a_conflict_that_shows_both(permit):
    await permit.answer(name="Ana")
    error = await permit.refused("answer", path="name", value="Bea")
    assert (error["code"], error["current"], error["yours"]) == ("CONFLICT", "Ana", "Bea")


async def test_two_devices_that_agree_do_not_conflict(permit):
    await permit.answer(name="Ana")
    assert (await permit.do("answer", path="name", value="Ana"))["seq"] == 2


async def test_expected_may_be_spelled_as_it_was_typed(permit):
    await permit.answer(taxNumber="123-45-6789")
    await permit.do("answer", path="taxNumber", value="", expected="123-45-6789")
    assert permit.answers() == {}


async def test_a_hidden_answer_drives_nothing_and_returns_with_its_branch(permit):
    await permit.answer(trade="food", cooks=True, fuel="gas")
    await permit.answer(trade="books")
    assert permit.answers() == permit.answers("pending", "agent") == {"trade": "books"}
    error = await permit.refused("answer", path="fuel", value="wood", expected="gas")
    assert error["code"] == "FIELD_NOT_APPLICABLE"
    await permit.answer(trade="food")
    assert permit.answers() == {"trade": "food", "cooks": True, "fuel": "gas"}


async def test_bad_paths_and_shapes_change_nothing(permit):
    for path, value, code in [
        ("nickname", "x", "UNKNOWN_FIELD"),
        ("person", "x", "UNKNOWN_FIELD"),
        ("staff.helpers[gone].helperName", "x", "UNKNOWN_FIELD"),
        ("name", {"first": "Ana"}, "INVALID_VALUE"),
        ("name", "x" * 10_001, "TOO_LARGE"),
    ]:
        assert (await permit.refused("answer", path=path, value=value))["code"] == code


async def test_only_the_applicant_commits(permit):
    await permit.call("set-purpose", trade="food")
    for who in (AGENT, CASEWORKER, AUDITOR):
        for type, fields in [
            ("answer", {"path": "name", "value": "Ana"}),
            ("accept", {"proposals": permit.ids()}),
            ("reject", {"proposals": permit.ids()}),
            ("undo", {}),
            ("save", {}),
            ("certify", {"digest": "0", "name": "Ana"}),
        ]:
            assert (await permit.refused(type, who, **fields))["code"] == "FORBIDDEN"


async def test_a_repeated_command_returns_its_first_result(permit):
    first = await permit.do("answer", id="one", path="name", value="Ana")
    await permit.answer(name="Bea")
    assert await permit.do("answer", id="one", path="name", value="Ana") == first
    assert permit.answers() == {"name": "Bea"}
    assert (await permit.refused("answer", id="one", path="name", value="Cy"))[
        "code"
    ] == "ID_REUSED"


async def test_a_refusal_is_not_remembered(permit):
    await permit.refused("answer", id="one", path="cooks", value=True)
    await permit.answer(trade="food")
    await permit.do("answer", id="one", path="cooks", value=True)
    assert permit.answers()["cooks"] is True


async def test_rows_stop_at_the_forms_limit(permit):
    await permit.answer(hasHelpers=True)
    rows = [(await permit.do("add_row", path="helpers"))["row"] for _ in range(4)]
    assert [
        f"staff.helpers[{row}]" for row in permit.view["fields"]["staff.helpers"]["rows"]
    ] == rows
    assert permit.view["committed"][f"{rows[0]}.hours"] == 8
    assert (await permit.refused("add_row", path="helpers"))["code"] == "LIMIT_REACHED"


async def test_another_filings_watchers_hear_nothing(service, permit):
    other = await Watched.start(service)
    heard = len(other.onlookers["applicant"].messages)
    await permit.answer(name="Ana")
    assert len(other.onlookers["applicant"].messages) == heard


async def test_a_birth_date_is_the_same_day_in_every_time_zone(service):
    for zone, today in [("Pacific/Auckland", "2027-01-05"), ("Pacific/Honolulu", "2027-01-04")]:
        filing = await Watched.start(service, time_zone=zone)
        await filing.answer(born="2000-01-01")
        assert (filing.view["today"], filing.answers()) == (today, {"born": "2000-01-01"})
