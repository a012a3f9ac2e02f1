"""One applicant's guidance, kept up to date by running only the rules that a change can reach."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from app.forms import Evaluation
from app.forms.guidance.advice import Guidance
from app.forms.guidance.adviser import Adviser


class Briefing:
    def __init__(self, evaluation: Evaluation, language: str) -> None:
        self._adviser = Adviser.of(evaluation.form)
        self._language = language
        self._start(evaluation)

    def _start(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        # What each of the adviser's rules says, or None.
        self._said: list[Any] = self._adviser.run_rules(evaluation, self._language)
        self.guidance = self._adviser.assemble(self._said, evaluation.today)

    def follow(self, evaluation: Evaluation, changed_keys: Iterable[str] | None) -> Guidance:
        """The same object if nothing changed. Without the keys, every field is compared."""
        before, adviser, said = self._evaluation, self._adviser, self._said
        if evaluation.today != before.today or evaluation.facts != before.facts:
            self._start(evaluation)
            return self.guidance
        self._evaluation = evaluation
        if changed_keys is None:
            changed_keys = {node.item.key for node in evaluation.nodes_unlike(before)}

        stale: set[int] = set()
        for key in adviser.reads.intersection(changed_keys):
            stale.update(adviser.decided_by.get(key, ()))
            for index in adviser.worded_by.get(key, ()):
                # A fee schedule has no condition, yet says nothing until one of its rates applies.
                if said[index] or adviser.rules[index].member == "fee":
                    stale.add(index)
        moved = set()
        for index in stale:
            rule = adviser.rules[index]
            if (now := rule.run(evaluation, self._language)) != said[index]:
                said[index] = now
                moved.add(rule.member)
        if moved:
            members = {member: adviser.gather(member, said) for member in moved}
            self.guidance = replace(self.guidance, **members)
        return self.guidance
