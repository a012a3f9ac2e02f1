"""Invitations, hand-offs, walk-in clients, re-entry and the record of readings."""

from app.access import REVOKED
from app.access.durations import DAY, HOUR, MINUTE
from tests.support.people import CLIENT, NOW, arriving, refused


async def test_an_invitation_is_read_freely_and_accepted_once(people, access):
    maria, _ = await people.staff()
    first, second = await people.applicant(saved=False), await people.applicant()
    link = await access.invitations.create(maria, "Ana, Tuesday", NOW)
    for _ in range(2):
        assert (await access.invitations.sender(link.text, CLIENT, NOW)).name == "Maria Ortiz"
    assert [each.label for each in await access.invitations.waiting(maria.id, NOW)] == [
        "Ana, Tuesday"
    ]
    with refused("LINK_UNKNOWN"):
        await access.invitations.sender(link.text, CLIENT, NOW + 14 * DAY)
    with refused("NOT_FOUND"):
        await access.invitations.accept(first.principal, second.filing, link.text, CLIENT, NOW)
    await access.invitations.accept(first.principal, first.filing, link.text, CLIENT, NOW)
    with refused("LINK_UNKNOWN"):
        await access.invitations.accept(second.principal, second.filing, link.text, CLIENT, NOW)
    (client,) = await access.shares.caseload(maria.id)
    assert (client.label, client.holding.filing_id) == ("Ana, Tuesday", first.filing)
    assert client.holding.saved
    with refused("FORBIDDEN"):
        await access.invitations.create((await people.staff("Ada", "auditor"))[0], "", NOW)


async def test_revoking_shuts_out_the_caseworker_and_their_codes_but_not_auditors(
    people, access, store
):
    (maria, _), (ada, _) = await people.staff(), await people.staff("Ada", "auditor")
    me, _, filing = await people.client_of(maria)
    code = await access.walk_ins.reentry_code(maria, filing, NOW)
    assert await access.may_open(maria, filing, NOW)
    with refused("FORBIDDEN"):
        await access.shares.end(ada, filing, maria.id)
    told = []
    store.notices.subscribe(REVOKED, told.append)
    await access.shares.end(me, filing, maria.id)
    assert told == [filing]
    assert not await access.may_open(maria, filing, NOW)
    assert await access.may_open(ada, filing, NOW)
    assert [each.filing_id for each in await access.holdings.ever_shared()] == [filing]
    with refused("CODE_UNKNOWN"):
        await access.entry.with_code(code.text, arriving(), NOW)


async def test_a_handoff_needs_the_applicants_consent(people, access):
    (maria, _), (ben, _) = await people.staff(), await people.staff("Ben")
    me, _, filing = await people.client_of(maria, "Ana")
    for agreed in (False, True):
        handoff = await access.shares.propose_handoff(maria, filing, ben.id, NOW)
        assert not await access.may_open(ben, filing, NOW)
        with refused("FORBIDDEN"):
            await access.shares.answer_handoff(maria, filing, handoff.id, True, NOW)
        await access.shares.answer_handoff(me, filing, handoff.id, agreed, NOW)
        assert await access.shares.handoffs(filing) == []
        assert await access.may_open(ben, filing, NOW) == agreed
        assert await access.may_open(maria, filing, NOW) != agreed
    assert [each.label for each in await access.shares.caseload(ben.id)] == ["Ana"]


async def test_removed_staff_lose_everything_but_their_name(people, access):
    maria, session = await people.staff()
    filing = (await people.client_of(maria)).filing
    link = await access.invitations.create(maria, "", NOW)
    await access.readings.record(maria, filing, "answers", NOW)
    assert await access.identify(session, NOW) == maria
    with refused("NAME_TAKEN"):
        await people.staff("maria  ortiz")
    assert (await access.staff.remove("MARIA ORTIZ", NOW))[1] == 1
    assert await access.identify(session, NOW) is None
    assert await access.shares.of(filing) == []
    with refused("LINK_UNKNOWN"):
        await access.invitations.sender(link.text, CLIENT, NOW)
    assert [each.reader.name for each in await access.readings.of(filing)] == ["Maria Ortiz"]


async def test_a_walk_in_filing_is_handed_over_once(people, access):
    maria, _ = await people.staff()
    filing = await people.walk_in(maria)
    assert await access.may_open(maria, filing, NOW)
    code = await access.walk_ins.handover_code(maria, filing, NOW)
    with refused("STAFF_DEVICE"):
        await access.entry.with_code(code.text, arriving(staff_present=True), NOW)
    phone = await access.entry.with_code(code.text, arriving(), NOW)
    assert (phone.filing, phone.admitted_by) == (filing, "Maria Ortiz")
    assert await access.may_open(phone.principal, filing, NOW)
    with refused("CODE_UNKNOWN"):
        await access.entry.with_code(code.text, arriving(), NOW)
    with refused("ALREADY_HANDED_OVER"):
        await access.walk_ins.handover_code(maria, filing, NOW)


async def test_a_handed_over_filing_joins_the_clients_own_record(people, access):
    maria, _ = await people.staff()
    filing, client = await people.walk_in(maria), await people.applicant()
    code = await access.walk_ins.handover_code(maria, filing, NOW)
    phone = await access.entry.with_code(code.text, arriving(holder=client.principal), NOW)
    assert phone.principal.id == client.principal.id
    assert await people.filings_of(phone.principal) == {filing, client.filing}
    assert not await access.may_open(maria, client.filing, NOW)


async def test_a_readmitted_device_and_those_that_come_from_it_name_the_caseworker(people, access):
    maria, _ = await people.staff()
    me, _, filing = await people.client_of(maria)
    with refused("NOT_FOUND"):
        await access.walk_ins.reentry_code((await people.staff("Ben"))[0], filing, NOW)
    code = await access.walk_ins.reentry_code(maria, filing, NOW)
    with refused("STAFF_DEVICE"):
        await access.entry.with_code(code.text, arriving(staff_present=True), NOW)
    back = (await access.entry.with_code(code.text, arriving(), NOW + 1)).principal
    await people.pair(back, now=NOW + 2)
    recovery = await access.entry.new_recovery_code(back, NOW)
    await access.entry.with_code(recovery.text, arriving(), NOW + 3)
    admitters = [each.admitted_by for each in await access.devices.of(me.id, NOW)]
    assert admitters == [None, "Maria Ortiz", "Maria Ortiz", "Maria Ortiz"]


async def test_a_handed_over_screen_locks_staff_out_and_reaches_one_filing(people, access):
    maria, session = await people.staff()
    me, _, filing = await people.client_of(maria)
    other = await people.filing(me, saved=True)
    assert await access.identify(session, NOW)
    client, token = await access.walk_ins.hand_screen_over(maria, filing, "Desk", NOW)
    assert await access.identify(session, NOW) is None
    assert not await access.may_open(maria, filing, NOW)
    assert (await access.staff.session(session, NOW)).locked_for == filing
    assert await access.may_open(client, filing, NOW)
    assert not await access.may_open(client, other, NOW)
    assert (await access.signing.prove_without_passkey(client, NOW)).method == "in_person"
    for lasting in [
        access.entry.new_recovery_code(client, NOW),
        access.pairings.offer(client, NOW),
        access.agents.grant(client, filing, "Agent", NOW),
        access.devices.sign_out(client, NOW, me.device),
    ]:
        with refused("IN_PERSON_ONLY"):
            await lasting
    assert await access.identify(token, NOW + 2 * HOUR) is None
    await access.staff.sign_out(session)
    assert await access.identify(token, NOW) is None


async def test_readings_count_sittings_and_every_reveal(people, access):
    maria, _ = await people.staff()
    me, _, filing = await people.client_of(maria)
    await access.readings.record(me, filing, "answers", NOW)
    for minutes in (0, 5, 40):
        await access.readings.record(maria, filing, "answers", NOW + minutes * MINUTE)
    for offset in (1, 2):
        await access.readings.record(maria, filing, "reveal", NOW + offset, "ids.ssn")
    assert [(each.kind, each.detail) for each in await access.readings.of(filing)] == [
        ("answers", ""),
        ("reveal", "ids.ssn"),
        ("reveal", "ids.ssn"),
        ("answers", ""),
    ]
