"""A private answer looks blank to agents until its private follow-ups are answered too.

Otherwise a section that is still open, with nothing visible left in it, would give the answer away.
"""

from msgspec.structs import replace

from app.filing.branches import gates_of
from app.filing.case import Case
from app.filing.sight import Sight
from app.filing.values import key_of


def as_agents_see(case: Case) -> Case:
    """The case itself, unless an answer is being withheld."""
    sight = Sight.of(case.form, "agent")
    if not sight.uncounted or not (withheld := _withheld(case, sight)):
        return case
    ledger, blank = case.ledger, dict.fromkeys(withheld)
    steps = ledger.steps
    while steps and any(p in withheld or key_of(p) in sight.unseen for p in steps[0].after):
        steps = steps[1]
    answers = {path: value for path, value in ledger.answers.items() if path not in withheld}
    return replace(
        case,
        ledger=replace(ledger, answers=answers, steps=steps),
        committed=case.committed.updated(blank),
        pending=case.pending.updated(blank),
    )


def _withheld(case: Case, sight: Sight) -> set[str]:
    above = gates_of(case.form).above
    unfinished = {
        path
        for evaluation in (case.committed, case.pending)
        for section in sight.uncounted
        for path in evaluation.sections[section].missing
        if key_of(path) in sight.unseen
    }
    return {
        gate
        for path in unfinished
        for gate in case.ledger.answers
        if (key := key_of(gate)) in sight.human_only
        and key in above[key_of(path)]
        and path.startswith(gate[: gate.rfind("]") + 1])
    }
