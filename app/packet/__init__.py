"""The PDFs that an applicant leaves with: a worksheet for any form, and the official form filled.

The PDF libraries are slow to import, so they load when the first PDF is made.
"""

from pathlib import Path

from app.packet.contents import Packet, PacketError, Receipt
from app.packet.template import template_path

__all__ = [
    "Packet",
    "PacketError",
    "Receipt",
    "official_pdf",
    "template_path",
    "worksheet_pdf",
]


def worksheet_pdf(packet: Packet) -> bytes:
    from app.packet.typesetting import typeset
    from app.packet.worksheet import Worksheet

    return typeset(Worksheet(packet).document())


def official_pdf(packet: Packet, blank: Path) -> bytes:
    """Raises PacketError if an answer lacks its print spelling or the blank is the wrong one."""
    from app.packet.official import fill

    return fill(packet, blank)
