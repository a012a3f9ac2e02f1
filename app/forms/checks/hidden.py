"""Branches whose answers would still count after the branch has closed."""

from collections.abc import Iterator

from app.forms.errors import Fault, Place
from app.forms.form import Form


def leaking_branches(form: Form) -> Iterator[Fault]:
    for slot in form.plan.world.slots:
        parent, flag = slot.parent, slot.relevant
        if not (parent and flag and any(inner.value for inner in slot.walk())):
            continue
        opens = flag is not parent.relevant
        own = form.plan.binds.by_slot.get(slot)
        place = flag.place if opens or not own else own[0].place
        if not slot.excluded and (opens or parent.excluded):
            cause = 'add excludedValue: "null", or a hidden answer here would still drive rules'
            yield form.sources.locate(Place(place.owner, "", place.subject), cause)
        if slot.when_hidden == "keep" and (opens or parent.when_hidden != "keep"):
            cause = "nonRelevantBehavior `keep` would leave a hidden answer in the response"
            yield form.sources.locate(Place(place.owner, "", place.subject), cause)
