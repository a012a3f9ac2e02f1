import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import typer
from typer.testing import CliRunner

from app.cli.template import template
from app.packet import official_pdf, template_path
from tests.support.packets import (
    BOXES,
    packet_of,
    permit_blank,
    permit_definition,
    save_form,
    shown_pages,
)


class Operator:
    """Someone with the permit form in a folder of their own."""

    def __init__(self, folder):
        self.folder = folder
        self.publish()

    def publish(self, **changes):
        definition = permit_definition()
        definition["x-ombuds"]["pdf"] |= changes
        self.form = save_form(self.folder / "forms" / "permit", definition)

    def run(self, *arguments):
        command = typer.Typer()
        command.command()(template)
        options = ["--data-dir", self.folder / "data", "--forms", self.folder / "forms"]
        return CliRunner().invoke(command, list(map(str, [*arguments, *options])))

    def install(self, content):
        (self.folder / "blank.pdf").write_bytes(content)
        return self.run("permit", self.folder / "blank.pdf")

    @property
    def installed(self):
        return template_path(self.folder / "data", self.form)


@pytest.fixture
def operator(tmp_path):
    return Operator(tmp_path)


@pytest.fixture
def agency(tmp_path, monkeypatch):
    """The address of a local server that offers the encrypted blank."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "p-1.pdf").write_bytes(permit_blank(password=""))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("password", [None, ""], ids=["plain", "encrypted"])
def test_an_installed_blank_can_be_filled(operator, password):
    assert operator.installed is None
    result = operator.install(permit_blank(password=password))
    assert result.exit_code == 0, result.output
    assert "Form P-1, edition 01/02/26" in result.output
    pdf = official_pdf(packet_of(operator.form, {"name": "Ana Ruiz"}), operator.installed)
    assert "Ana Ruiz" in shown_pages(pdf)[0]


def test_without_a_file_it_downloads_from_the_forms_address(operator, agency):
    operator.publish(url=f"{agency}/p-1.pdf")
    result = operator.run("permit")
    assert result.exit_code == 0, result.output
    assert operator.installed.read_bytes().startswith(b"%PDF")


def test_a_failed_download_says_how_to_install_from_a_file(operator, agency):
    operator.publish(url=f"{agency}/gone.pdf")
    result = operator.run("permit")
    assert result.exit_code == 1
    assert "404" in result.output
    assert "ombuds forms template permit FILE" in result.output


def test_only_a_web_address_is_downloaded(operator, tmp_path):
    (tmp_path / "local.pdf").write_bytes(permit_blank())
    operator.publish(url=(tmp_path / "local.pdf").as_uri())
    assert "no web address" in operator.run("permit").output
    assert operator.installed is None


REFUSED = {
    "is edition 09/15/26, but this form fills Form P-1, edition 01/02/26": lambda: permit_blank(
        "09/15/26"
    ),
    "its first page does not say so": lambda: permit_blank(""),
    "not the fillable Form P-1": lambda: permit_blank(boxes={}),
    "the box name has been filled in": lambda: permit_blank(
        boxes=BOXES | {"name": (BOXES["name"][0], {"/V": "Ana"})}
    ),
    "needs a password": lambda: permit_blank(password="secret"),
    "not a whole PDF": lambda: b"<html>Access denied</html>",
    "is not a whole PDF": lambda: permit_blank()[:2000],
    "over 30 MB": lambda: bytes(30_000_001),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_file_is_refused_and_the_installed_blank_is_kept(operator, cause):
    operator.install(permit_blank())
    before = operator.installed.read_bytes()
    result = operator.install(REFUSED[cause]())
    assert result.exit_code == 1
    assert cause in result.output
    assert operator.installed.read_bytes() == before


def test_the_next_edition_of_a_form_needs_its_own_blank(operator):
    operator.install(permit_blank())
    operator.publish(edition="09/15/26")
    assert operator.installed is None


def test_a_form_without_an_official_pdf_says_so(operator):
    save_form(operator.folder / "forms" / "permit", permit_definition() | {"x-ombuds": {}})
    result = operator.install(permit_blank())
    assert result.exit_code == 1
    assert "has no official PDF" in result.output
