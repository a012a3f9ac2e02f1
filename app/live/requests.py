"""Reading what clients send. Anything malformed becomes a refusal that names the cause."""

from hashlib import blake2b
from typing import Any, Literal, TypeVar, Union

import msgspec

from app.filing import commands
from app.filing.commands import Command, CommandId, Name
from app.filing.decide import DECIDERS
from app.filing.refusals import Refusal
from app.live.open_filing import Ticket

MAX_MESSAGE_BYTES = 256_000
MAX_NESTING = 32

T = TypeVar("T")


class ToolCall(Command, frozen=True, tag="tool"):
    roles = ("applicant", "agent")
    name: Name
    input: Any = msgspec.field(default_factory=dict)
    via: Literal["webmcp", "panel", "walkthrough"] = "webmcp"


class Cancel(msgspec.Struct, tag="cancel", tag_field="type"):
    call: CommandId
    id: CommandId | None = None


class Ping(msgspec.Struct, tag="ping", tag_field="type"):
    id: CommandId | None = None


_COMMANDS = (*DECIDERS, commands.Certify)
COMMAND: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Union[_COMMANDS])  # noqa: UP007
SOCKET_MESSAGE: msgspec.json.Decoder[Command | Cancel | Ping] = msgspec.json.Decoder(
    Union[(*_COMMANDS, ToolCall, Cancel, Ping)]
)
ANY_JSON = msgspec.json.Decoder()
_canonical = msgspec.json.Encoder(order="deterministic").encode


def decode(decoder: msgspec.json.Decoder[T], message: bytes | str) -> T:
    if len(message) > MAX_MESSAGE_BYTES:
        raise Refusal("TOO_LARGE", limit=MAX_MESSAGE_BYTES)
    try:
        decoded = decoder.decode(message)
        # Counting brackets is quick, and spares ordinary messages the walk.
        openers = ("[", "{") if isinstance(message, str) else (b"[", b"{")
        if sum(map(message.count, openers)) > MAX_NESTING:  # type: ignore[arg-type]
            check_nesting(msgspec.json.decode(message))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("BAD_REQUEST", cause=str(error)[:300]) from None
    except RecursionError:
        raise Refusal("TOO_LARGE", "nesting", limit=MAX_NESTING) from None
    return decoded


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        containers = [each for each in level if isinstance(each, dict | list)]
        level = [part for c in containers for part in (c.values() if isinstance(c, dict) else c)]
    if any(isinstance(each, dict | list) for each in level):
        raise Refusal("TOO_LARGE", "nesting", limit=MAX_NESTING)


def id_of(message: bytes | str) -> object:
    """The id of a message that was refused, so that its sender can tell which one it was."""
    try:
        return msgspec.json.decode(message, type=_Identified).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


class _Identified(msgspec.Struct):
    id: CommandId


def ticket_for(command: Command) -> Ticket:
    return Ticket(command.id, blake2b(_canonical(command), digest_size=8).hexdigest())
