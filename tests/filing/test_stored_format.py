"""format1 holds a filing as the first release stored it. Add to those files; never rewrite them."""

from pathlib import Path
from typing import get_args

from app.access import Retention
from app.filing.case import Case
from app.filing.events import AnyEvent, decode_record
from app.filing.evolve import evolve
from app.filing.history import tell
from app.filing.host import Host
from app.filing.ledger import Ledger
from app.filing.sight import Sight
from app.filing.view import view_of
from app.forms import Form

STORED = Path(__file__).parent / "format1"


def stored_events():
    for line in (STORED / "events.txt").read_bytes().splitlines():
        at, _, payload = line.partition(b" ")
        yield int(at), decode_record(payload)


def test_every_kind_of_event_has_a_stored_example():
    assert {type(record.event) for _, record in stored_events()} == set(get_args(AnyEvent))


def test_a_stored_filing_opens_whole_at_every_event():
    bundles = (STORED / "forms.txt").read_bytes().splitlines()
    forms = {form.digest: form for form in (Form.from_bundle("permit", b) for b in bundles)}
    ledger = Ledger()
    for at, record in stored_events():
        before, ledger = ledger, evolve(ledger, record, at)
        form = forms[ledger.form_digest]
        host = Host("filing", form, Retention().expires_at)
        view = view_of(Case.of(form, ledger, record.day), host, "applicant", "en")
        assert tell(before, record, at, Sight.of(form, "auditor"), "en")["summary"]

    assert (view["seq"], view["form"]["version"], view["language"]) == (39, "2.0.0", "es")
    assert view["committed"] == {
        "purpose.trade": "food",
        "person.fullName": "Ana Díaz",
        "person.taxNumber": "1234567890",
        "person.hasHelpers": True,
        "person.opening": "2027-06-01",
        "person.stalls": 1,
        "food.cooks": False,
        "staff.helpers[r12x1].assistant": "Cy",
        "staff.helpers[r12x1].minutes": 480,
    }
    assert (view["finish"]["packet"], view["finish"]["certified"]["name"]) == (True, "Ana Diaz")
    assert [(each["path"], each["text"]) for each in view["comments"]] == [
        ("person.fullName", "As on your passport?")
    ]
    assert {name: each["status"] for name, each in view["documents"].items()} == {
        "passport": "on_file",
        "photos": "on_paper",
    }
    assert view["keeping"]["expiresAt"] == "2030-01-05T15:00:00Z"
