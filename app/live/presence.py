"""Who is watching each filing now, across every process."""

import secrets
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from app.access import Principal
from app.live.clock import Clock
from app.log import Store

_SILENCE_BEFORE_GONE = 30_000


class Viewer(NamedTuple):
    role: str
    id: str
    device: str


class _Notice(msgspec.Struct, array_like=True):
    process: str
    # Counts a process's notices, so that a missed one shows as a gap.
    number: int
    kind: str
    filing: str = ""
    viewer: Viewer | None = None


class _Peer(msgspec.Struct):
    number: int
    heard_at: int
    viewers: set[tuple[str, Viewer]] = set()


class Presence:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._process = secrets.token_hex(6)
        self._sent = 0
        self._sockets: Counter[tuple[str, Viewer]] = Counter()
        self._peers: dict[str, _Peer] = {}
        # In how many processes each viewer is watching each filing.
        self._watching: dict[str, Counter[Viewer]] = {}
        # Called with a filing's id when its viewers change.
        self.listeners: list[Callable[[str], None]] = []
        if store.shared:
            store.notices.subscribe("presence", self._heard)
            store.notices.subscribe("tick", self._tick)
            self._send("hello")

    def of(self, filing_id: str) -> list[Viewer]:
        return list(self._watching.get(filing_id, ()))

    def arrive(self, filing_id: str, principal: Principal) -> None:
        self._count_socket(filing_id, principal, 1)

    def leave(self, filing_id: str, principal: Principal) -> None:
        self._count_socket(filing_id, principal, -1)

    def _count_socket(self, filing_id: str, principal: Principal, step: int) -> None:
        key = (filing_id, Viewer(principal.role, principal.id, principal.device))
        self._sockets[key] += step
        if self._sockets[key] == max(step, 0):
            self._count(*key, step)
            self._send("arrive" if step > 0 else "leave", *key)
        if not self._sockets[key]:
            del self._sockets[key]

    def _count(self, filing_id: str, viewer: Viewer, step: int) -> None:
        viewers = self._watching.setdefault(filing_id, Counter())
        viewers[viewer] += step
        if not viewers[viewer]:
            del viewers[viewer]
        if not viewers:
            del self._watching[filing_id]
        for listener in self.listeners:
            listener(filing_id)

    def _send(self, kind: str, filing_id: str = "", viewer: Viewer | None = None) -> None:
        if self._store.shared:
            self._sent += 1
            notice = _Notice(self._process, self._sent, kind, filing_id, viewer)
            self._store.notices.publish("presence", msgspec.json.encode(notice).decode())

    def _heard(self, text: str) -> None:
        notice = msgspec.json.decode(text, type=_Notice)
        if notice.process == self._process:
            return
        peer = self._peers.setdefault(notice.process, _Peer(0, 0))
        in_step = notice.number == peer.number + 1
        peer.number, peer.heard_at = notice.number, self._clock()
        if notice.kind == "restart":
            self._clear(peer)
        elif not in_step:
            self._send("hello")
        if notice.kind == "hello":
            self._send("restart")
            for key in self._sockets:
                self._send("arrive", *key)
        elif notice.viewer:
            key, arriving = (notice.filing, notice.viewer), notice.kind == "arrive"
            if arriving != (key in peer.viewers):
                peer.viewers ^= {key}
                self._count(*key, 1 if arriving else -1)

    def _tick(self, _: str) -> None:
        self._send("alive")
        for process, peer in list(self._peers.items()):
            if self._clock() - peer.heard_at > _SILENCE_BEFORE_GONE:
                self._clear(self._peers.pop(process))

    def _clear(self, peer: _Peer) -> None:
        while peer.viewers:
            self._count(*peer.viewers.pop(), -1)
