import json
import random
from base64 import b64decode, b64encode
from hashlib import sha256

import pytest

from app.log import FilingErased, LogDamaged, Store
from app.log.chain import FilingKey
from app.log.export import ExportInvalid, export_filing, verify_export
from tests.support.logs import filing, sql

FORM = b'{"title": "A form"}'
DIGEST = sha256(FORM).hexdigest()


async def exported(store, events=5):
    await store.keep_form("form", "1", DIGEST, FORM)
    await filing(store, events=events)
    return await export_filing(store, "one", [DIGEST, DIGEST], 9000)


@pytest.fixture
async def server(tmp_path):
    async with await Store.open(tmp_path / "server") as store:
        yield store


@pytest.fixture
async def lines(server):
    return (await exported(server)).splitlines()


def edited(line, **changes):
    return json.dumps(json.loads(line) | changes).encode()


def first_bad_event(lines):
    with pytest.raises(LogDamaged) as raised:
        verify_export(b"\n".join(lines))
    return raised.value.seq


async def test_an_export_holds_all_that_is_needed_to_read_it(store):
    data = await exported(store, 700)
    export = verify_export(data, await store.head_at("one", 2), store.fingerprint)
    assert export.entries == await (await store.open_filing("one")).read_new()
    assert (export.filing_id, export.forms, export.receipt_seq) == ("one", {DIGEST: FORM}, 2)
    assert export.head == await store.head_at("one", 700)


async def test_a_damaged_or_erased_filing_is_not_signed(server, lines):
    await sql(server, "DELETE FROM events WHERE seq = 5")
    with pytest.raises(LogDamaged):
        await export_filing(server, "one", [], 9000)
    await server.erase("one", 9000)
    with pytest.raises(FilingErased):
        await export_filing(server, "one", [], 9000)


def test_saving_it_from_an_editor_changes_nothing(lines):
    respaced = [json.dumps(json.loads(line), sort_keys=True).encode() for line in lines]
    assert len(verify_export(b"\xef\xbb\xbf" + b"\r\n".join(respaced) + b"\r\n\r\n").entries) == 5


@pytest.mark.parametrize("seq", range(1, 6))
def test_the_first_bad_event_is_named(lines, seq):
    before, line, after = lines[:seq], lines[seq], lines[seq + 1 :]
    for change in ({"type": "x"}, {"at": 1}, {"at": 2**70}, {"seq": 9}, {"body": ""}, {"x": 1}):
        assert first_bad_event([*before, edited(line, **change), *after]) == seq
    assert first_bad_event(before + after) == seq
    assert first_bad_event(before) == seq
    assert first_bad_event([*before, line[:30]]) == seq
    assert first_bad_event([*before, line, line, *after]) == seq + 1
    if after:
        assert first_bad_event([*before, after[0], line, *after[1:]]) == seq


def test_rewriting_with_the_enclosed_key_is_caught_at_the_event(lines):
    manifest = json.loads(lines[0])["manifest"]
    key = FilingKey(b64decode(manifest["readingKey"]))
    links = key.extend(2, bytes.fromhex(manifest["hashes"][1]), [("noted", 1, b"forged")] * 3)
    forged = [
        edited(b"{}", seq=seq, type=type_, at=at, body=b64encode(body).decode())
        for seq, type_, at, body, _ in links
    ]
    assert first_bad_event(lines[:3] + forged) == 3

    hashes = manifest["hashes"][:2] + [link[4].hex() for link in links]
    header = edited(lines[0], manifest=manifest | {"hashes": hashes, "head": hashes[-1]})
    with pytest.raises(ExportInvalid, match="signature"):
        verify_export(b"\n".join([header, *lines[1:3], *forged]))


async def test_another_signers_history_fails_the_fingerprint_and_the_receipt(
    server, lines, tmp_path
):
    async with await Store.open(tmp_path / "other") as other:
        forged = await exported(other)
    with pytest.raises(ExportInvalid, match="signed by"):
        verify_export(forged, fingerprint=server.fingerprint)
    with pytest.raises(ExportInvalid, match="receipt"):
        verify_export(forged, await server.head_at("one", 3))


def test_forms_and_the_format_are_checked(lines):
    for change, cause in [
        ({"forms": {}}, "form version"),
        ({"forms": {DIGEST: "AAAA"}}, "form version"),
        (
            {"forms": {DIGEST: b64encode(FORM).decode(), sha256(b"").hexdigest(): ""}},
            "form version",
        ),
        ({"ombudsExport": 2}, "export format 2"),
    ]:
        with pytest.raises(ExportInvalid, match=cause):
            verify_export(b"\n".join([edited(lines[0], **change), *lines[1:]]))
    for data in (b"", b"%PDF-1.7\xff", b"[]", b'{"x":' + b"[" * 100_000):
        with pytest.raises(ExportInvalid, match="not an Ombuds export"):
            verify_export(data)


def test_no_changed_byte_changes_what_is_read(lines):
    data, chance = b"\n".join(lines), random.Random(3)
    original, refused = verify_export(data), 0
    for position in range(len(data)):
        changed = bytearray(data)
        changed[position] ^= chance.randrange(1, 256)
        try:
            # The last digit of base64 has spare bits.
            assert verify_export(bytes(changed)) == original
        except (ExportInvalid, LogDamaged):
            refused += 1
    assert refused > len(data) - 10


async def test_the_command_exits_with_0_only_for_an_intact_export(server, lines, ombuds, tmp_path):
    path = tmp_path / "export.jsonl"
    path.write_bytes(b"\n".join(lines))
    as_typed = (await server.head_at("one", 4)).hex(" ", 4).upper()
    printed = (await ombuds("keys", "fingerprint", at=(server.data_dir, None))).output
    result = await ombuds("verify", path, "--head", as_typed, "--fingerprint", printed)
    assert result.exit_code == 0
    assert "5 events" in result.output and "up to event 4" in result.output

    assert (await ombuds("verify", path, "--head", "0" * 64)).exit_code == 1
    assert (await ombuds("verify", path, "--head", "")).exit_code == 2
    path.write_bytes(b"\n".join(lines[:-1]))
    result = await ombuds("verify", path)
    assert result.exit_code == 1 and "NOT INTACT: event 5 is missing" in result.output


async def test_the_command_checks_a_store_beside_its_server(store, location, ombuds):
    log = await filing(store)
    result = await ombuds("verify", "--head", log.head.hex(), at=location)
    assert result.exit_code == 0 and "matches filing one up to event 3" in result.output
    await sql(store, "DELETE FROM events WHERE seq = 2")
    result = await ombuds("verify", at=location)
    assert result.exit_code == 1 and "filing one: event 2 is missing" in result.output


async def test_a_store_that_is_not_there_is_not_intact(location, ombuds):
    result = await ombuds("verify", at=location)
    assert result.exit_code == 1 and "no Ombuds data" in result.output
    assert not location.data_dir.exists()
