"""The part of a view that leads from answers to a packet."""

from app.filing import readiness
from app.filing.case import Case
from app.filing.readiness import Blocker, Spelling, describe_blocker
from app.filing.settling import CERTIFICATION
from app.filing.values import iso_time, key_of
from app.filing.view.advice import PeoplesAdvice
from app.filing.view.change import Change
from app.filing.view.part import Part, View
from app.forms.spelling import spellings_needed


class Finish(Part):
    _advice: PeoplesAdvice
    _spellings: list[Spelling]
    _shown_spellings: list[View]
    _described: dict[Blocker, View]
    _basis: tuple[object, ...]

    def update(self, change: Change) -> None:
        case, host = change.case, change.host
        ledger, committed = case.ledger, case.committed
        if change.before is None:
            self._advice, self._described, self._basis = self.helper(PeoplesAdvice, change), {}, ()
        if self.members:
            self._advice.follow(change)
        if self._spelling_changed(change):
            self._respell(case)

        basis = (committed.sections, committed.conflicts, len(ledger.proposals), self._spellings)
        basis_now = (*basis, ledger.requests, host)
        if self._described and ledger.certification is None and basis_now == self._basis:
            return
        self._basis = () if ledger.certification else basis_now

        known, sight = self._described, self.sight
        self._described = {
            blocker: known.get(blocker) or describe_blocker(blocker, sight, self.language)
            for blocker in readiness.blockers(case, host, self._spellings)
        }
        ready = not self._described
        # The digest would let a reader test guesses at the answers that are masked for them.
        digested = ready and not sight.masked and sight.role != "agent"
        # Nothing is pending in a filing that is ready, so this advice is for its committed answers.
        guidance = self._advice.worded.briefing.guidance
        finish = {
            "ready": ready,
            "blockers": list(self._described.values()),
            "digest": readiness.digest(case, host, self._spellings) if digested else None,
            "spellings": self._shown_spellings,
            "acknowledgeWindow": ready and readiness.window_to_acknowledge(guidance) is not None,
            "request": _request(case),
            "certified": _certified(case),
            "packet": readiness.packet_available(case, host),
            "official": host.official,
        }
        self.show("finish", finish)

    def _spelling_changed(self, change: Change) -> bool:
        before, case, paths = change.before, change.case, change.committed_paths
        if before is None or before.ledger.spellings is not case.ledger.spellings:
            return True
        if self._spellings and any(each.path in paths for each in self._spellings):
            return True
        return bool(paths and spellings_needed(case.committed, paths))

    def _respell(self, case: Case) -> None:
        sight = self.sight
        self._spellings = readiness.spellings(case)
        self._shown_spellings = [
            {
                "path": each.path,
                "value": sight.value(each.path, each.value),
                "printed": sight.value(each.path, each.printed),
                "approved": each.approved,
            }
            for each in self._spellings
            if key_of(each.path) not in sight.unseen
        ]


def _request(case: Case) -> View | None:
    request = case.ledger.open_request(CERTIFICATION)
    if request is None:
        return None
    return {
        "id": request.seq,
        "note": request.opened.note,
        "by": request.by.credit(),
        "at": iso_time(request.at),
    }


def _certified(case: Case) -> View | None:
    certification = case.ledger.certification
    if certification is None:
        return None
    given = certification.given
    return {
        "at": iso_time(certification.at),
        "name": given.signer,
        "method": given.confirmation.method,
        "verified": given.confirmation.verified,
    }
