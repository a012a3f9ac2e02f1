"""How open proposals depend on one another through the branches that they open and close."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from app.filing.case import Case, applies
from app.filing.evolve import combined_changes
from app.filing.ledger import Proposal
from app.filing.values import Changes, key_of, rows_above
from app.forms import Form


class Gates:
    """Which fields decide, at any remove, whether each item of a form applies."""

    def __init__(self, form: Form) -> None:
        self.above: dict[str, frozenset[str]] = {}
        self.below: dict[str, set[str]] = {}
        for key, item in form.by_key.items():
            found: set[str] = set()
            unvisited = list(item.gates)
            while unvisited:
                gate = unvisited.pop()
                if gate not in found and gate in form.by_key:
                    found.add(gate)
                    unvisited.extend(form.by_key[gate].gates)
            self.above[key] = frozenset(found - {key})
            for gate in self.above[key]:
                self.below.setdefault(gate, set()).add(key)


gates_of = lru_cache(maxsize=64)(Gates)


def _gating(case: Case, path: str) -> list[Proposal]:
    """The open proposals that have a say in whether `path` applies."""
    gates = gates_of(case.form).above[key_of(path)]
    rows = set(rows_above(path))
    return [
        proposal
        for proposal in case.ledger.proposals.values()
        if any(key_of(changed) in gates or changed in rows for changed in proposal.changes)
    ]


def _applies_with(case: Case, path: str, proposals: Iterable[Proposal], creates: Changes) -> bool:
    return applies(case.committed.updated(creates | combined_changes(proposals)), path)


def needed_for(case: Case, path: str, creates: Changes) -> list[str] | None:
    """The fewest open proposals to accept for `path` to apply. None if no choice of them does."""
    if applies(case.committed, path) or (creates and _applies_with(case, path, [], creates)):
        return []
    gating = _gating(case, path)
    if not applies(case.pending, path):
        # Perhaps one proposal closes a branch that the others open.
        choices = ([other for other in gating if other is not closer] for closer in gating)
        gating = next((some for some in choices if _applies_with(case, path, some, creates)), [])
    if not gating:
        return None
    for spare in list(gating):
        others = [other for other in gating if other is not spare]
        if others and _applies_with(case, path, others, creates):
            gating = others
    return [proposal.id for proposal in gating]


def needs(case: Case, proposal: Proposal) -> list[str] | None:
    if proposal.undoes is not None:
        return []
    return needed_for(case, proposal.path, proposal.creates)


def is_dormant(case: Case, proposal: Proposal) -> bool:
    return proposal.kind == "answer" and not applies(case.pending, proposal.path)


def hides(case: Case, proposal: Proposal, needed: Collection[str]) -> list[str]:
    """The committed answers that accepting this proposal would take out of the form."""
    committed, answers = case.committed, case.ledger.answers
    if proposal.kind == "answer":
        below = gates_of(case.form).below.get(key_of(proposal.path))
        if not below or not any(key_of(path) in below for path in answers):
            return []
    together = [*(case.ledger.proposals[other] for other in needed), proposal]
    after = committed.updated(combined_changes(together))
    if after is committed:
        return []
    return [
        path
        for path in sorted(after.changed)
        if path in answers
        and path not in proposal.changes
        and applies(committed, path)
        and not applies(after, path)
        and not committed.nodes[path].is_row
    ]


def closed_out(case: Case, decided: Iterable[str]) -> list[str]:
    """The proposals whose branch is gone for good now that the paths in `decided` are settled."""
    gone = []
    for proposal in case.ledger.proposals.values():
        path = proposal.path
        if proposal.kind == "remove_row":
            if needs(case, proposal) is None:
                gone.append(proposal.id)
        elif is_dormant(case, proposal) and needs(case, proposal) is None:
            gates = gates_of(case.form).above[key_of(path)]
            if any(key_of(settled) in gates for settled in decided) or not _gating(case, path):
                gone.append(proposal.id)
    return gone
