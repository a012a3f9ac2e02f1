"""One step from a case to a later one, looked over once for everyone who follows it."""

from collections.abc import Iterable

from app.filing.case import Case
from app.filing.host import Host
from app.filing.patches import Operation
from app.filing.values import key_of
from app.forms import Node


class Change:
    """Only the `touched` paths may look different. With no `before`, everything is new."""

    def __init__(self, before: Case | None, case: Case, host: Host, touched: Iterable[str]) -> None:
        self.before = before = before if before and before.form is case.form else None
        self.case = case
        self.host = host
        # The operations that each part of a view gave for this change.
        self.followed: dict[object, list[Operation]] = {}
        # Each touched path with its key and its pending and committed nodes.
        self.places: list[tuple[str, str, Node | None, Node | None]] = []
        self.pending_keys: set[str] = set()
        self.committed_paths: list[str] = []
        # Kept here by the first queue that needs it, since it is the same for every role.
        self.waits: dict[str, tuple[list[str], list[str], bool]] | None = None

        pending, committed = case.pending.nodes, case.committed.nodes
        was_pending = before.pending.nodes if before else {}
        was_committed = before.committed.nodes if before else {}
        for path in touched:
            node, settled = pending.get(path), committed.get(path)
            key = node.item.key if node else key_of(path)
            self.places.append((path, key, node, settled))
            if node != was_pending.get(path):
                self.pending_keys.add(key)
            if settled != was_committed.get(path):
                self.committed_paths.append(path)
