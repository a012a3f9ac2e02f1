"""Load a Formspec form, and evaluate answers against it.

form = load_form(Path("forms/example"))
evaluation = Evaluation.of(form, {}, today)
evaluation = evaluation.updated({path: normalize(form.item_at(path), typed)})
"""

from app.forms.errors import Fault, FormError, ValueShapeError
from app.forms.evaluation import Evaluation
from app.forms.form import Form, load_form, load_forms
from app.forms.model import (
    Answers,
    Item,
    Json,
    Node,
    Notes,
    Option,
    Problem,
    Profile,
    Section,
    SectionState,
)
from app.forms.queries import Query, Template
from app.forms.response import (
    AnswersError,
    answers_from,
    response_of,
    validation_report,
    validation_results,
)
from app.forms.text import Text, message
from app.forms.values import normalize

__all__ = [
    "Answers",
    "AnswersError",
    "Evaluation",
    "Fault",
    "Form",
    "FormError",
    "Item",
    "Json",
    "Node",
    "Notes",
    "Option",
    "Problem",
    "Profile",
    "Query",
    "Section",
    "SectionState",
    "Template",
    "Text",
    "ValueShapeError",
    "answers_from",
    "load_form",
    "load_forms",
    "message",
    "normalize",
    "response_of",
    "validation_report",
    "validation_results",
]
