"""A filing as one role sees it in one language, kept up to date by patches.

A fresh view is the first update of an empty one, so the two cannot drift apart.
"""

from app.filing.actors import Role
from app.filing.case import Case
from app.filing.host import Host
from app.filing.patches import Operation
from app.filing.view.advice import AgentsAdvice, PeoplesAdvice
from app.filing.view.answers import Answers
from app.filing.view.change import Change
from app.filing.view.extras import Extras
from app.filing.view.finish import Finish
from app.filing.view.part import Parts, View
from app.filing.view.queue import Queue
from app.filing.view.standing import Standing

__all__ = ["Change", "Parts", "Projection", "View", "view_of"]


def view_of(case: Case, host: Host, role: Role, language: str) -> View:
    return Projection(case, host, role, language, Parts()).view


class Projection:
    """Projections with the same `parts` share what is the same for them, and move together."""

    def __init__(self, case: Case, host: Host, role: Role, language: str, parts: Parts) -> None:
        first = Change(None, case, host, case.paths())
        advice = AgentsAdvice if role == "agent" else PeoplesAdvice
        kinds = (Answers, Standing, Finish, advice, Queue, Extras)
        self._parts = [parts.of(kind, role, language, first) for kind in kinds]
        self._head: View = {"id": host.filing_id, "role": role}

    @property
    def view(self) -> View:
        return self._head | {name: v for part in self._parts for name, v in part.members.items()}

    def update(self, change: Change) -> list[Operation]:
        operations: list[Operation] = []
        for part in self._parts:
            operations += part.follow(change)
        return operations
