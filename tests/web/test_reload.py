import time

from tests.support.client import Client
from tests.support.editions import edition
from tests.support.server import Server


def test_an_edited_form_reaches_an_open_filing_and_a_broken_one_is_reported(tmp_path):
    folder = edition(tmp_path / "forms", "1.0.0")
    with Server(tmp_path / "data", "--forms", folder.parent, "--reload") as server:
        author = Client.start(server.url, "permit")
        author.answer("trade", "books")
        with author.socket() as page:
            first = page.view["form"]["digest"]
            edition(folder.parent, "1.0.0", ("$person.fined", "$person.nowhere"))
            while "nowhere" not in server.output:
                time.sleep(0.05)
            assert author.view()["form"]["digest"] == first

            edition(folder.parent, "1.0.0", ("Your name", "Your whole name"))
            view = page.until(lambda view: view["form"]["digest"] != first)
        assert view["committed"] == {"purpose.trade": "books"}
        assert "Your whole name" in str(author.get("/form"))
