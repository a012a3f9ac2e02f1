import asyncio
import random
import signal
from concurrent.futures import ThreadPoolExecutor

from app.log import Store
from app.log.inspection import inspect_store
from tests.faults.load import Writer, under_load
from tests.support.databases import Location
from tests.support.faults import eventually, mcp_notices, patient, rounds, server_at

WRITERS = 10


@patient
async def test_a_server_killed_under_load_loses_no_acknowledged_command(location):
    chance, kills, acknowledged = random.Random(7), rounds("KILLS", 2, 100), 0
    with server_at(location) as server:
        writers = [Writer(server.url) for _ in range(WRITERS)]
        for number in range(kills):
            await under_load(writers, chance.randrange(20, 400), server.process.kill)
            server.restart()
            for writer in writers:
                writer.check()
            # One makes way for a new filing, so that logs of every length are cut off.
            acknowledged += writers[number % WRITERS].acknowledged
            writers[number % WRITERS] = Writer(server.url)
    async with await Store.open(*location) as store:
        found = await inspect_store(store)
    acknowledged += sum(writer.acknowledged for writer in writers)
    print(f"{kills} kills, {acknowledged} commands acknowledged, {found.events} events verified")
    assert not found.problems
    assert found.events == acknowledged + found.filings * writers[0].first_seq
    assert "Traceback" not in server.output


async def test_a_stopping_server_answers_its_callers_and_tells_sockets_to_come_back(tmp_path):
    with server_at(Location(tmp_path / "data", None)) as server, ThreadPoolExecutor(1) as thread:
        writers, applicant = [Writer(server.url) for _ in range(WRITERS)], Writer(server.url).client
        applicant.fill({"trade": "books", "name": "Ana"})
        seq, agent = applicant.view()["seq"], applicant.agent()
        with applicant.socket(), mcp_notices(agent) as notices:
            waiting = thread.submit(agent.request, "POST", "/tools/request-certification")
            eventually(lambda: applicant.view()["seq"] > seq)
            await under_load(writers, 100, lambda: server.process.send_signal(signal.SIGTERM))
            assert await asyncio.to_thread(server.process.wait, 60) == 0
            notices.read()
        assert {writer.closed_with for writer in writers} == {1012}
        assert waiting.result().json()["error"]["code"] == "UNAVAILABLE"
        assert '"stopped"' in server.output
        assert "Traceback" not in server.output

        server.start()
        for writer in writers:
            writer.check()
