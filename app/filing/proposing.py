"""Values that an agent or a caseworker suggests. They wait in the queue for the applicant."""

from typing import NamedTuple

from msgspec import Struct

from app.filing import events
from app.filing.commands import Propose, ProposeRow, Withdraw
from app.filing.draft import Draft
from app.filing.entering import (
    check_room_for_row,
    not_applicable,
    proposed_rows_above,
    stored_form,
)
from app.filing.limits import MAX_OPEN_PROPOSALS
from app.filing.refusals import Refusal
from app.filing.reviewing import open_proposals
from app.filing.settling import CERTIFICATION, end_request, settle
from app.filing.sight import Sight
from app.filing.values import Changes, Json, is_row, key_of, same
from app.forms import Evaluation, Item


class Entry(Struct):
    """One suggested value at a concrete path. For a row's own path, it suggests removal."""

    path: str
    value: Json
    creates: Changes = {}


class Verdicts(NamedTuple):
    """What became of each entry, by path."""

    queued: dict[str, str]
    unchanged: list[str]
    refused: dict[str, Refusal]


def propose_entries(draft: Draft, entries: list[Entry]) -> Verdicts:
    """Queue every entry that can stand. One entry may open the branch that another lies in."""
    verdicts = Verdicts({}, [], {})
    standing: dict[str, Entry] = {}
    for entry in entries:
        try:
            standing[entry.path] = _prepared(draft, entry)
        except Refusal as refusal:
            verdicts.refused[entry.path] = refusal

    while True:
        changes: Changes = {}
        for entry in standing.values():
            changes = entry.creates | changes if entry.creates else changes
            changes[entry.path] = entry.value
        trial = draft.case.pending.updated(changes)
        fault = next(filter(None, (_fault(draft, trial, e) for e in standing.values())), None)
        if fault is None:
            break
        # The rest are judged again without it, since it may be why they fail or apply.
        verdicts.refused[str(fault.path)] = fault
        del standing[str(fault.path)]

    _queue(draft, list(standing.values()), trial, verdicts)
    return verdicts


def _prepared(draft: Draft, entry: Entry) -> Entry:
    case, path = draft.case, entry.path
    item = case.form.by_key[key_of(path)]
    _check_not_human_only(draft, item, path)
    if is_row(path):
        return Entry(path, None)
    creates = proposed_rows_above(case, path) | entry.creates if "[" in path else entry.creates
    return Entry(path, stored_form(item, path, entry.value), creates)


def _check_not_human_only(draft: Draft, item: Item, path: str) -> None:
    """Consent and the like are the applicant's alone, so nobody else may even suggest them."""
    if is_row(path):
        inside = (p for p in draft.case.ledger.answers if p.startswith(path))
        human_only = any(draft.case.form.by_key[key_of(p)].notes.human_only for p in inside)
    else:
        human_only = item.notes.human_only
    if human_only:
        raise Refusal("NEEDS_HUMAN_AFFIRMATION", path=path, item=item)


def _fault(draft: Draft, trial: Evaluation, entry: Entry) -> Refusal | None:
    path = entry.path
    node = (draft.case.pending if is_row(path) else trial).nodes.get(path)
    item = node.item if node else draft.case.form.by_key[key_of(path)]
    section = trial.sections[item.section]
    if section.state == "locked" and draft.actor.role == "agent":
        return Refusal("SECTION_LOCKED", path=path, item=item, why=section.why or "")
    if node is None or not node.relevant:
        return not_applicable(item, path)
    if node.readonly:
        return Refusal("READONLY", path=path, item=item)
    if entry.value is not None:
        for problem in node.problems:
            if problem.severity == "error":
                cause = Sight.of(draft.case.form, draft.actor.role).words(problem, own=item.key)
                return Refusal("INVALID_VALUE", path=path, item=item, cause=cause)
    return None


def _queue(draft: Draft, entries: list[Entry], trial: Evaluation, verdicts: Verdicts) -> None:
    case = draft.case
    answers = case.ledger.answers
    waiting = {p.path: p for p in case.ledger.proposals.values() if p.undoes is None}
    made: list[events.Proposed] = []
    dropped: list[str] = []
    for entry in entries:
        path, older = entry.path, waiting.get(entry.path)
        # Saying that a hidden value is already there would let it be guessed.
        readable = not case.form.by_key[key_of(path)].notes.sensitive
        if is_row(path) and path not in answers:
            dropped += [p.id for p in waiting.values() if path in p.creates]
            verdicts.unchanged.append(path)
        elif readable and older and same(older.value, entry.value):
            verdicts.queued[path] = older.id
        elif (readable or entry.value is None) and _is_committed(draft, entry):
            dropped += [older.id] if older else []
            verdicts.unchanged.append(path)
        else:
            verdicts.queued[path] = proposal_id = f"p{draft.next_seq}-{len(made) + 1}"
            made.append(events.Proposed(proposal_id, {path: entry.value}, entry.creates))

    if made:
        emit_proposals(draft, made, trial if len(made) == len(entries) else None)
    if dropped := [old for old in dict.fromkeys(dropped) if old in draft.case.ledger.proposals]:
        _drop(draft, dropped)


def _is_committed(draft: Draft, entry: Entry) -> bool:
    ledger = draft.case.ledger
    undoing = any(
        p.undoes is not None and entry.path in p.changes for p in ledger.proposals.values()
    )
    return not undoing and same(ledger.answers.get(entry.path), entry.value)


def emit_proposals(
    draft: Draft, made: list[events.Proposed], ahead: Evaluation | None = None
) -> None:
    draft.emit(events.ProposalMade(made), ahead=ahead)
    if len(draft.case.ledger.proposals) > MAX_OPEN_PROPOSALS:
        raise Refusal("LIMIT_REACHED", "proposals", limit=MAX_OPEN_PROPOSALS)
    end_request(draft, CERTIFICATION, "outdated")


def propose(draft: Draft, command: Propose) -> dict[str, Json]:
    node = draft.case.find(command.path)
    if node.is_row and command.value is not None:
        raise Refusal("UNKNOWN_FIELD", "not_a_question", path=node.path, item=node.item)
    return _all_or_nothing(propose_entries(draft, [Entry(node.path, command.value)]))


def propose_row(draft: Draft, command: ProposeRow) -> dict[str, Json]:
    group = draft.case.find(command.path)
    check_room_for_row(group.item, group.path, len(group.rows or ()) + 1)
    row, creates = draft.new_row(group.path)
    entries = [
        Entry(path_in_row(draft, row, key), value, creates) for key, value in command.values.items()
    ]
    return {"row": row, **_all_or_nothing(propose_entries(draft, entries))}


def path_in_row(draft: Draft, row: str, key: str) -> str:
    """Where the item with this key stands inside `row`, through any plain groups between."""
    form = draft.case.form
    item, prefix = form.by_key.get(key), form.by_key[key_of(row)].path + "[*]."
    if item is None or not item.path.startswith(prefix) or "[" in item.path[len(prefix) :]:
        raise Refusal("UNKNOWN_FIELD", path=key[:100], name=key[:100])
    return f"{row}.{item.path[len(prefix) :]}"


def _all_or_nothing(verdicts: Verdicts) -> dict[str, Json]:
    for refusal in verdicts.refused.values():
        raise refusal
    return {"proposals": list(verdicts.queued.values())}


def withdraw(draft: Draft, command: Withdraw) -> dict[str, Json]:
    return {"withdrawn": withdraw_proposals(draft, command.proposals)}


def withdraw_proposals(draft: Draft, ids: list[str]) -> list[str]:
    actor = draft.actor
    named = open_proposals(draft.case, ids)
    for proposal in named:
        # The applicant's agents work as one, but each caseworker answers for their own.
        if proposal.by.role != actor.role or (actor.role != "agent" and proposal.by.id != actor.id):
            raise Refusal("FORBIDDEN", "not_yours", path=proposal.path)
    return _drop(draft, [proposal.id for proposal in named])


def _drop(draft: Draft, ids: list[str]) -> list[str]:
    before = draft.case
    draft.emit(events.ProposalWithdrawn(ids))
    proposals = before.ledger.proposals
    settle(draft, before, [path for each in ids for path in proposals[each].changes])
    return ids
