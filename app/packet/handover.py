"""`x-ombuds.handovers`: pages of chosen answers that the applicant takes to another office."""

import msgspec

from app.forms import Form, Text
from app.forms.pdf_mapping import Data


class Handover(Data, frozen=True):
    title: str
    when: str  # the applicant's request and consent, as FEL
    intro: str
    fields: tuple[str, ...]
    notes: dict[str, str] = msgspec.field(default_factory=dict)


def handovers(form: Form) -> dict[str, Handover]:
    return msgspec.convert(form.extension.get("handovers", {}), dict[str, Handover])


def handover_texts(form: Form, name: str, handover: Handover) -> list[Text]:
    """The title, the introduction and then the notes."""
    words = {"title": handover.title, "intro": handover.intro}
    words |= {f"notes.{key}": note for key, note in handover.notes.items()}
    return [form.text(f"x-ombuds.handovers.{name}.{key}", each) for key, each in words.items()]
