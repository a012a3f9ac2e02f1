"""Reversing one earlier change with a new event."""

from app.filing import events
from app.filing.case import Case
from app.filing.commands import Undo
from app.filing.draft import Draft
from app.filing.ledger import Step
from app.filing.proposing import emit_proposals
from app.filing.refusals import Refusal
from app.filing.settling import settle
from app.filing.values import Json, is_row, key_of, same
from app.filing.withholding import as_agents_see


def undo(draft: Draft, command: Undo) -> dict[str, Json]:
    case = draft.case
    step = _reversible_step(case, command.target)
    draft.emit(events.ChangeUndone(step.seq, step.before))
    settle(draft, case, step.before, defaults=False)
    return {"undone": step.seq}


def propose_undo(draft: Draft) -> tuple[str, Step]:
    """Ask the applicant to reverse the latest change. Returns the proposal's id and the change."""
    case = draft.case
    latest = as_agents_see(case).ledger.steps
    step = _reversible_step(case, latest[0].seq if latest else None)
    for path in step.after:
        item = case.form.by_key[key_of(path)]
        if item.notes.human_only:
            raise Refusal("NEEDS_HUMAN_AFFIRMATION", "undo")
    for proposal in case.ledger.proposals.values():
        if proposal.undoes == step.seq:
            return proposal.id, step
    proposal_id = f"p{draft.next_seq}-1"
    emit_proposals(draft, [events.Proposed(proposal_id, step.before, undoes=step.seq)])
    return proposal_id, step


def _reversible_step(case: Case, target: int | None) -> Step:
    later: list[Step] = []
    for step in case.ledger.undoable():
        if target is None or step.seq == target:
            _check_unchanged_since(case, step, later)
            return step
        if step.seq < target:
            break
        later.append(step)
    raise Refusal("NOTHING_TO_UNDO", "" if target is None else "target")


def _check_unchanged_since(case: Case, step: Step, later: list[Step]) -> None:
    answers = case.ledger.answers
    added_rows = tuple(path for path in step.after if is_row(path) and step.before[path] is None)
    changed = [path for path, value in step.after.items() if not same(answers.get(path), value)]
    changed += [
        path
        for newer in later
        for path in newer.after
        if path in step.after or path.startswith(added_rows)
    ]
    if changed:
        path = changed[0]
        raise Refusal("CONFLICT", "undo", path=path, item=case.form.by_key[key_of(path)])
