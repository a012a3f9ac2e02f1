"""Whatever an applicant reads exists in every language, and every key in the code is a message."""

import json
import re
from datetime import date
from functools import cache

import pytest

from app.filing.layout import layout
from app.forms import load_form
from app.forms.checks import translatable
from app.messages import languages, topic_messages, topics
from app.packet import official_pdf
from app.packet.template import install_template
from tests.support.applicants import applicants
from tests.support.needs import ROOT, public_data
from tests.support.packets import evaluate, packet_of, shown_pages

# For agents, staff and the demo. Any other topic, a new one included, must be translated.
ENGLISH_ONLY = {"assist", "tools", "audit", "staff", "demo"}
TRANSLATIONS = [language for language in languages() if language != "en"]
PLACEHOLDER = re.compile(r"\{\w+\}")
EXPRESSION = re.compile(r"\{\{.*?\}\}")
# A call whose first argument is a whole key, or a choice between two.
KEY_IN_CALL = re.compile(
    r"""(?<![\w.])(?:t|say|message|paragraph)\(\s*(?:[^()"`,]+\?\s*)?"([\w.-]+)"(?:\s*:\s*"([\w.-]+)")?\s*[,)]"""
)


def written(topic, language):
    file = ROOT / "app" / "messages" / language / f"{topic}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


@cache
def bundled(name):
    return load_form(ROOT / "forms" / name)


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("topic", [topic for topic in topics() if topic not in ENGLISH_ONLY])
def test_a_topic_has_every_message_and_keeps_its_placeholders(topic, language):
    english, translated = written(topic, "en"), written(topic, language)
    assert sorted(english.keys() - translated.keys()) == [], "missing"
    assert sorted(translated.keys() - english.keys()) == [], "stray"
    for key, words in translated.items():
        assert words.strip(), key
        assert set(PLACEHOLDER.findall(words)) == set(PLACEHOLDER.findall(english[key])), key


def test_no_language_has_a_topic_that_english_lacks():
    assert {file.stem for file in ROOT.glob("app/messages/*/*.json")} == set(topics())


def test_every_key_written_in_the_code_is_in_the_catalogue():
    known = {key for topic in topics() for key in topic_messages(topic, "en")}
    named = set()
    for file in [*ROOT.glob("app/**/*.py"), *ROOT.glob("frontend/**/*.*")]:
        if file.suffix in (".py", ".js", ".html"):
            source = file.read_text()
            keys = [key for found in KEY_IN_CALL.findall(source) for key in found if key]
            keys += re.findall(r'data-say="([\w.]+)"', source)
            keys += [f"packet.{key}" for key in re.findall(r'self\._say\("([\w.]+)"', source)]
            prefix = "vault." if file.parent.name == "vault" else ""
            named |= {(prefix + key, str(file.relative_to(ROOT))) for key in keys}
    assert len(named) > 500
    missing = [
        (key, file)
        for key, file in sorted(named)
        if key not in known and not {f"{key}.one", f"{key}.other"} <= known
    ]
    assert missing == []


@pytest.mark.parametrize("name", ["i-765", "school-meals"])
def test_a_form_in_spanish_keeps_every_expression_and_says_who_translated_it(name):
    form = bundled(name)
    spanish = form.translations.table("es")
    for key, words in translatable(form).items():
        if any(map(str.isalpha, words)):
            assert sorted(EXPRESSION.findall(spanish[key])) == sorted(EXPRESSION.findall(words)), (
                key
            )
    assert all("Model-translated" in each["description"] for each in form.sidecars["locale"])


def test_the_spanish_i765_keeps_every_number():
    """A deadline, a fee or a form number must not change on the way."""
    form = bundled("i-765")
    spanish = form.translations.table("es")
    for key, words in translatable(form).items():
        if ".finder." not in key:
            numbers = sorted(re.findall(r"\d+", spanish.get(key, words)))
            assert numbers == sorted(re.findall(r"\d+", words)), key


def test_a_translation_quotes_a_choice_by_its_label_and_a_code_as_it_is():
    answers = {"reason": "initial", "category": "(c)(3)(B)", "currentStatus": "asylum-pending"}
    (conflict,) = evaluate(bundled("i-765"), answers, date(2027, 1, 4)).conflicts
    assert conflict.message("es").startswith(
        "La categoría (c)(3)(B) es para estudiantes F-1, "
        "pero su estatus actual es «Solicitante de asilo»."
    )


def test_countries_and_states_are_in_the_readers_alphabetical_order():
    sets = layout(bundled("i-765"), "es")["optionSets"]
    for name, expected in {
        "citizenships": ["Alemania", "España", "Estados Unidos", "Francia", "Perú"],
        "states": ["California", "Carolina del Norte", "Colorado", "Nevada", "Nueva York"],
    }.items():
        assert [each["label"] for each in sets[name] if each["label"] in expected] == expected


def test_the_official_form_stays_english(tmp_path):
    form = bundled("i-765")
    blank = install_template(tmp_path, form, public_data("uscis/i-765.pdf").read_bytes())
    answers = applicants()["asylum-pending"] | {"birthCountry": "Spain", "usedInterpreter": False}
    english, spanish = (
        shown_pages(official_pdf(packet_of(form, answers, tag, facts={"language": tag}), blank))
        for tag in ("en", "es")
    )
    assert spanish == english
    assert "Spain" in "".join(spanish)
