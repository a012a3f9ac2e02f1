"""The caseload follows its clients, and never passes an old summary off as current."""

import asyncio

import psycopg
import pytest
from sqlalchemy import update

from app.filing.limits import DAY, HOUR
from app.filing.refusals import Refusal
from app.live import caseload
from app.live.summaries import NOTE
from app.log.tables import events
from tests.support.clinic import at_desk, client_of, staff
from tests.support.databases import postgres  # noqa: F401
from tests.support.live import AGENT, Clock, serving

# One filing's events are inserted but stay uncommitted until this connection closes.
HOLD_WRITES = """
    SELECT pg_advisory_lock(1);
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE TRIGGER hold AFTER INSERT ON events
        FOR EACH ROW WHEN (NEW.filing_id = '{filing}') EXECUTE FUNCTION hold()
"""
WAITING_WRITES = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objid = 1 AND NOT granted"


async def stem_client(service, caseworker, label, recommended):
    """Their window closes 60 days after the recommendation."""
    client = await client_of(service, caseworker, label, "i-765")
    await client.answer(reason="initial", category="(c)(3)(C)", cardExpiry="2027-03-25")
    await client.answer(dsoRecommendation=recommended)
    return client


async def test_a_line_follows_its_filing_and_nobody_elses_does(service):
    (maria, _), (omar, _) = await staff(service), await staff(service, "Omar Haddad")
    async with at_desk(service, maria) as desk, at_desk(service, omar) as other:
        assert desk.view == {"clients": {}, "invitations": []}
        client = await client_of(service, maria, "Ana D.")
        await client.answer(trade="books", born="2000-01-01", opening="1999-01-01")
        await client.do("propose", AGENT, path="name", value="Ana")
        await client.do("comment", path="born", text="Is this right?")
        service.presence.arrive(client.filing.id, client.applicant)
        await desk.until(lambda: (row := desk.row(client)) and row.get("replies") and row["online"])
        row = dict(desk.row(client))
        assert (row["label"], row["waiting"], row["conflicts"]) == ("Ana D.", 1, 1)
        assert (row["priority"], row["erasure"]["days"]) == ("attention", 1095)

        await client.accept()
        await client.do("comment", maria, path="born", text="Yes.")
        service.presence.leave(client.filing.id, client.applicant)
        await desk.until(lambda: not any(map(desk.row(client).get, ("replies", "online"))))
        assert (row["answered"], desk.row(client)["answered"]) == (3, 4)
        async with at_desk(service, maria) as fresh:
            assert fresh.view == desk.view

        await service.access.shares.end(client.applicant, client.filing.id, maria.id)
        await desk.until(lambda: not desk.row(client))
        assert len(other.messages) == 1


async def test_the_nearest_deadline_that_can_still_be_met_comes_first(service):
    maria, _ = await staff(service)
    await client_of(service, maria, "no deadline")
    for label, recommended in {
        "in 46 days": "2026-12-21",
        "in 2 days": "2026-11-07",
        "long past": "2026-08-01",
        "in 11 days": "2026-11-16",
    }.items():
        await stem_client(service, maria, label, recommended)
    async with at_desk(service, maria) as desk:
        rows = sorted(desk.view["clients"].values(), key=lambda row: row["urgency"])
    assert [(row["label"], row["priority"]) for row in rows] == [
        ("in 2 days", "urgent"),
        ("in 11 days", "urgent"),
        ("long past", "attention"),
        ("in 46 days", "working"),
        ("no deadline", "working"),
    ]
    assert rows[0]["deadline"] == {"day": "2027-01-06", "days": 2, "firm": True}


async def test_it_opens_from_summaries_without_reading_a_log(tmp_path):
    async with serving(tmp_path) as service:
        maria, _ = await staff(service)
        client = await stem_client(service, maria, "", "2026-11-16")
        await client.answer(familyName="Peña", givenName="Ana")
    async with serving(tmp_path) as service, at_desk(service, maria) as desk:
        assert (desk.row(client)["name"], desk.row(client)["freshness"]) == ("Ana Peña", "current")
        assert not service.filings.in_memory
    assert not any("Peña".encode() in file.read_bytes() for file in tmp_path.glob("*.*"))


async def test_a_summary_that_a_crash_left_behind_is_not_shown(tmp_path):
    async with serving(tmp_path) as service:
        maria, _ = await staff(service)
        client = await client_of(service, maria)
        await service.summaries.write()
        (old,) = (await service.store.notes([client.filing.id], NOTE)).values()
        await client.do("propose", AGENT, path="trade", value="food")
    async with serving(tmp_path) as service:
        await service.store.put_note(client.filing.id, NOTE, old)
        async with at_desk(service, maria) as desk:
            first = desk.messages[0]["view"]["clients"][client.filing.id]
            assert first["freshness"] == "unknown" and "waiting" not in first
            await desk.settled()
            assert desk.row(client)["waiting"] == 1


async def test_days_count_down_and_suggestions_lapse_while_nobody_looks(tmp_path):
    clock = Clock()
    async with serving(tmp_path, clock=clock) as service:
        maria, _ = await staff(service)
        quiet = await stem_client(service, maria, "", "2026-11-16")
        waiting = await client_of(service, maria)
        await waiting.do("propose", AGENT, path="trade", value="food")
    clock.now += 3 * DAY
    async with serving(tmp_path, clock=clock) as service:
        maria, _ = await service.access.staff.start_session(maria.id, clock())
        async with at_desk(service, maria) as desk:
            first = desk.messages[0]["view"]["clients"]
            assert first[quiet.filing.id]["freshness"] == "checking"
            assert first[quiet.filing.id]["deadline"]["days"] == 8
            assert "waiting" not in first[waiting.filing.id]
            await desk.settled()
            assert desk.row(waiting)["waiting"] == 0


async def test_a_damaged_or_erased_filing_hides_no_other(tmp_path):
    clock = Clock()
    async with serving(tmp_path, clock=clock) as service:
        maria, _ = await staff(service)
        damaged, erased, sound = [await client_of(service, maria) for _ in range(3)]
        spoil = update(events).filter_by(filing_id=damaged.filing.id, seq=1).values(body=b"x")
        await service.store.transact(lambda db: db.execute(spoil))
    clock.now += 10 * HOUR
    async with serving(tmp_path, clock=clock) as service, at_desk(service, maria) as desk:
        await service.filings.erase(erased.filing.id)
        await desk.until(lambda: not desk.row(erased))
        await desk.settled()
        assert (desk.row(damaged)["freshness"], desk.row(sound)["freshness"]) == (
            "damaged",
            "current",
        )


async def test_it_ends_when_the_caseworker_is_removed(service):
    maria, _ = await staff(service)
    async with at_desk(service, maria) as desk:
        await service.access.staff.remove("Maria Ortiz", service.clock())
        with pytest.raises(Refusal, match="SIGNED_OUT"):
            await desk.until(lambda: False)


@pytest.mark.parametrize("notices", ["heard", "lost"])
async def test_another_processs_changes_arrive(tmp_path, postgres, monkeypatch, notices):  # noqa: F811
    url = postgres.new_database()
    async with serving(tmp_path, url) as here, serving(tmp_path, url) as there:
        if notices == "lost":
            monkeypatch.setattr(caseload, "SECONDS_BETWEEN_CHECKS", 0.1)
            monkeypatch.setattr(here.store.notices, "_subscribers", {})
            monkeypatch.setattr(here.store.notices, "subscribe", lambda *_: lambda: None)
        else:
            monkeypatch.setattr(caseload, "SECONDS_BETWEEN_CHECKS", 3600)
        maria, _ = await staff(there)
        async with at_desk(here, maria) as desk:
            client = await client_of(there, maria)
            await desk.until(lambda: desk.row(client))
            await desk.settled()
            await client.do("propose", AGENT, path="trade", value="food")
            await desk.until(lambda: desk.row(client).get("waiting") == 1)
            await client.accept()
            await desk.until(lambda: desk.row(client).get("waiting") == 0)


async def test_a_write_that_commits_after_a_later_one_is_not_skipped(tmp_path, postgres):  # noqa: F811
    url = postgres.new_database()
    async with serving(tmp_path, url) as here, serving(tmp_path, url) as there:
        maria, _ = await staff(here)
        slow, quick = await client_of(there, maria), await client_of(here, maria)
        async with at_desk(here, maria) as desk:
            await desk.settled()
            desk.messages.clear()
            with psycopg.connect(url, autocommit=True) as gate:
                gate.execute(HOLD_WRITES.format(filing=slow.filing.id))
                held = asyncio.create_task(slow.do("propose", AGENT, path="trade", value="food"))
                await desk.until(lambda: gate.execute(WAITING_WRITES).fetchone())
                await quick.do("propose", AGENT, path="trade", value="books")
                await desk.until(lambda: desk.row(quick)["waiting"] == 1)
                assert (held.done(), desk.row(slow)["waiting"]) == (False, 0)
            await held
            await desk.until(lambda: desk.row(slow)["waiting"] == 1)
            told = [op["path"] for each in desk.messages for op in each["ops"]]
            assert [path for path in told if path.endswith("/waiting")] == [
                f"/clients/{client.filing.id}/waiting" for client in (quick, slow)
            ]
