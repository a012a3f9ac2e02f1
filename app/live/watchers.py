"""Everyone following one filing. Who is told what is decided here and nowhere else."""

import logging
from collections.abc import Iterable
from typing import Protocol

import msgspec

from app.access import Principal
from app.filing.case import Case
from app.filing.host import Host
from app.filing.view import Change, Parts, Projection
from app.tools.catalogue import ToolList

_encode = msgspec.json.Encoder().encode
logger = logging.getLogger("ombuds")


def wire(message: object) -> str:
    return _encode(message).decode()


class Watcher(Protocol):
    principal: Principal
    # None for a watcher that wants no view, or no tool list.
    language: str | None
    toolset: str | None

    def send(self, text: str) -> None:
        """Must neither wait nor fail."""

    def close(self, refusal_code: str) -> None: ...


class Watchers:
    """Watchers with the same role and language share one view, and each patch is encoded once."""

    def __init__(self) -> None:
        self.everyone: set[Watcher] = set()
        self._views: dict[tuple[str, str | None], tuple[Projection, set[Watcher]]] = {}
        self._parts = Parts()
        self._tools: dict[str | None, tuple[ToolList, set[Watcher]]] = {}

    def add(self, watcher: Watcher, case: Case, host: Host) -> None:
        role, language, toolset = watcher.principal.role, watcher.language, watcher.toolset
        if toolset and toolset not in self._tools:
            self._tools[toolset] = (ToolList(case, host, toolset), set())
        if language:
            if (role, language) not in self._views:
                projection = Projection(case, host, role, language, self._parts)
                self._views[role, language] = (projection, set())
            projection, audience = self._views[role, language]
            audience.add(watcher)
            watcher.send(wire({"type": "view", "view": projection.view}))
        if toolset:
            tools, audience = self._tools[toolset]
            audience.add(watcher)
            offered = list(tools.offered.values())
            watcher.send(wire({"type": "tools", "reset": True, "set": offered, "removed": []}))
        self.everyone.add(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.everyone.discard(watcher)
        for shared in (self._views, self._tools):
            for key, (_, audience) in list(shared.items()):
                audience.discard(watcher)
                if not audience:
                    del shared[key]  # type: ignore[arg-type]

    def publish(self, before: Case, case: Case, host: Host, touched: Iterable[str]) -> None:
        try:
            if self.everyone:
                self._publish(before, case, host, touched)
        except Exception:
            # The change is stored, and a view that missed it must start again rather than drift.
            logger.exception("A view could not be updated")
            self.close("INTERNAL")

    def _publish(self, before: Case, case: Case, host: Host, touched: Iterable[str]) -> None:
        change = Change(before, case, host, touched)
        for projection, audience in self._views.values():
            if operations := projection.update(change):
                _tell(audience, {"type": "patch", "seq": case.ledger.seq, "ops": operations})
        for tools, audience in self._tools.values():
            changed, removed = tools.update(case, host, touched)
            if changed or removed:
                _tell(audience, {"type": "tools", "set": changed, "removed": removed})

    def close(self, refusal_code: str) -> None:
        for watcher in list(self.everyone):
            self.remove(watcher)
            watcher.close(refusal_code)


def _tell(audience: Iterable[Watcher], message: object) -> None:
    text = wire(message)
    for watcher in audience:
        watcher.send(text)
