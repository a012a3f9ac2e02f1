"""Between a filing and its applicant's profile: what fits where, and what could be learned."""

from collections.abc import Iterator
from typing import NamedTuple

from app.filing.case import Case
from app.filing.host import Host
from app.filing.profile import Detail
from app.filing.values import same
from app.forms import Form, Item, Node

_CONFIDENCE = {"exact": 0.95, "close": 0.8, "broader": 0.6, "narrower": 0.6, "related": 0.4}


class Match(NamedTuple):
    item: Item
    concept: str
    confidence: float
    relationship: str
    detail: Detail


def _reusable(form: Form) -> Iterator[Item]:
    """A concept has one value, so it cannot stand for a field that repeats."""
    for key in form.concepts:
        item = form.by_key[key]
        is_answer = item.kind == "field" and not item.calculate and item.data_type != "attachment"
        if is_answer and not item.notes.human_only and "[" not in item.path:
            yield item


def matches(form: Form, host: Host) -> dict[str, Match]:
    """The best detail for each field that has one, by path, whether or not the field applies."""
    if host.profile is None:
        return {}
    details, found = host.profile.details, {}
    for item in _reusable(form):
        concept = form.concepts[item.key]
        meanings = [(concept.concept, 1.0, "exact")] + [
            (each.uri, _CONFIDENCE.get(each.type or "exact", 0), each.type or "exact")
            for each in concept.equivalents
        ]
        fitting = [
            Match(item, uri, confidence, relationship, details[uri])
            for uri, confidence, relationship in meanings
            # In a field that is not masked, an agent could read what was sensitive elsewhere.
            if uri in details and (item.notes.sensitive or not details[uri].sensitive)
            if confidence and confidence >= host.match_threshold
        ]
        if fitting:
            found[item.path] = max(fitting, key=lambda match: match.confidence)
    return found


def blanks_matched(case: Case, host: Host) -> dict[str, Match]:
    """The matches for fields that nobody has answered or suggested anything for."""
    return {
        path: match
        for path, match in matches(case.form, host).items()
        if path not in case.ledger.answers and path not in case.overlay
    }


def learnable(case: Case) -> Iterator[tuple[str, Node]]:
    """Each concept that has a valid committed answer, with the first field that holds one."""
    seen = set()
    for item in _reusable(case.form):
        node, concept = case.committed.nodes[item.path], case.form.concepts[item.key].concept
        if node.relevant and node.value is not None and not node.problems and concept not in seen:
            seen.add(concept)
            yield concept, node


def unsaved(case: Case, host: Host) -> Iterator[tuple[str, Node]]:
    """What is learnable and would add to the profile or change it."""
    details = host.profile.details if host.profile else {}
    for concept, node in learnable(case):
        if concept not in details or not same(details[concept].value, node.value):
            yield concept, node
