import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.forms import load_form
from app.forms.finder import MAX_QUERY_LENGTH, Finder
from app.resources import FORMS_DIR
from tests.support.finder_queries import QUERY_SETS, Case, read_cases
from tests.support.needs import public_data

FORM = load_form(FORMS_DIR / "i-765")
FINDER = Finder.of(FORM)
OPTIONS = FORM.by_key["category"].options


def codes(query):
    return [match["code"] for match in FINDER.find(query)["matches"]]


def answered_rightly(case):
    found = FINDER.find(case.query)
    if not case.codes:
        return not found["matches"] and found["note"]
    if len(case.codes) > 1:
        return found["question"] and set(case.codes) <= set(codes(case.query))
    return case.within(found, 1)


@pytest.mark.parametrize("file", QUERY_SETS, ids=lambda file: file.stem)
def test_labelled_queries_stay_right(file):
    assert [case for case in read_cases(file) if not answered_rightly(case)] == []


def test_public_cases():
    cases = json.loads(public_data("i-765-cases.json").read_bytes())["finder"]
    assert [c for c in cases if not answered_rightly(Case(c["query"], c["codes"]))] == []


def test_every_category_is_found_by_its_label_without_the_code():
    labels = {option.value: option.label("en").removeprefix(option.value) for option in OPTIONS}
    assert len(labels) == 53
    assert {
        code: codes(label) for code, label in labels.items() if codes(label)[:1] != [code]
    } == {}


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.value)
def test_a_code_is_found_however_it_is_typed(option):
    letter, number, *rest = option.value.strip("()").split(")(")
    for spelling in (
        option.value,
        " ".join([letter, number, *rest]),
        "-".join([letter, number, *rest]),
        f"{letter}{number:0>2}{''.join(rest)}".upper(),
        f"my card says {option.value}.",
    ):
        assert codes(spelling)[0] == option.value, spelling


def test_part_of_a_code_offers_its_family():
    found = FINDER.find("(c)(17)")
    assert codes("(c)(17)") == ["(c)(17)(i)", "(c)(17)(ii)", "(c)(17)(iii)"]
    assert "airline" in found["question"]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("my asylum was approved", "(a)(5)"),
        ("my asylum was not approved yet", "(c)(8)"),
        ("asylum approved, green card pending", "(a)(5)"),
        ("work permit approved, asylum pending", "(c)(8)"),
        ("I don't have TPS, I have DACA", "(c)(33)"),
        ("no tengo asilo, tengo TPS", "(a)(12)"),
        ("I am not a citizen, I am a refugee", "(a)(3)"),
        ("I have no green card, just parole", "(c)(11)"),
        ("a 12 month wait for my asylum interview", "(c)(8)"),
        ("H-1B worker with a pending I-485", "(c)(9)"),
    ],
)
def test_meaning_outweighs_shared_words(query, code):
    found = FINDER.find(query)
    assert (found["matches"][0]["code"], found["question"]) == (code, None)


def test_case_accents_and_width_change_nothing():
    query = "Protección temporal, recién la solicité"
    variants = [query.upper(), unicodedata.normalize("NFD", query), query.replace("o", "ｏ")]
    assert codes(query)[0] == "(c)(19)"
    assert [codes(variant) for variant in variants] == [codes(query)] * 3


def test_each_kind_of_person_without_a_category_is_told_why():
    assert "citizens" in FINDER.find("I am a US citizen")["note"]
    assert "Permanent residents" in FINDER.find("I have a green card")["note"]
    assert "H-1B" in FINDER.find("on H-1B")["note"]
    assert "No choice fits" in FINDER.find("")["note"]


def test_answers_are_in_the_language_asked_for():
    found = FINDER.find("asylum", "es")
    assert found["question"].startswith("¿")
    assert "asilo" in found["matches"][0]["why"]
    assert "ciudadan" in FINDER.find("soy ciudadano", "es")["note"]


def test_an_overlong_query_is_refused_rather_than_cut():
    found = FINDER.find("asylum " * MAX_QUERY_LENGTH)
    assert found["matches"] == []
    assert str(MAX_QUERY_LENGTH) in found["note"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(["no", "c", "3", "*", "..", "(", "h4"])).map(" ".join))
def test_any_text_gets_matches_or_a_note(query):
    found = FINDER.find(query)
    assert found["matches"] or found["note"]
