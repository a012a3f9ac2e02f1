"""Ranking a field's choices for a description in everyday words."""

from typing import NamedTuple

from app.forms.finder.codes import Codes
from app.forms.finder.reading import Reader
from app.forms.finder.signs import Signs, facts_of
from app.forms.finder.spec import FinderError, FinderSpec

# Signs are weighed on one scale: 3 is a hint, 6 names the choice, 10 leaves no doubt.
_LEAST_SCORE = 3
_CODE_SCORE = 10
_CLOSE_CALL = 1.5
_SHARE_OF_BEST = 0.4
_MOST_MATCHES = 5


class Ranking(NamedTuple):
    codes: tuple[str, ...] = ()
    close_call: bool = False
    question: str | None = None
    dismissal: str | None = None


class Search:
    def __init__(self, spec: FinderSpec) -> None:
        _check_names(spec)
        self._questions = spec.questions
        self._reader = Reader(spec)
        self._codes = Codes({code: c.spellings for code, c in spec.choices.items()}, spec.grammar)
        self._choices = {
            code: Signs(code, choice.signs, spec.topics) for code, choice in spec.choices.items()
        }
        self._dismissals = {
            name: Signs(name, dismissal.signs, spec.topics)
            for name, dismissal in spec.dismissals.items()
        }
        self._subjects = set(spec.grammar.bystanders).union(
            *(signs.subjects for signs in (*self._choices.values(), *self._dismissals.values()))
        )

    def rank(self, query: str) -> Ranking:
        facts = facts_of(self._reader.read(query), self._subjects)
        named = self._codes.named_in(query)
        scores = {
            code: signs.score(facts) + _CODE_SCORE * (code in named)
            for code, signs in self._choices.items()
        }
        best = max(scores.values(), default=0)
        doubts = {name: signs.score(facts) for name, signs in self._dismissals.items()}
        dismissal = max(doubts, key=doubts.__getitem__, default=None)
        if dismissal is None or doubts[dismissal] < max(_LEAST_SCORE, best - _CLOSE_CALL):
            dismissal = None
        elif doubts[dismissal] > best:
            return Ranking(dismissal=dismissal)

        least = max(_LEAST_SCORE, best * _SHARE_OF_BEST)
        ranked = sorted((c for c in scores if scores[c] >= least), key=lambda c: (-scores[c], c))
        codes = tuple(ranked[:_MOST_MATCHES])
        rivals = [code for code in codes if scores[code] >= best - _CLOSE_CALL]
        if len(rivals) < 2:
            return Ranking(codes, dismissal=dismissal)
        return Ranking(codes, True, self._separating(rivals), dismissal)

    def _separating(self, rivals: list[str]) -> str | None:
        """The question that parts the two leaders and the most other rivals; the narrowest one."""
        fits = {
            name: (len(set(rivals).intersection(question.among)), -len(question.among))
            for name, question in self._questions.items()
            if rivals[0] in question.among and rivals[1] in question.among
        }
        return max(fits, key=fits.__getitem__, default=None)


def _check_names(spec: FinderSpec) -> None:
    grammar = spec.grammar
    opposites = [*grammar.opposites, *grammar.opposites.values()]
    for topic in (*opposites, *grammar.carriers, *grammar.bystanders):
        if topic not in spec.topics:
            raise FinderError(f"grammar: there is no topic '{topic}'")
    for name, question in spec.questions.items():
        for code in question.among:
            if code not in spec.choices:
                raise FinderError(f"question {name}: there is no choice '{code}'")
