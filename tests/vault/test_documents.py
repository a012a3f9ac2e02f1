"""What a person can do in the vault, and how long their documents last."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.vault import Vault, downloaded, in_days, pdf, photo, upload


@pytest.fixture
def vault(devices, server):
    return Vault.embedded(devices.laptop(), server.url)


def test_add_preview_replace_and_remove(vault):
    vault.add("passport", "2020-01-01", photo("<b>mine</b>.png"))
    expect(vault.cards).to_contain_text("<b>mine</b>.png")
    expect(vault.cards).to_contain_text("Expired January 1, 2020")
    vault.press("Preview")
    expect(vault.inside.get_by_role("img")).to_have_js_property("naturalWidth", 60)

    vault.press("Change or replace")
    assert_accessible(vault.frame, whole_page=False)
    renewed = pdf("new.pdf", b"renewed")
    vault.fill(expires=in_days(400), file=renewed)
    expect(vault.cards).to_contain_text("On file")
    assert downloaded(vault) == renewed["buffer"]

    vault.press("Remove")
    vault.press("No, leave it")
    vault.press("Remove")
    vault.press("Yes, remove it")
    expect(vault.cards).to_have_count(0)
    assert vault.stored() == 0


def test_a_refused_file_loses_nothing(vault, tmp_path):
    original = pdf(content=b"original")
    vault.add("passport", file=original)
    oversized = tmp_path / "big.pdf"
    oversized.write_bytes(b"%PDF-".ljust(20 * 2**20 + 1))
    vault.press("Change or replace")
    for file, message in [
        (upload("page.pdf", b"<html><script>alert(1)</script>"), "not a photo or PDF"),
        (oversized, "larger than 20 MB"),
        (upload("empty.png", b""), "not a photo or PDF"),
    ]:
        vault.fill("visa", "2031-05-05", file)
        expect(vault.problem).to_contain_text(message)
    expect(vault.inside.get_by_label("When does it expire?")).to_have_value("2031-05-05")
    expect(vault.cards).to_contain_text("Passport")
    assert downloaded(vault) == original["buffer"]


def test_missing_details_are_named(vault):
    vault.press("Add a document")
    vault.fill()
    expect(vault.problem).to_contain_text("Choose a photo or PDF")
    vault.fill(file=pdf())
    expect(vault.problem).to_contain_text("Say what this document is")
    vault.inside.get_by_label("When does it expire?").press_sequentially("05")
    vault.fill("passport")
    expect(vault.problem).to_contain_text("incomplete")


def test_only_kept_documents_outlive_the_tab_and_only_for_their_owner(vault, server):
    vault.add("passport", keep=True)
    vault.add("visa")
    expect(Vault.embedded(vault.page, server.url).cards).to_have_count(2)

    context = vault.page.context
    vault.page.close()
    later = Vault.embedded(context.new_page(), server.url)
    expect(later.cards.get_by_role("heading")).to_have_text(["Passport"])
    stranger = Vault.embedded(later.page, server.url, applicant="bo")
    expect(stranger.inside.get_by_text("Nothing here yet")).to_be_visible()


def test_what_a_closed_tab_left_is_swept_a_day_later(vault, server):
    vault.add("visa")
    context = vault.page.context
    vault.page.close()
    assert Vault.embedded(context.new_page(), server.url).stored() == 1
    context.clock.set_fixed_time(in_days(3))
    assert Vault.embedded(context.new_page(), server.url).stored() == 0


def test_clearing_reaches_every_tab_and_spares_what_is_kept(vault, server):
    vault.add("passport")
    vault.press("Change or replace")
    vault.fill(keep=True)
    expect(vault.cards).to_contain_text("Kept on this device")
    vault.add("visa")
    other = Vault.embedded(vault.page.context.new_page(), server.url)
    assert other.page.evaluate("vault.clear()") is True
    expect(vault.cards.get_by_role("heading")).to_have_text(["Passport"])
    assert vault.stored() == 1


def test_it_speaks_spanish(devices, server):
    vault = Vault.embedded(devices.phone(), server.url, lang="es")
    vault.press("Agregar un documento")
    expect(vault.inside.get_by_label("¿Qué documento es?")).to_contain_text("Pasaporte")
