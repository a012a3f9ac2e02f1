"""The part of a view that leads from answers to a packet."""

from app.filing import readiness
from app.filing.case import Case
from app.filing.host import Host
from app.filing.readiness import Blocker, Spelling
from app.filing.settling import CERTIFICATION
from app.filing.sight import Sight
from app.filing.values import Json, iso_time, key_of
from app.forms.guidance import Adviser
from app.forms.spelling import spelled_keys
from app.messages import say


def describe_blocker(blocker: Blocker, sight: Sight, language: str) -> dict[str, Json]:
    form, name = sight.form, ""
    if blocker.problem:
        message = sight.words(blocker.problem)(language)
    else:
        if blocker.section:
            name = next(s for s in form.sections if s.id == blocker.section).title(language)
        elif blocker.path:
            name = form.by_key[key_of(blocker.path)].label(language)
        message = say(f"filing.blocker.{blocker.code}", language, count=blocker.amount, name=name)
    place = {"section": blocker.section, "path": blocker.path}
    return {"code": blocker.code, "message": message} | {k: v for k, v in place.items() if v}


class FinishView:
    """Remembers what is slow to work out until an answer that it reads changes."""

    def __init__(self, sight: Sight, language: str) -> None:
        self._sight = sight
        self._language = language
        self._spelled_keys = spelled_keys(sight.form)
        self._guidance_keys = Adviser.of(sight.form).reads
        self._before: Case | None = None
        self._spellings: list[Spelling] = []
        self._shown_spellings: list[dict[str, Json]] = []
        self._described: dict[Blocker, dict[str, Json]] = {}
        self._acknowledge: bool | None = None

    def of(self, case: Case, host: Host, changed_keys: set[str]) -> dict[str, Json]:
        before, ledger = self._before, case.ledger
        if (
            before is None
            or before.ledger.spellings is not ledger.spellings
            or (before.committed is not case.committed and self._spelled_keys & changed_keys)
        ):
            self._respell(case)
        if before is None or before.today != case.today or self._guidance_keys & changed_keys:
            self._acknowledge = None
        self._before = case

        known, language = self._described, self._language
        self._described = {
            blocker: known.get(blocker) or describe_blocker(blocker, self._sight, language)
            for blocker in readiness.blockers(case, host, self._spellings)
        }
        ready = not self._described
        if ready and self._acknowledge is None:
            guidance = readiness.committed_guidance(case)
            self._acknowledge = readiness.window_to_acknowledge(guidance) is not None
        # The digest would let a reader test guesses at the answers that are masked for them.
        digested = ready and not self._sight.masked and self._sight.role != "agent"
        return {
            "ready": ready,
            "blockers": list(self._described.values()),
            "digest": readiness.digest(case, host, self._spellings) if digested else None,
            "spellings": self._shown_spellings,
            "acknowledgeWindow": ready and self._acknowledge,
            "request": _request(case),
            "certified": _certified(case),
            "packet": readiness.packet_available(case, host),
            "official": host.official,
        }

    def _respell(self, case: Case) -> None:
        sight = self._sight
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


def _request(case: Case) -> dict[str, Json] | None:
    request = case.ledger.open_request(CERTIFICATION)
    if request is None:
        return None
    return {
        "id": request.seq,
        "note": request.opened.note,
        "by": request.by.credit(),
        "at": iso_time(request.at),
    }


def _certified(case: Case) -> dict[str, Json] | None:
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
