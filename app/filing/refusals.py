"""The one catalogue of errors, for the page, the API and agents."""

from typing import NamedTuple

from app.filing.values import Json
from app.forms import Item, Text
from app.messages import DEFAULT_LANGUAGE, say


class Kind(NamedTuple):
    status: int
    # Whether the caller can put it right, or simply try again, without a person's help.
    retryable: bool
    assist_code: str


KINDS = {
    "BAD_REQUEST": Kind(400, False, "INVALID_VALUE"),
    "INVALID_PATH": Kind(400, True, "INVALID_PATH"),
    "SIGNED_OUT": Kind(401, False, "x-signed-out"),
    "FORBIDDEN": Kind(403, False, "x-forbidden"),
    "FOREIGN_ORIGIN": Kind(403, False, "x-forbidden"),
    "NEEDS_HUMAN_AFFIRMATION": Kind(403, False, "READONLY"),
    "NOT_FOUND": Kind(404, False, "NOT_FOUND"),
    "UNKNOWN_FIELD": Kind(404, True, "NOT_FOUND"),
    "UNKNOWN_TOOL": Kind(404, True, "UNSUPPORTED"),
    "CONFLICT": Kind(409, False, "x-user-edited"),
    "DEPENDS_ON": Kind(409, False, "x-depends-on"),
    "ID_REUSED": Kind(409, False, "x-id-reused"),
    "PROPOSAL_GONE": Kind(409, False, "x-proposal-gone"),
    "REQUEST_GONE": Kind(409, False, "x-cancelled"),
    "CONFIRMATION_REQUIRED": Kind(409, False, "x-confirmation-required"),
    "NOT_MATCHED": Kind(409, False, "x-not-matched"),
    "NOTHING_TO_UNDO": Kind(409, False, "x-nothing-to-undo"),
    "FIELD_NOT_APPLICABLE": Kind(409, True, "NOT_RELEVANT"),
    "SECTION_LOCKED": Kind(409, True, "NOT_RELEVANT"),
    "TOOL_UNAVAILABLE": Kind(409, True, "UNSUPPORTED"),
    "NOT_READY": Kind(409, False, "x-not-ready"),
    "ANSWERS_CHANGED": Kind(409, False, "x-answers-changed"),
    "WINDOW_NOT_ACKNOWLEDGED": Kind(409, False, "x-window-not-acknowledged"),
    "UPGRADE_FAILED": Kind(409, False, "ENGINE_ERROR"),
    "ERASED": Kind(410, False, "x-erased"),
    "TOO_LARGE": Kind(413, False, "x-too-large"),
    "INVALID_VALUE": Kind(422, True, "INVALID_VALUE"),
    "READONLY": Kind(422, False, "READONLY"),
    "LIMIT_REACHED": Kind(422, False, "x-limit-reached"),
    "HISTORY_DAMAGED": Kind(422, False, "ENGINE_ERROR"),
    "TOO_FAST": Kind(429, True, "x-too-fast"),
    "INTERNAL": Kind(500, False, "ENGINE_ERROR"),
    "UNAVAILABLE": Kind(503, True, "ENGINE_ERROR"),
}


# Assist fixes this by code.
_RETRYABLE_IN_ASSIST = ("NOT_FOUND", "INVALID_PATH", "INVALID_VALUE", "NOT_RELEVANT", "UNSUPPORTED")


class Refusal(Exception):
    """A request that changed nothing, and why.

    Its words are the message `errors.CODE`, or `errors.CODE.variant`, filled with `words`.
    `details` go to the caller as they are.
    """

    def __init__(
        self,
        code: str,
        variant: str = "",
        *,
        path: str | None = None,
        item: Item | None = None,
        details: dict[str, Json] | None = None,
        **words: str | int | Text,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.kind = KINDS[code]
        self.variant = variant
        self.path = path
        self.item = item
        self.details = details or {}
        self.words = words

    def message(self, language: str = DEFAULT_LANGUAGE) -> str:
        words = {"label": self.item.label, **self.words} if self.item else self.words
        spoken = {name: word(language) if callable(word) else word for name, word in words.items()}
        return say(".".join(filter(None, ("errors", self.code, self.variant))), language, **spoken)

    def describe(self, language: str = DEFAULT_LANGUAGE) -> dict[str, Json]:
        error: dict[str, Json] = {"code": self.code}
        if self.path is not None:
            error["path"] = self.path
        error["message"] = self.message(language)
        if self.item and self.code == "INVALID_VALUE":
            notes = self.item.notes
            if notes.rule:
                error["rule"] = notes.rule(language)
            if notes.where_to_find:
                error["whereToFind"] = notes.where_to_find(language)
            if notes.example is not None:
                error["example"] = notes.example
        return {**error, "retryable": self.kind.retryable, **self.details}

    def describe_for_assist(self) -> dict[str, Json]:
        code = self.kind.assist_code
        return self.describe() | {"code": code, "retryable": code in _RETRYABLE_IN_ASSIST}
