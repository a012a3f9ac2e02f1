"""What does not fit its box goes in the form's own space for it, and then on extra sheets."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from app.forms.pdf_mapping import Continuation
from app.messages import say
from app.packet.blank import Widget
from app.packet.typewriter import Typed, Typewriter, columns, paragraph_capacity, take_lines

_SHEET_WIDTH, _SHEET_HEIGHT, _MARGIN = 612, 792, 54
_SIZE, _LINE_HEIGHT = 10, 14
_COLUMNS = columns(_SHEET_WIDTH - 2 * _MARGIN, _SIZE)
_BODY_LINES = 44
_MOST_HEADING_LINES = 3


@dataclass(frozen=True)
class Entry:
    page: str
    part: str
    item: str
    text: str


def _continued(entry: Entry, rest: str, language: str) -> Entry:
    return replace(entry, text=f"{say('packet.sheet.continued', language)}\n{rest}")


def fill_blocks(
    entries: Iterable[Entry],
    continuation: Continuation,
    typewriter: Typewriter,
    widgets: dict[str, list[Widget]],
    write_box: Callable[[str, str], None],
    language: str,
) -> list[Entry]:
    """Fill the form's blocks in order, and return what is left for extra sheets."""
    waiting = deque(entries)
    for block in continuation.blocks:
        if not waiting:
            break
        entry = waiting.popleft()
        widget = widgets[block.text][0]
        width, height = paragraph_capacity(widget, continuation.line_height)
        lines, rest = take_lines(entry.text, width, height)
        if rest:
            where = "on_sheet" if block is continuation.blocks[-1] else "in_next_block"
            lines, rest = take_lines(entry.text, width, height - 1)
            lines.append(say(f"packet.sheet.continues_{where}", language))
            waiting.appendleft(_continued(entry, rest, language))
        write_box(block.page, entry.page)
        write_box(block.part, entry.part)
        write_box(block.item, entry.item)
        typewriter.write_lines(widget, lines, continuation.line_height)
    return list(waiting)


def add_sheets(
    entries: list[Entry], heading: list[str], typewriter: Typewriter, language: str
) -> None:
    """Each sheet says whose it is and which items it answers, and has a line to sign and date."""
    top: list[str] = []
    for text in heading:
        lines, rest = take_lines(text, _COLUMNS - 4, _MOST_HEADING_LINES)
        # The whole of so long a name is among the entries, as it cannot have fitted its box.
        top += [*lines[:-1], lines[-1] + " ..."] if rest else lines
    top += ["_" * _COLUMNS, ""]

    sheets = _paginate(entries, _BODY_LINES - len(top), language)
    for number, body in enumerate(sheets, 1):
        lines = top + body
        lines += [""] * (_BODY_LINES + 2 - len(lines))
        lines += [
            say("packet.sheet.sign", language),
            "",
            say("packet.sheet.number", language, number=number, total=len(sheets)),
        ]
        typewriter.add_sheet(
            _SHEET_WIDTH,
            _SHEET_HEIGHT,
            (
                Typed(_MARGIN, _SHEET_HEIGHT - _MARGIN - index * _LINE_HEIGHT, _SIZE, line)
                for index, line in enumerate(lines)
            ),
        )


def _place(entry: Entry, language: str) -> str:
    cited = {"page": entry.page, "part": entry.part, "item": entry.item}
    named = [say(f"packet.sheet.{name}", language, number=n) for name, n in cited.items() if n]
    return ", ".join(named) or say("packet.sheet.general", language)


def _paginate(entries: list[Entry], room: int, language: str) -> list[list[str]]:
    sheets: list[list[str]] = []
    waiting = deque(entries)
    while waiting:
        # The label, "continued", a line of the answer and "continues" must share a sheet.
        if not sheets or room - len(sheets[-1]) < 4:
            sheets.append([])
        body, entry = sheets[-1], waiting.popleft()
        body.append(_place(entry, language))
        lines, rest = take_lines(entry.text, _COLUMNS, room - len(body) - 1)
        body += [*lines, say("packet.sheet.continues_on_next_sheet", language) if rest else ""]
        if rest:
            waiting.appendleft(_continued(entry, rest, language))
    return sheets
