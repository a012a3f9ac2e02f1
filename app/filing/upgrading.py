"""Moving a filing to a newer version of its form, with nothing dropped unseen."""

from hashlib import sha256
from typing import Literal, NamedTuple

import msgspec

from app.filing import events
from app.filing.actors import SYSTEM
from app.filing.case import Case, applies
from app.filing.commands import Upgrade
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.ledger import Proposal
from app.filing.readiness import is_outdated
from app.filing.refusals import Refusal
from app.filing.settling import CERTIFICATION, end_request, settle
from app.filing.values import Json, is_row, rows_above, same
from app.forms import Evaluation, FormError, Node
from app.forms.migration import Carried, MigrationError, carry_over

Kind = Literal["removed", "ask_again", "hidden", "tightened", "changed", "renamed", "filled"]


class Effect(NamedTuple):
    """What becomes of one answer."""

    kind: Kind
    before: Node | None
    after: Node | None


class Plan(NamedTuple):
    evaluation: Evaluation
    places: dict[str, str]
    effects: list[Effect]
    lapsing: list[Proposal]

    def digest(self, host: Host) -> str:
        """Stands for exactly what the applicant is shown."""
        shown = [
            (kind, [node and (node.path, node.value) for node in (before, after)])
            for kind, before, after in self.effects
        ]
        lapsing = [proposal.id for proposal in self.lapsing]
        content = [host.filing_id, self.evaluation.form.digest, shown, lapsing]
        return sha256(msgspec.json.encode(content)).hexdigest()


def plan_upgrade(case: Case, host: Host) -> Plan:
    if not is_outdated(case, host):
        raise Refusal("NOT_FOUND", "upgrade")
    old = case.committed
    carried = _through_every_version(old, host)
    new, effects, cleared = carried.evaluation, [], []
    for node in old.walk():
        if node.item.kind == "field" and node.path in old.answers:
            after = new.nodes.get(carried.places.get(node.path, ""))
            if kind := _effect(node, old.answers[node.path], after, new):
                effects.append(Effect(kind, node, after))
            if after and kind == "ask_again":
                cleared.append(after.path)
    effects += [Effect("filled", None, new.nodes[path]) for path in carried.filled]
    new = new.updated(dict.fromkeys(cleared))
    places = {before: after for before, after in carried.places.items() if after not in cleared}
    return Plan(new, places, effects, _no_longer_valid(case, new, places))


def _through_every_version(evaluation: Evaluation, host: Host) -> Carried:
    carried = Carried(evaluation, {path: path for path in evaluation.answers}, [])
    for form in (*host.versions_between, host.current_form):
        try:
            step = carry_over(carried.evaluation, form)
        except (MigrationError, FormError) as error:
            raise Refusal("UPGRADE_FAILED", cause=str(error)) from None
        moves = step.places
        places = {first: moves[path] for first, path in carried.places.items() if path in moves}
        filled = [moves[path] for path in carried.filled if path in moves]
        carried = Carried(step.evaluation, places, filled + step.filled)
    return carried


def _effect(before: Node, value: Json, after: Node | None, new: Evaluation) -> Kind | None:
    if after is None or after.path not in new.answers:
        return "removed"
    reworded = after.item.label("en") != before.item.label("en")
    if after.item.notes.human_only and (reworded or not before.item.notes.human_only):
        return "ask_again"
    if before.relevant and not after.relevant:
        return "hidden"
    if _has_error(after) and not _has_error(before) and before.relevant:
        return "tightened"
    if not same(value, new.answers[after.path]):
        return "changed"
    return "renamed" if after.path != before.path else None


def _has_error(node: Node) -> bool:
    return any(problem.severity == "error" for problem in node.problems)


def _no_longer_valid(case: Case, new: Evaluation, places: dict[str, str]) -> list[Proposal]:
    if not case.ledger.proposals:
        return []
    form = new.form
    trial = new.updated({p: value for p, value in case.overlay.items() if form.item_at(p)})

    def still_stands(path: str, value: Json) -> bool:
        item = form.item_at(path)
        if item is None or item.notes.human_only:
            return False
        if path in case.ledger.answers and places.get(path) != path:
            return False
        node = trial.nodes.get(path)
        if is_row(path) or value is None:
            return True
        if node is None or node.readonly or _has_error(node) or item.kind != "field":
            return False
        return node.relevant or not applies(case.pending, path)

    return [
        proposal
        for proposal in case.ledger.proposals.values()
        if not all(
            still_stands(*change) for change in (proposal.creates | proposal.changes).items()
        )
    ]


def upgrade(draft: Draft, command: Upgrade) -> dict[str, Json]:
    plan = plan_upgrade(draft.case, draft.host)
    if command.digest != plan.digest(draft.host):
        raise Refusal("ANSWERS_CHANGED", "upgrade")
    _carry_out(draft, plan, automatic=False)
    return {}


def upgrade_if_unaffected(draft: Draft) -> None:
    if is_outdated(draft.case, draft.host):
        try:
            plan = plan_upgrade(draft.case, draft.host)
        except Refusal:
            return
        if not plan.effects:
            _carry_out(draft, plan, automatic=True)


def _carry_out(draft: Draft, plan: Plan, automatic: bool) -> None:
    if plan.lapsing:
        draft.emit(events.ProposalLapsed([p.id for p in plan.lapsing], "form_changed"), SYSTEM)
    end_request(draft, CERTIFICATION, "outdated")
    ledger, form, answers = draft.case.ledger, plan.evaluation.form, plan.evaluation.answers
    changes = {
        path: answers.get(path)
        for path in (*ledger.answers, *answers)
        if not same(answers.get(path), ledger.answers.get(path))
    }
    remembered = {path for step in ledger.undoable() for path in step.after}
    remembered.update(ledger.dismissed, ledger.spellings)
    disturbed = {each for path in changes for each in (path, *rows_above(path))}
    retired = sorted(path for path in remembered if path in disturbed or not form.item_at(path))
    moved = {before: after for before, after in plan.places.items() if before != after}
    upgraded = events.FormUpgraded(form.digest, form.version, changes, moved, retired)
    draft.emit_under(form, upgraded, SYSTEM if automatic else None)
    settle(draft, draft.case, ())
