"""The cards of the proposals that wait for the applicant."""

from app.filing.branches import gates_of, hides, is_dormant, needs
from app.filing.case import Case
from app.filing.ledger import Proposal
from app.filing.patches import diff
from app.filing.values import is_row, iso_time, key_of
from app.filing.view.change import Change
from app.filing.view.part import Part, View

# The proposals that one needs, the answers that it would hide, and whether it is dormant.
Wait = tuple[list[str], list[str], bool]
_STANDS_ALONE: Wait = ([], [], False)


class Queue(Part):
    _cards: dict[str, View]
    _waits: dict[str, Wait]

    def update(self, change: Change) -> None:
        before, case = change.before, change.case
        proposals = case.ledger.proposals
        if before is None:
            self._cards, self._waits = {}, {}
            self.show("queue", [])
        elif not proposals and not self._cards:
            return
        if change.waits is None:
            change.waits = _waits(case)
        waits, known = change.waits, self._cards
        if before and proposals is before.ledger.proposals and not waits and not self._waits:
            return

        # Open proposals keep their order, and new ones come last.
        cards: dict[str, View] = {}
        operations = self.operations
        for name, card in known.items():
            if name not in proposals:
                operations.append({"op": "remove", "path": f"/queue/{len(cards)}"})
                continue
            if name in waits or name in self._waits:
                fresh = self._card(case, proposals[name], waits.get(name, _STANDS_ALONE))
                if fresh != card:
                    diff(f"/queue/{len(cards)}", card, fresh, operations)
                    card = fresh
            cards[name] = card
        for name, proposal in proposals.items() if len(cards) < len(proposals) else ():
            if name not in known:
                card = self._card(case, proposal, waits.get(name, _STANDS_ALONE))
                operations.append({"op": "add", "path": f"/queue/{len(cards)}", "value": card})
                cards[name] = card
        self._cards, self._waits = cards, waits
        self.members["queue"] = list(cards.values())

    def _card(self, case: Case, proposal: Proposal, wait: Wait) -> View:
        path, answers, sight = proposal.path, case.ledger.answers, self.sight
        needed, hidden, dormant = wait
        value, before = proposal.changes[path], answers.get(path)
        if is_row(path):
            value = before = None
        elif proposal.key in sight.masked:
            value, before = sight.value(path, value), sight.value(path, before)
        card = {
            "id": proposal.id,
            "path": path,
            "section": case.form.by_key[proposal.key].section,
            "kind": proposal.kind,
            "value": value,
            "before": before,
            "by": proposal.by.credit(),
            "at": iso_time(proposal.at),
            "needs": needed,
            "hides": hidden and [each for each in hidden if key_of(each) not in sight.unseen],
            "dormant": dormant,
        }
        if proposal.undoes is not None:
            card["changes"] = sight.changes(answers, proposal.changes)
        return card


def _waits(case: Case) -> dict[str, Wait]:
    """For the proposals whose cards can change while they are open, which most cannot."""
    waits = {}
    committed, pending, gates = case.committed.nodes, case.pending.nodes, gates_of(case.form).below
    for proposal in case.ledger.proposals.values():
        path = proposal.path
        if (
            proposal.kind != "answer"
            or proposal.key in gates
            # A row's starting answers can be committed underneath a proposal that stays open.
            or "[" in path
            or not (committed[path].relevant and pending[path].relevant)
        ):
            needed = needs(case, proposal) or []
            waits[proposal.id] = (needed, hides(case, proposal, needed), is_dormant(case, proposal))
    return waits
