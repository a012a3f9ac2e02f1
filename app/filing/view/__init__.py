"""A filing as one role sees it in one language, kept up to date by patches.

A fresh view is the first update of an empty one, so the two cannot drift apart.
"""

from app.filing.actors import Role
from app.filing.case import Case
from app.filing.host import Host
from app.filing.patches import Operation
from app.filing.sight import Sight
from app.filing.view.advice import AgentsAdvice, PeoplesAdvice
from app.filing.view.answers import Answers
from app.filing.view.change import Change
from app.filing.view.extras import Extras
from app.filing.view.finish import Finish
from app.filing.view.part import Parts, View
from app.filing.view.queue import Queue
from app.filing.view.standing import Standing
from app.filing.withholding import as_agents_see

__all__ = ["Change", "Parts", "Projection", "View", "view_of"]


def view_of(case: Case, host: Host, role: Role, language: str) -> View:
    return Projection(case, host, role, language, Parts()).view


class Projection:
    """Projections with the same `parts` share what is the same for them, and move together."""

    def __init__(self, case: Case, host: Host, role: Role, language: str, parts: Parts) -> None:
        self._role, self._language = role, language
        self._start(case, host, parts)

    def _start(self, case: Case, host: Host, parts: Parts) -> None:
        role, language = self._role, self._language
        # What an agent last saw, in a form that may withhold an answer from them.
        self._seen = as_agents_see(case) if Sight.of(case.form, role).uncounted else None
        case = self._seen or case
        first = Change(None, case, host, case.paths())
        advice = AgentsAdvice if role == "agent" else PeoplesAdvice
        kinds = (Answers, Standing, Finish, advice, Queue, Extras)
        self._parts = [parts.of(kind, role, language, first) for kind in kinds]
        self._head: View = {"id": host.filing_id, "role": role}

    @property
    def view(self) -> View:
        return self._head | {name: v for part in self._parts for name, v in part.members.items()}

    def update(self, change: Change) -> list[Operation]:
        if change.before is None and self._role == "agent":
            # Another version of the form may withhold answers, and then no part can be shared.
            self._start(change.case, change.host, Parts())
            return [{"op": "add", "path": f"/{name}", "value": v} for name, v in self.view.items()]
        if before := self._seen:
            self._seen = case = as_agents_see(change.case)
            if before is not change.before or case is not change.case:
                change = Change(before, case, change.host, before.paths() | case.paths())
        operations: list[Operation] = []
        for part in self._parts:
            operations += part.follow(change)
        return operations
