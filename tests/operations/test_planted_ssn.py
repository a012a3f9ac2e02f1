"""One number goes in by every way there is, and must be found nowhere but in answers to people."""

import asyncio
import base64
import json
import logging
from pathlib import Path

import psycopg

from app.cli.logs import JsonLines
from app.log import Store
from app.log.backup import back_up
from tests.support.applicants import stem_opt
from tests.support.client import Client
from tests.support.faults import metrics, server_at
from tests.support.logs import folder_bytes
from tests.support.mcp import connected
from tests.support.people import call, enrol

SSN, DASHED = "587654329", "587-65-4329"


def spellings(secret):
    raw = secret.encode()
    in_base64 = [base64.b64encode(bytes(shift) + raw)[4:-4] for shift in (3, 4, 5)]
    return [raw, raw.hex().encode(), secret.encode("utf-16-le"), *in_base64]


def use_everything(server):
    """Returns a filing's id, the credentials that were given out, and every address."""
    applicant = Client.start(server.url)
    maria, ken = enrol(server), enrol(server, "Ken Ito", "auditor")
    caseworker, agent = maria.share(applicant, label=DASHED), applicant.agent()
    applicant.fill(stem_opt() | {"ssn": None})

    async def over_mcp():
        async with connected(agent, query="?toolset=assist-all") as client:
            await client.call_tool("formspec.field.set", {"path": "numbers.ssn", "value": DASHED})
            await client.call_tool(SSN, {SSN: SSN})

    asyncio.run(over_mcp())
    applicant.accept_all()
    suggested = caseworker.do("propose", path="aNumber", value=SSN)["proposals"]
    caseworker.do("comment", path="ssn", text=f"Is it {DASHED}?")
    applicant.do("reject", proposals=suggested, reason=SSN)
    with applicant.socket() as page:
        page.send("answer", id=SSN, path="ssn", value=f"{SSN}0", expected=SSN)
        page.send("answer", path="ssn", value=DASHED, expected=f"{SSN}0")
        page.send("answer", path=SSN, value=SSN)
        page.connection.send(f'{{"type": {SSN}')
        page.connection.send(SSN.encode() + b"\xff", text=True)
    applicant.request("POST", "/profile", json={"paths": ["numbers.ssn"]})
    applicant.request("POST", "/find", json={"query": DASHED})
    call(server, "POST", "/mcp", agent.token, json={"jsonrpc": SSN, "method": SSN})
    call(server, "POST", "/api/join", json={"code": SSN})
    call(server, "GET", f"/api/filings/{SSN}?at={SSN}", SSN, headers={"User-Agent": SSN})
    call(server, "GET", f"/{SSN}", headers={"Host": SSN})
    ken.request("POST", "/api/audit/search", json={"query": SSN}).raise_for_status()
    applicant.certify(name=f"Priya {SSN}")

    links = agent.call("generate-filing-packet")
    replies = [
        applicant.request("GET", "/packet/worksheet.pdf"),
        applicant.request("GET", "/response"),
        ken.request("GET", f"/api/audit/filings/{applicant.id}/export.csv"),
    ]
    assert applicant.view()["committed"]["numbers.ssn"] == SSN
    code = call(server, "POST", "/api/account/recovery-code", applicant.token).json()["code"]
    credentials = [applicant.token, agent.token, maria.token, code, code.replace("-", "")]
    addresses = repr([links, *(reply.raise_for_status().headers for reply in replies)])
    return applicant.id, credentials, addresses


def postgresql_bytes(url):
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CHECKPOINT")
        data, table = database.execute(
            "SELECT current_setting('data_directory'), pg_relation_filepath('events')"
        ).fetchone()
    folders = (Path(data, table).parent, Path(data, "pg_wal"))
    return b"".join(map(folder_bytes, folders)) + Path(data).with_name("server.log").read_bytes()


def test_no_log_metric_address_or_file_holds_it_or_any_token(location):
    async def take_backup():
        async with await Store.open(*location, serving=False) as store:
            await back_up(store, location.data_dir / "backup.db", {})

    as_deployed = {"OMBUDS_LOG_ERROR_TEXT": ""}
    with server_at(location, "--log-level", "debug", env=as_deployed) as server:
        filing_id, credentials, addresses = use_everything(server)
        asyncio.run(take_backup())
        files, figures = folder_bytes(location.data_dir), metrics(server)
        if location.database_url:
            files += postgresql_bytes(location.database_url)

    assert filing_id.encode() in files and filing_id in addresses
    for place in (server.output, figures):
        assert "/api/filings/{filing}/commands" in place and filing_id not in place
    everywhere = files + (server.output + figures + addresses).encode()
    for secret in (SSN, DASHED):
        assert not [spelling for spelling in spellings(secret) if spelling in everywhere]
    assert not [secret for secret in credentials if secret.encode() in everywhere]
    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert [lines[0]["message"], lines[-1]["message"]] == ["started", "stopped"]


def test_a_failure_is_logged_by_its_kind_and_place_and_never_by_its_text():
    def logged(logger, message, error=None, error_text=False):
        info = error and (type(error), error, error.__traceback__)
        record = logging.LogRecord(logger, logging.ERROR, "library.py", 7, message, (), info)
        return JsonLines(error_text).format(record)

    try:
        try:
            int(DASHED)
        except ValueError as cause:
            raise ExceptionGroup(SSN, [KeyError(SSN)]) from cause
    except ExceptionGroup as error:
        ours = logged("ombuds", "A command\nfailed", error)
        assert DASHED in logged("ombuds", "A command failed", error, error_text=True)
    theirs = logged("library", f"cannot read {SSN}")
    assert all(word in ours for word in ("ValueError", "KeyError", "test_planted_ssn.py"))
    assert json.loads(theirs)["source"] == "library.py:7"
    assert not any(text in ours + theirs for text in (SSN, DASHED, "\n"))
