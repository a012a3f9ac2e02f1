"""Finding the right choice of one hard question from a description in everyday words."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, TypedDict

import msgspec

from app.forms.finder.spec import FinderError, FinderSpec
from app.messages import say

if TYPE_CHECKING:
    from app.forms import Form
    from app.forms.finder.search import Search

__all__ = ["MAX_QUERY_LENGTH", "Finder", "FinderError", "Found", "Match"]

MAX_QUERY_LENGTH = 600
_KEY = "x-ombuds.finder"


class Match(TypedDict):
    code: str
    label: str
    why: str


class Found(TypedDict):
    matches: list[Match]
    question: str | None
    note: str | None


class Finder:
    def __init__(self, form: "Form", spec: FinderSpec) -> None:
        self._spec = spec
        self.tool, self.field = spec.tool, spec.field
        self.title = form.text(f"{_KEY}.title", spec.title)
        self.description = form.text(f"{_KEY}.description", spec.description)
        self._whys = {
            code: form.text(f"{_KEY}.choices.{code}.why", choice.why)
            for code, choice in spec.choices.items()
        }
        self._questions = {
            name: form.text(f"{_KEY}.questions.{name}.ask", question.ask)
            for name, question in spec.questions.items()
        }
        self._notes = {
            name: form.text(f"{_KEY}.dismissals.{name}.note", dismissal.note)
            for name, dismissal in spec.dismissals.items()
        }
        item = form.by_key.get(spec.field)
        self._labels = {option.value: option.label for option in item.options} if item else {}
        for code in spec.choices.keys() - self._labels.keys():
            raise FinderError(f"'{code}' is not a choice of the field '{spec.field}'")

    @staticmethod
    @lru_cache(maxsize=64)
    def of(form: "Form") -> "Finder | None":
        if "finder" not in form.extension:
            return None
        try:
            return Finder(form, msgspec.convert(form.extension["finder"], FinderSpec))
        except msgspec.ValidationError as error:
            raise FinderError(str(error)) from error

    @cached_property
    def search(self) -> "Search":
        """Built on first use, to keep start-up quick. Raises FinderError for wrong vocabulary."""
        from app.forms.finder.search import Search

        return Search(self._spec)

    def find(self, words: str, language: str = "en") -> Found:
        if len(words) > MAX_QUERY_LENGTH:
            refusal = say("finder.too_long", language, limit=MAX_QUERY_LENGTH)
            return Found(matches=[], question=None, note=refusal)

        ranking = self.search.rank(words)
        matches = [
            Match(code=code, label=self._labels[code](language), why=self._whys[code](language))
            for code in ranking.codes
        ]
        question: str | None = None
        note: str | None = None
        if ranking.question:
            question = self._questions[ranking.question](language)
        elif ranking.close_call:
            question = say("finder.several", language)
        if ranking.dismissal:
            note = self._notes[ranking.dismissal](language)
        elif not matches:
            note = say("finder.nothing", language)
        return Found(matches=matches, question=question, note=note)
