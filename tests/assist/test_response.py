import json

import jsonschema
from referencing import Registry, Resource

from app.filing.sight import MASK
from tests.support import needs
from tests.support.applicants import stem_opt
from tests.support.client import Client
from tests.support.people import enrol


def test_people_can_export_the_committed_answers(server):
    applicant = Client.start(server.url)
    applicant.fill(stem_opt())
    agent = applicant.agent()
    agent.call("set-personal-info", {"middleName": "Proposed"})
    response = applicant.get("/response")
    assert (response["status"], response["id"]) == ("in-progress", applicant.id)
    assert response["data"]["personal"]["familyName"] == "Raman"
    assert "middleName" not in response["data"]["personal"]
    assert response["data"]["numbers"]["ssn"] == "123456789"
    assert agent.request("GET", "/response").status_code == 403

    applicant.accept_all()
    applicant.certify()
    assert applicant.get("/response")["status"] == "completed"
    seen_by_staff = enrol(server).share(applicant).get("/response")
    assert seen_by_staff["data"]["numbers"]["ssn"] == MASK
    assert "123456789" not in json.dumps(seen_by_staff)


def test_exports_and_reports_fit_formspecs_schemas(server):
    files = needs.public_data("formspec/schemas").glob("*.schema.json")
    schemas = {file.name.partition(".")[0]: json.loads(file.read_text()) for file in files}
    known = [(s["$id"], Resource.from_contents(s)) for s in schemas.values() if "$id" in s]
    registry = Registry().with_resources(known)
    applicant = Client.start(server.url)
    applicant.fill({"reason": "initial", "birthDate": "soon"})
    report = applicant.call("formspec.form.validate", toolset="assist")
    assert report["results"]
    jsonschema.validate(report, schemas["validation-report"], registry=registry)
    jsonschema.validate(applicant.get("/response"), schemas["response"], registry=registry)
