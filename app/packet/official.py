"""The agency's own PDF, filled from the form's mapping."""

from io import BytesIO
from pathlib import Path

from app.packet.blank import fresh_copy, mismatches, widgets_of
from app.packet.contents import Packet, PacketError
from app.packet.continuation import Entry, add_sheets, fill_blocks
from app.packet.printed import PrintedAnswers
from app.packet.template import required_mapping
from app.packet.typewriter import Typewriter, capacity, take_line


def fill(packet: Packet, blank: Path) -> bytes:
    mapping = required_mapping(packet.evaluation.form)
    continuation = mapping.continuation
    answers = PrintedAnswers(packet, mapping)
    pdf = fresh_copy(blank)
    widgets = widgets_of(pdf)
    if differences := mismatches(mapping, widgets):
        raise PacketError(f"{blank} is not the mapped {mapping.name}: {differences[0]}.")
    typewriter = Typewriter(pdf)

    def write_box(name: str, text: str) -> None:
        for widget in widgets[name]:
            if len(text) > capacity(widget):
                raise PacketError(f"The box {name} is too small for what the mapping puts in it.")
            typewriter.write_line(widget, text)

    entries: list[Entry] = []
    for name, group, box in mapping.boxes():
        if box.check and answers.holds(box.check):
            for widget in widgets[name]:
                typewriter.tick(widget)
        elif box.text and (text := answers.box_text(box)):
            line, room = " ".join(text.split()), min(map(capacity, widgets[name]))
            if len(line) > room:
                line = _pointer(line, room, continuation.markers)
                # A box without an item repeats another, whose entry has the whole answer.
                if box.item:
                    entries.append(Entry(str(widgets[name][0].page), group.part, box.item, text))
            write_box(name, line)
    for addition in continuation.additions:
        entries += answers.entries(addition)

    left_over = fill_blocks(entries, continuation, typewriter, widgets, write_box, answers.language)
    heading = [continuation.title, *filter(None, map(answers.fill_in, continuation.heading))]
    add_sheets(left_over, heading, typewriter, answers.language)

    filled = BytesIO()
    pdf.write(filled)
    return filled.getvalue()


def _pointer(text: str, room: int, markers: tuple[str, ...]) -> str:
    """What a box shows in place of too long an answer: its first words, and where the whole is."""
    marker = next((marker for marker in markers if len(marker) <= room), markers[-1])
    suffix = f"... {marker}"
    if room > len(suffix):
        start, _ = take_line(text, room - len(suffix))
        if start.endswith("-") or text[len(start)] == " ":
            return start + suffix
    return marker
