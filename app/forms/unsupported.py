"""Notes on what a form asks for that Ombuds does not do."""

from app.messages import say


class Unsupported:
    """Told to the form's author in English, and to the applicant in their own language."""

    def __init__(self, key: str, /, **values: object) -> None:
        self._key = f"unsupported.{key}"
        self._values = values

    def __call__(self, language: str = "en") -> str:
        return say(self._key, language, **self._values)
