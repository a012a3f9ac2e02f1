"""What a tool is."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from app.filing.case import Case
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.ledger import Request
from app.filing.values import Json
from app.messages import say

Schema = dict[str, Json]
Arguments = dict[str, Json]
Descriptor = dict[str, Json]


class Wait(Struct, frozen=True):
    """A tool's answer is not known until the applicant deals with a request on the page."""

    kind: str
    # Called once the request has ended, or while it is still open if the caller cannot wait on.
    conclude: Callable[[Draft, Request], Json]


def _always(case: Case, host: Host) -> str | None:
    return None


@dataclass(frozen=True, slots=True)
class Tool:
    """A tool whose shape depends on the form alone."""

    name: str
    describe: Callable[[Case], Descriptor]
    run: Callable[[Draft, Arguments], Json | Wait]
    # Why it is not a legal move now, or None when it is.
    why_absent: Callable[[Case, Host], str | None] = _always


def descriptor(
    name: str,
    title: str,
    description: str,
    properties: dict[str, Schema],
    *,
    required: tuple[str, ...] = (),
    read_only: bool = False,
    consequential: bool = False,
    untrusted: bool = False,
) -> Descriptor:
    schema: Schema = {"type": "object", "properties": properties}
    if required:
        schema["required"] = list(required)
    return {
        "name": name,
        "title": title,
        "description": description,
        "inputSchema": schema,
        "annotations": {
            "readOnlyHint": read_only,
            "consequentialHint": consequential,
            "untrustedContentHint": untrusted,
        },
    }


def catalogued(
    name: str,
    run: Callable[[Draft, Arguments], Json | Wait],
    parameters: dict[str, Schema] | None = None,
    *,
    why_absent: Callable[[Case, Host], str | None] = _always,
    topic: str = "tools",
    required: tuple[str, ...] = (),
    **hints: bool,
) -> Tool:
    """A tool worded by the messages `NAME.title`, `NAME.description` and `NAME.parameter.*`."""
    words = f"{topic}.{name}"
    properties = {
        parameter: schema | {"description": say(f"{words}.parameter.{parameter}")}
        for parameter, schema in (parameters or {}).items()
    }
    title, description = say(f"{words}.title"), say(f"{words}.description")
    described = descriptor(name, title, description, properties, required=required, **hints)
    return Tool(name, lambda case: described, run, why_absent)
