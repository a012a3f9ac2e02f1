"""Where the filing stands. No answer can be read from these members."""

from app.filing.case import Case
from app.filing.documents import document_statuses
from app.filing.host import Host
from app.filing.limits import MINUTE
from app.filing.readiness import is_outdated
from app.filing.values import iso_time
from app.filing.view.change import Change
from app.filing.view.part import Part, View


class Standing(Part):
    same_for_all = True
    _keeping: tuple[object, ...] = ()
    # How many proposals each section holds.
    _waiting: dict[str, int]

    def update(self, change: Change) -> None:
        before, case = change.before, change.case
        ledger, old = case.ledger, before.ledger if before else None
        if old is None or old.seq != ledger.seq:
            self.members["seq"] = ledger.seq
            self.operations.append({"op": "replace", "path": "/seq", "value": ledger.seq})
        if before is None:
            form = case.form
            self.show("form", {"id": form.id, "digest": form.digest, "version": form.version})
        new_day = before is None or before.today != case.today
        if new_day:
            self.show("today", case.today.isoformat())
        if (
            not old
            or new_day
            or old.documents is not ledger.documents
            or old.on_paper is not ledger.on_paper
        ):
            self.show("documents", document_statuses(ledger, case.today))
        self._show_keeping(case, change.host)
        if before is None:
            self._show_sections(case)
        else:
            self._update_sections(before, case)

    def _show_keeping(self, case: Case, host: Host) -> None:
        ledger = case.ledger
        # Rounded down, so that it does not change with every answer and is never later than true.
        activity = ledger.last_activity - ledger.last_activity % MINUTE
        saved, shared, asked = ledger.saved, ledger.shared, ledger.asked_to_save
        outdated = is_outdated(case, host)
        if (now := (saved, shared, asked, activity, ledger.language, outdated)) != self._keeping:
            self._keeping = now
            expires = iso_time(host.expires_at(saved, shared, activity))
            self.show("language", ledger.language)
            self.show("outdated", outdated)
            self.show(
                "keeping", {"saved": saved, "shared": shared, "asked": asked, "expiresAt": expires}
            )

    def _show_sections(self, case: Case) -> None:
        self._waiting = _waiting(case)
        self.show("sections", [self._section(case, name) for name in case.pending.sections])

    def _update_sections(self, before: Case, case: Case) -> None:
        old, states, listed = (
            before.pending.sections,
            case.pending.sections,
            self.members["sections"],
        )
        moved = [] if old is states else [name for name in states if states[name] is not old[name]]
        if before.ledger.proposals is not case.ledger.proposals:
            waited, self._waiting = self._waiting, _waiting(case)
            moved += [name for name, _ in waited.items() ^ self._waiting.items()]
        for name in dict.fromkeys(moved):
            index = list(states).index(name)
            if (entry := self._section(case, name)) != listed[index]:
                listed[index] = entry
                replace = {"op": "replace", "path": f"/sections/{index}", "value": entry}
                self.operations.append(replace)

    def _section(self, case: Case, name: str) -> View:
        state, waiting = case.pending.sections[name], self._waiting.get(name, 0)
        counted = name not in self.sight.uncounted
        return {
            "id": name,
            "state": state.state,
            "why": state.why(self.language) if state.why else None,
            "answered": state.answered if counted else None,
            "total": state.total if counted else None,
            "waiting": waiting,
        }


def _waiting(case: Case) -> dict[str, int]:
    waiting: dict[str, int] = {}
    items = case.form.by_key
    for proposal in case.ledger.proposals.values():
        section = items[proposal.key].section
        waiting[section] = waiting.get(section, 0) + 1
    return waiting
