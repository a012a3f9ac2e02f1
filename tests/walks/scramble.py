"""Random moves by everyone who can touch a filing, to leave it in a state that nobody planned."""

from contextlib import suppress
from datetime import timedelta

from app.filing.limits import HOUR
from app.filing.refusals import Refusal
from tests.support.live import AGENT, CASEWORKER

_JUNK = [None, None, "?", "0", "-5", "2999-01-01", "1900-01-01", "Ștefănuț", "សុខា", "word " * 60]


def _plausible(item, today, chance):
    if item.options:
        values = [option.value for option in item.options]
        several = item.data_type == "multiChoice"
        return chance.sample(values, chance.randint(1, 2)) if several else chance.choice(values)
    if item.data_type == "boolean":
        return chance.random() < 0.5
    if item.data_type == "date" and chance.random() < 0.6:
        return str(today + timedelta(chance.randint(-chance.choice([400, 12_000]), 400)))
    if item.data_type in ("integer", "money") and chance.random() < 0.6:
        return str(chance.randint(0, chance.choice([5, 3000])))
    return item.notes.example


async def scramble(filing, chance, moves):
    for _ in range(moves):
        with suppress(Refusal):
            await _random_move(filing, chance)


async def _random_move(filing, chance):
    view, case = filing.view, filing.filing.case
    items = {path: case.form.item_at(path) for path in sorted(view["fields"])}
    fields = [path for path, item in items.items() if item.kind == "field"]
    # Half of the moves go to the answers that open and close other questions.
    gates = set().union(*(item.gates for item in case.form.by_key.values()))
    gating = [path for path in fields if items[path].key in gates]
    path = chance.choice(gating if gating and chance.random() < 0.5 else fields)
    value = chance.choice(_JUNK)
    if chance.random() < 0.8:
        value = _plausible(items[path], case.today, chance)
    expected = view["committed"].get(path, view["held"].get(path))
    queue = [card["id"] for card in view["queue"]] or ["none"]
    some = chance.sample(queue, chance.randint(1, len(queue)))
    group = chance.choice([each for each in items if "rows" in view["fields"][each]] or [path])
    row = chance.choice([each for each in items if each.endswith("]")] or [path])
    moves = [
        (10, lambda: filing.do("answer", path=path, value=value, expected=expected)),
        (7, lambda: filing.do("propose", AGENT, path=path, value=value)),
        (1, lambda: filing.do("propose", CASEWORKER, path=path, value=value)),
        (3, lambda: filing.do("accept", proposals=some)),
        (2, lambda: filing.do("reject", proposals=some[:1], reason="Not so")),
        (1, lambda: filing.do("withdraw", AGENT, proposals=some[:1])),
        (
            2,
            lambda: filing.do("undo", target=chance.choice([None, chance.randint(1, view["seq"])])),
        ),
        (1, lambda: filing.call("undo-last-change")),
        (2, lambda: filing.do("add_row", path=group)),
        (2, lambda: filing.do("remove_row", path=row)),
        (1, lambda: filing.do("propose", AGENT, path=row)),
        (0.3, lambda: filing.do("set_language", language=chance.choice(["en", "es"]))),
        (0.3, lambda: filing.wait(13 * HOUR)),
    ]
    weights, actions = zip(*moves, strict=True)
    await chance.choices(actions, weights)[0]()
