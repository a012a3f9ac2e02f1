"""What one check found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "PROBLEM"]
    topic: str
    text: str


def ok(topic: str, text: str) -> Finding:
    return Finding("ok", topic, text)


def warning(topic: str, text: str) -> Finding:
    return Finding("warning", topic, text)


def problem(topic: str, text: str) -> Finding:
    return Finding("PROBLEM", topic, text)
