import pytest

from tests.support.assist import Session, definition, field, form_of, group, sidecar
from tests.support.client import Client
from tests.support.server import Server

KINDS = ("exact", "close", "broader", "narrower", "related")
PROFILE = {"urn:saved#1": "Zebrawood"}


@pytest.fixture
def form(tmp_path):
    main = definition(
        *map(field, KINDS),
        field("same"),
        field("consent"),
        field("count", "integer"),
        group("rows", field("inRow"), repeatable=True, minRepeat=1),
        private={"consent": {"humanOnly": True}},
    )
    concepts = {
        kind: {
            "concept": f"urn:{kind}",
            "equivalents": [{"system": "urn:saved", "code": "1", "type": kind}],
        }
        for kind in KINDS
    }
    concepts |= {key: {"concept": "urn:saved#1"} for key in ("same", "consent", "count", "inRow")}
    return form_of(tmp_path / "sample", main, sidecar("Ontology", concepts=concepts))


def test_matches_are_ranked_and_cut_at_the_threshold(form):
    def found(**options):
        result = Session(form, profile=PROFILE, **options).ask("profile.match")
        assert "Zebrawood" not in str(result)
        return [(match["path"], match["confidence"]) for match in result["matches"]]

    ranked = [("count", 1), ("same", 1), ("exact", 0.95), ("close", 0.8), ("broader", 0.6)]
    assert found() == [*ranked, ("narrower", 0.6)]
    assert found(match_threshold=0.8) == ranked[:4]
    assert found(match_threshold=0.3)[-1] == ("related", 0.4)


def test_the_threshold_is_a_setting(form, tmp_path):
    options = "--forms", tmp_path / "sample", "--match-threshold", "0.9"
    with Server(tmp_path / "data", *options) as server:
        client = Client.start(server.url, form.id)
        client.answer("same", "Zebrawood")
        client.do("save")
        client.request("POST", "/profile", json={"paths": ["same"]}).raise_for_status()
        matches = client.agent().call("formspec.profile.match")["matches"]
    assert [match["path"] for match in matches] == ["count", "same", "exact"]


def test_applying_makes_proposals_and_says_why_others_were_skipped(form):
    session = Session(form, profile=PROFILE)
    session.answer(exact="Typed", close="Typed")
    paths = ["same", "same", "exact", {"path": "close", "expected": "Typed"}]
    result = session.ask("profile.apply", paths=[*paths, "related", "consent", "count", "gone"])
    assert "Zebrawood" not in str(result)
    assert result["filled"] == [{"path": "same"}, {"path": "close"}]
    assert {each["path"]: each["reason"] for each in result["skipped"]} == {
        "exact": "x-user-edited",
        "related": "x-not-matched",
        "consent": "READONLY",
        "count": "INVALID_VALUE",
        "gone": "NOT_FOUND",
    }
    view = session.view()
    assert view["committed"] == {"exact": "Typed", "close": "Typed"}
    assert [(card["path"], card["value"]) for card in view["queue"]] == [
        ("same", "Zebrawood"),
        ("close", "Zebrawood"),
    ]


def test_declining_writes_nothing(form):
    session = Session(form, profile=PROFILE, confirm=lambda entries: False)
    result = session.ask("profile.apply", paths=["same"], confirm=True)
    assert (result["filled"], result["skipped"]) == ([], [{"path": "same", "reason": "DECLINED"}])
    assert "Zebrawood" not in str(session.case.ledger)


def test_nothing_is_learned_where_nobody_can_consent(form):
    session = Session(form)
    assert session.ask("profile.learn")["savedConcepts"] == 0
    session.answer(same="Ana")
    assert session.refused("profile.learn")["code"] == "x-confirmation-required"
