"""What the demo lets anyone on this computer do, and that a real server lets nobody do it."""

import re
import signal
import subprocess
import sys

import httpx
import pytest

from app.demo.routes import Shortcuts
from tests.demo.process import Demo

PAGES = ["/", "/f/abc", "/staff", "/staff/sign-in", "/staff/in-person", "/audit"]


@pytest.fixture
def visitor(demo):
    with httpx.Client(base_url=demo.url, follow_redirects=True, timeout=60) as client:
        yield client


def session(visitor):
    return visitor.get("/api/staff/session").json()["session"]


def test_each_printed_link_signs_its_role_in(demo, visitor):
    links = dict(re.findall(r"^  (\w[\w ]*?) +(http\S+)$", demo.output, re.MULTILINE))
    assert list(links) == ["Start here", "Applicant", "Caseworker", "Auditor"]
    assert visitor.get(links["Start here"]).status_code == 200

    filing = visitor.get(links["Applicant"]).url.path.removeprefix("/f/")
    view = visitor.get(f"/api/filings/{filing}").json()
    assert (view["role"], len(view["queue"]), len(view["comments"])) == ("applicant", 5, 1)
    for role, home in (("caseworker", "/staff"), ("auditor", "/audit")):
        assert visitor.get(links[role.title()]).url.path == home
        assert session(visitor)["role"] == role
    # A real server on this computer keeps its own cookies.
    assert set(visitor.cookies) == {"ombuds_demo_device", "ombuds_demo_staff"}
    assert visitor.get("/demo/administrator").status_code == 404
    assert visitor.get("/demo/auditor?filing=//example.org").url.path == "/audit"


def test_the_applicants_link_works_after_deleting_and_a_tab_takes_its_applicant_back(visitor):
    first = visitor.get("/demo/applicant").url.path.removeprefix("/f/")
    visitor.delete(f"/api/filings/{first}").raise_for_status()
    second = visitor.get("/demo/applicant").url.path.removeprefix("/f/")
    assert second != first
    assert len(visitor.get(f"/api/filings/{second}").json()["queue"]) == 5

    visitor.post("/api/demo/compare").raise_for_status()
    assert visitor.get(f"/api/filings/{second}").status_code == 404
    visitor.post(f"/api/demo/filings/{second}/resume").raise_for_status()
    assert visitor.get(f"/api/filings/{second}").json()["role"] == "applicant"


def test_only_the_demo_frames_its_pages_and_only_this_computer_reaches_it(demo, visitor):
    for path in PAGES:
        reply = visitor.get(path)
        assert reply.headers["content-security-policy"].endswith("frame-ancestors 'self'")
        assert reply.text.count("/static/demo/everywhere.js") == 1
    assert visitor.get("/demo/caseworker", headers={"Host": "example.org"}).status_code == 400
    foreign = {"Origin": "https://example.org"}
    assert visitor.post("/api/demo/watch", headers=foreign).status_code == 403
    assert not visitor.cookies
    widened = subprocess.run(
        [sys.executable, "-m", "app", "demo", "--host", "0.0.0.0"], capture_output=True, text=True
    )
    assert "No such option" in widened.stderr


def test_a_real_server_has_none_of_the_shortcuts(server):
    with httpx.Client(base_url=server.url, timeout=60) as stranger:
        for route in Shortcuts(None).routes():
            for role in ("caseworker", "auditor"):
                path = route.path.format(role=role, filing="abc")
                for method in route.methods:
                    assert stranger.request(method, path).status_code == 404, path
        assert not stranger.cookies
        for path in PAGES:
            reply = stranger.get(path)
            assert reply.headers["content-security-policy"].endswith("frame-ancestors 'none'")
            assert reply.headers["x-frame-options"] == "DENY"
            assert "/demo" not in reply.text


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_it_leaves_nothing_and_ignores_a_real_servers_settings(tmp_path, stop):
    real = {
        "OMBUDS_DATA_DIR": str(tmp_path / "real"),
        "OMBUDS_DATABASE_URL": f"sqlite:///{tmp_path}/real.db",
    }
    with Demo(tmp_path / "tmp", real) as running:
        assert list(running.data_dir.glob("ombuds-demo-*/*"))
        running.process.send_signal(stop)
        assert running.process.wait(30) == 0
    assert list(running.data_dir.iterdir()) == []
    assert list(tmp_path.glob("real*")) == []
