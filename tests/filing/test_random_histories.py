"""Seeded random commands. The harness compares patched, fresh and replayed views after each."""

import random
from contextlib import suppress

import pytest

from app.filing.limits import HOUR
from app.filing.refusals import Refusal
from app.filing.values import key_of
from tests.support.live import AGENT, CASEWORKER

VALUES = {
    "trade": ["food", "food", "books", None],
    "name": ["Ana", "Bea", None],
    "born": ["2000-01-01", "soon"],
    "opening": ["1999-01-01", "2027-05-01"],
    "taxNumber": ["123456789", "12"],
    "hasHelpers": [True, True, False],
    "fined": [True, False],
    "fineStory": ["Parking"],
    "cooks": [True, False],
    "fuel": ["gas", "wood"],
    "helperName": ["Cy", "Di"],
    "hours": [1, 2],
}


async def random_move(filing, chance):
    view = filing.view
    path = chance.choice([path for path in view["fields"] if key_of(path) in VALUES])
    value = chance.choice(VALUES[key_of(path)])
    queue = [card["id"] for card in view["queue"]]
    some = chance.sample(queue, chance.randint(1, len(queue))) if queue else ["none"]
    row = chance.choice([path for path in view["fields"] if path.endswith("]")] or ["helpers[x]"])
    expected = view["committed"].get(path, view["held"].get(path))
    moves = [
        lambda: filing.do("answer", path=path, value=value, expected=expected),
        lambda: filing.do("propose", AGENT, path=path, value=value),
        lambda: filing.do("propose", CASEWORKER, path=path, value=value),
        lambda: filing.do("accept", proposals=some),
        lambda: filing.do("reject", proposals=some[:1]),
        lambda: filing.do("withdraw", AGENT, proposals=some[:1]),
        lambda: filing.do("undo", target=chance.choice([None, chance.randint(1, view["seq"])])),
        lambda: filing.do("add_row", path="helpers"),
        lambda: filing.do("remove_row", path=row),
        lambda: filing.call("add-helper", helperName=chance.choice(["Ed", "Flo"]), hours=5),
        lambda: filing.call("add-helper", row=row, remove=True),
        lambda: filing.call("undo-last-change"),
        lambda: filing.wait(7 * HOUR),
    ]
    [move] = chance.choices(moves, [5, 7, 2, 4, 1, 1, 2, 1, 1, 2, 1, 1, 1])
    with suppress(Refusal):
        await move()


@pytest.mark.parametrize("seed", range(6))
async def test_the_queue_can_always_be_emptied_and_commits_nothing_by_itself(permit, seed):
    chance = random.Random(seed)
    await permit.do("save")
    for _ in range(120):
        before, timeline = permit.filing.case.ledger, permit.service.filings.timeline
        await random_move(permit, chance)
        if permit.filing.case.ledger.answers != before.answers:
            moment = (await timeline(permit.filing.id)).moments[before.seq]
            assert moment.record.by.role == "applicant"
        for card in permit.view["queue"]:
            assert (
                card["dormant"] or card["kind"] != "answer" or card["path"] in permit.view["fields"]
            )
    if permit.view["queue"]:
        pending = dict(permit.view["pending"])
        await permit.accept()
        assert (permit.view["queue"], permit.view["committed"]) == ([], pending)
