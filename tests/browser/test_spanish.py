"""The I-765 from start to packet, on a phone whose language is Spanish."""

import re
from datetime import date
from functools import cache

from playwright.sync_api import expect

from app.forms import load_form
from app.forms.checks import translatable
from app.messages import topic_messages, topics
from tests.browser.filing_page import expect_title, press, question
from tests.support.applicants import applicants
from tests.support.browser import assert_accessible
from tests.support.client import Client
from tests.support.clinic import as_of
from tests.support.needs import ROOT
from tests.support.packets import shown_pages
from tests.support.vault import Vault, photo

DIALOGS = {
    "Quién puede ver este formulario": "Ningún gestor de casos puede ver",
    "Agregar un dispositivo": "El código sirve una sola vez",
    "Historial": "Cambió una respuesta",
}
# Hidden words too, and those that only a screen reader says.
WORDS = """() => [document.title, document.body.textContent, ...[...document.querySelectorAll(
    "[aria-label], [title]")].map((each) => each.ariaLabel ?? each.title)].join(" ")"""


@cache
def english_phrases():
    """Every stretch of three words or more that the product says only in English."""
    form = load_form(ROOT / "forms" / "i-765")
    english, spanish = list(translatable(form).values()), [*form.translations.table("es").values()]
    for topic in topics():
        english += topic_messages(topic, "en").values()
        translated = topic_messages(topic, "es").items() - topic_messages(topic, "en").items()
        spanish += [words for _, words in translated]
    stretches = {part.strip() for words in english for part in re.split(r"\{+.*?\}+", words)}
    in_spanish = " ".join(spanish)
    return [each for each in stretches if each.count(" ") >= 2 and each not in in_spanish]


def assert_spanish(text):
    text = " ".join(text.split())
    assert [phrase for phrase in english_phrases() if phrase in text] == []
    assert not re.search(r"\b(Part|item) \d", text)


def look(page):
    for frame in page.frames:
        assert_spanish(frame.evaluate(WORDS))


def go(page, step):
    press(page, "Secciones")
    page.locator(f"#to-{step}").click()


def test_an_asylum_applicant_goes_from_start_to_packet_in_spanish(server, devices):
    page = devices.phone(locale="es-MX")
    page.goto(f"{server.url}/start/i-765")
    expect(page.get_by_role("main")).to_contain_text("Un modelo de inteligencia artificial tradujo")
    look(page)
    press(page, "Empezar")
    page.get_by_label("Primer permiso de trabajo en esta categoría").check()
    press(page, "Sí, conservarlo")
    expect(page.get_by_role("dialog")).to_be_visible()
    look(page)
    page.keyboard.press("Escape")

    press(page, "Continuar")
    page.get_by_label("Describa su situación").fill("pedí asilo y sigo esperando")
    press(page, "Buscar")
    found = page.get_by_role("button", name="Elegir esta").first
    expect(found).to_be_visible()
    look(page)
    found.click()
    expect(question(page, "category").get_by_role("combobox")).to_have_value("(c)(8)")

    go(page, "section-personal")
    expect(question(page, "birthCity")).to_contain_text("Escriba esta respuesta en inglés.")
    question(page, "familyName").get_by_role("textbox").fill("Rondón Márquez")
    press(page, "English")
    expect_title(page, "About you")
    expect(question(page, "birthCity")).not_to_contain_text("answer in English")
    press(page, "Español")
    expect_title(page, "Sus datos")
    expect(question(page, "familyName").get_by_role("textbox")).to_have_value("Rondón Márquez")
    press(question(page, "familyName"), "Ayuda")
    expect(question(page, "familyName")).to_contain_text("dos apellidos")
    press(page, "Continuar")
    expect(question(page, "birthDate")).to_contain_text("necesita una respuesta")
    look(page)
    assert_accessible(page)

    (cookie,) = page.context.cookies()
    client = Client(server.url, page.url.split("/f/")[1].split("#")[0], cookie["value"])
    answers = as_of(applicants()["asylum-pending"], date.today())  # noqa: DTZ011
    client.fill(answers | {"mailingZip": "770", "currentStatus": "asylee"})
    go(page, "finish")
    expect(page.locator("#precheck")).to_contain_text("Si ya le concedieron el asilo, use (a)(5).")
    look(page)
    client.fill({"currentStatus": "asylum-pending"})
    go(page, "section-mailing")
    expect(question(page, "mailingZip")).to_contain_text("tiene 5 dígitos")
    question(page, "mailingZip").get_by_role("textbox").fill("77036")
    go(page, "section-contact")
    expect(question(page, "usedInterpreter")).to_contain_text("¿Un intérprete le está leyendo")
    question(page, "usedInterpreter").get_by_label("No", exact=True).check()
    look(page)

    for entry, words in DIALOGS.items():
        press(page, "Menú")
        press(page.get_by_role("dialog"), entry)
        expect(page.get_by_role("dialog")).to_contain_text(words)
        look(page)
        page.keyboard.press("Escape")

    go(page, "finish")
    vault = Vault(page)
    vault.press("Agregar un documento")
    vault.inside.get_by_label("Foto o PDF").set_input_files(photo("pasaporte.png"))
    vault.inside.get_by_label("¿Qué documento es?").select_option(label="Pasaporte")
    vault.inside.get_by_label("¿Cuándo vence?").fill("2024-03-09")
    expect(vault.inside.get_by_text("9 de marzo de 2024")).to_be_visible()
    vault.press("Guardar documento")
    expect(page.locator("#checklist")).to_contain_text("Vencido, pero aún puede enviarlo")
    vault.press("Aprobar esta versión", within=page)
    page.get_by_label("Su nombre completo").fill("Yusmary Rondón Márquez")
    look(page)
    press(page, "Certificar mis respuestas")
    with page.expect_download() as download:
        press(page, "Descargar su hoja de trabajo")
    look(page)
    assert_accessible(page)
    printed = "\n".join(shown_pages(download.value.path().read_bytes()))
    assert_spanish(re.sub("En inglés: .*", "", printed))
    worksheet = " ".join(printed.split())
    assert "Un modelo de inteligencia artificial tradujo" in worksheet
    assert "En inglés: Asylum applicant" in worksheet
    assert "Imprima todas las páginas" in worksheet
