import json
import re

import pytest
import typer
from starlette.testclient import TestClient
from typer.testing import CliRunner

from app.cli.vault import vault
from app.forms.guidance.document_kinds import DOCUMENT_KINDS
from app.web.vault import exact_origin, vault_app

FORM = "https://forms.example.org"
CLIENT = TestClient(vault_app([FORM]))


def settings():
    return json.loads(re.search(r'id="settings">(.*?)</script>', CLIENT.get("/").text)[1])


def test_one_allowlist_serves_the_header_and_the_page():
    assert CLIENT.get("/").headers["content-security-policy"].endswith(f"frame-ancestors {FORM}")
    assert settings()["allowedOrigins"] == [FORM]


def test_without_an_allowed_origin_nobody_may_embed_it():
    policy = TestClient(vault_app([])).get("/").headers["content-security-policy"]
    assert policy.endswith("frame-ancestors 'none'")


@pytest.mark.parametrize("path", ["/", "/main.js", "/vault.css", "/tokens.css"])
def test_files_set_no_cookie_and_can_be_revalidated(path):
    reply = CLIENT.get(path)
    assert reply.status_code == 200
    assert "set-cookie" not in reply.headers
    assert CLIENT.get(path, headers={"if-none-match": reply.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    "path", ["/api/site", "/static/shared/api.js", "/index.html", "/x/main.js"]
)
def test_nothing_else_is_served(path):
    assert CLIENT.get(path).status_code == 404


def test_it_takes_no_upload():
    assert CLIENT.post("/", content=b"%PDF-").status_code == 405


def test_every_kind_but_the_catch_all_can_be_named_in_words():
    kinds = settings()["kinds"]
    assert tuple(kind["id"] for kind in kinds) == DOCUMENT_KINDS
    assert [kind["id"] for kind in kinds if not kind["phrases"]] == ["other"]


@pytest.mark.parametrize("typed", [" HTTPS://Forms.Example.org/", "https://forms.example.org:443"])
def test_an_origin_is_written_as_browsers_write_it(typed):
    assert exact_origin(typed) == FORM


@pytest.mark.parametrize("typed", ["*", "https://*.example.org", "forms.example.org", f"{FORM}/f"])
def test_the_command_refuses_what_is_not_one_origin(typed):
    command = typer.Typer()
    command.command()(vault)
    result = CliRunner().invoke(command, ["--allow-origin", typed])
    assert result.exit_code == 1
    assert "is not an origin" in result.output
