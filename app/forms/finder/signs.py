"""Signs: weighted conditions on what a query mentions.

A sign's terms are separated by spaces and must all hold. `a|b` is either topic, `-a` is the
absence of one, and `a~b` holds when the qualifier `b` is said of the subject `a`.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from app.forms.finder.reading import Mention
from app.forms.finder.spec import FinderError

# A qualifier would rather belong to a far subject in its own clause than a near one outside it.
_CLAUSE_DISTANCE = 6
_LOOKING_AHEAD = 0.5


class Term(NamedTuple):
    facts: frozenset[str]
    wanted: bool


class Signs:
    def __init__(self, owner: str, signs: Mapping[str, float], topics: Collection[str]) -> None:
        self.subjects: set[str] = set()
        self._signs = [
            (tuple(self._term(term, owner, topics) for term in sign.split()), weight)
            for sign, weight in signs.items()
        ]

    def _term(self, source: str, owner: str, topics: Collection[str]) -> Term:
        left, tied, right = source.removeprefix("-").partition("~")
        subjects, qualifiers = left.split("|"), right.split("|") if tied else []
        for topic in subjects + qualifiers:
            if topic not in topics:
                raise FinderError(f"{owner}: the sign '{source}' names no topic '{topic}'")
        if tied:
            self.subjects.update(subjects)
        facts = [f"{a}~{b}" for a in subjects for b in qualifiers] if tied else subjects
        return Term(frozenset(facts), not source.startswith("-"))

    def score(self, facts: Collection[str]) -> float:
        return sum(
            weight
            for terms, weight in self._signs
            if all(term.facts.isdisjoint(facts) != term.wanted for term in terms)
        )


def facts_of(mentions: Iterable[Mention], subjects: Collection[str]) -> set[str]:
    """Each topic mentioned, and each tie of a qualifier to the subject nearest to it."""
    mentions = list(mentions)
    facts = {mention.topic for mention in mentions}
    candidates = [mention for mention in mentions if mention.topic in subjects]
    for qualifier in mentions:
        if candidates and qualifier.topic not in subjects:
            distances = [_distance(qualifier, subject) for subject in candidates]
            nearest = min(distances)
            facts.update(
                f"{subject.topic}~{qualifier.topic}"
                for subject, distance in zip(candidates, distances, strict=True)
                if distance == nearest
            )
    return facts


def _distance(qualifier: Mention, subject: Mention) -> float:
    words = max(subject.start - qualifier.end, qualifier.start - subject.end, -1)
    ahead = subject.start >= qualifier.end
    clauses = subject.clause - qualifier.clause
    # "Asylum, still waiting, need a card": across clauses, people comment on what they last said.
    crossing = clauses * 3 if clauses > 0 else -clauses
    return words + ahead * _LOOKING_AHEAD + crossing * _CLAUSE_DISTANCE
