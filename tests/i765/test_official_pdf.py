"""The agency's own PDF, filled for five very different people and read back as it is drawn."""

import re
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from app.forms.pdf_mapping import pdf_mapping
from app.packet import official_pdf
from app.packet.blank import widgets_of
from app.packet.template import install_template
from tests.support.applicants import applicants
from tests.support.i765 import form
from tests.support.i765_packets import APPLICANTS, LONG_NAME, LONG_STORY
from tests.support.needs import public_data
from tests.support.packets import crop, packet_of, picture, placed_words, shown_pages

ORIGINAL = public_data("uscis/i-765.pdf")
BARCODE = (192, 12, 462, 30)

# Page by page, down the left column and then the right: each box that is not N/A, and the word
# beside each tick. A comb box and a long answer are read without their spaces, so all are.
PAGES = {
    "stem": [
        "☒Initial|Nguyen|Hang|Thi",
        "12 Elm St|☒Apt.|4B|Lowell|MA|01852|☒Yes|012345678|123412341234|☒Female|☒Single|☒Yes|"
        "123456789|Vietnam",
        "Da Nang|Vietnam|01/01/2000|123456789A1|C1234567|Vietnam|05/06/2031|08/15/2024|Boston MA|"
        "F-1 student|F-1 student|0012345678|c|3|C|See Part 6|Harbor Analytics LLC|123456",
        "☒I|9785550142|hang.nguyen@example.org",
        "",
        "",
        "Nguyen|Hang|Thi|012345678|3|2|28.a|Master of Science, Statistics",
    ],
    "asylum": [
        "☒Initial|ONeill-Pena|Jose|Maria",
        "Casa Esperanza|PO Box 77|Houston|TX|77001|☒No|900 Cañada Road|☒Flr.|2|Pasadena|TX|77502|"
        "209876543|☒Male|☒Married|☒No|El Salvador",
        "San Martín|San Salvador|El Salvador|11/23/1968|03/09/2026|Hidalgo TX|No status|"
        "Asylum applicant|c|8|☒No",
        "☒The|Spanish|☒At|Dana Lindqvist|7135550101|7135550102|☒Select|Okafor|Ines|"
        "Bayou Language Bank",
        "1 Main St|☒Ste.|300|Katy|TX|77449|United States|2815550111|2815550112|ines@example.org|"
        "Spanish|Lindqvist|Dana|Riverside Legal Aid|55 Court Sq|☒Flr.|9|Austin|TX|78701|"
        "United States|5125550121|5125550122|dana@example.org",
        "☒I|☒does",
        "ONeill-Pena|Jose|Maria|209876543",
    ],
    "refugee": [
        "☒Replacement|Wulandari|Sokha|Mhmd|Nwr",
        "8 Lake Ave|☒Ste.|12|Utica|NY|13501|☒Yes|212000111|☒Female|☒Widowed|☒Yes|Stateless",
        "Sittwe|Myanmar|07/04/1991|TD998877|Malaysia|02/29/2024|02/28/2023|New York NY|Refugee|"
        "Refugee|a|3",
        "☒I|3155550133",
        "",
        "",
        "Wulandari|212000111|2|2|14.a|Stateless: No country has ever recognized me as a citizen.",
    ],
    "long": [
        "☒Renewal|See Part 6|Stefanut|Family One|Given One|One|Family Two|Given Two|Two|"
        "Family Three|Given Three|Three",
        "22111 North Avenida... See Part 6|Rancho... See Part 6|CA|92688|☒Yes|001234567|☒Male|"
        "☒Married|☒Yes|Romania|Moldova",
        "Brasov|Romania|12/31/1985|06/01/2025|Los Angeles CA|H-4 spouse or child|"
        "H-4 spouse or child|c|26|WAC2612345678",
        "☒I|9495550144|See Part 6",
        "",
        "",
        f"See Part 6|Stefanut|001234567|1|2|1.a|{LONG_NAME}|"
        "2|2|5.b|22111 North Avenida de las Banderas Extension|2|2|5.d|Rancho Santa Margarita|"
        "4|3|5|a.rather.long.address.for.one.small.box@example.org|1|2|2-4|"
        "Other family name: Family Four Given name: Given Four Middle name: Four "
        "Other family name: Family Five Given name: Given Five Middle name: Five",
    ],
    "abroad": [
        "☒Initial|Kouassi|Yao",
        "400 Calle Sol|☒Flr.|3|San Juan|PR|00901|☒Yes|☒Male|☒Divorced|☒No|Côte d'Ivoire",
        "Bouaké|Côte d'Ivoire|03/02/1979|09/09/2019|Miami FL|P-1 athlete|H-1B worker|c|35|"
        "LIN2212345678|☒Yes",
        "☒I|☒At|Tremblay|7875550155",
        "Tremblay|7 Rue Principale|☒Apt.|5|Gatineau|Québec|J8X 3X2|Canada|See Part 6",
        "☒I",
        "Kouassi|Yao|5|5|4|+442079460000",
    ],
}


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    blank = install_template(tmp_path_factory.mktemp("data"), form(), ORIGINAL.read_bytes())
    people = applicants() | APPLICANTS
    return cache(lambda name: official_pdf(packet_of(form(), people[name]), blank))


def read_boxes(pdf):
    words = placed_words(pdf)

    def inside(page, left, bottom, right, top):
        found = sorted(words[page - 1], key=lambda word: (round(word[3] / 4), word[0]))
        return [
            text
            for x0, y0, x1, y1, text in found
            if left < (x0 + x1) / 2 < right and bottom < 792 - (y0 + y1) / 2 < top
        ]

    pages = [[] for _ in range(7)]
    for [widget] in widgets_of(PdfReader(BytesIO(pdf))).values():
        left, bottom, right, top = map(float, widget.annotation["/Rect"])
        if not widget.is_checkbox:
            shown = "".join(inside(widget.page, left, bottom, right, top))
        elif widget.get("/AS", "/Off") != "/Off":
            shown = "☒" + inside(widget.page, right, bottom, right + 34, top)[0]
        else:
            continue
        if shown not in ("", "N/A"):
            pages[widget.page - 1].append((left > 306, -round((top + bottom) / 2), left, shown))
    return ["|".join(box[-1] for box in sorted(page)) for page in pages]


@pytest.mark.parametrize("name", PAGES)
def test_every_box_shows_what_it_should(filled, name):
    assert read_boxes(filled(name)) == [page.replace(" ", "") for page in PAGES[name]]


def test_each_box_cites_the_item_that_the_pdf_gives_it():
    widgets = widgets_of(PdfReader(ORIGINAL))
    for name, group, box in pdf_mapping(form()).boxes():
        if box.item:
            tooltip = re.sub(r"(\d)\. ?([A-H])\b", r"\1.\2", widgets[name][0].get("/TU")).lower()
            assert tooltip.startswith(f"part {group.part}."), name
            assert re.search(rf"(?<!part )\b{re.escape(box.item)}\b", tooltip), (name, tooltip)


def test_what_part_6_cannot_hold_goes_on_a_sheet_to_sign(filled):
    [sheet] = shown_pages(filled("long"))[7:]
    assert f"Page Number 3, Part Number 2, Item Number 22 {LONG_STORY}" in sheet
    for words in ("A-001234567", "Also a citizen of: Hungary", "about no one item", "Signature: _"):
        assert words in sheet


def test_the_barcode_is_drawn_as_on_the_blank(filled):
    for page in (1, 7):
        before, after = (picture(pdf, page) for pdf in (ORIGINAL.read_bytes(), filled("long")))
        assert crop(after, BARCODE).tobytes() == crop(before, BARCODE).tobytes()
        assert crop(after, BARCODE).getextrema()[0] == 0


@pytest.mark.parametrize(
    ("name", "boxes"),
    [("airline-employee", "c|17|iii"), ("student-organization", "c|3|ii"), ("tps-granted", "a|12")],
)
def test_a_category_is_split_over_its_three_boxes(filled, name, boxes):
    assert read_boxes(filled(name))[2].endswith(boxes)
