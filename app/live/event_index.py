"""Which of a filing's events are by whom, of what kind and about which question."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from app.filing import events
from app.filing.actors import Actor
from app.filing.events import Record
from app.filing.history import changes_in, proposals_named
from app.filing.ledger import Ledger
from app.filing.values import key_of, rows_above, same


def actor_key(actor: Actor) -> str:
    """The applicant is one person, even after their filing has joined another record."""
    return actor.role if actor.role in ("applicant", "system") else f"{actor.role}:{actor.id}"


class EventIndex:
    """Every list holds event numbers in order."""

    def __init__(self) -> None:
        self.by_actor: defaultdict[str, list[int]] = defaultdict(list)
        self.by_kind: defaultdict[str, list[int]] = defaultdict(list)
        self.by_path: defaultdict[str, list[int]] = defaultdict(list)
        # The events that changed each committed answer.
        self.commits: defaultdict[str, list[int]] = defaultdict(list)
        # For each certification that has ended, the event that ended it.
        self.certification_ends: dict[int, int] = {}
        self.form_digests: set[str] = set()
        self.devices: set[str] = set()

    def add(self, before: Ledger, record: Record, after: Ledger) -> None:
        seq, event = after.seq, record.event
        self.by_actor[actor_key(record.by)].append(seq)
        self.by_kind[event.name].append(seq)
        self.form_digests.add(after.form_digest)
        self.devices.add(record.by.device)
        for path in _paths(before, event, after):
            self.by_path[path].append(seq)
            if not same(before.answers.get(path), after.answers.get(path)):
                self.commits[path].append(seq)
        given, still = before.certification, after.certification
        if given and (still is None or still.seq != given.seq):
            self.certification_ends[given.seq] = seq

    def matching(self, latest: int, actor: str, kind: str, field: str) -> Sequence[int]:
        """An empty filter lets everything through. `field` is a key, or one answer's path."""
        wanted: list[Iterable[int]] = []
        if actor:
            wanted.append(self.by_actor.get(actor, ()))
        if kind:
            wanted.append(self.by_kind.get(kind, ()))
        if field:
            named = {field, *rows_above(field)}
            paths = [path for path in self.by_path if path in named or key_of(path) == field]
            wanted.append(set[int]().union(*(self.by_path[path] for path in paths)))
        if not wanted:
            return range(1, latest + 1)
        return sorted(set(wanted[0]).intersection(*wanted[1:]))


def _paths(before: Ledger, event: events.Event, after: Ledger) -> Iterable[str]:
    if isinstance(event, events.CommentAdded):
        return [event.path]
    if after.form_digest != before.form_digest:
        old, new = before.answers, after.answers
        return [path for path in old | new if not same(old.get(path), new.get(path))]
    paths = {*changes_in(before, event), *getattr(event, "creates", ())}
    for proposal in proposals_named(before, event):
        paths.update(proposal.creates)
    return paths
