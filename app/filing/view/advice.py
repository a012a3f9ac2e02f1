"""The form's guidance for the pending answers."""

import msgspec

from app.filing.view.change import Change
from app.filing.view.part import Part, View
from app.forms import Evaluation
from app.forms.guidance import Briefing


class _Worded:
    """A briefing as JSON, in which what has not changed stays the same object."""

    def __init__(self, evaluation: Evaluation, language: str) -> None:
        self.briefing = Briefing(evaluation, language)
        self.json: View = msgspec.to_builtins(self.briefing.guidance)

    def follow(self, evaluation: Evaluation, changed_keys: set[str] | None) -> None:
        before = self.briefing.guidance
        after = self.briefing.follow(evaluation, changed_keys)
        if after is not before:
            names = zip(after.__struct_fields__, after.__struct_encode_fields__, strict=True)
            self.json = self.json | {
                member: msgspec.to_builtins(getattr(after, name))
                for name, member in names
                if getattr(after, name) != getattr(before, name)
            }


class PeoplesAdvice(Part):
    """An agent's view holds this only while no private answer could show through it."""

    same_for_all = True
    worded: _Worded

    def update(self, change: Change) -> None:
        if change.before is None:
            self.worded = _Worded(change.case.pending, self.language)
        else:
            self.worded.follow(change.case.pending, change.pending_keys)
        if self.worded.json is not self.members.get("guidance"):
            self.show("guidance", self.worded.json)


class AgentsAdvice(Part):
    _people: PeoplesAdvice
    _own: _Worded | None

    def update(self, change: Change) -> None:
        if change.before is None:
            self._people, self._own = self.helper(PeoplesAdvice, change), None
        if self.members:
            self._people.follow(change)
        readable = self.sight.for_guidance(change.case.pending)
        if readable is change.case.pending:
            self._own = None
        elif self._own:
            self._own.follow(readable, None)
        else:
            self._own = _Worded(readable, self.language)
        guidance = (self._own or self._people.worded).json
        if guidance is not self.members.get("guidance"):
            self.show("guidance", guidance)
