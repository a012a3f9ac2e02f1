"""What stands between a filing and its packet. Only committed answers count here."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from app.filing.case import Case
from app.filing.host import Host
from app.filing.sight import Sight
from app.filing.values import Json, key_of
from app.forms import Evaluation, Problem
from app.forms.guidance import Adviser, Guidance
from app.forms.spelling import spellings_needed
from app.messages import say

_canonical = msgspec.json.Encoder(order="deterministic").encode


class Spelling(msgspec.Struct, frozen=True):
    path: str
    value: Json
    printed: str
    approved: bool


class Blocker(NamedTuple):
    code: str
    amount: int = 0
    section: str = ""
    path: str = ""
    problem: Problem | None = None


def spellings(case: Case) -> list[Spelling]:
    """The answers that the official form cannot print as written."""
    found = []
    for path, suggested in spellings_needed(case.committed).items():
        value = case.ledger.answers.get(path)
        spelled, printed = case.ledger.spellings.get(path, (None, suggested))
        approved = spelled is not None and spelled == value
        found.append(Spelling(path, value, printed if approved else suggested, approved))
    return found


def blockers(case: Case, host: Host, respelled: list[Spelling]) -> list[Blocker]:
    found = [
        Blocker("INCOMPLETE", len(state.missing), section)
        for section, state in case.committed.sections.items()
        if state.missing
    ]
    for conflict in case.committed.conflicts:
        if conflict.severity == "error":
            found.append(Blocker("CONFLICT", path=conflict.path, problem=conflict))
    if case.ledger.proposals:
        found.append(Blocker("WAITING", len(case.ledger.proposals)))
    found += [Blocker("SPELLING", path=each.path) for each in respelled if not each.approved]
    if is_outdated(case, host):
        found.append(Blocker("OUTDATED"))
    return found


def describe_blocker(blocker: Blocker, sight: Sight, language: str) -> dict[str, Json]:
    form, name = sight.form, ""
    if blocker.problem and sight.is_private(blocker.problem):
        return {"code": blocker.code, "message": say("filing.blocker.private", language)}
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


def is_outdated(case: Case, host: Host) -> bool:
    return case.form.digest != host.current_form.digest


def is_ready(case: Case, host: Host) -> bool:
    if case.ledger.proposals or not case.committed.valid:
        return False
    return not blockers(case, host, spellings(case))


def applicable_answers(evaluation: Evaluation) -> dict[str, Json]:
    nodes = evaluation.nodes
    return {
        path: value
        for path, value in evaluation.answers.items()
        if (node := nodes.get(path)) and node.relevant
    }


def digest(case: Case, host: Host, respelled: list[Spelling]) -> str:
    """Stands for exactly what the signer is shown."""
    shown = [host.filing_id, case.form.digest, applicable_answers(case.committed), respelled]
    return sha256(_canonical(shown)).hexdigest()


def committed_guidance(case: Case, language: str = "en") -> Guidance:
    return Adviser.of(case.form).advise(case.committed, language)


def window_to_acknowledge(guidance: Guidance) -> str | None:
    """The state of a binding window that is not open today."""
    window = guidance.window
    if window and window.binding and window.state not in ("open", "none"):
        return window.state
    return None


def packet_available(case: Case, host: Host) -> bool:
    certification = case.ledger.certification
    if certification is None or is_outdated(case, host) or not case.committed.valid:
        return False
    if case.ledger.proposals and not certification.packet_made:
        return False
    unopened = window_to_acknowledge(committed_guidance(case))
    return unopened in (None, certification.given.acknowledged_window)
