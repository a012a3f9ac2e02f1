"""The server's log: one JSON object a line, on standard error, that never holds an answer."""

import json
import logging
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime

_OUR_LOGGERS = ("ombuds", "app")


def start_logging(level: str, error_text: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(error_text))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _OUR_LOGGERS:
        logging.getLogger(name).setLevel(level.upper())


class JsonLines(logging.Formatter):
    """An exception's text, or a library's message, may quote an answer. So without `error_text`
    each is given only by its kind and its place in the code."""

    def __init__(self, error_text: bool) -> None:
        super().__init__()
        self._error_text = error_text

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        package = record.name.partition(".")[0]
        if self._error_text or package in _OUR_LOGGERS:
            line["message"] = record.getMessage()
            line.update(getattr(record, "fields", {}))
        elif package == "uvicorn":
            # Its sentences are fixed, and what varies is kept apart from them.
            line["message"] = str(record.msg).strip()
        else:
            line["source"] = f"{record.pathname}:{record.lineno}"
        if record.exc_info and (error := record.exc_info[1]):
            told = traceback.format_exception(error) if self._error_text else _without_text(error)
            line["error"] = "".join(told)
        return json.dumps(line, default=str)


def _without_text(error: BaseException, depth: int = 5) -> Iterator[str]:
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__qualname__}\n"
    within = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in filter(None, (*within, error.__cause__ or error.__context__)):
        if depth:
            yield "From: "
            yield from _without_text(cause, depth - 1)
