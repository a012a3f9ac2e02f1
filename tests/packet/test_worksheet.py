import subprocess
import sys
from io import BytesIO

import pytest
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from app.messages import topic_messages
from app.packet import worksheet_pdf
from app.packet.fonts import typeface_for
from tests.support.needs import ROOT
from tests.support.packets import (
    HEAD_HASH,
    crop,
    ink,
    packet_of,
    permit_definition,
    picture,
    save_form,
    shown_pages,
    word_places,
)


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("OMBUDS_FONT_DIRS", "")


@pytest.fixture
def sheet(permit):
    return lambda answers, **changes: worksheet_pdf(packet_of(permit, answers, **changes))


def shown(pdf):
    return " ".join(shown_pages(pdf))


def test_answers_are_shown_in_words_beside_their_questions(sheet):
    text = shown(
        sheet(
            {
                "town": "Lowell",
                "born": "2000-01-01",
                "pets": 0,
                "region": "SO",
                "hasBoat": False,
                "aliases": [{"alias": "Ana"}, {"alias": "Bea"}],
            }
        )
    )
    for line in (
        "Full name Not answered",
        "Part 1, item 2 Town Lowell",
        "Date of birth January 1, 2000",
        "Pets 0",
        "Region South",
        "Do you have a boat? No",
        "Other names 1 Other name Ana Other names 2 Other name Bea",
    ):
        assert line in text


def test_it_opens_with_the_disclaimer_and_ends_with_the_receipt(sheet):
    pages = shown_pages(sheet({}))
    assert "Riverside Legal Aid" in pages[0]
    assert "it is not legal advice" in pages[0]
    for fact in (HEAD_HASH, "Ana Ruiz", "January 4, 2027, 12:00 UTC", "typed name (unverified)"):
        assert fact in pages[-1]
    assert pages[-1].endswith(f"Page {len(pages)} of {len(pages)}")


def test_a_hidden_answer_is_absent(sheet):
    assert "Gull" in shown(sheet({"hasBoat": True, "boat": "Gull"}))
    text = shown(sheet({"hasBoat": False, "boat": "Gull"}))
    assert "Gull" not in text
    assert "Name of the boat" not in text


def test_without_the_blank_it_says_to_copy_the_answers(sheet):
    assert "copy your answers onto it" in shown(sheet({}, official_available=False))
    assert "official form that we filled in" in shown(sheet({}))


def test_a_plain_formspec_form_has_a_worksheet(tmp_path):
    definition = permit_definition()
    del definition["x-ombuds"]
    colours = [{"value": "r", "label": "Red"}, {"value": "g", "label": "Green"}]
    definition["items"] += [
        {"key": "rent", "type": "field", "label": "Rent", "dataType": "money"},
        {"key": "hull", "type": "field", "label": "Hull", "dataType": "multiChoice"}
        | {"options": colours},
    ]
    answers = {"rent": {"amount": "1250.5", "currency": "USD"}, "hull": ["r", "g"]}
    text = shown(worksheet_pdf(packet_of(save_form(tmp_path / "plain", definition), answers)))
    assert "Rent $1,250.50" in text
    assert "Hull Red Green" in text
    assert "Nothing has been sent" in text


def test_it_speaks_the_applicants_language(sheet):
    pdf = sheet({"born": "2000-01-01", "hasBoat": True}, language="es")
    for words in ("Qué hacer ahora", "1 de enero de 2000", "boat? Sí", "Página 1 de"):
        assert words in shown(pdf)
    assert PdfReader(BytesIO(pdf)).root_object["/Lang"] == "es"


def test_every_message_has_a_spanish_one():
    spanish = (ROOT / "app/messages/es/packet.json").read_text()
    keys = [key.removeprefix("packet.") for key in topic_messages("packet", "en")]
    assert [key for key in keys if f'"{key}":' not in spanish] == []


def test_a_hand_over_page_needs_consent_and_holds_only_its_fields(sheet):
    answers = {"name": "Bo Diaz", "born": "2000-01-01", "town": "Lowell"}
    assert "For the harbour office" not in shown(sheet(answers | {"consent": False}))
    assert "For the harbour office" not in shown(sheet(answers))
    assert shown_pages(sheet(answers | {"consent": True}))[-1] == (
        "For the harbour office Take this page with you. Full name Bo Diaz "
        "Date of birth January 1, 2000 "
        "Printed with your consent. Not an official form. Page 1 of 1"
    )


def test_a_long_answer_continues_under_its_label_and_stays_inside_the_margins(sheet):
    words = [f"w{number:05}" for number in range(700)] + ["LASTWORD"]
    pdf = sheet({"name": "Abcdefghij" * 8, "story": " ".join(words)})
    pages = shown_pages(pdf)
    assert [word for word in " ".join(pages).split() if word in set(words)] == words
    assert "Abcdefghij" * 8 in "".join(pages).replace(" ", "")
    assert any(page.startswith("Explanation (continued) w0") for page in pages)
    for number in range(1, len(pages) + 1):
        page = picture(pdf, number, scale=1)
        assert ink(page)[2] <= 560
        assert ink(crop(page, (0, 51, 612, 60))) is None, "the body ran into the footer"


def test_an_answer_is_never_read_as_markup(sheet):
    assert "{nb} **a** (b) \\ <i>" in shown(sheet({"diary": "{nb} **a** (b) \\ <i>"}))


@pytest.mark.parametrize("name", ["Ștefănuț", "Nguyễn Thị Hằng", "Їжак Ελένη", "ኃይለ ሥላሴ"])
def test_a_name_keeps_its_letters_beside_its_print_spelling(sheet, name):
    text = shown(sheet({"name": name}, spellings={"you.name": "As Approved"}))
    assert f"Full name {name} Print spelling for the official form: As Approved" in text
    assert "could not be printed" not in text


def shaped(font, text):
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    assert all(glyph.codepoint for glyph in buffer.glyph_infos), "a box was drawn"
    return [place.x_advance for place in buffer.glyph_positions]


SHAPED = ["សុខា", "ស្រីពៅ", "น้ำใจ", "محمد", "क्षत्रिय", "ශ්‍රී", "ကျော်", "কোমল"]


@pytest.mark.parametrize("word", SHAPED)
def test_a_joined_script_is_drawn_as_its_whole_font_shapes_it(sheet, word):
    whole = hb.Font(typeface_for(word[0]).font.face)
    whole.set_variations({"wght": 400})
    advances = shaped(whole, word)
    subset = hb.Font(hb.Face(typeface_for(word[0]).subset(word)))
    assert shaped(subset, word) == advances

    # Repeated, so that letters drawn one by one would differ by far more than their bearings.
    pdf = sheet({"diary": " ".join([word] * 5)})
    top = word_places(pdf)["Note"][1]
    drawn = ink(crop(picture(pdf, 1), (330, 792 - top - 13, 560, 792 - top)))
    expected = sum(shaped(whole, " ".join([word] * 5))) * 10 / whole.face.upem
    assert (drawn[2] - drawn[0]) / 2 == pytest.approx(expected, abs=4)
    assert "could not be printed" not in shown(pdf)


def test_a_right_to_left_answer_starts_at_the_right(sheet):
    places = word_places(sheet({"diary": "שרה 111 כהן 222"}))
    assert places["111"][0] > places["222"][0] > 450


def test_letters_without_a_font_are_named_on_page_one_and_never_left_blank(sheet):
    pdf = sheet({"town": "Lowell", "aliases": [{"alias": "Ana"}, {"alias": "王明"}]})
    assert "Write these answers in by hand: Other name (Other names 2)" in shown_pages(pdf)[0]
    assert "[U+738B][U+660E] Some letters could not be printed" in shown(pdf)
    assert "roughly: WangMing" in shown(pdf)


def test_a_font_on_the_system_fills_the_gap(sheet, tmp_path, monkeypatch):
    make_font(tmp_path / "Han.ttf", "王")
    (tmp_path / "Broken.ttf").write_bytes(b"not a font")
    monkeypatch.setenv("OMBUDS_FONT_DIRS", str(tmp_path))
    text = shown(sheet({"diary": "王"}))
    assert "Note to self 王" in text
    assert "could not be printed" not in text


def make_font(path, character):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    glyph = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "letter"])
    font.setupCharacterMap({ord(character): "letter"})
    font.setupGlyf({".notdef": glyph, "letter": glyph})
    font.setupHorizontalMetrics({".notdef": (900, 0), "letter": (900, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Han", "styleName": "Regular", "fullName": "Han"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


def test_importing_the_package_loads_no_pdf_library():
    heavy = "{'fpdf', 'pypdf', 'uharfbuzz'}"
    code = f"import sys, app.packet.check; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
