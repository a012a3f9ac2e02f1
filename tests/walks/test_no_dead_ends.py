"""From any state, the offered tools and the applicant's own controls reach a packet.

OMBUDS_WALKS sets the number of seeds for each form.
"""

import asyncio
import os
import random
from pprint import pformat

import pytest

from app.forms.loading.offer import form_paths
from app.resources import FORMS_DIR
from tests.support.live import Watched
from tests.walks.agent import Agent
from tests.walks.scramble import scramble

SEEDS = range(int(os.environ.get("OMBUDS_WALKS", "4")))
MOST_TURNS = 400


async def applicant_turn(filing):
    """Accept what waits, and answer what no agent may. The applicant corrects nothing else."""
    if filing.view["queue"]:
        await filing.accept()
        return True
    view = filing.view
    for path, field in sorted(view["fields"].items()):
        notes = filing.filing.case.form.item_at(path).notes
        if notes.human_only and field.get("problems"):
            expected = view["committed"].get(path)
            await filing.do("answer", path=path, value=notes.example, expected=expected)
            return True
    for spelling in view["finish"]["spellings"]:
        if not spelling["approved"]:
            printed = spelling["printed"] or "Unknown"
            await filing.do("approve_spelling", path=spelling["path"], printed=printed)
            return True
    return False


async def reach_packet(filing, agent, chance):
    for _ in range(MOST_TURNS):
        agent_moved = await agent.work()
        applicant_looks = not agent_moved or chance.random() < 0.2
        if not (applicant_looks and await applicant_turn(filing)) and not agent_moved:
            break
    finish = filing.view["finish"]
    assert finish["ready"], pformat([finish["blockers"], agent.transcript[-6:]])

    if "request-certification" in filing.tools:
        asking = asyncio.create_task(agent.call("request-certification"))
        while not (filing.view["finish"]["request"] or asking.done()):
            await asyncio.sleep(0.001)
        await filing.certify()
        assert (await asking)["status"] == "certified"
    assert "worksheet" in await agent.call("generate-filing-packet")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("form", form_paths([FORMS_DIR]))
async def test_an_agent_and_an_applicant_always_reach_a_packet(service, form, seed):
    chance = random.Random(f"{form} {seed}")
    filing = await Watched.start(service, form, checking=False)
    await filing.do("save")
    agent = Agent(filing, chance)
    # The second walk starts from a disturbed finished filing, whose deep branches are open.
    for most_moves in (150, 40):
        await scramble(filing, chance, chance.randint(1, most_moves))
        await reach_packet(filing, agent, chance)

    filing.checking = True
    await filing.check_views()
    pdf = await service.packets.pdf(filing.filing, filing.applicant, "worksheet", "en")
    assert pdf.startswith(b"%PDF")
