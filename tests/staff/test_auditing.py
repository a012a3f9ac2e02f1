"""What an auditor can find out, on a real server that opens a history begun eight months ago."""

import asyncio
import csv
import io
import re
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from app.access import Arrival
from app.cli import app
from app.filing.events import Event
from app.filing.limits import DAY, HOUR
from app.filing.upgrade_view import upgrade_view
from app.forms import load_form
from app.live.spreadsheet import as_text
from app.messages import topic_messages
from tests.support import clinic
from tests.support.client import Client
from tests.support.editions import edition
from tests.support.live import AGENT, serving
from tests.support.people import call, enrol
from tests.support.server import Server

FORMULA = '=HYPERLINK("x","Peña, Ana")'


async def eight_months_ago(folder):
    clock = clinic.clock_at(days_ago=240)
    async with serving(folder / "data", clock=clock) as service:
        maria, _ = await clinic.staff(service, "Maria Lopez")
        client = await clinic.client_of(service, maria, "Ana D.")
        await client.answer(trade="food", cooks=True, fuel="gas", name=FORMULA)
        await client.answer(born="1990-03-04", taxNumber="012345678", trade="books")
        await client.do("propose", AGENT, path="born", value="1990-12-31")
        await client.do("reject", proposals=client.ids(), reason="Not mine")
        clock.now += HOUR
        proposed = (await client.do("propose", maria, path="born", value="1990-04-03"))["seq"]
        clock.now += DAY
        phone = await client_phone(service, client)
        accepted = (await client.do("accept", phone, proposals=client.ids()))["seq"]
        await client.answer(born="1991-01-01")
        await client.do("undo")
        certified = (await client.certify())["seq"]
        await client.call("generate-filing-packet")
        await service.access.staff.remove("Maria Lopez", clock())

        renaming = (
            "migrations: {from: {1.0.0: {fieldMap: ["
            "{source: person.born, target: person.birthDate, transform: preserve}]}}}\nbinds:"
        )
        edits = ("key: born,", "key: birthDate,"), ("$person.born", "$person.birthDate")
        later = edition(
            folder / "forms", "2.0.0", *edits, ("Date of birth", "Birthday"), ("binds:", renaming)
        )
        await service.library.publish({"permit": load_form(later)})
        await service.upkeep.see_newer_forms()
        if client.view["outdated"]:
            await client.do(
                "upgrade",
                digest=upgrade_view(client.filing.case, client.filing.host, "en")["digest"],
            )
        return SimpleNamespace(
            id=client.filing.id, proposed=proposed, accepted=accepted, certified=certified
        )


async def client_phone(service, client):
    access, now = service.access, service.clock()
    code = await access.entry.new_recovery_code(client.applicant, now)
    arrival = Arrival("Safari · iPhone", "client")
    return (await access.entry.with_code(code.text, arrival, now)).principal


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    old = asyncio.run(eight_months_ago(folder))
    with Server(folder / "data", "--forms", folder / "forms") as server:
        ken = enrol(server, "Ken Ito", "auditor")

        def ask(path="", filing=old.id, /, **query):
            reply = ken.request("GET", f"/api/audit/filings/{filing}{path}", params=query)
            assert reply.status_code == 200, reply.text
            return reply if "." in path else reply.json()

        def search(query="", **more):
            return ken.request("POST", "/api/audit/search", json={"query": query, **more}).json()

        omar = enrol(server, "Omar Haddad")
        yield SimpleNamespace(server=server, ken=ken, omar=omar, old=old, ask=ask, search=search)
    assert "Traceback" not in server.output, server.output


def test_a_wrong_date_is_traced_to_its_author_eight_months_later(office):
    assert office.ask("/point")["view"]["committed"]["person.birthDate"] == "1990-04-03"
    origin = office.ask("/trace", path="birthDate")["origin"]

    assert (origin["value"], origin["replaced"]) == ("1990-04-03", "1990-03-04")
    proposal = origin["proposed"]
    assert (proposal["by"]["name"], proposal["by"]["role"]) == ("Maria Lopez", "caseworker")
    assert (proposal["seq"], origin["seq"]) == (office.old.proposed, office.old.accepted)
    assert (origin["by"]["role"], origin["by"]["deviceLabel"]) == ("applicant", "Safari · iPhone")
    steps = office.ask("/trace", path="person.born", at=office.old.certified)["steps"]
    assert [(step["type"], step["value"]) for step in steps] == [
        ("change.undone", "1990-04-03"),
        ("answer.set", "1991-01-01"),
        ("proposal.accepted", "1990-04-03"),
        ("answer.set", "1990-03-04"),
    ]


def test_a_point_shows_the_form_queue_and_tools_of_its_time(office):
    start, then, now = (
        office.ask("/point", **at) for at in ({"at": 1}, {"at": office.old.proposed}, {})
    )
    assert [card["value"] for card in then["view"]["queue"]] == ["1990-04-03"]
    assert (then["view"]["form"]["version"], now["view"]["form"]["version"]) == ("1.0.0", "2.0.0")
    assert then["event"]["changes"][0]["label"] == "Date of birth"
    offered = [{tool["name"] for tool in point["tools"]} for point in (start, then)]
    assert "set-person" in offered[1] - offered[0]


def test_two_points_are_compared(office):
    found = office.ask("/compare", **{"from": 5, "to": office.old.proposed})
    changes = {each["path"]: each for each in found["answers"]}
    assert (changes["purpose.trade"]["before"], changes["purpose.trade"]["value"]) == (
        "food",
        "books",
    )
    assert (changes["food.fuel"]["value"], changes["food.fuel"]["hidden"]) == (None, True)
    assert [card["value"] for card in found["queue"]["added"]] == ["1990-04-03"]
    assert "set-food" in [tool["name"] for tool in found["tools"]["removed"]]
    assert office.ask("/compare", **{"from": 5, "to": 5})["answers"] == []


def test_events_are_filtered_by_actor_field_and_kind_and_paged(office):
    def kinds(**filters):
        return [entry["type"] for entry in office.ask("/events", **filters)["entries"]]

    actors = {actor["name"]: actor["key"] for actor in office.ask()["actors"]}
    assert kinds(actor=actors["Maria Lopez"]) == ["proposal.made"]
    assert kinds(field="born", kind="answer.set") == ["answer.set"] * 2
    assert kinds(field="person.born", actor=actors["Claude"]) == ["proposal.made"]
    assert kinds(field="no such") == kinds(kind="'--") == []
    everything = office.ask("/events", field="born")["entries"]
    first = office.ask("/events", field="born", limit=3)
    rest = office.ask("/events", field="born", before=first["entries"][-1]["seq"])
    assert (first["more"], rest["more"]) == (True, False)
    assert first["entries"] + rest["entries"] == everything


def test_every_kind_of_event_has_a_name_in_the_filter():
    kinds = {f"audit.kind.{kind.__struct_config__.tag}" for kind in Event.__subclasses__()}
    assert kinds <= topic_messages("audit", "en").keys()


def test_what_was_certified_is_shown_after_the_form_has_moved_on(office):
    (given,) = office.ask("/certifications")["certifications"]
    assert (given["signer"], given["method"], given["version"]) == ("Ana Diaz", "device", "1.0.0")
    assert (given["matches"], given["packets"], given["ended"]["type"]) == (
        True,
        1,
        "form.upgraded",
    )
    signed = office.ask("/point", at=given["seq"])["view"]
    assert signed["finish"]["digest"] == given["digest"]
    assert signed["committed"]["person.born"] == "1990-04-03"


def test_an_export_verifies_against_a_receipt_until_it_is_edited(office, tmp_path):
    client = Client.start(office.server.url, "permit")
    office.omar.share(client)
    client.fill({"trade": "books", "name": "Bea Ruiz"})
    client.certify("Bea Ruiz")
    receipt = PdfReader(io.BytesIO(client.request("GET", "/packet/worksheet.pdf").content))
    printed = re.sub(r"\s", "", "".join(page.extract_text() for page in receipt.pages))
    head = office.ask("/point", client.id)["head"]
    assert head in printed.lower()
    client.answer("name", "Bea R.", "Bea Ruiz")

    def verify(content, head=head):
        (tmp_path / "export").write_bytes(content)
        signer = office.ask()["fingerprint"]
        words = ["verify", str(tmp_path / "export"), "--head", head, "--fingerprint", signer]
        return CliRunner().invoke(app, words)

    bundle = office.ask("/export.jsonl", client.id).content
    assert "The receipt matches" in verify(bundle).output
    lines = bundle.splitlines(keepends=True)
    cut = verify(b"".join(lines[:3] + lines[4:]))
    assert cut.exit_code == 1 and "event 3" in cut.output
    assert verify(office.ask("/export.jsonl").content).exit_code == 1
    assert verify(office.ask("/export.jsonl").content, office.ask("/point")["head"]).exit_code == 0

    seen = [(each["by"]["name"], each["kind"]) for each in client.get("/access")["readings"]]
    assert seen == [("Ken Ito", "export"), ("Ken Ito", "replay")]
    assert office.ask("/readings", client.id)["readings"][0]["kind"] == "history"


def test_the_spreadsheet_keeps_text_as_text(office):
    sheet = office.ask("/export.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet, newline="")))
    assert {int(row["event"]) for row in rows} == set(range(1, office.ask()["seq"] + 1))
    assert {f"'{FORMULA}", "'012345678", "'1990-04-03", "gas", "yes"} <= {r["value"] for r in rows}
    accepted = next(row for row in rows if row["kind"] == "proposal.accepted")
    assert (accepted["proposed_by"], accepted["before"]) == (
        "caseworker Maria Lopez",
        "'1990-03-04",
    )


@pytest.mark.parametrize(
    "typed", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", "'x", "1e5", "TRUE", "March 4"]
)
def test_whatever_a_spreadsheet_would_reinterpret_is_marked(typed):
    assert as_text(typed) == f"'{typed}"


def test_the_list_holds_shared_filings_and_dated_stubs_only(office):
    private, revoked, erased = (Client.start(office.server.url) for _ in range(3))
    revoked.answer("familyName", "Núñez")
    office.omar.share(revoked), office.omar.share(erased, "Soon gone")
    assert [line["id"] for line in office.search("omar soon")["filings"]] == [erased.id]
    revoked.request("DELETE", f"/shares/{office.omar.id}").raise_for_status()
    for client in (private, erased):
        client.request("DELETE").raise_for_status()

    listed = {line["id"]: line for line in office.search()["filings"]}
    assert private.id not in listed and office.old.id in listed
    assert set(listed[erased.id]) == {"id", "form", "startedAt", "erasedAt"}
    assert [line["name"] for line in office.search("NUNEZ")["filings"]] == ["Núñez"]
    assert office.search("soon")["total"] == 0 and office.search(page=9)["filings"] == []
    assert office.ken.request("GET", f"/api/audit/filings/{erased.id}").status_code == 404


@pytest.mark.parametrize(
    "path",
    ["", "/events", "/point", "/compare", "/trace", "/certifications", "/readings", "/export.csv"],
)
def test_only_an_auditor_gets_in_and_only_to_a_shared_filing(office, path):
    client = Client.start(office.server.url, "permit")

    def status(token):
        return call(
            office.server, "GET", f"/api/audit/filings/{client.id}{path}", token
        ).status_code

    assert status(office.ken.token) == 404
    office.omar.share(client)
    tokens = None, client.token, client.agent().token, office.omar.token
    assert [status(token) for token in tokens] == [401, 403, 403, 403]


@pytest.mark.parametrize(
    "query", ["point?at=0", "point?at=999", "compare?from=x", "events?limit=0"]
)
def test_a_number_out_of_range_is_named(office, query):
    reply = office.ken.request("GET", f"/api/audit/filings/{office.old.id}/{query}")
    assert reply.status_code == 400 and "whole number" in reply.json()["error"]["message"]
