"""Why somebody was not let in."""

from app.messages import DEFAULT_LANGUAGE, say

_STATUSES = {
    "SIGNED_OUT": 401,
    "PASSKEY_REFUSED": 403,
    "PASSKEY_UNKNOWN": 403,
    "FORBIDDEN": 403,
    "IN_PERSON_ONLY": 403,
    "STAFF_DEVICE": 403,
    "PAIRING_REFUSED": 403,
    "CONFIRMATION_NEEDED": 403,
    "NOT_FOUND": 404,
    "CODE_UNKNOWN": 404,
    "LINK_UNKNOWN": 404,
    "STAFF_UNKNOWN": 404,
    "NAME_TAKEN": 409,
    "SAVE_FIRST": 409,
    "ALREADY_HANDED_OVER": 409,
    "CLIENTS_OWN": 409,
    "PAIRING_ENDED": 409,
    "NAME_NEEDED": 422,
    "TOO_MANY": 422,
    "TOO_MANY_TRIES": 429,
}


class AccessError(Exception):
    """Its words are the message `access.CODE`, filled with `values`."""

    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.status = _STATUSES[code]
        self.values = values

    def message(self, language: str = DEFAULT_LANGUAGE) -> str:
        return say(f"access.{self.code}", language, **self.values)

    def describe(self, language: str = DEFAULT_LANGUAGE) -> dict[str, str | bool]:
        retryable = self.code == "TOO_MANY_TRIES"
        return {"code": self.code, "message": self.message(language), "retryable": retryable}
