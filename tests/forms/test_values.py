"""Answers are taken as people write them, and stored in one spelling."""

import unicodedata
from random import Random

import pytest

from app.forms import Evaluation, ValueShapeError, load_form, normalize
from app.resources import FORMS_DIR
from tests.support.definitions import TODAY, bind, field, form_of
from tests.support.random_forms import SAMPLES

TYPES = form_of(
    *(field(kind, kind) for kind in SAMPLES),
    field("choice", "choice", options="yes no unknown"),
    field("multiChoice", "multiChoice", options="cat dog fish"),
    field("dollars", "money", currency="USD"),
    field("cents", "decimal", precision=2),
    field("exact"),
    binds=[bind("exact", whitespace="preserve")],
)


@pytest.fixture(scope="module")
def i765():
    return load_form(FORMS_DIR / "i-765")


def usd(amount):
    return {"amount": amount, "currency": "USD"}


def complaint(form, key, typed, language="en"):
    item = form.by_key[key]
    evaluation = Evaluation.of(form, {item.path: normalize(item, typed)}, TODAY)
    [problem] = evaluation.nodes[item.path].problems
    return problem.message(language)


SPELLINGS = [
    ("date", "2000-01-31", ["2000/1/31", "January 31, 2000", "31 jan 2000", "Jan. 31st, 2000"]),
    ("date", "2000-01-31", ["31 de enero de 2000", "1/31/2000", "31.01.2000", "20000131"]),
    ("date", "2000-01-31", ["31-Jan-2000", "31JAN2000", "２０００－０１－３１", "٢٠٠٠-٠١-٣١"]),
    ("date", "2000-01-31", ["2000-01-31T00:00:00Z", "Monday, January 31, 2000", "2000年1月31日"]),
    ("date", "2026-03-03", ["03/03/2026", "3 mar 2026", "martes 3 de marzo de 2026"]),
    ("time", "14:30:00", ["14:30", "2:30 pm", "2:30PM", "2:30 p. m.", "2:30\u202fPM"]),
    ("time", "00:00:00", ["12 am"]),
    ("dateTime", "2027-01-31T14:30:00", ["2027-01-31 14:30:00", "January 31, 2027 at 2:30 pm"]),
    ("integer", 1250, ["1250", "1,250", " 1 250 ", "1250.0", "+1250", "１２５０", 1250.0]),
    ("decimal", -1234.5, ["-1,234.50", "−1234,5", "(1.234,5)"]),
    ("dollars", usd("1250.50"), ["$1,250.50", "1250.5", "USD 1250.50", "1.250,50 dólares", 1250.5]),
    ("dollars", usd("-5.00"), ["-$5", "($5.00)", {"amount": -5}]),
    ("money", {"amount": "12.00", "currency": "EUR"}, ["€12", "12 eur", "12,00 €"]),
    ("boolean", True, ["Yes", "y", "TRUE", "Sí", "1", 1]),
    ("boolean", False, ["no", "No.", "false", 0]),
    ("choice", "yes", ["YES", " Yes ", "sí", True]),
    ("multiChoice", ["cat", "fish"], ["Fish, cat", ["fish", "CAT", "fish"], "cat; fish"]),
    ("string", "Ana María", [" Ana  María\n", "Ana\u00a0Mari\u0301a", "\ufeffAna María\u200e"]),
    ("text", "one\ntwo", ["one\r\ntwo\r\n"]),
    ("exact", " a  b ", []),
    ("uri", "https://example.org/a", ["example.org/a"]),
    ("attachment", {"contentType": "application/pdf", "filename": "a.pdf"}, ["a.pdf"]),
    ("string", None, ["", "  ", "\u200b", []]),
]


@pytest.mark.parametrize(("key", "stored", "typed"), SPELLINGS, ids=lambda each: str(each)[:12])
def test_one_spelling(key, stored, typed):
    for spelling in (stored, *typed):
        found = normalize(TYPES.by_key[key], spelling)
        assert (type(found), found) == (type(stored), stored), spelling


@pytest.mark.parametrize(
    ("key", "typed", "cause"),
    [
        ("date", "03/04/2026", "March 4, 2026 or April 3, 2026"),
        ("date", "1/31/00", "four digits"),
        ("date", "2027-02-29", "not on the calendar"),
        ("date", "March 2026", "day, month and year"),
        ("time", "25:00", "Enter a time"),
        ("dateTime", "2027-01-31", "a date and a time"),
        ("integer", "1.5", "whole number"),
        ("integer", "1.250", "If you mean 1250"),
        ("integer", "1" * 16, "at most 15 digits"),
        ("cents", "0.125", "at most 2 digits"),
        ("dollars", "€5", "in USD"),
        ("money", "5", "Add the currency"),
        ("boolean", "maybe", "yes or no"),
        ("choice", "perhaps", "“Yes”, “No”, “Unknown”"),
        ("multiChoice", "cat, bird", "“Cat”, “Dog”, “Fish”"),
        ("uri", "not an address", "web address"),
    ],
)
def test_what_cannot_be_read_is_flagged_with_its_cause(key, typed, cause):
    assert cause in complaint(TYPES, key, typed)


def test_an_ambiguous_date_is_kept_as_typed_and_asked_back_in_spanish():
    assert normalize(TYPES.by_key["date"], "03/04/2026") == "03/04/2026"
    assert "4 de marzo de 2026" in complaint(TYPES, "date", "03/04/2026", "es")


@pytest.mark.parametrize("raw", [{"a": {}}, [[1]], float("nan"), "x" * 20_001, "\ud800"])
def test_what_could_never_be_an_answer_is_refused(raw):
    for item in TYPES.items:
        with pytest.raises(ValueShapeError):
            normalize(item, raw)


def test_any_typing_settles_in_one_step_and_can_be_explained():
    random = Random(1)
    pieces = [*"0123456789 ,./-:$€()T²٣½", "12", "2026", "may", "pm", "USD", "cat", "\n", "e9", "İ"]
    for _ in range(1500):
        typed = "".join(random.choices(pieces, k=random.randint(1, 8)))
        answers = {item.path: normalize(item, typed) for item in TYPES.items}
        assert {item.path: normalize(item, answers[item.path]) for item in TYPES.items} == answers
        for problem in Evaluation.of(TYPES, answers, TODAY).report():
            assert problem.message("es")


@pytest.mark.parametrize(
    ("key", "stored", "typed"),
    [
        ("ssn", "123456789", ["123-45-6789 ", "123 45 6789", "123–45–6789", 123456789]),
        ("aNumber", "001234567", ["A1234567", "a-001-234-567", "A# 1234567"]),
        ("category", "(c)(3)(B)", ["C03B", "c3b", "(C)(3)(b)", "c 3 b"]),
        ("mailingState", "MA", ["Massachusetts", "ma", "MASSACHUSETTS"]),
        ("mailingState", "PR", ["Puerto Rico", "P.R."]),
        ("mailingState", "AE", ["ae"]),
        ("birthCountry", "Mexico", ["México", "MEX", "mexico"]),
        ("birthCountry", "Côte d'Ivoire", ["cote d’ivoire", "Ivory Coast"]),
        ("familyName", "O’Néill-Peña", [unicodedata.normalize("NFD", "O’Néill-Peña")]),
        ("familyName", "សុខា", []),
    ],
)
def test_one_spelling_on_the_i765(i765, key, stored, typed):
    assert {normalize(i765.by_key[key], each) for each in (stored, *typed)} == {stored}


def test_a_digit_too_many_is_never_trimmed(i765):
    assert normalize(i765.by_key["ssn"], "123-45-67890") == "1234567890"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Massachusets", "Did you mean “Massachusetts”?"),
        ("Mass.", "Did you mean “Massachusetts”?"),
        ("Atlantis", "Choose one of the listed answers."),
        ("North", "Did you mean “North Carolina”, “North Dakota”"),
    ],
)
def test_a_near_miss_in_a_long_list_is_asked_back_and_never_taken(i765, typed, said):
    assert said in complaint(i765, "mailingState", typed)


def test_words_for_a_whole_number_are_not_answered_with_a_fraction():
    assert complaint(TYPES, "integer", "none") == "Enter a whole number, such as 12."
