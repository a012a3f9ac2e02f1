"""What a packet is made from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from app.forms import Evaluation
    from app.forms.guidance import Guidance


class PacketError(Exception):
    """Why a PDF cannot be made or a blank installed. It names fields, never answers."""


@dataclass(frozen=True)
class Receipt:
    filing_id: str
    seq: int
    head_hash: str  # hexadecimal
    certified_at: int  # milliseconds since the epoch
    signer: str
    method: str  # worded by the message `packet.method.<method>`
    verified: bool
    remarks: tuple[str, ...] = ()  # sentences in the packet's language


@dataclass(frozen=True)
class Packet:
    evaluation: Evaluation
    guidance: Guidance
    spellings: Mapping[str, str]  # approved print spellings, by concrete path
    language: str
    organisation: str | None
    document_statuses: Mapping[str, Mapping[str, Any]]  # by id: {status, checkedOn, expires}
    window_acknowledged: bool
    official_available: bool
    receipt: Receipt
