"""When to file, what it costs and what to send, from the dated data in `x-ombuds.guidance`."""

from app.forms.guidance.advice import (
    Document,
    Fee,
    FeeLine,
    Guidance,
    Mark,
    Notice,
    Source,
    Window,
)
from app.forms.guidance.adviser import STALE_AFTER_DAYS, Adviser
from app.forms.guidance.briefing import Briefing
from app.forms.guidance.document_kinds import DOCUMENT_KINDS, kind_label
from app.forms.guidance.spec import GuidanceError

__all__ = [
    "DOCUMENT_KINDS",
    "STALE_AFTER_DAYS",
    "Adviser",
    "Briefing",
    "Document",
    "Fee",
    "FeeLine",
    "Guidance",
    "GuidanceError",
    "Mark",
    "Notice",
    "Source",
    "Window",
    "kind_label",
]
