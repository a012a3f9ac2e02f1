"""Assist's tools called in this process, on forms written by a test."""

import json

from app.forms import load_form
from app.live.local import LocalFiling
from tests.support.live import Clock

URL = "https://ombuds.example/forms/sample"


def field(key, data_type="string", **more):
    return {"key": key, "type": "field", "dataType": data_type, "label": key.title(), **more}


def group(key, *children, **more):
    return {"key": key, "type": "group", "label": key.title(), "children": children, **more}


def definition(*items, private=None, **more):
    about = {"url": URL, "version": "1.0.0", "status": "active", "title": "Sample"}
    notes = {"x-ombuds": {"fields": private}} if private else {}
    return {"$formspec": "1.0", **about, "items": items, **notes, **more}


def sidecar(kind, **content):
    return {f"$formspec{kind}": "1.0", "version": "1", "targetDefinition": {"url": URL}, **content}


def form_of(folder, main, *sidecars):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "definition.json").write_text(json.dumps(main))
    for number, document in enumerate(sidecars):
        (folder / f"sidecar-{number}.json").write_text(json.dumps(document))
    return load_form(folder)


class Session(LocalFiling):
    def __init__(self, form, toolset="assist-all", **options):
        super().__init__(form, toolset, clock=Clock(), **options)

    def ask(self, tool, /, **arguments):
        reply = self.call(f"formspec.{tool}", arguments)
        assert not reply["isError"], reply
        return json.loads(reply["content"][0]["text"])

    def refused(self, tool, /, **arguments):
        """The error for a call, which must have changed nothing."""
        seq = self.case.ledger.seq
        reply = self.call(f"formspec.{tool}", arguments)
        assert reply["isError"], reply
        assert self.case.ledger.seq == seq
        return json.loads(reply["content"][0]["text"])

    def answer(self, **answers):
        for key, value in answers.items():
            held = self.case.ledger.answers.get(self.case.find(key).path)
            self.command("answer", path=key, value=value, expected=held)

    def accept_all(self):
        self.command("accept", proposals=list(self.case.ledger.proposals))
