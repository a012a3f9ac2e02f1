"""`x-ombuds.handovers`: pages of chosen answers that the applicant takes to another office."""

import msgspec

from app.forms import Form
from app.forms.pdf_mapping import Data


class Handover(Data, frozen=True):
    title: str
    when: str  # the applicant's request and consent, as FEL
    intro: str
    fields: tuple[str, ...]
    notes: dict[str, str] = {}


def handovers(form: Form) -> dict[str, Handover]:
    return msgspec.convert(form.extension.get("handovers", {}), dict[str, Handover])
