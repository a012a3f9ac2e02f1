"""Short ways to write Formspec definitions in tests."""

import json
from datetime import date

from app.forms import Evaluation, Form, answers_from
from app.forms.errors import Sources
from app.forms.loading.folder import SIDECAR_KINDS, Gathered

TODAY = date(2027, 1, 4)
URL = "https://example.org/forms/sample"


def field(key, data_type="string", **more):
    if isinstance(more.get("options"), str):
        more["options"] = [{"value": v, "label": v.title()} for v in more["options"].split()]
    return {"key": key, "type": "field", "dataType": data_type, "label": key.title(), **more}


def group(key, *children, **more):
    return {"key": key, "type": "group", "label": key.title(), "children": list(children), **more}


def repeat(key, *children, **more):
    return group(key, *children, repeatable=True, **more)


def bind(path, **rules):
    return {"path": path, **rules}


def shape(id, target, constraint=None, **more):
    written = {"id": id, "target": target, "message": f"{id} failed", **more}
    return written | ({"constraint": constraint} if constraint else {})


def definition(*items, ombuds=None, **more):
    head = {"$formspec": "1.0", "url": URL, "version": "1.0.0", "status": "active"}
    extension = {"x-ombuds": ombuds} if ombuds is not None else {}
    return {**head, "title": "Sample", "items": list(items), **more, **extension}


def sidecar(kind, **more):
    return {f"$formspec{kind}": "1.0", "version": "1.0.0", "targetDefinition": {"url": URL}, **more}


def form_from(document, **sidecars):
    sources = Sources("definition.json")
    sources.add("definition.json", document)
    every = {kind: sidecars.get(kind, []) for kind in SIDECAR_KINDS}
    return Form("sample", Gathered(document, every, []), sources)


def form_of(*items, **more):
    return form_from(definition(*items, **more))


def write_form(folder, files):
    """Documents are written as JSON, and text as it is."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content)
        (folder / name).write_bytes(text.encode())
    return folder


def evaluated(form, today=TODAY, /, **data):
    return Evaluation.of(form, answers_from(form, data), today)


def problems(evaluation, profile="on-submit"):
    return [(evaluation.index_path(each.path), each.code) for each in evaluation.report(profile)]
