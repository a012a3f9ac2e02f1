"""The invented people and what they do, read from `demo.yaml` in a form's folder."""

from datetime import date
from pathlib import Path
from typing import Any, Literal

import msgspec

from app.forms import FormError
from app.forms.loading.documents import read_document

SCRIPT_FILE = "demo.yaml"

# By bare key, in the order in which the form asks.
Answers = dict[str, Any]


class _Part(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Scene(_Part, frozen=True):
    """One thing that happened to a client's filing."""

    do: Literal["type", "suggest", "accept", "reject", "comment", "certify", "packet"]
    days_ago: float
    by: Literal["applicant", "agent", "caseworker"] = "applicant"
    answers: Answers = {}
    about: str = ""
    text: str = ""


class Client(_Part, frozen=True):
    name: str
    history: list[Scene]
    device: str = "Chrome · Android"
    language: str = "en"


class Step(_Part, frozen=True):
    """One tool call of the walkthrough."""

    say: str
    tool: str
    input: Answers = {}


class Walkthrough(_Part, frozen=True):
    name: str
    about: str
    # The wrong value that both the walkthrough and the tool agent send first.
    mistake: Answers
    steps: list[Step]


class Sample(_Part, frozen=True):
    """The one answer that the landing page follows from a tool call to its acceptance."""

    tool: str
    key: str
    label: str
    value: str


class Script(_Part, frozen=True):
    written_on: date
    organisation: str
    caseworker: str
    colleague: str
    auditor: str
    agent: str
    sample: Sample
    walkthrough: Walkthrough
    # The applicant's link opens the first.
    clients: list[Client]


def find_script(forms_dir: Path) -> tuple[str, Script]:
    """The id of the first form that has a demo, and its script."""
    for file in sorted(forms_dir.glob(f"*/{SCRIPT_FILE}")):
        try:
            return file.parent.name, msgspec.convert(read_document(file), Script)
        except msgspec.ValidationError as error:
            raise FormError(file, "", str(error)) from None
    raise FormError(forms_dir, "", f"no form here has a {SCRIPT_FILE}")


def as_of(answers: Answers, written_on: date, day: date) -> Answers:
    """The answers with every date moved, so that they are as true on `day` as when written."""

    def moved(value: Any) -> Any:
        try:
            return (date.fromisoformat(value) + (day - written_on)).isoformat()
        except (TypeError, ValueError):
            return value

    # Without its hyphens, a date cannot be told from a number of eight digits.
    return {key: moved(value) if "-" in str(value) else value for key, value in answers.items()}
