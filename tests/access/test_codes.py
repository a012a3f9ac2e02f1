"""Pairing, recovery, guessing, and what a browser brings along when it signs in."""

import asyncio

from app.access import REVOKED, Access, AccessError, Arrival
from app.access.attempts import MAX_FAILED_TRIES, WINDOW
from app.access.durations import DAY, HOUR, MINUTE
from app.log import Store
from tests.support.logs import listen
from tests.support.people import NOW, arriving, refused


async def test_pairing_waits_for_the_first_device(people, access):
    me, _, filing = await people.applicant()
    code = await access.pairings.offer(me, NOW)
    assert (await access.pairings.state(me, code.id, NOW)).state == "offered"
    with refused("PAIRING_ENDED"):
        await access.pairings.answer(me, code.id, True, NOW)

    claim = await access.entry.with_code(code.text, arriving(), NOW)
    assert await access.identify(claim.token, NOW) is None
    assert await access.pairings.collect(claim.token, arriving(), NOW) is None
    asked = await access.pairings.state(me, code.id, NOW)
    assert (asked.state, asked.label, asked.check_number) == (
        "claimed",
        "Phone",
        claim.check_number,
    )
    with refused("PAIRING_ENDED"):
        await access.pairings.answer((await people.applicant()).principal, code.id, True, NOW)

    await access.pairings.answer(me, code.id, True, NOW)
    phone = await access.pairings.collect(claim.token, arriving(), NOW + 1)
    assert await access.may_open(await access.identify(phone.token, NOW), filing, NOW)
    assert [each.way for each in await access.devices.of(me.id, NOW)] == ["started", "pairing"]
    with refused("PAIRING_ENDED"):
        await access.pairings.collect(claim.token, arriving(), NOW)


async def test_a_pairing_code_ends_when_refused_old_or_signed_out(people, access):
    me, _, _ = await people.applicant()
    code = await access.pairings.offer(me, NOW)
    with refused("CODE_UNKNOWN"):
        await access.entry.with_code(code.text, arriving(), NOW + 5 * MINUTE)
    claim = await access.entry.with_code(code.text, arriving(), NOW)
    await access.pairings.answer(me, code.id, False, NOW)
    with refused("PAIRING_REFUSED"):
        await access.pairings.collect(claim.token, arriving(), NOW)

    code = await access.pairings.offer(me, NOW)
    await access.devices.sign_out(me, NOW)
    with refused("CODE_UNKNOWN"):
        await access.entry.with_code(code.text, arriving(), NOW)
    with refused("SAVE_FIRST"):
        await access.pairings.offer((await people.applicant(saved=False)).principal, NOW)


async def test_of_many_who_bring_one_pairing_code_only_one_gets_it(people, access):
    code = await access.pairings.offer((await people.applicant()).principal, NOW)
    tries = (access.entry.with_code(code.text, arriving(), NOW) for _ in range(6))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["AccessError"] * 5 + ["Claim"]


async def test_a_recovery_code_works_as_people_type_it_until_replaced(people, access):
    me, _, _ = await people.applicant()
    code = (await access.entry.new_recovery_code(me, NOW)).text
    for typed in [
        code.lower(),
        f" {code.replace('-', ' ')}\n",
        code.replace("-", "–").replace("0", "O").replace("1", "l"),
        "".join(chr(ord(each) + 0xFEE0) for each in code),
        f"https://forms.example.org/recover#{code}",
    ]:
        back = await access.entry.with_code(typed, arriving(), NOW + 100 * DAY)
        assert (back.principal.id, back.way) == (me.id, "recovery")
    await access.entry.new_recovery_code(me, NOW)
    for typed in (code, "", "\0"):
        with refused("CODE_UNKNOWN"):
            await access.entry.with_code(typed, arriving(), NOW)


async def test_guesses_are_counted_by_client_across_processes(people, access, location):
    code = (await access.entry.new_recovery_code((await people.applicant()).principal, NOW)).text
    await access.entry.with_code(code, arriving(), NOW)
    async with await Store.open(*location, serving=False) as second:
        servers = [access, Access(second)]
        guesses = (
            servers[number % 2].entry.with_code("AAAA-AAAA", arriving(), NOW)
            for number in range(MAX_FAILED_TRIES + 3)
        )
        outcomes = await asyncio.gather(*guesses, return_exceptions=True)
    assert all(isinstance(each, AccessError) for each in outcomes)
    assert [each.code for each in outcomes].count("CODE_UNKNOWN") == MAX_FAILED_TRIES
    with refused("TOO_MANY_TRIES") as refusal:
        await access.entry.with_code(code, arriving(), NOW + 1)
    assert "10 minutes" in refusal.value.message()
    assert await access.entry.with_code(code, Arrival("Phone", "client two"), NOW)
    assert await access.entry.with_code(code, arriving(), NOW + WINDOW)


async def test_a_browser_keeps_its_own_filings_when_it_joins(people, access):
    for saved in (False, True):
        home, browser = await people.applicant(), await people.applicant(saved=saved)
        await access.blobs.put(browser.principal.id, "profile", b"mine")
        await access.devices.note_agent(browser.principal.device, NOW)
        joined = await people.pair(home.principal, arriving(holder=browser.principal))
        assert await people.filings_of(joined.principal) == {home.filing, browser.filing}
        assert await access.blobs.get(joined.principal.id, "profile") == b"mine"
        assert await access.identify(browser.token, NOW) is None
        assert (await access.signing.standing(joined.principal, NOW)).agent_here


async def test_somebody_elses_ways_in_never_reach_the_record_that_a_browser_joins(people, access):
    for bring_saved in (False, True):
        home, browser = await people.applicant(), await people.applicant()
        temporary = await people.filing(browser.principal)
        their_code = await access.entry.new_recovery_code(browser.principal, NOW)
        their_phone = (await people.pair(browser.principal)).principal
        code = await access.entry.new_recovery_code(home.principal, NOW)
        arrival = arriving(holder=browser.principal, bring_saved=bring_saved)
        joined = (await access.entry.with_code(code.text, arrival, NOW)).principal

        brought = {temporary, browser.filing} if bring_saved else {temporary}
        assert await people.filings_of(joined) == {home.filing, *brought}
        assert not await access.may_open(their_phone, home.filing, NOW)
        assert await access.may_open(their_phone, browser.filing, NOW) != bring_saved
        if bring_saved:
            with refused("CODE_UNKNOWN"):
                await access.entry.with_code(their_code.text, arriving(), NOW)


async def test_a_borrowed_device_signs_itself_out(people, access):
    library = await people.pair((await people.applicant()).principal, arriving(borrowed=True))
    assert await access.identify(library.token, NOW + 12 * HOUR - 1)
    assert await access.identify(library.token, NOW + 12 * HOUR) is None


async def test_a_replaced_recovery_code_is_recorded_for_restores(people, access):
    me, _, _ = await people.applicant()
    first, recorded = await access.entry.new_recovery_code(me, NOW), listen(people.store, REVOKED)
    await access.entry.new_recovery_code(me, NOW)
    assert recorded.get_nowait() == first.id
