"""Sharing a filing with a caseworker, and telling an applicant's pages who can see it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.access import ACCESS_CHANGED, Principal
from app.filing.draft import Draft
from app.filing.events import FilingShared, FilingUnshared
from app.live.filings import actor_for
from app.live.open_filing import OpenFiling
from app.live.presence import Presence
from app.live.watchers import wire
from app.log import Store

Send = Callable[[str], None]
_LOOK_AGAIN = wire({"type": "access"})


async def log_sharing(
    filing: OpenFiling, principal: Principal, *changes: FilingShared | FilingUnshared
) -> None:
    """Write into the filing's history what the access layer has just done."""

    def note(draft: Draft) -> None:
        for change in changes:
            draft.emit(change)

    await filing.submit(actor_for(principal, "http"), note)


class AccessNews:
    """Says only that something changed. The page asks what, and is authorised as it does."""

    def __init__(self, store: Store, presence: Presence) -> None:
        self._pages: dict[str, set[Send]] = {}
        store.notices.subscribe(ACCESS_CHANGED, self._tell)
        presence.listeners.append(self._tell)

    @contextmanager
    def following(self, send: Send, *keys: str) -> Iterator[None]:
        """`keys` are the ids of applicants and filings."""
        for key in keys:
            self._pages.setdefault(key, set()).add(send)
        try:
            yield
        finally:
            for key in keys:
                self._pages[key].discard(send)
                if not self._pages[key]:
                    del self._pages[key]

    def _tell(self, key: str) -> None:
        for send in self._pages.get(key, ()):
            send(_LOOK_AGAIN)
