import pytest

from app.packet.check import check_pdf_mapping
from tests.support.packets import permit_definition, save_form


def boxes(extension):
    return extension["pdf"]["groups"][0]["boxes"]


MISTAKES = {
    "the PDF has 17 boxes, but 16 are mapped": lambda x: boxes(x).pop("pets"),
    "box pets: unmapped": lambda x: boxes(x).update(pets={"item": "5"}),
    "box pets: unknown field cats": lambda x: boxes(x)["pets"].update(text="{cats}"),
    "box pets: it needs an item": lambda x: boxes(x)["pets"].pop("item"),
    "box pets: only :label": lambda x: boxes(x)["pets"].update(text="{pets:loud}"),
    "box pets: the PDF cannot print": lambda x: boxes(x)["pets"].update(text="ł {pets}"),
    "box pets: the pattern (": lambda x: boxes(x)["pets"].update(match="("),
    "box alias: you is not a repeating": lambda x: boxes(x)["alias"].update(text="{you[0].alias}"),
    "box hasBoat: $hasShip": lambda x: boxes(x).update(hasBoat={"check": "$hasShip"}),
    "box hasBoat: $hasBoat =": lambda x: boxes(x).update(hasBoat={"check": "$hasBoat ="}),
    "box more is mapped twice": lambda x: boxes(x).update(more={"blank": "unused"}),
    "unknown field `txet`": lambda x: boxes(x).update(pets={"txet": "{pets}"}),
    "field town is Part 1, item 2, but no box": lambda x: boxes(x).update(town={"blank": "no"}),
    "maps edition 01/02/26, but the form is 03/04/27": lambda x: x.update(edition="03/04/27"),
    "harbour: unknown field age": lambda x: x["handovers"]["harbour"]["fields"].append("age"),
}


def test_a_sound_mapping_passes(permit):
    assert check_pdf_mapping(permit) == []


def test_a_form_without_a_mapping_passes(tmp_path):
    form = save_form(tmp_path / "plain", permit_definition() | {"x-ombuds": {}})
    assert check_pdf_mapping(form) == []


@pytest.mark.parametrize("expected", MISTAKES)
def test_each_mistake_is_reported_with_its_place(tmp_path, expected):
    definition = permit_definition()
    MISTAKES[expected](definition["x-ombuds"])
    assert expected in "\n".join(check_pdf_mapping(save_form(tmp_path / "permit", definition)))
