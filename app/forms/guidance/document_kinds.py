"""The kinds of paper that a checklist can ask for and the vault can hold."""

from app.messages import DEFAULT_LANGUAGE, say

DOCUMENT_KINDS = (
    "passport",
    "travel-document",
    "visa",
    "arrival-record",
    "work-permit",
    "photo-id",
    "photos",
    "birth-certificate",
    "marriage-certificate",
    "student-certificate",
    "diploma",
    "school-record",
    "receipt-notice",
    "approval-notice",
    "court-paper",
    "police-record",
    "relative-status",
    "employer-letter",
    "official-letter",
    "companion-form",
    "translation",
    "proof-of-address",
    "proof-of-income",
    "tax-return",
    "bank-statement",
    "benefit-letter",
    "insurance-card",
    "medical-record",
    "other",
)


def kind_label(kind: str, language: str = DEFAULT_LANGUAGE) -> str:
    return say(f"guidance.kind.{kind}", language)
