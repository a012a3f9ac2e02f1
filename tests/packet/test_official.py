from io import BytesIO

import pytest
from pypdf import PdfReader

from app.packet import PacketError, official_pdf
from tests.support.packets import (
    BOXES,
    RADIO,
    crop,
    ink,
    packet_of,
    permit_blank,
    picture,
    shown_in,
    shown_pages,
)

ANA = {
    "name": "Ana Ruiz",
    "town": "São (Tomé) \\",
    "number": "P123456",
    "born": "2000-01-01",
    "pets": 0,
    "region": "SO",
    "shift": "night",
    "hasBoat": True,
    "boat": "Gull",
}


@pytest.fixture
def fill(permit, blank):
    return lambda answers, **changes: official_pdf(packet_of(permit, answers, **changes), blank)


def box(pdf, name):
    return shown_in(pdf, 1, BOXES[name][0])


def test_each_box_shows_its_answer(fill):
    pdf = fill(ANA)
    expected = {
        "name": "Ana Ruiz",
        "town": "São (Tomé) \\",
        "born": "01/01/2000",
        "pets": "None",
        "region": "SO",
        "boat": "Gull",
        "alias": "N/A",
    }
    assert {name: box(pdf, name) for name in expected} == expected
    fields = PdfReader(BytesIO(pdf)).get_fields()
    assert {name: fields[name]["/V"] for name in expected} == expected
    assert len(shown_pages(pdf)) == 1


def test_a_comb_box_has_one_character_in_each_cell(fill):
    pdf = fill(ANA)
    cells = [shown_in(pdf, 1, (left, 640, left + 20, 658)) for left in range(60, 180, 20)]
    assert cells == list("123456")


def test_only_the_chosen_boxes_are_ticked(fill):
    def ticked(answers):
        page = picture(fill(answers), 1)
        places = RADIO | {"hasBoat": BOXES["hasBoat"][0]}
        return {name for name, rect in places.items() if ink(crop(page, rect))}

    assert ticked(ANA) == {"night", "hasBoat"}
    assert ticked({"shift": "day", "hasBoat": False}) == {"day"}


def test_the_signature_stays_blank_and_the_barcode_stays_as_it_was(fill, blank):
    pdf = fill(ANA)
    before, after = picture(blank.read_bytes(), 1), picture(pdf, 1)
    assert ink(crop(after, BOXES["signature"][0])) is None
    barcode = BOXES["barcode"][0]
    assert ink(crop(before, barcode))
    assert crop(after, barcode).tobytes() == crop(before, barcode).tobytes()
    assert "/XFA" not in PdfReader(BytesIO(pdf)).root_object["/AcroForm"]


def test_a_hidden_answer_is_not_printed(fill):
    pdf = fill(ANA | {"hasBoat": False})
    assert box(pdf, "boat") == "N/A"
    assert b"Gull" not in pdf


def test_a_drop_down_can_say_not_applicable(fill):
    pdf = fill({})
    assert box(pdf, "region") == "N/A"
    assert PdfReader(BytesIO(pdf)).get_fields()["region"]["/Opt"] == ["NO", "SO", "N/A"]


def test_one_applicants_answers_never_reach_the_next(fill):
    fill(ANA)
    assert "Ana" not in shown_pages(fill({"town": "Lowell"}))[0]


def test_the_approved_spelling_is_printed(fill):
    pdf = fill({"name": "Nguyễn Thị Hằng"}, spellings={"you.name": "Nguyen Thi HANG"})
    assert box(pdf, "name") == "Nguyen Thi HANG"


@pytest.mark.parametrize("spellings", [{}, {"you.name": "Nguyễn"}])
def test_nothing_is_printed_without_an_approved_spelling(fill, spellings):
    with pytest.raises(PacketError, match=r"you\.name has no approved") as raised:
        fill({"name": "Nguyễn"}, spellings=spellings)
    assert "Nguy" not in str(raised.value)


def test_the_spelling_of_an_earlier_answer_is_ignored(fill):
    assert box(fill({"name": "Ana"}, spellings={"you.name": "Zoe"}), "name") == "Ana"


def test_a_long_answer_shrinks_to_stay_inside_its_box(fill):
    pdf = fill({"name": "W" * 40})
    assert box(pdf, "name") == "W" * 40
    shown = crop(picture(pdf, 1), BOXES["name"][0])
    assert ink(shown)[2] < shown.width


def test_an_answer_past_the_boxs_limit_is_given_whole_with_its_place(fill):
    pdf = fill({"town": "Rancho Santa Margarita"})
    assert box(pdf, "town") == "Rancho... See Part 2"
    cited = [box(pdf, name) for name in ("morePage", "morePart", "moreItem", "more")]
    assert cited == ["1", "1", "2", "Rancho Santa Margarita"]


def test_rows_beyond_the_boxes_are_continued(fill):
    pdf = fill({"aliases": [{"alias": name} for name in ("Ana", "Bea", "Cy")]})
    assert [box(pdf, name) for name in ("alias", "moreItem", "more")] == ["Ana", "8", "Bea Cy"]


@pytest.mark.parametrize("words", [35, 215, 520, 1500])
def test_every_word_of_a_long_explanation_is_shown_once_and_in_order(fill, words):
    story = [f"w{number:05}" for number in range(words)] + ["LASTWORD"]
    pdf = fill({"name": "Ana Ruiz", "story": " ".join(story)})
    sheets = shown_pages(pdf)[1:]
    shown = " ".join([box(pdf, "more"), *sheets]).split()
    assert [word for word in shown if word in set(story)] == story
    assert box(pdf, "more").endswith("(continues on the attached sheet)")
    for number, sheet in enumerate(sheets, 1):
        assert sheet.startswith("Part 2. More Name: Ana Ruiz")
        assert "Page Number 1, Part Number 1, Item Number 9 (continued)" in sheet
        assert "Signature:" in sheet
        assert sheet.endswith(f"Attached sheet {number} of {len(sheets)}")


def test_an_eighty_character_name_is_shown_whole(fill):
    name = "Abcdefghij" * 8
    pdf = fill({"name": name})
    assert box(pdf, "name") == "See Part 2"
    assert box(pdf, "more").replace(" ", "") == name


def test_a_blank_with_other_boxes_is_refused(permit, tmp_path):
    other = tmp_path / "other.pdf"
    other.write_bytes(permit_blank(boxes={"name": BOXES["name"]}))
    with pytest.raises(PacketError, match="the PDF has no box alias"):
        official_pdf(packet_of(permit, ANA), other)
