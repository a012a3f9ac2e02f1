"""Expressions and texts that other parts of the product run against a form's answers."""

from app.fel import Value, parse
from app.forms.evaluation import Evaluation
from app.forms.rules.graph import Uses
from app.forms.rules.scope import FormScope, World
from app.forms.rules.templates import Interpolation
from app.forms.text import Text


class _Reading:
    def __init__(self, uses: Uses) -> None:
        self.uses = uses
        # The keys of the fields and repeats read, through variables and calculations too.
        self.reads = uses.reads


class Query(_Reading):
    def __init__(self, world: World, source: str) -> None:
        uses = Uses()
        self._get = FormScope(world, world.root, uses).compile(parse(source))
        super().__init__(uses)

    def __call__(self, evaluation: Evaluation) -> Value:
        return self._get(evaluation.state())


class Template(_Reading):
    def __init__(self, world: World, text: Text, languages: tuple[str, ...]) -> None:
        self._fill = Interpolation(text, languages, world, world.root)
        super().__init__(self._fill.uses)

    def __call__(self, evaluation: Evaluation) -> Text:
        return self._fill.text if self._fill.is_constant else self._fill(evaluation.state())
