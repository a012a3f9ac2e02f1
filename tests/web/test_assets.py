"""Scripts and styles, joined and compressed."""

import gzip
import os

from starlette.datastructures import Headers

from app.web.assets import asset
from tests.support.people import call


def test_a_file_is_compressed_once_and_again_when_a_part_of_it_changes(tmp_path):
    sheet, part = tmp_path / "sheet.css", tmp_path / "part.css"
    sheet.write_text('@import "part.css";\nb {}')
    part.write_text("a {}")
    first = asset(sheet)
    assert asset(sheet) is first
    assert first.reply(Headers(), {}).body == b"a {}\nb {}"
    part.write_text("i {}")
    os.utime(part, (1, 1))
    compressed = asset(sheet).reply(Headers({"accept-encoding": "gzip, br"}), {})
    assert gzip.decompress(compressed.body) == b"i {}\nb {}"
    assert asset(sheet).etag != first.etag


def test_a_browser_that_has_a_file_is_not_sent_it_again(server):
    path = "/static/filing/main.js?imports"
    sent = call(server, "GET", path)
    assert sent.headers["content-encoding"] == "gzip"
    assert "\nimport " not in sent.text
    again = call(server, "GET", path, headers={"If-None-Match": sent.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_a_program_at_an_unknown_address_gets_json(server):
    for path in ("/nothing", "/static/nothing.js?imports", "/static/%2e%2e/pyproject.toml"):
        assert call(server, "GET", path).json()["error"]["code"] == "NOT_FOUND"
