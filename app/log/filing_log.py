"""One filing's log, and how far its holder has read."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from app.log.chain import Draft, Entry, FilingKey, follow
from app.log.commit import GroupCommit
from app.log.database import Append, Database, End
from app.log.errors import FilingErased, LogDamaged, SeqTaken, UnknownFiling


async def live_end(database: Database, filing_id: str) -> End:
    end = await database.end(filing_id)
    if end is None:
        raise UnknownFiling(filing_id)
    if end.erased_at is not None:
        raise FilingErased(end.erased_at)
    return end


async def pages(
    database: Database, filing_id: str, after: int, end: End
) -> AsyncIterator[Sequence[Sequence[Any]]]:
    """The stored links after `after`, up to the last one that both record and table admit."""
    through = min(end.seq, end.last_stored or 0)
    while after < through:
        stop = min(after + database.page_size, through)
        page = await database.links(filing_id, after, stop)
        yield page
        if len(page) < stop - after:
            raise LogDamaged(after + len(page) + 1, "is missing")
        after = stop


def check_end(seq: int, head: bytes, end: End, proven: bool) -> None:
    """Refuse a log that verified up to (seq, head) but was cut short or added to."""
    last_stored = end.last_stored or 0
    if min(end.seq, last_stored) < seq or seq < end.seq:
        raise LogDamaged(min(seq, end.seq, last_stored) + 1, "is missing")
    if last_stored > seq:
        raise LogDamaged(seq + 1, "lies past the recorded end of the log")
    if head != end.head:
        raise LogDamaged(seq, "is not the event that the log is recorded to end with")
    if not proven:
        raise LogDamaged(seq + 1, "may have been removed: the record of the log's end was altered")


class FilingLog:
    """Use one call at a time: `seq` and `head` move only when a call succeeds."""

    __slots__ = ("_commit", "_database", "_in_doubt", "_key", "filing_id", "form_id", "head", "seq")

    def __init__(
        self,
        database: Database,
        commit: GroupCommit,
        filing_id: str,
        form_id: str,
        key: FilingKey,
        seq: int,
        head: bytes,
    ) -> None:
        self._database = database
        self._commit = commit
        self._key = key
        self._in_doubt = False
        self.filing_id = filing_id
        self.form_id = form_id
        self.seq = seq
        self.head = head

    async def read_new(self) -> list[Entry]:
        """Every entry after `seq`, verified and decrypted; all of them or none."""
        if self._in_doubt:
            # An append whose caller was cancelled may still be on its way, and must not be missed.
            await self._commit.settle()
            self._in_doubt = False
        end = await live_end(self._database, self.filing_id)
        entries: list[Entry] = []
        seq, head = self.seq, self.head
        async for page in pages(self._database, self.filing_id, seq, end):
            opened, seq, head = follow(seq, head, page, self._key.cipher)
            entries += opened
        check_end(seq, head, end, self._key.vouches_for(head, end.proof))
        self.seq, self.head = seq, head
        return entries

    async def append(self, drafts: Sequence[Draft]) -> None:
        """Add all the drafts or none, and return once they are durable."""
        if not drafts:
            return
        links = self._key.extend(self.seq, self.head, drafts)
        seq, _, _, _, head = links[-1]
        append = Append(self.filing_id, self.head, links, self._key.prove(head))
        self._in_doubt = True
        landed = await self._commit.submit(append)
        self._in_doubt = False
        if not landed:
            await live_end(self._database, self.filing_id)
            raise SeqTaken(f"another writer added event {links[0][0]}")
        self.seq, self.head = seq, head
