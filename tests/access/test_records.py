"""Tokens, holdings, retention, and what is left after deletion."""

import asyncio

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from app.access import Access, tables
from app.access.durations import DAY, HOUR
from app.access.gate import MEMORY
from app.log import Store
from app.log.tables import metadata
from tests.support.people import NOW, refused


async def everything(store):
    tables = metadata.sorted_tables
    return await store.read(lambda db: {t.name: db.execute(select(t)).all() for t in tables})


async def test_the_migration_makes_the_tables_that_the_code_uses(store):
    differences = await store.read(
        lambda db: compare_metadata(MigrationContext.configure(db), metadata)
    )
    assert differences == []


async def test_each_role_opens_only_its_filings(people, access):
    maria, _ = await people.staff()
    colleague, _ = await people.staff("Ben")
    auditor, _ = await people.staff("Ada", "auditor")
    client, private = await people.client_of(maria), await people.applicant()
    second = await people.filing(client.principal)
    _, token = await access.agents.grant(client.principal, client.filing, "Helper", NOW)
    agent = await access.identify(token, NOW)
    filings = {client.filing, second, private.filing, "unknown", "nul\0"}
    for principal, expected in [
        (client.principal, {client.filing, second}),
        (private.principal, {private.filing}),
        (agent, {client.filing}),
        (maria, {client.filing}),
        (colleague, set()),
        (auditor, {client.filing}),
    ]:
        assert {f for f in filings if await access.may_open(principal, f, NOW)} == expected


async def test_a_token_works_until_its_device_signs_out(people, access):
    me, token, filing = await people.applicant()
    assert await access.identify(token, NOW) == me
    assert await access.may_open(me, filing, NOW)
    for wrong in ("", "omd_", token[:-1], token + "\0", "oms_" + token[4:], "omd_\ud800"):
        assert await access.identify(wrong, NOW) is None
    await access.devices.sign_out(me, NOW)
    assert await access.identify(token, NOW) is None
    assert not await access.may_open(me, filing, NOW)
    assert not await access.is_current(me, NOW)
    assert (await access.devices.named([me.device]))[me.device].label == "Laptop"


async def test_nobody_signs_out_another_applicants_device(people, access):
    one, other = await people.applicant(), await people.applicant()
    with refused("NOT_FOUND"):
        await access.devices.sign_out(one.principal, NOW, other.principal.device)
    assert await access.identify(other.token, NOW)


async def test_a_revocation_whose_notice_is_lost_only_comes_late(people, access, location):
    me, token, _ = await people.applicant()
    async with await Store.open(*location, serving=False) as deaf:
        elsewhere = Access(deaf)
        assert await elsewhere.identify(token, NOW)
        await access.devices.sign_out(me, NOW)
        assert await elsewhere.identify(token, NOW + MEMORY) is None


async def test_agent_tokens_expire_and_can_be_revoked(people, access):
    me, _, filing = await people.applicant()
    short, short_token = await access.agents.grant(me, filing, " My\nagent ", NOW, days=1)
    long, long_token = await access.agents.grant(me, filing, "Other", NOW + 1)
    agent = await access.identify(short_token, NOW + DAY - 1)
    assert (agent.role, agent.name, agent.applicant) == ("agent", "My agent", me.id)
    assert await access.identify(short_token, NOW + DAY) is None
    assert [g.id for g in await access.agents.list(filing, NOW)] == [short.id, long.id]
    with refused("FORBIDDEN"):
        await access.agents.grant(agent, filing, "Another", NOW)
    with refused("NOT_FOUND"):
        await access.agents.revoke((await people.applicant()).principal, filing, long.id)
    assert await access.identify(long_token, NOW)
    await access.agents.revoke(me, filing, long.id)
    assert await access.identify(long_token, NOW) is None


async def test_filings_expire_by_how_they_are_kept(people, access):
    temporary, saved = await people.applicant(saved=False), await people.applicant()
    shared = await people.client_of((await people.staff())[0])
    due = []
    for applicant, life in [(temporary, 24 * HOUR), (saved, 180 * DAY), (shared, 1095 * DAY)]:
        assert (await access.holdings.get(applicant.filing)).expires_at == NOW + life
        assert sorted(await access.holdings.expired(NOW + life - 1)) == due
        due.append(applicant.filing)
        assert sorted(await access.holdings.expired(NOW + life)) == due


async def test_a_late_report_never_shortens_keeping(people, access):
    filing = (await people.applicant()).filing
    await access.holdings.update(filing, True, False, NOW + DAY)
    await access.holdings.update(filing, False, False, NOW)
    assert (await access.holdings.get(filing)).expires_at == NOW + 181 * DAY


async def test_an_erasure_cut_short_is_finished_on_schedule(people, access, store):
    me, _, filing = await people.applicant()
    await store.erase(filing, NOW)
    assert await access.holdings.of(me.id) == []
    assert await access.holdings.expired(NOW) == [filing]


async def test_the_record_goes_with_the_last_filing(people, access, store):
    maria, _ = await people.staff()
    me, token, first = await people.client_of(maria)
    second = await people.filing(me)
    await access.blobs.put(me.id, "profile", b"Zebrawood")
    await access.entry.new_recovery_code(me, NOW)
    await access.agents.grant(me, first, "Helper", NOW)
    await access.readings.record(maria, first, "answers", NOW)
    ((_, wrapped),) = (await everything(store))["applicant_keys"]

    await access.holdings.forget(first, NOW)
    assert await access.blobs.get(me.id, "profile") == b"Zebrawood"
    await access.holdings.forget(second, NOW)

    assert await access.identify(token, NOW) is None
    assert await access.blobs.get(me.id, "profile") is None
    left = await everything(store)
    for table in ("applicants", "devices", "agent_grants", "shares", "readings"):
        assert left[table] == []
    assert [code.kind for code in left["codes"]] == ["enrolment"]
    assert not any(left["applicant_keys"][0].wrapped)
    for file in store.data_dir.iterdir():
        assert wrapped[12:52] not in file.read_bytes()
    with refused("SIGNED_OUT"):
        await people.filing(me)


async def test_no_secret_or_personal_text_is_stored_as_it_is(people, access, store):
    maria, session = await people.staff("Zebrawood Staff")
    me, token, filing = await people.client_of(maria, "Zebrawood client")
    await access.devices.new_applicant("Zebrawood laptop", NOW)
    await access.blobs.put(me.id, "profile", b"Zebrawood")
    await access.readings.record(maria, filing, "reveal", NOW, "Zebrawood")
    _, agent = await access.agents.grant(me, filing, "Zebrawood agent", NOW)
    code = (await access.entry.new_recovery_code(me, NOW)).text
    stored = repr(await everything(store))
    for secret in ("Zebrawood", session, token, agent, code, code.replace("-", ""), "client one"):
        assert secret not in stored


async def test_sweeping_keeps_what_is_still_in_use(people, access, store):
    me, token, _ = await people.applicant()
    _, abandoned = await access.devices.new_applicant("Never started", NOW)
    await access.pairings.offer(me, NOW)
    await access.entry.new_recovery_code(me, NOW)
    await access.sweep(NOW + 1)
    assert await access.identify(abandoned, NOW)
    await access.sweep(NOW + DAY)
    assert await access.identify(abandoned, NOW) is None
    assert await access.identify(token, NOW)
    kinds = await store.read(lambda db: db.scalars(select(tables.codes.c.kind)).all())
    assert kinds == ["recovery"]


async def test_two_filings_forgotten_at_once_leave_no_record(people, access):
    me, token, first = await people.applicant()
    second = await people.filing(me)
    await asyncio.gather(*(access.holdings.forget(each, NOW) for each in (first, second)))
    assert await access.identify(token, NOW) is None
