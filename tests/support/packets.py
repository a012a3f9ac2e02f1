"""A small invented form with its own fillable PDF, and ways to see what a PDF shows."""

import json
import re
import subprocess
from datetime import date
from html import unescape
from io import BytesIO

from fpdf import FPDF
from PIL import Image, ImageChops
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from app.forms import Evaluation, answers_from, load_form
from app.forms.guidance import Adviser
from app.forms.spelling import spellings_needed
from app.packet import Packet, Receipt
from tests.support.needs import program

TODAY = date(2027, 1, 4)
HEAD_HASH = "9f2c" * 16
RECEIPT = Receipt("k3v9x2", 57, HEAD_HASH, 1_799_064_000_000, "Ana Ruiz", "typed", False)

# name: (left, bottom, right, top), and what else the box has
BOXES = {
    "name": ((60, 700, 234, 718), {}),
    "town": ((60, 670, 234, 688), {"/MaxLen": 20}),
    "number": ((60, 640, 180, 658), {"/MaxLen": 6, "/Ff": 1 << 24}),
    "born": ((60, 610, 150, 628), {}),
    "pets": ((60, 580, 150, 598), {}),
    "region": ((60, 550, 110, 568), {"/FT": "/Ch", "/Ff": 1 << 17, "/Opt": ["NO", "SO"]}),
    "boat": ((60, 520, 234, 538), {}),
    "alias": ((60, 490, 234, 508), {}),
    "hasBoat": ((300, 700, 310, 710), {"/FT": "/Btn"}),
    "signature": ((300, 640, 500, 658), {}),
    "barcode": ((300, 20, 500, 40), {"/V": "P-1|1", "/DV": "P-1|1"}),
    "morePage": ((60, 400, 110, 418), {}),
    "morePart": ((120, 400, 170, 418), {}),
    "moreItem": ((180, 400, 230, 418), {}),
    "more": ((60, 300, 294, 390), {"/Ff": 1 << 12}),
}
RADIO = {"day": (300, 580, 310, 590), "night": (340, 580, 350, 590)}


def _field(key, label, data_type="string", **more):
    return {"key": key, "type": "field", "label": label, "dataType": data_type, **more}


def _choices(**labels):
    return [{"value": value, "label": label} for value, label in labels.items()]


def permit_definition():
    boxes = {
        "name": {"item": "1", "text": "{name}"},
        "town": {"item": "2", "text": "{town}"},
        "number": {"item": "3", "text": "{number}", "match": "^P(.*)"},
        "born": {"item": "4", "text": "{born}"},
        "pets": {"item": "5", "text": "{pets}"},
        "region": {"item": "6", "text": "{region}"},
        "boat": {"item": "7", "text": "{boat}"},
        "alias": {"item": "8", "text": "{aliases[0].alias}"},
        "hasBoat": {"check": "$hasBoat = true"},
        "shift=day": {"check": "$shift = 'day'"},
        "shift=night": {"check": "$shift = 'night'"},
        "signature": {"blank": "signed in ink"},
        "barcode": {"blank": "the agency's barcode"},
    }
    fields = [
        _field("name", "Full name"),
        _field("town", "Town"),
        _field("number", "Permit number"),
        _field("born", "Date of birth", "date"),
        _field("pets", "Pets", "integer"),
        _field("region", "Region", "choice", options=_choices(NO="North", SO="South")),
        _field("shift", "Shift", "choice", options=_choices(day="By day", night="By night")),
        _field("hasBoat", "Do you have a boat?", "boolean"),
        _field("boat", "Name of the boat"),
        _field("story", "Explanation", "text"),
        _field("diary", "Note to self"),
        _field("consent", "Print a page for the harbour office?", "boolean"),
        {
            "key": "aliases",
            "type": "group",
            "label": "Other names",
            "repeatable": True,
            "children": [_field("alias", "Other name")],
        },
    ]
    cited = {"page": "1", "part": "1"}
    return {
        "$formspec": "1.0",
        "url": "https://example.org/forms/permit",
        "version": "1.0.0",
        "status": "active",
        "title": "Mooring permit",
        "items": [{"key": "you", "type": "group", "label": "About you", "children": fields}],
        "binds": [{"path": "you.boat", "relevant": "$you.hasBoat = true", "excludedValue": "null"}],
        "x-ombuds": {
            "fields": {"town": {"item": "Part 1, item 2"}},
            "handovers": {
                "harbour": {
                    "title": "For the harbour office",
                    "when": "$consent = true",
                    "intro": "Take this page with you.",
                    "fields": ["name", "born"],
                }
            },
            "pdf": {
                "name": "Form P-1",
                "edition": "01/02/26",
                "editionPattern": r"Form P-1\s+Edition\s+(\S+)",
                "boxCount": 17,
                "empty": "N/A",
                "zero": "None",
                "alphabets": {
                    "names": {
                        "letters": "A-Za-z -",
                        "rule": "Use only A to Z, spaces and hyphens.",
                        "fields": ["name", "alias"],
                    }
                },
                "groups": [{"part": "1", "boxes": boxes}],
                "continuation": {
                    "title": "Part 2. More",
                    "markers": ["See Part 2", "*"],
                    "heading": ["Name: {name}"],
                    "lineHeight": 18,
                    "blocks": [
                        {"page": "morePage", "part": "morePart", "item": "moreItem", "text": "more"}
                    ],
                    "additions": [
                        {**cited, "item": "8", "rows": "aliases", "skip": 1, "lines": ["{alias}"]},
                        {**cited, "item": "9", "lines": ["{story}"]},
                    ],
                },
            },
        },
    }


def save_form(folder, definition):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "definition.json").write_text(json.dumps(definition))
    return load_form(folder)


def _pdf_object(value):
    if isinstance(value, dict):
        return DictionaryObject({NameObject(k): _pdf_object(v) for k, v in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(_pdf_object, value))
    if isinstance(value, str):
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return NumberObject(value) if isinstance(value, int) else value


def permit_blank(edition="01/02/26", boxes=BOXES, password=None):
    """The permit's blank PDF. With `password=""` it is encrypted as agencies' downloads are."""
    page = FPDF(unit="pt", format="letter")
    page.add_page()
    page.set_font("helvetica")
    page.text(60, 40, f"Form P-1   Edition   {edition}")
    pdf = PdfWriter(clone_from=BytesIO(page.output()))

    def add(value):
        return pdf._add_object(_pdf_object(value))

    def drawing(operators, width, height):
        stream = DecodedStreamObject()
        stream.set_data(operators)
        stream.update(_pdf_object({"/Subtype": "/Form", "/BBox": [0, 0, width, height]}))
        return pdf._add_object(stream)

    def widget(rect, on_state=None):
        made = {"/Type": "/Annot", "/Subtype": "/Widget", "/Rect": rect, "/F": 4}
        if on_state:
            made |= {"/AS": "/Off", "/AP": {"/N": {on_state: drawing(b"1 1 8 8 re f", 10, 10)}}}
        return made

    fields = []
    for name, (rect, more) in boxes.items():
        box = widget(rect, "/ Y " if more.get("/FT") == "/Btn" else None)
        if name == "barcode":
            box["/AP"] = {"/N": drawing(b"0 0 9 20 re 30 0 4 20 re 90 0 7 20 re f", 200, 20)}
        fields.append(add({**box, "/T": name, "/FT": "/Tx", "/DA": "/Helv 10 Tf 0 g", **more}))
    group = add({"/T": "shift", "/FT": "/Btn", "/Ff": 1 << 15})
    buttons = [add({**widget(rect, f"/{name}"), "/Parent": group}) for name, rect in RADIO.items()]
    group.get_object()[NameObject("/Kids")] = ArrayObject(buttons)
    pdf.pages[0][NameObject("/Annots")] = ArrayObject(fields + buttons)
    pdf.root_object[NameObject("/AcroForm")] = add({"/Fields": [*fields, group], "/XFA": ["xfa"]})
    if password is not None:
        pdf.encrypt(password, "owner", algorithm="AES-128")
    written = BytesIO()
    pdf.write(written)
    return written.getvalue()


def evaluate(form, answers, today=TODAY, facts=None):
    return Evaluation.of(form, answers_from(form, answers), today, facts or {})


def packet_of(form, answers, language="en", today=TODAY, facts=None, **changes):
    """A packet whose applicant approved every suggested print spelling."""
    evaluation = evaluate(form, answers, today, facts)
    parts = {
        "evaluation": evaluation,
        "guidance": Adviser.of(form).advise(evaluation, language),
        "spellings": spellings_needed(evaluation),
        "language": language,
        "organisation": "Riverside Legal Aid",
        "document_statuses": {},
        "window_acknowledged": False,
        "official_available": True,
        "receipt": RECEIPT,
    }
    return Packet(**parts | changes)


def _poppler(name, pdf, *arguments):
    done = subprocess.run([program(name), *map(str, arguments)], input=pdf, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def shown_pages(pdf):
    """The text that Poppler draws on each page, with spaces and line breaks made single spaces."""
    pages = _poppler("pdftotext", pdf, "-raw", "-", "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def shown_in(pdf, page, rect):
    """The text that Poppler draws inside a box."""
    left, bottom, right, top = (round(float(edge)) for edge in rect)
    area = ("-x", left, "-y", 792 - top, "-W", right - left, "-H", top - bottom)
    text = _poppler("pdftotext", pdf, "-raw", "-f", page, "-l", page, *area, "-", "-")
    return " ".join(text.decode().split())


def placed_words(pdf):
    """For each page, its words as (left, top, right, bottom, text), from the top left corner."""
    pages = _poppler("pdftotext", pdf, "-bbox", "-", "-").decode().split("<page ")[1:]
    word = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [
        [(*map(float, edges), unescape(text)) for *edges, text in re.findall(word, page)]
        for page in pages
    ]


def word_places(pdf):
    """The left and top of each word on page one."""
    return {word: (left, top) for left, top, _, _, word in placed_words(pdf)[0]}


def picture(pdf, page, scale=2):
    arguments = ("-gray", "-r", 72 * scale, "-f", page, "-l", page, "-")
    return Image.open(BytesIO(_poppler("pdftoppm", pdf, *arguments)))


def crop(image, rect):
    scale = image.height / 792
    left, bottom, right, top = (float(edge) * scale for edge in rect)
    return image.crop((left, image.height - top, right, image.height - bottom))


def ink(image):
    """The bounds of what is drawn, or None."""
    return ImageChops.invert(image).getbbox()
