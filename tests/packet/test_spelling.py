import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.forms.spelling import check_spelling, spelled_keys, spellings_needed
from tests.support.packets import evaluate, permit_definition, save_form


@pytest.mark.parametrize(
    ("written", "suggested"),
    [
        ("O’Néill-Peña", "ONeill-Pena"),
        (unicodedata.normalize("NFD", "O’Néill-Peña"), "ONeill-Pena"),
        ("Ștefănuț", "Stefanut"),
        ("Nguyễn Thị Hằng", "Nguyen Thi Hang"),
        ("Łukasz Großmann", "Lukasz Grossmann"),
        ("Smith,Jr.", "Smith Jr"),
        ("Олена", "Olena"),
        ("សុខា", "Sokha"),
        ("123", ""),
    ],
)
def test_a_name_is_respelled_in_its_boxs_alphabet(permit, written, suggested):
    assert spellings_needed(evaluate(permit, {"name": written})) == {"you.name": suggested}


def test_other_answers_keep_every_letter_that_prints(permit):
    assert spellings_needed(evaluate(permit, {"town": "São Tomé", "story": "“Yes”\n– no"})) == {}
    assert spellings_needed(evaluate(permit, {"town": "Łódź"})) == {"you.town": "Lodz"}


def test_only_answers_that_reach_the_pdf_are_respelled(permit):
    answers = {"diary": "Łódź", "hasBoat": False, "boat": "Łódź"}
    assert spellings_needed(evaluate(permit, answers)) == {}
    assert spellings_needed(evaluate(permit, answers | {"hasBoat": True})) == {"you.boat": "Lodz"}
    assert spelled_keys(permit) == {"name", "town", "number", "boat", "alias", "story"}


def test_each_row_has_its_own_spelling(permit):
    evaluation = evaluate(permit, {"aliases": [{"alias": "Ana"}, {"alias": "Zoë"}]})
    assert spellings_needed(evaluation) == {evaluation.resolve("aliases[1].alias"): "Zoe"}


def test_a_form_without_an_official_pdf_needs_no_spellings(tmp_path):
    form = save_form(tmp_path / "plain", permit_definition() | {"x-ombuds": {}})
    assert spelled_keys(form) == frozenset()
    assert spellings_needed(evaluate(form, {"name": "Ștefănuț"})) == {}


@pytest.mark.parametrize(
    ("path", "printed", "cause"),
    [
        ("you.name", "O'Neill", "Use only A to Z"),
        ("you.aliases[k1].alias", "Zoë", "Use only A to Z"),
        ("you.town", "Łodz", "cannot print"),
        ("you.town", " ", "Write how"),
        ("you.story", "a" * 20_001, "at most 20000"),
        ("you.diary", "Lodz", "not printed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_spelling_that_would_not_print_is_refused_with_its_cause(permit, path, printed, cause):
    assert cause in check_spelling(permit, path, printed)("en")


def test_refusals_are_translated(permit):
    assert "no puede imprimir" in check_spelling(permit, "you.town", "Łodz")("es")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=12), st.sampled_from(["name", "story"]))
def test_a_suggestion_can_always_be_approved(permit, written, key):
    for path, suggested in spellings_needed(evaluate(permit, {key: f"a{written}"})).items():
        assert check_spelling(permit, path, suggested) is None
